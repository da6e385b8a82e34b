"""Poses that fit every build. `posing` turns them into joint angles.

x          the hips, forward, in metres       y        their height, in legs
lean, nod  degrees forward                    twist    degrees that the chest opens to the camera
lx, ly     the lead (far) hand from its shoulder, in arms;  rx, ry  the rear hand, with the weapon
fx, fy     the front (far) foot from the ground, in legs;   bx, by  the back foot
ftoe, btoe, blade   degrees anticlockwise from forward;     roll     the weapon, about its shaft
tumble, spin        the whole body, backward and about the vertical;  ride  1 on the wheel
"""

from dataclasses import dataclass

from common.gfx import Pose

# fmt: off
STANCE = dict(y=0.88, lean=8, twist=42, lx=0.62, ly=-0.08, rx=0.55, ry=-0.42, fx=0.42, bx=-0.42)
STANCES = {
    "hobo_king": STANCE | dict(lean=4, rx=0.1, ry=-0.62, blade=24, ly=-0.2, fx=0.5, bx=-0.5),
    "the_brick": STANCE | dict(lx=0.5, ly=-0.2, rx=0.1, ry=-0.68, twist=48, fx=0.55, bx=-0.55),
    "reaper_on_wheels": STANCE | dict(lean=12, rx=-0.22, ry=-0.34, blade=108, ly=-0.25, lx=0.7),
    "the_shart": STANCE | dict(y=0.92, lean=3, rx=0.2, ry=-0.42, blade=146, ly=-0.3, lx=0.55),
    "zippy": STANCE | dict(y=0.84, lean=14, ly=0.08, rx=0.35, ry=-0.4, btoe=-22, by=0.06),
}

# These are laid over a fighter's stance.
CROUCH = dict(
    x=-0.22, y=0.34, lean=48, nod=-36, fx=0.42, bx=-0.32, by=0.04, btoe=-25, lx=0.55, ly=-0.3,
    rx=0.1, ry=-0.5, blade=172,
)
GUARD = dict(
    x=-0.12, y=0.82, lean=0, nod=16, twist=20, lx=0.55, ly=0.4, rx=0.62, ry=-0.02, blade=74, fx=0.4,
    bx=-0.62,
)
LOW_GUARD = CROUCH | dict(lean=40, nod=-8, twist=20, lx=0.6, ly=0.2, rx=0.62, ry=-0.1, blade=78)
RISING = dict(
    y=1.08, lean=2, nod=-10, fx=0.35, fy=0.55, bx=-0.22, by=0.12, btoe=-50, ftoe=-20, lx=0.5,
    ly=0.55, rx=-0.35, ry=-0.65,
)
TUCKED = dict(y=1.0, lean=22, fx=0.35, fy=0.55, bx=-0.15, by=0.45, ftoe=-20, btoe=-40)
FALLING = dict(
    y=1.05, lean=6, nod=12, fx=0.34, fy=0.16, bx=-0.38, by=0.3, ftoe=-15, btoe=-45, lx=0.75,
    ly=0.35, rx=-0.6, ry=0.1,
)
DASH = dict(
    x=0.15, y=0.72, lean=42, nod=-32, twist=20, fx=0.7, fy=0.1, bx=-0.68, by=0.3, btoe=-70, lx=0.5,
    ly=-0.3, rx=-0.85, ry=-0.1, blade=170,
)
BACK_DASH = dict(
    x=-0.15, y=0.85, lean=20, nod=-10, fx=0.5, fy=0.18, ftoe=25, bx=-0.6, lx=0.8, ly=-0.1
)
REELING = dict(
    x=-0.2, y=0.86, lean=-22, nod=-22, twist=55, lx=0.75, ly=-0.35, rx=-0.45, ry=-0.55, fx=0.35,
    fy=0.1, ftoe=28, bx=-0.58, wince=1,
)
LOW_REELING = CROUCH | dict(x=-0.3, lean=20, nod=-35, wince=1)
FLUNG = dict(
    y=1.0, lean=-18, nod=-20, twist=40, lx=0.8, ly=0.4, rx=-0.6, ry=-0.3, blade=165, fx=0.55,
    fy=0.3, bx=0.15, by=0.1, btoe=-30, wince=1,
)
LYING = dict(
    tumble=90, drop=0.7, y=1.0, lean=0, nod=6, twist=16, lx=0.3, ly=-0.8, rx=0, ry=0.99, blade=92,
    fx=-0.12, fy=0.3, bx=-0.15, by=0.03, btoe=-15, ftoe=-40, wince=1,
)
CHEER = dict(
    y=0.97, lean=-6, nod=-12, twist=62, rx=-0.5, ry=0.86, lx=0.35, ly=-0.6, fx=0.38, bx=-0.38, by=0,
    btoe=0,
)
CHEER_BLADES = {"reaper_on_wheels": 14, "the_shart": 140}
SLUMP = dict(y=0.8, lean=30, nod=28, lx=0.1, ly=-0.95, rx=0.05, ry=-0.95, blade=-12, wince=1)


@dataclass(frozen=True)
class Swing:
    """An attack's keys. The `limb` of `strike` is then aimed at the hit box."""

    limb: str  # "l", "r", "f" or "b", as in the channels.
    windup: Pose
    strike: Pose
    follow: Pose
    held: bool = False  # A special that charges keeps its strike out while it is active.
    aim: float = 0.0  # Metres above the middle of the hit box.


