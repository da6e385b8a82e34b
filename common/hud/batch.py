"""Draws the faces of many widgets as one mesh. A software renderer pays for each mesh."""

from collections.abc import Iterator

from common.engine import NodePath
from common.gfx.mesh import draw, redraw
from common.gfx.shape import EMPTY, Shape, join
from common.hud.widget import Box, Surface, Widget

type Corner = tuple[float, float]


def batched[T: Widget](widget: T) -> T:
    """Have the Batch that this one widget is in draw it. A whole class sets `batched = True`."""
    widget.batched = True
    return widget


class Batch(Widget):
    """Draws what the `batched` widgets in it paint as one mesh, behind all that is in it."""

    def __init__(self, *children: Widget) -> None:
        super().__init__(*children)
        self._mesh: NodePath | None = None
        self._members: list[Widget] = []
        self._painted_by: dict[Widget, Shape] = {}
        self._placed: dict[Widget, tuple[Shape, Corner, Shape]] = {}  # As painted, and as moved.
        self._shown: list[Shape] = []

    def attach(self, hud: Surface) -> None:
        super().attach(hud)
        for widget in _all_in(self):
            if widget.batched and widget._hand_to_batch is None:  # An inner Batch comes first.
                widget._hand_to_batch = self._renew

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._members = [widget for widget in self.walk() if widget._hand_to_batch == self._renew]
        self.hud.before_drawing(self._gather)

    def show_faces(self, faces: Shape) -> None:
        """Called when any has changed. Override it to paint them into a texture."""
        if self._mesh is None:
            self._mesh = draw(faces, self.node)
        else:
            redraw(self._mesh, faces)

    def _renew(self, widget: Widget) -> None:
        self._painted_by.pop(widget, None)
        self.hud.before_drawing(self._gather)

    def _gather(self) -> None:
        faces = [self._face_of(widget) for widget in self._members]
        if faces != self._shown:
            self._shown = faces
            self.show_faces(join(faces))

    def _face_of(self, widget: Widget) -> Shape:
        if widget not in self._painted_by:
            size = self.hud.snap(widget.box.width), self.hud.snap(widget.box.height)
            self._painted_by[widget] = widget.paint(*size) or EMPTY
        painted = self._painted_by[widget]
        across, up = widget.corner_in(self.box)
        corner = round(across, 3), round(up, 3)
        if self._placed.get(widget, ())[:2] != (painted, corner):
            self._placed[widget] = painted, corner, painted.moved(*corner)
        return self._placed[widget][2]


def _all_in(widget: Widget) -> Iterator[Widget]:
    """Hidden ones too."""
    for child in widget.children:
        yield child
        yield from _all_in(child)
