"""An Entity's fields, and the line that made it."""

import reprlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from panda3d.core import LVecBase2f, LVecBase3f, LVecBase4f

from common.dev.inspector.overlays import THEME
from common.dev.live.modules import GameModules
from common.dev.plain.tracking import birth_of
from common.engine import Entity, NodePath, ursina
from common.hud import Column, Label, Panel

USUAL_FIELDS = ("position", "rotation", "scale", "color", "model", "texture", "collider", "parent")
# Those that every Entity has, and that say nothing of the game.
URSINAS_FIELDS = {
    *("add_to_scene_entities", "animations", "hovered", "ignore", "ignore_input"),
    *("ignore_paused", "line_definition", "scripts"),
}
MOST_FIELDS = 22
MOST_CALLERS = 3
LONGEST_VALUE = 44


class EntityCard(Panel):
    def __init__(self, modules: GameModules) -> None:
        self._modules = modules
        self._title = Label("", 17, THEME.accent, title=True, most_lines=2)
        self._place = Label("", 13, THEME.muted)
        self._source = Label("", 13, most_lines=3)
        self._fields = Label("", 13)
        source = Panel(self._source, (8, 4), radius=5, fill="#ffffff12")
        column = Column(self._title, self._place, source, self._fields, gap=5)
        super().__init__(column, (12, 10), width=380)
        self.visible = False

    def introduce(self, entity: Entity, modules: Iterable[ModuleType]) -> None:
        birth = birth_of(entity)
        assert birth is not None
        variables = (item for module in modules for item in vars(module).items())
        name = next((name for name, value in variables if value is entity), entity.name)
        kind = type(entity).__name__
        self._title.text = f"{name} · {kind}" if name else kind
        places = [f"{Path(file).name}, line {line}" for (file, _), line in birth.callers]
        self._place.text = "Made in " + "\nfrom ".join(places[:MOST_CALLERS])
        (file, _), line = birth.callers[0]
        lines = self._modules.loaded[file].source.decode(errors="replace").splitlines()
        self._source.text = "".join(lines[line - 1 : line]).strip()

    def show_fields(self, entity: Entity) -> None:
        fields = [f"{name} = {_short(value):.{LONGEST_VALUE}}" for name, value in _fields(entity)]
        if len(fields) > MOST_FIELDS:
            fields[MOST_FIELDS:] = [f"and {len(fields) - MOST_FIELDS} more"]
        self._fields.text = "\n".join(fields)


def _fields(entity: Entity) -> Iterator[tuple[str, object]]:
    for name in USUAL_FIELDS:
        if (value := getattr(entity, name, None)) not in (None, ""):
            yield name, value
    if isinstance(entity, ursina.Text):
        yield "text", entity.text
    for kind in type(entity).__mro__:
        if not kind.__module__.startswith(("ursina.", "common.", "panda3d.")):
            yield from _properties(entity, kind)
    for name, value in vars(entity).items():
        if not name.startswith("_") and name not in URSINAS_FIELDS and not callable(value):
            yield name, value


def _properties(entity: Entity, kind: type) -> Iterator[tuple[str, object]]:
    for name, attribute in vars(kind).items():
        if isinstance(attribute, property | int | float | str) and not name.startswith("_"):
            with suppress(Exception):  # It may hold only at some moments.
                if name not in vars(entity):
                    yield name, getattr(entity, name)


def _short(value: object) -> str:
    """An Entity's own `repr` is a whole call, and fails once it has been destroyed."""
    if isinstance(value, float):
        return f"{round(value, 3) + 0.0:g}"
    if isinstance(value, LVecBase2f | LVecBase3f | LVecBase4f):
        return f"({', '.join(map(_short, value))})"
    if isinstance(value, NodePath):
        return (value.get_name() or type(value).__name__) if value else "destroyed"
    if isinstance(value, Sequence) and any(isinstance(item, NodePath) for item in value[:9]):
        return f"{len(value)} Entities"
    return reprlib.repr(value)
