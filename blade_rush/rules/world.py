"""All that affects play."""

from dataclasses import dataclass, field
from math import pi, radians
from typing import ClassVar, Literal

from blade_rush.rules import tuning
from blade_rush.rules.progress import Ascent
from blade_rush.rules.roster import ATTACKS, ROSTER, Character, Phase
from common.sim import PressBuffer, Rng, Wedge

type Place = tuple[float, float, float]
type State = Literal["arriving", "hunting", "windup", "recovering", "stunned"]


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

    @property
    def state(self) -> str:
        doing = {
            "fallen": not self.health,
            "reeling": self.stagger,
            "dashing": self.dash,
            "chasing": self.chase,
            self.move: self.move,
            "airborne": self.y,
            "walking": self.walk_x or self.walk_z,
        }
        return next((name for name, holds in doing.items() if holds), "standing")

    @property
    def hit_boxes(self) -> list[Wedge]:
        move = tuning.MOVES.get(self.move)
        if move is None or not move.timing.is_active(self.frame):
            return []
        low, height = self.y - tuning.BLADE_BELOW, tuning.BLADE_BELOW + tuning.BLADE_ABOVE
        return [Wedge(self.x, low, self.z, move.reach, height, self.facing, radians(move.half_arc))]

    @property
    def hurt_boxes(self) -> list[Wedge]:
        if self.invulnerable or not self.health:
            return []
        return [Wedge(self.x, self.y, self.z, tuning.HERO_RADIUS, tuning.HERO_HEIGHT)]


@dataclass(slots=True)
class Enemy(Body):
    id: int = 0
    kind: str = field(kw_only=True)  # Its key.
    health: int = 1
    full_health: int = 1
    state: State = "arriving"
    attack: str = ""
    length: int = tuning.ARRIVAL  # Of this state.
    elapsed: float = 0.0  # In slow motion a tick counts for less than 1.
    rest: float = 0.0
    phase: int = 1
    dodged: bool = False  # In this windup.
    spot_x: float = 0.0  # Where an attack that aims at a spot will fall.
    spot_z: float = 0.0
    turn: int = 0  # In its phase's pattern.
    exposed: float = 0.0  # Ticks until its shield is up again.
    strain: float = 0.0  # From the shots that it has taken in flight.

    def begin(self, state: State, length: int) -> None:
        self.state = state
        self.length = length
        self.elapsed = 0.0

    @property
    def character(self) -> Character:
        return ROSTER[self.kind]

    @property
    def current_phase(self) -> Phase:
        return ROSTER[self.kind].phases[self.phase - 1]

    @property
    def frame(self) -> int:
        return int(self.elapsed)

    @property
    def is_committed(self) -> bool:
        """In the last third of a windup."""
        return self.state == "windup" and self.elapsed >= self.length * tuning.COMMITTED

    @property
    def is_guarding(self) -> bool:
        return self.current_phase.has_shield and not self.exposed

    @property
    def is_leaping(self) -> bool:
        """On its way to a spot."""
        flight = ATTACKS[self.attack].flight if self.state == "windup" else 0
        return flight > 0 and self.length - self.elapsed < flight

    @property
    def is_rushing(self) -> bool:
        return self.state == "recovering" and self.elapsed < ATTACKS[self.attack].rush

    @property
    def is_flying(self) -> bool:
        """A flier falls when it is stunned, and stays down for a while after a dive."""
        if not self.current_phase.hovers or self.state == "stunned" or self.is_leaping:
            return False
        return not (self.state == "recovering" and ATTACKS[self.attack].flight)

    @property
    def ring_centre(self) -> tuple[float, float]:
        is_aimed = ATTACKS[self.attack].aim == "spot"
        return (self.spot_x, self.spot_z) if is_aimed else (self.x, self.z)

    @property
    def hit_boxes(self) -> list[Wedge]:
        """While its blow falls. It meets a hero whose middle is inside the ring or the lane."""
        if self.state != "recovering" or not ATTACKS[self.attack].damage:
            return []
        reach = ATTACKS[self.attack].radius - tuning.HERO_RADIUS
        x, z = self.ring_centre
        if self.is_rushing:
            return [Wedge(x, 0.0, z, reach, tuning.BLOW_HEIGHT, self.facing, pi / 2)]
        return [] if self.elapsed else [Wedge(x, 0.0, z, reach, tuning.BLOW_HEIGHT)]

    @property
    def hurt_boxes(self) -> list[Wedge]:
        return [Wedge(self.x, self.y, self.z, self.character.radius, self.character.height)]


