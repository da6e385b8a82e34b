"""Stances that fit every build. `posing` turns them into joint angles.

The channels are a `Biped`'s, with hands in arms and feet in legs. The near hand has the weapon,
and the far foot is in front. Beside those:

shift         the hips, forward, in metres       twist   degrees that the chest opens to the camera
tumble, spin  the whole body, backward and about the vertical      drop   metres that it sinks
roll          the weapon, about its shaft        wince   1 shuts the eyes
"""

from dataclasses import dataclass
from typing import NamedTuple

from common.gfx import Pose

TUMBLES_ABOUT = 1.0  # Metres above the feet.


class Limb(NamedTuple):
    joint: str  # The one that it hangs from.
    x: str  # The channels that place it.
    y: str
    is_leg: bool
    side: int  # 1 is far, and -1 near.
    drawn_back: float  # The least that it is put out, when the other fighter is in the way.


FAR_HAND = Limb("far_arm", "off_x", "off_y", is_leg=False, side=1, drawn_back=0.1)
NEAR_HAND = Limb("near_arm", "hand_x", "hand_y", is_leg=False, side=-1, drawn_back=-0.3)
FAR_FOOT = Limb("far_thigh", "far_x", "far_y", is_leg=True, side=1, drawn_back=0.3)
NEAR_FOOT = Limb("near_thigh", "near_x", "near_y", is_leg=True, side=-1, drawn_back=0.3)
LIMBS = FAR_HAND, NEAR_HAND, FAR_FOOT, NEAR_FOOT


@dataclass(frozen=True, kw_only=True)
class Swing:
    """An attack's stances. The `limb` of `strike` is then aimed at the hit box."""

    limb: Limb
    windup: dict[str, float]
    strike: dict[str, float]
    follow: dict[str, float]
    above: float = 0.0  # Metres over the middle of the hit box, at which it is aimed.
    held: bool = False  # A special that charges keeps its strike out while it is active.
    spins: int = 0  # Whole turns while it is active.


def lying(stance: Pose) -> float:
    """From 0, on its feet, to 1."""
    return stance.get("drop", 0) / LYING["drop"]


# fmt: off
STANCE = dict(
    hip_y=0.88, lean=8, twist=42, off_x=0.62, off_y=-0.08, hand_x=0.55, hand_y=-0.42, far_x=0.42,
    near_x=-0.42,
)

# These are laid over a fighter's stance.
CROUCH = dict(
    shift=-0.22, hip_y=0.34, lean=48, nod=-36, far_x=0.42, near_x=-0.32, near_y=0.04, near_toe=-25,
    off_x=0.55, off_y=-0.3, hand_x=0.1, hand_y=-0.5, aim=172,
)
GUARD = dict(
    shift=-0.12, hip_y=0.82, lean=0, nod=16, twist=20, off_x=0.55, off_y=0.4, hand_x=0.62,
    hand_y=-0.02, aim=74, far_x=0.4, near_x=-0.62,
)
LOW_GUARD = CROUCH | dict(
    lean=40, nod=-8, twist=20, off_x=0.6, off_y=0.2, hand_x=0.62, hand_y=-0.1, aim=78,
)
RISING = dict(
    hip_y=1.08, lean=2, nod=-10, far_x=0.35, far_y=0.55, near_x=-0.22, near_y=0.12, near_toe=-50,
    far_toe=-20, off_x=0.5, off_y=0.55, hand_x=-0.35, hand_y=-0.65,
)
TUCKED = dict(
    hip_y=1.0, lean=22, far_x=0.35, far_y=0.55, near_x=-0.15, near_y=0.45, far_toe=-20,
    near_toe=-40,
)
FALLING = dict(
    hip_y=1.05, lean=6, nod=12, far_x=0.34, far_y=0.16, near_x=-0.38, near_y=0.3, far_toe=-15,
    near_toe=-45, off_x=0.75, off_y=0.35, hand_x=-0.6, hand_y=0.1,
)
DASH = dict(
    shift=0.15, hip_y=0.72, lean=42, nod=-32, twist=20, far_x=0.7, far_y=0.1, near_x=-0.68,
    near_y=0.3, near_toe=-70, off_x=0.5, off_y=-0.3, hand_x=-0.85, hand_y=-0.1, aim=170,
)
BACK_DASH = dict(
    shift=-0.15, hip_y=0.85, lean=20, nod=-10, far_x=0.5, far_y=0.18, far_toe=25, near_x=-0.6,
    off_x=0.8, off_y=-0.1,
)
REELING = dict(
    shift=-0.2, hip_y=0.86, lean=-22, nod=-22, twist=55, off_x=0.75, off_y=-0.35, hand_x=-0.45,
    hand_y=-0.55, far_x=0.35, far_y=0.1, far_toe=28, near_x=-0.58, wince=1,
)
LOW_REELING = CROUCH | dict(shift=-0.3, lean=20, nod=-35, wince=1)
FLUNG = dict(
    hip_y=1.0, lean=-18, nod=-20, twist=40, off_x=0.8, off_y=0.4, hand_x=-0.6, hand_y=-0.3, aim=165,
    far_x=0.55, far_y=0.3, near_x=0.15, near_y=0.1, near_toe=-30, wince=1,
)
WEAPON_AHEAD = dict(hand_x=0.2, hand_y=-0.6, aim=-30)
LYING = dict(
    tumble=90, drop=0.7, hip_y=1.0, lean=0, nod=6, twist=16, off_x=0.3, off_y=-0.8, hand_x=0.1,
    hand_y=-0.55, aim=-84, far_x=-0.12, far_y=0.3, near_x=-0.15, near_y=0.03, near_toe=-15,
    far_toe=-40, wince=1,
)
PROPPED = LYING | dict(  # Sitting against a wall. Its angles are those of one who lies.
    hip_y=0.92, lean=76, nod=30, twist=18, off_x=-0.65, off_y=-0.65, hand_x=-0.85, hand_y=-0.4,
    aim=-80, far_y=0.15, drop=0.76,
)
CHEER = dict(
    hip_y=0.97, lean=-6, nod=-12, twist=62, hand_x=-0.5, hand_y=0.86, off_x=0.35, off_y=-0.6,
    far_x=0.38, near_x=-0.38, near_y=0, near_toe=0,
)
SLUMP = dict(
    hip_y=0.8, lean=30, nod=28, off_x=0.1, off_y=-0.95, hand_x=0.05, hand_y=-0.95, aim=-12, wince=1,
)
TOUCHDOWN = dict(hip_y=0.62, lean=28, nod=-10)
STUMBLE = dict(hip_y=0.56, lean=36, nod=14, off_x=0.3, off_y=-0.9, wince=1)

