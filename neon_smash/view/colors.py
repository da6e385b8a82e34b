"""Each seat's colour, and its fighter's. Two who pick the same fighter wear different colours."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import cache

import numpy as np

from common.gfx import Floats, Shape
from common.sim import Setup
from neon_smash.rules.hazards import CHAMPION_SEAT
from neon_smash.rules.options import CHAMPION, kinds_in, teams_in
from neon_smash.view.body import Costume
from neon_smash.view.cast import CAST
from neon_smash.view.ink import Piece
from neon_smash.view.look import Light, Look, Sprite
from neon_smash.view.marks import worn_crown
from neon_smash.view.palette import DEEP, GOLD, SEAT_COLORS, SKIN, TAN, TEAM_COLORS

SKINS = SKIN, TAN, DEEP

type Dye = Callable[[Floats], Floats]  # From rows of red, green and blue to others.

# A third of the way round the hues, two thirds, and half.
DYES: tuple[Dye, ...] = (
    lambda rgb: rgb[:, [2, 0, 1]],
    lambda rgb: rgb[:, [1, 2, 0]],
    lambda rgb: rgb.max(axis=1, keepdims=True) - rgb + rgb.min(axis=1, keepdims=True),
)


def is_champion(setup: Setup, seat: int) -> bool:
    return CHAMPION in setup and seat == CHAMPION_SEAT


def seat_color(setup: Setup, seat: int) -> str:
    own = GOLD if is_champion(setup, seat) else SEAT_COLORS[seat]
    return TEAM_COLORS.get(teams_in(setup)[seat], own)


def look_of(setup: Setup, seat: int) -> Look:
    kinds = kinds_in(setup)
    namesakes = kinds[:seat].count(kinds[seat])
    look = _dyed_look(kinds[seat], DYES[namesakes - 1]) if namesakes else CAST[kinds[seat]]
    return _crowned(look) if is_champion(setup, seat) else look


@cache
def _crowned(look: Look) -> Look:
    def costume() -> Costume:
        own = look.costume()
        return replace(own, head=[*own.head, worn_crown().moved(*look.crown_at)])

    return replace(look, costume=costume)


@cache
def _dyed_look(key: str, dye: Dye) -> Look:
    look = CAST[key]
    return replace(
        look,
        color=_dyed_color(look.color, dye),
        second=_dyed_color(look.second, dye),
        costume=lambda: _dyed_costume(look.costume(), dye),
        lights={name: _dyed_light(light, look.color, dye) for name, light in look.lights.items()},
        shots={name: _dyed_sprite(sprite, dye) for name, sprite in look.shots.items()},
    )


def _dyed_color(color: str, dye: Dye) -> str:
    rgb = np.array([list(bytes.fromhex(color[1:7]))], np.float32)
    return f"#{dye(rgb).astype(np.uint8).tobytes().hex()}{color[7:]}"


def _dyed_shape(shape: Shape, dye: Dye) -> Shape:
    colors = shape.colors.copy()
    colors[:, :3] = dye(shape.colors[:, :3])
    return replace(shape, colors=colors)


def _dyed_costume(costume: Costume, dye: Dye) -> Costume:
    def dyed(item: Piece | Shape) -> Piece | Shape:
        if isinstance(item, Shape):
            return _dyed_shape(item, dye)
        return item if item.color in SKINS else replace(item, color=_dyed_color(item.color, dye))

    parts = (part.name for part in fields(costume))
    return Costume(**{part: [dyed(item) for item in getattr(costume, part)] for part in parts})


def _dyed_light(light: Light, color: str, dye: Dye) -> Light:
    return replace(light, art=lambda across, up, _: _dyed_shape(light.art(across, up, color), dye))


def _dyed_sprite(sprite: Sprite, dye: Dye) -> Sprite:
    wake = sprite.wake
    if wake:
        wake = replace(wake, colors=tuple(_dyed_color(color, dye) for color in wake.colors))
    color = _dyed_color(sprite.color, dye)
    return replace(sprite, art=lambda: _dyed_shape(sprite.shape, dye), color=color, wake=wake)
