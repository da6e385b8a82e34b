"""Everything that affects play."""

from dataclasses import dataclass, field
from enum import StrEnum

from common.sim import Area, PressBuffer, Rng
from hoja_del_alba.rules import boxes, tuning
from hoja_del_alba.rules.blessings import BLESSINGS
from hoja_del_alba.rules.events import Charged, Event
from hoja_del_alba.rules.hours import HOURS, Hour
from hoja_del_alba.rules.moves import MOVES, SHOTS, Move, Shot
from hoja_del_alba.rules.roster import ROSTER, Character


@dataclass(slots=True)
class Hero:
    x: float = tuning.START_X
    y: float = 0.0
    rise: float = 0.0  # Pixels a second, upward.
    running: bool = False
    facing: int = 1
    health: int = tuning.HEALTH
    invulnerable: int = 0
    swing: int | None = None  # The frame of the swing in progress.
    swings: int = 0
    cooldown: int = 0
    presses: PressBuffer = field(default_factory=PressBuffer)
    since_landing: int = 99
    since_falling: int = 0
    pace: float = 0.0  # Pixels a tick to the right, over his last few steps.
    dull: int = 0  # Ticks of rest that his sword needs.
    parries: bool = False  # Whether the last swing began keen, and has cut nobody too early.
    lures: bool = False  # Whether the last jump began as a sword glinted, and so draws blows.
    guard: int = 0  # Ticks left in which he deflects. This and the rest change only in the night.
    guard_wait: int = 0  # Until he can guard again.
    special: int | None = None  # The frame of the dawn cut in progress.
    air_jumps: int = 0  # Since he left the ground.
    extra_reach: int = 0

    @property
    def is_braced(self) -> bool:
        """Whether a guard that has turned nothing yet holds him where he is."""
        return self.guard_wait > tuning.GUARD_COOLDOWN - tuning.BRACED and not self.y

    @property
    def is_keen(self) -> bool:
        """Whether a swing begun now can parry."""
        return not self.dull and self.y == 0

    @property
    def state(self) -> str:
        if not self.health:
            return "fallen"
        if self.swing is not None or self.special is not None:
            return "cutting"
        if self.is_braced:
            return "guarding"
        if self.y:
            return "jumping"
        return "running" if self.running else "standing"

    @property
    def hit_boxes(self) -> list[Area]:
        cutting = self.swing is not None and self.swing in tuning.SWING_CUTS and self.health
        sword = boxes.sword(self.extra_reach)
        return [sword.placed(self.x, self.y, self.facing)] if cutting else []

    @property
    def hurt_boxes(self) -> list[Area]:
        open_to_blows = self.health and not self.invulnerable and self.special is None
        return [boxes.CORE.placed(self.x, self.y, self.facing)] if open_to_blows else []


@dataclass(slots=True)
class Enemy:
    id: int
    kind: str  # The key of its row.
    x: float
    health: int
    facing: int = -1
    walking: bool = True
    attack: int = 0  # Its attack timer.
    knockback: int = 0  # Ticks left, signed with the way that it is pushed.
    cut_by: int = 0  # The number of the last swing that hit it.
    y: float = 0.0  # Only a boss leaves the road.
    dazed: int = 0  # Ticks left in which it neither walks nor raises its sword.
    plan: list[str] = field(default_factory=list)  # The moves that it has yet to finish.
    last_plan: int = -1
    frame: int | None = None  # Of the first of them, once it has begun.
    goal: float = 0.0  # Of that move's footwork.
    has_hit: bool = False  # With that move.
    rest: int = 0
    turning: int = 0  # Ticks for which it has faced the wrong way.

    @property
    def character(self) -> Character:
        return ROSTER[self.kind]

    @property
    def move(self) -> Move | None:
        return None if self.frame is None else MOVES[self.plan[0]]

    @property
    def is_desperate(self) -> bool:
        return 2 * self.health <= self.character.health

    def blocks(self, x: float) -> bool:
        """Whether it would stop a cut from there."""
        character = self.character
        is_shielded = character.has_shield and (x - self.x) * self.facing >= 0
        return (is_shielded or character.is_boss) and not self.dazed

    def break_off(self) -> None:
        """Drop whatever it was doing."""
        self.plan = []
        self.frame = None
        self.attack = 0
        self.y = 0.0
        self.rest = max(self.rest, self.character.rests)

    @property
    def has_entered(self) -> bool:
        return self.x <= tuning.ENTRY_X

    @property
    def glints(self) -> bool:
        """While it does, a cut can parry its blow, and a jump can draw it."""
        return tuning.GLINT_BEGINS <= self.attack < tuning.BLOW_LANDS and self.has_entered

    @property
    def state(self) -> str:
        if self.knockback:
            return "reeling"
        if self.dazed:
            return "dazed"
        if tuning.SWORD_RAISED < self.attack < tuning.BLOW_ENDS or self.frame is not None:
            return "striking"
        return "walking" if self.walking else "waiting"

    @property
    def hit_boxes(self) -> list[Area]:
        if self.frame is not None and (move := self.move):
            strikes = move.answer and move.timing.is_active(self.frame) and not self.has_hit
            return [move.hit_box.placed(self.x, self.y, self.facing)] if strikes else []
        if self.attack != tuning.BLOW_LANDS:
            return []
        return [self.character.hit_box.placed(self.x, self.y, self.facing)]

    @property
    def hurt_boxes(self) -> list[Area]:
        return [boxes.CORE.placed(self.x, self.y, self.facing)] if self.has_entered else []


