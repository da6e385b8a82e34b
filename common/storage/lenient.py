"""Reads TOML as people type it: a line that cannot be read costs only itself, and is kept."""

import re
from collections.abc import Callable, Iterable

import tomlkit
from tomlkit.exceptions import TOMLKitError

from common.storage.files import Table

MASK = "#\u2060unread "  # While it is in memory such a line is a comment, in hexadecimal.
MOST_LINES = 5000
PYTHONS_TRUTH = re.compile(r"(?i)^([^=#]*=\s*)(true|false)\b")
LOOSE_HEADING = re.compile(r"^\s*(?:\[+([\w. -]+)\]*|([\w.-]+)\])(?=\s*(?:#|$))")

type Key = tuple[str, ...]


def parse_leniently(text: str, on_unread: Callable[[int, str], None]) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(text)
    except TOMLKitError:
        lines = [_mended(line) for line in re.findall(r"[^\n]*\n|[^\n]+$", text)]
    if len(lines) > MOST_LINES:
        raise ValueError(f"it is not TOML, and has over {MOST_LINES} lines")
    keys = list(map(_key_of, lines))
    headings = {key for line, key in zip(lines, keys, strict=True) if key and _is_a_heading(line)}
    names = _Names(headings)
    sections: dict[Key, list[str]] = {(): []}
    section: Key = ()
    for number, (line, key) in enumerate(zip(lines, keys, strict=True), 1):
        if key and _is_a_heading(line):
            section = key
            kept = _masked(line) if section in sections else line  # Its lines join the first's.
        elif key is None or (key and not names.take(section, key)):
            on_unread(number, "".join(filter(str.isprintable, line)).strip())
            kept = _masked(line)
        else:
            kept = line
        sections.setdefault(section, []).append(kept)
    try:
        return tomlkit.parse("".join(line for lines in sections.values() for line in lines))
    except TOMLKitError as error:
        raise ValueError(str(error)) from None


def dump_leniently(table: Table) -> str:
    masked = re.compile(MASK + "([0-9a-f]*)")
    return masked.sub(lambda found: bytes.fromhex(found[1]).decode(), tomlkit.dumps(table))


class _Names:
    """A name may be one value or one table, once."""

    def __init__(self, headings: Iterable[Key]) -> None:
        self._headed = {start for heading in headings for start in _starts(heading)}
        self._tables: set[Key] = set()
        self._values: set[Key] = set()

    def take(self, section: Key, key: Key) -> bool:
        *tables, value = (section + start for start in _starts(key))
        if value in self._tables or {*tables, value} & (self._values | self._headed):
            return False
        self._tables.update(tables)
        self._values.add(value)
        return True


def _starts(key: Key) -> list[Key]:
    return [key[:length] for length in range(1, len(key) + 1)]


def _mended(line: str) -> str:
    """Of slips that can mean only one thing."""
    line = LOOSE_HEADING.sub(lambda found: f"[{found[1] or found[2]}]", line)
    line = PYTHONS_TRUTH.sub(lambda found: found[1] + found[2].lower(), line)
    return line.removesuffix("\n") + "\n"


def _masked(line: str) -> str:
    return MASK + line.removesuffix("\n").encode().hex() + "\n"


def _is_a_heading(line: str) -> bool:
    return line.lstrip().startswith("[")


def _key_of(line: str) -> Key | None:
    """The whole name of what it sets or heads; () for a comment, or None if it cannot be read."""
    try:
        value: object = tomlkit.parse(line).unwrap()
    except TOMLKitError:
        return None
    names = []
    while isinstance(value, dict) and len(value) == 1:
        [(name, value)] = value.items()
        names.append(name)
    if not _is_a_heading(line) and "{" in line.partition("=")[2].partition('"')[0]:
        return tuple(names[: line.partition("=")[0].count(".") + 1])  # An inline table is whole.
    return tuple(names)
