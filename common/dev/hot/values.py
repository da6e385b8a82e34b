"""Gives module and class constants their new values, along with all that is made from them."""

import ast
import dataclasses
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from importlib.util import resolve_name
from types import ModuleType
from typing import Any

from common.dev.hot.outline import Address, Outline, names_in

MISSING: Any = object()


class MustRunAgain(Exception):
    """The change cannot be made in place. Its message says which part of it."""


@dataclass(frozen=True)
class LiveModule:
    """A running module, with the outline that it ran from and that of its file as saved."""

    module: ModuleType
    old: Outline
    new: Outline

    def holder_of(self, address: Address) -> Any:
        """The module or class that it is in. Another's copy of a `__main__` guard has none."""
        holder: Any = self.module
        for name in address[:-1]:
            holder = getattr(holder, name, None)
        return holder

    def value_at(self, address: Address) -> Any:
        return getattr(self.holder_of(address), "__dict__", {}).get(address[-1], MISSING)

    def evaluate(self, expression: ast.expr, address: Address) -> Any:
        code = compile(ast.Expression(expression), self.module.__file__ or "", "eval")
        return eval(code, vars(self.module), vars(self.holder_of(address)))


class Values:
    """Make it before anything is changed, since it first sees which constants are untouched."""

    def __init__(self, modules: Sequence[LiveModule]) -> None:
        self.changed: set[str] = set()
        self._modules = modules
        self._untouched = {
            (live.module, address)
            for live in modules
            for address in live.old.constants
            if _is_untouched(live, address)
        }

    def renew(self, live: LiveModule, address: Address) -> None:
        name = address[-1]
        if address in live.old.constants and (live.module, address) not in self._untouched:
            raise MustRunAgain(f"{name} has changed in play")
        expression = live.new.constants[address]
        for node in ast.walk(expression):
            match node:
                case ast.Attribute(ast.Name(owner)) if not self._is_steady(live, owner):
                    raise MustRunAgain(f"{name} is made from {owner}")
        self.bind(live, address, live.evaluate(expression, address))

    def bind(self, live: LiveModule, address: Address, value: Any) -> None:
        """With `MISSING`, it is removed."""
        holder = live.holder_of(address)
        name = address[-1]
        old = live.value_at(address)
        if isinstance(holder, type) and _copies_its_values(holder) and not callable(value):
            raise MustRunAgain(f"{holder.__name__} is made from its fields")
        if value is not MISSING:
            setattr(holder, name, value)
        elif old is not MISSING:
            delattr(holder, name)
        self.changed.add(name)
        if holder is live.module:
            self._pass_to_importers(live.module, name, old, value)
        for other in self._modules:
            for dependent, expression in other.new.constants.items():
                is_itself = other is live and dependent == address
                is_made = other.value_at(dependent) is not MISSING
                if is_made and not is_itself and self._reads(other, dependent, expression, address):
                    self.renew(other, dependent)

    @staticmethod
    def _reads(live: LiveModule, at: Address, expression: ast.expr, changed: Address) -> bool:
        """A constant such as `speed = settings.speed` is not made from a namesake of its own."""
        is_a_namesake = at[-1] == changed[-1] and len(changed) > 1
        return changed[-1] in names_in(expression) and not is_a_namesake

    def _pass_to_importers(self, source: ModuleType, name: str, old: Any, value: Any) -> None:
        for live in self._modules:
            for alias in _names_imported(live, source, name):
                if live.value_at((alias,)) is old:
                    self.bind(live, (alias,), value)

    def _is_steady(self, live: LiveModule, name: str) -> bool:
        """An Entity is not: it has moved since the scene was built."""
        value = vars(live.module).get(name, MISSING)
        is_a_constant = any((name,) in other.new.constants for other in self._modules)
        return value is MISSING or is_a_constant or isinstance(value, ModuleType | type)


def _is_untouched(live: LiveModule, address: Address) -> bool:
    with suppress(Exception):
        return bool(live.evaluate(live.old.constants[address], address) == live.value_at(address))
    return False


def _copies_its_values(kind: type) -> bool:
    return dataclasses.is_dataclass(kind) or issubclass(kind, Enum | tuple)


def _names_imported(live: LiveModule, source: ModuleType, name: str) -> list[str]:
    """Under which it has taken that name from another module."""
    names = []
    for statement in live.new.imports.values():
        if isinstance(statement, ast.ImportFrom) and module_named_by(statement, live) is source:
            names += [
                alias.asname or name
                for alias in statement.names
                if alias.name == name or (alias.name == "*" and not name.startswith("_"))
            ]
    return names


def module_named_by(statement: ast.ImportFrom, live: LiveModule) -> ModuleType | None:
    relative = "." * statement.level + (statement.module or "")
    with suppress(ImportError):
        return sys.modules.get(resolve_name(relative, live.module.__package__))
    return None
