"""What each kind of shot looks and sounds like."""

import math
from dataclasses import dataclass

from common.gfx import Burst, Shape, join
from retro_rumble.view import art, bursts, palette, sprites
from retro_rumble.view.art import lit
from retro_rumble.view.blocks import Blocks, Palette, Pixels, lettering, neon, sprite
from retro_rumble.view.palette import BLUE, CYAN, INK, ORANGE, PINK, PURPLE, RED, WHITE, YELLOW

SPOKES = 16
FLAME_HEIGHTS = (0.7, 1.5, 2.1, 1.7, 2.0, 1.3, 1.5, 0.9, 1.0, 0.5, 0.6, 0.3, 0.2)
FLUNG_CHIPS = ((0.1, 1.45), (-0.8, 1.3), (-1.5, 0.6))


@dataclass(frozen=True, kw_only=True)
class ShotLook:
    shape: Shape
    sparks: tuple[str, ...]
    sound: str = ""  # As it appears.
    blast_sound: str = ""  # One that has it explodes at each pulse, or when its warning ends.
    burst: Burst = bursts.SPARKS  # When it ends.
    rope: Shape | None = None  # Of a tether.
    spin: float = 0.0  # Degrees in a tick.
    throb: float = 0.0  # A share of its size.
    shakes: bool = False  # As it appears.
    opens_popups: bool = False


def _wreath(motif: Shape, *, count: int, radius: float, turn: float) -> Shape:
    """`turn` is a share of the way from one motif to the next."""

    def at(angle: float) -> Shape:
        return motif.moved(math.cos(angle) * radius, math.sin(angle) * radius)

    return join(at((n + turn) * math.tau / count) for n in range(count))


def _streak(length: float, width: float, color: str) -> Shape:
    """A tail that fades away above the origin."""
    return Blocks().flat((0, length / 2), width, length, color + "00", color + "c0").shape()


def _astronaut() -> Shape:
    suit = {"#": WHITE, "g": "#9aa4d8", "b": "#1440b0", "c": CYAN, "r": RED, "y": YELLOW}
    return _streak(3.5, 0.9, CYAN) + sprite(sprites.ASTRONAUT, suit | {"o": ORANGE}, 0.105)


