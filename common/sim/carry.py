"""Copies a world, and in doing so moves it to the classes of the game's newest code."""

import copy
import dataclasses
import operator
from collections.abc import Mapping
from enum import Enum, Flag
from functools import lru_cache, reduce
from types import FunctionType, MethodType, ModuleType
from typing import Any

from common.sim.levels.level import Level

PLAIN = (int, float, str, bool, bytes, type(None))


class FieldsChanged(Exception):
    """The new code has no class of the same shape for some part of the world."""


def carry[W](world: W, modules: Mapping[str, ModuleType]) -> W:
    """`modules` are the game's own, by name. A class from any other is kept as it is."""
    carried: W = _Carrier(modules).copy(world)
    return carried


class _Carrier:
    def __init__(self, modules: Mapping[str, ModuleType]) -> None:
        self._modules = modules
        self._copies: dict[int, Any] = {}  # So that two references to one thing stay so.
        self._originals: list[object] = []  # Kept, so that none of those ids is used again.

    def copy(self, value: Any) -> Any:
        kind = type(value)
        if kind in PLAIN:
            return value
        if id(value) in self._copies:
            return self._copies[id(value)]
        if dataclasses.is_dataclass(kind) and kind is not Level:
            return self._copy_dataclass(value, kind)
        if kind in (list, tuple, set, frozenset):
            twin = kind(map(self.copy, value))
        elif kind is dict:
            twin = {self.copy(key): self.copy(item) for key, item in value.items()}
        else:
            twin = self._copy_other(value, kind)
        self._originals.append(value)
        return self._copies.setdefault(id(value), twin)

    def _renewed(self, old: Any) -> Any:
        """A lambda or an inner function has no name by which to find its new self."""
        if old.__module__ not in self._modules:
            return old
        try:
            return reduce(getattr, old.__qualname__.split("."), self._modules[old.__module__])
        except AttributeError:
            raise FieldsChanged(old.__qualname__) from None

    def _copy_dataclass(self, value: Any, kind: type) -> Any:
        new = self._renewed(kind)
        if new is not kind and _fields(new) != _fields(kind):
            raise FieldsChanged(kind.__qualname__)
        self._copies[id(value)] = twin = object.__new__(new)
        for name in getattr(value, "__dict__", None) or _fields(kind):
            object.__setattr__(twin, name, self.copy(getattr(value, name)))
        return twin

    def _copy_other(self, value: Any, kind: type) -> Any:
        if isinstance(value, Enum):
            return self._same_member(value, self._renewed(kind))
        if isinstance(value, FunctionType | type):
            return self._renewed(value)
        if isinstance(value, MethodType):
            return MethodType(self.copy(value.__func__), self.copy(value.__self__))
        if self._renewed(kind) is not kind:  # Only a dataclass says what its fields are.
            raise FieldsChanged(kind.__qualname__)
        is_opaque = hasattr(value, "__deepcopy__") and getattr(value, "dtype", None) != "O"
        if not self._modules or is_opaque:
            return copy.deepcopy(value, self._copies)
        return self._rebuilt(value)

    @staticmethod
    def _same_member(old: Enum, new: Any) -> Any:
        if new is type(old):
            return old
        members = getattr(new, "__members__", {})
        names = [part.name for part in old if part] if isinstance(old, Flag) else [old.name]
        if not members or any(name not in members for name in names):
            raise FieldsChanged(type(old).__qualname__)
        parts = [members[name] for name in names]
        if isinstance(old, Flag):  # An IntFlag may have bits with no name.
            parts.append(new(old.value & ~sum(part.value for part in old if part)))
        return reduce(operator.or_, parts)

    def _rebuilt(self, value: Any) -> Any:
        """A deque, a defaultdict or any other library's object, which may hold the game's."""
        recipe = value.__reduce_ex__(4)
        if isinstance(recipe, str):
            return value
        make, arguments, *rest = recipe
        state, items, pairs = (*rest, None, None, None)[:3]
        self._copies[id(value)] = twin = make(*map(self.copy, arguments))
        if state is not None and hasattr(twin, "__setstate__"):
            twin.__setstate__(self.copy(state))
        elif state is not None:
            for attributes in state if isinstance(state, tuple) else [state]:  # Then its slots.
                for name, part in (attributes or {}).items():
                    object.__setattr__(twin, name, self.copy(part))
        for item in items or ():
            twin.append(self.copy(item))
        for key, item in pairs or ():
            twin[self.copy(key)] = self.copy(item)
        return twin


@lru_cache(maxsize=256)
def _fields(kind: Any) -> dict[str, str]:
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return {field.name: str(field.type) for field in fields}
