"""Describes what the kit exports, so that one release can be held against another."""

import dataclasses
import importlib
import inspect

PACKAGES = [
    "common",
    *(f"common.{part}" for part in ("sim", "input", "audio", "gfx", "hud", "engine")),
]
FOREIGN = ("Entity", "NodePath", "Texture", "ursina")


def parameters_of(function):
    """Each is its name, its kind, and its default or None."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    return [[each.name, each.kind.name, _default_of(each)] for each in parameters]


def _default_of(parameter):
    value = parameter.default
    if value is inspect.Parameter.empty:
        return None
    is_plain = isinstance(value, int | float | str | tuple | frozenset | None)
    return repr(value) if is_plain else "some"


def members_of(kind):
    """Methods with their parameters; fields and properties with None."""
    members = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("common"):
            members |= dict.fromkeys(vars(base).get("__annotations__", {}))
            for name, value in vars(base).items():
                members[name] = parameters_of(value) if inspect.isfunction(value) else None
    if dataclasses.is_dataclass(kind):
        members |= dict.fromkeys(field.name for field in dataclasses.fields(kind))
    operators = ("__add__", "__mul__", "__call__")
    return {name: m for name, m in members.items() if name in operators or name[0] != "_"}


def interface():
    """From each dotted name to its parameters, or to None if it cannot be called."""
    described = {}
    for package in PACKAGES:
        module = importlib.import_module(package)
        for name in module.__all__:
            value, path = getattr(module, name), f"{package}.{name}"
            described[path] = None
            if name in FOREIGN:
                continue
            if inspect.isclass(value):
                described[path] = _constructor_of(value)
                described |= {f"{path}.{member}": m for member, m in members_of(value).items()}
            elif callable(value):
                described[path] = parameters_of(value)
    return described


def _constructor_of(kind):
    if getattr(kind, "_is_protocol", False):
        return None
    makes = kind.__new__ if issubclass(kind, tuple) else kind.__init__
    return parameters_of(makes)[1:]
