"""The seven stages: where their platforms are, how they move, and where the props stand."""

import math
from dataclasses import dataclass
from functools import lru_cache

from common.sim import cos, sin, tan, ticks

GYRO_CENTRE = 330
GYRO_TURN = ticks(seconds=48)
GYRO_TILT = tan(math.radians(9))
GYRO_SWAY = ticks(seconds=11)


@dataclass(frozen=True, slots=True)
class Ledge:
    """The middle of its top. It drifts across and bobs up and down once in `seconds`."""

    x: float
    y: float
    half_width: float
    drift: float = 0.0
    bob: float = 0.0
    seconds: float = 6.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Stage:
    """The first ledge is the wide platform. A prop is a ledge and a distance along it."""

    name: str
    hazard: str
    hazard_every: int
    ledges: tuple[Ledge, ...]
    props: tuple[tuple[int, float], ...]
    turns: bool = False
    lava: bool = False


# fmt: off
STAGES = {
    "skyline": Stage(
        name="Skyline", hazard="drone", hazard_every=ticks(seconds=6),
        ledges=(Ledge(x=0, y=150, half_width=440),
                Ledge(x=-290, y=286, half_width=100, bob=10),
                Ledge(x=290, y=286, half_width=100, bob=10),
                Ledge(x=0, y=412, half_width=115, drift=90, seconds=9)),
        props=((0, -405), (0, 405), (0, -110), (0, 110), (1, -60), (2, 60))),
    "quarry": Stage(
        name="Quarry", hazard="rock", hazard_every=ticks(seconds=4.5),
        ledges=(Ledge(x=0, y=140, half_width=460),
                Ledge(x=-340, y=268, half_width=105),
                Ledge(x=-110, y=384, half_width=90, drift=50, seconds=7),
                Ledge(x=150, y=274, half_width=80),
                Ledge(x=385, y=352, half_width=80, bob=76, seconds=8)),
        props=((0, -420), (0, 420), (0, 0), (1, -55), (2, 0), (3, 30))),
    "frostline": Stage(
        name="Frostline", hazard="icicle", hazard_every=ticks(seconds=4),
        ledges=(Ledge(x=0, y=150, half_width=410),
                Ledge(x=0, y=284, half_width=125, bob=9, seconds=5),
                Ledge(x=-330, y=376, half_width=85, drift=55, bob=14),
                Ledge(x=330, y=376, half_width=85, drift=-55, bob=14),
                Ledge(x=0, y=492, half_width=70)),
        props=((0, -375), (0, 375), (1, -85), (1, 85), (2, 0), (3, 0))),
    "sun_temple": Stage(
        name="Sun Temple", hazard="solar", hazard_every=ticks(seconds=6.5),
        ledges=(Ledge(x=0, y=140, half_width=470),
                Ledge(x=-370, y=262, half_width=85),
                Ledge(x=370, y=262, half_width=85),
                Ledge(x=-185, y=366, half_width=72, bob=12),
                Ledge(x=185, y=366, half_width=72, bob=12),
                Ledge(x=0, y=476, half_width=80, drift=40, seconds=10)),
        props=((0, -150), (0, 150), (1, -40), (2, 40), (5, -48), (5, 48))),
    "reactor": Stage(
        name="Reactor", hazard="pulse", hazard_every=ticks(seconds=7),
        ledges=(Ledge(x=0, y=150, half_width=390),
                Ledge(x=-455, y=300, half_width=78, bob=62, seconds=7),
                Ledge(x=455, y=300, half_width=78, bob=-62, seconds=7),
                Ledge(x=0, y=288, half_width=95, drift=170, seconds=11),
                Ledge(x=0, y=426, half_width=95, drift=-170, seconds=11)),
        props=((0, -355), (0, 355), (0, 0), (1, -30), (2, 30), (4, 0))),
    "gyro_world": Stage(
        name="Gyro World", hazard="orbiter", hazard_every=ticks(seconds=9), turns=True,
        ledges=(Ledge(x=0, y=170, half_width=300),
                Ledge(x=-232, y=424, half_width=82),
                Ledge(x=232, y=424, half_width=82),
                Ledge(x=0, y=540, half_width=76)),
        props=((0, -262), (0, 262), (0, 0), (1, 0), (2, 0), (3, 0))),
    "lava_cave": Stage(
        name="Lava Cave", hazard="geyser", hazard_every=ticks(seconds=4.5), lava=True,
        ledges=(Ledge(x=0, y=160, half_width=430),
                Ledge(x=-385, y=300, half_width=92),
                Ledge(x=-135, y=404, half_width=76, bob=16, seconds=5),
                Ledge(x=135, y=296, half_width=76, drift=36),
                Ledge(x=390, y=396, half_width=88, bob=12, seconds=7)),
        props=((0, -395), (0, 395), (0, -130), (1, -40), (2, 0), (4, 40))),
}
# fmt: on


def gyro_angle(tick: float) -> float:
    """How far Gyro World has turned, in radians anticlockwise."""
    return math.tau * tick / GYRO_TURN


@lru_cache(maxsize=1)  # Each platform asks for it in turn.
def _gyro_at(tick: int) -> tuple[float, float, float]:
    angle = gyro_angle(tick)
    return cos(angle), sin(angle), GYRO_TILT * sin(math.tau * tick / GYRO_SWAY)


def ledge_at(stage: Stage, index: int, tick: int) -> tuple[float, float, float]:
    """Its x, y and slope."""
    ledge = stage.ledges[index]
    if stage.turns:
        cosine, sine, tilt = _gyro_at(tick)
        up = ledge.y - GYRO_CENTRE
        slope = -tilt if index % 2 else tilt
        return ledge.x * cosine - up * sine, GYRO_CENTRE + ledge.x * sine + up * cosine, slope
    swing = sin(math.tau * tick / (60 * ledge.seconds))
    return ledge.x + ledge.drift * swing, ledge.y + ledge.bob * swing, 0.0
