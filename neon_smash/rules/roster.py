"""The fighters. Each has a file of the same name in view/cast."""

from dataclasses import dataclass

from neon_smash.rules import moves
from neon_smash.rules.attacks import Move

ENDLESS = -1


@dataclass(frozen=True, slots=True, kw_only=True)
class Character:
    """`weight` divides knockback, `fall` multiplies gravity, and `power` the damage dealt."""

    name: str
    moves: tuple[Move, Move, Move, Move]
    weight: float
    speed: float
    jump: float
    fall: float
    power: float
    air_jumps: int = 1


# fmt: off
ROSTER = {
    "gunner": Character(name="Gunner", moves=moves.GUNNER,
                        weight=0.98, speed=5.6, jump=15.6, fall=1.0, power=0.98),
    "brawler": Character(name="Brawler", moves=moves.BRAWLER,
                         weight=1.14, speed=5.5, jump=16.1, fall=1.08, power=0.76),
    "fencer": Character(name="Fencer", moves=moves.FENCER,
                        weight=0.9, speed=6.6, jump=15.9, fall=1.02, power=0.93),
    "mage": Character(name="Mage", moves=moves.MAGE,
                      weight=0.86, speed=5.0, jump=14.3, fall=0.82, power=1.15),
    "spear": Character(name="Spear", moves=moves.SPEAR,
                       weight=1.0, speed=5.8, jump=16.0, fall=0.98, power=0.84),
    "astra": Character(name="Astra", moves=moves.ASTRA,
                       weight=0.92, speed=6.9, jump=15.5, fall=0.94, power=1.37),
    "slugger": Character(name="Slugger", moves=moves.SLUGGER,
                         weight=1.08, speed=5.7, jump=15.8, fall=1.05, power=1.25),
    "strongman": Character(name="Strongman", moves=moves.STRONGMAN,
                           weight=1.32, speed=4.5, jump=16.4, fall=1.15, power=1.31),
    "unicorn": Character(name="Unicorn", moves=moves.UNICORN,
                         weight=0.94, speed=6.3, jump=15.0, fall=0.86, power=0.96),
    "robot": Character(name="Robot", moves=moves.ROBOT,
                       weight=1.22, speed=4.8, jump=16.3, fall=1.12, power=0.86),
    "dragon": Character(name="Dragon Human", moves=moves.DRAGON, air_jumps=ENDLESS,
                        weight=1.02, speed=5.4, jump=14.8, fall=0.96, power=0.9),
    "67": Character(name="67", moves=moves.SIXTY_SEVEN,
                    weight=0.97, speed=6.0, jump=15.3, fall=0.92, power=0.89),
}
