"""Copies a world, and in doing so moves it to the classes of the game's newest code."""

import copy
import dataclasses
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache, reduce
from types import FunctionType, ModuleType
from typing import Any

PLAIN = (int, float, str, bool, bytes, type(None))


class FieldsChanged(Exception):
    """The new code has no class of the same shape for some part of the world."""


def carry[W](world: W, modules: Mapping[str, ModuleType]) -> W:
    """`modules` are the game's own, by name. A class from any other is kept as it is."""
    copies: dict[int, Any] = {}  # So that two references to one thing stay so.

    def renewed(old: Any) -> Any:
        if old.__module__ not in modules:
            return old
        try:
            return reduce(getattr, old.__qualname__.split("."), modules[old.__module__])
        except AttributeError:
            raise FieldsChanged(old.__qualname__) from None

    def carried(value: Any) -> Any:
        kind = type(value)
        if kind in PLAIN:
            return value
        if id(value) in copies:
            return copies[id(value)]
        if dataclasses.is_dataclass(kind):
            new = renewed(kind)
            if _fields(new) != _fields(kind):
                raise FieldsChanged(kind.__qualname__)
            copies[id(value)] = twin = object.__new__(new)
            for name in getattr(value, "__dict__", None) or _fields(kind):
                object.__setattr__(twin, name, carried(getattr(value, name)))
            return twin
        if kind in (list, tuple, set, frozenset):
            twin = kind(map(carried, value))
        elif kind is dict:
            twin = {carried(key): carried(item) for key, item in value.items()}
        else:
            twin = other(value, kind)
        return copies.setdefault(id(value), twin)

    def other(value: Any, kind: type) -> Any:
        if isinstance(value, Enum):
            if value.name not in (members := getattr(renewed(kind), "__members__", {})):
                raise FieldsChanged(kind.__qualname__)
            return members[value.name]
        if isinstance(value, FunctionType | type) and "<" not in value.__qualname__:
            return renewed(value)
        if renewed(kind) is not kind:  # Only a dataclass says what its fields are.
            raise FieldsChanged(kind.__qualname__)
        return copy.deepcopy(value, copies)

    carried_world: W = carried(world)
    return carried_world


@lru_cache(maxsize=256)
def _fields(kind: Any) -> dict[str, str]:
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return {field.name: str(field.type) for field in fields}
