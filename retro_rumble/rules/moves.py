"""Every move, as tables."""

from dataclasses import dataclass
from typing import Literal

from common.sim import Area, Timing, ticks

type Effect = Literal["", "charm", "stun", "glitch", "pull"]
type Style = Literal["strike", "dash", "blink", "throw", "summon", "tether", "ultimate"]

ATTACKS = ("attack", "special1", "special2", "special3", "ultimate")  # The action for each slot.
BASIC_SLOT = 0
ULTIMATE_SLOT = 4
BODY_CHECK = Area(x=0.5, y=1.3, half_width=0.9, half_height=1.1)
ANYWHERE = 30.0  # Further than the arena is wide.


@dataclass(frozen=True, kw_only=True)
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


@dataclass(frozen=True, kw_only=True)
class Move:
    name: str
    detail: str  # For the move list.
    style: Style
    timing: Timing
    cooldown: int = 0
    blow: Blow | None = None  # Dealt by the body, inside `box`.
    box: Area = BODY_CHECK
    speed: float = 0.0  # Of a dash.
    invulnerable: bool = False
    casts: str = ""  # A key of SHOTS.
    sprays_soda: bool = False
    enrages: bool = False
    cpu_range: tuple[float, float] = (0.0, ANYWHERE)  # The distances at which a CPU will use it.
    escape: str = ""  # What the player is told to do about a rival's ultimate.

    @property
    def can_miss(self) -> bool:
        return self.blow is not None or self.style == "tether"

    def is_invulnerable_at(self, frame: float) -> bool:
        """A dash's wind-up can be hit, and an ultimate's cannot."""
        start = self.timing.startup if self.style == "dash" else 0
        return self.invulnerable and start <= frame < self.timing.startup + self.timing.active


# fmt: off
def jab(name: str, *, damage: float, reach: float = 1.45, detail: str = "A quick jab.") -> Move:
    box = Area(x=reach / 2, y=1.9, half_width=reach / 2, half_height=0.8)  # High, to meet a jump.
    return Move(name=name, detail=detail, style="strike", box=box, cooldown=28,
                blow=Blow(damage=damage, push=7, hitstun=13),
                timing=Timing(startup=5, active=4, recovery=9))


def ultimate(
    name: str, detail: str, *, casts: str, reach: float, escape: str, enrages: bool = False
) -> Move:
    return Move(name=name, detail=detail, style="ultimate", casts=casts, enrages=enrages,
                timing=Timing(startup=24, active=30, recovery=16), invulnerable=True,
                cpu_range=(0.0, reach), escape=escape)


TETHER = Timing(startup=23, active=16, recovery=10)

