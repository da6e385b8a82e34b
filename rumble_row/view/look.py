"""What each file of the cast must give."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from common.audio import Sound
from common.gfx import EMPTY, Joint, Pose, Shape
from rumble_row.view.build import Build
from rumble_row.view.poses import Swing


@dataclass(frozen=True, kw_only=True)
class Model:
    """Limbs hang down from their joints. A weapon lies along x from its grip."""

    pelvis: Shape
    chest: Shape
    head: Shape
    eyes: Shape
    wince: Shape
    upper_arm: Shape
    forearm: Shape
    thigh: Shape
    shin: Shape
    foot: Shape
    weapon: Shape = EMPTY
    shoulder: Shape = EMPTY  # It stays nearly upright, whatever the arm does.
    extras: Sequence[Joint] = ()


class Motion(NamedTuple):
    """What stirs a fighter's extras."""

    seconds: float
    wind: float = 0.0  # How fast it moves forward, from -1 to 1.
    rolled: float = 0.0  # The metres that it has come.


@dataclass(frozen=True, kw_only=True)
class Lines:
    """What it says on the ladder, and what becomes of it at the top."""

    challenge: str
    return_match: str
    beaten: str
    ending: str


@dataclass(frozen=True, kw_only=True)
class Look:
    archetype: str
    description: str
    lines: Lines
    ratings: Mapping[str, int]  # The bars on its card, out of 5.
    color: str  # Of its card, its afterimages and the arcs of its attacks.
    deep: str  # Its card's background.
    top: float  # The height that its portrait must show.
    build: Build
    model: Callable[[bool], Model]  # Given True, in its other colours, for a mirror match.
    stance: dict[str, float]
    bounce: float  # Of its idle, in radians a second.
    normals: dict[str, Swing]  # For each attack but the special: `FISTS`, `WEAPON` or its own.
    special: Swing
    special_sound: Callable[[], Sound]
    weapon_sound: str | None = None  # For heavy punches and the special, in place of a plain hit.
    cheer_aim: float = 100  # Degrees at which it holds up its near hand when it has won.
    pose_extras: Callable[[Pose, Motion], Pose] | None = None  # From a stance.
    trails: bool = False  # It leaves afterimages at a run, and not only in a dash.

    @cached_property
    def swings(self) -> dict[str, Swing]:
        return self.normals | {"special": self.special}

    @property
    def bust_from(self) -> float:
        """The height at which its portrait is cut off."""
        return self.top * 0.2 - 0.15
