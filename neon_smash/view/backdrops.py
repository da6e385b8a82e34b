"""Each stage's scenery, built once."""

from functools import cache

from neon_smash.view.backdrop import Backdrop
from neon_smash.view.stages import (
    frostline,
    gyro_world,
    lava_cave,
    quarry,
    reactor,
    skyline,
    sun_temple,
)

MAKERS = {
    "skyline": skyline.scenery,
    "quarry": quarry.scenery,
    "frostline": frostline.scenery,
    "sun_temple": sun_temple.scenery,
    "reactor": reactor.scenery,
    "gyro_world": gyro_world.scenery,
    "lava_cave": lava_cave.scenery,
}


@cache
def backdrop(stage: str) -> Backdrop:
    return MAKERS[stage]()
