"""What each kind of shot looks and sounds like."""

import math
from dataclasses import dataclass

from common.gfx import Burst, Shape, join
from retro_rumble.view import art, bursts, palette, sprites
from retro_rumble.view.art import lit, ring
from retro_rumble.view.blocks import Blocks, lettering, neon, sprite
from retro_rumble.view.palette import BLUE, CYAN, INK, ORANGE, PINK, PURPLE, RED, WHITE, YELLOW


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
    second_alpha: float = 1.0  # Of every second one in a volley, where all would strobe.
    shakes: bool = False  # As it appears.
    opens_popups: bool = False


def _wreath(motif: Shape, *, count: int, radius: float, upright: bool = True) -> Shape:
    def at(angle: float) -> Shape:
        turned = motif if upright else motif.turned(math.degrees(angle) - 90)
        return turned.moved(math.cos(angle) * radius, math.sin(angle) * radius)

    return join(at(n * math.tau / count) for n in range(count))


def _streak(length: float, width: float, color: str) -> Shape:
    """A tail that fades away above the origin."""
    return Blocks().flat((0, length / 2), width, length, color + "00", color + "c0").shape()


def _astronaut() -> Shape:
    suit = {"#": WHITE, "g": "#9aa4d8", "b": "#1440b0", "c": CYAN, "r": RED, "y": YELLOW}
    return _streak(3.5, 0.9, CYAN) + sprite(sprites.ASTRONAUT, suit | {"o": ORANGE}, 0.105)


def _overload() -> Shape:
    square = Blocks().frame((0, 0), 1.3, 1.3, 0.03, CYAN).shape()
    zeros = _wreath(sprite(lettering("0"), WHITE, 0.02), count=6, radius=0.74)
    ones = _wreath(sprite(lettering("1"), CYAN, 0.02).turned(-30), count=6, radius=0.74)
    return ring(BLUE, CYAN) + square + square.turned(45) + zeros + ones.turned(30)


def _star() -> Shape:
    star = sprite(sprites.STAR, {"#": PURPLE, "o": "#ffe8ff"}, 0.11)
    return _streak(2.6, 0.4, PURPLE) + lit(star, PURPLE, radius=1.0)


def _wave() -> Shape:
    crest = Blocks()
    for n in range(-8, 9):
        x, width = 0.5 - n * n * 0.016, 0.42 - abs(n) * 0.035
        crest.flat((x, n * 0.26), width * 0.5, 0.26, "#e4dcf4")  # Thin, or a volley would strobe.
        crest.flat((x - width, n * 0.26), width * 1.5, 0.26, "#5a1cc0")
        crest.flat((x - 0.9 - n * 7 % 5 * 0.12, n * 0.26), 0.5, 0.06, "#7a40d0")
    return crest.shape()


def _beam() -> Shape:
    """From the floor up."""
    core = Blocks().flat((0, 10), 1.1, 20, PURPLE).flat((0, 10), 0.8, 20, WHITE)
    return neon((0, 10), PURPLE + "a0", spread=0.6, around=(1.1, 20)) + core.shape()


NACHO_WREATH = _wreath(sprites.nacho(0.024), count=16, radius=0.82, upright=False)
HEART_WREATH = _wreath(sprites.heart(0.022), count=12, radius=0.78)
EYE_STREAK = _streak(2.8, 0.22, WHITE).turned(90)
SHOT_LOOKS = {
    "screen": ShotLook(shape=art.SCREEN, sparks=palette.CYAN_SPARKS, sound="screen"),
    "astronaut": ShotLook(shape=_astronaut(), sparks=palette.CYAN_SPARKS, sound="astronaut",
                          burst=bursts.BLAST),
    "overload": ShotLook(shape=_overload(), sparks=palette.CYAN_SPARKS, blast_sound="error",
                         opens_popups=True),
    "chip": ShotLook(shape=lit(sprites.nacho(0.075), ORANGE, radius=0.7),
                     sparks=palette.ORANGE_SPARKS, sound="chip", spin=-24),
    "rage": ShotLook(shape=ring(RED, ORANGE) + NACHO_WREATH, sparks=palette.ORANGE_SPARKS,
                     blast_sound="boom"),
    "heart": ShotLook(shape=lit(sprites.heart(0.125), PINK, radius=1.3),
                      sparks=palette.PINK_SPARKS, sound="heart", throb=0.12),
    "ribbon": ShotLook(shape=sprite(sprites.BOW, sprites.BOW_COLORS, 0.09),
                       rope=art.RIBBON, sparks=palette.PINK_SPARKS, sound="tether"),
    "kawaii": ShotLook(shape=ring(PINK, WHITE) + HEART_WREATH, sparks=palette.PINK_SPARKS,
                       blast_sound="boom"),
    "star": ShotLook(shape=_star(), sparks=palette.PURPLE_SPARKS, sound="star"),
    "grab": ShotLook(shape=lit(sprite(sprites.HAND, "#e0a8ff", 0.13), PURPLE, radius=1.2),
                     rope=art.rope("#8a2bff", YELLOW, ripple=0.05),
                     sparks=palette.PURPLE_SPARKS, sound="tether"),
    "black_hole": ShotLook(shape=art.vortex(), sparks=palette.PURPLE_SPARKS, sound="black_hole",
                           blast_sound="boom"),
    "eye_beam": ShotLook(shape=EYE_STREAK + lit(sprites.eye(0.065), PURPLE, radius=0.8),
                         sparks=palette.WHITE_SPARKS, sound="eye_beam"),
    "grasp": ShotLook(shape=lit(sprites.eye(0.1), WHITE, radius=1.2), sound="tether",
                      rope=art.rope(WHITE, INK, ripple=0.12), sparks=palette.WHITE_SPARKS),
    "wave": ShotLook(shape=_wave(), sparks=palette.WHITE_SPARKS, sound="wave", second_alpha=0.22,
                     shakes=True),
    "sky_beam": ShotLook(shape=_beam(), sparks=palette.WHITE_SPARKS, sound="sky_beam",
                         blast_sound="boom"),
}  # fmt: skip
