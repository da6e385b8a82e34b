"""A game's `game.toml`."""

import hashlib
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

import msgspec

MANIFEST = "game.toml"
MANIFEST_VERSION = 1
LARGEST_MANIFEST = 64 * 1024


@dataclass(frozen=True)
class Manifest:
    title: str
    tagline: str = ""
    players: str | int = ""
    controls: str | list[str] = ""
    colour: str = "#7c8cff"
    cover: str = ""
    heaviest: tuple[str, ...] = ()
    also_timed: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    id: str | int = ""
    language: object = "en"


def read_manifest(path: Path) -> Manifest:
    """A ValueError says what is wrong with it."""
    try:
        return _read(path)
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8; save it again in that encoding") from None
    except (OSError, ValueError, RecursionError, msgspec.ValidationError) as error:
        raise ValueError(str(error).replace("`$.", "`")) from None


def _read(path: Path) -> Manifest:
    if path.stat().st_size > LARGEST_MANIFEST:
        raise ValueError(f"it is larger than {LARGEST_MANIFEST // 1024} KB")
    table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    fields = {key.lower().replace("color", "colour"): value for key, value in table.items()}
    if (version := fields.get("version", MANIFEST_VERSION)) != MANIFEST_VERSION:
        raise ValueError(f"its version is {version!r}, and this hub reads {MANIFEST_VERSION}")
    if "title" not in fields:
        raise ValueError("it has no `title`")
    manifest = msgspec.convert(fields, Manifest)
    if not manifest.title.strip():
        raise ValueError("title is empty")
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", manifest.colour):
        raise ValueError(f'colour is {manifest.colour!r}, not one such as "#ff8800"')
    return manifest


def id_of(folder: Path) -> str | None:
    """What its records and controls are kept under, in place of its name."""
    try:
        return stored_name(read_manifest(folder / MANIFEST))
    except ValueError:
        return None


def stored_name(manifest: Manifest) -> str | None:
    """It becomes a file's name, so any but plain letters are hashed."""
    if not (given := str(manifest.id)):
        return None
    is_plain = re.fullmatch(r"[a-z0-9_-]{1,64}", given)
    return "id-" + (given if is_plain else hashlib.sha256(given.encode()).hexdigest()[:32])
