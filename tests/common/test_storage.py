import json
import signal
import subprocess
import sys
from dataclasses import dataclass

import pytest

from common import Best
from common.core.settings import Settings
from common.storage.folders import Storage
from tests.support.desktop import ROOT, wait_until

SAMPLE = (ROOT / "tests/samples/settings-v1.toml").read_text(encoding="utf-8")
SAMPLED = Settings(40, 70, True, "high", 0, True, True, False, 80)
DEFAULT_CONTROLS = [{"jump": "w pad_a", "left": "a"}]


@dataclass
class Picks:
    nickname: str = ""
    stage: int = 0


@pytest.fixture
def stored(tmp_path):
    """Opens a folder in which these files have been put."""

    def stored(settings=None, records=None):
        (tmp_path / "records").mkdir(exist_ok=True)
        for name, content in (("settings.toml", settings), ("records/g.json", records)):
            if content is not None:
                (tmp_path / name).write_bytes(
                    content.encode() if isinstance(content, str) else content
                )
        return Storage(tmp_path, tmp_path)

    return stored


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE,
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", " \n\n"),
        SAMPLE.replace("music", "Music")
        .replace("high", "HIGH")
        .replace("p1", "P1")
        .replace("space", "Space"),
    ],
)
def test_version_1_settings_read_whole_however_they_were_saved(stored, saved):
    storage = stored(saved)
    assert storage.settings.read() == SAMPLED
    assert storage.settings.read_controls("driven", DEFAULT_CONTROLS) == [
        {"jump": "space pad_b", "left": "a"}
    ]
    storage.settings.save("music", 10)
    assert (stored().settings.read().music, storage.notices) == (10, [])


def test_version_1_records_read_whole(stored):
    records = stored(records=(ROOT / "tests/samples/records-v1.json").read_bytes()).records("g")
    assert records.bests == {"Score": Best(1200), "Rank": Best(4, "S")}
    assert (records.wins, records.recall("picks", Picks())) == ({"zippy": 3}, Picks("Ñandú", 2))


def test_reading_makes_no_files_and_saving_keeps_comments(stored, tmp_path):
    assert stored().settings.read() == Settings()
    assert [path.name for path in tmp_path.rglob("*")] == ["records"]
    stored("# Mine\nspeed = 60  # slower\n[controls.x.p1]\nup = 'w'\n").settings.save("music", 0)
    text = (tmp_path / "settings.toml").read_text()
    assert "# Mine" in text and "# slower" in text
    assert stored().settings.read() == Settings(music=0, speed=60)


def test_an_empty_settings_file_is_named_and_kept_aside(stored, tmp_path):
    for number in (1, 2):
        storage = stored("")
        assert storage.settings.read() == Settings()
        (notice,) = map(str, storage.notices)
        assert "settings.toml is damaged (it is empty)" in notice
        assert (tmp_path / f"settings.damaged-{number}.toml").exists()


@pytest.mark.parametrize(
    "line",
    ["music = 80%", "quality = high", "quality =", "speed = 50", "x = {a = 1, a = 2}", '"open'],
)
def test_a_line_that_cannot_be_read_is_named_costs_only_itself_and_stays(stored, tmp_path, line):
    storage = stored(f"speed = 60\n{line}\nreduced_flashing = true\n[controls.g.p1]\nleft = 'q'\n")
    assert storage.settings.read() == Settings(speed=60, reduced_flashing=True)
    assert storage.settings.read_controls("g", DEFAULT_CONTROLS)[0]["left"] == "q"
    (notice,) = map(str, storage.notices)
    assert "line 2" in notice and line in notice
    storage.settings.save("shake", 0)
    assert f"speed = 60\n{line}\n" in (tmp_path / "settings.toml").read_text()
    assert stored().settings.read() == Settings(speed=60, reduced_flashing=True, shake=0)


def test_pythons_true_reads_as_true(stored):
    storage = stored("touch = True\r\nrumble = FALSE\r\n")
    assert (storage.settings.read(), storage.notices) == (Settings(touch=True, rumble=False), [])


def test_a_file_in_utf_16_is_left_alone(stored, tmp_path):
    storage = stored(SAMPLE.encode("utf-16"))
    storage.settings.save("shake", 0)
    assert "is not UTF-8" in str(storage.notices[0])
    assert (tmp_path / "settings.toml").read_bytes() == SAMPLE.encode("utf-16")


@pytest.mark.parametrize("content", ["", "music = 80%\n", "music = 80\n"])
def test_a_link_stays_a_link(stored, tmp_path, content):
    (tmp_path / "dotfile").write_text(content)
    (tmp_path / "settings.toml").symlink_to(tmp_path / "dotfile")
    stored().settings.save("shake", 0)
    assert (tmp_path / "settings.toml").is_symlink()
    assert (tmp_path / "dotfile").read_text().startswith(content)


def test_rebinding_keeps_the_sections_comments(stored, tmp_path):
    settings = stored("[controls.g.p1]\n# For my left hand\nleft = 'q'  # AZERTY\n").settings
    settings.save_controls("g", [{"jump": "z pad_a", "left": "q"}], DEFAULT_CONTROLS)
    text = (tmp_path / "settings.toml").read_text()
    assert "# For my left hand\nleft = 'q'  # AZERTY\n" in text and 'jump = "z pad_a"' in text


def test_a_binding_cannot_take_the_keys_that_pause(stored):
    storage = stored('[controls.g.p1]\njump = "p escape"')
    assert storage.settings.read_controls("g", DEFAULT_CONTROLS) == DEFAULT_CONTROLS
    assert "controls.g.p1.jump names a key that pauses" in str(storage.notices[0])


