"""Reads a Tiled map."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from common.sim.files import FileError, Reader, damage_to, within
from common.sim.levels.model import NUMBER, Map, MapLayer, Stamps, Tile, color_of
from common.sim.levels.things import Thing
from common.sim.levels.tiled_files import Fields, decode_cells, read_fields
from common.sim.levels.tiled_objects import corners_of, kind_of, properties_of
from common.sim.levels.tilesets import Tilesets


def read_tiled(reader: Reader, path: Path) -> Map:
    fields = read_fields(reader, path)
    with damage_to(path, "a Tiled map"):
        if (orientation := fields["orientation"].lower()) != "orthogonal":
            name = "isometric (staggered)" if orientation == "staggered" else orientation
            raise FileError(path, f"it is {name:.30}, and only orthogonal maps are read")
        return _TiledMap(reader, path, fields).level


class _TiledMap:
    def __init__(self, reader: Reader, path: Path, fields: Fields) -> None:
        self._reader = reader
        self._cell = width, height = int(fields["tilewidth"]), int(fields["tileheight"])
        self._is_infinite = bool(fields.get("infinite"))
        self._left, self._top, self._columns, self._rows = self._extent(fields)
        if min(width, height, self._columns, self._rows) < 1:
            raise ValueError("its size, or its tiles', is under 1")
        self.level = level = Map(path, path.stem, [path.stem], properties=properties_of(fields))
        level.width = self._columns * width
        level.height = self._rows * height
        if color := fields.get("backgroundcolor"):
            level.background = color_of(color)
        self._tilesets = Tilesets(level, reader, fields.get("tilesets", []))
        self._templates: dict[Path, Fields] = {}
        origin = self._placed(fields.get("parallaxoriginx", 0), fields.get("parallaxoriginy", 0))
        self._add_layers(fields, MapLayer("", parallax_origin=origin))

    def _extent(self, fields: Fields) -> tuple[int, int, int, int]:
        """In tiles. An infinite map's is that of its chunks."""
        chunks = [chunk for layer in _all_layers(fields) for chunk in layer.get("chunks", [])]
        if not self._is_infinite or not chunks:
            return 0, 0, int(fields["width"]), int(fields["height"])
        left = min(chunk["x"] for chunk in chunks)
        top = min(chunk["y"] for chunk in chunks)
        right = max(chunk["x"] + chunk["width"] for chunk in chunks)
        bottom = max(chunk["y"] + chunk["height"] for chunk in chunks)
        return left, top, right - left, bottom - top

    def _placed(self, x: float, y: float) -> tuple[float, float]:
        return x - self._left * self._cell[0], (self._top + self._rows) * self._cell[1] - y

    def _add_layers(self, group: Fields, outer: MapLayer) -> None:
        for fields in group.get("layers", []):
            layer = _inside(outer, fields)
            match fields["type"]:
                case "group":
                    self._add_layers(fields, replace(layer, groups=(*layer.groups, layer.name)))
                    continue
                case "tilelayer":
                    self._fill_with_tiles(layer, fields)
                case "objectgroup":
                    self._fill_with_objects(layer, fields)
                case "imagelayer" if fields.get("image"):
                    self._fill_with_a_picture(layer, fields)
            self.level.layers.append(layer)

    def _fill_with_tiles(self, layer: MapLayer, fields: Fields) -> None:
        cells = self.level.new_cells(self._columns, self._rows)
        whole = {"x": 0, "y": 0, "width": self._columns, "height": self._rows}
        chunks = (
            fields.get("chunks", []) if self._is_infinite else [whole | {"data": fields["data"]}]
        )
        for chunk in chunks:
            left, top = chunk["x"] - self._left, chunk["y"] - self._top
            width, height = chunk["width"], chunk["height"]
            found = decode_cells(chunk["data"], fields, width * height)
            cells[top : top + height, left : left + width] = found.reshape(height, width)
        layer.cells = np.ascontiguousarray(cells[::-1])
        layer.cell_size = self._cell
        for number in np.unique(cells & NUMBER).tolist():
            if number:
                self._tilesets.use(number)

    def _fill_with_a_picture(self, layer: MapLayer, fields: Fields) -> None:
        level = self.level
        file = within(level.path.parent, fields["image"])
        see_through = fields.get("transparentcolor", "").removeprefix("#")
        picture = level.add_picture(self._reader, file, see_through)
        width, height = level.pictures[picture].size
        number = level.add_tile(Tile(picture, (0, 0, width, height)))
        layer.stamps = Stamps.of([(number, *self._placed(0, height), width, height, 1, 0)])
        layer.repeats = bool(fields.get("repeatx")), bool(fields.get("repeaty"))

    def _fill_with_objects(self, layer: MapLayer, fields: Fields) -> None:
        objects = list(map(self._with_its_template, fields.get("objects", [])))
        scenery = []
        for placed in objects:
            cell = placed.get("gid", 0)
            tile = self._tilesets.use(cell) if cell else Tile()
            if cell:
                placed = {"width": tile.source[2], "height": tile.source[3]} | placed
            corners = corners_of(placed, self._tilesets.anchor_of(cell) if cell else (0, 0))
            points = [self._placed(x, y) for x, y in corners]
            thing = _thing(placed, tile, layer, points)
            self.level.things.append(thing)
            if cell and placed.get("visible", True) and not thing.name and not thing.kind:
                box = *points[0], placed["width"], placed["height"]
                scenery.append((cell, *box, placed.get("opacity", 1), placed.get("rotation", 0)))
        if fields.get("draworder", "topdown") == "topdown":
            scenery.sort(key=lambda stamp: -stamp[2])
        layer.stamps = Stamps.of(scenery)

    def _with_its_template(self, placed: Fields) -> Fields:
        if "template" not in placed:
            return placed
        path = within(self.level.path.parent, placed["template"])
        if path not in self._templates:
            template = read_fields(self._reader, path)
            with damage_to(path, "a Tiled template of this map's tilesets"):
                self._templates[path] = usual = dict(template["object"])
                if "gid" in usual:
                    tileset = template["tileset"]
                    first = self._tilesets.first_of(within(path.parent, tileset["source"]))
                    usual["gid"] += first - tileset["firstgid"]
        usual = self._templates[path]
        return usual | placed | {"properties": properties_of(usual) | properties_of(placed)}


