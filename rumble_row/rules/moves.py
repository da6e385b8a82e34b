"""Frame data: what each kind of attack does, and each fighter's nine."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from common.sim import Area, Timing
from rumble_row.rules.roster import ROSTER

NEAREST = 0.15  # A hit box starts this far in front of the fighter's middle.


class Guard(Enum):
    """The block that stops an attack."""

    HIGH = "standing"
    LOW = "crouching"
    EITHER = "either"


@dataclass(frozen=True)
class Kind:
    guard: Guard
    low: float  # The heights that it hits, above the attacker's feet.
    high: float
    on_hit: int  # Frame advantage, if its first active frame connects.
    on_block: int
    knockback: float  # Metres a second, like the next three.
    lift: float = 0.0  # Any lift knocks down.
    forward: float = 0.0
    rise: float = 0.0


@dataclass(frozen=True)
class Move:
    kind: Kind
    timing: Timing
    damage: float
    reach: float

    @cached_property
    def area(self) -> Area:
        low, high = self.kind.low, self.kind.high
        x, half_width = (self.reach + NEAREST) / 2, (self.reach - NEAREST) / 2
        return Area(x, (low + high) / 2, half_width, (high - low) / 2)

    def stun(self, *, blocked: bool) -> int:
        advantage = self.kind.on_block if blocked else self.kind.on_hit
        return self.timing.active + self.timing.recovery + advantage


# fmt: off
KINDS = {
    #                   guard         low   high  hit  block  knockback
    "light_punch": Kind(Guard.HIGH,   1.42, 1.90,   4,    -1,  3.6, forward=0.8),
    "heavy_punch": Kind(Guard.HIGH,   1.42, 2.15,   1,   -10,  6.2, forward=2.0),
    "light_kick":  Kind(Guard.HIGH,   0.70, 1.20,   3,    -5,  4.2, forward=1.4),
    "heavy_kick":  Kind(Guard.HIGH,   1.00, 1.75,   0,   -11,  5.5, forward=3.0, lift=6.5),
    "crouch_jab":  Kind(Guard.EITHER, 0.60, 1.05,   2,    -5,  3.8),
    "sweep":       Kind(Guard.LOW,    0.00, 0.42,   0,   -15,  2.8, forward=2.4, lift=5.0),
    "air_punch":   Kind(Guard.HIGH,   0.55, 1.35,   2,    -4,  3.4),
    "air_kick":    Kind(Guard.HIGH,  -0.10, 0.70,   0,    -7,  4.6),
}
SPECIAL = Kind(Guard.EITHER, 0.5, 2.2, on_hit=0, on_block=-24, knockback=4.0)
SPECIALS = {
    "hobo_king":        replace(SPECIAL, forward=3.5, rise=12.0, lift=13.0, high=2.6),
    "the_brick":        replace(SPECIAL, forward=10.0, lift=10.0, knockback=6.5, high=2.0),
    "reaper_on_wheels": replace(SPECIAL, forward=7.5, rise=4.0, lift=11.5, high=2.5),
    "the_shart":        replace(SPECIAL, forward=2.0, rise=6.0, lift=14.5, low=0.2, high=2.7),
    "zippy":            replace(SPECIAL, forward=9.0, rise=9.5, lift=12.0),
}

# Startup, active and recovery in ticks; damage before the fighter's power; reach in metres.
FRAME_DATA = {
    "hobo_king": {
        "light_punch": ( 6,  3, 10,  5, 1.38),
        "heavy_punch": (12,  4, 20, 11, 2.15),
        "light_kick":  ( 7,  3, 11,  6, 1.30),
        "heavy_kick":  (13,  4, 20, 12, 1.35),
        "crouch_jab":  ( 6,  3, 11,  4, 1.38),
        "sweep":       (12,  4, 22,  9, 1.38),
        "air_punch":   ( 9,  6, 12,  7, 1.85),
        "air_kick":    ( 8,  8, 12,  9, 1.15),
        "special":     (10, 12, 36, 16, 1.70),
    },
    "the_brick": {
        "light_punch": ( 7,  3, 11,  5, 1.75),
        "heavy_punch": (15,  4, 21, 13, 2.00),
        "light_kick":  ( 9,  3, 14,  6, 1.40),
        "heavy_kick":  (17,  4, 23, 13, 1.50),
        "crouch_jab":  ( 8,  3, 13,  4, 1.75),
        "sweep":       (16,  4, 25, 10, 1.48),
        "air_punch":   (10,  6, 13,  9, 1.65),
        "air_kick":    (11,  8, 13, 10, 1.20),
        "special":     (17, 14, 28, 17, 1.70),
    },
    "reaper_on_wheels": {
        "light_punch": ( 6,  3, 11,  5, 1.50),
        "heavy_punch": (14,  4, 21, 11, 2.85),
        "light_kick":  ( 8,  3, 13,  6, 1.60),
        "heavy_kick":  (14,  4, 21, 12, 1.70),
        "crouch_jab":  ( 6,  3, 11,  4, 1.50),
        "sweep":       (14,  4, 24,  9, 1.75),
        "air_punch":   (10,  6, 13,  8, 2.35),
        "air_kick":    ( 9,  8, 12,  9, 1.30),
        "special":     (16, 12, 30, 16, 2.30),
    },
    "the_shart": {
        "light_punch": ( 8,  3, 14,  5, 1.72),
        "heavy_punch": (19,  4, 25, 14, 2.50),
        "light_kick":  (11,  3, 15,  6, 1.60),
        "heavy_kick":  (18,  4, 24, 13, 1.70),
        "crouch_jab":  ( 9,  3, 14,  4, 1.72),
        "sweep":       (17,  4, 26, 10, 1.75),
        "air_punch":   (13,  6, 14, 10, 2.10),
        "air_kick":    (12,  8, 13, 10, 1.35),
        "special":     (18,  7, 34, 19, 2.35),
    },
    "zippy": {
        "light_punch": ( 5,  3,  8,  5, 1.30),
        "heavy_punch": ( 9,  3, 15, 10, 1.45),
        "light_kick":  ( 6,  3, 10,  6, 1.55),
        "heavy_kick":  (10,  4, 17, 11, 1.68),
        "crouch_jab":  ( 5,  3,  9,  4, 1.30),
        "sweep":       (10,  4, 19,  8, 1.70),
        "air_punch":   ( 5,  6, 11,  7, 1.20),
        "air_kick":    ( 6,  8, 11,  8, 1.30),
        "special":     ( 8, 14, 30, 15, 1.45),
    },
}
# fmt: on

MOVES = {
    name: {
        attack: Move(
            SPECIALS[name] if attack == "special" else KINDS[attack],
            Timing(startup, active, recovery),
            damage * ROSTER[name].power,
            reach,
        )
        for attack, (startup, active, recovery, damage, reach) in table.items()
    }
    for name, table in FRAME_DATA.items()
}

# An attack that has hit, not one blocked or missed, may be cut short by one of these.
COMMON_STRINGS: dict[str, tuple[str, ...]] = {
    "light_punch": ("heavy_punch",),
    "light_kick": ("heavy_kick",),
    "heavy_punch": ("special",),
}
STRINGS = dict.fromkeys(ROSTER, COMMON_STRINGS) | {
    "zippy": {
        "light_punch": ("light_kick", "heavy_punch"),
        "crouch_jab": ("light_kick", "sweep"),
        "light_kick": ("heavy_punch", "heavy_kick"),
        "heavy_punch": ("special", "heavy_kick"),
    }
}

AERIAL = ("air_punch", "air_kick")
CROUCHING = ("crouch_jab", "sweep")
BUTTONS = {  # What each does standing, crouching and in the air. Of two at once, the first wins.
    "special": ("special", "special", None),
    "heavy_kick": ("heavy_kick", "sweep", "air_kick"),
    "heavy_punch": ("heavy_punch", "crouch_jab", "air_punch"),
    "light_kick": ("light_kick", "sweep", "air_kick"),
    "light_punch": ("light_punch", "crouch_jab", "air_punch"),
}
