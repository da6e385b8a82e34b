"""Rounded panels, pictures and drawn ornaments."""

import math
from collections.abc import Callable

from common.engine import Texture
from common.gfx.flat import rounded_outline, rounded_rect, stroke
from common.gfx.paint import Paint, rgba
from common.gfx.shaders import shader
from common.gfx.shape import EMPTY, Shape
from common.gfx.slab import edged
from common.hud.widget import Box, Size, Widget


def outline(width: float, height: float, radius: float, line: float, paint: Paint) -> Shape:
    """A line just inside a rounded box."""
    path = rounded_outline(line / 2, line / 2, width - line, height - line, radius - line / 2)
    return stroke(path, line, paint, closed=True)


class Panel(Widget):
    """It fits its content, or is `width` wide where there is room."""

    def __init__(
        self,
        content: Widget,
        padding: tuple[float, float] = (14, 10),
        *,
        radius: float = 12,
        width: float | None = None,
        fill: str | None = None,
        border: str | None = None,
    ) -> None:
        super().__init__(content)
        self.content = content
        self.padding = padding
        self.radius = radius
        self.width = width
        self.fill = fill
        self.border = border

    def measure(self, width: float) -> Size:
        across, down = self.padding
        width = min(width, self.width or math.inf)
        inner = self.content.measure(width - 2 * across)
        if self.is_blank:
            return 0, 0
        return width if self.width else inner[0] + 2 * across, inner[1] + 2 * down

    def arrange(self, box: Box) -> None:
        self.content.place(box.inset(*self.padding))

    def paint(self, width: float, height: float) -> Shape:
        if self.is_blank:
            return EMPTY
        theme = self.hud.theme
        fill = self.fill or theme.panel
        border = self.border or theme.border
        if rgba(fill)[3] and rgba(border)[3]:
            return edged(width, height, self.radius, fill, border)
        if rgba(fill)[3]:  # Clear pixels would cost as much as any others.
            return rounded_rect(0, 0, width, height, self.radius, fill)
        return outline(width, height, self.radius, 1, border) if rgba(border)[3] else EMPTY


class Drawing(Widget):
    """Any shape, made by a function of the width and height that it gets."""

    def __init__(self, width: float, height: float, art: Callable[[float, float], Shape]) -> None:
        super().__init__()
        self.size = width, height
        self.art = art

    def measure(self, width: float) -> Size:
        return min(width, self.size[0]), self.size[1]

    def paint(self, width: float, height: float) -> Shape:
        return self.art(width, height)


class Picture(Widget):
    """A Panda texture with rounded corners, as wide as there is room, and cropped to `aspect`.

    It is blank until it is given a `texture`.
    """

    def __init__(self, texture: Texture | None, aspect: float = 16 / 9, radius: float = 10) -> None:
        super().__init__()
        self._texture = texture
        self.aspect = aspect
        self.radius = radius
        self.zoom = 1.0  # Above 1 it is cropped closer, at its next layout.

    @property
    def texture(self) -> Texture | None:
        return self._texture

    @texture.setter
    def texture(self, texture: Texture | None) -> None:
        if texture is not self._texture:
            self._texture = texture
            self.repaint()
            self.changed()

    def measure(self, width: float) -> Size:
        return width, width / self.aspect

    def paint(self, width: float, height: float) -> Shape:
        if self.texture is None:
            return EMPTY
        return rounded_rect(0, 0, width, height, self.radius, "#ffffff")

    def arrange(self, box: Box) -> None:
        if self.texture is None or self._face is None:
            return
        across, up = self.texture.get_x_size(), self.texture.get_y_size()
        zoom = max(box.width / across, box.height / up) * self.zoom
        step_u = 1 / (across * zoom)
        step_v = 1 / (up * zoom)
        crop = (step_u, step_v, (1 - box.width * step_u) / 2, (1 - box.height * step_v) / 2)
        self._face.set_shader(shader("picture"))
        self._face.set_texture(self.texture)
        self._face.set_shader_input("crop", crop)
