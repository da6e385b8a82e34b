"""What the player has chosen for all games."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass
class Settings:
    music: int = 100
    effects: int = 100
    fullscreen: bool = False
    quality: str = "auto"
    shake: int = 100
    reduced_flashing: bool = False
    touch: bool = False
    rumble: bool = True
    speed: int = 100


type SettingValue = bool | int | str

SWITCH = (False, True)
PERCENT = range(101)
ALLOWED: dict[str, Sequence[SettingValue]] = {
    "music": PERCENT,
    "effects": PERCENT,
    "fullscreen": SWITCH,
    "quality": ("auto", "low", "high"),
    "shake": PERCENT,
    "reduced_flashing": SWITCH,
    "touch": SWITCH,
    "rumble": SWITCH,
    "speed": range(50, 101),
}
