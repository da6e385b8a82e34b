"""Paints flat shapes into one texture, so that each can then be drawn as two triangles.

A software renderer pays by the triangle, and a crowd of detailed figures has tens of thousands.
"""

from collections.abc import Sequence

import numpy as np
from panda3d.core import SamplerState, Texture

from common.gfx.mesh import canvas, draw
from common.gfx.paint import Floats
from common.gfx.painting import Painting
from common.gfx.rectangle import Box
from common.gfx.shape import Shape, join

MARGIN = 4  # Texels round each shape, so that its edge fades out and its neighbours stay out.
FIRST = -100  # Of the paintings, since any other may show a figure.
CORNERS = np.array(((0, 0), (1, 0), (1, 1), (0, 1)), np.float32)


def bake(shapes: Sequence[Shape], density: float) -> tuple[Texture, Floats]:
    """The texture, at `density` texels a unit, and x, y, u and v for each shape's four corners."""
    lows = np.array([np.floor(s.points[:, :2].min(axis=0) * density) - MARGIN for s in shapes])
    highs = np.array([np.ceil(s.points[:, :2].max(axis=0) * density) + MARGIN for s in shapes])
    sizes = highs - lows
    slots, sheet = _pack(sizes)
    placed = zip(shapes, slots - lows, strict=True)
    texture = _render(join(shape.scaled(density).moved(*by) for shape, by in placed), *sheet)
    spans = CORNERS * sizes[:, None]
    corners = [(lows[:, None] + spans) / density, (slots[:, None] + spans) / sheet]
    return texture, np.concatenate(corners, axis=2, dtype=np.float32)


def _pack(sizes: Floats) -> tuple[Floats, tuple[int, int]]:
    """On shelves, tallest first."""
    width = _power_of_two(float(max(sizes[:, 0].max(), np.sqrt(sizes.prod(axis=1).sum()))))
    slots = np.zeros_like(sizes)
    x = y = top = 0.0
    for index in np.argsort(-sizes[:, 1]):
        if x + sizes[index, 0] > width:
            x, y = 0.0, top
        slots[index] = x, y
        x, top = x + sizes[index, 0] + MARGIN, max(top, y + sizes[index, 1] + MARGIN)
    return slots, (width, _power_of_two(top))


def _power_of_two(at_least: float) -> int:
    return 1 << int(at_least).bit_length()


def _render(shape: Shape, width: int, height: int) -> Texture:
    sheet = canvas(width, height)
    draw(shape, sheet)
    painting = Painting(order=FIRST)
    painting.paint(sheet, Box(0, 0, width, height), (width, height))
    painting.texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    return painting.texture
