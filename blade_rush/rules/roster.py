"""The enemies, a row each, the attacks that their rows name, and who comes in Ascent."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from blade_rush.rules import tuning

ANYWHERE = 2 * tuning.ARENA_RADIUS


@dataclass(frozen=True, kw_only=True)
class Attack:
    windup: int
    radius: float  # Of its ring, about the attacker. A blow lands only inside it.
    recovery: int
    rest: int  # Before the attacker may wind up again.
    damage: int = 0  # Of a blow.
    orbs: int = 0  # Thrown in place of a blow.
    begins_within: float = 0.8  # How near the hero must be for a blow, as a share of the ring.
    stalks: bool = False  # Its maker follows him as it winds up.
    outlasts_a_dodge: bool = False  # A perfect dodge does not stun its maker.
    # A "spot" has its ring where the hero stood. A "lane" runs ahead, `radius` to either side.
    aim: Literal["", "spot", "lane"] = ""
    range: float = 0.0  # From which it may begin, in place of `begins_within`.
    length: float = 0.0  # Of a lane.
    rush: int = 0  # The ticks in which its maker runs the lane, as the blow.
    flight: int = 0  # The last ticks of the windup, in which its maker goes to the spot.
    leap: float = 0.0  # The height of that flight. With none it swoops.
    orb_speed: float = tuning.ORB_SPEED
    orb_spread: float = tuning.ORB_SPREAD
    flares: int = 0  # Laid under the hero, one after another.
    has_shockwave: bool = False
    then: str = ""  # The attack that follows at once.

    @property
    def begins_from(self) -> float:
        return self.range or self.radius * self.begins_within


@dataclass(frozen=True, kw_only=True)
class Phase:
    speed: float
    blow: str  # Its attack from close by.
    volley: str = ""  # Its attack from afar, and now and then from close by.
    opening: str = ""  # The attack that the phase begins with.
    begins_at: float = 1.0  # A share of its health.
    title: str = ""  # On a boss's bar.
    pattern: tuple[str, ...] = ()  # Attacks that it takes in turn after its `blow`.
    keeps_off: float = 2.5  # From the hero, between attacks, so that he stands in a clearing.
    has_shield: bool = False
    hovers: float = 0.0  # Its height over the floor.

    @property
    def attacks(self) -> set[str]:
        names = [name for name in (self.blow, self.volley, self.opening, *self.pattern) if name]
        for name in names:
            if ATTACKS[name].then not in ("", *names):
                names.append(ATTACKS[name].then)
        return set(names)


@dataclass(frozen=True, kw_only=True)
class Entrance:
    """It comes in `first_wave`, and again after `every` more."""

    first_wave: int
    every: int
    count: Callable[[int], int]  # How many, from the wave's number.
    escort: Callable[[int], int] | None = None  # How many in a boss's wave. None sits it out.

    def is_due(self, wave: int) -> bool:
        return wave >= self.first_wave and (wave - self.first_wave) % self.every == 0


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    radius: float
    height: float
    health: int
    health_a_wave: int
    points: int
    give: float  # The share of a knockback, lift or stun that it takes.
    speed_a_wave: float  # Added to its phase's speed.
    top_speed: float
    hurry_a_wave: float  # Ticks taken off its windups.
    phases: tuple[Phase, ...]
    entrance: Entrance | None = None  # With none, it comes only where `ASCENT` names it.
    is_armoured: bool = False  # Cuts do not stop its windup.
    is_boss: bool = False  # It enters at the back, has a bar, and never waits for a turn.


# fmt: off
ATTACKS = {
    "swipe": Attack(windup=30, radius=2.1, damage=8, recovery=26, rest=60, begins_within=1.85,
                    stalks=True),
    "slam": Attack(windup=56, radius=3.9, damage=20, recovery=46, rest=90),
    "fast_slam": Attack(windup=38, radius=3.9, damage=20, recovery=30, rest=50),
    "volley": Attack(windup=36, radius=2.6, orbs=5, recovery=22, rest=46),
    "roar": Attack(windup=50, radius=3.2, orbs=3, recovery=22, rest=40, outlasts_a_dodge=True),
    "snipe": Attack(windup=72, aim="lane", radius=0.75, length=15, range=10, orbs=1, orb_speed=22,
                    recovery=34, rest=110),
    "bash": Attack(windup=50, aim="lane", radius=1.2, length=4.2, range=4, rush=12, damage=11,
                   recovery=62, rest=100),
    "dive": Attack(windup=64, aim="spot", radius=1.7, range=7, flight=12, damage=9, recovery=56,
                   rest=140),
    "quake": Attack(windup=62, radius=2.6, range=ANYWHERE, damage=14, has_shockwave=True,
                    recovery=50, rest=80, outlasts_a_dodge=True),
    "pounce": Attack(windup=72, aim="spot", radius=3.1, range=ANYWHERE, flight=34, leap=2.6,
                     damage=18, recovery=52, rest=80),
    "stampede": Attack(windup=54, aim="lane", radius=1.9, length=11, range=10, rush=18, damage=18,
                       recovery=64, rest=70),
    "mortar": Attack(windup=40, radius=2.6, range=ANYWHERE, flares=4, recovery=60, rest=120,
                     outlasts_a_dodge=True),
    "nova": Attack(windup=54, radius=3.2, range=ANYWHERE, orbs=12, orb_spread=30, recovery=30,
                   rest=70, outlasts_a_dodge=True),
    "sweep": Attack(windup=42, radius=3.3, damage=13, recovery=8, rest=0, begins_within=1.2,
                    stalks=True, outlasts_a_dodge=True, then="backhand"),
    "backhand": Attack(windup=36, radius=3.3, damage=13, recovery=40, rest=44, stalks=True),
    "lunge": Attack(windup=46, aim="lane", radius=1.5, length=10, range=10, rush=11, damage=16,
                    recovery=40, rest=44),
    "lances": Attack(windup=52, aim="lane", radius=0.75, length=15, range=ANYWHERE, orbs=1,
                     orb_speed=22, recovery=8, rest=0, then="fan"),
    "fan": Attack(windup=36, radius=2.4, orbs=5, recovery=30, rest=44),
    "judgement": Attack(windup=44, radius=2.4, range=ANYWHERE, flares=6, recovery=50, rest=70,
                        outlasts_a_dodge=True),
    "sunfall": Attack(windup=66, aim="spot", radius=2.8, range=ANYWHERE, flight=14, damage=18,
                      has_shockwave=True, recovery=70, rest=80),
}
ROSTER = {
    "grunt": Character(
        name="Grunt", radius=0.55, height=1.3, health=24, health_a_wave=9, points=100, give=1.0,
        speed_a_wave=0.05, top_speed=5.0, hurry_a_wave=0.3,
        phases=(Phase(speed=4.0, blow="swipe"),),
        entrance=Entrance(first_wave=1, every=1, count=lambda wave: 2 + wave * 2,
                          escort=lambda wave: 2 + wave // 3),
    ),
    "warden": Character(
        name="Warden Prime", radius=1.35, height=3.5, health=230, health_a_wave=18, points=2500,
        give=0.35, speed_a_wave=0, top_speed=3.1, hurry_a_wave=0, is_armoured=True, is_boss=True,
        phases=(
            Phase(title="Iron Verdict", speed=2.0, blow="slam"),
            Phase(title="Crimson Barrage", speed=3.1, blow="fast_slam", volley="volley",
                  opening="roar", begins_at=0.5),
        ),
        entrance=Entrance(first_wave=3, every=3, count=lambda wave: 1),
    ),
    "longshot": Character(
        name="Longshot", radius=0.5, height=2.1, health=34, health_a_wave=7, points=150, give=1.0,
        speed_a_wave=0.05, top_speed=4.5, hurry_a_wave=1,
        phases=(Phase(speed=3.8, blow="snipe", keeps_off=5.5),),
    ),
    "bulwark": Character(
        name="Bulwark", radius=0.7, height=1.9, health=64, health_a_wave=10, points=250, give=0.85,
        speed_a_wave=0.05, top_speed=3.2, hurry_a_wave=0.5,
        phases=(Phase(speed=2.6, blow="bash", keeps_off=1.6, has_shield=True),),
    ),
    "harrier": Character(
        name="Harrier", radius=0.6, height=0.9, health=34, health_a_wave=7, points=200, give=1.0,
        speed_a_wave=0.05, top_speed=5.5, hurry_a_wave=0.5,
        phases=(Phase(speed=4.8, blow="dive", hovers=2.2),),
    ),
    "gate_warden": Character(
        name="Warden Prime", radius=1.35, height=3.5, health=900, health_a_wave=0, points=2500,
        give=0.35, speed_a_wave=0, top_speed=3.1, hurry_a_wave=0, is_armoured=True, is_boss=True,
        phases=(
            Phase(title="Fault Line", speed=2.2, blow="slam", pattern=("quake", "slam", "pounce")),
            Phase(title="Falling Sky", speed=3.1, blow="pounce", opening="roar", begins_at=0.5,
                  pattern=("fast_slam", "volley", "quake")),
        ),
    ),
    "iron_warden": Character(
        name="Warden Reforged", radius=1.35, height=3.5, health=1500, health_a_wave=0, points=4000,
        give=0.35, speed_a_wave=0, top_speed=3.4, hurry_a_wave=0, is_armoured=True, is_boss=True,
        phases=(
            Phase(title="Stampede", speed=2.8, blow="stampede", pattern=("fast_slam", "mortar")),
            Phase(title="Meltdown", speed=3.4, blow="stampede", opening="nova", begins_at=0.5,
                  pattern=("quake", "mortar", "pounce", "fast_slam", "nova")),
        ),
    ),
    "sovereign": Character(
        name="The Sovereign", radius=0.95, height=3.4, health=3400, health_a_wave=0, points=10000,
        give=0.35, speed_a_wave=0, top_speed=4.4, hurry_a_wave=0, is_armoured=True, is_boss=True,
        phases=(
            Phase(title="The Sword", speed=4.0, blow="sweep", pattern=("lunge", "sweep", "lances")),
            Phase(title="The Shield", speed=3.4, blow="lunge", opening="nova", begins_at=0.67,
                  pattern=("judgement", "sweep", "lances"), has_shield=True),
            Phase(title="The Sun", speed=4.4, blow="sunfall", opening="judgement", begins_at=0.33,
                  pattern=("lances", "sunfall", "nova", "sunfall", "judgement"), hovers=2.1),
        ),
    ),
}

type Surge = dict[str, int]  # How many of each row enter together.

# Each wave's surges, in order.
ASCENT: tuple[tuple[Surge, ...], ...] = (
    ({"grunt": 3}, {"grunt": 4}, {"longshot": 1, "grunt": 2}, {"longshot": 2, "grunt": 3}),
    ({"bulwark": 1}, {"bulwark": 1, "grunt": 3}, {"longshot": 2, "grunt": 3},
     {"bulwark": 2, "longshot": 1, "grunt": 2}),
    ({"bulwark": 1, "longshot": 1, "grunt": 3}, {"gate_warden": 1, "grunt": 2}),
    ({"harrier": 2}, {"harrier": 2, "grunt": 3}, {"longshot": 2, "grunt": 4},
     {"harrier": 2, "bulwark": 1, "grunt": 2}),
    ({"bulwark": 2, "longshot": 2}, {"harrier": 3, "grunt": 2}, {"grunt": 6},
     {"bulwark": 1, "harrier": 2, "longshot": 2}),
    ({"harrier": 2, "bulwark": 1, "grunt": 3}, {"iron_warden": 1, "longshot": 1}),
    ({"longshot": 3, "grunt": 3}, {"bulwark": 3, "harrier": 1}, {"harrier": 4},
     {"bulwark": 1, "longshot": 1, "grunt": 4}),
    ({"bulwark": 2, "harrier": 2, "grunt": 2}, {"longshot": 2, "grunt": 5},
     {"harrier": 3, "longshot": 2}, {"bulwark": 2, "harrier": 2, "longshot": 2}),
    ({"bulwark": 1, "harrier": 1, "longshot": 1}, {"sovereign": 1}),
)
# fmt: on
