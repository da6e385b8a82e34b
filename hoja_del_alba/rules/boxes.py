"""Hit and hurt boxes, for one who stands at the origin and faces right.

Reaches count from middle to middle. So everyone has the same core to be hit in, and a weapon's box
is its reach less that core.
"""

from common.sim import Area
from hoja_del_alba.rules import tuning

CORE = Area(0, 35, 12, 35)
TOUCH = 2e-14  # Boxes that only touch do not overlap, but the very end of a reach counts.


def _weapon(behind: float, ahead: float, low: float, high: float) -> Area:
    half_width = (ahead + behind) / 2 - CORE.half_width + TOUCH
    return Area((ahead - behind) / 2, (low + high) / 2, half_width, (high - low) / 2)


SWORD = _weapon(
    tuning.SWORD_REACH_BEHIND,
    tuning.SWORD_REACH,
    low=2 * CORE.half_height - tuning.SWORD_REACH_DOWN - TOUCH,
    high=100,
)
BLOWS = {
    name: _weapon(kind.width / 2, kind.reach + tuning.BLOW_OVERREACH, 0, tuning.NEAR_GROUND)
    for name, kind in tuning.KINDS.items()
}