@dataclass(slots=True)
class Shot:
    kind: ClassVar[str]
    radius: ClassVar[float]

    x: float
    y: float
    z: float
    vx: float
    vy: float
    vz: float
    target: int | None = None
    flown: float = 0.0

    @property
    def hit_boxes(self) -> list[Wedge]:
        return [Wedge(self.x, self.y - self.radius, self.z, self.radius, 2 * self.radius)]

    @property
    def hurt_boxes(self) -> list[Wedge]:
        return []


@dataclass(slots=True)
class Bullet(Shot):
    kind = "bullet"
    radius = tuning.BULLET_RADIUS


@dataclass(slots=True)
class Orb(Shot):
    kind = "orb"
    radius = tuning.ORB_RADIUS


@dataclass(slots=True)
class Bolt(Shot):
    """What an upgrade throws."""

    kind = "bolt"
    radius = 0.6

    upgrade: str = field(kw_only=True)
    struck: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Shockwave:
    """A low ring that spreads over the floor."""

    x: float
    z: float
    radius: float


@dataclass(slots=True)
class Flare:
    """A ring on the floor, which erupts. It is unseen, and under the hero, until its `age` is 0."""

    x: float
    z: float
    age: float


@dataclass(slots=True)
class Style:
    points: float = 0.0
    best: float = 0.0
    flow: int = 0
    idle: int = 0  # Ticks since the last gain.
    techniques: dict[str, int] = field(default_factory=dict)  # With the ticks left in memory.
    staleness: dict[str, float] = field(default_factory=dict)  # The share that each move has lost.
    plain_dash: int = 0  # Ticks left in memory.


@dataclass(slots=True)
class World:
    rng: Rng
    wave: int = 1
    hero: Hero = field(default_factory=lambda: Hero(z=-2.0))
    enemies: list[Enemy] = field(default_factory=list)
    bullets: list[Bullet] = field(default_factory=list)
    orbs: list[Orb] = field(default_factory=list)
    style: Style = field(default_factory=Style)
    score: int = 0
    waiting: int = 0  # Those of this wave's crowd who have yet to enter.
    spawned: int = 0
    wave_age: int = 0
    wave_break: int = 0
    locking: bool = False  # It stays on between waves, when there is no target.
    target: int | None = None
    hit_stop: int = 0
    slow_motion: int = 0
    lull: int = 0  # Ticks of this wave that no cut has made up for.
    shockwaves: list[Shockwave] = field(default_factory=list)
    flares: list[Flare] = field(default_factory=list)
    bolts: list[Bolt] = field(default_factory=list)
    ascent: Ascent | None = None

    def has(self, upgrade: str) -> bool:
        return self.ascent is not None and upgrade in self.ascent.upgrades

    def clear_threats(self) -> None:
        self.orbs.clear()
        self.shockwaves.clear()
        self.flares.clear()

    def enemy(self, number: int | None) -> Enemy | None:
        for enemy in self.enemies:
            if enemy.id == number:
                return enemy
        return None

    @property
    def boss(self) -> Enemy | None:
        return next((enemy for enemy in self.enemies if enemy.character.is_boss), None)

    @property
    def arena(self) -> int:
        """Counted from 0."""
        return (self.wave - 1) // tuning.WAVES_AN_ARENA if self.ascent else 0

    @property
    def triumph(self) -> int:
        """Ticks since Ascent was won."""
        return self.ascent.triumph if self.ascent else 0

    @property
    def is_winded(self) -> bool:
        """In Ascent, whose enemies are few, or dashing without a break would be armour."""
        if self.ascent is None or self.ascent.powers.has_a_spare_dash:
            return False
        return self.style.plain_dash > tuning.DASH_MEMORY - tuning.WINDED

    def damage_from(self, base: int) -> int:
        """What a blow takes from the hero, this far into the run."""
        if self.ascent:
            return max(1, round(base * tuning.ARENA_DAMAGE[self.arena]))
        return base + self.wave - 1

    @property
    def pace(self) -> float:
        """How fast time runs for the enemies and their orbs."""
        return tuning.SLOW_PACE if self.slow_motion else 1.0

    @property
    def fury(self) -> float:
        """From 0 to 1, as the enemies lose patience with a hero who will not fight."""
        return max(0, self.lull - tuning.PATIENCE) / tuning.FURY_BUILDS
