"""All that stands in the street, in pieces, so that one out of view is not drawn or yet built."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from common.gfx import Shape
from rumble_row.view.scenery import crowd, end_wall, street
from rumble_row.view.scenery.skyline import FAR


class Prop(NamedTuple):
    build: Callable[[], Shape]
    left: float
    right: float
    top: float = FAR


def _both_sides(build: Callable[[int], Shape], near: float, top: float = FAR) -> list[Prop]:
    return [Prop(partial(build, -1), -FAR, -near, top), Prop(partial(build, 1), near, FAR, top)]


_CROWD = [
    half
    for number, (crowns, _, _) in enumerate(crowd.ROWS)
    for half in _both_sides(partial(crowd.row, number), -30, crowns)
]
PROPS = [  # From back to front.
    Prop(street.fence, *street.FENCE),
    *(Prop(partial(street.shop, *row), row[0] - 4, row[0] + row[1] + 4) for row in street.SHOPS),
    *_both_sides(street.clutter, 175),
    *(
        Prop(
            partial(street.lamp, x, side),
            x - 80 + street.LAMP_ARM * side,
            x + 80 + street.LAMP_ARM * side,
        )
        for x, side in street.LAMPS
    ),
    *_both_sides(end_wall.flank, end_wall.INNER),
    *_both_sides(end_wall.front, end_wall.CORNER),
    *_CROWD,
]
ONLOOKERS = set(range(len(PROPS) - len(_CROWD), len(PROPS)))


@cache
def shape_of(number: int) -> Shape:
    return PROPS[number].build()
