"""Reads TOML as people type it: a line that cannot be read costs only itself, and is kept."""

import re
from collections.abc import Callable

import tomlkit
from tomlkit.exceptions import TOMLKitError

from common.storage.files import Table

MASK = "#\u2060unread "  # Makes a comment of a line while it is in memory.
MOST_LINES = 5000
PYTHONS_TRUTH = re.compile(r"(?i)^([^=#]*=\s*)(true|false)\b")


def parse_leniently(text: str, on_unread: Callable[[int, str], None]) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(text)
    except TOMLKitError:
        lines = text.splitlines(keepends=True)
    if len(lines) > MOST_LINES:
        raise ValueError(f"it is not TOML, and has over {MOST_LINES} lines")
    seen: set[tuple[str, str]] = set()
    section: str | None = ""  # None under a heading that cannot be read.
    for index, typed in enumerate(lines):
        line = PYTHONS_TRUTH.sub(lambda found: found[1] + found[2].lower(), typed)
        is_a_heading = line.lstrip().startswith("[")
        key = _key_of(line)
        if is_a_heading:
            section = None if key is None or (key, "") in seen else key
            key = ""
        if section is not None and key is not None and (section, key) not in seen:
            if key or is_a_heading:
                seen.add((section, key))
            lines[index] = line
        elif key != "" or is_a_heading:
            on_unread(index + 1, typed.strip())
            lines[index] = MASK + typed
    try:
        return tomlkit.parse("".join(lines))
    except TOMLKitError as error:
        raise ValueError(str(error)) from None


def dump_leniently(table: Table) -> str:
    return tomlkit.dumps(table).replace(MASK, "")


def _key_of(line: str) -> str | None:
    """The whole name of what it sets or heads; "" for a comment, or None if it cannot be read."""
    try:
        value: object = tomlkit.parse(line).unwrap()
    except TOMLKitError:
        return None
    names = []
    while isinstance(value, dict) and len(value) == 1:
        [(name, value)] = value.items()
        names.append(name)
    return ".".join(names)
