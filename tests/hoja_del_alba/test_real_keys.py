"""The whole game in processes of its own, played through the X server."""

import re

import numpy as np
import pytest

from hoja_del_alba.sounds import sounds
from tests.support.desktop import ROOT, wait_until


def test_from_the_hub_to_a_kill_a_death_a_retry_and_back(desktop):
    hub = desktop.start("hub.py")
    for _ in range(
        [game.parent.name for game in sorted(ROOT.glob("*/game.toml"))].index("hoja_del_alba")
    ):
        desktop.tap("Tab")
    desktop.tap("Return")
    desktop.wait_for("COMENZAR")
    desktop.tap("Return")
    desktop.wait_for("Puntos 0 · Racha 0")
    desktop.hold("d", "j")
    desktop.wait_without("Puntos 0 ")
    desktop.release("d", "j")
    tally = desktop.wait_for("Enemigos derrotados")
    assert re.fullmatch(
        r"Puntuación [1-9]\d+ · Enemigos derrotados [1-9]\d* · Mejor racha [1-9]\d*", tally
    )
    desktop.tap("Return")
    desktop.wait_for("Puntos 0 · Racha 0")
    desktop.tap("Escape")
    desktop.click("Salir")
    desktop.wait_for("URSINA GAME HUB")
    desktop.wait_without("Playing")
    wait_until(lambda: desktop.tap("Escape") or hub.poll() is not None)
    assert (hub.returncode, desktop.output()) == (0, "")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("words", "folder"),
    [(["hoja_del_alba"], "."), (["-m", "hoja_del_alba"], "."), (["."], "hoja_del_alba")],
)
def test_each_way_of_starting_it(desktop, words, folder):
    desktop.start(*words, "--size", "640x480", cwd=ROOT / folder)
    desktop.wait_for("COMENZAR")
    assert desktop.output() == ""


def test_f11_goes_to_fullscreen_and_back(desktop):
    desktop.start("hoja_del_alba", "--size", "640x480", "--set", "wave=1")
    for size in ([2560, 1200], [640, 480]):
        desktop.tap("F11")
        wait_until(lambda size=size: desktop.front().get("size") == size, desktop.front)
        desktop.wait_without("PAUSA")
    assert desktop.output() == ""


@pytest.mark.thorough
@pytest.mark.parametrize("mute", [False, True])
def test_the_title_tune_is_really_played_unless_muted(desktop, tmp_path, mute):
    capture, config = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    config.write_text(f"[general]\nsample-type=int16\nfrequency=44100\n[wave]\nfile={capture}\n")
    env = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(config)}
    desktop.start("hoja_del_alba", "--size", "480x320", *["--mute"] * mute, env=env)
    wanted = capture.stat().st_size + 3 * 44100 * 4
    wait_until(lambda: capture.stat().st_size > wanted)
    heard = np.frombuffer(capture.read_bytes()[68:][: wanted // 4 * 4 - 68], "<i2")[::2] / 32768
    if mute:
        assert np.abs(heard).max() < 0.001  # Dither.
        return
    clip, tune = heard[-44100:], sounds()["dusk"].samples
    likeness = np.fft.irfft(np.fft.rfft(tune) * np.fft.rfft(clip, len(tune)).conj())
    energy = np.cumsum(np.concatenate([tune, tune]).astype(float) ** 2)
    loudness = np.sqrt(energy[len(clip) :][: len(tune)] - energy[: len(tune)])
    passage = np.roll(tune, -(likeness / loudness).argmax())[: len(clip)]
    assert np.corrcoef(clip, passage)[0, 1] > 0.9


@pytest.mark.thorough
def test_the_night_is_chosen_from_the_menu_and_a_blow_is_deflected(desktop):
    desktop.start("hoja_del_alba", "--size", "640x360")
    desktop.wait_for("HASTA EL ALBA")
    desktop.tap("Down")
    desktop.tap("Return")
    desktop.wait_for("Hora del Gallo")
    wait_until(lambda: desktop.tap("k") or "¡Desvío!" in desktop.texts())
    desktop.hold("j")
    desktop.wait_without("Puntos 0 ")
    desktop.release("j")
    assert desktop.output() == ""
