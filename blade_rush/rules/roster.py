"""The enemies, a row each, and the attacks that their rows name."""

from collections.abc import Callable
from dataclasses import dataclass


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


@dataclass(frozen=True, kw_only=True)
class Phase:
    speed: float
    blow: str  # Its attack from close by.
    volley: str = ""  # Its attack from afar, and now and then from close by.
    opening: str = ""  # The attack that the phase begins with.
    begins_at: float = 1.0  # A share of its health.
    title: str = ""  # On a boss's bar.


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
    entrance: Entrance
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
}
# fmt: on