def _overload() -> Shape:
    """Of radius 1: circuit traces that burst from a chip, and shed bits."""
    traces = []
    for n in range(SPOKES):
        length = 0.74 if n % 2 else 0.95
        trace = Blocks().flat((0, (0.36 + length) / 2), 0.075, length - 0.36, BLUE + "b0")
        trace.flat((0, (0.36 + length) / 2), 0.03, length - 0.36, CYAN)
        trace.flat((0, length), 0.1, 0.1, CYAN).flat((0, length), 0.05, 0.05, WHITE)
        traces.append(trace.shape().turned(n * 360 / SPOKES))
    bits = _wreath(sprite(lettering("1"), WHITE, 0.016), count=SPOKES // 2, radius=0.91, turn=0.5)
    chip = Blocks().frame((0, 0), 0.7, 0.7, 0.04, CYAN).frame((0, 0), 0.6, 0.6, 0.012, WHITE)
    return join(traces) + chip.shape() + bits


def _shockwave() -> Shape:
    """A wall of fire on the floor, with chips flung up from it. It travels to the right."""
    wall = Blocks()
    for n, height in enumerate(FLAME_HEIGHTS):
        x = 0.7 - n * 0.24
        for share, color in ((1, "#e8400a"), (0.8, ORANGE), (0.45, YELLOW), (0.15, WHITE)):
            wall.flat((x, height * share / 2 - 1), 0.24, height * share, color)
    chips = (sprites.nacho(0.06).turned(x * 140).moved(x, y) for x, y in FLUNG_CHIPS)
    return wall.shape() + join(chips)


def _great_heart() -> Shape:
    """Of radius 1, and hollow enough to see a fighter in."""
    bands = {"#": "#ff2f9c", "o": WHITE, "x": PINK + "48"}
    heart = sprite(sprites.GREAT_HEART, bands, 0.082)
    return heart + _wreath(sprites.heart(0.02), count=10, radius=1.12, turn=0.5)


def _gilded(picture: Pixels, colors: Palette, pixel: float) -> Shape:
    """With a gold rim, so that purple shows on a purple stage."""
    gold = sprite(picture, YELLOW, pixel)
    rim = (gold.moved(x * pixel * 0.7, y * pixel * 0.7) for x in (-1, 1) for y in (-1, 1))
    return join(rim) + sprite(picture, colors, pixel)


def _star() -> Shape:
    star = _gilded(sprites.STAR, {"#": "#a63cff", "o": "#f4d0ff"}, 0.12)
    return _streak(2.6, 0.4, "#ffe9a8") + star


def _wave() -> Shape:
    crest = Blocks()
    for n in range(12):
        y = n * 0.2 - 1.05
        x, width = 0.5 - (n - 7) * (n - 7) * 0.016, 0.95 - n * 0.055
        crest.flat((x - width / 2, y), width, 0.2, WHITE)
        crest.flat((x - width - 0.12, y), 0.24, 0.2, "#d0c4ec")
        crest.flat((x - width - 0.7 - n * 7 % 5 * 0.16, y), 0.7, 0.06, WHITE)
    return crest.shape() + sprites.eye(0.042).moved(0.12, -0.1)


def _beam() -> Shape:
    """From the floor up."""
    core = Blocks().flat((0, 10), 1.1, 20, PURPLE).flat((0, 10), 0.8, 20, WHITE)
    return neon((0, 10), PURPLE + "a0", spread=0.6, around=(1.1, 20)) + core.shape()


EYE_STREAK = _streak(2.8, 0.22, WHITE).turned(90)
SHOT_LOOKS = {
    "screen": ShotLook(shape=art.SCREEN, sparks=palette.CYAN_SPARKS, sound="screen"),
    "astronaut": ShotLook(shape=_astronaut(), sparks=palette.CYAN_SPARKS, sound="astronaut",
                          burst=bursts.BLAST),
    "overload": ShotLook(shape=_overload(), sparks=palette.CYAN_SPARKS, blast_sound="error",
                         opens_popups=True),
    "chip": ShotLook(shape=lit(sprites.nacho(0.075), ORANGE, radius=0.7),
                     sparks=palette.ORANGE_SPARKS, sound="chip", spin=-24),
    "rage": ShotLook(shape=_shockwave(), sparks=palette.ORANGE_SPARKS, sound="boom", shakes=True),
    "heart": ShotLook(shape=lit(sprites.heart(0.125), PINK, radius=1.3),
                      sparks=palette.PINK_SPARKS, sound="heart", throb=0.12),
    "ribbon": ShotLook(shape=sprite(sprites.BOW, sprites.BOW_COLORS, 0.09),
                       rope=art.RIBBON, sparks=palette.PINK_SPARKS, sound="tether"),
    "kawaii": ShotLook(shape=_great_heart(), sparks=palette.PINK_SPARKS, blast_sound="boom",
                       throb=0.04),
    "star": ShotLook(shape=_star(), sparks=palette.PURPLE_SPARKS, sound="star"),
    "grab": ShotLook(shape=_gilded(sprites.HAND, "#c47cff", 0.14),
                     rope=art.rope(YELLOW, "#8a2bff", ripple=0.05, core_share=0.62),
                     sparks=palette.PURPLE_SPARKS, sound="tether"),
    "black_hole": ShotLook(shape=art.vortex(), sparks=palette.PURPLE_SPARKS, sound="black_hole",
                           blast_sound="boom"),
    "eye_beam": ShotLook(shape=EYE_STREAK + lit(sprites.eye(0.065), PURPLE, radius=0.8),
                         sparks=palette.WHITE_SPARKS, sound="eye_beam"),
    "grasp": ShotLook(shape=lit(sprites.eye(0.1), WHITE, radius=1.2), sound="tether",
                      rope=art.rope(WHITE, INK, ripple=0.12), sparks=palette.WHITE_SPARKS),
    "wave": ShotLook(shape=_wave(), sparks=palette.WHITE_SPARKS, sound="wave", shakes=True),
    "sky_beam": ShotLook(shape=_beam(), sparks=palette.WHITE_SPARKS, sound="sky_beam",
                         blast_sound="boom"),
}  # fmt: skip
