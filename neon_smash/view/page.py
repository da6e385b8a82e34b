"""The select screen's ground: the night, every face and every photo, as one picture."""

from functools import cache

from common.engine import ursina
from common.gfx import EMPTY, Group, Shape, blocks, glow, join
from common.hud import Batch, Box, Scroll, Widget
from neon_smash.view.backdrop import sky, stars
from neon_smash.view.gallery import Photo, ground, paint_shape
from neon_smash.view.ink import line
from neon_smash.view.look import FAR


@cache
def night() -> Shape:
    """From the middle of the window's bottom edge."""
    rays = (line("#3f7dff50", 1.2, x * 0.2, 200, x * 1.6, -200) for x in range(-3200, 3201, 160))
    rows = blocks([(-FAR, 200 - n**2 * 5, 2 * FAR, 1.2) for n in range(10)], "#ff4fb860")
    lights = glow(-620, 640, 620, "#1c6cff60") + glow(620, 640, 620, "#d02ca060")
    dusk = sky(("#02030a", "#0a1034", "#0c1444", "#0b1240"))
    return join([dusk, lights, stars(160, low=220, high=1400), *rays, rows])


class PhotoFrame(Widget):
    """The Page that holds it fills it."""

    def __init__(self, photo: Photo) -> None:
        super().__init__()
        self.photo = photo


class Page(Batch):
    """It fills the window and scrolls. It is painted again only when something in it changes."""

    def __init__(self, content: Widget) -> None:
        super().__init__(Scroll(content, margin=14))
        self._frames = [widget for widget in self.walk() if isinstance(widget, PhotoFrame)]
        self._faces = EMPTY
        self._picture: Group | None = None

    def show_faces(self, faces: Shape) -> None:
        self._faces = faces
        self.hud.before_drawing(self._paint_ground)

    def _paint_ground(self) -> None:
        view = Box(0, 0, self.hud.snap(self.box.width), self.hud.snap(self.box.height))
        shape = night().moved(view.width / 2) + self._faces
        ground().subject = None
        scene = paint_shape(ground(), shape, view, self.hud.unit)
        for frame in self._frames:
            frame.photo.develop().show(scene, Box(*frame.corner_in(self.box), *frame.box[2:]))
        if self._picture is not None:
            ursina.destroy(self._picture)
        ground().smooth(False)  # It has a texel for each pixel.
        self._picture = ground().show(self.node, opaque=True)
