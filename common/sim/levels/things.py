"""What a map's author has placed in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from common.sim.boxes import Area


@dataclass(frozen=True)
class Thing:
    """A Tiled object or an LDtk entity, by its centre."""

    name: str
    kind: str  # Tiled's class, or LDtk's identifier.
    layer: str
    x: float
    y: float
    width: float
    height: float
    properties: Mapping[str, Any] = field(default_factory=dict)  # LDtk's points are (x, y).
    points: tuple[tuple[float, float], ...] = ()  # Its outline or its line, in the level.
    is_a_line: bool = False
    id: str = ""  # What another's property refers to it by.

    @property
    def area(self) -> Area:
        return Area(self.x, self.y, self.width / 2, self.height / 2)
