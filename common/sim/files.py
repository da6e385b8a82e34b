"""Finds and reads a game's own files, and says in one line what is wrong with one."""

import glob
import os
import sys
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any

from common.sim.errors import UsageError

LARGEST_FILE = 256 * 2**20
MOST_REMEMBERED = 256
KIT = str(Path(__file__).resolve().parents[1])
# What a parser raises on a file that is not as its format says.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, SyntaxError)

type FileName = str | os.PathLike[str]
type Stamp = tuple[int, int, int] | None


class FileError(UsageError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path


def callers_folder() -> Path:
    """Of the nearest code that is not the kit's."""
    caller: Any = sys._getframe()
    while caller.f_back and _is_a_go_between(caller):
        caller = caller.f_back
    return Path(caller.f_code.co_filename).absolute().parent


def _is_a_go_between(frame: FrameType) -> bool:
    """An Entity is made by way of Ursina, and a dataclass by way of code with no file."""
    is_ursinas = frame.f_globals.get("__name__", "").startswith("ursina.")
    return is_ursinas or frame.f_code.co_filename.startswith((KIT + os.sep, "<"))


def find(name: FileName, beside: Path | None = None) -> Path:
    """Beside the file of code that names it, beside the game's script, or where we are."""
    script = Path(sys.argv[0] if sys.argv else "").absolute()
    folders = (
        beside or callers_folder(),
        script if script.is_dir() else script.parent,
        Path.cwd(),
    )
    candidates = [within(folder, name) for folder in folders]
    return next(filter(os.path.exists, candidates), candidates[0])


def within(folder: Path, name: FileName) -> Path:
    """As Windows would find it, since the artist's may have: by either slash, in any case."""
    written = os.fspath(name).replace("\\", "/")
    path = Path(os.path.normpath(folder / written))
    if os.path.exists(path) or "\0" in written:  # noqa: PTH110 (Path's raises for an unfit name)
        return path
    anywhere = glob.escape(str(path.relative_to(path.anchor)))
    return next(Path(path.anchor).glob(anywhere, case_sensitive=False), path)


class Reader:
    """Notes each file that goes into one thing, so that a save to any of them is seen."""

    def __init__(self, stand_ins: Mapping[Path, bytes] | None = None) -> None:
        self.stamps: dict[Path, Stamp] = {}
        self.shared: dict[Path, bytes] = {}  # What it read of files that hold several things.
        self._stand_ins = stand_ins or {}

    @contextmanager
    def opened(self, path: Path) -> Iterator[Any]:
        self.stamps[path] = stamp_of(path)
        if os.path.exists(path) and not path.is_file():  # noqa: PTH110
            raise FileError(path, "it is not a file")
        try:
            with path.open("rb") as file:
                yield file
        except FileNotFoundError:
            raise FileError(path, "there is no such file") from None
        except OSError as error:
            raise FileError(path, f"it cannot be read ({error.strerror or error})") from None

    def read_shared(self, path: Path) -> bytes:
        self.stamps[path] = stamp_of(path)
        self.shared[path] = self._stand_ins.get(path) or self.read(path)
        return self.shared[path]

    def read(self, path: Path) -> bytes:
        with self.opened(path) as file:
            if os.fstat(file.fileno()).st_size > LARGEST_FILE:
                raise FileError(path, f"it is over {LARGEST_FILE // 2**20} MB, the limit")
            content: bytes = file.read()
        if not content:
            raise FileError(path, "it is empty")
        return content


@contextmanager
def damage_to(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except (*DAMAGE, RecursionError) as error:
        cause = f"it lacks {error}" if type(error) is KeyError else str(error)
        raise FileError(path, f"it is damaged, or is not {kind} ({cause:.160})") from None


@dataclass
class _Loaded:
    thing: Any
    stamps: dict[Path, Stamp]


class Library:
    """What has been loaded. Each thing is read again only when one of its files has changed."""

    def __init__(self) -> None:
        # With this, as in `dev`, a file that goes bad is reported and the last good one serves.
        self.on_fault: Callable[[str], None] | None = None
        self._loaded: dict[Hashable, _Loaded] = {}
        self._last_good: dict[Path, bytes] = {}
        self._reported: dict[Path, tuple[Stamp, str]] = {}

    def load[T](self, key: Hashable, read: Callable[[Reader], T]) -> T:
        kept = self._loaded.get(key)
        if kept is None or any(stamp_of(path) != stamp for path, stamp in kept.stamps.items()):
            reader = Reader()
            try:
                kept = _Loaded(read(reader), reader.stamps)
            except FileError as fault:
                if self.on_fault is None or not (kept or fault.path in self._last_good):
                    raise
                thing = kept.thing if kept else read(Reader(self._last_good))
                kept = _Loaded(thing, reader.stamps)
                self.keep_the_last_good(fault)
            else:
                if self.on_fault is not None:
                    self._last_good |= reader.shared
            if len(self._loaded) >= MOST_REMEMBERED:
                self._loaded.pop(next(iter(self._loaded)), None)
            self._loaded[key] = kept
        loaded: T = kept.thing
        return loaded

    def keep_the_last_good(self, fault: FileError) -> None:
        """It is reported once, however many things the file goes into."""
        assert self.on_fault is not None
        if self._reported.get(fault.path) != (state := (stamp_of(fault.path), str(fault))):
            self._reported[fault.path] = state
            self.on_fault(f"{fault}. The last good one stays.")

    def share(self, key: Hashable, other_key: Hashable) -> None:
        self._loaded[other_key] = self._loaded[key]


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


LIBRARY = Library()
