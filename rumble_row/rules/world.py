"""All that a match consists of."""

import math
from dataclasses import dataclass, field
from enum import StrEnum

from common.sim import Area, PressBuffer, ticks
from rumble_row.rules.moves import Move
from rumble_row.rules.roster import ROSTER, Character
from rumble_row.rules.tuning import CROUCH_HEIGHT, ROUND_TIME, START, TUCK


class State(StrEnum):
    IDLE = "idle"
    WALK = "walk"
    CROUCH = "crouch"
    BLOCK = "block"
    CROUCH_BLOCK = "crouch_block"
    AIR = "air"
    DASH = "dash"
    ATTACK = "attack"
    HIT = "hit"
    LAUNCHED = "launched"
    DOWN = "down"
    KO = "ko"


class Phase(StrEnum):
    CALL = "call"
    FIGHT = "fight"
    KO = "ko"
    TIME = "time"
    OVER = "over"


GUARDING = (State.BLOCK, State.CROUCH_BLOCK)
FLOORED = (State.LAUNCHED, State.DOWN, State.KO)
BUSY = (State.DASH, State.ATTACK, State.HIT, *FLOORED)


@dataclass(slots=True)
class Fighter:
    name: str  # Its character's key.
    health: float
    x: float
    facing: int
    y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    state: State = State.IDLE
    frame: int = 0  # Ticks in this state.
    crouched: bool = False
    attack: str = ""
    connected: bool = False  # This attack has been blocked or has hit.
    confirmed: bool = False  # It has hit.
    air_attack_spent: bool = False
    stun: int = 0
    invulnerable: int = 0
    dash_cooldown: int = 0
    dash_direction: int = 0
    combo: int = 0  # Hits taken since it could last act.
    combo_damage: float = 0.0
    dealt: float = 0.0
    last_hit: int = -1  # The world's tick on which it last did damage.
    presses: PressBuffer = field(default_factory=PressBuffer)

    @property
    def character(self) -> Character:
        return ROSTER[self.name]

    @property
    def move(self) -> Move:
        return ROSTER[self.name].moves[self.attack]

    @property
    def airborne(self) -> bool:
        return self.y > 0 or self.vy > 0

    @property
    def free(self) -> bool:
        return not self.stun and self.state not in BUSY

    @property
    def points(self) -> int:
        """Its health as the bar shows it: whole points, and 0 only when it is out."""
        return math.ceil(self.health)

    @property
    def hit_boxes(self) -> list[Area]:
        """They stay out for all the active frames, but land only until it has `connected`."""
        if self.state != State.ATTACK or not self.move.timing.is_active(self.frame):
            return []
        return [self.move.area.placed(self.x, self.y, self.facing)]

    @property
    def hurt_boxes(self) -> list[Area]:
        """The body, and any limb that an attack has left sticking out."""
        if self.invulnerable or self.state in FLOORED:
            return []
        low = TUCK if self.airborne else 0.0
        high = CROUCH_HEIGHT if self.crouched else self.character.height
        middle = self.y + (low + high) / 2
        boxes = [Area(self.x, middle, self.character.half_width, (high - low) / 2)]
        if self.state == State.ATTACK and self.attack != "special":
            move = self.move
            if move.is_exposed(self.frame):
                half = move.limb / 2
                limb = Area(half, move.area.y, half, move.area.half_height)
                boxes.append(limb.placed(self.x, self.y, self.facing))
        return boxes

    def enter(self, state: State) -> None:
        self.state = state
        self.frame = 0


@dataclass(slots=True)
class Training:
    """The dummy's orders, and what is read out about the last blow."""

    dummy: str
    damage: float = 0.0
    combo: int = 0
    combo_damage: float = 0.0
    advantage: int | None = None
    free_at: list[int | None] = field(default_factory=lambda: [0, 0])


@dataclass(slots=True)
class World:
    fighters: list[Fighter]
    training: Training | None = None
    tick: int = 0
    round: int = 1
    round_winners: list[int] = field(default_factory=list)  # Seats, 0 and 1.
    phase: Phase = Phase.CALL
    phase_frame: int = 0
    time_left: int = ROUND_TIME
    freeze: int = 0

    @property
    def seconds_left(self) -> int:
        return math.ceil(self.time_left / ticks(seconds=1))

    @property
    def winner(self) -> Fighter:
        """Of the last round that ended."""
        return self.fighters[self.round_winners[-1]]

    def wins(self, seat: int) -> int:
        return self.round_winners.count(seat)

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.phase_frame = 0


def line_up(first: str, second: str) -> list[Fighter]:
    return [
        Fighter(first, ROSTER[first].health, x=-START, facing=1),
        Fighter(second, ROSTER[second].health, x=START, facing=-1),
    ]
