"""The twelve fighters."""

from dataclasses import dataclass

from neon_smash.rules import moves
from neon_smash.rules.attacks import Move

ENDLESS = -1


@dataclass(frozen=True, slots=True)
class Build:
    """`weight` divides knockback, `fall` multiplies gravity, and `power` the damage dealt."""

    name: str
    moves: tuple[Move, ...]
    weight: float
    speed: float
    jump: float
    fall: float
    power: float
    air_jumps: int = 1


ROSTER = {
    "gunner": Build("Gunner", moves.GUNNER, 0.98, 5.6, 15.6, 1.0, power=0.83),
    "brawler": Build("Brawler", moves.BRAWLER, 1.14, 5.5, 16.1, 1.08, power=1.11),
    "fencer": Build("Fencer", moves.FENCER, 0.9, 6.6, 15.9, 1.02, power=0.91),
    "mage": Build("Mage", moves.MAGE, 0.86, 5.0, 14.3, 0.82, power=1.13),
    "spear": Build("Spear", moves.SPEAR, 1.0, 5.8, 16.0, 0.98, power=0.88),
    "astra": Build("Astra", moves.ASTRA, 0.92, 6.9, 15.5, 0.94, power=1.15),
    "slugger": Build("Slugger", moves.SLUGGER, 1.08, 5.7, 15.8, 1.05, power=1.13),
    "strongman": Build("Strongman", moves.STRONGMAN, 1.32, 4.5, 16.4, 1.15, power=1.02),
    "unicorn": Build("Unicorn", moves.UNICORN, 0.94, 6.3, 15.0, 0.86, power=1.03),
    "robot": Build("Robot", moves.ROBOT, 1.22, 4.8, 16.3, 1.12, power=1.14),
    "dragon": Build("Dragon Human", moves.DRAGON, 1.02, 5.4, 14.8, 0.96, 0.86, ENDLESS),
    "67": Build("67", moves.SIXTY_SEVEN, 0.97, 6.0, 15.3, 0.92, power=1.0),
}
