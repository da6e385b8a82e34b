"""The kit's input, sound and HUD in a plain app, each alone and all in the template."""

import re
import wave

import numpy as np
import pytest

from tests.support.desktop import ROOT, wait_until
from tests.support.plain_app import wait_for_frames, write_app
from tests.support.workshop import rewrite

PAGE = (ROOT / "docs/ursina.md").read_text(encoding="utf-8")
ACTIONS, SPEAKER, HUD = re.findall(r"```python\n(.*?)```", PAGE, re.S)
HERO = "hero = Entity(model='cube')\nshown = Text(ignore=False)\n"
SHOWS = "shown.update = lambda: setattr(shown, 'text', f'x {hero.x > 0} y {hero.y}')"
WITH_THE_KIT = {"PYTHONPATH": f"{ROOT / 'tests/support/probe'}:{ROOT}"}


def test_actions_take_keys_and_a_pad_that_comes_late(desktop, tmp_path):
    desktop.start(write_app(tmp_path, HERO + ACTIONS + SHOWS), env=WITH_THE_KIT)
    desktop.tap("space")
    desktop.wait_for("x False y 1")
    desktop.order("pad", "face_a")
    desktop.order("tilt", "left_x", 0.8)
    desktop.wait_for("x True y 2")


def test_a_speaker_is_heard(desktop, tmp_path):
    (tmp_path / "alsoft").write_text(
        f"[general]\nsample-type=int16\n[wave]\nfile={tmp_path}/out.wav"
    )
    captured = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(tmp_path / "alsoft")}
    game = desktop.start(write_app(tmp_path, SPEAKER), env=WITH_THE_KIT | captured)

    def peak():
        return np.abs(
            np.frombuffer((tmp_path / "out.wav").read_bytes()[100:][: 10**8], np.int8)
        ).max()

    wait_for_frames(desktop, 30)
    assert peak() <= 1  # Dither.
    desktop.tap("space")
    wait_until(lambda: peak() > 50)
    assert game.poll() is None


def test_a_hud_shows_and_its_button_works(desktop, tmp_path):
    desktop.start(write_app(tmp_path, HUD), env=WITH_THE_KIT)
    desktop.wait_for("Score 0")
    desktop.click("Quit")
    wait_until(lambda: not desktop.windows())


def test_one_made_before_the_window_says_so(hub, tmp_path):
    (tmp_path / "early.py").write_text("from common import *\nActions(MOVEMENT)\nUrsina()")
    assert "call Ursina() before" in hub("play", "early.py").stderr


@pytest.mark.thorough
def test_the_template_plays_with_a_pad_reloads_and_replays(hub, open_hub, desktop, tmp_path):
    assert hub("new", "coin_run", "--template", "ursina").returncode == 0
    game = open_hub("dev", "coin_run", "--size=640x360", "--record=run.json", "--seed=1")
    desktop.wait_for("Coins 0 · Best 0")
    desktop.order("tilt", "left_x", 1.0)
    desktop.wait_for("Best 1")
    desktop.tap("space")
    rewrite(tmp_path / "coin_run/__main__.py", "A/D run", "Run")
    desktop.wait_for("Run · ")
    desktop.wait_without("Replaying")
    assert "Best 0" not in desktop.wait_for("Best ")
    wait_for_frames(desktop, 30)
    desktop.close_window()
    assert (game.wait(30), desktop.output()) == (0, "")
    assert hub("replay", "run.json", "--verify").returncode == 0


@pytest.mark.parametrize("seconds", [0.01, 1])
def test_a_sounds_wav_is_one_that_python_reads(tmp_path, seconds):
    from common.audio import RATE, tone

    (path := tmp_path / "a.wav").write_bytes(tone("sine", 440, seconds).wav())
    with wave.open(str(path)) as file:
        assert file.getparams()[:4] == (1, 2, RATE, round(seconds * RATE))
