"""Telling a game from its syntax tree."""

import json
from pathlib import Path

import pytest

from common.core.catalog import find_games, find_script, working_folder
from common.core.scripts import HUB_FOLDER, Kind, read_script

STARTS = "from ursina import *\napp = Ursina()\napp.run()\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text=STARTS):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def found():
    return {game.name: game for game in find_games() if not game.folder.is_relative_to(HUB_FOLDER)}


@pytest.mark.parametrize(
    "file",
    [
        "space_race/main.py",
        "space_race/__main__.py",
        "space_race/src/main.py",
        "space_race.py",
        "space_race/Main.py",
        "space_race/space_race.py",
    ],
)
def test_it_is_listed_with_no_manifest_and_titled_from_its_name(write, file):
    script = write(file, STARTS + "open('was_run', 'w')")
    [game] = found().values()
    assert (game.name, game.title, game.problem) == ("space_race", "Space Race", None)
    assert find_script("Space_Race") == script
    assert not list(Path().rglob("was_run"))


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("import ursina\nursina.Ursina()", Kind.PLAIN),
        ("import ursina as u\ndef main():\n    u.Ursina().run()", Kind.PLAIN),
        ("from ursina import Ursina as App\nApp()", Kind.PLAIN),
        ("from ursina import *\nfrom common.hud import Hud\nUrsina()", Kind.PLAIN),
        ("\ufeff" + STARTS.replace("\n", "\r\n\r\n"), Kind.PLAIN),
        (b"# coding: latin-1\n# \xf1\n" + STARTS.encode(), Kind.PLAIN),
        ("from ursina import *\napp = Ursina(\n    title='x')\ndef update(:", Kind.PLAIN),
        ("from common import run\n# the kit calls Ursina() for us\nrun(game)", Kind.KIT),
        ('"""Not Ursina()."""\nimport common\ncommon.run(game)', Kind.KIT),
        ("from common import *\nrun(game)", Kind.KIT),
        ("# Ursina()\nprint('Ursina()')", Kind.OTHER),
        ("def run(): pass\nrun()", Kind.OTHER),
    ],
)
def test_only_a_real_call_counts(write, source, kind):
    assert read_script(write("a.py", source)).kind is kind


def test_its_own_imports_are_followed_but_not_into_their_demos(write):
    write("deep/main.py", "from game.start import go\ngo()")
    write("deep/game/start.py", "from .window import app")
    write("deep/game/window.py")
    write("tool/main.py", "import widget")
    write("tool/widget.py", "if __name__ == '__main__':\n    Ursina()")
    assert list(found()) == ["deep"]


def test_a_games_own_common_is_not_the_kit(write):
    write("mine/common.py", "from ursina import *\ndef run():\n    Ursina().run()")
    assert read_script(write("mine/main.py", "from common import run\nrun()")).kind is Kind.PLAIN


def test_a_file_that_a_game_imports_is_not_another_game(write):
    write("main.py", "import window")
    write("window.py")
    write("editor.py")
    assert list(found()) == [Path.cwd().name, "editor"]


@pytest.mark.parametrize(
    ("file", "source", "problem"),
    [
        ("jam/main.py", STARTS + "def update(:", "main.py, line 4: invalid syntax"),
        ("jam/game.py", STARTS, "jam has no __main__.py or main.py to run; rename game.py"),
        ("jam/main.py", "from ursina import *\n", "main.py never calls Ursina()"),
        (
            "jam/main.py",
            "import perlin_nois\n" + STARTS,
            "imports perlin_nois, which is not installed",
        ),
        ("jam/main.py", STARTS + "\0", "null bytes"),
    ],
)
def test_a_folder_that_cannot_start_gets_one_line(write, hub, file, source, problem):
    write(file, source)
    [line] = [line for line in hub("list").stdout.splitlines() if line.startswith("jam")]
    assert "cannot start: " in line and problem in line


def test_an_optional_import_is_no_problem_and_other_programs_are_not_listed(write, hub):
    write("jam/main.py", "try:\n    import absent\nexcept ImportError:\n    pass\n" + STARTS)
    write("site/main.py", "import flask")
    write(".hidden/main.py")
    write("notes.py", "print('hello')")
    games = json.loads(hub("list", "--json").stdout)[5:]
    assert [(game["name"], game["problem"]) for game in games] == [("jam", None)]


@pytest.mark.parametrize(
    ("named", "folder"),
    [("absent.txt", "jam/src"), ("a.txt", "jam/src"), ("data/b.txt", "jam"), ("jam/c.txt", ".")],
)
def test_it_starts_where_the_files_that_it_names_are_found(write, tmp_path, named, folder):
    for file in ("jam/src/a.txt", "jam/data/b.txt", "jam/c.txt"):
        write(file)
    script = read_script(write("jam/src/main.py", f"open({named!r})"))
    assert working_folder(script) == tmp_path / folder


def test_a_comment_does_not_stop_sim(write, hub):
    game = (HUB_FOLDER / "tests/support/tiny_game.py").read_text()
    write("tiny.py", "# the kit calls Ursina() for us\n" + game)
    assert hub("sim", "tiny", "--matches=1").returncode == 0
