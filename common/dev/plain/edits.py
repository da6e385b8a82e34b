"""Takes saved files into a running plain app, in place where that can be done."""

from difflib import SequenceMatcher
from pathlib import Path

from common.dev.hot.patcher import Patcher
from common.dev.hot.values import MustRunAgain
from common.dev.live.modules import Loaded, compiled
from common.dev.plain.assets import reload_asset
from common.dev.plain.runner import Runner
from common.dev.plain.tracking import birth_of
from common.engine import Entity
from common.engine.access import entities_of
from common.sim.files import LIBRARY, FileError


class Edits:
    """One serves one run of the script."""

    def __init__(self, runner: Runner) -> None:
        self.spares_entities = False  # The last patch changed a function that made a living one.
        self._runner = runner
        self._loaded = runner.modules.loaded
        self._patcher = Patcher(
            self._loaded, lambda: [runner.main, *runner.modules.by_name.values()]
        )

    def take(self, saved: set[Path]) -> bool:
        """Returns whether any of them is in use. It may raise `MustRunAgain`, or a file's error."""
        self.spares_entities = False
        sources = {str(path): _read(path) for path in sorted(saved) if str(path) in self._loaded}
        edited = {file: new for file, new in sources.items() if new != self._loaded[file]}
        used = [self._take_asset(path) for path in saved if path.suffix != ".py"]
        if edited:
            self._patch(edited)
        return bool(sources) or any(used)

    def _take_asset(self, path: Path) -> bool:
        try:
            return reload_asset(path)
        except FileError as fault:
            LIBRARY.keep_the_last_good(fault)
            return False

    def _patch(self, edited: dict[str, Loaded]) -> None:
        tracker = self._runner.tracker
        entities = entities_of(Entity)
        before = dict(self._loaded)
        changed = self._patcher.patch(edited, tracker.builders(entities))
        births = filter(None, map(birth_of, entities))
        self.spares_entities = any(name in changed for birth in births for name, _ in birth.callers)
        if self._loaded.keys() != before.keys() and len(entities_of(Entity)) != len(entities):
            raise MustRunAgain("a newly imported file makes Entities")
        for file, new in edited.items():
            tracker.watch(new.code)
            _move_births(entities, file, before[file].source, new.source)


def _read(path: Path) -> Loaded:
    source = path.read_bytes()
    return Loaded(source, compiled(str(path), source))


def _move_births(entities: list[Entity], file: str, old: bytes, new: bytes) -> None:
    """So that the line which made an Entity is still the one that the inspector names."""
    blocks = SequenceMatcher(None, old.splitlines(), new.splitlines()).get_opcodes()
    moved = {
        line + 1: min(to + line - start, max(to, to_end - 1)) + 1
        for _, start, end, to, to_end in blocks
        for line in range(start, end)
    }
    for birth in filter(None, map(birth_of, entities)):
        birth.callers = [
            (name, moved.get(line, line) if name[0] == file else line)
            for name, line in birth.callers
        ]
