"""Finds games. It reads each `game.toml`, and never imports a game."""

import os
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

import msgspec

from common.core.errors import UsageError

KIT_FOLDER = Path(__file__).resolve().parents[1]
HUB_FOLDER = KIT_FOLDER.parent
MANIFEST = "game.toml"
MANIFEST_VERSION = 1
LARGEST_MANIFEST = 64 * 1024
COVER = "cover.jpg"
COVER_SIZE = (960, 540)
SCRIPTS = ("__main__.py", "main.py")


@dataclass(frozen=True)
class Manifest:
    title: str
    tagline: str = ""
    players: str | int = ""
    controls: str | list[str] = ""
    colour: str = "#7c8cff"
    cover: str = ""
    heaviest: tuple[str, ...] = ()


@dataclass(frozen=True)
class Listing:
    """A game as the hub shows it. One with a `problem` cannot be started."""

    folder: Path
    title: str
    tagline: str = ""
    players: str = ""
    controls: str = ""
    colour: str = "#ff7a7a"
    cover: Path | None = None
    heaviest: tuple[str, ...] = ()
    problem: str | None = None

    @property
    def name(self) -> str:
        return self.folder.name


def find_games() -> list[Listing]:
    """The games beside the hub, then those in the current directory, each by name."""
    here = Path.cwd().resolve()
    candidates = [*sorted(HUB_FOLDER.glob("*/")), here, *sorted(here.glob("*/"))]
    # Unlike Path's, this `exists` answers False for a folder that we may not enter.
    folders = (path.resolve() for path in candidates if os.path.exists(path / MANIFEST))  # noqa: PTH110
    return [read_listing(folder) for folder in dict.fromkeys(folders)]


def folders_changed() -> list[int]:
    """Differs once a game has been added or removed. It is cheap enough to ask every frame."""
    return [os.stat(folder).st_mtime_ns for folder in (HUB_FOLDER, os.curdir)]  # noqa: PTH116


def read_listing(folder: Path) -> Listing:
    try:
        manifest = _read_manifest(folder / MANIFEST)
        script_in(folder)
    except UsageError as error:
        return Listing(folder, folder.name, problem=str(error))
    except (OSError, ValueError, RecursionError, msgspec.ValidationError) as error:
        return Listing(folder, folder.name, problem=f"{MANIFEST}: {_explain(error)}")
    players = manifest.players
    controls = manifest.controls
    cover = manifest.cover
    if not cover and (folder / COVER).is_file():
        cover = COVER
    if isinstance(players, int):
        players = "1 player" if players == 1 else f"{players} players"
    return Listing(
        folder,
        manifest.title,
        manifest.tagline,
        players,
        controls if isinstance(controls, str) else " · ".join(controls),
        re.sub(r"^#(.)(.)(.)$", r"#\1\1\2\2\3\3", manifest.colour.lower()),
        folder / cover if cover else None,
        manifest.heaviest,
    )


def script_in(folder: Path) -> Path:
    for name in SCRIPTS:
        if (folder / name).is_file():
            return folder / name
    raise UsageError(f"{folder.name} has no {' or '.join(SCRIPTS)} to run")


def find_script(game: str) -> Path:
    """What to run for a game's name, a folder or a script. The nearer of two namesakes wins."""
    games = find_games()
    for listing in reversed(games):
        if listing.name.casefold() == game.casefold():
            if listing.problem:
                raise UsageError(f"{listing.name}: {listing.problem}")
            return script_in(listing.folder)
    path = Path(game).resolve()
    if game and path.is_dir():
        return script_in(path)
    if path.is_file() and path.suffix.lower() in (".py", ".pyw"):
        return path
    names = ", ".join(listing.name for listing in games)
    raise UsageError(f"{game!r} is no game, folder or Python script; the games are: {names}")


def _read_manifest(path: Path) -> Manifest:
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


def _explain(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):
        return "it is not UTF-8; save it again in that encoding"
    return str(error).replace("`$.", "`")
