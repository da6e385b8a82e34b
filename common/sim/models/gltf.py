"""Reads a glTF model."""

import math
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.sim.files import Reader, damage_to
from common.sim.models.gltf_file import Fields, GltfFile
from common.sim.models.model import Array, Material, ModelData, Node, Surface, Track

TRIANGLES, STRIP, FAN = 4, 5, 6
NEAREST = 9728
WRAPS = {33071: "clamp", 33648: "mirror"}
CHANNEL_WIDTHS = {"translation": 3, "rotation": 4, "scale": 3}
GAMMA = 2.2


def read_gltf(reader: Reader, path: Path) -> ModelData:
    with damage_to(path, "a glTF model"):
        model = _Gltf(GltfFile(reader, path)).model
        model.check_size()
        for animation in (None, *model.animations):  # So that it cannot fail in play.
            posed = model.posed(animation)
        for index, node in enumerate(model.nodes):
            for surface in node.surfaces:
                posed.shaped(index, node, surface)
        return model


class _Gltf:
    def __init__(self, file: GltfFile) -> None:
        self.model = ModelData(file.path)
        self._file = file
        self._fields = fields = file.fields
        self._surfaces = cache(self._read_surfaces)
        self._material = cache(self._read_material)
        self._places: dict[int, int] = {}  # Of each of the file's nodes, among ours.
        roots = fields["scenes"][fields.get("scene", 0)]["nodes"]
        waiting: list[tuple[int, int | None]] = [(root, None) for root in roots]
        for index, parent in waiting:
            if index in self._places:
                raise ValueError(f"node {index} has two parents")
            self._places[index] = len(self.model.nodes)
            self.model.nodes.append(self._node(fields["nodes"][index], parent))
            children = fields["nodes"][index].get("children", [])
            waiting += [(child, self._places[index]) for child in children]
        for index, place in self._places.items():
            if "skin" in fields["nodes"][index]:
                self.model.nodes[place].skin = self._skin(fields["nodes"][index]["skin"])
        for number, animation in enumerate(fields.get("animations", [])):
            self.model.animations[animation.get("name") or str(number)] = self._tracks(animation)

    def _node(self, fields: Fields, parent: int | None) -> Node:
        node = Node(str(fields.get("name", "")), parent)
        if "mesh" in fields:
            node.surfaces = self._surfaces(fields["mesh"])
            fields = {"weights": self._fields["meshes"][fields["mesh"]].get("weights", [])} | fields
        if "matrix" in fields:
            node.matrix = np.array(fields["matrix"], np.float64).reshape(4, 4).T
        for channel in fields.keys() & {*CHANNEL_WIDTHS, "weights"}:
            node.channels[channel] = np.array(fields[channel], np.float64)
        return node

    def _skin(self, index: int) -> tuple[list[int], Array]:
        skin = self._fields["skins"][index]
        joints = [self._places[joint] for joint in skin["joints"]]
        if "inverseBindMatrices" not in skin:
            return joints, np.tile(np.eye(4), (len(joints), 1, 1))
        binds = self._file.array(skin["inverseBindMatrices"]).reshape(-1, 4, 4)
        return joints, binds.transpose(0, 2, 1)[: len(joints)]

    def _tracks(self, animation: Fields) -> list[Track]:
        tracks = []
        for channel in animation["channels"]:
            target = channel["target"]
            if target.get("node") in self._places:
                sampler = animation["samplers"][channel["sampler"]]
                times = self._file.array(sampler["input"])[:, 0]
                interpolation = sampler.get("interpolation", "LINEAR")
                rows = (len(times), 3) if interpolation == "CUBICSPLINE" else (len(times),)
                width = CHANNEL_WIDTHS.get(target["path"], -1)
                values = self._file.array(sampler["output"]).reshape(*rows, width)
                node = self._places[target["node"]]
                tracks.append(Track(node, target["path"], times, values, interpolation))
        return tracks

    def _read_surfaces(self, mesh: int) -> list[Surface]:
        primitives = self._fields["meshes"][mesh]["primitives"]
        return [
            self._surface(each) for each in primitives if each.get("mode", TRIANGLES) >= TRIANGLES
        ]

    def _surface(self, primitive: Fields) -> Surface:
        array = self._file.array
        attributes = {name: array(index) for name, index in primitive["attributes"].items()}
        points = attributes["POSITION"]
        if any(len(values) != len(points) for values in attributes.values()):
            raise ValueError("a mesh's attributes differ in length")
        indices = (
            array(primitive["indices"])[:, 0] if "indices" in primitive else range(len(points))
        )
        triangles = _triangles(indices, primitive.get("mode", TRIANGLES))
        if triangles.size and triangles.max() >= len(points):
            raise ValueError("a triangle names a point that is not there")
        material, texture = self._material(primitive.get("material"))
        surface = Surface(points, triangles, material, attributes.get("NORMAL"))
        if (texels := attributes.get(f"TEXCOORD_{texture.get('texCoord', 0)}")) is not None:
            surface.texels = _transformed(texels, texture.get("extensions", {}))
        if (colors := attributes.get("COLOR_0")) is not None:
            surface.colors = _as_shown(colors)
        if "JOINTS_0" in attributes:
            weights = attributes["WEIGHTS_0"]
            surface.joints = attributes["JOINTS_0"].astype(np.intp)
            surface.weights = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)
        for target in primitive.get("targets", []):
            shift, tilt = (
                array(target[n]) if n in target else np.zeros(3) for n in ("POSITION", "NORMAL")
            )
            surface.morphs.append((shift, tilt))
        return surface

    def _read_material(self, index: int | None) -> tuple[Material, Fields]:
        fields = {} if index is None else self._fields["materials"][index]
        paint = fields.get("pbrMetallicRoughness", {})
        mode = fields.get("alphaMode")
        is_unlit = "KHR_materials_unlit" in fields.get("extensions", {})
        emission = 0 if "emissiveTexture" in fields else max(fields.get("emissiveFactor", [0]))
        material = Material(
            color=_as_shown([paint.get("baseColorFactor", (1, 1, 1, 1))])[0].tolist(),
            glow=1.0 if is_unlit else min(1.0, float(emission)),
            is_see_through=mode == "BLEND",
            cutoff=float(fields.get("alphaCutoff", 0.5)) if mode == "MASK" else 0.0,
            has_two_sides=bool(fields.get("doubleSided")),
        )
        if used := paint.get("baseColorTexture", {}):
            texture = self._fields["textures"][used["index"]]
            sampler = self._fields["samplers"][texture["sampler"]] if "sampler" in texture else {}
            material.picture = self._file.picture(texture["source"])
            material.is_crisp = sampler.get("magFilter") == NEAREST
            across, down = (WRAPS.get(sampler.get(way, 0), "repeat") for way in ("wrapS", "wrapT"))
            material.wraps = across, down
        return material, used


def _triangles(indices: ArrayLike, mode: int) -> NDArray[np.uint32]:
    order = np.array(indices, np.uint32)
    if mode == TRIANGLES:
        return order.reshape(-1, 3)
    triangles = np.column_stack([order[:-2], order[1:-1], order[2:]])
    if mode == FAN:
        triangles[:, 0] = order[0]
    else:
        triangles[1::2] = triangles[1::2, ::-1]
    return triangles


def _transformed(texels: Array, extensions: Fields) -> Array:
    change = extensions.get("KHR_texture_transform", {})
    cos, sin = math.cos(change.get("rotation", 0)), math.sin(change.get("rotation", 0))
    turned = (texels * change.get("scale", 1)) @ np.array(((cos, -sin), (sin, cos)))
    return np.asarray(turned + change.get("offset", 0))


def _as_shown(colors: ArrayLike) -> Array:
    """glTF's are linear, and the kit's are as a screen shows them."""
    given = np.clip(np.array(colors, np.float64), 0, 1)
    shown = np.ones((len(given), 4))
    shown[:, : given.shape[1]] = given
    shown[:, :3] **= 1 / GAMMA
    return shown
