"""`settings.toml`: what applies to every game, and each game's changed controls."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import tomlkit

from common.core.keys import is_button
from common.core.session import Controls
from common.core.settings import ALLOWED, Settings, SettingValue
from common.core.words import Message
from common.storage.files import StoredFile, Table


def _requirement(allowed: Sequence[SettingValue]) -> Message:
    if isinstance(allowed, range):
        phrase = "must be a whole number from {low} to {high}"
        return Message(phrase, low=allowed[0], high=allowed[-1])
    return Message("must be one of {names}", names=", ".join(map(str, allowed)).lower())


def _unknown(known: Iterable[str]) -> Message:
    return Message("is not one of {names}", names=", ".join(known))


def _spelling(table: Mapping[str, object], key: str) -> str:
    """The key as this file has it, in whatever letter case."""
    return next((written for written in table if written.lower() == key.lower()), key)


def _section(table: Table, *names: str) -> Table:
    for name in names:
        key = _spelling(table, name)
        if not isinstance(table.get(key), Mapping):
            table[key] = {}
        table = table[key]
    return table


class SettingsFile:
    """Saving changes one value, and keeps the rest of the file as it was written."""

    def __init__(self, path: Path | None, notify: Callable[[Message], None]) -> None:
        self._file = StoredFile(path, tomlkit.parse, tomlkit.dumps, notify)
        self._notify = notify

    def read(self) -> Settings:
        self._file.reload()
        settings = Settings()
        for key, value in self._plain().items():
            name = key.lower()
            if isinstance(value, str):
                value = value.strip().lower()
            if name in ALLOWED and type(value) is type(ALLOWED[name][0]) and value in ALLOWED[name]:
                setattr(settings, name, value)
            elif name in ALLOWED:
                self._ignore(key, _requirement(ALLOWED[name]))
            elif name not in ("version", "controls"):
                self._ignore(key, _unknown(ALLOWED))
        return settings

    def save(self, name: str, value: object) -> None:
        self._file.change(lambda table: table.update({_spelling(table, name): value}))

    def read_controls(self, game: str, defaults: Controls) -> list[dict[str, str]]:
        controls = [dict(table) for table in defaults]
        for seat, table in enumerate(controls):
            for key, names in _section(self._plain(), "controls", game, f"p{seat + 1}").items():
                buttons = names.lower().split() if isinstance(names, str) else []
                where = f"controls.{game}.p{seat + 1}.{key}"
                if key.lower() not in table:
                    self._ignore(where, _unknown(table))
                elif not buttons or not all(map(is_button, buttons)):
                    fault = Message('must name keys and pad buttons, as in "space pad_a"')
                    self._ignore(where, fault)
                else:
                    table[key.lower()] = " ".join(buttons)
        return controls

    def has_controls_for(self, game: str) -> bool:
        return bool(_section(self._plain(), "controls", game))

    def save_controls(self, game: str, controls: Controls, defaults: Controls) -> None:
        """Only what differs from the defaults is kept, so that a game may change the others."""
        changed = {
            f"p{seat + 1}": {
                action: names for action, names in now.items() if names != usual[action]
            }
            for seat, (now, usual) in enumerate(zip(controls, defaults, strict=True))
        }

        def edit(table: Table) -> None:
            games = _section(table, "controls")
            games.pop(_spelling(games, game), None)
            if any(changed.values()):
                games[game] = {seat: actions for seat, actions in changed.items() if actions}

        self._file.change(edit)

    def _plain(self) -> Table:
        table = self._file.table
        return table.unwrap() if isinstance(table, tomlkit.TOMLDocument) else dict(table)

    def _ignore(self, key: str, fault: Message) -> None:
        phrase = "{path}: {key} {fault}, so it is ignored."
        self._notify(Message(phrase, path=self._file.path, key=key, fault=fault))
