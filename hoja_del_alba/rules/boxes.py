"""Hit and hurt boxes, for one who stands at the origin and faces right.

Reaches count from middle to middle. So everyone has the same core to be hit in, and a weapon's box
is its reach less that core.
"""

from functools import cache

from common.sim import Area
from hoja_del_alba.rules import tuning

CORE = Area(x=0, y=35, half_width=12, half_height=35)
TOUCH = 2e-14  # Boxes that only touch do not overlap, but the very end of a reach counts.


def weapon(*, behind: float, ahead: float, low: float, high: float) -> Area:
    half_width = (ahead + behind) / 2 - CORE.half_width + TOUCH
    return Area((ahead - behind) / 2, (low + high) / 2, half_width, (high - low) / 2)


@cache
def sword(extra_reach: int) -> Area:
    return weapon(
        behind=tuning.SWORD_REACH_BEHIND,
        ahead=tuning.SWORD_REACH + extra_reach,
        low=2 * CORE.half_height - tuning.SWORD_REACH_DOWN - TOUCH,
        high=100,
    )
