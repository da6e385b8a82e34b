"""Reads a model once, however many Entities and walls are made of it."""

from pathlib import Path

import numpy as np

from common.sim.collision.tree import Tree, tree_of_triangles
from common.sim.files import LIBRARY, FileError, FileName, Reader, find
from common.sim.models.gltf import read_gltf
from common.sim.models.model import ModelData
from common.sim.models.obj import read_obj


def load_model(name: FileName) -> ModelData:
    path = find(name)
    return LIBRARY.load((ModelData, path), lambda reader: _read(reader, path))


def mesh_obstacles(name: FileName, scale: float) -> Tree:
    model = load_model(name)
    if (Tree, scale) not in model.derived:
        posed = model.posed()
        parts = [
            (node.name, posed.shaped(index, node, surface)[0][surface.triangles] * scale)
            for index, node in enumerate(model.nodes)
            for surface in node.surfaces
        ]
        ends = np.cumsum([len(corners) for _, corners in parts])
        model.derived[Tree, scale] = tree_of_triangles(
            np.concatenate([corners for _, corners in parts]),
            name_of=lambda index: parts[np.searchsorted(ends, index, "right")][0],
        )
    tree: Tree = model.derived[Tree, scale]
    return tree


def _read(reader: Reader, path: Path) -> ModelData:
    match path.suffix.lower():
        case ".glb" | ".gltf":
            return read_gltf(reader, path)
        case ".obj":
            return read_obj(reader, path)
    raise FileError(path, "a model is a .glb, .gltf or .obj; export it as one of those")
