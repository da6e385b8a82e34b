"""What is seen and heard when an upgrade does its work, in its family's colour."""

from dataclasses import dataclass

from blade_rush.rules.upgrades import UPGRADES
from blade_rush.view.bursts import NOVA, STREAKS, UPDRAFT, varied
from common.gfx import Burst


@dataclass(frozen=True)
class PowerLook:
    sound: str
    pitch: float = 1.0
    burst: Burst | None = None
    ripple: float = 0.0  # Its radius.
    shake: float = 0.0


POP = varied(NOVA, count=16, speed=10)
FOUNTAIN = varied(UPDRAFT, count=36, spread=110)
POWER_LOOKS = {
    "crescent": PowerLook("power_edge", pitch=0.8),
    "mirror": PowerLook("clang", pitch=1.5, burst=POP),
    "storm": PowerLook("power_spark"),
    "geyser": PowerLook("erupt", 1.4, FOUNTAIN, ripple=UPGRADES["geyser"].reach),
    "meteor": PowerLook("power_blast", 0.9, NOVA, ripple=UPGRADES["meteor"].reach, shake=0.25),
    "ghost": PowerLook("power_edge", pitch=1.2, burst=STREAKS),
    "second_step": PowerLook("power_edge", pitch=1.6, ripple=1.6),
    "riposte": PowerLook("power_blast", pitch=1.5, burst=NOVA, shake=0.2),
    "slug": PowerLook("power_blast", pitch=1.8, shake=0.08),
    "brand": PowerLook("power_blast", pitch=1.6, burst=POP),
    "siphon": PowerLook("power_heal"),
    "volatile": PowerLook("power_blast", 1.2, POP, ripple=UPGRADES["volatile"].reach),
    "phoenix": PowerLook("take", 0.7, FOUNTAIN, ripple=UPGRADES["phoenix"].reach, shake=0.3),
}