def _all_layers(group: Fields) -> Iterator[Fields]:
    for layer in group.get("layers", []):
        yield layer
        yield from _all_layers(layer)


def _inside(outer: MapLayer, fields: Fields) -> MapLayer:
    """An empty layer, with what it takes from its group."""
    tint = np.array(color_of(fields.get("tintcolor", "#ffffff"))) * outer.color
    red, green, blue, alpha = tint.tolist()
    x, y = outer.offset
    across, up = outer.parallax
    return replace(
        outer,
        name=str(fields.get("name", "")),
        offset=(x + fields.get("offsetx", 0), y - fields.get("offsety", 0)),
        visible=outer.visible and bool(fields.get("visible", True)),
        color=(red, green, blue, alpha * fields.get("opacity", 1)),
        parallax=(across * fields.get("parallaxx", 1), up * fields.get("parallaxy", 1)),
        properties=properties_of(fields),
    )


def _thing(placed: Fields, tile: Tile, layer: MapLayer, points: list[tuple[float, float]]) -> Thing:
    points = [(x + layer.offset[0], y + layer.offset[1]) for x, y in points]
    xs, ys = zip(*points, strict=True)
    return Thing(
        name=str(placed.get("name", "")),
        kind=kind_of(placed) or tile.kind,
        layer=layer.name,
        x=(min(xs) + max(xs)) / 2,
        y=(min(ys) + max(ys)) / 2,
        width=max(xs) - min(xs),
        height=max(ys) - min(ys),
        properties={**tile.properties, **placed.get("text", {}), **properties_of(placed)},
        points=tuple(points),
        is_a_line="polyline" in placed,
        id=str(placed.get("id", "")),
    )
