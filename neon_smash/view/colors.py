"""In a mirror match P2 wears other colours: the same art, a third of the way round the hues."""

from dataclasses import fields, replace
from functools import cache

from common.gfx import Shape
from common.sim import Setup
from neon_smash.picks import FIGHTER_KEYS
from neon_smash.view.body import Costume
from neon_smash.view.cast import CAST
from neon_smash.view.ink import Piece
from neon_smash.view.look import Light, Look, Sprite
from neon_smash.view.palette import DEEP, SKIN, TAN

SKINS = SKIN, TAN, DEEP
TURNED_CHANNELS = [2, 0, 1, 3]


def look_of(setup: Setup, seat: int) -> Look:
    keys = [setup[key] for key in FIGHTER_KEYS]
    return _other_look(keys[seat]) if seat and keys[0] == keys[1] else CAST[keys[seat]]


@cache
def _other_look(key: str) -> Look:
    look = CAST[key]
    return replace(
        look,
        color=_other_color(look.color),
        second=_other_color(look.second),
        costume=lambda: _other_costume(look.costume()),
        lights={name: _other_light(light, look.color) for name, light in look.lights.items()},
        shots={name: _other_sprite(sprite) for name, sprite in look.shots.items()},
    )


def _other_color(color: str) -> str:
    red, green, blue, alpha = color[1:3], color[3:5], color[5:7], color[7:]
    return f"#{blue}{red}{green}{alpha}"


def _other_shape(shape: Shape) -> Shape:
    return replace(shape, colors=shape.colors[:, TURNED_CHANNELS].copy())


def _other_costume(costume: Costume) -> Costume:
    def other(item: Piece | Shape) -> Piece | Shape:
        if isinstance(item, Shape):
            return _other_shape(item)
        return item if item.color in SKINS else replace(item, color=_other_color(item.color))

    parts = (part.name for part in fields(costume))
    return Costume(**{part: [other(item) for item in getattr(costume, part)] for part in parts})


def _other_light(light: Light, color: str) -> Light:
    return replace(light, art=lambda across, up, _: _other_shape(light.art(across, up, color)))


def _other_sprite(sprite: Sprite) -> Sprite:
    wake = sprite.wake and replace(sprite.wake, colors=tuple(map(_other_color, sprite.wake.colors)))
    color = _other_color(sprite.color)
    return replace(sprite, art=lambda: _other_shape(sprite.shape), color=color, wake=wake)
