"""The shape of everything that is thrown, stamped on the air, or wheeled on for a finisher."""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from panda3d.core import NodePath

from common.gfx import Chore, Shape, draw_glow, fade, join
from retro_rumble.view import sprites
from retro_rumble.view.blocks import Blocks, art, disc, halo, lettering, mirrored, shaft, sprite
from retro_rumble.view.sprites import (
    BLUE,
    COLORS,
    CYAN,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    WHITE,
    YELLOW,
)

SLASH = art(
    "oo...... ..oo#... ...oo#.. ....oo#. ....oo## ....oo## ....oo## ....oo## ....oo#. ...oo#.. "
    "..oo#... oo......"
)
ASTRONAUT = mirrored(
    ".....r ..#### .##### .#bbbb .#bcbb .#bbbb "
    "#.#### #.g### ###### ..##rr ..#### ..###. ..ggg. ..yyy. ...o.."
)
GIFT = mirrored("######oo ######oo .xxxxxoo " + ".#####oo " * 3 + ".ooooooo " * 2 + ".#####oo " * 3)
PUDDLE = art(
    "......######.....###.... ..######ooo###########.. #####ooooooo###oo####### "
    ".###########oo########.. ....#####....#######...."
)


def lit(shape: Shape, radius: float, color: str) -> Shape:
    return halo((0, 0), 0, 0, radius, fade(color, 0.6)) + shape


def wreath(motif: Shape, count: int, radius: float, *, upright: bool = True) -> Shape:
    def at(angle: float) -> Shape:
        turned = motif if upright else motif.turned(math.degrees(angle) - 90)
        return turned.moved(math.cos(angle) * radius, math.sin(angle) * radius)

    return join(at(n * math.tau / count) for n in range(count))


def ring(*colors: str) -> Shape:
    """Of radius 1."""
    letters = "ab"[: len(colors)]
    return sprite(disc(20, "." * 16 + letters), dict(zip(letters, colors, strict=True)), 0.05)


def _overload() -> Shape:
    boxes = Blocks().frame((0, 0), 1.3, 1.3, 0.03, CYAN).shape()
    digits = wreath(sprite(lettering("0"), WHITE, 0.02), 6, 0.74) + wreath(
        sprite(lettering("1"), CYAN, 0.02).turned(-30), 6, 0.74
    ).turned(30)
    return ring(BLUE, CYAN) + boxes + boxes.turned(45) + digits


