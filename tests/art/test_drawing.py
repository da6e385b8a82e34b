"""Sprites, levels and their camera, by the pixel."""

import json
import re

import numpy as np
import pytest
from PIL import Image

from common import gfx
from common.engine import Entity, ursina
from common.sim import Level
from common.sim.files import FileError
from tests.support.art import (
    ACROSS,
    BLUE,
    DIAGONAL,
    GREEN,
    RED,
    UP,
    WHITE,
    ldtk_level,
    tile_layer,
    write_aseprite,
    write_grid,
    write_ldtk,
    write_tiles,
    write_tmx,
)
from tests.support.tiny_game import GAME

BLACK = (0, 0, 0)
QUARTERS = ((4, 12), (12, 12), (4, 4), (12, 4))


@pytest.fixture
def screen(drive):
    opened = drive(GAME, size=(400, 400))
    opened.camera = gfx.FlatCamera(100, 100)
    return opened


@pytest.fixture
def sheet(tmp_path):
    animations = {"run": [0, 1, 2], "fall": gfx.Animation([1, 2], ticks=10, loops=False)}
    return gfx.SpriteSheet.load(write_tiles(tmp_path / "a.png"), 16, animations, pivot=(0, 0))


def colors_at(screen, *points):
    picture = screen.picture()
    return [picture.getpixel((4 * x, 399 - 4 * y)) for x, y in points]


def test_an_animations_cell_comes_from_the_tick_alone(sheet):
    assert sheet.cell_at("run", [0, 5, 6, 17, 18, 7]).tolist() == [0, 0, 1, 2, 0, 1]
    assert sheet.cell_at("fall", [-5, 9, 10, 999]).tolist() == [1, 1, 2, 2]
    with pytest.raises(FileError, match="no animation 'rnu'; it has run, fall"):
        sheet.cell_at("rnu", 0)


@pytest.mark.parametrize("as_hash", [True, False])
@pytest.mark.parametrize(
    ("tag", "cells"),
    [
        ({"direction": "forward"}, [0, 1, 1, 2, 0, 1, 1, 2]),
        ({"direction": "reverse"}, [2, 1, 1, 0, 2, 1, 1, 0]),
        ({"direction": "pingpong"}, [0, 1, 1, 2, 1, 1, 0, 1]),
        ({"direction": "pingpong", "repeat": "2"}, [0, 1, 1, 2, 1, 1, 0, 0]),
        ({"repeat": "1"}, [0, 1, 1, 2, 2, 2, 2, 2]),
    ],
)
def test_aseprites_tags_keep_their_durations_directions_and_repeats(tmp_path, as_hash, tag, cells):
    path = write_aseprite(
        tmp_path / "a.json", [{"name": "fly", "from": 0, "to": 2} | tag], as_hash=as_hash
    )
    assert gfx.SpriteSheet.load(path).cell_at("fly", np.arange(8) * 6).tolist() == cells


def test_a_trimmed_frame_stays_where_it_was_drawn(screen, tmp_path):
    path = write_aseprite(tmp_path / "a.json", [])
    fields = json.loads(path.read_text())
    fields["frames"]["bat 0.ase"] |= {
        "spriteSourceSize": {"x": 20, "y": 4},
        "sourceSize": {"w": 40, "h": 40},
    }
    path.write_text(json.dumps(fields))
    gfx.Sprite(gfx.SpriteSheet.load(path), position=(20, 20))
    assert colors_at(screen, (21, 35), (35, 21), (19, 30), (30, 19)) == [RED, RED, BLACK, BLACK]


@pytest.mark.parametrize("under_a_layer", [True, False])
def test_a_sprite_plays_flips_and_tints(screen, sheet, under_a_layer):
    sprite = gfx.Sprite(sheet, gfx.Layer() if under_a_layer else None, cell=3)
    assert colors_at(screen, *QUARTERS) == [RED, GREEN, WHITE, WHITE]
    sprite.position = (16, 16)
    sprite.flip_x = sprite.flip_y = True
    sprite.color = "#0ff"
    assert colors_at(screen, *QUARTERS) == [(0, 255, 255), (0, 255, 255), GREEN, BLACK]
    sprite.play("run", 12)
    assert colors_at(screen, (8, 8)) == [BLUE]


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("crisp", [True, False])
def test_no_neighbour_bleeds_in_at_any_size_or_turn(drive, tmp_path, quality, crisp):
    screen = drive(GAME, size=(400, 400), quality=quality)
    gfx.FlatCamera(100, 100)
    sheet = gfx.SpriteSheet.load(write_tiles(tmp_path / "a.png"), 16, crisp=crisp)
    places = np.random.default_rng(1).uniform(0, 100, (40, 2))
    gfx.SpriteBatch(sheet).place(
        places, 1, rotation=np.arange(40) * 9, scale=np.linspace(0.1, 1.7, 40)
    )
    red, green, blue = np.asarray(screen.picture()).max(axis=(0, 1))
    assert (red, green, blue) == (0, 255, 0)
    screen.app.window.set_quality("low")


