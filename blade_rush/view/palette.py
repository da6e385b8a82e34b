"""The colours and the light that all of the game's art shares."""

from dataclasses import replace
from functools import cache

from common.gfx import Lighting, rgba

type Rgb = tuple[float, float, float]

CYAN = "#4fe8ff"
ICE = "#d6fbff"
GOLD = "#ffcf4d"
PINK = "#ff5fb8"
EMBER = "#ff5a26"
ORANGE = "#ffa42e"
DANGER = "#ff2a3c"
MINT = "#6dffb0"
FOG = "#172a5c"
RANK_COLORS = ("#a9bad6", MINT, CYAN, ORANGE, PINK, "#fff06a")

NIGHT = Lighting(toward_sun=(-0.45, 0.72, -0.55), sun="#c4bab4", sky="#7884ac", ground="#6c4c5c",
                 rim="#24406c", fog=FOG, fog_range=(10, 85))  # fmt: skip
LIMELIGHT = replace(NIGHT, sun="#d8ccc0", sky="#a0a8cc", ground="#94788c", rim="#2c5484")


@cache
def rgb(color: str) -> Rgb:
    return rgba(color)[:3]
