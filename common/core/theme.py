"""A game's palette, lettering and language, which the shared screens take on."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from common.core.colors import as_hex
from common.sim.files import FileName, Stamp, find, stamp_of

COLORS = ("accent", "accent_end", "on_accent", "text", "muted", "panel", "border")


@dataclass(frozen=True)
class Font:
    """A .ttf or .otf file, or a family from a `fontpkg-*` package.

    `instance` picks a variable font's named style. `scale` corrects one that draws small or large.
    """

    family: FileName
    weight: int = 400
    instance: int = 0
    scale: float = 1.0
    file: Path | None = field(init=False, default=None, repr=False)
    _saved: Stamp = field(init=False, default=None, repr=False)  # A new save makes another font.

    def __post_init__(self) -> None:
        if not isinstance(self.family, str) or re.search(r"[/\\]|\.\w{3,5}$", self.family):
            object.__setattr__(self, "file", file := find(self.family))
            object.__setattr__(self, "_saved", stamp_of(file))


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


def with_a_legible_body(theme: Theme) -> Theme:
    """For paths and codes, which a game's own font may not set clearly."""
    return theme if theme.body_font.file is None else replace(theme, body_font=Theme.body_font)
