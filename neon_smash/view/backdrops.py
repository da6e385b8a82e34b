"""Each stage's scenery, by its name."""

from functools import lru_cache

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


@lru_cache(maxsize=1)
def backdrop(stage: str) -> Backdrop:
    return MAKERS[stage]()
