"""What the inspector draws over a game."""

import math
import time
from collections import deque
from collections.abc import Sequence
from itertools import product
from statistics import median

import numpy as np
from panda3d.core import ColorBlendAttrib, LineSegs, NodePath

from common.core.theme import Theme
from common.dev.inspector.actors import Actor
from common.engine import ursina
from common.engine.access import place_in_window
from common.gfx import Shape, rect, strip
from common.gfx.paint import Point, rgba
from common.hud import Box, Column, Drawing, Hud, Label, Panel, Widget
from common.sim import Area, Block, Buttons, Wedge

THEME = Theme(accent="#ffd479", panel="#07090fe8", border="#ffffff40")
HIT = "#ff4d5e"
HURT = "#4dff9d"
LAST = 1000  # A node's sort, which draws it after whatever the game has added.
MOST_CAPTIONS = 40
GRAPH_FRAMES = 120
GRAPH_MS = 50
SIXTY_FPS_MS = 1000 / 60


class Overlay(Hud):
    """A Hud that outlasts the scenes, runs while they are halted, and is drawn over them."""

    def __init__(self, order: int = 0) -> None:
        super().__init__(THEME)
        self.eternal = self.ignore_paused = True
        NodePath.reparent_to(self, ursina.camera.ui, LAST + order)

    def handle(self, event: object) -> bool:
        return False


class Outlines:
    """Hit and hurt boxes, as lines in the scene that nothing hides."""

    def __init__(self) -> None:
        self.node = NodePath.attach_new_node(ursina.scene, "outlines", LAST)
        self.node.set_bin("unsorted", 0)
        self.node.set_depth_test(False)
        self.node.set_shader_off(LAST)
        self.node.set_attrib(ColorBlendAttrib.make_off())

    def show(self, actors: Sequence[Actor]) -> None:
        self.node.node().remove_all_children()
        if not actors:
            return
        lines = LineSegs()
        lines.set_thickness(2)
        hurt = [path for actor in actors for box in actor.hurt_boxes for path in _paths(box)]
        hurt += [_ring(actor) for actor in actors if actor.radius]
        hit = [path for actor in actors for box in actor.hit_boxes for path in _paths(box)]
        for color, paths in ((HURT, hurt), (HIT, hit)):
            lines.set_color(*rgba(color))
            for first, *rest in paths:
                lines.move_to(*first)
                for point in rest:
                    lines.draw_to(*point)
        self.node.attach_new_node(lines.create())


type Path = list[Point]


def box_paths(low: Point, high: Point) -> list[Path]:
    return [
        [corner, (*corner[:axis], high[axis], *corner[axis + 1 :])]
        for corner in product(*zip(low, high, strict=True))
        for axis in range(3)
        if corner[axis] == low[axis]
    ]


def _paths(box: Area | Block | Wedge) -> list[Path]:
    if isinstance(box, Block):
        centre = np.array((box.x, box.y, box.z))
        half = box.half_width, box.half_height, box.half_depth
        return box_paths((centre - half).tolist(), (centre + half).tolist())
    if isinstance(box, Area):
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
        return [[(box.x + a * box.half_width, box.y + b * box.half_height, 0) for a, b in corners]]
    angles = np.linspace(-box.half_arc, box.half_arc, 25) + box.heading
    rim: list[tuple[float, float]] = [
        (box.x + box.radius * math.cos(a), box.z + box.radius * math.sin(a)) for a in angles
    ]
    if box.half_arc < math.pi:
        rim = [(box.x, box.z), *rim, (box.x, box.z)]
    levels = box.y, box.y + box.height
    posts: list[Path] = [[(x, y, z) for y in levels] for x, z in rim[1::6]]
    rings: list[Path] = [[(x, y, z) for x, z in rim] for y in levels]
    return rings + posts


def _ring(actor: Actor) -> Path:
    (x, y, z) = actor.place
    flat = ursina.camera.orthographic
    turns = np.exp(1j * np.linspace(0, math.tau, 25)) * actor.radius
    return [(x + t.real, y + t.imag, z) if flat else (x + t.real, y, z + t.imag) for t in turns]


class Captions(Widget):
    """Each actor's state and move frame, under it."""

    def __init__(self) -> None:
        self._labels = [Label("", 12, "#ffffff") for _ in range(MOST_CAPTIONS)]
        super().__init__(*(Panel(label, (4, 0), radius=3) for label in self._labels))
        self._actors: Sequence[Actor] = ()
        self.show(())

    def show(self, actors: Sequence[Actor]) -> None:
        self._actors = actors = [actor for actor in actors if actor.caption][:MOST_CAPTIONS]
        for index, (tag, label) in enumerate(zip(self.children, self._labels, strict=True)):
            tag.visible = index < len(actors)
            label.text = actors[index].caption if tag.visible else ""
        if actors:
            self.changed()

    def arrange(self, box: Box) -> None:
        taken: list[Box] = []
        for actor, tag in zip(self._actors, self.children, strict=False):
            x, y, z = actor.place
            areas = [area for area in actor.hurt_boxes if isinstance(area, Area)]
            foot = min([y - actor.radius, *(area.y - area.half_height for area in areas)])
            across, down = place_in_window(x, foot, z)
            width, height = tag.measure(box.width)
            x, y = across * box.width - width / 2, down * box.height + 4
            for other in sorted(taken, key=lambda other: other.y):
                if abs(other.y - y) < height and -other.width < other.x - x < width:
                    y = other.y + height + 1
            taken.append(Box(x, y, width, height))
            tag.place(taken[-1])


def buttons_text(buttons: Sequence[Buttons]) -> str:
    """A line for each player. What was pressed on this very tick is in capitals."""
    lines = []
    for seat, record in enumerate(buttons, 1):
        words = [name.upper() if name in record.pressed else name for name in sorted(record.held)]
        if record.x or record.y:
            words.append(f"({record.x:+.2f}, {record.y:+.2f})")
        lines.append(f"P{seat}  {'  '.join(words) or '–'}")
    return "\n".join(lines)


class FrameGraph(Panel):
    """The last two seconds of frames. The line is a sixtieth of a second."""

    def __init__(self) -> None:
        self._times = deque([0.0] * GRAPH_FRAMES, GRAPH_FRAMES)
        self._last = time.perf_counter()
        self._caption = Label("", 13)
        self._plot = Drawing(2 * GRAPH_FRAMES, 64, self._bars)
        super().__init__(Column(self._caption, self._plot, gap=4), (10, 8), width=260)

    def count_frame(self) -> None:
        now = time.perf_counter()
        self._times.append((now - self._last) * 1000)
        self._last = now
        if self.visible:
            typical = median(self._times)
            worst = max(self._times)
            self._caption.text = f"Frame {typical:.1f} ms · worst {worst:.0f} ms"
            self._plot.repaint()

    def _bars(self, width: float, height: float) -> Shape:
        across = np.linspace(0, width, GRAPH_FRAMES)
        tops = np.minimum(1, np.array(self._times) / GRAPH_MS) * height
        rows = [np.column_stack([across, tops * share]) for share in (0, 1)]
        line = rect(0, SIXTY_FPS_MS / GRAPH_MS * height, width, 1, THEME.accent)
        return strip(rows, ["#2b6cff60", "#5ee1ff"]) + line
