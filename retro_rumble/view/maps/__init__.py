"""The five maps, each built once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from common.gfx import Burst, Pose, Shape, SolidSkeleton, join
from retro_rumble.rules.world import World
from retro_rumble.view.maps.mother_board import mother_board
from retro_rumble.view.maps.multiverses import multiverses
from retro_rumble.view.maps.parts import nearest_first, receding
from retro_rumble.view.maps.pretty_palace import pretty_palace
from retro_rumble.view.maps.snack_shack import snack_shack
from retro_rumble.view.maps.void_bank import void_bank

BUILDERS = {
    "snack_shack": snack_shack,
    "pretty_palace": pretty_palace,
    "mother_board": mother_board,
    "void_bank": void_bank,
    "multiverses": multiverses,
}


@dataclass(frozen=True)
class MapModel:
    still: Shape
    lights: Shape
    props: SolidSkeleton
    motion: Callable[[float, World], Pose]
    mote: Burst


@cache
def map_model(key: str) -> MapModel:
    made = BUILDERS[key]()
    still, lights = receding(made.still.shape()), receding(join(made.lights))
    return MapModel(nearest_first(still), lights, SolidSkeleton(made.props), made.motion, made.mote)
