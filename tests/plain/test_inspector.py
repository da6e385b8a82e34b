"""The inspector on a plain app, with real keys and a real pointer."""

import numpy as np
import pytest
from PIL import Image

from tests.support.desktop import wait_until
from tests.support.plain_app import frame_number, play_a_little, wait_for_frames, write_app
from tests.support.workshop import rewrite


@pytest.fixture
def paused(open_hub, desktop, walker):
    open_hub("dev", "walker")
    desktop.wait_for("steps 0")
    desktop.tap("F5")
    desktop.wait_for("paused")
    return desktop


def screenshot(desktop, tmp_path):
    folder = tmp_path / ".local/share/ursina-game-hub/screenshots"
    count = desktop.output().count("screenshot is saved")
    wait_for_frames(desktop)
    desktop.tap("F12")
    wait_until(lambda: desktop.output().count("screenshot is saved") > count)
    newest = max(folder.iterdir(), key=lambda path: path.stat().st_mtime_ns)
    return np.asarray(Image.open(newest))


@pytest.mark.thorough
def test_it_pauses_steps_with_the_keys_held_and_steps_back(paused):
    frame = frame_number(paused)
    paused.tap("c")
    paused.hold("d")
    wait_for_frames(paused)
    assert frame_number(paused) == frame
    paused.tap("F7", "F7", "F7")
    paused.wait_for(f"frame {frame + 3} ")
    paused.release("d")
    assert paused.wait_for("coins 0").endswith("at 0.033")  # Its text is a frame behind.
    paused.tap("F6")
    paused.wait_for(f"frame {frame + 2} ")
    assert paused.wait_for("coins 0").endswith("at 0.017")
    paused.tap("F5")
    paused.wait_for("at 0.033")
    wait_for_frames(paused, 20)
    paused.wait_for("at 0.033")


@pytest.mark.thorough
def test_slow_motion_plays_fewer_frames(open_hub, desktop, walker):
    open_hub("dev", "walker")
    desktop.tap("F8", "F8", "F8")
    desktop.wait_for("10% speed")
    played, drawn = frame_number(desktop), desktop.front()["frame"]
    wait_for_frames(desktop, 100)
    share = (frame_number(desktop) - played) / (desktop.front()["frame"] - drawn)
    assert 0.03 < share < 0.25


@pytest.mark.thorough
def test_colliders_the_graph_and_the_keys_show(paused, tmp_path):
    def has_green():
        return (screenshot(paused, tmp_path) == (77, 255, 157)).all(axis=2).any()

    assert not has_green()
    paused.tap("F2", "shift+F3")
    assert has_green()
    paused.wait_for("ms · worst")
    paused.tap("F1")
    paused.wait_for("Start fresh")


def test_a_cover_is_made_and_the_hub_finds_it(paused, walker, hub):
    paused.tap("shift+F12")
    paused.wait_for("The cover is saved")
    assert Image.open(walker / "cover.jpg").size == (960, 540)
    assert "walker/cover.jpg" in hub("list", "--json").stdout
    assert not any("ran again" in text for text in paused.texts())


def test_a_click_shows_an_entitys_fields_and_the_line_that_made_it(open_hub, desktop, walker):
    rewrite(walker / "main.py", "luck =", "Entity(model='quad', z=3, scale=3, name='wall')\nluck =")
    open_hub("dev", "walker")
    desktop.tap("space", "F4")
    desktop.click_at(320, 180)
    desktop.wait_for("hero · Hero")
    desktop.wait_for("Made in main.py, line 10")
    desktop.wait_for('hero = Hero(model="cube"')
    assert "position = (0, 0, 0)" in desktop.wait_for("steps = 1")
    desktop.tap("space")
    assert "stride = 1" in desktop.wait_for("steps = 2")
    rewrite(walker / "main.py", "import sys", "import sys\n# One line more.")
    desktop.wait_for("reloaded")
    desktop.click_at(320, 180)
    desktop.wait_for("wall · Entity")
    desktop.wait_for("Made in main.py, line 12")


def test_a_key_that_the_app_names_is_the_apps_and_ctrl_reaches_the_inspector(
    open_hub, desktop, tmp_path
):
    body = """
keys = Text("keys")
def input(key):
    if key == "f5" or key[1:] == "7":
        keys.text += f" {key}"
"""
    write_app(tmp_path, body)
    open_hub("dev", "app")
    desktop.tap("F5")
    desktop.wait_for("F5 is the game's; Ctrl+F5 is the inspector's")
    desktop.tap("F7")
    desktop.wait_for("paused")
    desktop.tap("ctrl+F5")
    desktop.wait_without("paused")
    assert desktop.wait_for("keys f") == "keys f5"


def test_a_pause_frees_a_locked_pointer(open_hub, desktop, walker):
    rewrite(walker / "main.py", "coins = 0", "coins = 0\nmouse.locked = True")
    open_hub("dev", "walker")
    play_a_little(desktop)
    assert desktop.front()["locked"]
    desktop.tap("F5")
    wait_until(lambda: not desktop.front()["locked"])
    desktop.tap("F5")
    wait_until(lambda: desktop.front()["locked"])
