"""All that affects play."""

from dataclasses import dataclass, field
from typing import Literal

from common.sim import Area, PressBuffer, Rng
from retro_rumble.rules import tuning
from retro_rumble.rules.moves import Move
from retro_rumble.rules.roster import ROSTER, Brawler

NOBODY = -1  # The owner of a map's hazard; also no move, and no platform.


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
    cooldowns: list[int] = field(default_factory=lambda: [0] * 5)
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
    stun_immunity: int = 0
    slip_immunity: int = 0
    # The combo that this fighter is suffering.
    combo_left: int = 0
    combo_hits: int = 0
    combo_absorbed: float = 0.0
    combo_cushioned: bool = False

    @property
    def brawler(self) -> Brawler:
        return ROSTER[self.key]

    @property
    def move(self) -> Move | None:
        return None if self.slot == NOBODY else ROSTER[self.key].moves[self.slot]

    @property
    def body(self) -> Area:
        return tuning.BODY.placed(self.x, self.y, 1)

    @property
    def helpless(self) -> bool:
        return bool(self.hitstun or self.stun or self.slip)

    @property
    def dashing(self) -> bool:
        move = self.move
        return move is not None and move.style == "dash" and move.timing.is_active(self.frame)

    @property
    def invulnerable(self) -> bool:
        move = self.move
        if move is None or not move.invulnerable:
            return False
        return self.frame < move.timing.startup + move.timing.active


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


@dataclass(slots=True)
class Puddle:
    id: int
    x: float
    half_width: float
    left: int | None  # None never dries.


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
