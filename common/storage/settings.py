"""`settings.toml`: what applies to every game, and each game's changed controls."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

import tomlkit
from tomlkit.items import Item

from common.core.keys import PAUSE_BUTTONS, is_button
from common.core.session import Controls
from common.core.settings import ALLOWED, Settings, SettingValue
from common.core.words import Message
from common.storage.files import StoredFile, Table
from common.storage.lenient import dump_leniently, parse_leniently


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


def _has_a_comment(value: object) -> bool:
    return isinstance(value, Item) and bool(value.trivia.comment)


def _give_way(table: dict[str, str], usual: Mapping[str, str]) -> None:
    """A game may since have made a default of a button that the player had put to another use."""
    chosen = {
        name for action in table for name in {*table[action].split()} - {*usual[action].split()}
    }
    for action, names in usual.items():
        left = [name for name in names.split() if name not in chosen]
        if table[action] == names and 0 < len(left) < len(names.split()):
            table[action] = " ".join(left)


class SettingsFile:
    """Saving changes one value, and keeps the rest of the file as it was written."""

    def __init__(self, path: Path | None, notify: Callable[[Message], None]) -> None:
        def on_unread(number: int, line: str) -> None:
            phrase = "{path}: line {number} cannot be read, so it is ignored: {line}"
            notify(Message(phrase, path=path, number=number, line=line[:80]))

        parse = partial(parse_leniently, on_unread=on_unread)
        self._file = StoredFile(path, parse, dump_leniently, notify)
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
        taken = {name for table in defaults for names in table.values() for name in names.split()}
        kept_for_pausing = set(PAUSE_BUTTONS) - taken
        for seat, table in enumerate(controls):
            for key, names in _section(self._plain(), "controls", game, f"p{seat + 1}").items():
                buttons = names.lower().split() if isinstance(names, str) else []
                where = f"controls.{game}.p{seat + 1}.{key}"
                if key.lower() not in table:
                    self._ignore(where, _unknown(table))
                elif not buttons or not all(map(is_button, buttons)):
                    fault = Message('must name keys and pad buttons, as in "space pad_a"')
                    self._ignore(where, fault)
                elif not kept_for_pausing.isdisjoint(buttons):
                    self._ignore(where, Message("names a key that pauses"))
                else:
                    table[key.lower()] = " ".join(buttons)
        for table, usual in zip(controls, defaults, strict=True):
            _give_way(table, usual)
        return controls

    def has_controls_for(self, game: str) -> bool:
        return any(_section(self._plain(), "controls", game).values())

    def save_controls(self, game: str, controls: Controls, defaults: Controls) -> None:
        """Only what differs from the defaults is kept, so that a game may change the others."""
        before = self.read_controls(game, defaults)

        def edit(table: Table) -> None:
            for seat, (now, was, usual) in enumerate(zip(controls, before, defaults, strict=True)):
                for action in (action for action in now if now[action] != was[action]):
                    section = _section(table, "controls", game, f"p{seat + 1}")
                    key = _spelling(section, action)
                    if now[action] == usual[action] and not _has_a_comment(section.get(key)):
                        section.pop(key, None)
                    else:
                        section[key] = now[action]

        self._file.change(edit)

    def _plain(self) -> Table:
        table = self._file.table
        return table.unwrap() if isinstance(table, tomlkit.TOMLDocument) else dict(table)

    def _ignore(self, key: str, fault: Message) -> None:
        phrase = "{path}: {key} {fault}, so it is ignored."
        self._notify(Message(phrase, path=self._file.path, key=key, fault=fault))
