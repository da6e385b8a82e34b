"""Finds the Entities under a pixel, with or without colliders."""

import math

from panda3d.core import Point3

from common.dev.plain.tracking import birth_of
from common.engine import Entity, NodePath, ursina
from common.engine.access import entities_of, window_size

type Bounds = tuple[Point3, Point3]

THINNEST = 1e-4


def entities_under(x: float, y: float) -> list[Entity]:
    """The game's own, by their boxes: those of `camera.ui` first, and then the nearest."""
    width, height = window_size()
    on_the_lens = 2 * x / width - 1, 1 - 2 * y / height
    hits: list[tuple[bool, float, int, Entity]] = []
    for entity in filter(_is_seen, entities_of(Entity)):
        is_in_the_ui = ursina.camera.ui.is_ancestor_of(entity)
        eye = ursina.camera.ui_camera if is_in_the_ui else ursina.application.base.cam
        near = Point3()
        far = Point3()
        eye.node().get_lens().extrude(on_the_lens, near, far)
        ray = entity.get_relative_point(eye, near), entity.get_relative_point(eye, far)
        meetings = (_meeting(*ray, bounds) for bounds in own_boxes(entity))
        if shares := [share for share in meetings if share is not None]:
            hits.append((not is_in_the_ui, round(min(shares), 7), -len(hits), entity))
    return [entity for *_, entity in sorted(hits)]


def own_boxes(entity: Entity) -> list[Bounds]:
    """In its own space, of each part that it draws itself and not of the Entities under it."""
    parts: list[NodePath] = [n for n in entity.get_children() if not n.has_python_tag("Entity")]
    return [box for part in parts if (box := part.get_tight_bounds(entity))]


def _is_seen(entity: Entity) -> bool:
    is_shown = entity.get_stashed_ancestor().is_empty() and not entity.is_hidden()
    return bool(birth_of(entity) and is_shown and not entity.get_net_transform().is_singular())


def _meeting(start: Point3, end: Point3, bounds: Bounds) -> float | None:
    """How far along a line it enters a box. From inside one, such as a sky, how far it leaves."""
    enters = -math.inf
    leaves = math.inf
    for begin, finish, low, high in zip(start, end, *bounds, strict=True):
        travel = (finish - begin) or 1e-12
        first, last = sorted(
            ((low - THINNEST - begin) / travel, (high + THINNEST - begin) / travel)
        )
        enters = max(enters, first)
        leaves = min(leaves, last)
    if enters > leaves or leaves < 0:
        return None
    return enters if enters >= 0 else leaves
