"""The five fighters' models, each in its own colours and in a second set for a mirror match."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from common.gfx import Joint, Lighting, SolidSkeleton
from rumble_row.view.models import hobo_king, reaper_on_wheels, the_brick, the_shart, zippy
from rumble_row.view.models.parts import Build, Figure, humanoid

MOONLIGHT = Lighting(
    toward_sun=(0.25, 0.65, -0.7), sun="#c0b49c", sky="#8484ac", ground="#4c3c68", rim="#585090"
)


@dataclass(frozen=True)
class Look:
    build: Build
    figure: Callable[..., Figure]
    color: str  # Of its card, its afterimages and the arcs of its attacks.
    deep: str
    top: float  # The height that its portrait must show.

    @property
    def bust_from(self) -> float:
        """The height at which its portrait is cut off."""
        return self.top * 0.2 - 0.15


LOOKS = {
    "hobo_king": Look(hobo_king.BUILD, hobo_king.figure, "#ffd45e", "#3a2468", 2.4),
    "the_brick": Look(the_brick.BUILD, the_brick.figure, "#ff8a70", "#4e1826", 2.65),
    "reaper_on_wheels": Look(
        reaper_on_wheels.BUILD, reaper_on_wheels.figure, "#4df0e8", "#0f3440", 3.05
    ),
    "the_shart": Look(the_shart.BUILD, the_shart.figure, "#ffa940", "#472612", 3.4),
    "zippy": Look(zippy.BUILD, zippy.figure, "#6cc4ff", "#1c2270", 2.3),
}


@cache
def joints_of(name: str, alternate: bool) -> list[Joint]:
    look = LOOKS[name]
    return humanoid(look.build, look.figure(alternate=alternate))


@cache
def skeleton(name: str, alternate: bool = False) -> SolidSkeleton:
    return SolidSkeleton(joints_of(name, alternate))
