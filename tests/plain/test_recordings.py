"""Recording a plain app with real keys and a real pointer, and playing that again."""

import json
import re
import shutil

import numpy as np
import pytest
from PIL import Image

from common.core.errors import UsageError
from common.dev.plain.tape import Frame, PlainRecording, read_plain_recording
from tests.support.desktop import ROOT, wait_until
from tests.support.plain_app import play_a_little, wait_for_frames, write_app
from tests.support.workshop import rewrite

SAMPLE = ROOT / "tests/samples/plain-recording-v1.json"
POINTS = """
import random
from ursina.prefabs.first_person_controller import FirstPersonController
log = Text("log", position=(-0.8, 0.45))
def note(word):
    log.text += f" {word}"
Button("Press", x=0.4, scale=0.2, on_click=lambda: note("button"))
cube = Entity(model="cube", collider="box", on_click=lambda: note(random.choice([*{"a", "b"}])))
cube.on_double_click = lambda: note("double")
field = InputField(y=-0.3)
def update():
    cube.rotation_y += 50 * time.dt + mouse.velocity.x + held_keys["gamepad left stick x"]
def input(key):
    if key == "gamepad a":
        note("pad")
    if key == "f1":
        look = FirstPersonController(gravity=0, z=-5)
        Entity(update=lambda: look.rotation_y > 1 and "turned" not in log.text and note("turned"))
"""


def stop(desktop, process):
    desktop.close_window()
    assert process.wait(30) == 0, desktop.output()


@pytest.mark.thorough
def test_keys_pointer_typing_pads_and_a_resize_all_replay(open_hub, desktop, hub, tmp_path):
    write_app(tmp_path, POINTS)
    game = open_hub("play", "app", "--record", "run.json")
    desktop.click("Press")
    desktop.wait_for("log button")
    desktop.run("xdotool", "windowsize", desktop.front()["window"], 800, 400)
    wait_until(lambda: desktop.front()["size"] == [800, 400])
    desktop.click_at(400, 320)
    desktop.run("xdotool", "type", "Hi!")
    desktop.wait_for("Hi!")
    desktop.point_at(400, 200)
    desktop.run("xdotool", "click", "--repeat", 2, "--delay", 60, 1)
    desktop.order("tilt", "left_x", 0.7)
    desktop.order("pad", "face_a")
    desktop.tap("F1")
    wait_until(lambda: desktop.front()["locked"])
    wait_until(
        lambda: (
            desktop.run("xdotool", "mousemove_relative", 30, 0)
            or "turned" in desktop.wait_for("log")
        )
    )
    log = desktop.wait_for("pad turned")
    stop(desktop, game)
    assert desktop.output() == ""
    verified = hub("replay", "run.json", "--verify")
    assert (verified.returncode, verified.stderr) == (0, "")
    assert "replays as it was recorded" in verified.stdout
    open_hub("replay", "run.json")
    desktop.wait_for(log)
    wait_for_frames(desktop, 60)
    assert not desktop.front()["locked"]
    assert "no longer" not in desktop.wait_for("REPLAY")


@pytest.fixture
def sample(walker, tmp_path):
    """Of the walker, with the flag --hard: D, Space twice, and C."""
    return shutil.copy(SAMPLE, tmp_path / "run.json")


@pytest.mark.thorough
def test_version_1_verifies_and_says_where_a_changed_game_parts_ways(sample, walker, hub):
    assert hub("replay", sample, "--verify").returncode == 0
    rewrite(walker / "walker_hero.py", "* time.dt", "* time.dt * 2")
    changed = hub("replay", sample, "--verify")
    assert changed.returncode == 1
    assert re.fullmatch(
        r"The replay parts ways with the recording at second \d.*\n", changed.stdout
    )


@pytest.mark.thorough
def test_it_is_watched_in_its_own_folder_with_its_flags(sample, open_hub, desktop):
    open_hub("replay", sample, "--from", "0.5", "--size=700x400")
    desktop.wait_for("flags ['--hard']")
    desktop.tap("space")
    desktop.wait_for("steps 2 coins 1")
    assert "no longer" not in desktop.wait_for("REPLAY")


def test_a_stretch_becomes_a_gif(sample, hub, desktop, tmp_path):
    made = hub("replay", sample, "--gif", "a.gif", "--from", "1", "--to", "2", env=desktop.env)
    assert made.returncode == 0, made.stderr
    with Image.open(tmp_path / "a.gif") as gif:
        first = np.asarray(gif.convert("RGB"))
        gif.seek(gif.n_frames - 1)
        assert gif.size == (320, 180) and gif.n_frames > 5
        assert first.max() > 200 and (first != np.asarray(gif.convert("RGB"))).any()


