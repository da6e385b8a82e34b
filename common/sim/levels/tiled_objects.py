"""The properties and outlines of what is placed in Tiled."""

import math
from typing import Any

from common.sim.exact import cos, sin, turned
from common.sim.levels.tiled_files import Fields

type Corners = list[tuple[float, float]]

DIGITS = 4  # Sines differ between systems past this.
OVAL_CORNERS = 16


def properties_of(fields: Fields) -> dict[str, Any]:
    listed = fields.get("properties", [])
    if isinstance(listed, dict):  # Before Tiled 1.2.
        return listed
    return {
        each["name"]: str(each["value"]) if each.get("type") == "object" else each["value"]
        for each in listed
    }


def kind_of(fields: Fields) -> str:
    return str(fields.get("class") or fields.get("type") or "")


def corners_of(placed: Fields, anchor: tuple[float, float] = (0, 0)) -> Corners:
    """With y down, as Tiled has it. `anchor` is the shares of its size at which it is pinned."""
    width = placed.get("width", 0)
    height = placed.get("height", 0)
    if points := placed.get("polygon") or placed.get("polyline"):
        corners = [(point["x"], point["y"]) for point in points]
    elif placed.get("ellipse"):
        angles = (math.tau * index / OVAL_CORNERS for index in range(OVAL_CORNERS))
        corners = [((1 + cos(a)) * width / 2, (1 + sin(a)) * height / 2) for a in angles]
    else:
        shares = ((0, 1), (1, 1), (1, 0), (0, 0))  # From the bottom left.
        corners = [((x - anchor[0]) * width, (y - anchor[1]) * height) for x, y in shares]
    turn = math.radians(placed.get("rotation", 0))
    corners = [turned(x, y, turn) for x, y in corners]
    left, top = placed.get("x", 0), placed.get("y", 0)
    return [(round(left + x, DIGITS), round(top + y, DIGITS)) for x, y in corners]
