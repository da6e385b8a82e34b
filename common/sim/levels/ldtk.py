"""Reads one level of an LDtk project."""

import math
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from common.sim.files import FileError, Reader, damage_to, within
from common.sim.levels.model import (
    FLIPPED_ACROSS,
    FLIPPED_UP,
    Map,
    MapLayer,
    Stamps,
    Tile,
    color_of,
)
from common.sim.levels.things import Thing

type Fields = dict[str, Any]
type RawFields = dict[str, msgspec.Raw]

FLIPS = np.array((0, FLIPPED_ACROSS, FLIPPED_UP, FLIPPED_ACROSS | FLIPPED_UP), np.uint32)
TILE_LISTS = ("gridTiles", "autoLayerTiles")
SMALLEST_SCALE = 0.01


class PlacedTile(msgspec.Struct, gc=False):
    """As dicts, a large level's would take gigabytes."""

    px: tuple[int, int]
    src: tuple[int, int]
    f: int = 0
    a: float = 1.0


def read_ldtk(reader: Reader, path: Path, name: str | None) -> Map:
    with damage_to(path, "an LDtk project"):
        project = _raw_fields(reader.read_shared(path))
        worlds = msgspec.json.decode(project.get("worlds", b"[]"), type=list[RawFields])
        levels = {
            msgspec.json.decode(level["identifier"], type=str): level
            for holder in (project, *worlds)
            for level in msgspec.json.decode(holder["levels"], type=list[RawFields])
        }
        by_id = {msgspec.json.decode(each.get("iid", b'""')): key for key, each in levels.items()}
        definitions = msgspec.json.decode(project["defs"])
        chosen = next((n for n in levels if name is None or n.casefold() == name.casefold()), None)
        if chosen is None:
            raise FileError(path, f"it has no level {name!r}; it has {', '.join(levels):.300}")
        outside = msgspec.json.decode(levels[chosen].get("externalRelPath", b"null"))
        file = within(path.parent, outside) if outside else path
    with damage_to(file, "an LDtk level"):
        fields = _raw_fields(reader.read(file)) if outside else levels[chosen]
        level = Map(path, chosen, list(levels))
        return _LdtkLevel(reader, level, definitions, fields, by_id).level


def _raw_fields(content: bytes) -> RawFields:
    """Only the level that is wanted is then decoded."""
    return msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=RawFields)


def _decoded(raw: RawFields, but: tuple[str, ...]) -> Fields:
    return {name: msgspec.json.decode(value) for name, value in raw.items() if name not in but}


