"""Everything that affects play."""

from dataclasses import dataclass, field

from common.sim import Area, PressBuffer, Rng
from neon_smash.rules import tuning
from neon_smash.rules.attacks import Move, Strike
from neon_smash.rules.hazard_kinds import HAZARDS
from neon_smash.rules.roster import ROSTER, Character
from neon_smash.rules.shot_kinds import SHOTS

NOTHING = -1  # In place of a platform's index or a move's slot.


@dataclass(slots=True)
class Platform:
    x: float
    y: float
    half: float
    solid: bool
    moves: bool
    slope: float = 0.0
    last_x: float = 0.0
    last_y: float = 0.0
    last_slope: float = 0.0

    def top(self, x: float) -> float:
        return self.y + self.slope * (x - self.x)


@dataclass(slots=True)
class Shield:
    health: float = tuning.SHIELD
    held: bool = False
    parry: int = 0
    parry_rest: int = 0
    wait: int = 0  # Until it recharges.
    spent: bool = False  # It broke, and its key has not been let go since.
    broken: int = 0  # Ticks of stun left from a break.

    def lower(self) -> None:
        self.held = False
        self.parry = 0


@dataclass(slots=True)
class Dodge:
    left: int = 0
    rest: int = 0  # Until the next.
    way: int = 0  # On the spot, it is 0.

    @property
    def safe(self) -> int:
        """The ticks for which nothing can touch it."""
        return max(0, self.left - tuning.DODGE + tuning.DODGE_SAFETY) if self.left else 0


@dataclass(slots=True)
class Fighter:
    kind: str
    seat: int
    x: float
    y: float
    facing: int
    vx: float = 0.0
    vy: float = 0.0
    ground: int = 0
    coyote: int = 0
    air_jumps: int = 1
    damage: float = 0.0
    stocks: int = tuning.STOCKS
    slot: int = NOTHING
    frame: int = 0
    last_slot: int = NOTHING
    uses_in_a_row: int = 0
    struck: list[int] = field(default_factory=list)  # What this move has already hit.
    cooldowns: list[int] = field(default_factory=lambda: [0, 0, 0, 0])
    stun: int = 0
    launched: bool = False  # Still rising from a blow, so the top of the screen is open.
    safe: int = 0
    cloud: int = 0
    hover: int = 0
    dying: int = 0
    shield: Shield = field(default_factory=Shield)
    presses: PressBuffer = field(default_factory=PressBuffer)
    dodge: Dodge = field(default_factory=Dodge)

    @property
    def character(self) -> Character:
        return ROSTER[self.kind]

    @property
    def move(self) -> Move | None:
        return None if self.slot == NOTHING else self.character.moves[self.slot]

    @property
    def power(self) -> float:
        """What its move's damage is multiplied by."""
        stale_uses = max(0, self.uses_in_a_row - tuning.FRESH_USES)
        return self.character.power * max(tuning.STALEST, 1 - tuning.STALE_STEP * stale_uses)

    @property
    def alive(self) -> bool:
        return self.stocks > 0 and not self.dying

    @property
    def is_diving(self) -> bool:
        return self.vy < -tuning.FASTEST_FALL * self.character.fall

    @property
    def trait(self) -> str:
        """What its move gives it on this frame."""
        move = self.move
        if move is None or not move.trait:
            return ""
        early = move.trait == "armour" and self.frame < move.timing.startup
        return move.trait if early or move.timing.is_active(self.frame) else ""

    @property
    def state(self) -> str:
        if not self.alive:
            return "dying" if self.dying else "out"
        if self.hover:
            return "respawning"
        if self.stun or self.shield.broken:
            return "stunned"
        if self.slot != NOTHING:
            return "attacking"
        if self.dodge.left:
            return "dodging"
        if self.shield.held:
            return "parrying" if self.shield.parry else "guarding"
        return "airborne" if self.ground == NOTHING else "grounded"

    @property
    def strikes(self) -> list[Strike]:
        """Those of its move that are active on this frame."""
        if (move := self.move) is None:
            return []
        return [each for each in move.strikes if 0 <= self.frame - each.startup < each.active]

    @property
    def hit_boxes(self) -> list[Area]:
        return [strike.area.placed(self.x, self.y, self.facing) for strike in self.strikes]

    @property
    def hurt_boxes(self) -> list[Area]:
        if self.safe or not self.alive or self.trait == "ghost" or self.dodge.safe:
            return []
        return [Area(self.x, self.y + tuning.CHEST, tuning.HALF_WIDTH, tuning.CHEST)]


@dataclass(slots=True)
class Shot:
    id: int
    kind: str
    owner: int
    x: float
    y: float
    vx: float
    vy: float
    facing: int
    power: float
    age: int = 0
    ground: int = NOTHING
    spent: bool = False
    struck: list[int] = field(default_factory=list)  # Props.

    @property
    def area(self) -> Area:
        kind = SHOTS[self.kind]
        return Area(self.x, self.y, kind.half_width, kind.half_height)

    @property
    def hit_boxes(self) -> list[Area]:
        return [] if self.spent or self.age < SHOTS[self.kind].fuse else [self.area]


@dataclass(slots=True)
class Hazard:
    """While `warning` counts down it is only a sign of where it will strike."""

    id: int
    kind: str
    x: float
    y: float
    vx: float
    vy: float
    warning: int
    age: int = 0
    spent: bool = False
    struck: list[int] = field(default_factory=list)  # Seats.

    @property
    def hit_boxes(self) -> list[Area]:
        if self.warning or self.spent:
            return []
        kind = HAZARDS[self.kind]
        return [Area(self.x, self.y, kind.half_width, kind.half_height)]


@dataclass(slots=True)
class Prop:
    x: float
    y: float
    ground: int
    vx: float = 0.0
    vy: float = 0.0
    angle: float = 0.0
    spin: float = 0.0
    health: float = tuning.PROP_HEALTH

    @property
    def hurt_boxes(self) -> list[Area]:
        if self.health <= 0:
            return []
        middle = self.y + tuning.PROP_HEIGHT / 2
        return [Area(self.x, middle, tuning.PROP_HALF_WIDTH, tuning.PROP_REACH)]


@dataclass(slots=True)
class Training:
    dummy: str  # A key of `ORDERS`.
    damage: float = 0.0  # Of the last hit.
    combo: int = 0
    combo_damage: float = 0.0
    is_reeling: bool = False


@dataclass(slots=True)
class Contest:
    """What sets a match apart from a plain battle for two, in which it keeps its defaults."""

    sides: list[int] = field(default_factory=list)  # Each seat's, if there are teams.
    people: list[int] = field(default_factory=list)  # Their seats, if there are teams.
    stalemates: list[int] = field(default_factory=list)  # Each seat's tick for one, in a crowd.
    ends_at: int | None = None
    cpus_dodge: bool = False  # And drop, and fall fast.
    is_a_final: bool = False
    training: Training | None = None


@dataclass(slots=True)
class World:
    rng: Rng
    stage: str
    fighters: list[Fighter]
    platforms: list[Platform]
    props: list[Prop]
    next_hazard: int
    next_wave: int
    shots: list[Shot] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    tick: int = 0  # It stands still in hit-stop.
    freeze: int = 0
    last_id: int = 0
    stalemate_at: int = tuning.STALEMATE_AFTER
    winner: int | None = None  # A player's number, once the last fall has played out.
    contest: Contest = field(default_factory=Contest)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id
