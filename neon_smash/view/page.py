"""The select screen's ground: the night, every face and every photo, as one picture."""

from functools import cache
from typing import Any

from common.gfx import Shape, draw, glow, join
from common.hud import Box, Scroll, Widget
from neon_smash.view.backdrop import FAR, sky, stars, tiles
from neon_smash.view.backing import Backing, corner_in
from neon_smash.view.gallery import PhotoFrame
from neon_smash.view.ink import line
from neon_smash.view.plate import SCREEN


@cache
def night() -> Shape:
    """From the middle of the window's bottom edge."""
    rays = (line("#3f7dff50", 1.2, x * 0.2, 200, x * 1.6, -200) for x in range(-3200, 3201, 160))
    rows = tiles([(-FAR, 200 - n**2 * 5, 2 * FAR, 1.2) for n in range(10)], ["#ff4fb860"])
    lights = glow(-620, 640, 620, "#1c6cff60") + glow(620, 640, 620, "#d02ca060")
    dusk = sky(("#02030a", "#0a1034", "#0c1444", "#0b1240"))
    return join([dusk, lights, stars(160, 220, 1400), *rays, rows])


class Page(Backing):
    """It fills the window and scrolls. It is painted again only when something in it changes."""

    def __init__(self, content: Widget) -> None:
        super().__init__(Scroll(content, margin=14))
        self.frames = [widget for widget in self.walk() if isinstance(widget, PhotoFrame)]
        self._blank = [frame.photo for frame in self.frames if frame.photo.plate is None]
        self._card: Any = None

    def animate(self, dt: float) -> None:
        """One photo a frame, so that the screen is there at once."""
        if self._blank and self._card is not None:
            self._blank.pop(0).develop()
            self.repaint()

    def repaint(self) -> None:
        if not self._faces:
            return
        unit, snap = self.hud.unit, self.hud.snap
        self._painted = width, height = snap(self.box.width), snap(self.box.height)
        SCREEN.subject = None
        SCREEN.frame(Box(0, 0, width, height), round(width * unit), round(height * unit))
        draw(night().moved(width / 2) + self.paint(width, height), SCREEN.scene)
        for frame in self.frames:
            if plate := frame.photo.plate:
                plate.show(SCREEN.scene, Box(*corner_in(self, frame), *frame.box[2:]))
        SCREEN.expose()
        if self._card is not None:
            self._card.remove_node()
        self._card = SCREEN.show(self.node, opaque=True)