class _LdtkLevel:
    def __init__(
        self, reader: Reader, level: Map, definitions: Fields, raw: RawFields, names: dict[str, str]
    ) -> None:
        """`names` are the levels', by id."""
        self.level = level
        self._names = names
        self._reader = reader
        self._layers = {layer["uid"]: layer for layer in definitions["layers"]}
        self._tilesets = {tileset["uid"]: tileset for tileset in definitions["tilesets"]}
        fields = _decoded(raw, but=("layerInstances",))
        level.width = int(fields["pxWid"])
        level.height = int(fields["pxHei"])
        level.origin = fields.get("worldX", 0), -fields.get("worldY", 0) - level.height
        adjoining = (each for each in fields.get("__neighbours", []) if "levelIid" in each)
        level.neighbours = [(each["dir"], names[each["levelIid"]]) for each in adjoining]
        level.background = color_of(fields["__bgColor"])
        level.properties = self._properties(fields, grid=0)
        if fields.get("bgRelPath") and fields.get("__bgPos"):
            self._add_backdrop(fields["bgRelPath"], fields["__bgPos"])
        for layer in msgspec.json.decode(raw["layerInstances"], type=list[RawFields])[::-1]:
            self._add_layer(layer)

    def _add_backdrop(self, file: str, place: Fields) -> None:
        level = self.level
        picture = level.add_picture(self._reader, within(level.path.parent, file))
        left, top, width, height = map(round, place["cropRect"])
        number = level.add_tile(Tile(picture, (left, top, width, height)))
        x, y = place["topLeftPx"]
        across, up = width * place["scale"][0], height * place["scale"][1]
        stamp = number, x, level.height - y - up, across, up, 1, 0
        level.layers.append(MapLayer("Background", stamps=Stamps.of([stamp])))

    def _add_layer(self, raw: RawFields) -> None:
        level = self.level
        fields = _decoded(raw, but=TILE_LISTS)
        definition = self._layers[fields["layerDefUid"]]
        if (grid := int(fields["__gridSize"])) < 1:
            raise ValueError("a layer's grid has no size")
        rows = int(fields["__cHei"])
        # Its grid hangs from the level's top, and may reach past the bottom.
        bottom = level.height - rows * grid - fields["__pxTotalOffsetY"]
        layer = MapLayer(
            fields["__identifier"],
            cell_size=(grid, grid),
            offset=(float(fields["__pxTotalOffsetX"]), bottom),
            visible=fields.get("visible", True),
            color=(1, 1, 1, float(fields["__opacity"])),
        )
        self._set_parallax(layer, definition)
        level.things += [self._thing(each, fields) for each in fields.get("entityInstances", [])]
        if fields["__type"] != "Entities":
            layer.cells = level.new_cells(int(fields["__cWid"]), rows)
            lists = (msgspec.json.decode(raw[name], type=list[PlacedTile]) for name in TILE_LISTS)
            if tiles := [tile for listed in lists for tile in listed]:
                self._place_tiles(layer, tiles, self._tilesets[fields["__tilesetDefUid"]])
            if fields["__type"] == "IntGrid":
                self._fill_the_grid(layer, fields["intGridCsv"], definition)
        level.layers.append(layer)

    def _set_parallax(self, layer: MapLayer, definition: Fields) -> None:
        across = 1 - definition.get("parallaxFactorX", 0)
        layer.parallax = across, 1 - definition.get("parallaxFactorY", 0)
        layer.parallax_origin = self.level.width / 2, self.level.height / 2
        if definition.get("parallaxScaling"):
            layer.parallax_origin = 0, self.level.height
            layer.scale = max(SMALLEST_SCALE, across)

    def _place_tiles(self, layer: MapLayer, tiles: list[PlacedTile], tileset: Fields) -> None:
        level = self.level
        assert layer.cells is not None
        if not tileset["relPath"]:
            return  # LDtk's own icons, which are not among the project's files.
        picture = level.add_picture(self._reader, within(level.path.parent, tileset["relPath"]))
        size = int(tileset["tileGridSize"])
        columns = math.ceil(tileset["pxWid"] / (size + tileset["spacing"]))
        tags = {n: tag["enumValueId"] for tag in tileset["enumTags"] for n in tag["tileIds"]}
        numbers = {}
        for left, top in dict.fromkeys(tile.src for tile in tiles):
            column, row = (
                (at - tileset["padding"]) // (size + tileset["spacing"]) for at in (left, top)
            )
            kind = tags.get(row * tileset.get("__cWid", columns) + column, "")
            numbers[left, top] = level.add_tile(Tile(picture, (left, top, size, size), kind=kind))
        cells = np.array([numbers[tile.src] for tile in tiles], np.uint32)
        cells |= FLIPS[[tile.f for tile in tiles]]
        places = np.array([tile.px for tile in tiles])
        boxes = np.full((len(tiles), 4), size, np.float32)
        boxes[:, 0] = places[:, 0]
        boxes[:, 1] = len(layer.cells) * layer.cell_size[1] - places[:, 1] - size
        alphas = np.array([tile.a for tile in tiles], np.float32)
        layer.stamps = Stamps(cells, boxes, alphas, np.zeros_like(alphas))
        under = (places // int(layer.cell_size[0])).clip(0, np.array(layer.cells.shape[::-1]) - 1)
        layer.cells[::-1][under[:, 1], under[:, 0]] = cells

    def _fill_the_grid(self, layer: MapLayer, values: list[int], definition: Fields) -> None:
        """Where it has no tiles, it is drawn in its values' colours, as the editor shows it."""
        assert layer.cells is not None
        grid = np.array(values, np.uint32).reshape(layer.cells.shape)[::-1]
        size = int(layer.cell_size[0])
        layer.cells[:] = 0
        for value in definition["intGridValues"]:
            tile = Tile(
                source=(0, 0, size, size),
                color=color_of(value["color"]),
                kind=value["identifier"] or str(value["value"]),
                properties={"value": value["value"]},
            )
            layer.cells[grid == value["value"]] = self.level.add_tile(tile)

    def _thing(self, entity: Fields, layer: Fields) -> Thing:
        width, height = entity["width"], entity["height"]
        left = entity["px"][0] - entity["__pivot"][0] * width + layer["__pxTotalOffsetX"]
        down = entity["px"][1] - entity["__pivot"][1] * height + layer["__pxTotalOffsetY"]
        top = self.level.height - down
        properties = self._properties(entity, layer["__gridSize"])
        return Thing(
            name=str(properties.get("name") or properties.get("Name") or ""),
            kind=entity["__identifier"],
            layer=layer["__identifier"],
            x=left + width / 2,
            y=top - height / 2,
            width=width,
            height=height,
            properties=properties,
            points=(
                (left, top - height),
                (left + width, top - height),
                (left + width, top),
                (left, top),
            ),
            id=entity.get("iid", ""),
        )

    def _properties(self, owner: Fields, grid: int) -> Fields:
        def plain(value: Any) -> Any:
            match value:
                case list():
                    return list(map(plain, value))
                case {"cx": column, "cy": row}:
                    return (column + 0.5) * grid, self.level.height - (row + 0.5) * grid
                case {"entityIid": iid}:
                    if holder := self._names.get(value.get("levelIid")):
                        self.level.holders[iid] = holder
                    return iid
            return value

        return {each["__identifier"]: plain(each["__value"]) for each in owner["fieldInstances"]}