LUNGE = dict(
    shift=0.2, hip_y=0.84, lean=18, nod=-14, twist=-38, far_x=0.68, near_x=-0.5, near_toe=-35,
    near_y=0.06, off_x=-0.2, off_y=-0.5,
)
HEAVE = LUNGE | dict(lean=2, hip_y=0.95, nod=-15)
COIL = dict(shift=-0.16, lean=-10, twist=72, off_x=0.8, off_y=0.05)
AIR = TUCKED | dict(lean=28, nod=-10, twist=-30, off_x=-0.3, off_y=-0.4)
KICK_ARMS = dict(off_x=0.5, off_y=0.1, hand_x=-0.65, hand_y=-0.35, aim=150)
SWEEPING = CROUCH | KICK_ARMS | dict(
    hip_y=0.3, shift=0.1, lean=22, nod=-15, twist=-20, far_x=-0.1, off_x=0.1, off_y=-0.9,
    near_toe=55, aim=175,
)
HIGH_KICK = KICK_ARMS | dict(
    shift=0.2, hip_y=1.0, lean=-30, nod=24, twist=-15, far_x=0.1, near_toe=70,
)

FISTS = {
    "light_punch": Swing(
        limb=FAR_HAND,
        windup=dict(lean=4, off_x=0.35, off_y=-0.1),
        strike=dict(shift=0.1, lean=14, nod=-10, twist=68, far_x=0.55),
        follow=dict(shift=0.08, lean=12, twist=58, off_x=0.7, off_y=0),
    ),
    "heavy_punch": Swing(
        limb=NEAR_HAND, above=-0.12,
        windup=COIL | dict(hand_x=-0.6, hand_y=0.1),
        strike=LUNGE,
        follow=LUNGE | dict(lean=30, twist=-55, hand_x=0.75, hand_y=-0.3),
    ),
    "light_kick": Swing(
        limb=FAR_FOOT,
        windup=dict(lean=-4, hip_y=0.95, far_x=0.35, far_y=0.5, near_x=-0.2),
        strike=dict(shift=0.12, hip_y=0.97, lean=-16, nod=14, near_x=-0.05, far_toe=55, off_x=0.3),
        follow=dict(hip_y=0.95, lean=-6, far_x=0.55, far_y=0.45, near_x=-0.15),
    ),
    "heavy_kick": Swing(
        limb=NEAR_FOOT,
        windup=dict(shift=0.1, lean=16, twist=65, near_x=-0.6, near_y=0.45, near_toe=-70,
               far_x=0.25),
        strike=HIGH_KICK,
        follow=HIGH_KICK | dict(lean=-12, twist=-35, near_x=0.7, near_y=0.5, near_toe=0),
    ),
    "crouch_jab": Swing(
        limb=FAR_HAND,
        windup=CROUCH | dict(off_x=0.25),
        strike=CROUCH | dict(shift=-0.05, twist=65),
        follow=CROUCH | dict(off_x=0.7, twist=55),
    ),
    "sweep": Swing(
        limb=NEAR_FOOT,
        windup=CROUCH | dict(twist=70, near_x=-0.5, far_x=0.1),
        strike=SWEEPING,
        follow=SWEEPING | dict(near_x=0.75, near_y=0, twist=-40),
    ),
    "air_punch": Swing(
        limb=NEAR_HAND,
        windup=TUCKED | dict(lean=-8, twist=65, hand_x=-0.4, hand_y=0.6),
        strike=AIR,
        follow=AIR | dict(hand_x=0.5, hand_y=-0.75),
    ),
    "air_kick": Swing(
        limb=NEAR_FOOT,
        windup=TUCKED | dict(near_x=0.1, near_y=0.7),
        strike=TUCKED | KICK_ARMS | dict(hip_y=0.9, lean=-22, nod=30, twist=0, far_x=0.05,
               far_y=0.55, near_toe=40),
        follow=TUCKED | dict(near_x=0.5, near_y=0.3),
    ),
}
WEAPON = FISTS | {
    "heavy_punch": Swing(
        limb=NEAR_HAND, above=-0.1,
        windup=COIL | dict(hand_x=-0.15, hand_y=0.85, aim=165),
        strike=LUNGE | dict(aim=4),
        follow=LUNGE | dict(lean=32, hip_y=0.76, hand_x=0.6, hand_y=-0.55, aim=-24),
    ),
    "air_punch": Swing(
        limb=NEAR_HAND,
        windup=TUCKED | dict(lean=-12, twist=65, hand_x=-0.1, hand_y=0.85, aim=160),
        strike=AIR | dict(aim=-14),
        follow=AIR | dict(hand_x=0.3, hand_y=-0.85, aim=-75),
    ),
}
# fmt: on
