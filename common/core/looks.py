"""Finds the file that goes with each row of a roster."""

import importlib
from collections.abc import Iterable
from importlib.util import find_spec

from common.core.errors import UsageError


def load_looks[T](package: str, keys: Iterable[str], kind: type[T]) -> dict[str, T]:
    """The `LOOK` of each `KEY.py` in a package, such as a game's cast. None may be missing."""
    looks = {}
    for key in keys:
        module = f"{package}.{key}"
        file = module.replace(".", "/") + ".py"
        if find_spec(module) is None:
            raise UsageError(f"{key!r} has a row but no file; write {file}")
        look = getattr(importlib.import_module(module), "LOOK", None)
        if not isinstance(look, kind):
            raise UsageError(f"{file} must set LOOK to a {kind.__name__}")
        looks[key] = look
    return looks
