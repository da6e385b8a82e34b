"""Which of a game's files go into its zip, and what to tell its author of them."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pathspec import GitIgnoreSpec
from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from common.core.catalog import cover_of, home_of, is_loose
from common.core.errors import UsageError
from common.core.manifest import MANIFEST, read_manifest
from common.core.scripts import KIT_FOLDER, Script

# As in a .gitignore, so that `!name` in `exclude` can bring one back.
NEVER_WANTED = (
    *(".*", "__pycache__/", "/dist/", "/build/"),
    *("*~", "*.bak", "*.swp", "*.orig", "#*#", "*.env", "*.pem", "*.key"),
)
UNREMARKABLE = ("__pycache__", ".git", ".gitignore")
OF_A_VENV = ("pyvenv.cfg", "conda-meta")
ART = (
    *(".png", ".jpg", ".jpeg", ".gif", ".tif", ".psd", ".wav", ".ogg", ".mp3", ".flac", ".mp4"),
    *(".obj", ".mtl", ".glb", ".gltf", ".bam", ".ursinamesh", ".ttf", ".otf"),
)
DEEPEST_WHEN_LOOSE = 3
MOST_NAMED = 12
LARGEST_NAMED = 3

type Rules = list[tuple[Path, GitIgnoreSpec]]  # Each with the folder that it applies from.


@dataclass
class Contents:
    home: Path
    is_loose: bool = False
    empty_folders: list[Path] = field(default_factory=list)
    packed: list[Path] = field(default_factory=list)
    left_out: list[Path] = field(default_factory=list)  # A folder stands for all that is in it.

    def report(self, script: Script) -> Iterator[str]:
        remarkable = [path for path in self.left_out if path.name not in UNREMARKABLE]
        if remarkable:
            names = list(map(self.name_of, remarkable))
            if len(names) > MOST_NAMED:
                names[MOST_NAMED:] = [f"and {len(names) - MOST_NAMED} more"]
            yield f"Left out: {', '.join(names)}"
        largest = sorted(self.packed, key=lambda path: -path.stat().st_size)[:LARGEST_NAMED]
        sizes = (f"{self.name_of(path)} ({path.stat().st_size / 1000:,.0f} kB)" for path in largest)
        yield f"Largest of its {len(self.packed)} files: {', '.join(sizes)}"
        for path in sorted(named_files(script)):
            if not path.is_relative_to(self.home):
                yield f"Warning: the game names {path}, which is outside its folder."
            elif out := next(filter(path.is_relative_to, self.left_out), None):
                advice = f'`exclude = ["!{self.name_of(out)}"]` in game.toml would pack it'
                yield f"Warning: the game names {self.name_of(path)}; {advice}."
        if self.is_loose:
            yield "A loose script brings only the files that it names. As main.py it brings all."

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.home).as_posix() + ("/" if path.is_dir() else "")


def contents_of(script: Script) -> Contents:
    home = home_of(script.path)
    contents = Contents(home, is_loose=is_loose(script.path) and not (home / MANIFEST).is_file())
    last_word = [(home, GitIgnoreSpec.from_lines(NEVER_WANTED)), (home, _spec_of(_excluded(home)))]
    _gather(contents, home, _rules_above(home), last_word)
    if script.path not in contents.packed:
        raise UsageError(f"{script.path} is itself left out, by a .gitignore or by `exclude`")
    if contents.is_loose:
        _keep_what_it_names(contents, script)
    return contents


def named_files(script: Script) -> set[Path]:
    """Those that it imports, and those that one of its strings is the name of."""
    folders = {script.path.parent, home_of(script.path)}
    named = (Path(os.path.normpath(folder / name)) for folder in folders for name in script.strings)
    return script.files | set(filter(os.path.isfile, named))


def _gather(contents: Contents, folder: Path, rules: Rules, last_word: Rules) -> None:
    if contents.is_loose and len(folder.relative_to(contents.home).parts) > DEEPEST_WHEN_LOOSE:
        return
    rules = [*rules, *_rules_in(folder)]
    count = len(contents.packed)
    for path in sorted(folder.glob("*")):
        is_foreign = path == KIT_FOLDER or any(map(os.path.exists, map(path.joinpath, OF_A_VENV)))
        leads_back = path.is_symlink() and folder.resolve().is_relative_to(path.resolve())
        if is_foreign or leads_back or _is_ignored(path, [*rules, *last_word]):
            contents.left_out.append(path)
        elif path.is_dir():
            _gather(contents, path, rules, last_word)
        elif path.is_file():
            contents.packed.append(path)
    if count == len(contents.packed):  # A game may save into it.
        contents.empty_folders.append(folder)


def _is_ignored(path: Path, rules: Rules) -> bool:
    """The last rule that speaks of it decides, as in git."""
    for base, spec in rules[::-1]:
        name = path.relative_to(base).as_posix()
        verdict = spec.check_file(name).include
        if path.is_dir():  # `check_file` would let `*` overrule a later `!*/`.
            about_it = [each.include for each in spec.patterns if each.match_file(f"{name}/")]
            verdict = about_it[-1] if about_it else None
        if verdict is not None:
            return verdict
    return False


def _rules_in(folder: Path) -> Rules:
    if not os.path.isfile(file := folder / ".gitignore"):  # noqa: PTH113 (Path's may raise)
        return []
    if "\0" in (text := file.read_text(encoding="utf-8-sig", errors="replace")):
        raise UsageError(f"{file} is not UTF-8, so what it names would be packed")
    return [(folder, _spec_of(text.splitlines()))]


def _spec_of(lines: Iterable[str]) -> GitIgnoreSpec:
    """A pattern that git would pass over is passed over."""
    patterns: list[GitIgnoreSpecPattern] = []
    for line in lines:
        with suppress(ValueError):
            patterns += GitIgnoreSpec.from_lines([line]).patterns
    return GitIgnoreSpec(patterns)


def _rules_above(home: Path) -> Rules:
    """Up to the top of its repository, unless that ignores the whole game."""
    top = next((folder for folder in (home, *home.parents) if (folder / ".git").exists()), home)
    folders = [folder for folder in home.parents[::-1] if folder.is_relative_to(top)]
    rules = [rule for folder in folders for rule in _rules_in(folder)]
    return [] if _is_ignored(home, rules) else rules


def _excluded(home: Path) -> list[str]:
    try:
        patterns = read_manifest(home / MANIFEST).exclude if (home / MANIFEST).is_file() else ()
    except ValueError as error:
        raise UsageError(f"{home / MANIFEST}: {error}") from None
    return [pattern.replace("\\", "/") for pattern in patterns]


def _keep_what_it_names(contents: Contents, script: Script) -> None:
    """A loose script's folder may hold anything.

    Ursina finds art at any depth, without its ending, and an f-string names a folder.
    """
    named = {*named_files(script), cover_of(script.path)}
    starts = tuple(text for text in script.strings if re.match(r"\w[^/]*/", text))

    def is_named(path: Path) -> bool:
        is_art = path.suffix.lower() in ART and not script.strings.isdisjoint(
            (path.stem, path.name)
        )
        return path in named or is_art or contents.name_of(path).startswith(starts)

    contents.packed = list(filter(is_named, contents.packed))
    contents.empty_folders = list(filter(is_named, contents.empty_folders))
    contents.left_out = [
        out for out in contents.left_out if any(p.is_relative_to(out) for p in named)
    ]
