"""Finds games. It reads their `game.toml` or their syntax trees, and never imports one."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from common.core.colors import as_hex
from common.core.errors import UsageError
from common.core.manifest import MANIFEST, Manifest, read_manifest
from common.core.scripts import HUB_FOLDER, LARGEST_SOURCE, Kind, Script, read_script

COVER = "cover.jpg"
COVER_SIZE = (960, 540)
PREVIEWS = ("preview.webp", "preview.gif")
SCRIPTS = ("__main__.py", "main.py", "src/__main__.py", "src/main.py")
SIGNS_OF_A_GAME = re.compile(rb"\b(import|from) +ursina\b|\bUrsina\(|^ *(common\.)?run\(", re.M)
SURE_SIGNS = re.compile(rb"^(import|from) +ursina\b", re.M)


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
    script: Path | None = None
    language: Literal["en", "es"] = "en"  # Of its card.
    also_timed: tuple[str, ...] = ()

    @property
    def place(self) -> Path:
        """No other game has it."""
        return self.script or self.folder

    @property
    def name(self) -> str:
        return game_name(self.script) if self.script else self.folder.name


def find_games(*, at_a_glance: bool = False) -> list[Listing]:
    """The games beside the hub, then those in the current directory, each by name.

    At a glance it parses no folder that is plainly a game, and so may miss its `problem`.
    """
    here = Path.cwd().resolve()
    games = [*_games_in(HUB_FOLDER, at_a_glance), _in_folder(here, may_hold_loose_scripts=True)]
    if here != HUB_FOLDER:
        games += _games_in(here, at_a_glance)
    by_place = {game.place: game for game in games if game is not None}
    return list(by_place.values())


def read_in_full(game: Listing) -> Listing:
    """As it stands now."""
    is_a_folder = game.script is None or not is_loose(game.script)
    found = _in_folder(game.folder) if is_a_folder else None
    if found is not None and (game.script is None or found.script == game.script):
        return found
    return game if game.script is None else listing_of(game.script)


def read_listing(folder: Path) -> Listing:
    """Of a folder with a `game.toml`."""
    try:
        return _listed(read_manifest(folder / MANIFEST), folder, script_in(folder))
    except UsageError as error:
        return Listing(folder, folder.name, problem=str(error))
    except ValueError as error:
        return Listing(folder, folder.name, problem=f"{MANIFEST}: {error}")


def listing_of(script: Path) -> Listing:
    home = home_of(script)
    if not is_loose(script) and _exists(home / MANIFEST):
        return read_listing(home)
    return _without_manifest(read_script(script))


def script_in(folder: Path) -> Path:
    for name in SCRIPTS:
        if _exists(folder / name):
            return folder / name
    for path in sorted(folder.glob("*.py")):  # Such as Main.py, or Pong/pong.py.
        if path.stem.casefold() in ("main", folder.name.casefold()):
            return path
    raise UsageError(f"{folder.name} has no __main__.py or main.py to run")


def find_script(game: str) -> Path:
    """What to run for a game's name, a folder or a script. The nearer of two namesakes wins."""
    path = Path(game).resolve()
    if os.path.isfile(path) and path.suffix.lower() in (".py", ".pyw"):  # noqa: PTH113
        return path
    games = find_games()
    for listing in reversed(games):
        if listing.name.casefold() == game.casefold():
            if listing.script is None:  # A fault in its code is for Python or `dev` to show.
                raise UsageError(f"{listing.name}: {listing.problem}")
            return listing.script
    if game and os.path.isdir(path):  # noqa: PTH112
        return script_in(path)
    names = ", ".join(listing.name for listing in games)
    raise UsageError(f"{game!r} is no game, folder or Python script; the games are: {names}")


def is_loose(script: Path) -> bool:
    """Its folder is not its own, and may hold anything."""
    return script.stem.casefold() not in ("__main__", "main", script.parent.name.casefold())


def home_of(script: Path) -> Path:
    folder = script.parent
    in_src = folder.name == "src" and not is_loose(script) and not _exists(folder / MANIFEST)
    return folder.parent if in_src else folder


def game_name(script: Path) -> str:
    return script.stem if is_loose(script) else home_of(script).name


