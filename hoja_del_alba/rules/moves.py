"""What the night's own enemies do in place of the swordsmen's one blow, and what they shoot."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from common.sim import Area, Timing
from hoja_del_alba.rules import boxes, tuning

TALL = 240  # No jump clears it.
ANKLES = 22


class Answer(StrEnum):
    """What a blow asks of the samurai."""

    DEFLECT = "deflect"
    JUMP = "jump"
    FLEE = "flee"


class Footwork(StrEnum):
    """Where an enemy goes in the last ticks of a wind-up."""

    CHASE = "chase"  # After him, wherever he runs.
    POUNCE = "pounce"  # To where he stood.
    RETREAT = "retreat"
    FLANK = "flank"  # To his back.


@dataclass(frozen=True, kw_only=True)
class Shot:
    speed: int
    height: int  # He is safe above it.
    damage: int
    answer: Answer
    returned_damage: int = 0

    @cached_property
    def hit_box(self) -> Area:
        reach = tuning.MISSILE_REACH
        return boxes.weapon(behind=reach, ahead=reach, low=0, high=self.height)


@dataclass(frozen=True, kw_only=True)
class Move:
    timing: Timing
    within: int = tuning.ARENA_WIDTH  # The distance at which it may begin.
    answer: Answer | None = None  # With none, it strikes no blow itself.
    damage: int = 0
    reach: int = 0
    behind: int = 30
    height: int = TALL
    daze: int = 0  # Ticks, if it is the last of a plan and gets its answer.
    shot: str | None = None
    footwork: Footwork | None = None
    travel: int = 0  # The ticks that the footwork takes.
    leap: int = 0  # How high it goes.
    vanishes: bool = False

    @cached_property
    def hit_box(self) -> Area:
        return boxes.weapon(behind=self.behind, ahead=self.reach, low=0, high=self.height)

    @property
    def strikes_from(self) -> float:
        """How near a chase brings it."""
        return self.reach * tuning.CHASES_TO

    def lasting(self, *, startup: int, recovery: int) -> "Move":
        return replace(self, timing=Timing(startup, self.timing.active, recovery))


# fmt: off
SHOTS = {
    "arrow": Shot(speed=420, height=52, damage=9, answer=Answer.DEFLECT, returned_damage=1),
    "tremor": Shot(speed=380, height=26, damage=12, answer=Answer.JUMP),
    "crescent": Shot(speed=400, height=TALL, damage=12, answer=Answer.DEFLECT, returned_damage=1),
}
FANG = Move(timing=Timing(startup=36, active=3, recovery=4), within=130, answer=Answer.DEFLECT,
            damage=9, reach=104, daze=76, footwork=Footwork.CHASE, travel=8)
NIGHTFALL = replace(FANG, timing=Timing(startup=40, active=3, recovery=8), within=150, damage=14,
                    reach=132, daze=70)
MOVES = {
    "loose": Move(timing=Timing(startup=50, active=1, recovery=20), within=320, shot="arrow"),
    "thrust": Move(timing=Timing(startup=42, active=3, recovery=22), within=84,
                   answer=Answer.DEFLECT, damage=12, reach=96, behind=12,
                   height=tuning.NEAR_GROUND, daze=80),
    "reap": Move(timing=Timing(startup=42, active=5, recovery=24), within=184, answer=Answer.JUMP,
                 damage=12, reach=150, height=ANKLES, daze=90, footwork=Footwork.CHASE, travel=12),

    "fang": FANG,
    "second_fang": FANG.lasting(startup=28, recovery=4),
    "last_fang": FANG.lasting(startup=46, recovery=24),
    "spring": Move(timing=Timing(startup=26, active=1, recovery=4), footwork=Footwork.RETREAT,
                   travel=22, leap=70),
    "dart": Move(timing=Timing(startup=46, active=3, recovery=20), answer=Answer.DEFLECT,
                 damage=11, reach=104, height=tuning.NEAR_GROUND, daze=76,
                 footwork=Footwork.CHASE, travel=10),

    "crush": Move(timing=Timing(startup=56, active=4, recovery=24), within=130, answer=Answer.FLEE,
                  damage=19, reach=160, behind=20, daze=104),
    "mow": Move(timing=Timing(startup=42, active=5, recovery=20), within=150, answer=Answer.JUMP,
                damage=14, reach=156, height=ANKLES, daze=96, footwork=Footwork.CHASE, travel=10),
    "avalanche": Move(timing=Timing(startup=62, active=4, recovery=24), answer=Answer.FLEE,
                      damage=19, reach=92, behind=92, daze=96, footwork=Footwork.POUNCE, travel=62,
                      leap=150),
    "bound": Move(timing=Timing(startup=38, active=1, recovery=6), footwork=Footwork.RETREAT,
                  travel=32, leap=60),
    "quake": Move(timing=Timing(startup=40, active=1, recovery=24), shot="tremor"),

    "nightfall": NIGHTFALL,
    "moonrise": NIGHTFALL.lasting(startup=30, recovery=14),
    "undertow": Move(timing=Timing(startup=42, active=4, recovery=12), within=150,
                     answer=Answer.JUMP, damage=13, reach=146, height=ANKLES, daze=90,
                     footwork=Footwork.CHASE, travel=8),
    "eclipse": Move(timing=Timing(startup=58, active=4, recovery=24), answer=Answer.FLEE,
                    damage=20, reach=100, behind=100, daze=96, footwork=Footwork.POUNCE, travel=58,
                    leap=190),
    "moon": Move(timing=Timing(startup=32, active=1, recovery=14), shot="crescent"),
    "fade": Move(timing=Timing(startup=28, active=1, recovery=2), footwork=Footwork.RETREAT,
                 travel=12, vanishes=True),
    "haunt": Move(timing=Timing(startup=28, active=1, recovery=2), footwork=Footwork.FLANK,
                  travel=12, vanishes=True),
}
# fmt: on
