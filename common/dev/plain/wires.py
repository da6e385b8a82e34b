"""Colliders, and the box of the Entity that is being inspected, as lines that nothing hides."""

from collections.abc import Iterable, Iterator

import numpy as np
from panda3d.core import CollisionBox, CollisionCapsule, CollisionPolygon, CollisionSphere, LineSegs

from common.dev.inspector.overlays import HURT, LAST, THEME, Path, box_paths
from common.dev.plain.picking import own_boxes
from common.engine import Entity, NodePath, ursina
from common.gfx.paint import Point, rgba


class Wires:
    """They hang apart from the scene, where none of the game's own searches meets them."""

    def __init__(self) -> None:
        roots = (ursina.application.base.render, ursina.camera.ui_camera)
        self.nodes = [root.attach_new_node("wires", LAST - 1) for root in roots]
        for node in self.nodes:
            node.set_bin("unsorted", 0)
            node.set_depth_test(False)
            node.set_light_off(LAST)
        self._drawn: dict[int, tuple[object, NodePath]] = {}  # By the id of what each shows.

    def show(self, colliding: Iterable[Entity], chosen: Entity | None) -> None:
        drawn, self._drawn = self._drawn, {}
        for entity in colliding:
            if entity and entity.get_stashed_ancestor().is_empty():
                collider = entity.collider
                kept = drawn.pop(id(collider), None)
                wire = kept[1] if kept else _lines(_collider_paths(collider), HURT)
                self._place(collider, wire, entity)
        if chosen:
            paths = (path for bounds in own_boxes(chosen) for path in box_paths(*bounds))
            self._place(chosen, _lines(paths, THEME.accent), chosen)
        for _, wire in drawn.values():
            wire.remove_node()

    def _place(self, shown: object, wire: NodePath, entity: Entity) -> None:
        in_the_scene, in_the_ui = self.nodes
        wire.reparent_to(in_the_ui if ursina.camera.ui.is_ancestor_of(entity) else in_the_scene)
        wire.set_transform(entity.get_transform(wire.get_parent()))
        self._drawn[id(shown)] = shown, wire


def _lines(paths: Iterable[Path], color: str) -> NodePath:
    lines = LineSegs()
    lines.set_thickness(2)
    lines.set_color(*rgba(color))
    for first, *rest in paths:
        lines.move_to(*first)
        for point in rest:
            lines.draw_to(*point)
    return NodePath(lines.create())


def _collider_paths(collider: object) -> Iterator[Path]:
    node = getattr(collider, "collision_node", None)
    for solid in node.solids if node else ():
        if isinstance(solid, CollisionBox):
            yield from box_paths(solid.min, solid.max)
        elif isinstance(solid, CollisionSphere):
            yield from _sphere_paths(solid.center, solid.radius)
        elif isinstance(solid, CollisionCapsule):
            ends = [
                list(_sphere_paths(end, solid.radius)) for end in (solid.point_a, solid.point_b)
            ]
            yield from (*ends[0], *ends[1])
            yield from ([*pair] for pair in zip(ends[0][0][::6], ends[1][0][::6], strict=True))
        elif isinstance(solid, CollisionPolygon) and solid.points:
            yield [*solid.points, solid.points[0]]


def _sphere_paths(centre: Point, radius: float) -> Iterator[Path]:
    """The level ring comes first."""
    angles = np.linspace(0, 2 * np.pi, 25)
    ring = np.column_stack([np.cos(angles), np.zeros_like(angles), np.sin(angles)]) * radius
    for turn in range(3):
        yield (np.roll(ring, turn, axis=1) + tuple(centre)).tolist()
