"""Writes the kit's solids as a glTF binary, with textures and animations."""

import io
import json
import math
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike
from PIL.Image import Image

from common.gfx.paint import Floats, Point
from common.gfx.shape import Shape
from common.sim import DT
from common.sim.models.gltf import GAMMA
from common.sim.models.model import MIRROR

FLOAT, UNSIGNED = 5126, 5125
VERTICES, INDICES = 34962, 34963
UNLIT = "KHR_materials_unlit"

type Fields = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Material:
    """Its `picture` repeats every `span` units, and the shape's own colours tint it."""

    name: str
    picture: Image | None = None
    span: float = 1.0
    glows: bool = False


@dataclass(frozen=True)
class Part:
    """It sits `at` a point of its parent, which is listed before it."""

    name: str
    shapes: Mapping[Material, Shape]
    at: Point = (0, 0, 0)
    size: float = 1.0
    parent: str | None = None


@dataclass(frozen=True)
class Track:
    """A part's place, size, or degrees about an axis as in `Shape.rotated`, at some ticks."""

    part: str
    channel: Literal["at", "size", "x", "y", "z"]
    keys: Mapping[int, Any]


def write_glb(
    path: Path, parts: Sequence[Part], animations: Mapping[str, Sequence[Track]] | None = None
) -> None:
    file = _File()
    for part in parts:
        file.add_part(part)
    for name, tracks in (animations or {}).items():
        file.add_animation(name, tracks)
    path.write_bytes(file.packed())


class _File:
    def __init__(self) -> None:
        self._roots: list[int] = []
        self._fields: Fields = {"asset": {"version": "2.0"}, "scene": 0}
        self._fields["scenes"] = [{"nodes": self._roots}]
        self._binary = b""
        self._nodes: dict[str, int] = {}
        self._materials: dict[Material, int] = {}

    def add_part(self, part: Part) -> None:
        primitives = [self._primitive(*each) for each in part.shapes.items()]
        node = {
            "name": part.name,
            "mesh": self._add("meshes", {"name": part.name, "primitives": primitives}),
            "translation": (MIRROR * part.at).tolist(),
            "scale": [part.size] * 3,
        }
        self._nodes[part.name] = index = self._add("nodes", node)
        if part.parent is None:
            self._roots.append(index)
        else:
            self._fields["nodes"][self._nodes[part.parent]].setdefault("children", []).append(index)

    def add_animation(self, name: str, tracks: Sequence[Track]) -> None:
        samplers = []
        channels = []
        for index, track in enumerate(tracks):
            path, values = _channel(track)
            times = self._floats([[tick * DT] for tick in track.keys])
            samplers.append({"input": times, "output": self._floats(values)})
            target = {"node": self._nodes[track.part], "path": path}
            channels.append({"sampler": index, "target": target})
        self._add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def packed(self) -> bytes:
        fields = self._fields | {"buffers": [{"byteLength": len(self._binary)}]}
        text = _padded(json.dumps(fields, separators=(",", ":")).encode(), b" ")
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._binary), b"BIN\0") + self._binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks

    def _primitive(self, material: Material, shape: Shape) -> Fields:
        normals = shape.normals / np.linalg.norm(shape.normals, axis=1, keepdims=True)
        attributes = {
            "POSITION": self._floats(shape.points * MIRROR, target=VERTICES),
            "NORMAL": self._floats(normals * MIRROR, target=VERTICES),
            "COLOR_0": self._floats(shape.colors[:, :3].clip(0, 1) ** GAMMA, target=VERTICES),
        }
        if material.picture is not None:
            attributes["TEXCOORD_0"] = self._floats(_texels(shape) / material.span, target=VERTICES)
        indices = {
            "bufferView": self._view(shape.triangles.astype("<u4").tobytes(), target=INDICES),
            "componentType": UNSIGNED,
            "count": shape.triangles.size,
            "type": "SCALAR",
        }
        return {
            "attributes": attributes,
            "indices": self._add("accessors", indices),
            "material": self._material(material),
        }

    def _material(self, material: Material) -> int:
        if material not in self._materials:
            paint: Fields = {"metallicFactor": 0}
            fields: Fields = {"name": material.name, "pbrMetallicRoughness": paint}
            if material.picture is not None:
                paint["baseColorTexture"] = {"index": self._texture(material.picture)}
            if material.glows:
                fields["extensions"] = {UNLIT: {}}
                self._fields["extensionsUsed"] = [UNLIT]
            self._materials[material] = self._add("materials", fields)
        return self._materials[material]

    def _texture(self, picture: Image) -> int:
        png = io.BytesIO()
        picture.save(png, "PNG")
        image = {"bufferView": self._view(png.getvalue()), "mimeType": "image/png"}
        return self._add("textures", {"source": self._add("images", image)})

    def _floats(self, rows: ArrayLike, **view: int) -> int:
        table = np.asarray(rows, "<f4")
        count, width = table.shape
        accessor = {
            "bufferView": self._view(table.tobytes(), **view),
            "componentType": FLOAT,
            "count": count,
            "type": "SCALAR" if width == 1 else f"VEC{width}",
            "min": table.min(axis=0).tolist(),
            "max": table.max(axis=0).tolist(),
        }
        return self._add("accessors", accessor)

    def _view(self, data: bytes, **view: int) -> int:
        view |= {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(data)}
        self._binary += _padded(data, b"\0")
        return self._add("bufferViews", view)

    def _add(self, kind: str, fields: Fields) -> int:
        self._fields.setdefault(kind, []).append(fields)
        return len(self._fields[kind]) - 1


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


def _texels(shape: Shape) -> Floats:
    """Each face takes the picture from the axis that it most nearly faces."""
    x, y, z = shape.points.T
    facing = np.abs(shape.normals).argmax(axis=1)
    return np.column_stack([np.where(facing == 0, z, x), -np.where(facing == 1, z, y)])


def _channel(track: Track) -> tuple[str, ArrayLike]:
    values = list(track.keys.values())
    if track.channel == "at":
        return "translation", np.array(values) * MIRROR
    if track.channel == "size":
        return "scale", [[size] * 3 for size in values]
    axis = {"x": (-1, 0, 0), "y": (0, 1, 0), "z": (0, 0, 1)}[track.channel]
    halves = [math.radians(degrees) / 2 for degrees in values]
    return "rotation", [[*np.multiply(axis, math.sin(half)), math.cos(half)] for half in halves]
