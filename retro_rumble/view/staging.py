"""The five betrayals: where each fighter is, and how it looks, at any moment of a finisher."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from common.gfx import Pose, blend, ease
from retro_rumble.rules import tuning
from retro_rumble.rules.world import World
from retro_rumble.view import poses
from retro_rumble.view.sprites import CYAN, ORANGE, PINK, PURPLE, WHITE

BEAT = tuning.FINISHER_BEAT / 60
LENGTH = (tuning.FINISHER_VANISH - tuning.FINISHER_SETUP) / 60
VOID_AT = (2.2, 2.9)  # Void Banker's, from the loser's mark.
RIBBON_PULL = 1.1


@dataclass(frozen=True)
class Act:
    """`x` counts in the direction that the winner faces."""

    pose: Pose
    x: float = 0.0
    y: float = 0.0
    across: float = 1.0
    up: float = 1.0
    tint: str = WHITE
    tinted: float = 0.0
    seen: bool = True
    echoes: bool = False


def show_time(world: World, fraction: float) -> float:
    """Seconds since both fighters were on their marks. The loser is gone at LENGTH."""
    age = world.phase_age + (tuning.FINISHER if world.phase == "ko" else 0)
    return (age + fraction - tuning.FINISHER_SETUP) / 60


def between(time: float, start: float, end: float) -> float:
    return ease((time - start) / (end - start))


def jitter(time: float, rate: float) -> float:
    """From -1 to 1, jumping `rate` times a second."""
    return math.sin(int(time * rate) * 12.9898) * 437.585 % 2 - 1


def _deletion(time: float) -> tuple[Act, Act]:
    tap = math.sin(time * 16) * 12
    typing = poses.stance((55 + tap, 0, 35), (60 - tap, 0, 35), lean=10, nod=8, point=20)
    enter = between(time, LENGTH - 0.8, LENGTH - 0.6)
    flattened, pinched = (
        between(time, LENGTH - 0.6, LENGTH - 0.3),
        between(time, LENGTH - 0.3, LENGTH),
    )
    loser = Act(
        poses.plus(
            poses.HURT,
            {
                "head.x": jitter(time, 2.5) * 0.1 * time,
                "torso.x": jitter(time + 8, 2.5) * 0.06 * time,
            },
        ),
        x=jitter(time + 4, 2.5) * 0.05 * time,
        y=1.4 * flattened,
        across=(1 + flattened) * (1 - pinched * 0.98),
        up=1 - flattened * 0.97,
        tint=CYAN,
        tinted=between(time, 0, LENGTH - 0.4) * 0.9,
    )
    return Act(blend(typing, poses.JAB, enter)), loser


def crunch_height(time: float) -> float:
    """Of the giant nacho, which comes down on every second beat, and lower each time."""
    lowest = max(0.55, 2.5 - time * 0.75)
    return lowest + math.pow(abs(math.sin(time * math.pi / (2 * BEAT))), 0.7) * 2.2


def _final_crunch(time: float) -> tuple[Act, Act]:
    munch = abs(math.sin(time * math.pi / BEAT / 2))
    eating = poses.stance(
        (45, 0, 50), (55 + munch * 40, -10, 70), lean=-8, nod=munch * -16, point=10
    )
    bagged = between(time, LENGTH - 0.7, LENGTH)
    wobble = math.sin(time * math.pi / BEAT)
    up = min(max(0.25, 1 - time * 0.2) * (1 + wobble * 0.1), crunch_height(time) / 2.9)
    loser = Act(
        poses.plus(poses.dazed(time), {"root": wobble * 11}),
        x=-bagged * (tuning.FINISHER_GAP - 0.4),
        y=math.sin(bagged * math.pi) * 2.4 + bagged * 1.7,
        across=min(1.8, up**-0.5) * (1 - bagged * 0.9),
        up=up * (1 - bagged * 0.7),
        tint=ORANGE,
        tinted=between(time, 0.5, LENGTH) * 0.7,
    )
    return Act(eating), loser


def _gift_wrap(time: float) -> tuple[Act, Act]:
    twirl = poses.plus(poses.VICTORY["rosie"], {"hips.ry": 360 * between(time, 1.2, LENGTH)})
    wrapped = between(time, LENGTH - 0.5, LENGTH)
    loser = Act(
        poses.plus(blend(poses.HURT, poses.SLIPPING, 0.1), {"hips.ry": time**1.5 * 120}),
        x=-RIBBON_PULL * between(time, 0.1, 0.9),
        y=1.2 * between(time, 0.6, 2.2) * (1 - wrapped),
        across=1 - wrapped * 0.6,
        up=1 - wrapped * 0.6,
        tint=PINK,
        tinted=between(time, 1, LENGTH) * 0.6,
    )
    return Act(blend(poses.HAUL, twirl, between(time, 0.9, 1.3))), loser


def _foreclosure(time: float) -> tuple[Act, Act]:
    dragged = between(time, 0.4, LENGTH)
    size, swirl = 1 - dragged * 0.97, math.sin(dragged * math.pi) * 0.7
    loser = Act(
        poses.plus(poses.SLIPPING if time > 0.6 else poses.HURT, {"root": dragged**2 * 900}),
        x=VOID_AT[0] * dragged + math.cos(time * 5) * swirl,
        y=VOID_AT[1] * dragged + math.sin(time * 5) * swirl * dragged,
        across=size,
        up=size,
        tint=PURPLE,
        tinted=dragged * 0.7,
    )
    return Act(poses.bobbing(blend(poses.SKYWARD, poses.JAB, between(time, 0.4, 0.8)), time)), loser


def _unmaking(time: float) -> tuple[Act, Act]:
    thinned = between(time, LENGTH - 0.4, LENGTH)
    loser = Act(
        poses.plus(
            poses.HURT, {"root": jitter(time, 2.5) * 22, "head.ry": jitter(time + 4, 2.5) * 60}
        ),
        x=jitter(time + 8, 2.5) * 0.26 * time,
        y=1.5 * between(time, 0, 2),
        across=1 - thinned * 0.97,
        up=1 + thinned * 0.5,
        tinted=between(time, 0.5, LENGTH) * 0.8,
        seen=time % BEAT < BEAT * 0.72,  # Two and a half blinks a second.
        echoes=True,
    )
    return Act(poses.bobbing(poses.UNLEASH, time), y=0.6 * between(time, 0, 1)), loser


BETRAYALS: dict[str, Callable[[float], tuple[Act, Act]]] = {
    "holo": _deletion,
    "snack": _final_crunch,
    "rosie": _gift_wrap,
    "banker": _foreclosure,
    "incident": _unmaking,
}


def act_of(world: World, seat: int, fraction: float) -> Act:
    key, time = world.fighters[world.winner].key, show_time(world, fraction)
    won = seat == world.winner
    if time < 0:
        return Act(poses.idle(key, time) if won else poses.dazed(time))
    if time >= LENGTH:
        return Act(poses.bobbing(poses.VICTORY[key], time), seen=won)
    return BETRAYALS[key](time)[not won]
