"""Each stage's scenery, built once."""

from functools import cache

from neon_smash.view.backdrop import Backdrop
from neon_smash.view.built_stages import gyro_world, reactor, skyline, sun_temple
from neon_smash.view.wild_stages import frostline, lava_cave, quarry


@cache
def backdrop(stage: str) -> Backdrop:
    makers = skyline, quarry, frostline, sun_temple, reactor, gyro_world, lava_cave
    return {make.__name__: make for make in makers}[stage]()
