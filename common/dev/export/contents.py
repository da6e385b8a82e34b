"""Which of a game's files go into its zip, and what to tell its author of them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pathspec import GitIgnoreSpec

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
MOST_NAMED = 12
LARGEST_NAMED = 3

type Rules = list[tuple[Path, GitIgnoreSpec]]  # Each with the folder that it applies from.


@dataclass
class Contents:
    home: Path
    packed: list[Path] = field(default_factory=list)
    left_out: list[Path] = field(default_factory=list)  # A folder stands for all that is in it.

    def report(self, script: Script) -> Iterator[str]:
        remarkable = [path for path in self.left_out if path.name not in UNREMARKABLE]
        if remarkable:
            names = list(map(self._name, remarkable))
            if len(names) > MOST_NAMED:
                names[MOST_NAMED:] = [f"and {len(names) - MOST_NAMED} more"]
            yield f"Left out: {', '.join(names)}"
        largest = sorted(self.packed, key=lambda path: -path.stat().st_size)[:LARGEST_NAMED]
        sizes = (f"{self._name(path)} ({path.stat().st_size / 1000:,.0f} kB)" for path in largest)
        yield f"Largest of its {len(self.packed)} files: {', '.join(sizes)}"
        for path in sorted(named_files(script)):
            if not path.is_relative_to(self.home):
                yield f"Warning: the game names {path}, which is outside its folder."
            elif any(map(path.is_relative_to, self.left_out)):
                name = self._name(path)
                yield f'Warning: the game names {name}; `exclude = ["!{name}"]` would pack it.'

    def _name(self, path: Path) -> str:
        return path.relative_to(self.home).as_posix() + ("/" if path.is_dir() else "")


def contents_of(script: Script) -> Contents:
    contents = Contents(home := home_of(script.path))
    if is_loose(script.path):
        contents.packed = _what_a_loose_script_uses(script)
        return contents
    usual = [(home, GitIgnoreSpec.from_lines(NEVER_WANTED)), *_rules_above(home)]
    _gather(contents, home, usual, [(home, GitIgnoreSpec.from_lines(_excluded(home)))])
    if script.path not in contents.packed:
        raise UsageError(f"{script.path} is itself left out, by a .gitignore or by `exclude`")
    return contents


def named_files(script: Script) -> set[Path]:
    """Those that it imports, and those that one of its strings is the name of."""
    folders = {script.path.parent, home_of(script.path)}
    named = (Path(os.path.normpath(folder / name)) for folder in folders for name in script.strings)
    return script.files | set(filter(os.path.isfile, named))


def _gather(contents: Contents, folder: Path, rules: Rules, last_word: Rules) -> None:
    rules = [*rules, *_rules_in(folder)]
    for path in sorted(folder.iterdir()):
        is_foreign = (path / "pyvenv.cfg").is_file() or path == KIT_FOLDER
        leads_back = path.is_symlink() and folder.resolve().is_relative_to(path.resolve())
        if is_foreign or leads_back or _is_ignored(path, [*rules, *last_word]):
            contents.left_out.append(path)
        elif path.is_dir():
            _gather(contents, path, rules, last_word)
        elif path.is_file():
            contents.packed.append(path)


def _is_ignored(path: Path, rules: Rules) -> bool:
    """The last rule that speaks of it decides, as in git."""
    for base, spec in rules[::-1]:
        name = path.relative_to(base).as_posix() + ("/" if path.is_dir() else "")
        if (verdict := spec.check_file(name).include) is not None:
            return verdict
    return False


def _rules_in(folder: Path) -> Rules:
    if not (file := folder / ".gitignore").is_file():
        return []
    lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    return [(folder, GitIgnoreSpec.from_lines(lines))]


def _rules_above(home: Path) -> Rules:
    """Up to the top of its repository, unless that ignores the whole game."""
    top = next((folder for folder in (home, *home.parents) if (folder / ".git").exists()), home)
    folders = [folder for folder in home.parents[::-1] if folder.is_relative_to(top)]
    rules = [rule for folder in folders for rule in _rules_in(folder)]
    return [] if _is_ignored(home, rules) else rules


def _excluded(home: Path) -> tuple[str, ...]:
    try:
        return read_manifest(home / MANIFEST).exclude if (home / MANIFEST).is_file() else ()
    except ValueError as error:
        raise UsageError(f"{home / MANIFEST}: {error}") from None


def _what_a_loose_script_uses(script: Script) -> list[Path]:
    """Its folder may hold anything. Ursina names a texture or a sound without its ending."""
    home = script.path.parent
    beside = (path for path in home.glob("[!.]*.*") if path.stem in script.strings)
    used = {*named_files(script), *beside, cover_of(script.path)}
    return sorted(path for path in used if path.is_file() and path.is_relative_to(home))