def title_from(name: str) -> str:
    words = re.split(r"[\s_-]+", name)
    return " ".join(word[0].upper() + word[1:] for word in words if word) or name


def cover_of(script: Path) -> Path:
    """Where its cover is kept, whether or not it has one."""
    return _beside(script, COVER)


def preview_of(script: Path) -> Path | None:
    """The clip that its card plays."""
    return next(filter(_exists, (_beside(script, name) for name in PREVIEWS)), None)


def _beside(script: Path, name: str) -> Path:
    return home_of(script) / (f"{script.stem}-{name}" if is_loose(script) else name)


def working_folder(script: Script, flags: Iterable[str] = ()) -> Path:
    """Its own, unless more of the files that it names are found from a folder near it."""

    def found_from(folder: Path) -> int:
        names = (name for name in (*script.strings, *flags) if re.search(r"\w[./]", name))
        return sum(_exists(folder / name) for name in names)

    return max((script.path.parent, home_of(script.path), Path.cwd()), key=found_from)


def _games_in(parent: Path, at_a_glance: bool) -> Iterator[Listing | None]:
    for folder in map(Path.resolve, sorted(parent.glob("[!.]*/"))):
        yield (at_a_glance and _plainly_a_game(folder)) or _in_folder(folder)
    scripts = list(_games_among(parent.glob("[!.]*.py")))
    with suppress(UsageError):
        scripts.append(read_script(script_in(parent)))
    imported = {file for script in scripts for file in script.files - {script.path}}
    for script in scripts:
        if is_loose(script.path) and script.path not in imported:
            yield _without_manifest(script)


def _plainly_a_game(folder: Path) -> Listing | None:
    with suppress(UsageError, OSError):
        if not _exists(folder / MANIFEST):
            with (script := script_in(folder)).open("rb") as file:
                if SURE_SIGNS.search(file.read(LARGEST_SOURCE)):
                    return _without_manifest(Script(script))
    return None


def _in_folder(folder: Path, *, may_hold_loose_scripts: bool = False) -> Listing | None:
    if _exists(folder / MANIFEST):
        return read_listing(folder)
    try:
        script = read_script(script_in(folder))
    except UsageError as no_main:
        if may_hold_loose_scripts or folder == HUB_FOLDER:
            return None
        if (other := next(_games_among(folder.glob("[!.]*.py")), None)) is None:
            return None
        problem = f"{no_main}; rename {other.path.name}, or give its path to `play`"
        return Listing(folder, title_from(folder.name), problem=problem)
    if script.kind is Kind.OTHER:
        if not script.uses_ursina:
            return None
        script.problem = script.problem or f"{script.path.name} never calls Ursina()"
    return _without_manifest(script)


def _games_among(paths: Iterable[Path]) -> Iterator[Script]:
    for path in sorted(paths):
        try:
            with path.open("rb") as file:
                is_worth_parsing = SIGNS_OF_A_GAME.search(file.read(LARGEST_SOURCE))
        except OSError:
            continue
        if is_worth_parsing and (script := read_script(path)).kind is not Kind.OTHER:
            yield script


def _without_manifest(script: Script) -> Listing:
    manifest = Manifest(title_from(game_name(script.path)))
    return _listed(manifest, home_of(script.path), script.path, script.problem)


def _listed(manifest: Manifest, folder: Path, script: Path, problem: str | None = None) -> Listing:
    players = manifest.players
    if isinstance(players, int):
        players = "1 player" if players == 1 else f"{players} players"
    controls = manifest.controls
    cover = folder / manifest.cover if manifest.cover else cover_of(script)
    return Listing(
        folder,
        manifest.title,
        tagline=manifest.tagline,
        players=players,
        controls=controls if isinstance(controls, str) else " · ".join(controls),
        colour=as_hex(manifest.colour.lower()),
        cover=cover if manifest.cover or _exists(cover) else None,
        heaviest=manifest.heaviest,
        also_timed=manifest.also_timed,
        problem=problem,
        script=script,
        language="es" if str(manifest.language).lower() == "es" else "en",
    )


def _exists(path: Path) -> bool:
    """Unlike Path's, it answers False for a folder that we may not enter, or an unfit name."""
    return os.path.exists(path)  # noqa: PTH110