@pytest.mark.thorough
@pytest.mark.parametrize("command", ["play", "dev"])
def test_a_crash_saves_one_recording_that_shows_it_again(open_hub, desktop, walker, command):
    rewrite(walker / "main.py", 'if key == "c":', 'if 1 / (key != "x") and key == "c":')
    game = open_hub(command, "walker")
    play_a_little(desktop)
    desktop.tap("x")
    wait_until(lambda: "shows this crash again" in desktop.output() and "Zero" in desktop.output())
    if command == "dev":
        game.terminate()
    assert game.wait(30) == {"play": 1, "dev": 143}[command]
    [saved] = re.findall(r"saved in (.*walker-crash.*)", desktop.output())
    assert "common" not in desktop.output()
    open_hub("replay", saved)
    desktop.wait_for("ZeroDivisionError in main.py, line 24")


def test_a_game_that_quits_by_itself_verifies(open_hub, desktop, hub, tmp_path):
    write_app(tmp_path, "def input(key):\n    if key == 'escape':\n        application.quit()")
    game = open_hub("play", "app.py", "--record=run.json", "--seed", "5")
    desktop.tap("Escape")
    assert game.wait(30) == 0
    assert json.loads((tmp_path / "run.json").read_text())["seed"] == 5
    assert hub("replay", "run.json", "--verify").returncode == 0


@pytest.mark.thorough
def test_one_that_reads_the_clock_is_told_so_when_recorded_and_replayed(
    open_hub, desktop, hub, tmp_path
):
    write_app(tmp_path, "Entity(x=time.time() % 100)")
    stop(desktop, open_hub("play", "app", "--record=run.json"))
    told = "This game cannot be replayed exactly: it reads the clock (app.py, line 3).\n"
    verified = hub("replay", "run.json", "--verify")
    assert (desktop.output(), verified.stderr, verified.returncode) == (told, told, 1)


@pytest.mark.thorough
def test_generators_that_are_left_unseeded_repeat(open_hub, desktop, hub, tmp_path):
    body = """
import numpy
random.seed()
numpy.random.seed()
for source in (random, random.Random(), numpy.random, numpy.random.default_rng()):
    Entity(x=source.random())
"""
    write_app(tmp_path, body)
    stop(desktop, open_hub("play", "app", "--record=run.json"))
    assert (desktop.output(), hub("replay", "run.json", "--verify").returncode) == ("", 0)


def test_a_scripts_own_record_flag_is_its_own(open_hub, desktop, tmp_path):
    write_app(tmp_path, "import sys\nText(sys.argv[sys.argv.index('--record') + 1])")
    game = open_hub("play", "app", "--record", "best lap")
    desktop.wait_for("best lap")
    stop(desktop, game)
    assert not (tmp_path / "best lap").exists()


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("play walker", "no display"),
        ("dev walker", "no display"),
        ("play walker --record absent/a.json", "not a folder that can be written to"),
        ("play walker --seed x", "a whole number"),
        ("replay run.json --game hoja_del_alba", "is a recording of a plain Ursina app"),
        ("replay run.json --from 99", "past the end"),
    ],
)
def test_a_mistake_gets_one_line(sample, hub, words, named):
    done = hub(*words.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert named in done.stderr


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "has version 2"),
        ({"kind": "other"}, "its kind is 'other'"),
        ({"frames": [[0]]}, "frames[0]"),
        ({"frames": [[1, [["exec", "x"]]]]}, "frames[0]"),
        ({"frames": [[1, [["size", 1, 10**9]]]]}, "frames[0]"),
        ({"frames": [[10**7]] * 2200}, "over 6 hours"),
        ({"checksums": []}, "0 checksums"),
        ({"flags": ["\0"]}, "a flag"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, change, cause):
    (path := tmp_path / "bad.json").write_text(json.dumps(json.loads(SAMPLE.read_text()) | change))
    with pytest.raises(UsageError, match=re.escape(cause)):
        read_plain_recording(path)


def test_it_reads_the_same_however_it_was_saved(tmp_path):
    text = "\ufeff\r\n" + SAMPLE.read_text().replace("\n", "\r\n").replace('"seed"', '"Seed"')
    (path := tmp_path / "saved.json").write_bytes(text.encode())
    assert read_plain_recording(path) == read_plain_recording(SAMPLE)


def test_a_run_too_long_for_its_file_is_cut_to_one_that_opens(tmp_path):
    frames = [Frame(10**7)] * 2400
    recording = PlainRecording("long", 1, size=(640, 360), checksums=[""] * 41, frames=frames)
    assert recording.write(tmp_path / "long.json") < recording.ticks
    assert 2000 < len(read_plain_recording(tmp_path / "long.json").frames) <= 2160
