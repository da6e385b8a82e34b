"""However a command is cut short, nothing is lost, left behind or printed as a traceback."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from common.core.manifest import id_of
from common.dev.new.create import new_game
from common.sim import Match
from common.sim.recording import read_recording, write_recording
from common.sim.tape import Tape
from common.storage.folders import Storage
from tests.support.desktop import ROOT, is_alive, wait_until
from tests.support.tiny_game import GAME

HUB = [sys.executable, ROOT / "hub.py"]


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for listed in lists for child in listed.read_text().split()]


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.parametrize("words", [("sim", "--matches=9999"), ("sim", "--bots"), ("export",)])
def test_its_workers_end_with_it_and_leave_no_folder(script, tmp_path, words, ending):
    (scratch := tmp_path / "scratch").mkdir()
    env = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(
        [*HUB, *words, "counter"], cwd=tmp_path, env=env, stderr=subprocess.PIPE
    ) as command:
        workers = wait_until(lambda: children_of(command.pid))
        time.sleep(0.2)  # One that is in the midst of starting ends by itself, a little later.
        command.send_signal(ending)
        assert (command.stderr.read(), command.wait()) == (b"", 128 + ending)
    assert not any(map(is_alive, workers))
    assert list(scratch.iterdir()) == [] and not (tmp_path / "dist").exists()


def test_a_recording_is_saved_when_the_terminal_closes(desktop, script, tmp_path):
    game = desktop.start(ROOT / "hub.py", "play", script, "--record", tmp_path / "match.json")
    wait_until(lambda: desktop.front()["frame"] > 20)
    game.send_signal(signal.SIGHUP)
    game.wait(30)
    assert read_recording(tmp_path / "match.json").ticks > 0


@pytest.mark.thorough
@pytest.mark.parametrize("command", ["play", "dev"])
def test_a_signal_that_a_bare_except_catches_still_ends_it(desktop, tmp_path, command):
    (tmp_path / "greedy.py").write_text(
        "import time\nfrom ursina import *\napp = Ursina()\n"
        "def update():\n    try:\n        time.sleep(0.3)\n    except:\n        pass\n"
        "app.run()\n"
    )
    game = desktop.start(ROOT / "hub.py", command, tmp_path / "greedy.py")
    game.terminate()
    assert game.wait(30) == 128 + signal.SIGTERM


@pytest.mark.parametrize("words", [("list",), ("--help",), ("play", "neon_smash", "--help")])
def test_a_reader_that_has_gone_gets_silence(words, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with subprocess.Popen([*HUB, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as hub:
        hub.stdout.close()
        assert (hub.stderr.read(), hub.wait()) == (b"", 0)


@pytest.mark.parametrize("words", [("hub.py", "list"), ("hub.py",), ("neon_smash",)])
def test_a_deleted_working_directory_gets_one_line(tmp_path, words):
    (gone := tmp_path / "gone").mkdir()
    command = ["sh", "-c", 'rmdir "$PWD"; exec "$@"', "sh", sys.executable, ROOT / words[0]]
    done = subprocess.run([*command, *words[1:]], cwd=gone, capture_output=True, text=True)
    assert done.stderr == "error: the current directory has been deleted; go to another\n"


def test_half_a_surrogate_pair_can_be_recorded_and_kept(tmp_path):
    match = Match(GAME, 0, {"name1": "a\ud83d"}, tape=Tape())
    write_recording(match, "tiny", tmp_path / "match.json")
    assert read_recording(tmp_path / "match.json").setup["name1"] == "a?"
    Storage(tmp_path, tmp_path).records("tiny").keep("nickname", "a\ud83d")
    assert Storage(tmp_path, tmp_path).records("tiny").recall("nickname", "")[0] == "a"


def test_a_number_as_a_recordings_nickname_is_shown(drive):
    from neon_smash.game import GAME

    screen = drive(GAME, setup={"name1": 7654})
    screen.frames(2, draw=False)
    assert any("7654" in text for text in screen.texts())


def test_namesakes_keep_their_records_apart(tmp_path, monkeypatch):
    for author in ("ann", "bob"):
        (tmp_path / author).mkdir()
        monkeypatch.chdir(tmp_path / author)
        new_game("game", "2d")
    assert len({id_of(tmp_path / author / "game") for author in ("ann", "bob")} - {None}) == 2
    assert id_of(ROOT / "neon_smash") is None, "so that its records stay where they are"
    (tmp_path / "game.toml").write_text(f'title = "T"\nid = {json.dumps("../../x")}')
    assert id_of(tmp_path).removeprefix("id-").isalnum()
