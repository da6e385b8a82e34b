"""What high quality adds, and that a change of it costs a match nothing."""

from dataclasses import replace

import numpy as np
import pytest

from common.engine import Entity, ursina
from common.gfx import Bloom, FlatCamera, Lighting, Solid, box, rect
from common.gfx.shadows import SunShadows
from common.hud import Drawing, Hud
from tests.support.games import each_game, game_of
from tests.support.tiny_game import GAME

SIZE = (320, 200)
WITH_SHADOWS = ("blade_rush", "retro_rumble")  # Rumble Row's street is flat.


@pytest.fixture(autouse=True)
def low_again(window):
    yield
    window.set_quality("low")


@pytest.mark.parametrize(("color", "glows"), [("#ff2020", True), ("#602020", False)])
def test_bloom_spreads_what_is_bright_and_never_the_hud(drive, color, glows):
    def view(session):
        ursina.window.color = ursina.color.black
        ursina.camera.position = 0, 0, -20
        Lighting().shine_on(holder := Entity())
        Solid(box(2, 2, 0.1, color).glowing(), holder)
        Hud().add(Drawing(80, 80, lambda w, h: rect(0, 0, w, h, "#ffffff")), "top-left", (0, 0))
        Bloom(strength=1, threshold=0.6)

    picture = np.asarray(drive(replace(GAME, view=view), size=SIZE).picture())
    inside = np.flatnonzero(picture[100, :, 1] > 25)
    red, green, _ = picture[100, inside[-1] + 3]
    assert (red > 20 and red > 3 * green) if glows else red == 0
    assert not picture[36:50, 36:50].any() and picture[5, 5].min() == 255


def shades_of_a_shadow(drive, **lighting):
    def view(session):
        ursina.camera.position = 0, 12, 0
        ursina.camera.rotation = 90, 0, 0
        Lighting((1, 1, 0), shadow_reach=20, **lighting).shine_on(holder := Entity())
        Solid(box(30, 0.1, 30, "#ffffff").glowing(), holder)
        Solid(box(1, 0.1, 1, "#000000").moved(0, 2), holder)

    row = np.asarray(drive(replace(GAME, view=view), size=(800, 400)).picture())[
        200, :330, 0
    ].astype(int)
    return row.min(), np.count_nonzero((row > row.min() + 2) & (row < 253))


def test_soft_shadows_have_wider_edges_and_may_dim_what_glows(drive):
    assert shades_of_a_shadow(drive, shadows=True) == (255, 0)
    (darkest, hard), (_, soft) = (
        shades_of_a_shadow(drive, dims_glow=0.6, **{kind: True})
        for kind in ("shadows", "soft_shadows")
    )
    assert darkest == pytest.approx(102, abs=2) and soft > hard


def test_shadows_fall_in_the_view_of_a_flat_camera(drive):
    def view(session):
        FlatCamera(16, 10, tilt=15)
        Lighting((1, 0, -1), soft_shadows=True, dims_glow=0.6).shine_on(holder := Entity())
        Solid(box(60, 60, 0.1, "#ffffff").glowing().moved(8, 5, 3), holder)
        Solid(box(1, 20, 0.1, "#ff0000").moved(8, 5), holder)

    picture = drive(replace(GAME, view=view), size=SIZE).picture()
    assert (picture.getpixel((100, 100)), picture.getpixel((220, 100))) == ((102,) * 3, (255,) * 3)


@each_game
def test_a_match_takes_high_quality_after_the_pause_and_gives_it_all_back(listing, drive):
    screen = drive(game_of(listing), demo=True, size=SIZE)
    screen.run(1)
    screen.frames(3)
    match, engine = screen.app.match, screen.base.graphicsEngine
    usual = engine.get_num_windows(), screen.base.win.get_num_display_regions()

    def change_to(quality):
        screen.app.pause()
        screen.app.preferences.change("quality", quality)
        screen.frames(2, draw=False)
        assert screen.app.paused
        screen.app.resume()
        screen.frames(4)
        return len(screen.entities(Bloom)), len(screen.entities(SunShadows))

    assert change_to("high") == (1, listing.name in WITH_SHADOWS)
    assert change_to("low") == (0, 0)
    assert (engine.get_num_windows(), screen.base.win.get_num_display_regions()) == usual
    assert screen.app.match is match and match.tick > 60
