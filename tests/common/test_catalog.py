import pytest

from common.core.catalog import read_listing
from tests.support.desktop import ROOT

SAMPLE = (ROOT / "tests/samples/game-v1.toml").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "__main__.py").touch()
        (tmp_path / "game.toml").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return read_listing(tmp_path)

    return read


def test_version_1_reads_whole(read, tmp_path):
    assert vars(read(SAMPLE)) == {
        "folder": tmp_path,
        "title": "Ñandú Run",
        "tagline": "Run, bird, run.",
        "players": "1–2 players",
        "controls": "A/D move · Space jump",
        "colour": "#ff8800",
        "cover": tmp_path / "cover.jpg",
        "heaviest": ("wave=9",),
        "problem": None,
        "script": tmp_path / "__main__.py",
        "language": "en",
        "also_timed": (),
    }


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SAMPLE,
        SAMPLE.replace("\n", "\r\n"),
        "\n\n" + SAMPLE.replace("\n", "  \n\n"),
        SAMPLE.replace("title", "Title").replace("colour", "COLOR").replace("#ff", "#FF"),
        SAMPLE.replace("version = 1\n", "").replace("#ff8800", "#f80"),
        SAMPLE.replace('"A/D move · Space jump"', '["A/D move", "Space jump"]'),
    ],
)
def test_it_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved) == read(SAMPLE)


def test_a_title_is_enough_and_players_may_be_a_number(read):
    assert read('title = "X"').problem is None
    assert read('title = "X"\nplayers = 2').players == "2 players"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it has no `title`"),
        ('title = " "', "title is empty"),
        ('title = "X"\ntagline = "cut sh', "Unterminated string"),
        ("title = 7", "`title`"),
        ('title = "X"\ncolour = "red"', "colour is 'red'"),
        ('version = 2\ntitle = "X"', "its version is 2"),
        (SAMPLE.encode("utf-16"), "not UTF-8"),
        ("#" * 70_000, "larger than 64 KB"),
        ("title = " + "[" * 5000, "game.toml"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_file_says_what_is_wrong(read, content, cause):
    assert cause in read(content).problem


def test_a_game_with_nothing_to_run_says_so(tmp_path):
    (tmp_path / "game.toml").write_text(SAMPLE, encoding="utf-8")
    assert "no __main__.py or main.py" in read_listing(tmp_path).problem


@pytest.mark.parametrize(("value", "read_as"), [('"ES"', "es"), ('"fr"', "en"), ("[1]", "en")])
def test_a_language_that_the_hub_lacks_is_no_problem(read, value, read_as):
    listing = read(f'title = "g"\nlanguage = {value}')
    assert (listing.language, listing.problem) == (read_as, None)