def _vortex() -> Shape:
    """Of radius 1."""
    swirl = Blocks()
    for arm in range(5):
        for n in range(16):
            angle, radius, size = arm * math.tau / 5 + n * 0.17, 0.47 + n * 0.036, 0.12 - n * 0.005
            color = ("#c47cff", "#9a44f0", "#7a2ce0", "#5a1cb8")[n // 4]
            swirl.flat((math.cos(angle) * radius, math.sin(angle) * radius), size, size, color)
    hole = sprite(disc(11, "kkkkkkkpw"), {"k": "#000000", "p": "#6a24d8", "w": "#c47cff"}, 0.045)
    return lit(swirl.shape() + hole, 1.3, PURPLE)


def _wave() -> Shape:
    crest = Blocks()
    for n in range(-8, 9):
        x, width = 0.5 - n * n * 0.016, 0.42 - abs(n) * 0.035
        crest.flat((x, n * 0.26), width * 0.5, 0.26, "#e4dcf4")  # Thin, or a volley would strobe.
        crest.flat((x - width, n * 0.26), width * 1.5, 0.26, "#5a1cc0")
        crest.flat((x - 0.9 - n * 7 % 5 * 0.12, n * 0.26), 0.5, 0.06, "#7a40d0")
    return crest.shape()


def _rope(colors: tuple[str, str], ripple: float) -> Shape:
    """From the origin to (1, 0), to be stretched along x."""
    rope = Blocks()
    for n in range(36):
        y = math.sin(n * 0.55) * ripple
        rope.flat(((n + 0.5) / 36, y), 1 / 36, 0.24, colors[0]).flat(
            ((n + 0.5) / 36, y), 1 / 36, 0.08, colors[1]
        )
    return halo((0.5, 0), 0, 0, 0.55, fade(colors[0], 0.6)) + rope.shape()


def _beam() -> Shape:
    """From the floor up."""
    core = Blocks().flat((0, 10), 1.1, 20, PURPLE).flat((0, 10), 0.8, 20, WHITE)
    return halo((0, 10), 1.1, 20, 0.6, PURPLE + "a0") + core.shape()


def _target() -> Shape:
    marks = (
        Blocks().flat((0, 0.06), 1.7, 0.12, WHITE).flat((0, 4), 1.1, 8, "#ffffff00", "#ffffff38")
    )
    return marks.sprite(mirrored("#### .### ..## ...#"), WHITE, (0, 0.55), 0.12).shape()


def _puddle() -> Shape:
    """Of half width 1."""
    soda = sprite(PUDDLE, {"#": "#2fe03c", "o": "#c4ff8a"}, 1 / 11).scaled(1, 5.5)
    return (halo((0, 0), 1.2, 1, 1.1, GREEN + "60") + soda).rotated(x=90).moved(0, 0.04)


def _gift() -> Shape:
    box = sprite(GIFT, {"#": "#fff0fa", "x": "#e8b8d8", "o": "#ff2f9c"}, 0.12).moved(0, 0.66)
    return box + sprite(sprites.BOW[:7], sprites.BOW_COLORS, 0.11).moved(0, 1.62)


def _cage() -> Shape:
    bars = Blocks().flat((0, 1.7), 2.6, 3.6, CYAN + "18").frame((0, 1.7), 2.6, 3.6, 0.06, CYAN)
    bars.flat((0, 4.15), 3.1, 1.05, "#06203a").frame((0, 4.15), 3.1, 1.05, 0.05, CYAN)
    bars.sprite(lettering("DELETING"), WHITE, (0.02, 4.37), 0.042).frame(
        (0, 3.92), 2.76, 0.34, 0.04, WHITE
    )
    return bars.shape()


def _slash(color: str) -> Shape:
    return sprite(SLASH, {"#": color, "o": fade(color, 0.45)}, 0.17)


def _rays(color: str) -> Shape:
    """A sunburst of radius 1."""
    ray = shaft((0, 0.06, 0.016), (0, 1, 0.27), fade(color, 0.5))
    return join(ray.turned(n * 30) for n in range(12)) + halo((0, 0), 0, 0, 0.4, fade(color, 0.3))


def _great_eye() -> Shape:
    lids = [
        "#" * round(44 * math.sin(math.pi * (row + 0.5) / 22) ** 0.9 / 2) * 2 for row in range(22)
    ]
    almond = [row.center(44, ".") for row in lids]
    eye = sprite(almond, WHITE, 0.16) + sprite(almond, "#4a2890", 0.15).scaled(1, 0.96)
    iris = sprite(disc(10, "xxxxxxpop"), sprites.EYE_COLORS | {"p": "#22084c"}, 0.16)
    return lit(eye + iris, 4.5, PURPLE)


def _coil() -> Shape:
    turn = _rope((PINK, WHITE), 0.07).scaled(2, 1).moved(-1)
    return join(turn.turned(14 * (-1) ** n).moved(0, n * 0.6) for n in range(4))


def _heart(pixel: float) -> Shape:
    return sprite(sprites.HEART, sprites.HEART_COLORS, pixel)


def _nacho(pixel: float) -> Shape:
    return sprite(sprites.NACHO, sprites.NACHO_COLORS, pixel)


def _big_nacho() -> Shape:
    """Its spots are faint, because strong ones would flicker as it pounds."""
    colors = {"#": "#ff8410", "o": "#ff9420", "x": "#f07c10"}
    return lit(sprite(sprites.NACHO, colors, 0.36), 2.6, ORANGE).moved(0, 1.62)


def _star(pixel: float) -> Shape:
    return sprite(sprites.STAR, {"#": PURPLE, "o": "#ffe8ff"}, pixel)


def _streak(length: float, width: float, color: str) -> Shape:
    """A tail that fades away above the origin."""
    return Blocks().flat((0, length / 2), width, length, color + "00", color + "c0").shape()


RAYS = {"holo": PINK, "snack": YELLOW, "rosie": YELLOW, "banker": YELLOW, "incident": PURPLE}
SUIT = {"#": WHITE, "g": "#9aa4d8", "b": "#1440b0", "c": CYAN, "r": RED, "y": YELLOW, "o": ORANGE}
SHAPES: dict[str, Callable[[], Shape]] = {
    "screen": lambda: lit(sprite(sprites.SCREEN, sprites.SCREEN_COLORS, 0.08), 1.1, BLUE),
    "astronaut": lambda: _streak(3.5, 0.9, CYAN) + sprite(ASTRONAUT, SUIT, 0.105),
    "chip": lambda: lit(_nacho(0.075), 0.7, ORANGE),
    "heart": lambda: lit(_heart(0.125), 1.3, PINK),
    "star": lambda: _streak(2.6, 0.4, PURPLE) + lit(_star(0.11), 1.0, PURPLE),
    "eye_beam": lambda: (
        _streak(2.8, 0.22, WHITE).turned(90)
        + lit(sprite(sprites.OPEN_EYE, sprites.EYE_COLORS, 0.065), 0.8, PURPLE)
    ),
    "ribbon": lambda: sprite(sprites.BOW, sprites.BOW_COLORS, 0.09),
    "grab": lambda: lit(sprite(sprites.HAND, "#e0a8ff", 0.13), 1.2, PURPLE),
    "grasp": lambda: lit(sprite(sprites.OPEN_EYE, sprites.EYE_COLORS, 0.1), 1.2, WHITE),
    "ribbon_rope": lambda: _rope((PINK, WHITE), 0.2),
    "grab_rope": lambda: _rope(("#8a2bff", YELLOW), 0.05),
    "grasp_rope": lambda: _rope((WHITE, "#14062a"), 0.12),
    "overload": _overload,
    "rage": lambda: ring(RED, ORANGE) + wreath(_nacho(0.024), 16, 0.82, upright=False),
    "kawaii": lambda: ring(PINK, WHITE) + wreath(_heart(0.022), 12, 0.78),
    "black_hole": _vortex,
    "wave": _wave,
    "sky_beam": _beam,
    "sight": lambda: Blocks().flat((0.5, 0), 1, 0.07, "#ffffffb0").shape(),
    "target": _target,
    "puddle": _puddle,
    "impact": lambda: sprite(sprites.IMPACT, {"#": YELLOW, "o": WHITE}, 0.13),
    "shield": lambda: lit(
        sprite(sprites.SHIELD, {"#": CYAN, "o": "#1470e0b0", "x": WHITE}, 0.1), 1.2, CYAN
    ),
    "armor": lambda: sprite(sprites.COUCH, {"#": "#7a2c08", "o": ORANGE, "x": "#ffc23d"}, 0.13),
    "landing": lambda: sprite(sprites.CLOUD, "#ffe0f4", 0.16),
    "regen": lambda: sprite(sprites.COIN, sprites.COIN_COLORS, 0.08),
    "heal": lambda: sprite(sprites.PLUS, GREEN, 0.08),
    "cage": _cage,
    "progress": lambda: Blocks().flat((1.3, 0), 2.6, 0.2, RED).shape(),
    "scanline": lambda: Blocks().flat((0, 0), 2.9, 0.09, WHITE).shape(),
    "big_nacho": _big_nacho,
    "coil": _coil,
    "gift": _gift,
    "great_eye": _great_eye,
}
SHAPES |= {f"{key}_slash": partial(_slash, color) for key, color in COLORS.items()}
SHAPES |= {f"{key}_rays": partial(_rays, color) for key, color in RAYS.items()}
SHAPES |= {f"{key}_ring": partial(ring, color) for key, color in COLORS.items()}


@cache
def _template(name: str) -> Any:
    return draw_glow(SHAPES[name](), NodePath("art"), 2)


def piece(name: str, parent: Any) -> Any:
    """A new node that shows one of the SHAPES."""
    return _template(name).copy_to(parent)


def chores() -> list[Chore]:
    """They build every shape before its first use in a fight."""
    return [partial(_template, name) for name in SHAPES]
