"""The five fighters."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Profile:
    name: str
    archetype: str
    description: str
    special: str
    bars: tuple[int, int, int]  # Speed, Power and Guard on its card, out of 5.
    health: int
    speed: float  # Metres a second.
    jump: float  # Metres a second, upward.
    power: float  # Multiplies the damage that it deals.
    defense: float  # Divides the damage that it takes.
    weight: float  # Divides the knockback that it takes.
    height: float
    half_width: float


# fmt: off
ROSTER = {
    "hobo_king": Profile(
        "Hobo King", "Striker",
        "Short blade duelist with quick sword arcs and a floating crown.",
        "Royal Rise", bars=(3, 4, 3), health=108, speed=6.1, jump=13.2,
        power=1.0, defense=1.0, weight=1.0, height=2.05, half_width=0.48,
    ),
    "the_brick": Profile(
        "The Brick", "Tank",
        "A wall of fists — slower, heavier, and hard to knock back.",
        "Mason Rush", bars=(2, 5, 5), health=132, speed=4.4, jump=12.2,
        power=1.19, defense=1.08, weight=1.45, height=2.3, half_width=0.6,
    ),
    "reaper_on_wheels": Profile(
        "Reaper on Wheels", "Striker",
        "Scythe slashes backed by a roaring bike wheel and long reach.",
        "Wheel Reap", bars=(3, 4, 3), health=104, speed=5.6, jump=13.0,
        power=1.11, defense=1.0, weight=0.95, height=2.35, half_width=0.42,
    ),
    "the_shart": Profile(
        "The Shart", "Tank",
        "Tall heavy bruiser with a towering hair stack and a mean hammer launch.",
        "Demolition Lift", bars=(2, 5, 5), health=138, speed=4.2, jump=12.0,
        power=1.2, defense=1.08, weight=1.3, height=2.55, half_width=0.55,
    ),
    "zippy": Profile(
        "Zippy", "Speedster",
        "Fastest feet in the alley — low damage, sharp strings, huge mobility.",
        "Cyclone Heel", bars=(5, 2, 2), health=96, speed=7.3, jump=14.2,
        power=0.75, defense=0.95, weight=0.9, height=2.05, half_width=0.36,
    ),
}
# fmt: on
