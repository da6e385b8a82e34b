"""The JSON of a .gltf or .glb file, and the arrays and pictures that it points to."""

import base64
import json
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from PIL.Image import Image

from common.sim.files import FileError, Reader, within
from common.sim.models.model import MOST_TRIANGLES, Array
from common.sim.pictures import MOST_PIXELS, decode_picture

type Fields = dict[str, Any]

COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
UNDERSTOOD = ("KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_", "KHR_lights_")
MOST_NUMBERS = 40 * MOST_TRIANGLES


class GltfFile:
    def __init__(self, reader: Reader, path: Path) -> None:
        self.path = path
        self._reader = reader
        text = reader.read(path)
        self._binary = b""
        if text.startswith(b"glTF"):
            text, self._binary = _chunks(text)
        self.fields: Fields = json.loads(text)
        if not str(self.fields["asset"]["version"]).startswith("2"):
            raise FileError(path, "it is not glTF 2")
        for extension in self.fields.get("extensionsRequired", []):
            if not extension.startswith(UNDERSTOOD):
                raise FileError(path, f"it needs {extension:.60}; export it without that")
        self._buffers: dict[int, bytes] = {}
        self._arrays: dict[int, Array] = {}
        self._pictures: dict[int, Image] = {}
        self._numbers = 0

    def array(self, index: int) -> Array:
        """With a row for each element."""
        if index not in self._arrays:
            self._arrays[index] = self._read_array(self.fields["accessors"][index])
        return self._arrays[index]

    def picture(self, index: int) -> Image:
        if index not in self._pictures:
            image = self.fields["images"][index]
            content = self._at(image["uri"]) if "uri" in image else self._view(image["bufferView"])
            is_outside = "uri" in image and not image["uri"].startswith("data:")
            named = within(self.path.parent, unquote(image["uri"])) if is_outside else self.path
            self._pictures[index] = decode_picture(bytes(content), named)
            if sum(each.width * each.height for each in self._pictures.values()) > 2 * MOST_PIXELS:
                raise FileError(self.path, "its pictures have over 134 million pixels, the limit")
        return self._pictures[index]

    def _read_array(self, accessor: Fields) -> Array:
        shape = int(accessor["count"]), WIDTHS[accessor["type"]]
        self._numbers += shape[0] * shape[1]
        if self._numbers > MOST_NUMBERS:
            raise FileError(self.path, f"it has more data than {MOST_TRIANGLES:,} triangles need")
        kind = np.dtype(COMPONENTS[accessor["componentType"]])
        values = self._rows(accessor, shape, kind) if "bufferView" in accessor else np.zeros(shape)
        if sparse := accessor.get("sparse"):
            index_kind = np.dtype(COMPONENTS[sparse["indices"]["componentType"]])
            rows = self._rows(sparse["indices"], (sparse["count"], 1), index_kind).astype(np.intp)
            values[rows[:, 0]] = self._rows(sparse["values"], (len(rows), shape[1]), kind)
        if accessor.get("normalized"):
            values = np.maximum(values / np.iinfo(kind).max, -1)
        if not np.isfinite(values).all():
            raise ValueError("some of its numbers are not finite")
        return values

    def _rows(self, place: Fields, shape: tuple[int, int], kind: np.dtype[Any]) -> Array:
        view = self.fields["bufferViews"][place["bufferView"]]
        strides = view.get("byteStride", shape[1] * kind.itemsize), kind.itemsize
        content = self._view(place["bufferView"])
        rows: Any = np.ndarray(shape, kind, content, place.get("byteOffset", 0), strides)
        return np.array(rows, np.float64)

    def _view(self, index: int) -> memoryview:
        view = self.fields["bufferViews"][index]
        if (number := view["buffer"]) not in self._buffers:
            buffer = self.fields["buffers"][number]
            self._buffers[number] = self._at(buffer["uri"]) if "uri" in buffer else self._binary
        start = view.get("byteOffset", 0)
        return memoryview(self._buffers[number])[start : start + view["byteLength"]]

    def _at(self, uri: str) -> bytes:
        if uri.startswith("data:"):
            return base64.b64decode(uri.partition(",")[2])
        if "://" in uri:
            raise FileError(self.path, f"it names {uri:.80}, and nothing is fetched from a network")
        return self._reader.read(within(self.path.parent, unquote(uri)))


def _chunks(content: bytes) -> tuple[bytes, bytes]:
    if len(content) < 20 or len(content) < struct.unpack_from("<I", content, 8)[0]:
        raise ValueError("it is cut short")
    end = 20 + struct.unpack_from("<I", content, 12)[0]
    return content[20:end], content[end + 8 :]
