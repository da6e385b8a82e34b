"""What each file of the cast, and each stage's file, must give."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from common.gfx import Burst, Pose, Shape, join
from neon_smash.view.body import Build, Costume
from neon_smash.view.ink import Art

WIDE = 1000  # Scenery reaches this far to each side, for windows of other shapes.
FAR = 4000  # And its plain parts this far.

type Keys = Mapping[int, Pose]  # Stances at frames of a move, over the fighter's own.


class MovePoses(NamedTuple):
    light: Keys
    heavy: Keys
    special: Keys
    extra: Keys


@dataclass(frozen=True)
class Light:
    """A strike's art, made from its hit box's half sizes and the fighter's colour."""

    art: Callable[[float, float, str], Shape]  # About the middle of the box, facing right.
    behind: bool = False  # It is wide, so it goes behind both fighters.
    crackles: bool = False
    lettered: bool = False  # It is never mirrored.


def wake(*colors: str, size: float, life: float = 0.28) -> Burst:
    look = Burst(colors, size=size * 0.8, life=life, stretch=2.4, soft=True, light=True)
    return replace(look, count=1, speed=30, spread=8)


@dataclass(frozen=True, eq=False)
class Sprite:
    """A shot or a hazard. It points along its flight, unless it spins or stays `upright`."""

    art: Callable[[], Shape]
    color: str  # Of its warning, or of the flash as it is thrown.
    wake: Burst | None = None
    spin: float = 0.0  # Degrees a tick.
    upright: bool = False
    mirrors: bool = False  # It faces the way that it goes.
    grows: bool = False
    lifted: bool = False  # Its thrower is seen to hold it first.

    @cached_property
    def shape(self) -> Shape:
        return self.art()


@dataclass(frozen=True, kw_only=True)
class Lines:
    """What it says on the ladder, and what becomes of it at the top."""

    challenge: str
    as_champion: str
    beaten: str
    ending: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Look:
    archetype: str
    description: str
    lines: Lines
    color: str
    second: str
    icon: Callable[[str], Shape]  # In a colour, and within 11 units of the origin.
    build: Build
    costume: Callable[[], Costume]
    stance: Pose
    move_poses: MovePoses
    lights: Mapping[str, Light]  # By each strike's `light`.
    shots: Mapping[str, Sprite]  # By the keys of `SHOTS`.
    cheering: Pose = field(default_factory=dict)  # Over the usual cheer.
    crown_at: tuple[float, float] = (0, 30)  # From the middle of its head, as the champion.
    size: float = 1.0  # In the arena. Its hurt box is everyone's.
    see_saw: float = 0.0  # How far its hands rise and fall as it stands.
    winged: bool = False  # In the air it flaps, and never flips.
    fluffy_shield: bool = False
    lettered: bool = False  # Its torso is never mirrored.

    @cached_property
    def emblem(self) -> Shape:
        return self.icon(self.color)


@dataclass(frozen=True)
class Sheet:
    """Scenery that moves, or is near. At a `distance` of 1 it would not move as the camera pans."""

    shape: Shape
    distance: float = 0.0
    at: tuple[float, float] = (0, 0)
    spin: float = 0.0  # Degrees a second.
    sway: float = 0.0  # Degrees to each side.
    drift: float = 0.0  # Pixels to each side.
    pulse: float = 0.0  # The share of its brightness that comes and goes.
    swivel: float = 0.0


@dataclass(frozen=True)
class Backdrop:
    """The `vista` is painted once, so it may have any number of layers. Each sheet has its cost."""

    vista: Shape
    sheets: Sequence[Sheet]
    hidden_below: float = -FAR
    # Over the vista and as far off. They move at high quality, and at low are painted into it.
    lively: Sequence[Sheet] = ()

    @property
    def stilled(self) -> Shape:
        return join([self.vista, *(sheet.shape.moved(*sheet.at) for sheet in self.lively)])


def motes(*colors: str, speed: float = 50, size: float = 4) -> Burst:
    return Burst(colors, count=1, speed=speed, size=size, life=4, spread=50, drag=0, light=True)


@dataclass(frozen=True, kw_only=True, eq=False)
class StageLook:
    trim: str
    second: str
    body: str
    backdrop: Callable[[], Backdrop]
    ornament: Callable[["StageLook", float, float, bool], Shape]  # Of a platform: see `thrusters`.
    prop: Callable[[], Art]  # About its middle.
    hazards: Mapping[str, Sprite]  # By the keys of `HAZARDS`.
    motes: Burst  # What drifts through its air.
    motes_toward: float  # Degrees.
    rough: bool = False  # Its platforms are jagged underneath.
