"""Small files in each format, written as the editors write them."""

import base64
import gzip
import json
import struct
import zlib
from functools import partial

import numpy as np
import zstandard
from PIL import Image

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
ACROSS, UP, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
PACKERS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": partial(gzip.compress, mtime=0),  # Workers must agree on the names of their tests.
    "zstd": zstandard.compress,
}
TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="6" columns="3">
 <image source="tiles.png" width="48" height="32"/>
 <tile id="1" type="spikes"><properties><property name="harm" type="int" value="2"/></properties></tile>
 <tile id="3"><objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
 <tile id="4"><animation><frame tileid="0" duration="100"/><frame tileid="2" duration="200"/></animation></tile>
 <tile id="5"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
</tileset>
"""


def write_tiles(path):
    """Red, green and blue; then white with a red top left and a green top right quarter."""
    picture = Image.new("RGB", (48, 32), WHITE)
    for index, color in enumerate((RED, GREEN, BLUE)):
        picture.paste(color, (16 * index, 0, 16 * index + 16, 16))
    picture.paste(RED, (0, 16, 8, 24))
    picture.paste(GREEN, (8, 16, 16, 24))
    picture.save(path)
    return path


def packed(rows, compression=""):
    return base64.b64encode(PACKERS[compression](np.array(rows, "<u4").tobytes())).decode()


def tile_layer(rows, name="Ground", more=""):
    cells = ",\n".join(",".join(map(str, row)) for row in rows)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="{name}" {size} {more}><data encoding="csv">\n{cells}\n</data></layer>'


def write_tmx(path, body, width, height, more=""):
    write_tiles(path.with_name("tiles.png"))
    path.with_name("tiles.tsx").write_text(TILESET)
    head = f'width="{width}" height="{height}" tilewidth="16" tileheight="16" {more}'
    head += "" if "orientation" in more else ' orientation="orthogonal"'
    tileset = '<tileset firstgid="1" source="tiles.tsx"/>'
    path.write_text(
        f'<?xml version="1.0"?>\n<map version="1.10" {head}>\n{tileset}\n{body}\n</map>'
    )
    return path


def write_grid(path, rows):
    return write_tmx(path, tile_layer(rows), len(rows[0]), len(rows))


def ldtk_level(name, values, columns, tiles=(), entities=()):
    rows = len(values) // columns
    usual = {"__cWid": columns, "__cHei": rows, "__gridSize": 16, "__opacity": 1, "visible": True}
    usual |= {"__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "__tilesetDefUid": 9, "layerDefUid": 1}
    usual |= {"intGridCsv": [], "autoLayerTiles": [], "gridTiles": [], "entityInstances": []}
    grid = {"__identifier": "Rock", "__type": "IntGrid", "intGridCsv": values}
    return {
        "identifier": name,
        "pxWid": 16 * columns,
        "pxHei": 16 * rows,
        "__bgColor": "#101010",
        "externalRelPath": None,
        "fieldInstances": [{"__identifier": "music", "__value": "calm"}],
        "layerInstances": [
            usual
            | {"__identifier": "Cast", "__type": "Entities", "entityInstances": list(entities)},
            usual | grid | {"autoLayerTiles": list(tiles)},
        ],
    }


def write_ldtk(path, levels, *, separate=False):
    write_tiles(path.with_name("tiles.png"))
    values = [(1, "wall", "#ff0000"), (2, "ramp", "#00ff00"), (3, None, "#0000ff")]
    listed = [dict(zip(("value", "identifier", "color"), each, strict=True)) for each in values]
    tileset = {"uid": 9, "relPath": "tiles.png", "pxWid": 48, "__cWid": 3, "tileGridSize": 16}
    tileset |= {"spacing": 0, "padding": 0, "enumTags": []}
    if separate:
        (path.parent / path.stem).mkdir()
        files = [f"{path.stem}/{level['identifier']}.ldtkl" for level in levels]
        for file, level in zip(files, levels, strict=True):
            (path.parent / file).write_text(json.dumps(level))
        outside = ({"externalRelPath": file, "layerInstances": None} for file in files)
        levels = [level | place for level, place in zip(levels, outside, strict=True)]
    definitions = {"layers": [{"uid": 1, "intGridValues": listed}], "tilesets": [tileset]}
    path.write_text(json.dumps({"defs": definitions, "levels": levels, "worlds": []}))
    return path


def write_aseprite(path, tags, *, as_hash=True, durations=(100, 200, 100)):
    write_tiles(path.with_suffix(".png"))
    frames = [
        {"frame": {"x": 16 * index, "y": 0, "w": 16, "h": 16}, "duration": duration}
        | {"spriteSourceSize": {"x": 0, "y": 0}, "sourceSize": {"w": 16, "h": 16}}
        for index, duration in enumerate(durations)
    ]
    listed = (
        {f"bat {index}.ase": frame for index, frame in enumerate(frames)} if as_hash else frames
    )
    meta = {"image": path.with_suffix(".png").name, "frameTags": tags}
    path.write_text(json.dumps({"frames": listed, "meta": meta}))
    return path


class Gltf:
    """Starts as a square of side 2 that faces the viewer, with the texture's top at its top."""

    def __init__(self):
        self.binary = b""
        self.fields = {"asset": {"version": "2.0"}, "accessors": [], "bufferViews": []}
        attributes = {
            "POSITION": self.add([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]),
            "NORMAL": self.add([(0, 0, 1)] * 4),
            "TEXCOORD_0": self.add([(0, 1), (1, 1), (1, 0), (0, 0)]),
        }
        self.primitive = {"attributes": attributes, "indices": self.add([0, 1, 2, 0, 2, 3], "<u2")}
        self.nodes = [{"mesh": 0, "name": "square"}]
        self.fields |= {"meshes": [{"primitives": [self.primitive]}], "nodes": self.nodes}
        self.fields["scenes"] = [{"nodes": [0]}]

    def add(self, values, kind="<f4"):
        array = np.array(values, kind).reshape(len(values), -1)
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": array.nbytes}
        self.binary += array.tobytes() + bytes(-array.nbytes % 4)
        self.fields["bufferViews"].append(view)
        shape = {1: "SCALAR", 16: "MAT4"}.get(array.shape[1], f"VEC{array.shape[1]}")
        accessor = {
            "count": len(array),
            "type": shape,
            "componentType": 5126 if "f" in kind else 5123,
        }
        self.fields["accessors"].append(accessor | {"bufferView": len(self.fields["accessors"])})
        return len(self.fields["accessors"]) - 1

    def animate(self, name, node, channel, values, interpolation="LINEAR"):
        """Over one second."""
        sampler = {"input": self.add([0, 1]), "output": self.add(values)}
        animation = {"name": name, "samplers": [sampler | {"interpolation": interpolation}]}
        animation["channels"] = [{"sampler": 0, "target": {"node": node, "path": channel}}]
        self.fields.setdefault("animations", []).append(animation)
        return self

    def paint(self, **material):
        self.fields["materials"] = [material]
        self.primitive["material"] = 0
        return self

    def write(self, path):
        if path.suffix == ".gltf":
            path.with_name("a b.bin").write_bytes(self.binary)
            path.write_text(json.dumps(self.fields | {"buffers": [{"uri": "a%20b.bin"}]}))
            return path
        text = json.dumps(self.fields | {"buffers": [{}]}).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(self.binary), b"BIN\0") + self.binary
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
        return path


def write_floor(path):
    """Twenty units a side, with a ramp that rises by 2 from x = 2 to 6, and a wall at x = 8."""
    quads = {
        "floor": [(-10, 0, 10), (10, 0, 10), (10, 0, -10), (-10, 0, -10)],
        "ramp": [(2, 0, 10), (6, 2, 10), (6, 2, -10), (2, 0, -10)],
        "wall": [(8, 0, -10), (8, 0, 10), (8, 9, 10), (8, 9, -10)],
    }
    lines = []
    for name, corners in quads.items():
        lines += [f"o {name}", *(f"v {x} {y} {z}" for x, y, z in corners), "f -4 -3 -2 -1"]
    path.write_text("\n".join(lines))
    return path
