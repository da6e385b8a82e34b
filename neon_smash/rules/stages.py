"""The seven stages: where their platforms are, how they move, and where the props stand."""

import math
from dataclasses import dataclass

from common.sim import ticks

GYRO_CENTRE = 330
GYRO_TURN = ticks(seconds=48)
GYRO_TILT = math.tan(math.radians(9))
GYRO_SWAY = ticks(seconds=11)


@dataclass(frozen=True, slots=True)
class Ledge:
    """The middle of its top. It drifts across and bobs up and down once in `seconds`."""

    x: float
    y: float
    half: float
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
        ledges=(Ledge(0, 150, half=440), Ledge(-290, 286, half=100, bob=10),
                Ledge(290, 286, half=100, bob=10), Ledge(0, 412, half=115, drift=90, seconds=9)),
        props=((0, -405), (0, 405), (0, -110), (0, 110), (1, -60), (2, 60))),
    "quarry": Stage(
        name="Quarry", hazard="rock", hazard_every=ticks(seconds=4.5),
        ledges=(Ledge(0, 140, half=460), Ledge(-340, 268, half=105),
                Ledge(-110, 384, half=90, drift=50, seconds=7), Ledge(150, 274, half=80),
                Ledge(385, 352, half=80, bob=76, seconds=8)),
        props=((0, -420), (0, 420), (0, 0), (1, -55), (2, 0), (3, 30))),
    "frostline": Stage(
        name="Frostline", hazard="icicle", hazard_every=ticks(seconds=4),
        ledges=(Ledge(0, 150, half=410), Ledge(0, 284, half=125, bob=9, seconds=5),
                Ledge(-330, 376, half=85, drift=55, bob=14),
                Ledge(330, 376, half=85, drift=-55, bob=14), Ledge(0, 492, half=70)),
        props=((0, -375), (0, 375), (1, -85), (1, 85), (2, 0), (3, 0))),
    "sun_temple": Stage(
        name="Sun Temple", hazard="solar", hazard_every=ticks(seconds=6.5),
        ledges=(Ledge(0, 140, half=470), Ledge(-370, 262, half=85), Ledge(370, 262, half=85),
                Ledge(-185, 366, half=72, bob=12), Ledge(185, 366, half=72, bob=12),
                Ledge(0, 476, half=80, drift=40, seconds=10)),
        props=((0, -150), (0, 150), (1, -40), (2, 40), (5, -48), (5, 48))),
    "reactor": Stage(
        name="Reactor", hazard="pulse", hazard_every=ticks(seconds=7),
        ledges=(Ledge(0, 150, half=390), Ledge(-455, 300, half=78, bob=62, seconds=7),
                Ledge(455, 300, half=78, bob=-62, seconds=7),
                Ledge(0, 288, half=95, drift=170, seconds=11),
                Ledge(0, 426, half=95, drift=-170, seconds=11)),
        props=((0, -355), (0, 355), (0, 0), (1, -30), (2, 30), (4, 0))),
    "gyro_world": Stage(
        name="Gyro World", hazard="orbiter", hazard_every=ticks(seconds=9), turns=True,
        ledges=(Ledge(0, 170, half=300), Ledge(-232, 424, half=82), Ledge(232, 424, half=82),
                Ledge(0, 540, half=76)),
        props=((0, -262), (0, 262), (0, 0), (1, 0), (2, 0), (3, 0))),
    "lava_cave": Stage(
        name="Lava Cave", hazard="geyser", hazard_every=ticks(seconds=4.5), lava=True,
        ledges=(Ledge(0, 160, half=430), Ledge(-385, 300, half=92),
                Ledge(-135, 404, half=76, bob=16, seconds=5), Ledge(135, 296, half=76, drift=36),
                Ledge(390, 396, half=88, bob=12, seconds=7)),
        props=((0, -395), (0, 395), (0, -130), (1, -40), (2, 0), (4, 40))),
}
# fmt: on


def gyro_angle(tick: float) -> float:
    """How far Gyro World has turned, in radians anticlockwise."""
    return math.tau * tick / GYRO_TURN


def ledge_at(stage: Stage, index: int, tick: int) -> tuple[float, float, float]:
    """Its x, y and slope."""
    ledge = stage.ledges[index]
    if stage.turns:
        cos, sin = math.cos(gyro_angle(tick)), math.sin(gyro_angle(tick))
        up = ledge.y - GYRO_CENTRE
        slope = GYRO_TILT * math.sin(math.tau * tick / GYRO_SWAY) * (-1 if index % 2 else 1)
        return ledge.x * cos - up * sin, GYRO_CENTRE + ledge.x * sin + up * cos, slope
    swing = math.sin(math.tau * tick / (60 * ledge.seconds))
    return ledge.x + ledge.drift * swing, ledge.y + ledge.bob * swing, 0.0
