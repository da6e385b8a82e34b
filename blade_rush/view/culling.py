"""Still scenery that hands the renderer only the triangles which the camera can see.

A software renderer pays for each triangle, seen or not, and some two in three are not.
"""

from math import cos, radians, tan
from typing import Any

import numpy as np

from common.engine import ursina
from common.gfx import Shape

# The choice holds until the camera has moved this far, or turned by this many degrees.
SLACK, TURN_SLACK = 0.6, 1.5
SAME_WAY = cos(radians(TURN_SLACK))


class Culled:
    """`node` shows `shape`. A round floor of radius `floor`, at y = 0, hides what is behind it."""

    def __init__(self, node: Any, shape: Shape, *, floor: float = 0.0) -> None:
        self.node = node
        self._triangles, self._floor = shape.triangles, floor
        self._corners = np.ascontiguousarray(shape.triangles.T, np.intp)
        self._points = np.ascontiguousarray(shape.points.T)
        a, b, c = shape.points[self._corners]
        normals = np.cross(c - a, b - a) * (not node.get_two_sided())
        self._normals = normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12)
        self._offsets = (self._normals * a).sum(axis=1) - SLACK
        self._chosen_for: tuple[Any, Any, tuple[float, ...]] = (None, None, ())

    def update(self) -> None:
        """Call it after the camera has moved."""
        base = ursina.application.base
        place, fov = base.cam.get_mat(self.node), tuple(base.camLens.get_fov())
        eye, ahead = place.get_row3(3), place.get_row3(2)
        was_at, faced, had_fov = self._chosen_for
        if fov != had_fov or (eye - was_at).length() > SLACK or ahead.dot(faced) < SAME_WAY:
            self._chosen_for = eye, ahead, fov
            triangles = self._triangles[self._seen(np.array(place, np.float32)[:, :3], fov)]
            primitive = self.node.node().modify_geom(0).modify_primitive(0)
            primitive.modify_vertices().modify_handle().copy_data_from(triangles)

    def _seen(self, place: Any, fov: tuple[float, ...]) -> Any:
        eye = place[3]
        rays = self._points - eye[:, None]
        right, up, ahead = place[:3] @ rays
        angles = [radians(degrees / 2 + TURN_SLACK) for degrees in fov]
        wide, tall = (ahead * tan(angle) + SLACK / cos(angle) for angle in angles)
        reasons = [right > wide, right < -wide, up > tall, up < -tall]
        if self._floor:
            reasons.append(self._behind_floor(eye, rays))
        # A bit for each reason that a point is unseen. A triangle's corners must share one.
        bits = np.zeros(len(right), np.uint8)
        for reason in reasons:
            bits += bits + reason
        a, b, c = bits[self._corners]
        return (a & b & c == 0) & (self._normals @ eye > self._offsets)

    def _behind_floor(self, eye: Any, rays: Any) -> Any:
        drop = np.maximum(-rays[1], eye[1])
        share = eye[1] / drop  # Of the way to a point, at which its ray passes the floor's level.
        x, z = eye[0] + rays[0] * share, eye[2] + rays[2] * share
        doubt = SLACK * (1 - share) * np.sqrt((rays * rays).sum(axis=0)) / drop
        return (self._points[1] < -0.01) & (np.sqrt(x * x + z * z) + doubt < self._floor)