@pytest.mark.parametrize("content", ['{"bests": {"Sco', "[]", "[" * 100_000])
def test_damaged_records_are_kept_aside_and_new_ones_begin(stored, tmp_path, content):
    stored(records=content).records("g").submit({"Score": Best(5)}, None)
    assert (tmp_path / "records/g.damaged-1.json").read_text() == content
    assert stored().records("g").bests == {"Score": Best(5)}


@pytest.mark.parametrize(
    "bad", ['music = "loud"', "music = 101", "music = true", "musik = 5", "music = 0.5"]
)
def test_one_bad_setting_does_not_discard_the_rest(stored, tmp_path, bad):
    storage = stored(f"{bad}\nspeed = 50\n[controls.g.p1]\njump = 'spase'\nleft = 'q'")
    assert storage.settings.read() == Settings(speed=50)
    assert storage.settings.read_controls("g", DEFAULT_CONTROLS) == [
        {"jump": "w pad_a", "left": "q"}
    ]
    assert bad[:5] in str(storage.notices[0]) and "controls.g.p1.jump" in str(storage.notices[1])
    storage.settings.save("shake", 0)
    assert bad in (tmp_path / "settings.toml").read_text()


def test_one_bad_record_does_not_discard_the_rest(stored):
    storage = stored(records='{"wins": {"a": "many", "b": 2}, "bests": 7, "kept": {"picks": []}}')
    records = storage.records("g")
    assert (records.wins, records.bests, records.recall("picks", Picks())) == (
        {"b": 2},
        {},
        Picks(),
    )
    assert len(storage.notices) == 3


@pytest.mark.parametrize(
    ("content", "cause", "music"),
    [
        ("version = 2\nmusic = 30", "has version 2", 30),
        ("music = 30\n" + "#" * 2**20, "over 1 MB", 100),
    ],
    ids=["newer", "huge"],
)
def test_a_newer_or_huge_file_is_never_overwritten(stored, tmp_path, content, cause, music):
    storage = stored(content)
    assert storage.settings.read().music == music
    storage.settings.save("music", 0)
    assert storage.settings.read().music == 0
    assert (tmp_path / "settings.toml").read_text() == content
    assert [cause in str(notice) for notice in storage.notices] == [True]


def test_if_nothing_can_be_written_it_says_so_once_and_remembers_for_the_run(tmp_path):
    (tmp_path / "file").touch()
    storage = Storage(tmp_path / "file/config", tmp_path / "file/data")
    records = storage.records("g")
    for score in (1, 2):
        storage.settings.save("music", score)
        records.submit({"Score": Best(score)}, None)
    assert (storage.settings.read().music, records.bests) == (2, {"Score": Best(2)})
    assert [str(notice)[:20] for notice in storage.notices] == ["Nothing can be saved"]


def test_only_a_better_result_is_a_record(stored):
    records = stored().records("g")
    assert records.submit({"Score": Best(0), "Wave": Best(2)}, None) == {"Wave": Best(2)}
    assert records.submit({"Score": Best(9), "Wave": Best(2)}, None) == {"Score": Best(9)}


def winner(folder, name, count):
    code = (
        "import sys, pathlib; from common.storage.folders import Storage\n"
        "records = Storage(None, pathlib.Path(sys.argv[1])).records('g')\n"
        f"for n in range({count}): records.submit({{}}, {name!r}); print(n + 1, flush=True)"
    )
    return subprocess.Popen([sys.executable, "-c", code, folder], cwd=ROOT, stdout=subprocess.PIPE)


def test_two_games_at_once_lose_nothing_of_each_others(stored, tmp_path):
    for process in [
        winner(tmp_path, "a", 40),
        winner(tmp_path, "a", 40),
        winner(tmp_path, "b", 40),
    ]:
        process.communicate()
    assert stored().records("g").wins == {"a": 80, "b": 40}


def test_a_kill_at_any_moment_loses_nothing_already_saved(tmp_path):
    saved, path = 0, tmp_path / "records/g.json"
    for lines in (1, 4, 9):
        with winner(tmp_path, "a", 10**6) as process:
            wait_until(path.exists)
            for _ in range(lines):
                process.stdout.readline()
            process.send_signal(signal.SIGKILL)
            confirmed = lines + len(process.stdout.readlines())
        wins = json.loads(path.read_text())["wins"]["a"]
        assert wins - saved in (confirmed, confirmed + 1)
        saved = wins


def test_a_new_default_gives_way_to_the_players_own_use_of_that_key(stored):
    defaults = [{"jump": "w pad_a", "dash": "k lshift", "confirm": "enter pad_a"}]
    settings = stored('[controls.g.p1]\njump = "lshift pad_a"').settings
    expected = {"jump": "lshift pad_a", "dash": "k", "confirm": "enter pad_a"}
    assert settings.read_controls("g", defaults) == [expected]


@pytest.mark.parametrize(
    "slip",
    [
        "[music] = 80",
        "[controls.g.p1",
        "[controls.g.p1]\n[controls.h.p1]",
        'controls.g.p1.up = "i"',
        'controls = "wasd"',
        "speed.up = 5",
        "\x1a",
        "s\0h\0a\0k\0e\0",
    ],
)
def test_no_slip_costs_another_line_or_a_later_save(stored, tmp_path, slip):
    settings = stored(f"speed = 60\n{slip}\n[controls.g.p1]\nleft = 'q'  # AZERTY").settings
    settings.save("music", 10)
    settings.save_controls("g", [{"jump": "z", "left": "a"}], DEFAULT_CONTROLS)
    assert stored().settings.read() == Settings(speed=60, music=10)
    assert stored().settings.read_controls("g", DEFAULT_CONTROLS) == [{"jump": "z", "left": "a"}]
    text = (tmp_path / "settings.toml").read_text()
    assert "# AZERTY" in text and all(line in text for line in slip.split("\n"))
