"""The colours and the light that all of the game's art shares."""

from dataclasses import replace
from functools import cache

from common.gfx import Lighting, premultiplied

type Tint = tuple[float, float, float]

CYAN = "#4fe8ff"
ICE = "#d6fbff"
GOLD = "#ffcf4d"
PINK = "#ff5fb8"
EMBER = "#ff5a26"
ORANGE = "#ffa42e"
DANGER = "#ff2a3c"
MINT = "#6dffb0"
FOG = "#172a5c"

ARCS = {"slash1": "#a8f4ff", "slash2": GOLD, "slash3": PINK, "launcher": "#22d4ff"}
RANK_COLORS = ("#a9bad6", MINT, CYAN, ORANGE, PINK, "#fff06a")

NIGHT = Lighting(
    toward_sun=(-0.45, 0.72, -0.55),
    sun="#c4bab4",
    sky="#7884ac",
    ground="#6c4c5c",
    rim="#24406c",
    fog=FOG,
    fog_range=(10, 85),
)
LIMELIGHT = replace(NIGHT, sun="#d8ccc0", sky="#a0a8cc", ground="#94788c", rim="#2c5484")


@cache
def tint(color: str) -> Tint:
    return premultiplied(color)[:3]
