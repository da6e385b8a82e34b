"""Reads a model once, however many Entities and walls are made of it."""

from pathlib import Path

from common.sim.files import LIBRARY, FileError, FileName, Reader, find
from common.sim.models.gltf import read_gltf
from common.sim.models.model import ModelData
from common.sim.models.obj import read_obj


def load_model(name: FileName) -> ModelData:
    path = find(name)
    return LIBRARY.load((ModelData, path), lambda reader: _read(reader, path))


def _read(reader: Reader, path: Path) -> ModelData:
    match path.suffix.lower():
        case ".glb" | ".gltf":
            return read_gltf(reader, path)
        case ".obj":
            return read_obj(reader, path)
    raise FileError(path, "a model is a .glb, .gltf or .obj; export it as one of those")