def test_five_thousand_sprites_are_one_batch(screen, sheet):
    before = len(ursina.scene.find_all_matches("**/+GeomNode"))
    batch = gfx.SpriteBatch(sheet)
    places = [(-99, -99)] * 4998 + [(0, 0), (50, 50)]
    batch.place(places, "run", np.arange(5000) * 6, flip_x=[False] * 4999 + [True], colors="#fff")
    assert colors_at(screen, (8, 8), (42, 58), (58, 58)) == [RED, GREEN, BLACK]
    assert len(ursina.scene.find_all_matches("**/+GeomNode")) == before + 1


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (None, {}, "there is no such file"),
        (b"", {}, "it is empty"),
        (b"words", {}, "it is not a picture"),
        ("cut", {}, "it is a damaged picture"),
        ("huge", {}, "8192 × 8192"),
        ("good", {"cell": 64}, "it is 48 × 32, and holds no cell of 64 × 64"),
        (
            "good",
            {"cell": 16, "animations": {"run": [6]}},
            "its cells are 0 to 5, and 'run' has others",
        ),
    ],
)
def test_a_bad_sheet_gets_one_message(tmp_path, content, options, cause):
    good = write_tiles(tmp_path / "good.png").read_bytes()
    path = tmp_path / "a.png"
    if content == "huge":
        Image.new("1", (9000, 9000)).save(path)
    elif content is not None:
        path.write_bytes({"good": good, "cut": good[:70]}.get(content, content))
    with pytest.raises(FileError, match=f"^{re.escape(str(path))}: .*{re.escape(cause)}"):
        gfx.SpriteSheet.load(path, **options)


@pytest.mark.parametrize(
    ("flags", "quarters"),
    [
        (0, [RED, GREEN, WHITE, WHITE]),
        (ACROSS, [GREEN, RED, WHITE, WHITE]),
        (UP, [WHITE, WHITE, RED, GREEN]),
        (DIAGONAL, [RED, WHITE, GREEN, WHITE]),
        (DIAGONAL | ACROSS, [WHITE, RED, WHITE, GREEN]),  # Tiled's quarter turn clockwise.
    ],
)
def test_tiles_are_flipped_as_in_tiled(screen, tmp_path, flags, quarters):
    gfx.LevelView(Level.load(write_grid(tmp_path / "a.tmx", [[4 | flags]])))
    assert colors_at(screen, *QUARTERS) == quarters


def test_an_animated_tile_follows_the_tick_backward_too(screen, tmp_path):
    view = gfx.LevelView(Level.load(write_grid(tmp_path / "a.tmx", [[5]])))
    seen = []
    for view.tick in (0, 6, 17, 18, 7):
        seen += colors_at(screen, (8, 8))
    assert seen == [RED, BLUE, BLUE, RED, BLUE]


@pytest.mark.parametrize("under_a_layer", [True, False])
def test_sprites_come_between_the_back_and_the_front(screen, tmp_path, sheet, under_a_layer):
    body = tile_layer([[1, 1, 1]], "Back") + tile_layer([[0, 0, 3]], "Front")
    body += tile_layer([[2, 2, 2]], "Unseen", 'visible="0"')
    level = Level.load(write_tmx(tmp_path / "a.tmx", body, 3, 1))
    view = gfx.LevelView(level, gfx.Layer() if under_a_layer else None, in_front="front")
    gfx.Sprite(sheet, view, cell=1, x=24)
    assert colors_at(screen, (8, 8), (28, 8), (36, 8)) == [RED, GREEN, BLUE]
    view.show_layer("Front", False)
    view.level = level
    assert colors_at(screen, (36, 8)) == [GREEN]
    if not under_a_layer:
        Entity(model="quad", position=(8, 8), scale=4)
        assert colors_at(screen, (8, 8)) == [WHITE]


def test_a_parallax_layer_scrolls_by_its_share_and_a_picture_repeats(screen, tmp_path):
    sky = (
        '<imagelayer name="Sky" repeatx="1" parallaxx="0"><image source="tiles.png"/></imagelayer>'
    )
    far = tile_layer([[0] * 20] * 5 + [[0, 0, 2, *[0] * 17]], "Far", 'parallaxx="0.5"')
    gfx.LevelView(Level.load(write_tmx(tmp_path / "a.tmx", sky + far, 20, 6)))
    assert colors_at(screen, (65, 8), (45, 8), (4, 90), (52, 90)) == [GREEN, BLACK, RED, RED]
    screen.camera.corner = 40, 0
    assert colors_at(screen, (65, 8), (45, 8), (4, 90), (52, 90)) == [BLACK, GREEN, RED, RED]


def test_ldtk_draws_its_tiles_or_else_its_values_colours(screen, tmp_path):
    tile = {"px": [0, 0], "src": [0, 16], "f": 1, "a": 1}
    levels = [ldtk_level("Tiled", [1, 1], 2, [tile]), ldtk_level("Bare", [2, 0], 2)]
    path = write_ldtk(tmp_path / "a.ldtk", levels)
    view = gfx.LevelView(Level.load(path))
    assert colors_at(screen, *QUARTERS, (24, 8)) == [GREEN, RED, WHITE, WHITE, (16, 16, 16)]
    view.level = Level.load(path, "Bare")
    assert colors_at(screen, (4, 4), (24, 8)) == [GREEN, (16, 16, 16)]


def test_only_what_is_in_sight_of_a_large_level_is_made(screen, tmp_path):
    view = gfx.LevelView(Level.load(write_grid(tmp_path / "a.tmx", [[1] * 1000] * 1000)))
    for place in range(0, 15_900, 530):
        screen.camera.corner = place, place
        screen.frames(draw=False)
        assert len(view.find_all_matches("**/+GeomNode")) <= 4
    assert colors_at(screen, (1, 1), (99, 99)) == [RED, RED]


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1080), (480, 800)])
def test_the_camera_follows_and_never_shows_past_the_level(drive, tmp_path, size):
    screen = drive(GAME, size=size)
    level = Level.load(write_grid(tmp_path / "a.tmx", [[1] * 60] * 15))
    camera = gfx.ScrollingCamera(320, 180, within=level)
    for x, y in ((-500, -500), (480, 120), (5000, 5000)):
        camera.follow(x, y)
        screen.frames(120, draw=False)
        left, right, bottom, top = camera.edges
        assert min(left, bottom, level.width - right, level.height - top) > -1e-6
        assert x != 480 or (left + right) / 2 == pytest.approx(480, abs=0.5)
