"""`dev`, `replay` and `--record` as processes of their own, with real keys and real saves."""

import json
import re
import shutil

import numpy as np
import pytest
from PIL import Image

from common.dev.new.create import new_game
from tests.support.desktop import ROOT, wait_until
from tests.support.workshop import rewrite

HUB = ROOT / "hub.py"


def walk_and_pause(desktop):
    desktop.hold("d")
    desktop.wait_without("at 0")
    desktop.release("d")
    desktop.tap("F5")
    tick = re.search(r"tick \d+ ", desktop.wait_for("paused"))[0]
    return tick, desktop.wait_for("at ").removeprefix("at ")


def test_an_edit_shows_at_the_same_tick_and_a_syntax_error_is_survived(desktop, script, tmp_path):
    editor = desktop.start(ROOT / "tests/support/tiny_game.py", "--size=320x240", "--fps=10")
    dev = desktop.start(HUB, "dev", "counter", "--size=640x360", "--record=m.json", cwd=tmp_path)
    tick, place = walk_and_pause(desktop)
    pid, window = desktop.front()["pid"], desktop.front()["window"]
    desktop.focus(editor.pid)

    def wait_for(phrase):
        wait_until(
            lambda: any(phrase in text for text in desktop.windows()[pid]["texts"]), desktop.output
        )

    rewrite(script, 'CAPTION = "at"', 'CAPTION = "by"')
    wait_for(f"by {place}")
    wait_for(tick)
    rewrite(script, '"by"', '"by')
    wait_for("SyntaxError in __main__.py, line 10")
    (draft := script.with_suffix(".tmp")).write_text(script.read_text().replace('"by', '"to"'))
    draft.replace(script)  # As editors that save atomically do.
    wait_for(f"to {place}")
    wait_for(tick)
    rewrite(
        script, "        self.label.text =", "        while True: pass\n        self.label.text ="
    )
    frames = []  # Until the window has stopped.
    wait_until(
        lambda: frames.append(desktop.windows()[pid]["frame"]) or frames[-20:] == frames[-1:] * 20
    )
    rewrite(script, 'while True: pass\n        self.label.text = f"', 'self.label.text = f"up ')
    wait_for(f"up to {place}")
    assert (desktop.front()["pid"], desktop.windows()[pid]["window"]) == (editor.pid, window)
    desktop.focus(pid)
    desktop.close_window()
    assert dev.wait(30) == 0
    assert f"tick {json.loads((tmp_path / 'm.json').read_text())['ticks']} " == tick


@pytest.mark.thorough
def test_a_change_to_the_kit_restarts_and_returns_to_the_match(desktop, script, tmp_path):
    kit = shutil.copytree(ROOT / "common", tmp_path / "common")
    shutil.copy(HUB, tmp_path)
    desktop.start("hub.py", "dev", "counter", "--size=640x360", cwd=tmp_path)
    tick, place = walk_and_pause(desktop)
    rewrite(script, "SPEED = 1", "SPEED = 9")  # So that the buttons alone would lead elsewhere.
    desktop.wait_for("reloaded")
    rewrite(kit / "dev/inspector/panels.py", "NEWS_SECONDS = ", "NEWS_SECONDS = oops + ")
    wait_until(lambda: "The kit does not load" in desktop.output(), desktop.output)
    source = (kit / "dev/inspector/panels.py").read_text().replace("oops + ", "")
    (kit / "dev/inspector/panels.py").write_text(source.replace("F1 keys", "F1 help"))
    assert tick in desktop.wait_for("paused · F1 help")
    assert desktop.wait_for("at ") == f"at {place}"


@pytest.mark.thorough
def test_a_crash_says_where_its_recording_is_and_the_replay_shows_it_again(desktop, script):
    rewrite(script, "    return []", "    return [1 / (world.walker.x < 9)][:0]")
    game = desktop.start(HUB, "play", script, "--size=640x360")
    desktop.hold("d")
    assert game.wait(30) == 1
    desktop.release("d")
    assert "ZeroDivisionError" in desktop.output()
    saved = re.search(r"saved in (.*counter-crash.*)", desktop.output())[1]
    desktop.start(HUB, "replay", saved, "--size=640x360", cwd=script.parent.parent)
    desktop.wait_for("ZeroDivisionError in __main__.py, line 40")


@pytest.mark.thorough
def test_a_recorded_match_becomes_a_gif_of_the_chosen_stretch(desktop, hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new_game("jam", "2d")
    flags = "--demo", "--seed=1", "--size=320x240", "--record=m.json"
    game = desktop.start(HUB, "play", "jam", *flags, cwd=tmp_path)
    desktop.wait_for("Stars 3")
    game.terminate()
    game.wait(30)
    assert hub("replay", "m.json", "--verify").returncode == 0
    stretch = "--from", "1.2", "--to", "1.6", "--size", "400x300"
    assert hub("replay", "m.json", "--gif", "m.gif", *stretch, env=desktop.env).returncode == 0
    with Image.open("m.gif") as gif:
        first = np.asarray(gif.convert("RGB"))
        gif.seek(9)
        assert (gif.size, gif.n_frames, gif.info["duration"]) == ((200, 150), 10, 40)
        assert first.any() and (first != np.asarray(gif.convert("RGB"))).any()
