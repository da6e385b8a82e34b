"""All that affects play, and what can happen in a tick."""

from dataclasses import dataclass, field
from math import pi
from typing import Literal

from blade_rush.rules import tuning
from common.sim import PressBuffer, Rng

type Place = tuple[float, float, float]


@dataclass(slots=True)
class Body:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    facing: float = pi / 2  # Radians from +x toward +z.
    vx: float = 0.0  # vx and vz are a shove that dies away; walking is apart from it.
    vy: float = 0.0
    vz: float = 0.0


@dataclass(slots=True)
class Hero(Body):
    health: int = tuning.HEALTH
    presses: PressBuffer = field(default_factory=PressBuffer)
    walk_x: float = 0.0
    walk_z: float = 0.0
    move: str = ""
    frame: int = 0
    queued: int = 0  # Slashes asked for and not yet begun.
    struck: list[int] = field(default_factory=list)  # By this swing.
    next_slash: str = "slash1"
    chased: bool = False  # In this jump.
    quarry: int | None = None
    shot_heading: float = 0.0
    shot_pitch: float = 0.0
    # Ticks left.
    combo_window: int = 0
    dash: int = 0
    chase: int = 0
    stagger: int = 0
    invulnerable: int = 0
    dash_cooldown: int = 0
    gun_cooldown: int = 0
    launcher_cooldown: int = 0


@dataclass(slots=True)
class Enemy(Body):
    id: int = 0
    kind: str = "grunt"
    health: int = 1
    full_health: int = 1
    state: Literal["arriving", "hunting", "windup", "recovering", "stunned"] = "arriving"
    attack: str = ""
    length: int = tuning.ARRIVAL  # Of this state.
    elapsed: float = 0.0  # In slow motion a tick counts for less than 1.
    rest: float = 0.0
    phase: int = 1
    dodged: bool = False  # In this windup.


@dataclass(slots=True)
class Shot:
    """A bullet or an orb."""

    x: float
    y: float
    z: float
    vx: float
    vy: float
    vz: float
    target: int | None = None
    flown: float = 0.0


@dataclass(slots=True)
class Style:
    points: float = 0.0
    best: float = 0.0
    flow: int = 0
    idle: int = 0  # Ticks since the last gain.
    techniques: dict[str, int] = field(default_factory=dict)  # With the ticks left in memory.


@dataclass(slots=True)
class World:
    rng: Rng
    wave: int = 1
    hero: Hero = field(default_factory=lambda: Hero(z=-2.0))
    enemies: list[Enemy] = field(default_factory=list)
    bullets: list[Shot] = field(default_factory=list)
    orbs: list[Shot] = field(default_factory=list)
    style: Style = field(default_factory=Style)
    score: int = 0
    waiting: int = 0  # Grunts of this wave that have yet to enter.
    spawned: int = 0
    wave_age: int = 0
    wave_break: int = 0
    locking: bool = False  # It stays on between waves, when there is no target.
    target: int | None = None
    hit_stop: int = 0
    slow_motion: int = 0

    def enemy(self, number: int | None) -> Enemy | None:
        return next((enemy for enemy in self.enemies if enemy.id == number), None)

    @property
    def warden(self) -> Enemy | None:
        return next((enemy for enemy in self.enemies if enemy.kind == "warden"), None)

    @property
    def pace(self) -> float:
        """How fast time runs for the enemies and their orbs."""
        return tuning.SLOW_PACE if self.slow_motion else 1.0


@dataclass(frozen=True)
class Acted:
    """The hero began a move, or a jump, landing, chase, dash, shot, lock or unlock."""

    action: str


@dataclass(frozen=True)
class Hit:
    enemy: int
    by: str  # A move, or "gun".
    damage: int
    at: Place


@dataclass(frozen=True)
class Killed:
    enemy: int
    kind: str
    points: int
    at: Place


@dataclass(frozen=True)
class Arrived:
    kind: str
    at: Place


@dataclass(frozen=True)
class WoundUp:
    attack: str
    at: Place


@dataclass(frozen=True)
class Struck:
    """An enemy let its attack go, whether or not it landed."""

    attack: str
    at: Place


@dataclass(frozen=True)
class PhaseChanged:
    at: Place


@dataclass(frozen=True)
class Dodged:
    at: Place


@dataclass(frozen=True)
class Wounded:
    damage: int


@dataclass(frozen=True)
class Styled:
    rank: int
    promoted: bool


@dataclass(frozen=True)
class WaveCleared:
    healed: int


@dataclass(frozen=True)
class Fell:
    pass


type Event = (
    Acted | Hit | Killed | Arrived | WoundUp | Struck | PhaseChanged
    | Dodged | Wounded | Styled | WaveCleared | Fell
)  # fmt: skip