HOLO = (
    jab("Ping", damage=2.7, reach=1.6, detail="A jab with a little extra reach."),
    Move(name="Rainbow Dash", detail="A dash that hurts, and that nothing can hit.", style="dash",
         timing=Timing(startup=23, active=15, recovery=16), cooldown=ticks(seconds=9.5), speed=20,
         blow=Blow(damage=13, push=8, lift=8, hitstun=22), invulnerable=True, cpu_range=(1.0, 5.2)),
    Move(name="Screen Storm", detail="Three screens that circle as they fly.", style="throw",
         timing=Timing(startup=23, active=4, recovery=16), cooldown=ticks(seconds=9.5),
         casts="screen", cpu_range=(1.0, 6.0)),
    Move(name="Astronaut Drop", detail="Lands where your rival is standing.", style="summon",
         timing=Timing(startup=16, active=4, recovery=18), cooldown=ticks(seconds=9),
         casts="astronaut"),
    ultimate("SYSTEM OVERLOAD", "Three bursts all around you.", casts="overload", reach=2.4,
             escape="Run from him!"),
)
SNACK = (
    jab("Crunch", damage=4.3),
    Move(name="Dew Spray", detail="A puddle that slips anyone, for 4 s.", style="throw",
         timing=Timing(startup=14, active=8, recovery=6), cooldown=ticks(seconds=8),
         sprays_soda=True, cpu_range=(1.7, 3.8)),
    Move(name="Nacho Barrage", detail="Five chips in a fan.", style="throw",
         timing=Timing(startup=22, active=12, recovery=12), cooldown=ticks(seconds=7),
         casts="chip", cpu_range=(1.0, 6.0)),
    Move(name="Shadow Step", detail="Teleport behind your rival, and hit.", style="blink",
         timing=Timing(startup=32, active=4, recovery=18), cooldown=ticks(seconds=8),
         blow=Blow(damage=13, push=10, lift=7, hitstun=22), cpu_range=(1.5, ANYWHERE)),
    ultimate("GAMER RAGE", "A shockwave along the floor, then 35% more damage for 5 s.",
             casts="rage", reach=3.0, escape="Jump the shockwave!", enrages=True),
)
ROSIE = (
    jab("Twirl", damage=5.4),
    Move(name="Petal Rush", detail="A spinning dash that hurts.", style="dash",
         timing=Timing(startup=22, active=15, recovery=14), cooldown=ticks(seconds=6), speed=20,
         blow=Blow(damage=16, push=7, lift=9, hitstun=22), cpu_range=(1.0, 5.2)),
    Move(name="Blush Bomb", style="throw", casts="heart", cpu_range=(1.0, 6.0),
         detail="A heart that charms: your rival drifts to you and cannot attack.",
         timing=Timing(startup=22, active=4, recovery=14), cooldown=ticks(seconds=7)),
    Move(name="Ribbon Bind", detail="A tether that hurts and pulls.", style="tether",
         timing=TETHER, cooldown=ticks(seconds=7), casts="ribbon", cpu_range=(1.2, 5.5)),
    ultimate("KAWAII CATASTROPHE", "A great heart in front of you, which hurts and charms.",
             casts="kawaii", reach=2.8, escape="Get out of the heart!"),
)
BANKER = (
    jab("Invoice", damage=5.1),
    Move(name="Nebula Dash", detail="A shoulder charge.", style="dash",
         timing=Timing(startup=22, active=15, recovery=16), cooldown=ticks(seconds=7), speed=19,
         blow=Blow(damage=16, push=10, lift=7, hitstun=22), cpu_range=(1.0, 5.2)),
    Move(name="Starfall Barrage", detail="Seven stars fall around your rival.", style="summon",
         timing=Timing(startup=16, active=4, recovery=18), cooldown=ticks(seconds=8), casts="star"),
    Move(name="Galactic Grab", detail="The longest tether. It hurts and pulls.", style="tether",
         timing=TETHER, cooldown=ticks(seconds=7), casts="grab", cpu_range=(1.2, 8.5)),
    ultimate("Black Hole Collapse", "It opens ahead of you, and drags, hurts and stuns.",
             casts="black_hole", reach=3.2, escape="Run from the hole!"),
)
INCIDENT = (
    jab("Static", damage=3.9),
    Move(name="Glitch Step", detail="Phase through anything, your rival too.", style="dash",
         timing=Timing(startup=2, active=12, recovery=4), cooldown=ticks(seconds=3), speed=24,
         invulnerable=True, cpu_range=(7.0, ANYWHERE)),
    Move(name="Eye of the Abyss", detail="Four fast eye beams.", style="throw",
         timing=Timing(startup=23, active=10, recovery=12), cooldown=ticks(seconds=6),
         casts="eye_beam", cpu_range=(1.0, 8.0)),
    Move(name="Corrupting Grasp", style="tether", timing=TETHER, cooldown=ticks(seconds=7),
         detail="A tether that hurts, pulls and heals you a little.", casts="grasp",
         cpu_range=(1.2, 6.5)),
    ultimate("VOID CATACLYSM", "Three waves cross the whole arena, and stun.", casts="wave",
             reach=8.0, escape="Jump each wave!"),
)
# fmt: on
