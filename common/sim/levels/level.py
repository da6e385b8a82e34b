"""A map, for the rules to ask and a `LevelView` to draw."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from common.sim.boxes import Area
from common.sim.collision.bodies import Body
from common.sim.collision.sweep import GRAZE
from common.sim.collision.walls import Walls
from common.sim.files import LIBRARY, FileError, FileName, Reader, find
from common.sim.levels.things import Thing

if TYPE_CHECKING:  # The rest loads numpy, and so waits until a level is read.
    from common.sim.levels.model import Map

_last_found: dict[str, Path] = {}  # By `file`, for a world that is restored.

type Names = str | Iterable[str]


@dataclass(init=False)
class Level:
    """It is in pixels, from its bottom left with y up. A world may hold one, and saves its name."""

    file: str
    name: str

    @classmethod
    def load(cls, path: FileName, name: str | None = None) -> Level:
        """A Tiled .tmx or .tmj, or the first or the named level of an .ldtk."""
        level = cls()
        level._open(find(path), name)
        return level

    def __post_init__(self) -> None:
        self._open(_last_found.get(self.file) or find(self.file), self.name)

    def __deepcopy__(self, memo: object) -> Level:
        """A world that is carried to new code gets the file as it now is."""
        return Level.load(self.map.path, self.name)

    @property
    def width(self) -> int:
        return self.map.width

    @property
    def height(self) -> int:
        return self.map.height

    @property
    def names(self) -> Sequence[str]:
        """Of all the levels in its file."""
        return self.map.names

    @property
    def layers(self) -> list[str]:
        """Their names, from the back."""
        return [layer.name for layer in self.map.layers]

    @property
    def properties(self) -> Mapping[str, Any]:
        return self.map.properties

    @property
    def origin(self) -> tuple[float, float]:
        """Its bottom left in an LDtk world, with y up."""
        return self.map.origin

    def neighbours(self, side: str) -> list[str]:
        """The names of the LDtk levels that adjoin it on the side "n", "e", "s" or "w"."""
        return [name for where, name in self.map.neighbours if where == side.lower()]

    def holder_of(self, reference: str) -> Level:
        """The level of the thing that one of its properties refers to, as a door does."""
        return Level.load(self.map.path, self.map.holders.get(reference, self.name))

    def tiles(self, name: str) -> list[Area]:
        """The cells of the tiles that have this name, row by row from the bottom."""
        from common.sim.levels.tile_walls import cells_named

        return list(cells_named(self.map, name.casefold()))

    def things(self, name: str | None = None) -> list[Thing]:
        """Those with this name, kind, layer or id, in any letter case; or all of them."""
        if "things" not in self.map.derived:
            self.map.derived["things"] = _by_name(self.map.things)
        return list(self.map.derived["things"].get(name and name.casefold(), ()))

    def thing(self, name: str) -> Thing:
        """The first of those, which must exist."""
        if found := self.things(name):
            return found[0]
        known = {word for thing in self.map.things for word in (thing.name, thing.kind) if word}
        has = ", ".join(sorted(known)) or "none"
        raise FileError(self.map.path, f"it has no object or entity {name!r}; it has {has:.400}")

    def touching(self, box: Area | Body) -> set[str]:
        """The names of the tiles under a box: their layers, classes and int-grid values."""
        from common.sim.levels.model import NUMBER
        from common.sim.levels.tile_walls import cells_under, names_of

        across, up = max(0, box.half_width - GRAZE), max(0, box.half_height - GRAZE)
        names = set()
        for layer in self.map.layers:
            if layer.cells is not None:
                low, high = (box.x - across, box.y - up), (box.x + across, box.y + up)
                columns, rows = cells_under(layer, low, high)
                cells = {layer.cells.item(row, column) for row in rows for column in columns}
                for number in {cell & NUMBER for cell in cells} - {0}:
                    names |= names_of(layer, self.map.tiles[number])
        return names

    def walls(
        self, *solid: str, one_way: Names = (), rising: Names = (), falling: Names = ()
    ) -> Walls:
        """Of all that has one of these names: layers, classes, int-grid values or things.

        A tile has the shapes that Tiled's collision editor gave it, or else fills its cell.
        `rising` and `falling` name tiles that are slopes, up or down to the right.
        """
        groups = (solid, _listed(one_way), _listed(rising), _listed(falling))
        if groups not in self.map.derived:
            self.map.derived[groups] = self._walls_of(groups)
        made: Walls = self.map.derived[groups]
        return made

    def _walls_of(self, groups: Iterable[Iterable[str]]) -> Walls:
        from common.sim.levels.tile_walls import Choice, obstacles_of

        choice = Choice(*(frozenset(str(name).casefold() for name in group) for group in groups))
        if not choice.names:
            raise FileError(self.map.path, f"name what is solid, such as {', '.join(self.layers)}")
        walls = Walls()
        walls.obstacles = obstacles_of(self.map, choice)
        return walls

    def _open(self, path: Path, name: str | None) -> None:
        is_one_of_many = path.suffix.lower() == ".ldtk"
        key = Level, path, name if is_one_of_many else None
        self.map: Map = LIBRARY.load(key, lambda reader: _read(reader, path, name))
        self.file = _name_in_its_game(path)
        self.name = self.map.name
        _last_found[self.file] = path
        if is_one_of_many and name != self.name:  # So that its copies do not read it again.
            LIBRARY.share(key, (Level, path, self.name))


def _listed(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


@lru_cache(maxsize=1024)
def _name_in_its_game(path: Path) -> str:
    """From the nearest folder with code in it, so that it is the same on every machine."""
    home = next((folder for folder in path.parents if any(folder.glob("*.py"))), path.parent)
    return path.relative_to(home).as_posix()


def _read(reader: Reader, path: Path, name: str | None) -> Map:
    from common.sim.levels.ldtk import read_ldtk
    from common.sim.levels.tiled import read_tiled

    match path.suffix.lower():
        case ".ldtk":
            return read_ldtk(reader, path, name)
        case ".tmx" | ".tmj" | ".json" | ".xml":
            return read_tiled(reader, path)
    raise FileError(path, "a level is a Tiled .tmx or .tmj, or an LDtk .ldtk")


def _by_name(things: list[Thing]) -> dict[str | None, list[Thing]]:
    found: dict[str | None, list[Thing]] = {None: things}
    for thing in things:
        for word in {word.casefold() for word in (thing.name, thing.kind, thing.layer, thing.id)}:
            found.setdefault(word, []).append(thing)
    return found
