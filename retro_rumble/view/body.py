"""The plain block body that each fighter dresses. It is built facing the camera; far is +x."""

import math
from dataclasses import dataclass, replace

import numpy as np

from common.gfx import Joint, Shape, shade
from retro_rumble.view.blocks import Blocks, Palette, Pixels, pixels

MIDDLE = 1.3  # The height that a figure turns about.
HIP, THIGH = 0.92, 0.44
SIDES = {"near": -1, "far": 1}
ORBITERS = 3
BROAD_FACE = 0.085  # Its area.
HURT_FACE = pixels(
    "........... .kk.....kk. ...k...k... .kk.....kk. ........... ....kkk.... ....kkk...."
)


def part() -> Blocks:
    return Blocks(turns=True)


@dataclass(frozen=True, kw_only=True)
class Build:
    width: float
    depth: float
    limb: float  # A forearm's thickness.


@dataclass(frozen=True, kw_only=True)
class Outfit:
    edge: str
    skin: str
    top: str
    forearm: str
    hand: str
    trousers: str
    shoe: str
    sole: str
    wince: str  # The lines of its face when it is hurt.


class Body:
    def __init__(self, build: Build, outfit: Outfit) -> None:
        self.build = build
        self.outfit = outfit
        self.front = -build.depth / 2
        self.hips = part()
        self.head = self._block(0.45, (1.0, 0.9, 0.9), outfit.skin)
        self.torso = self._block(0.45, (build.width, 0.9, build.depth), outfit.top)
        self.arms = self._limbs(-0.14, 0.52, outfit.top, padding=0.06)
        self.forearms = self._limbs(-0.14, 0.34, outfit.forearm, padding=0)
        self.thighs = self._limbs(-0.2, 0.52, outfit.trousers, padding=0.08)
        self.shins = self._limbs(-0.12, 0.32, outfit.trousers, padding=0.03)
        limb, edge = build.limb, outfit.edge
        for forearm, shin in zip(self.forearms, self.shins, strict=True):
            forearm.box((0, -0.44, 0), (limb + 0.08, 0.32, limb + 0.08), outfit.hand, edge=edge)
            shin.box((0, -0.32, -0.09), (limb + 0.1, 0.2, 0.62), outfit.shoe, glow=0.4, edge=edge)
            shin.box((0, -0.45, -0.09), (limb + 0.13, 0.07, 0.66), outfit.sole, glow=1)

    def _block(self, y: float, size: tuple[float, float, float], color: str) -> Blocks:
        low = shade(color, "#200838", 0.22)
        return part().box((0, y, 0), size, color, low, edge=self.outfit.edge)

    def _limbs(self, y: float, length: float, color: str, *, padding: float) -> list[Blocks]:
        thickness = self.build.limb + padding
        return [self._block(y, (thickness, length, thickness), color) for _ in SIDES]

    def joints(self, face: Shape, *extras: Joint) -> list[Joint]:
        joints = [
            Joint("root", None, (0, MIDDLE)),
            Joint("hips", "root", (0, HIP - MIDDLE), self.hips.shape()),
            Joint("torso", "hips", (0, 0), self.torso.shape()),
            Joint("head", "torso", (0, 0.92), self.head.shape()),
            Joint("face", "head", (0, 0), face),
            Joint("wince", "head", (0, 0), face_of(HURT_FACE, self.outfit.wince, y=0.34)),
        ]
        width = self.build.width
        for n, (side, way) in enumerate(SIDES.items()):
            shoulder = way * (width + self.build.limb + 0.04) / 2, 0.74
            joints += [
                Joint(f"{side}_arm", "torso", shoulder, self.arms[n].shape()),
                Joint(f"{side}_forearm", f"{side}_arm", (0, -0.38), self.forearms[n].shape()),
                Joint(f"{side}_thigh", "hips", (way * width * 0.26, 0), self.thighs[n].shape()),
                Joint(f"{side}_shin", f"{side}_thigh", (0, -THIGH), self.shins[n].shape()),
            ]
        return [*joints, *extras]


def face_of(face: Pixels, colors: Palette, *, y: float) -> Shape:
    return part().sprite(face, colors, (0.03, y, -0.462), 0.075).shape()


def orbiters(shape: Shape) -> list[Joint]:
    return [Joint(f"orbit{n}", "root", (0, 0), shape) for n in range(ORBITERS)]


def orbiting(time: float) -> dict[str, float]:
    pose = {}
    for n in range(ORBITERS):
        angle = time * 1.7 + n * math.tau / ORBITERS
        pose[f"orbit{n}.x"] = math.cos(angle) * 1.35
        pose[f"orbit{n}.y"] = 0.3 + math.sin(angle) * 0.6 + math.cos(angle) * 0.25
        pose[f"orbit{n}.z"] = math.sin(angle) * 1.25
    return pose


def broad_faces(joint: Joint) -> Joint:
    """With only the broad, lit faces, which are all that shows in an afterimage."""
    shape = joint.shape
    first, second, third = shape.points[shape.triangles.T]
    broad = np.linalg.norm(np.cross(second - first, third - first), axis=1) > BROAD_FACE
    lit = shape.normals[shape.triangles[:, 0]].any(axis=1)
    return replace(joint, shape=shape.only(broad & lit))
