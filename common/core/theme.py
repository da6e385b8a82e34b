"""A game's palette, lettering and language, which the shared screens take on."""

from dataclasses import dataclass
from typing import Literal

from common.core.colors import as_hex

COLORS = ("accent", "accent_end", "on_accent", "text", "muted", "panel", "border")


@dataclass(frozen=True)
class Font:
    """A family from a `fontpkg-*` package. `instance` picks a variable font's named style."""

    family: str
    weight: int = 400
    instance: int = 0


@dataclass(frozen=True)
class Theme:
    accent: str = "#5ee1ff"
    accent_end: str = "#7c8cff"
    on_accent: str = "#0a0e1c"
    text: str = "#f1f4ff"
    muted: str = "#aeb7d4"
    panel: str = "#0d1122dd"
    border: str = "#ffffff30"
    title_font: Font = Font("Chakra Petch", 700)
    body_font: Font = Font("Chakra Petch", 500)
    language: Literal["en", "es"] = "en"

    def __post_init__(self) -> None:
        for name in COLORS:
            object.__setattr__(self, name, as_hex(getattr(self, name)))
