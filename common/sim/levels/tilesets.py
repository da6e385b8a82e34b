"""Tiled's tilesets, which give each tile's number its picture and its properties."""

from dataclasses import dataclass
from pathlib import Path

from common.sim.files import FileError, Reader, damage_to, within
from common.sim.levels.model import NUMBER, Map, Tile
from common.sim.levels.tiled_files import Fields, read_fields
from common.sim.levels.tiled_objects import corners_of, kind_of, properties_of
from common.sim.timing import TICK_RATE

ACROSS = {"left": 0.0, "right": 1.0}
DOWN = {"top": 0.0, "bottom": 1.0}


@dataclass
class _Tileset:
    first: int
    path: Path  # Its own file's, or the map's.
    fields: Fields
    tiles: dict[int, Fields]


class Tilesets:
    """A tile is made, and its picture read, only when the map uses it."""

    def __init__(self, level: Map, reader: Reader, entries: list[Fields]) -> None:
        self._level = level
        self._reader = reader
        self._sets = []
        for entry in sorted(entries, key=lambda entry: -entry["firstgid"]):
            path = within(level.path.parent, entry["source"]) if "source" in entry else level.path
            fields = read_fields(reader, path) if "source" in entry else entry
            with damage_to(path, "a Tiled tileset"):
                tiles = {tile["id"]: tile for tile in fields.get("tiles", [])}
            self._sets.append(_Tileset(entry["firstgid"], path, fields, tiles))

    def first_of(self, path: Path) -> int:
        return {tileset.path: tileset.first for tileset in self._sets}[path]

    def anchor_of(self, cell: int) -> tuple[float, float]:
        """The shares of its size, from its top left, at which an object of this tile is pinned."""
        alignment = self._holding(cell & NUMBER).fields.get("objectalignment", "unspecified")
        if alignment == "unspecified":
            return 0.0, 1.0
        across = next((share for word, share in ACROSS.items() if word in alignment), 0.5)
        return across, next((share for word, share in DOWN.items() if word in alignment), 0.5)

    def use(self, cell: int) -> Tile:
        number = cell & NUMBER
        if number not in self._level.tiles:
            tileset = self._holding(number)
            with damage_to(tileset.path, "a Tiled tileset"):
                self._level.tiles[number] = tile = self._make(tileset, number - tileset.first)
            for frame, _ in tile.frames:
                self.use(frame)
        return self._level.tiles[number]

    def _holding(self, number: int) -> _Tileset:
        for tileset in self._sets:
            if tileset.first <= number:
                return tileset
        raise FileError(self._level.path, f"it uses tile {number}, which no tileset has")

    def _make(self, tileset: _Tileset, index: int) -> Tile:
        own = tileset.tiles.get(index, {})
        picture, source = self._cut(tileset, index, own)
        offset = tileset.fields.get("tileoffset", {})
        shapes = own.get("objectgroup", {}).get("objects", [])
        outlines = (corners_of(shape) for shape in shapes if not shape.get("point"))
        frames = (
            (tileset.first + frame["tileid"], max(1, frame["duration"]) * TICK_RATE / 1000)
            for frame in own.get("animation", [])
        )
        return Tile(
            picture,
            source,
            offset=(float(offset.get("x", 0)), -float(offset.get("y", 0))),
            kind=kind_of(own),
            properties=properties_of(own),
            outlines=[[(x, source[3] - y) for x, y in outline] for outline in outlines],
            frames=list(frames),
        )

    def _cut(
        self, tileset: _Tileset, index: int, own: Fields
    ) -> tuple[int, tuple[int, int, int, int]]:
        fields = tileset.fields
        holder = own if "image" in own else fields
        missing = f"it uses tile {index} of {fields.get('name')!r}, which that tileset lacks"
        if "image" not in holder:
            raise FileError(self._level.path, missing)
        file = within(tileset.path.parent, holder["image"])
        see_through = holder.get("transparentcolor", "").removeprefix("#")
        picture = self._level.add_picture(self._reader, file, see_through)
        whole_width, whole_height = self._level.pictures[picture].size
        if holder is own:
            left, top = int(own.get("x", 0)), int(own.get("y", 0))
            width, height = int(own.get("width", whole_width)), int(own.get("height", whole_height))
            return picture, (left, top, width, height)
        width, height = int(fields["tilewidth"]), int(fields["tileheight"])
        margin, spacing = int(fields.get("margin", 0)), int(fields.get("spacing", 0))
        columns = fields.get("columns") or (whole_width - margin + spacing) // (width + spacing)
        row, column = divmod(index, int(columns))
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        if left + width > whole_width or top + height > whole_height:
            raise FileError(self._level.path, missing)
        return picture, (left, top, width, height)
