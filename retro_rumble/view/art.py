"""Shapes that fighters, shots, flourishes and finishers share. Those for `put` are made once."""

import math
from functools import cache

from common.gfx import Shape, block, fade, join, rings
from retro_rumble.view import sprites
from retro_rumble.view.blocks import Blocks, disc, neon, shaft, sprite
from retro_rumble.view.palette import BLUE, CYAN, GREEN, ORANGE, PINK, PURPLE, WHITE, YELLOW


def lit(shape: Shape, color: str, *, radius: float) -> Shape:
    return neon((0, 0), fade(color, 0.6), spread=radius) + shape


@cache
def ring(*colors: str) -> Shape:
    """Of radius 1."""
    letters = "ab"[: len(colors)]
    return sprite(disc(20, "." * 16 + letters), dict(zip(letters, colors, strict=True)), 0.05)


@cache
def slash(color: str) -> Shape:
    return sprite(sprites.SLASH, {"#": color, "o": fade(color, 0.45)}, 0.17)


@cache
def rays(color: str) -> Shape:
    """A sunburst of radius 1."""
    ray = shaft((0, 0.06, 0.016), (0, 1, 0.27), fade(color, 0.5))
    return join(ray.turned(n * 30) for n in range(12)) + neon((0, 0), fade(color, 0.3), spread=0.4)


def rope(edge: str, core: str, *, ripple: float, core_share: float = 0.33) -> Shape:
    """From the origin to (1, 0), to be stretched along x."""
    links, count = Blocks(), 36
    for n in range(count):
        at = (n + 0.5) / count, math.sin(n * 0.55) * ripple
        links.flat(at, 1 / count, 0.24, edge).flat(at, 1 / count, 0.24 * core_share, core)
    return neon((0.5, 0), fade(edge, 0.6), spread=0.55) + links.shape()


@cache
def bar(color: str) -> Shape:
    """From the origin to (1, 0), and 1 tall."""
    return block(0, -0.5, 1, 1, color)


@cache
def vortex() -> Shape:
    """Of radius 1."""
    swirl = Blocks()
    for arm in range(5):
        for n in range(16):
            angle = arm * math.tau / 5 + n * 0.17
            radius, size = 0.47 + n * 0.036, 0.12 - n * 0.005
            color = (YELLOW, "#f4d0ff", "#d08cff", "#b45cff")[n // 4]
            swirl.flat((math.cos(angle) * radius, math.sin(angle) * radius), size, size, color)
    hole = sprite(disc(11, "kkkkkkkpw"), {"k": "#000000", "p": "#9a2bff", "w": YELLOW}, 0.045)
    return lit(swirl.shape() + hole, PURPLE, radius=1.3)


def shadow(color: str) -> Shape:
    dark = rings([(0, "#000000c0"), (0.6, "#00000060"), (1.1, "#00000000")], sides=12)
    return (neon((0, 0), color + "58", spread=1.9) + dark).rotated(x=90)


def _three(shape: Shape) -> Shape:
    return shape.moved(0, 0.2) + shape.moved(-0.6) + shape.moved(0.6)


STARS = _three(sprite(sprites.STAR, {"#": YELLOW, "o": WHITE}, 0.05))
HEARTS = _three(sprites.heart(0.05))
SWEAT = sprite(sprites.DROP, {"#": WHITE, "o": "#4ab8ff"}, 0.075).moved(0.75, -0.2)
RIBBON = rope(PINK, WHITE, ripple=0.2)
SCREEN = lit(sprites.screen(0.08), BLUE, radius=1.1)
COIN = sprites.coin(0.08)
IMPACT = sprite(sprites.IMPACT, {"#": YELLOW, "o": WHITE}, 0.13)
SHIELD = lit(sprite(sprites.SHIELD, sprites.SHIELD_COLORS, 0.1), CYAN, radius=1.2)
COUCH = sprite(sprites.COUCH, {"#": "#7a2c08", "o": ORANGE, "x": "#ffc23d"}, 0.13)
CLOUD = sprite(sprites.CLOUD, "#ffe0f4", 0.16)
PLUS = sprite(sprites.PLUS, GREEN, 0.08)
