"""Lets a world gain fields without its older recordings parting ways.

A recording lists the fields that its world had. One that has been added since is left out of the
checksum for as long as it holds its default.
"""

import dataclasses
from collections import deque
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import cache
from itertools import chain, combinations, islice
from typing import Any, get_args, get_type_hints

from common.sim.buttons import Buttons
from common.sim.tape import checksum_or_blank

GUESSING_EFFORT = 2_000_000  # Bytes of worlds that it may go through: about a second.

type Fields = dict[str, list[str]]  # By the name of each dataclass.
type Named = tuple[str, str]  # A dataclass and one of its fields.


def fields_of(world: object) -> Fields:
    """Of the dataclasses that it holds, and of those that its annotations say it may."""
    kinds: set[type] = set()
    for kind in {type(part) for part in _parts(world)}:
        _gather(kind, kinds)
    fields: dict[str, dict[str, None]] = {}
    for kind in sorted(kinds - {Buttons}, key=lambda kind: (kind.__name__, kind.__module__)):
        names = (field.name for field in dataclasses.fields(kind))
        fields.setdefault(kind.__name__, {}).update(dict.fromkeys(names))
    return {kind: list(names) for kind, names in fields.items()}


class OlderWorld:
    """Compares today's worlds with the checksums of one recording."""

    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self._guessed: frozenset[Named] = frozenset()

    def agrees(self, world: object, expected: str) -> bool:
        today = checksum_or_blank(world)
        if today == expected or not today:
            return today == expected
        unused = list(dict.fromkeys(_at_their_defaults(world)))
        listed = self._fields
        added = {(kind, name) for kind, name in unused if name not in listed.get(kind, (name,))}
        unlisted = [(kind, name) for kind, name in unused if kind not in listed]
        most_guesses = 1 + GUESSING_EFFORT // len(repr(world))
        for guess in islice(_guesses(unlisted), most_guesses):
            if checksum_or_blank(_without(world, added | self._guessed | {*guess})) == expected:
                self._guessed |= {*guess}
                return True
        return False


def _guesses(unused: Sequence[Named]) -> Iterator[Sequence[Named]]:
    """The first recordings list no fields: try none, any one, a class's last few, and any two."""
    last_few = (
        [each for each in unused[start:] if each[0] == kind]
        for start, (kind, _) in enumerate(unused)
    )
    return chain([()], combinations(unused, 1), last_few, combinations(unused, 2))


def _gather(kind: Any, kinds: set[type]) -> None:
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
        for inner in get_args(getattr(kind, "__value__", kind)):  # Through a `type` statement.
            _gather(inner, kinds)
    elif kind not in kinds:
        kinds.add(kind)
        with suppress(NameError, TypeError, RecursionError):  # Then it goes unlisted.
            for hint in get_type_hints(kind).values():
                _gather(hint, kinds)


def _parts(value: Any) -> Iterator[Any]:
    """Every dataclass in it."""
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        yield value
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple | deque | Set):
        for item in value:
            yield from _parts(item)


def _at_their_defaults(world: object) -> Iterator[Named]:
    for part in _parts(world):
        for field in dataclasses.fields(part):
            if _is_default(field, getattr(part, field.name)):
                yield type(part).__name__, field.name


def _is_default(field: dataclasses.Field[Any], value: object) -> bool:
    make = field.default_factory
    default = field.default if make is dataclasses.MISSING else make()
    if default is dataclasses.MISSING:
        return False
    return checksum_or_blank([value]) == checksum_or_blank([default])  # As `==` cannot for arrays.


def _without(value: Any, left_out: Set[Named]) -> Any:
    """A copy whose dataclasses lack those of these fields that hold their defaults."""
    if isinstance(value, Buttons | type):
        return value
    if dataclasses.is_dataclass(value):
        kept = {
            field.name: _without(getattr(value, field.name), left_out)
            for field in dataclasses.fields(value)
            if (type(value).__name__, field.name) not in left_out
            or not _is_default(field, getattr(value, field.name))
        }
        return _dataclass_with(tuple(kept))(**kept)
    if isinstance(value, Mapping):
        return {key: _without(item, left_out) for key, item in value.items()}
    for collection in (list, tuple, deque, frozenset, set):
        if isinstance(value, collection):
            return collection(_without(item, left_out) for item in value)
    return value


@cache
def _dataclass_with(names: tuple[str, ...]) -> type:
    return dataclasses.make_dataclass("Older", names, frozen=True)
