import contextlib
import json
import os
import pty
import shutil
import subprocess
import sys

import pytest

from tests.support.desktop import ROOT

HUB = [sys.executable, ROOT / "hub.py"]


@pytest.fixture
def hub(tmp_path):
    """Runs the hub, with no display, in a folder that holds a game of the user's own."""
    (tmp_path / "tiny").mkdir()
    (tmp_path / "tiny/game.toml").write_text('title = "Tiny"\ntagline = "A [bold]race"')
    shutil.copy(ROOT / "tests/support/tiny_game.py", tmp_path / "tiny/__main__.py")
    env = {key: value for key, value in os.environ.items() if key != "DISPLAY"}

    def run(*words):
        return subprocess.run(
            [*HUB, *words], cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120
        )

    return run


def test_list_finds_games_beside_the_hub_and_in_the_current_directory(hub, tmp_path):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/game.toml").write_text("title =")
    games = {game["name"]: game for game in json.loads(hub("list", "--json").stdout)}
    assert (games["hoja_del_alba"]["title"], games["tiny"]["title"]) == ("Hoja del Alba", "Tiny")
    assert "line 1" in games["broken"]["problem"] or "end of" in games["broken"]["problem"]
    assert hub("list").stdout.splitlines()[-1].split() == ["tiny", "Tiny", "A", "[bold]race"]


@pytest.mark.parametrize("target", ["my jam", "my jam/main.py"])
def test_play_runs_any_script_with_its_flags_and_returns_its_status(hub, tmp_path, target):
    (tmp_path / "my jam").mkdir()
    (tmp_path / "my jam/main.py").write_text("import sys, common; print(sys.argv[1:]); sys.exit(5)")
    done = hub("play", target, "--seed", "3", "$(x); y")
    assert (done.returncode, done.stdout) == (5, "['--seed', '3', '$(x); y']\n")


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("fly", "'list', 'play', 'new', 'dev'"),
        ("play nothing", "hoja_del_alba"),
        ("play tiny --colour", "--fullscreen"),
        ("play tiny --size 0x0", "1280x720"),
        ("play tiny --fps -1", "from 0 to 1000"),
        ("play tiny --quality ultra", "'low', 'high'"),
        ("play tiny --set lives=3", "goal, stage"),
        ("play tiny --set stage=z", "one of a, b, c"),
        ("play Hoja_del_Alba --set wave=1e9", "from 1 to 99"),
        ("play tiny", "no display"),
        ("", "no display"),
        ("sim tiny --foo", "--matches"),
        ("sim tiny --matches 0", "from 1 to 100000"),
        ("sim tiny --set goal", "KEY=VALUE"),
    ],
)
def test_a_mistake_gets_one_line_with_the_choices_and_status_2(hub, words, named):
    done = hub(*words.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert named in done.stderr


def test_sim_prints_one_object_whose_matches_depend_on_their_seeds_alone(hub):
    done = hub("sim", "tiny", "--matches", "9", "--seed", "10", "--set", "GOAL=50", "--json")
    results = json.loads(done.stdout)
    matches = results.pop("matches")
    assert (done.stderr, list(results), results["game"]) == (
        "",
        ["game", "ticks_per_second"],
        "tiny",
    )
    assert [match["seed"] for match in matches] == list(range(10, 19))
    assert list(matches[0]) == ["seed", "setup", "ticks", "winner", "score", "checksum"]
    assert matches[0]["setup"] | {"stage": ""} == {
        "goal": 50,
        "stage": "",
        "cpu": "elite",
        "cpu1": "elite",
    }
    assert len({match["setup"]["stage"] for match in matches}) > 1
    assert {match["winner"] for match in matches} == {1, 2}
    alone = hub("sim", "tiny", "--matches", "1", "--seed", "13", "--set", "goal=50", "--json")
    assert json.loads(alone.stdout)["matches"] == [matches[3]]


def test_sim_cuts_a_match_off_after_10_minutes(hub):
    done = hub("sim", "tiny", "--matches=1", "--set=cpu=asleep", "--set=cpu1=asleep", "--json")
    (match,) = json.loads(done.stdout)["matches"]
    assert (match["ticks"], match["winner"]) == (36_000, None)


def test_sim_shows_a_progress_bar_on_a_terminal_and_a_table(hub, tmp_path):
    ours, theirs = pty.openpty()
    command, env = [*HUB, "sim", "tiny", "--matches=3"], os.environ | {"TERM": "xterm"}
    table = subprocess.check_output(command, cwd=tmp_path, stderr=theirs, env=env, text=True)
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError), os.fdopen(ours, "rb", 0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    assert b"3/3" in shown
    assert "Median" in table and "tiny: 3 played" in table


def test_sim_shows_a_crash_once(hub, tmp_path):
    (tmp_path / "tiny/__main__.py").write_text("raise ValueError('no fuel')")
    done = hub("sim", "tiny")
    assert (done.returncode, done.stderr.count("ValueError: no fuel")) == (1, 1)


def test_sim_refuses_a_plain_ursina_script(hub, tmp_path):
    (tmp_path / "plain.py").write_text("from ursina import *\nUrsina().run()")
    assert "never calls the kit's run()" in hub("sim", "plain.py").stderr


@pytest.mark.parametrize(
    ("before", "lacking"),
    [("sys.version_info = (3, 9)", "Python 3.12"), ("pass", "ursina, panda3d")],
)
def test_an_environment_that_cannot_run_it_gets_one_line_with_the_command(before, lacking):
    code = f"import runpy, sys; {before}; runpy.run_path('hub.py', run_name='__main__')"
    done = subprocess.run(
        [sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert lacking in done.stderr and "pip install uv && uv run hub.py" in done.stderr
