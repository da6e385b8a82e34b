"""All that stands in the street, in pieces, so that one out of view is not drawn or yet built."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from common.gfx import Shape
from rumble_row.view.stages import end_wall, spectators, street
from rumble_row.view.stages.skyline import FAR


class Prop(NamedTuple):
    build: Callable[[], Shape]
    left: float
    right: float
    top: float = FAR


def _both_sides(build: Callable[[int], Shape], near: float, top: float = FAR) -> list[Prop]:
    return [Prop(partial(build, -1), -FAR, -near, top), Prop(partial(build, 1), near, FAR, top)]


def _shop(shop: street.Shop) -> Prop:
    return Prop(partial(street.shop, *shop), shop.x - 4, shop.x + shop.width + 4)


def _lamp(x: float, side: int) -> Prop:
    bulb = x + street.LAMP_ARM * side
    return Prop(partial(street.lamp, x, side), bulb - 80, bulb + 80)


_CROWD = [
    half
    for number, row in enumerate(spectators.ROWS)
    for half in _both_sides(partial(spectators.row, number), near=-30, top=row.crowns)
]
PROPS = [  # From back to front.
    Prop(street.fence, *street.FENCE),
    *(_shop(shop) for shop in street.SHOPS),
    *_both_sides(street.clutter, near=175),
    *(_lamp(x, side) for x, side in street.LAMPS),
    *_both_sides(end_wall.flank, end_wall.INNER),
    *_both_sides(end_wall.front, end_wall.CORNER),
    *_CROWD,
]
ONLOOKERS = set(range(len(PROPS) - len(_CROWD), len(PROPS)))


@cache
def shape_of(number: int) -> Shape:
    return PROPS[number].build()