@dataclass(slots=True)
class Missile:
    kind: str  # The key of its Shot.
    x: float
    facing: int
    is_returned: bool = False
    pierced: list[int] = field(default_factory=list)  # The ids of those whom it has hit since.
    y: float = 0.0  # Its box stands on the road.

    @property
    def shot(self) -> Shot:
        return SHOTS[self.kind]

    @property
    def hit_boxes(self) -> list[Area]:
        return [self.shot.hit_box.placed(self.x, self.y, self.facing)]


class Phase(StrEnum):
    STREAM = "stream"
    DUEL = "duel"
    LULL = "lull"  # He makes his way to the shrine.
    SHRINE = "shrine"
    DAWN = "dawn"


@dataclass(slots=True)
class Night:
    """How a run of "Hasta el alba" stands."""

    hour: int = 0  # From 0.
    phase: Phase = Phase.STREAM
    age: int = 0  # Ticks of this phase.
    missiles: list[Missile] = field(default_factory=list)
    charge: int = 0
    blessings: list[str] = field(default_factory=list)
    has_revived: bool = False
    offers: list[str] = field(default_factory=list)
    pointed: int = 0  # At one of them.
    unready: int = 0  # Ticks until one can be taken.

    @property
    def row(self) -> Hour:
        return HOURS[self.hour]

    @property
    def clock(self) -> float:
        """Hours since dusk. It stands still in a duel and at a shrine, and the sun is up at 7."""
        if self.phase is Phase.STREAM:
            return self.hour + min(1, self.age / self.row.length)
        return self.hour + 1 + (min(1, self.age / tuning.DAWN) if self.phase is Phase.DAWN else 0)

    @property
    def is_won(self) -> bool:
        return self.phase is Phase.DAWN and self.age >= tuning.DAWN

    @property
    def full_charge(self) -> int:
        return tuning.FULL_CHARGE - self.gift("charge_saved")

    @property
    def is_charged(self) -> bool:
        return self.charge >= self.full_charge

    def gift(self, name: str) -> int:
        """The sum of one field of Blessing, over his."""
        return sum(getattr(BLESSINGS[key], name) for key in self.blessings)

    def add_charge(self, events: list[Event]) -> None:
        if not self.is_charged:
            self.charge += 1
            if self.is_charged:
                events.append(Charged())

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.age = 0


@dataclass(slots=True)
class World:
    rng: Rng
    elapsed: int = 0
    hero: Hero = field(default_factory=Hero)
    enemies: list[Enemy] = field(default_factory=list)
    spawned: int = 0
    next_spawn: int = tuning.FIRST_SPAWN
    hit_stop: int = 0
    score: int = 0
    racha: int = 0
    best_racha: int = 0
    kills: int = 0
    night: Night | None = None  # There is none in the endless game.

    @property
    def since_the_end(self) -> int:
        """Ticks since he fell, or since the sun was up."""
        night = self.night
        return night.age - tuning.DAWN if night and night.is_won else self.hero.since_falling

    @property
    def boss(self) -> Enemy | None:
        is_a_duel = self.night is not None and self.night.phase is Phase.DUEL
        return self.enemies[0] if is_a_duel and self.enemies else None

    @property
    def wave(self) -> int:
        return 1 + self.elapsed // tuning.WAVE
