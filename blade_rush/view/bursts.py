"""The kinds of particle that the effects, the scenery and the cast throw."""

from functools import cache

from blade_rush.view.palette import CYAN, EMBER, GOLD, ICE, ORANGE
from common.gfx import Burst

# fmt: off
FLASH = Burst((ICE,), count=1, speed=0, size=1.4, life=0.16, grow=0.3, soft=True, light=True)
STREAKS = Burst((ICE,), count=12, speed=15, size=0.05, life=0.26, drag=6, stretch=10, light=True)
SPARKS = Burst((ICE,), count=12, speed=8, size=0.09, life=0.55, spread=150, gravity=12, light=True)
SHARDS = Burst((ICE,), count=26, speed=9, size=0.22, life=0.9, spread=190, gravity=16, spin=700)
MOTES = Burst((CYAN, "#2c8cff", ICE), count=3, speed=2.4, size=0.1, life=0.5, light=True)
DUST = Burst(("#8fa0c870",), count=8, speed=3, size=0.4, life=0.4, spread=200, drag=5, grow=1,
             soft=True)
UPDRAFT = Burst((CYAN, ICE), count=14, speed=13, size=0.045, life=0.4, spread=35, stretch=12,
                light=True)
NOVA = Burst((CYAN, ICE, "#8c7cff"), count=44, speed=14, size=0.06, life=0.6, drag=4, stretch=7,
             light=True)
EMBERS = Burst((ORANGE, EMBER, GOLD), count=2, speed=1.6, size=0.15, life=2.2, spread=70,
               gravity=-0.5, drag=0.6, soft=True, light=True)
# fmt: on


@cache
def varied(burst: Burst, *colors: str, **numbers: float) -> Burst:
    fields = vars(burst).copy()
    fields.update(numbers, colors=colors or burst.colors)
    return Burst(**fields)
