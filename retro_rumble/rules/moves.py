"""Every move, and everything that a move throws, as tables."""

from dataclasses import dataclass
from typing import Literal

from common.sim import Area, Timing, ticks

type Effect = Literal["", "charm", "stun", "glitch", "pull"]
type Style = Literal["strike", "dash", "blink", "throw", "summon", "tether", "ultimate"]

BODY_CHECK = Area(0.5, 1.3, 0.9, 1.1)


@dataclass(frozen=True)
class Blow:
    """What a hit does. A `rapid` one is part of a volley, and stops no time."""

    damage: float
    push: float = 5.0
    lift: float = 0.0
    hitstun: int = 12
    effect: Effect = ""
    effect_ticks: int = 0
    heal: float = 0.0
    rapid: bool = False


@dataclass(frozen=True)
class Move:
    name: str
    style: Style
    timing: Timing
    cooldown: int = 0
    blow: Blow | None = None  # Dealt by the body, inside `box`.
    box: Area = BODY_CHECK
    speed: float = 0.0  # Of a dash.
    invulnerable: bool = False
    casts: str = ""  # A pattern in shots.py.


@dataclass(frozen=True)
class ShotKind:
    """It is harmless for its first `warning` ticks. One with `pulses` strikes at those ages."""

    blow: Blow
    half_width: float
    half_height: float
    life: int
    warning: int = 0
    pulses: tuple[int, ...] = ()
    lingers: bool = False  # It is still seen after it has hit.
    ultimate: bool = False


def basic(name: str, damage: float, reach: float = 1.45) -> Move:
    box = Area(reach / 2, 1.5, reach / 2, 0.7)
    return Move(name, "strike", Timing(5, 4, 12), 28, Blow(damage, 7.0), box)


def seconds(amount: float) -> int:
    return ticks(seconds=amount)


ULTIMATE = Timing(10, 36, 14)
TETHER = Timing(12, 20, 8)

HOLO_MOVES = (
    basic("Ping", 2.9, reach=1.75),
    Move("Rainbow Dash", "dash", Timing(7, 15, 14), seconds(4.5), Blow(6, 8, 8, 18), speed=22,
         invulnerable=True),
    Move("Screen Storm", "throw", Timing(11, 4, 16), seconds(5), casts="screens"),
    Move("Astronaut Drop", "summon", Timing(10, 4, 16), seconds(6), casts="astronaut"),
    Move("SYSTEM OVERLOAD", "ultimate", ULTIMATE, invulnerable=True, casts="overload"),
)  # fmt: skip
SNACK_MOVES = (
    basic("Crunch", 4.0),
    Move("Dew Spray", "throw", Timing(10, 8, 10), seconds(7), casts="puddle"),
    Move("Nacho Barrage", "throw", Timing(10, 16, 12), seconds(5), casts="chips"),
    Move("Shadow Step", "blink", Timing(22, 4, 18), seconds(6), Blow(7, 10, 7, 18)),
    Move("GAMER RAGE", "ultimate", ULTIMATE, invulnerable=True, casts="rage"),
)
ROSIE_MOVES = (
    basic("Twirl", 4.2),
    Move("Petal Rush", "dash", Timing(6, 16, 11), seconds(3.5), Blow(9, 7, 9, 18), speed=20),
    Move("Blush Bomb", "throw", Timing(10, 4, 12), seconds(5), casts="heart"),
    Move("Ribbon Bind", "tether", TETHER, seconds(5), casts="ribbon"),
    Move("KAWAII CATASTROPHE", "ultimate", ULTIMATE, invulnerable=True, casts="kawaii"),
)
BANKER_MOVES = (
    basic("Invoice", 3.1),
    Move("Nebula Dash", "dash", Timing(8, 15, 14), seconds(4.5), Blow(7, 10, 7, 18), speed=19),
    Move("Starfall Barrage", "summon", Timing(12, 4, 16), seconds(6), casts="stars"),
    Move("Galactic Grab", "tether", TETHER, seconds(6), casts="grab"),
    Move("Black Hole Collapse", "ultimate", ULTIMATE, invulnerable=True, casts="black_hole"),
)
INCIDENT_MOVES = (
    basic("Static", 3.3),
    Move("Glitch Step", "dash", Timing(2, 12, 4), seconds(3), speed=24, invulnerable=True),
    Move("Eye of the Abyss", "throw", Timing(11, 14, 11), seconds(4), casts="eye_beams"),
    Move("Corrupting Grasp", "tether", TETHER, seconds(5), casts="grasp"),
    Move("VOID CATACLYSM", "ultimate", ULTIMATE, invulnerable=True, casts="waves"),
)


def tether(damage: float, heal: float = 0.0) -> ShotKind:
    blow = Blow(damage, 0, hitstun=24, effect="pull", heal=heal)
    return ShotKind(blow, 0.4, 0.55, life=22, lingers=True)


def blast(blow: Blow, radius: float, pulses: tuple[int, ...]) -> ShotKind:
    return ShotKind(blow, radius, radius, pulses[-1] + 20, pulses=pulses, ultimate=True)


TETHER_REACH = {"ribbon": 5.5, "grab": 8.5, "grasp": 6.5}
SHOTS = {
    "screen": ShotKind(Blow(2.2, 2, rapid=True), 0.45, 0.4, life=95),
    "astronaut": ShotKind(Blow(7, 5, 8, 22), 0.85, 0.6, life=90, warning=12),
    "chip": ShotKind(Blow(1.8, 2, hitstun=9, rapid=True), 0.3, 0.3, life=50),
    "heart": ShotKind(Blow(6, 2, 0, 8, "charm", seconds(1.4)), 0.5, 0.5, life=75),
    "star": ShotKind(Blow(2.6, 1.5, hitstun=10, rapid=True), 0.5, 0.4, life=80, warning=10),
    "eye_beam": ShotKind(Blow(2.2, 2, hitstun=9, rapid=True), 0.7, 0.2, life=45),
    "ribbon": tether(8),
    "grab": tether(5.5),
    "grasp": tether(6, heal=4),
    "overload": blast(Blow(5.5, 3, 5, 22), 5.2, (4, 16, 28)),
    "rage": blast(Blow(7, 5, 8, 22), 4.8, (4, 18)),
    "kawaii": blast(Blow(7, 2, 3, 16, "charm", seconds(2)), 4.8, (4, 16, 28)),
    "black_hole": blast(Blow(4, 0, 0, 18, "stun", seconds(1.3)), 2.8, (14, 28, 42, 56)),
    "wave": ShotKind(
        Blow(4, 3, 0, 16, "glitch", seconds(1.1)), 0.5, 2.2, life=80, lingers=True, ultimate=True
    ),
    "sky_beam": ShotKind(Blow(5, 6, 6, 16), 0.55, 20, life=72, warning=56, lingers=True),
}