LUNGE = dict(
    x=0.2, y=0.84, lean=18, nod=-14, twist=-38, fx=0.68, bx=-0.5, btoe=-35, by=0.06, lx=-0.2,
    ly=-0.5,
)
COIL = dict(x=-0.16, lean=-10, twist=72, lx=0.8, ly=0.05)
AIR = TUCKED | dict(lean=28, nod=-10, twist=-30, lx=-0.3, ly=-0.4)
KICK_ARMS = dict(lx=0.5, ly=0.1, rx=-0.65, ry=-0.35, blade=150)
SWEEPING = (
    CROUCH
    | KICK_ARMS
    | dict(y=0.3, x=0.1, lean=22, nod=-15, twist=-20, fx=-0.1, lx=0.1, ly=-0.9, btoe=55, blade=175)
)
HIGH_KICK = KICK_ARMS | dict(x=0.2, y=1.0, lean=-30, nod=24, twist=-15, fx=0.1, btoe=70)

FISTS = {
    "light_punch": Swing(
        "l",
        dict(lean=4, lx=0.35, ly=-0.1),
        dict(x=0.1, lean=14, nod=-10, twist=68, fx=0.55),
        dict(x=0.08, lean=12, twist=58, lx=0.7, ly=0),
    ),
    "heavy_punch": Swing(
        "r",
        COIL | dict(rx=-0.6, ry=0.1),
        LUNGE,
        LUNGE | dict(lean=30, twist=-55, rx=0.75, ry=-0.3),
        aim=-0.12,
    ),
    "light_kick": Swing(
        "f",
        dict(lean=-4, y=0.95, fx=0.35, fy=0.5, bx=-0.2),
        dict(x=0.12, y=0.97, lean=-16, nod=14, bx=-0.05, ftoe=55, lx=0.3),
        dict(y=0.95, lean=-6, fx=0.55, fy=0.45, bx=-0.15),
    ),
    "heavy_kick": Swing(
        "b",
        dict(x=0.1, lean=16, twist=65, bx=-0.6, by=0.45, btoe=-70, fx=0.25),
        HIGH_KICK,
        HIGH_KICK | dict(lean=-12, twist=-35, bx=0.7, by=0.5, btoe=0),
    ),
    "crouch_jab": Swing(
        "l",
        CROUCH | dict(lx=0.25),
        CROUCH | dict(x=-0.05, twist=65),
        CROUCH | dict(lx=0.7, twist=55),
    ),
    "sweep": Swing(
        "b",
        CROUCH | dict(twist=70, bx=-0.5, fx=0.1),
        SWEEPING,
        SWEEPING | dict(bx=0.75, by=0, twist=-40),
    ),
    "air_punch": Swing(
        "r", TUCKED | dict(lean=-8, twist=65, rx=-0.4, ry=0.6), AIR, AIR | dict(rx=0.5, ry=-0.75)
    ),
    "air_kick": Swing(
        "b",
        TUCKED | dict(bx=0.1, by=0.7),
        TUCKED | KICK_ARMS | dict(y=0.9, lean=-22, nod=30, twist=0, fx=0.05, fy=0.55, btoe=40),
        TUCKED | dict(bx=0.5, by=0.3),
    ),
}
WEAPON = FISTS | {
    "heavy_punch": Swing(
        "r",
        COIL | dict(rx=-0.15, ry=0.85, blade=165),
        LUNGE | dict(blade=4),
        LUNGE | dict(lean=32, y=0.76, rx=0.6, ry=-0.55, blade=-24),
        aim=-0.1,
    ),
    "air_punch": Swing(
        "r",
        TUCKED | dict(lean=-12, twist=65, rx=-0.1, ry=0.85, blade=160),
        AIR | dict(blade=-14),
        AIR | dict(rx=0.3, ry=-0.85, blade=-75),
    ),
}

SOARING = RISING | dict(lean=-4, twist=-30, nod=-25, lx=-0.3, ly=-0.7)
CHARGE = LUNGE | dict(y=0.72, lean=32, nod=-28, fx=0.8, bx=-0.7, by=0.2)
RIDING = dict(
    ride=1, x=-0.25, y=1.4, lean=26, nod=-20, twist=-20, fx=0.3, fy=0.85, bx=0.05, by=0.68, lx=0.6,
    ly=-0.5, roll=180,
)
HEAVE = LUNGE | dict(lean=2, y=0.95, nod=-15)
CYCLONE = HIGH_KICK | dict(fx=-0.1, fy=0.4, ftoe=-50, lx=0.8, ly=0.4, rx=-0.9, ry=0.2)
SPECIALS = {
    "hobo_king": Swing(
        "r",
        CROUCH | dict(twist=70, rx=-0.5, ry=-0.6, blade=-150),
        SOARING | dict(lean=12, blade=35),
        SOARING | dict(rx=0.2, ry=0.98, blade=95),
        aim=0.55,
    ),
    "the_brick": Swing(
        "r",
        COIL | dict(y=0.66, lean=14, rx=-0.8, ry=-0.3, bx=-0.8),
        CHARGE,
        HEAVE | dict(lean=-6, rx=0.45, ry=0.88),
        held=True,
    ),
    "reaper_on_wheels": Swing(
        "r",
        RIDING | dict(twist=65, rx=-0.6, ry=-0.5, blade=-165),
        RIDING | dict(blade=-4),
        RIDING | dict(lean=-5, rx=0.4, ry=0.8, blade=85),
        held=True,
    ),
    "the_shart": Swing(
        "r",
        COIL | dict(y=0.74, lean=22, rx=-0.8, ry=-0.35, blade=-178),
        HEAVE | dict(lean=14, blade=-8),
        HEAVE | dict(lean=-16, rx=0.15, ry=0.95, blade=115),
    ),
    "zippy": Swing(
        "b",
        CROUCH | dict(twist=80, rx=-0.7),
        CYCLONE,
        CYCLONE | dict(tumble=25, bx=0.55, by=1.75, btoe=110),
        held=True,
    ),
}
SPINS = {"zippy": 2}  # Whole turns while the special is active.
# fmt: on
