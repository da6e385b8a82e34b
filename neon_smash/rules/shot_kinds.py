"""Each shot's blow, size and flight."""

from dataclasses import dataclass
from typing import Literal

from neon_smash.rules.attacks import Blow

type Flight = Literal["free", "weave", "homing", "ground", "mine", "return", "orbit", "column"]


@dataclass(frozen=True, slots=True, kw_only=True)
class ShotKind:
    blow: Blow
    half_width: float
    half_height: float
    life: int
    flight: Flight = "free"
    gravity: float = 0.0
    drag: float = 1.0
    bounce: float | None = None  # The share of its fall that a platform gives back.
    fuse: int = 0  # Ticks before it can hurt.
    orbit_half: int = 1  # An orbit goes over its owner first, or with -1 under.


# fmt: off
SHOTS = {
    "bolt": ShotKind(blow=Blow(damage=6, force=5, angle=28, element="plasma"),
                     half_width=20, half_height=10, life=36),
    "pellet": ShotKind(blow=Blow(damage=4, force=7, angle=30, element="plasma", chains=True),
                       half_width=10, half_height=10, life=14),
    "mine": ShotKind(blow=Blow(damage=14, force=10, angle=72, element="fire"),
                     half_width=38, half_height=16, life=420, flight="mine", gravity=0.6, fuse=24),
    "shockwave": ShotKind(blow=Blow(damage=11, force=8.5, angle=68),
                          half_width=26, half_height=32, life=44, flight="ground", gravity=0.9),
    "crescent": ShotKind(blow=Blow(damage=8, force=7, angle=30, element="blade"),
                         half_width=20, half_height=42, life=52, drag=0.965),
    "orb": ShotKind(blow=Blow(damage=6, force=4.5, angle=35, element="magic"),
                    half_width=16, half_height=16, life=62, flight="weave"),
    "star": ShotKind(blow=Blow(damage=8, force=7.5, angle=55, element="magic"),
                     half_width=20, half_height=20, life=48),
    "sky_bolt": ShotKind(blow=Blow(damage=13, force=10, angle=78, element="shock", daze=6),
                         half_width=30, half_height=400, life=40, flight="column", fuse=30),
    "baseball": ShotKind(blow=Blow(damage=7, force=5, angle=25),
                         half_width=12, half_height=12, life=48, gravity=0.16, bounce=0.7),
    "pop_fly": ShotKind(blow=Blow(damage=11, force=8.5, angle=60, element="fire"),
                        half_width=17, half_height=17, life=90, gravity=0.62),
    "boulder": ShotKind(blow=Blow(damage=12, force=9.5, angle=40, element="stone"),
                        half_width=27, half_height=27, life=80, gravity=0.5, bounce=0.35),
    "slab": ShotKind(blow=Blow(damage=14, force=10, angle=65, element="stone"),
                     half_width=40, half_height=34, life=46, gravity=0.75),
    "missile": ShotKind(blow=Blow(damage=11, force=8, angle=45, element="fire"),
                        half_width=17, half_height=11, life=105, flight="homing"),
    "fireball": ShotKind(blow=Blow(damage=8, force=6.5, angle=40, element="fire"),
                         half_width=19, half_height=19, life=52, drag=1.025),
    "flame": ShotKind(blow=Blow(damage=2, force=2.6, angle=15, element="fire", chains=True),
                      half_width=22, half_height=22, life=19, gravity=-0.1, drag=0.97),
    "six": ShotKind(blow=Blow(damage=6, force=5, angle=35, element="number"),
                    half_width=20, half_height=26, life=38, gravity=0.5, bounce=0.95),
    "seven": ShotKind(blow=Blow(damage=7, force=9, angle=32, element="number"),
                      half_width=24, half_height=32, life=76, flight="return"),
    "orbit_six": ShotKind(blow=Blow(damage=6, force=6, angle=50, element="number"),
                          half_width=18, half_height=22, life=115, flight="orbit"),
    "orbit_seven": ShotKind(blow=Blow(damage=7, force=6, angle=50, element="number"),
                            half_width=18, half_height=22, life=115, flight="orbit", orbit_half=-1),
}
