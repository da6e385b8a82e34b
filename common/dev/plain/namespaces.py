"""Remembers the attributes of modules, classes and objects, to put them back as they were."""

from collections.abc import Iterable
from typing import Any

MISSING: Any = object()


class Namespaces:
    """The lists, dicts and sets in them are refilled in place, since others hold those too."""

    def __init__(self, owners: Iterable[object]) -> None:
        self._attributes = {id(owner): (owner, _attributes_of(owner)) for owner in owners}
        self._contents: dict[int, tuple[Any, Any]] = {}
        for _, attributes in self._attributes.values():
            self._remember_contents(attributes.values())

    def leave_out(self, *, before: "Namespaces", after: "Namespaces") -> None:
        """Forget what was set or added between two earlier moments."""
        for key in before._attributes.keys() & after._attributes.keys() & self._attributes.keys():
            was, became, ours = (each._attributes[key][1] for each in (before, after, self))
            for name, value in became.items():
                if ours.get(name, MISSING) is value:
                    ours[name] = was.get(name, MISSING)
        for key in before._contents.keys() & after._contents.keys() & self._contents.keys():
            was, became, ours = (each._contents[key][1] for each in (before, after, self))
            added = set(map(id, became)) - set(map(id, was))
            if isinstance(ours, dict):
                kept = {name: item for name, item in ours.items() if id(name) not in added}
            else:
                kept = type(ours)(item for item in ours if id(item) not in added)
            self._contents[key] = self._contents[key][0], kept

    def restore(self) -> None:
        for owner, attributes in self._attributes.values():
            now = _attributes_of(owner)
            for name in now.keys() | attributes.keys():
                if now.get(name, MISSING) is not attributes.get(name, MISSING):
                    _set(owner, name, attributes.get(name, MISSING))
        for container, contents in self._contents.values():
            container.clear()
            if isinstance(container, list):
                container.extend(contents)
            else:
                container.update(contents)

    def _remember_contents(self, values: Iterable[object]) -> None:
        for value in values:
            if id(value) in self._contents:
                continue
            if isinstance(value, dict):
                self._contents[id(value)] = value, dict(value)
                self._remember_contents(value.values())
            elif type(value) is list or type(value) is set:
                self._contents[id(value)] = value, value.copy()


def _attributes_of(owner: object) -> dict[str, Any]:
    """Of a module, not Python's own, such as `__builtins__`."""
    is_a_class = isinstance(owner, type)
    attributes = vars(owner).items()
    return {name: value for name, value in attributes if is_a_class or not name.startswith("__")}


def _set(owner: object, name: str, value: object) -> None:
    """Past any property of an object's, which would act on the scene."""
    if isinstance(owner, type):
        if value is MISSING:
            delattr(owner, name)
        else:
            setattr(owner, name, value)
    elif value is MISSING:
        del vars(owner)[name]
    else:
        vars(owner)[name] = value
