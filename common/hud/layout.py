"""Widgets that only place other widgets."""

import math
from typing import Literal

from common.hud.widget import Box, Size, Widget

type Align = Literal["start", "centre", "end", "fill"]

SHARES = {"start": 0.0, "centre": 0.5, "end": 1.0, "fill": 0.0}
SLACK = 0.01  # So that a widget given just the width it asked for still fits.


class Column(Widget):
    def __init__(self, *children: Widget, gap: float = 8, align: Align = "fill") -> None:
        super().__init__(*children)
        self.gap = gap
        self.align = align

    def measure(self, width: float) -> Size:
        sizes = [child.measure(width) for child in self.shown_children]
        height = sum(size[1] for size in sizes) + self.gap * max(0, len(sizes) - 1)
        return max((size[0] for size in sizes), default=0), height

    def arrange(self, box: Box) -> None:
        y = box.y
        for child in self.shown_children:
            width, height = child.measure(box.width)
            width = box.width if self.align == "fill" else width
            child.place(Box(box.x + (box.width - width) * SHARES[self.align], y, width, height))
            y += height + self.gap


class Row(Widget):
    """What does not fit goes on to another line. "fill" pushes a line's widgets apart."""

    def __init__(
        self,
        *children: Widget,
        gap: float = 8,
        align: Align = "start",
        vertical: Align = "centre",
    ) -> None:
        super().__init__(*children)
        self.gap = gap
        self.align = align
        self.vertical = vertical

    def measure(self, width: float) -> Size:
        extents = [self._extent(line) for line in self._lines(width)]
        height = sum(extent[1] for extent in extents) + self.gap * max(0, len(extents) - 1)
        return max((extent[0] for extent in extents), default=0), height

    def arrange(self, box: Box) -> None:
        y = box.y
        for line in self._lines(box.width):
            used, tallest = self._extent(line)
            spare = box.width - used
            wrapped_alone = self.align == "fill" and len(line) == 1 and y > box.y
            x = box.x + spare * (1 if wrapped_alone else SHARES[self.align])
            gap = self.gap + (spare / max(1, len(line) - 1) if self.align == "fill" else 0)
            for child, (width, wanted) in line:
                height = tallest if self.vertical == "fill" else wanted
                child.place(Box(x, y + (tallest - height) * SHARES[self.vertical], width, height))
                x += width + gap
            y += tallest + self.gap

    def _lines(self, width: float) -> list[list[tuple[Widget, Size]]]:
        lines: list[list[tuple[Widget, Size]]] = []
        for child in self.shown_children:
            size = child.measure(width)
            if not lines or self._extent(lines[-1])[0] + self.gap + size[0] > width + SLACK:
                lines.append([])
            lines[-1].append((child, size))
        return lines

    def _extent(self, line: list[tuple[Widget, Size]]) -> Size:
        width = sum(size[0] for _, size in line) + self.gap * (len(line) - 1)
        return width, max(size[1] for _, size in line)


class Grid(Widget):
    """Equal cells, as many across as fit between two widths, with each row centred."""

    def __init__(
        self, *children: Widget, narrowest: float, widest: float = math.inf, gap: float = 8
    ) -> None:
        super().__init__(*children)
        self.narrowest = narrowest
        self.widest = widest
        self.gap = gap

    def measure(self, width: float) -> Size:
        rows, _, height = self._cells(width)
        return width, max(0, len(rows) * (height + self.gap) - self.gap)

    def arrange(self, box: Box) -> None:
        rows, width, height = self._cells(box.width)
        for down, row in enumerate(rows):
            left = box.centre[0] - (len(row) * (width + self.gap) - self.gap) / 2
            for across, child in enumerate(row):
                x, y = left + across * (width + self.gap), box.y + down * (height + self.gap)
                child.place(Box(x, y, width, height))

    def _cells(self, width: float) -> tuple[list[list[Widget]], float, float]:
        children = self.shown_children
        fitting = int((width + self.gap + SLACK) / (self.narrowest + self.gap))
        columns = max(1, min(fitting, len(children)))
        cell = min(self.widest, (width + self.gap) / columns - self.gap)
        rows = [children[start : start + columns] for start in range(0, len(children), columns)]
        return rows, cell, max((child.measure(cell)[1] for child in children), default=0)
