"""A game's records: its bests, each fighter's wins, and whatever else it wants remembered."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from common.core.records import Best, ModeRecords
from common.core.words import Message
from common.storage.files import StoredFile, Table


def _part(table: Table, name: str) -> dict[str, Any]:
    if not isinstance(table.get(name), dict):
        table[name] = {}
    part: dict[str, Any] = table[name]
    return part


class Records:
    def __init__(self, path: Path | None, notify: Callable[[Message], None]) -> None:
        self._file = StoredFile(path, json.loads, lambda table: json.dumps(table, indent=1), notify)
        self._notify = notify

    @property
    def bests(self) -> dict[str, Best]:
        return self._typed(self._file.table, "bests", Best)

    @property
    def wins(self) -> dict[str, int]:
        return self._typed(self._file.table, "wins", int)

    @property
    def modes(self) -> dict[str, ModeRecords]:
        """Of those that have been played."""
        return self._typed(self._file.table, "modes", ModeRecords)

    def submit(self, results: Mapping[str, Best], winner: str | None) -> dict[str, Best]:
        """Count a finished match, and return the results that are new records."""
        broken: dict[str, Best] = {}
        self._file.change(lambda table: broken.update(self._count(table, results, winner)))
        return broken

    def submit_to(
        self,
        mode: str,
        title: str,
        results: Mapping[str, Best],
        winner: str | None,
        *,
        finished: bool,
    ) -> dict[str, Best]:
        """The same, among a mode's own records. The hub reads its title from there."""
        broken: dict[str, Best] = {}

        def edit(table: Table) -> None:
            own = _part(_part(table, "modes"), mode)
            own["title"] = title
            own["finished"] = self._converted(own.get("finished", 0), int, mode, 0) + finished
            broken.update(self._count(own, results, winner))

        self._file.change(edit)
        return broken

    def recall[T](self, name: str, default: T) -> T:
        """What was kept under a name, if it is still of the default's type."""
        kept = _part(self._file.table, "kept")
        if name not in kept:
            return default
        return self._converted(kept[name], type(default), name, default)

    def keep(self, name: str, value: object) -> None:
        plain = msgspec.to_builtins(value)
        if _part(self._file.table, "kept").get(name) != plain:
            self._file.change(lambda table: _part(table, "kept").update({name: plain}))

    def _count(
        self, table: Table, results: Mapping[str, Best], winner: str | None
    ) -> dict[str, Best]:
        bests = self._typed(table, "bests", Best)
        broken = {
            name: result
            for name, result in results.items()
            if result.value > bests.get(name, Best(0)).value
        }
        for name, result in broken.items():
            _part(table, "bests")[name] = vars(result)
        if winner is not None:
            _part(table, "wins")[winner] = self._typed(table, "wins", int).get(winner, 0) + 1
        return broken

    def _typed[T](self, table: Table, part: str, kind: type[T]) -> dict[str, T]:
        found = self._converted(table.get(part, {}), dict, part, {})
        read = {name: self._converted(value, kind, name, None) for name, value in found.items()}
        return {name: value for name, value in read.items() if value is not None}

    def _converted[T, D](self, value: object, kind: type[T], name: str, otherwise: D) -> T | D:
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            phrase = "{path}: {name} is ignored ({cause})."
            self._notify(Message(phrase, path=self._file.path, name=name, cause=error))
            return otherwise
