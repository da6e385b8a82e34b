"""The fighters: a row each, and the frame data that it names."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rumble_row.rules.moves import BLOWS, SPECIAL, STRINGS, Blow, Frames, Move, Strings


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    health: int
    speed: float  # Metres a second.
    jump: float  # Metres a second, upward.
    power: float  # Multiplies the damage that it deals.
    defense: float  # Divides the damage that it takes.
    weight: float  # Divides the knockback that it takes.
    height: float
    half_width: float
    special_name: str
    special: Blow
    frames: Mapping[str, Frames]  # For each attack of `BLOWS`, and for "special".
    strings: Strings

    def __post_init__(self) -> None:
        if missing := {*BLOWS, "special"} - self.frames.keys():
            raise ValueError(f"{self.name} has no frames for {', '.join(sorted(missing))}")

    @cached_property
    def moves(self) -> dict[str, Move]:
        blows = BLOWS | {"special": self.special}
        return {attack: self.frames[attack].move(blows[attack], self.power) for attack in blows}


# fmt: off
HOBO_KING = {
    "light_punch": Frames(startup= 6, active= 3, recovery=10, damage= 5, reach=1.38),
    "heavy_punch": Frames(startup=12, active= 4, recovery=20, damage=11, reach=2.15),
    "light_kick":  Frames(startup= 7, active= 3, recovery=11, damage= 6, reach=1.36),
    "heavy_kick":  Frames(startup=13, active= 4, recovery=20, damage=12, reach=1.35),
    "crouch_jab":  Frames(startup= 6, active= 3, recovery=11, damage= 4, reach=1.38),
    "sweep":       Frames(startup=12, active= 4, recovery=22, damage= 9, reach=1.44),
    "air_punch":   Frames(startup= 9, active= 6, recovery=12, damage= 7, reach=1.85),
    "air_kick":    Frames(startup= 8, active= 8, recovery=12, damage= 9, reach=1.15),
    "special":     Frames(startup=10, active=12, recovery=36, damage=16, reach=1.70),
}
THE_BRICK = {
    "light_punch": Frames(startup= 7, active= 3, recovery=11, damage= 5, reach=1.75),
    "heavy_punch": Frames(startup=15, active= 4, recovery=21, damage=13, reach=2.00),
    "light_kick":  Frames(startup= 9, active= 3, recovery=14, damage= 6, reach=1.40),
    "heavy_kick":  Frames(startup=17, active= 4, recovery=23, damage=13, reach=1.50),
    "crouch_jab":  Frames(startup= 8, active= 3, recovery=13, damage= 4, reach=1.75),
    "sweep":       Frames(startup=16, active= 4, recovery=25, damage=10, reach=1.48),
    "air_punch":   Frames(startup=10, active= 6, recovery=13, damage= 9, reach=1.65),
    "air_kick":    Frames(startup=11, active= 8, recovery=13, damage=10, reach=1.20),
    "special":     Frames(startup=17, active=14, recovery=28, damage=17, reach=1.70),
}
REAPER = {
    "light_punch": Frames(startup= 6, active= 3, recovery=11, damage= 5, reach=1.50),
    "heavy_punch": Frames(startup=14, active= 4, recovery=21, damage=11, reach=2.85),
    "light_kick":  Frames(startup= 8, active= 3, recovery=13, damage= 6, reach=1.60),
    "heavy_kick":  Frames(startup=14, active= 4, recovery=21, damage=12, reach=1.70),
    "crouch_jab":  Frames(startup= 6, active= 3, recovery=11, damage= 4, reach=1.50),
    "sweep":       Frames(startup=14, active= 4, recovery=24, damage= 9, reach=1.75),
    "air_punch":   Frames(startup=10, active= 6, recovery=13, damage= 8, reach=2.35),
    "air_kick":    Frames(startup= 9, active= 8, recovery=12, damage= 9, reach=1.30),
    "special":     Frames(startup=16, active=12, recovery=30, damage=16, reach=2.30),
}
THE_SHART = {
    "light_punch": Frames(startup= 7, active= 3, recovery=14, damage= 5, reach=1.72),
    "heavy_punch": Frames(startup=19, active= 4, recovery=25, damage=14, reach=2.50),
    "light_kick":  Frames(startup=10, active= 3, recovery=15, damage= 6, reach=1.60),
    "heavy_kick":  Frames(startup=18, active= 4, recovery=24, damage=13, reach=1.70),
    "crouch_jab":  Frames(startup= 9, active= 3, recovery=14, damage= 4, reach=1.72),
    "sweep":       Frames(startup=15, active= 4, recovery=26, damage=10, reach=1.75),
    "air_punch":   Frames(startup=13, active= 6, recovery=14, damage=10, reach=2.10),
    "air_kick":    Frames(startup=12, active= 8, recovery=13, damage=10, reach=1.35),
    "special":     Frames(startup=18, active= 7, recovery=34, damage=19, reach=2.35),
}
ZIPPY = {
    "light_punch": Frames(startup= 5, active= 3, recovery= 8, damage= 5, reach=1.42),
    "heavy_punch": Frames(startup= 9, active= 3, recovery=15, damage=10, reach=1.60),
    "light_kick":  Frames(startup= 6, active= 3, recovery=10, damage= 6, reach=1.68),
    "heavy_kick":  Frames(startup=10, active= 4, recovery=17, damage=11, reach=1.75),
    "crouch_jab":  Frames(startup= 5, active= 3, recovery= 9, damage= 4, reach=1.42),
    "sweep":       Frames(startup=10, active= 4, recovery=17, damage= 9, reach=1.70),
    "air_punch":   Frames(startup= 5, active= 6, recovery=11, damage= 7, reach=1.20),
    "air_kick":    Frames(startup= 6, active= 8, recovery=11, damage= 8, reach=1.30),
    "special":     Frames(startup= 8, active=14, recovery=30, damage=15, reach=1.45),
}
ZIPPY_STRINGS: Strings = {
    "light_punch": ("light_kick", "heavy_punch"),
    "crouch_jab": ("light_kick", "sweep"),
    "light_kick": ("heavy_punch", "heavy_kick"),
    "heavy_punch": ("special", "heavy_kick"),
}

ROSTER = {
    "hobo_king": Character(
        name="Hobo King", frames=HOBO_KING, strings=STRINGS, special_name="Royal Rise",
        special=replace(SPECIAL, forward=3.5, rise=12.0, lift=13.0, high=2.6),
        health=108, speed=6.1, jump=13.2, height=2.05, half_width=0.48,
        power=1.0, defense=1.0, weight=1.0,
    ),
    "the_brick": Character(
        name="The Brick", frames=THE_BRICK, strings=STRINGS, special_name="Mason Rush",
        special=replace(SPECIAL, forward=10.0, lift=10.0, knockback=6.5, high=2.0),
        health=132, speed=4.4, jump=12.2, height=2.3, half_width=0.6,
        power=1.17, defense=1.08, weight=1.45,
    ),
    "reaper_on_wheels": Character(
        name="Reaper on Wheels", frames=REAPER, strings=STRINGS, special_name="Wheel Reap",
        special=replace(SPECIAL, forward=7.5, rise=4.0, lift=11.5, high=2.5),
        health=104, speed=5.6, jump=13.0, height=2.35, half_width=0.42,
        power=0.98, defense=1.0, weight=0.95,
    ),
    "the_shart": Character(
        name="The Shart", frames=THE_SHART, strings=STRINGS, special_name="Demolition Lift",
        special=replace(SPECIAL, forward=2.0, rise=6.0, lift=14.5, low=0.2, high=2.7),
        health=138, speed=4.2, jump=12.0, height=2.55, half_width=0.55,
        power=1.17, defense=1.08, weight=1.3,
    ),
    "zippy": Character(
        name="Zippy", frames=ZIPPY, strings=ZIPPY_STRINGS, special_name="Cyclone Heel",
        special=replace(SPECIAL, forward=9.0, rise=9.5, lift=12.0),
        health=96, speed=7.3, jump=14.2, height=2.05, half_width=0.36,
        power=0.83, defense=0.98, weight=0.9,
    ),
}
# fmt: on
