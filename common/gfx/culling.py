"""Hands the renderer only the triangles of still scenery that the camera can see.

A software renderer pays for each triangle, seen or not, and some two in three are not.
"""

from math import cos, radians, tan

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LVecBase3f

from common.engine import ursina
from common.gfx.entities import Glow, Solid
from common.gfx.paint import Floats

# A choice of triangles holds until the camera has moved this far, or turned by this many degrees.
SLACK = 0.6
TURN_SLACK = 1.5
SAME_WAY = cos(radians(TURN_SLACK))


class ViewCuller:
    """For a perspective camera. A round floor of radius `floor`, at y = 0, hides what is below."""

    def __init__(self, scenery: Solid | Glow, *, floor: float = 0.0) -> None:
        shape = scenery.shape
        self.scenery = scenery
        self._floor = floor
        self._triangles = shape.triangles
        self._corners = np.ascontiguousarray(shape.triangles.T, np.intp)
        self._points = np.ascontiguousarray(shape.points.T)
        first, second, third = shape.points[self._corners]
        normals = np.cross(third - first, second - first)
        if isinstance(scenery, Glow):
            normals *= 0  # It is seen from both sides.
        self._normals = normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12)
        self._offsets = (self._normals * first).sum(axis=1) - SLACK
        self._eye = LVecBase3f()
        self._ahead = LVecBase3f()
        self._fov: tuple[float, ...] = ()

    def update(self) -> None:
        """Call it after the camera has moved."""
        base = ursina.application.base
        place = base.cam.get_mat(self.scenery)
        eye = place.get_row3(3)
        ahead = place.get_row3(2)
        fov = tuple(base.camLens.get_fov())
        moved = (eye - self._eye).length() > SLACK
        turned = ahead.dot(self._ahead) < SAME_WAY
        if moved or turned or fov != self._fov:
            self._eye = eye
            self._ahead = ahead
            self._fov = fov
            seen = self._seen(np.array(place, np.float32)[:, :3])
            primitive = self.scenery.mesh.node().modify_geom(0).modify_primitive(0)
            primitive.modify_vertices().modify_handle().copy_data_from(self._triangles[seen])

    def _seen(self, place: Floats) -> NDArray[np.bool_]:
        eye = place[3]
        rays = self._points - eye[:, None]
        right, up, ahead = place[:3] @ rays
        angles = [radians(degrees / 2 + TURN_SLACK) for degrees in self._fov]
        wide, tall = (ahead * tan(angle) + SLACK / cos(angle) for angle in angles)
        reasons = [right > wide, right < -wide, up > tall, up < -tall]
        if self._floor:
            reasons.append(self._behind_floor(eye, rays))
        # A bit for each reason that a point is unseen. A triangle's corners must share one.
        bits = np.zeros(len(right), np.uint8)
        for reason in reasons:
            bits += bits + reason
        first, second, third = bits[self._corners]
        in_view = first & second & third == 0
        return np.asarray(in_view & (self._normals @ eye > self._offsets))

    def _behind_floor(self, eye: Floats, rays: Floats) -> NDArray[np.bool_]:
        drop = np.maximum(-rays[1], eye[1])
        share = eye[1] / drop  # Of the way to a point, at which its ray passes the floor's level.
        x = eye[0] + rays[0] * share
        z = eye[2] + rays[2] * share
        doubt = SLACK * (1 - share) * np.sqrt((rays * rays).sum(axis=0)) / drop
        under_the_floor = self._points[1] < -0.01
        return np.asarray(under_the_floor & (np.sqrt(x * x + z * z) + doubt < self._floor))
