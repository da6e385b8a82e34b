"""All that affects play."""

import math
from dataclasses import dataclass, field
from typing import Literal

from common.sim import Area, PressBuffer, Rng, cos, sin
from retro_rumble.rules import tuning
from retro_rumble.rules.moves import ATTACKS, Move
from retro_rumble.rules.roster import NO_BONUS, ROSTER, Character, HomeBonus
from retro_rumble.rules.shot_kinds import SHOTS, ShotKind

NOBODY = -1  # The owner of a stage's hazard; also no move, and no platform.
CONDITIONS = ("slip", "hitstun", "stun", "charm", "rage")
ORBIT_RADIUS = 0.65
ORBIT_SPEED = 0.17  # Radians in a tick.
ORBIT_OPENING = 8  # Ticks.
BLAST_CORNERS = (26, 36, 45, 55, 65, 75)  # Degrees round a blast at which its boxes touch its edge.


@dataclass(slots=True)
class Fighter:
    seat: int
    key: str
    at_home: bool
    x: float
    facing: int
    health: float
    y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    grounded: bool = True
    platform: int = NOBODY
    coyote: int = 0
    diving: bool = False
    meter: float = 0.0
    slot: int = NOBODY
    frame: int = 0
    connected: bool = False
    cooldowns: list[int] = field(default_factory=lambda: [0] * len(ATTACKS))
    presses: PressBuffer = field(default_factory=PressBuffer)
    dealt: float = 0.0
    regenerated: float = 0.0  # Since it was last shown.
    # Ticks left of each condition.
    hitstun: int = 0
    stun: int = 0
    slip: int = 0
    charm: int = 0
    pulled: int = 0
    glitch: int = 0
    rage: int = 0
    off_balance: int = 0
    stun_immunity: int = 0
    slip_immunity: int = 0
    # The combo that this fighter is suffering.
    combo_left: int = 0
    combo_hits: int = 0
    combo_absorbed: float = 0.0
    combo_cushioned: bool = False

    @property
    def character(self) -> Character:
        return ROSTER[self.key]

    @property
    def bonus(self) -> HomeBonus:
        return ROSTER[self.key].home_bonus if self.at_home else NO_BONUS

    @property
    def hand(self) -> tuple[float, float]:
        return self.x + self.facing * tuning.HAND_X, self.y + tuning.HAND_Y

    @property
    def move(self) -> Move | None:
        return None if self.slot == NOBODY else ROSTER[self.key].moves[self.slot]

    @property
    def state(self) -> str:
        usual = "ground" if self.grounded else "air"
        return next((name for name in CONDITIONS if getattr(self, name)), usual)

    @property
    def hit_boxes(self) -> list[Area]:
        """They stay out for all the active frames, but land only until it has `connected`."""
        move = self.move
        if move is None or move.blow is None or not move.timing.is_active(self.frame):
            return []
        return [move.box.placed(self.x, self.y, self.facing)]

    @property
    def hurt_boxes(self) -> list[Area]:
        body = tuning.BODY if self.grounded or self.dashing else tuning.TUCKED_BODY
        return [] if self.invulnerable else [body.placed(self.x, self.y, facing=1)]

    def leave_the_ground(self, speed: float) -> None:
        self.vy = speed
        self.grounded = False
        self.platform = NOBODY

    def is_hurt_by(self, boxes: list[Area]) -> bool:
        return bool(boxes) and any(box.overlaps(body) for body in self.hurt_boxes for box in boxes)

    @property
    def helpless(self) -> bool:
        return bool(self.hitstun or self.stun or self.slip)

    @property
    def move_length(self) -> int:
        """In ticks, with a stumble at the end unless it connects."""
        if (move := self.move) is None:
            return 0
        return move.timing.total + (tuning.STUMBLE if move.can_miss and not self.connected else 0)

    @property
    def dashing(self) -> bool:
        move = self.move
        return move is not None and move.style == "dash" and move.timing.is_active(self.frame)

    @property
    def invulnerable(self) -> bool:
        move = self.move
        return move is not None and move.is_invulnerable_at(self.frame)


@dataclass(slots=True)
class Shot:
    """Anything thrown, dropped or summoned. While its `age` is negative it is yet to appear."""

    id: int
    kind: str
    owner: int
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1
    age: int = 0
    index: int = 0  # Its place in its volley.
    spent: bool = False

    @property
    def row(self) -> ShotKind:
        return SHOTS[self.kind]

    @property
    def place(self) -> tuple[float, float]:
        """Its x and y, unless it orbits them."""
        if not self.row.orbits:
            return self.x, self.y
        angle = self.age * ORBIT_SPEED + self.index * math.tau / len(self.row.volley)
        radius = ORBIT_RADIUS * min(1.0, self.age / ORBIT_OPENING)
        return self.x + self.facing * radius * sin(angle), self.y + radius * cos(angle)

    @property
    def blast_reach(self) -> float:
        """A blast is round: it catches a body whose middle is nearer than this."""
        return self.row.half_width + tuning.BODY.half_width

    @property
    def hit_boxes(self) -> list[Area]:
        row = self.row
        if self.age in row.pulses:
            return [self._blast_box(math.radians(degrees)) for degrees in BLAST_CORNERS]
        if row.pulses or self.spent or not row.warning <= self.age < row.life:
            return []
        return [Area(*self.place, row.half_width, row.half_height)]

    def _blast_box(self, angle: float) -> Area:
        half_width = self.blast_reach * cos(angle) - tuning.BODY.half_width
        half_height = self.blast_reach * sin(angle) - tuning.BODY.half_height
        return Area(self.x, self.y, half_width, half_height)


@dataclass(slots=True)
class Puddle:
    id: int
    x: float
    half_width: float
    left: int | None  # None never dries.
    y: float = 0.0

    @property
    def hit_boxes(self) -> list[Area]:
        """A film on the floor. A body touches it once its middle is over the soda."""
        return [Area(self.x, self.y, self.half_width - tuning.BODY.half_width, half_height=1e-6)]


@dataclass(slots=True)
class World:
    rng: Rng
    stage: str
    fighters: list[Fighter]
    shots: list[Shot] = field(default_factory=list)
    puddles: list[Puddle] = field(default_factory=list)
    phase: Literal["fight", "finisher", "ko"] = "fight"
    phase_age: int = 0
    clock: int = tuning.ROUND
    age: int = 0  # Ticks outside hit-stop.
    hitstop: int = 0
    next_beam: int = 0
    last_id: int = 0
    last_hitter: int = 0
    winner: int = NOBODY

    def rival_of(self, fighter: Fighter) -> Fighter:
        return self.fighters[1 - fighter.seat]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id
