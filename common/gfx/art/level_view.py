"""Draws a `Level`: only what is in sight, with its parallax and its animated tiles."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

import numpy as np
from panda3d.core import AsyncTask, CullBinAttrib, Point3

from common.core.tasks import TaskOrder
from common.engine import NodePath, ursina
from common.gfx.art.quads import dress_quads
from common.gfx.art.tiles import Edges, Key, Pieces, TileTable
from common.gfx.entities import Group
from common.gfx.flat import strip
from common.gfx.mesh import draw, mesh_node, paint_in_order
from common.gfx.shaders import set_viewport
from common.sim import Level
from common.sim.files import FileError
from common.sim.levels.model import NUMBER, MapLayer, Stamps
from common.sim.timing import TICK_RATE

SPARE_PIECES = 32  # Of a layer, kept after they have gone out of sight.
MOST_REPEATS = 64  # Of a picture, each way.
FAR = 1e7
IN_FRONT = 2**30  # The orders of the layers. Any that a game gives lies between.
BEHIND = -IN_FRONT


class LevelView(Group):
    """A unit to a pixel. What is put under it is drawn over all layers but those `in_front`."""

    def __init__(
        self,
        level: Level,
        parent: NodePath | None = None,
        *,
        in_front: Iterable[str] = (),
        hidden: Iterable[str] = (),
        **attributes: object,
    ) -> None:
        super().__init__(parent, **attributes)
        self.tick: float | None = None  # For animated tiles. Left unset, they follow `time.dt`.
        self._seconds = 0.0
        in_front, hidden = _listed(in_front), _listed(hidden)
        self._in_front = _names(in_front)
        self._hidden = _names(hidden)
        self._is_in_a_layer = self.get_parent().get_net_state().has_attrib(CullBinAttrib)
        paint_in_order(self)
        if not self._is_in_a_layer:  # Ursina's own Entities come between its back and its front.
            self.send_to_back()
        self._layers: list[_LayerView] = []
        self._backdrop = NodePath()
        self._level: Level | None = None
        self.level = level
        for name in (*in_front, *hidden):
            self._check(name)
        # After every update, since the camera may move in any of them.
        tasks = ursina.application.base.taskMgr
        self._task = tasks.add(self._follow_the_camera, "level", sort=TaskOrder.HUD_LAYOUT)

    @property
    def level(self) -> Level:
        """Set it to show another. Setting the same one costs nothing."""
        assert self._level is not None
        return self._level

    @level.setter
    def level(self, level: Level) -> None:
        is_new = self._level is None or level.map is not self._level.map
        self._level = level
        if is_new:
            self._build()

    def show_layer(self, name: str, shown: bool = True) -> None:
        self._check(name)
        self._hidden = self._hidden - _names(name) if shown else self._hidden | _names(name)
        for view in self._layers:
            if name.casefold() in view.names:
                view.is_shown = shown

    def update(self) -> None:
        self._seconds += ursina.time.dt

    def on_destroy(self) -> None:
        self._task.remove()
        super().on_destroy()

    def _check(self, name: str) -> None:
        if not any(name.casefold() in view.names for view in self._layers):
            known = ", ".join(self.level.layers)
            raise FileError(self.level.map.path, f"it has no layer {name!r}; it has {known}")

    def _build(self) -> None:
        level = self.level.map
        for node in (self._backdrop, *(view.node for view in self._layers)):
            node.remove_node()
        if level.background is not None:
            rows = [[(0, y), (level.width, y)] for y in (0, level.height)]
            self._backdrop = draw(strip(rows, [level.background] * 2), self)
            self._backdrop.reparent_to(self, BEHIND)
            set_viewport(self._backdrop, 1, 1)  # It has no rim, and a plain app sets none.
        if TileTable not in level.derived:
            level.derived[TileTable] = TileTable(level)
        self._layers = [_LayerView(layer, level.derived[TileTable]) for layer in level.layers]
        for view in self._layers:
            is_in_front = bool(view.names & self._in_front)
            view.node.reparent_to(self, IN_FRONT if is_in_front else BEHIND)
            view.is_shown = view.is_shown and not view.names & self._hidden
            if is_in_front and not self._is_in_a_layer:
                view.node.set_bin("fixed", 0)

    def _follow_the_camera(self, task: AsyncTask) -> object:
        if not self.is_hidden():
            edges = _seen_of(self)
            tick = self._seconds * TICK_RATE if self.tick is None else self.tick
            for view in self._layers:
                view.show(edges, tick)
        return task.cont


@dataclass
class _Piece:
    node: NodePath
    stamps: Stamps | None
    animated: list[int]  # Its tiles' numbers.
    frames: dict[int, int] | None = None


class _LayerView:
    def __init__(self, layer: MapLayer, table: TileTable) -> None:
        self.names = _names([layer.name, *layer.groups])
        self.is_shown = layer.visible
        self.node = NodePath(layer.name)
        self.node.set_color_scale(*layer.color)
        self.node.set_scale(layer.scale)
        self._layer = layer
        self._table = table
        self._pieces = Pieces(layer, table) if layer.cells is not None or layer.stamps else None
        self._made: dict[Key, _Piece] = {}
        self._in_sight: list[tuple[Key, float, float]] = []

    def show(self, edges: Edges, tick: float) -> None:
        wanted = self._wanted(self._scrolled(edges)) if self.is_shown else []
        if wanted != self._in_sight:
            self._in_sight = wanted
            self._arrange()
        for key in {key for key, _, _ in wanted}:
            self._animate(self._made[key], tick)

    def _scrolled(self, edges: Edges) -> Edges:
        """Moves it for the camera, and returns what of it is then seen."""
        layer = self._layer
        left, right, bottom, top = edges
        middle = (left + right) / 2, (bottom + top) / 2
        x, y = (
            origin + (offset - origin) * layer.scale + (1 - share) * (centre - origin)
            for offset, share, centre, origin in zip(
                layer.offset, layer.parallax, middle, layer.parallax_origin, strict=True
            )
        )
        self.node.set_pos(x, y, 0)
        scale = layer.scale
        return (left - x) / scale, (right - x) / scale, (bottom - y) / scale, (top - y) / scale

    def _wanted(self, edges: Edges) -> list[tuple[Key, float, float]]:
        if self._pieces is None:
            return []
        shifts: list[list[float]] = [[0.0], [0.0]]
        for axis, repeats in enumerate(self._layer.repeats):
            if repeats and self._layer.stamps is not None:
                start, size = self._layer.stamps.boxes[0, axis::2].tolist()
                first, last = (math.floor((at - start) / size) for at in edges[2 * axis :][:2])
                shifts[axis] = [size * turn for turn in range(first, last + 1)[:MOST_REPEATS]]
        return list(product(self._pieces.within(edges), *shifts))  # type: ignore[arg-type]

    def _arrange(self) -> None:
        assert self._pieces is not None
        self.node.node().remove_all_children()
        for key, x, y in self._in_sight:
            piece = self._made.pop(key, None) or self._new_piece(key)
            self._made[key] = piece  # The latest in sight come last.
            holder = self.node.attach_new_node("piece", self._pieces.order_of(key))
            holder.set_pos(x, y, 0)
            piece.node.instance_to(holder)
        for key in list(self._made)[: -len(self._in_sight) - SPARE_PIECES]:
            del self._made[key]

    def _new_piece(self, key: Key) -> _Piece:
        assert self._pieces is not None
        stamps = self._pieces.stamps(key)
        numbers = np.unique(stamps.cells & NUMBER).tolist() if stamps else []
        return _Piece(
            NodePath("tiles"), stamps, [n for n in numbers if n in self._table.animations]
        )

    def _animate(self, piece: _Piece, tick: float) -> None:
        assert self._pieces is not None
        frames = {n: int(self._table.animations[n].cell_at(tick)) for n in piece.animated}
        if piece.stamps is None or frames == piece.frames:
            return
        piece.frames = frames
        piece.node.node().remove_all_children()
        may_overlap = self._pieces.may_overlap
        for geom, texture in self._table.geoms(piece.stamps, frames, may_overlap=may_overlap):
            dress_quads(mesh_node(geom, piece.node), texture)


def _listed(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _names(names: str | Iterable[str]) -> set[str]:
    return {name.casefold() for name in _listed(names)}


def _seen_of(node: NodePath) -> Edges:
    """Of its own z = 0, through any lens."""
    eye = ursina.application.base.cam
    seen = []
    for corner in product((-1, 1), repeat=2):
        near = Point3()
        far = Point3()
        eye.node().get_lens().extrude(corner, near, far)
        start, end = (
            np.array(node.get_relative_point(eye, point), np.float64) for point in (near, far)
        )
        share = start[2] / (start[2] - end[2]) if start[2] * end[2] < 0 else 1.0
        seen.append(np.clip(start + (end - start) * share, -FAR, FAR))
    (left, bottom, _), (right, top, _) = (
        np.min(seen, axis=0).tolist(),
        np.max(seen, axis=0).tolist(),
    )
    return left, right, bottom, top
