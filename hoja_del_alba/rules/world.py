"""Everything that affects play."""

from dataclasses import dataclass, field

from common.sim import Area, PressBuffer, Rng
from hoja_del_alba.rules import boxes, tuning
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

    @property
    def is_keen(self) -> bool:
        """Whether a swing begun now can parry."""
        return not self.dull and self.y == 0

    @property
    def state(self) -> str:
        if not self.health:
            return "fallen"
        if self.swing is not None:
            return "cutting"
        if self.y:
            return "jumping"
        return "running" if self.running else "standing"

    @property
    def hit_boxes(self) -> list[Area]:
        cutting = self.swing is not None and self.swing in tuning.SWING_CUTS and self.health
        return [boxes.SWORD.placed(self.x, self.y, self.facing)] if cutting else []

    @property
    def hurt_boxes(self) -> list[Area]:
        open_to_blows = self.health and not self.invulnerable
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
    y: float = 0.0  # None leaves the road.
    dazed: int = 0  # Ticks left in which it neither walks nor raises its sword.

    @property
    def character(self) -> Character:
        return ROSTER[self.kind]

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
        if tuning.SWORD_RAISED < self.attack < tuning.BLOW_ENDS:
            return "striking"
        return "walking" if self.walking else "waiting"

    @property
    def hit_boxes(self) -> list[Area]:
        if self.attack != tuning.BLOW_LANDS:
            return []
        return [self.character.hit_box.placed(self.x, self.y, self.facing)]

    @property
    def hurt_boxes(self) -> list[Area]:
        return [boxes.CORE.placed(self.x, self.y, self.facing)] if self.has_entered else []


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

    @property
    def wave(self) -> int:
        return 1 + self.elapsed // tuning.WAVE
