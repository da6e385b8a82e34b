"""The program that `export` freezes. It runs the game that lies beside it, as Python would.

It is frozen alone, and so takes nothing from the kit.
"""

import builtins
import faulthandler
import io
import json
import os
import runpy
import shutil
import subprocess
import sys
import threading
import time
import traceback
from collections import namedtuple
from collections.abc import Buffer
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import TextIO

PLAN = "start.json"
TRIAL = "GAME_HUB_TRIAL"  # Names a log. The game then ends once it has drawn.
TRIAL_FRAMES = 30
ERROR_ICON = 0x10


Version = namedtuple("Version", ("major", "minor", "micro", "releaselevel", "serial"))


class Tee(io.RawIOBase):
    """To the log, and to the terminal where there is one. Windows gives a window none."""

    def __init__(self, log: TextIO, terminal: TextIO | None) -> None:
        self.name = log.name
        self._log = log
        self._streams = [log] if terminal is None else [log, terminal]

    def writable(self) -> bool:
        return True

    def write(self, content: Buffer) -> int:
        for stream in self._streams:
            with suppress(OSError):
                stream.buffer.write(bytes(content))
                stream.buffer.flush()
        return len(bytes(content))

    def fileno(self) -> int:
        return self._log.fileno()


class OwnModulesFirst:
    """As with `python GAME`, where a game's own `wave.py` is found before Python's frozen one."""

    def __init__(self, folder: Path) -> None:
        self._folders = [str(folder)]

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if path is not None or name in sys.builtin_module_names:
            return None
        spec = PathFinder.find_spec(name, self._folders)
        return spec if spec and spec.origin else None  # A folder of data is no module.


def open_log(name: str) -> TextIO:
    """The last run's is kept beside it."""
    import platformdirs

    usual = platformdirs.user_log_path("ursina-game-hub", appauthor=False) / f"{name}.log"
    path = Path(os.environ.get(TRIAL, usual))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            shutil.copy(path, path.with_suffix(".previous.log"))
        return path.open("w", encoding="utf-8")
    except OSError:
        return Path(os.devnull).open("w", encoding="utf-8")


def keep_a_log(name: str) -> str:
    log = open_log(name)
    for number, stream in ((1, sys.stdout), (2, sys.stderr)):
        if stream is None:
            os.dup2(log.fileno(), number)
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(Tee(log, stream), "utf-8", "replace", write_through=True)
        for stream in (sys.stdout, sys.stderr)
    )
    faulthandler.enable(log)
    return str(log.name)


def tell_the_player(title: str, text: str) -> None:
    print(text, file=sys.stderr)
    if TRIAL in os.environ or os.isatty(2):
        return
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, title, ERROR_ICON)
        return
    alert = ("-e", "on run words", "-e", "display alert (item 1 of words)", "-e", "end run")
    dialogs = (
        ("osascript", *alert, text),
        ("zenity", "--error", "--no-markup", f"--text={text}"),
        ("kdialog", "--error", text),
    )
    if dialog := next((words for words in dialogs if shutil.which(words[0])), None):
        subprocess.run(dialog, check=False)


def end_once_it_has_drawn() -> None:
    while not (clock := getattr(builtins, "globalClock", None)):
        time.sleep(0.05)
    while clock.get_frame_count() < TRIAL_FRAMES:
        time.sleep(0.05)
    os._exit(0)


def with_absolute_record(words: list[str]) -> list[str]:
    """The player names that file from where they are, and the game starts in its own folder."""
    changed = words[:]
    for index, word in enumerate(words):
        if word.startswith("--record="):
            changed[index] = f"--record={Path(word.partition('=')[2]).absolute()}"
        elif index and words[index - 1] == "--record":
            changed[index] = str(Path(word).absolute())
    return changed


def run_game(games: Path, plan: dict[str, str]) -> object:
    """Returns its exit status."""
    script = games / plan["script"]
    sys.path[:0] = [str(script.parent), str(script.parent.parent)]
    sys.meta_path.insert(0, OwnModulesFirst(script.parent))
    sys.argv = [str(script), *with_absolute_record(sys.argv[1:])]
    os.chdir(games / plan["folder"])
    vars(builtins).update(quit=sys.exit, exit=sys.exit)  # From `site`, which is not frozen.
    try:
        runpy.run_path(str(script), run_name="__main__")
    except SystemExit as end:
        if isinstance(end.code, str):
            print(end.code, file=sys.stderr)
            return 1
        return end.code
    except Exception:
        traceback.print_exc()
        return 1
    return 0


def take_the_librarys_version(version: str) -> None:
    """The standard library is the author's and the interpreter is Panda's. Their last numbers may
    differ, and packages that ask, as msgspec does, want to know of the library.
    """
    major, minor, micro = map(int, version.split("."))
    vars(sys)["version_info"] = Version(major, minor, micro, "final", 0)


def main() -> None:
    here = Path(sys.executable).absolute().parent
    home = here if (here / "lib").is_dir() else here.parent / "Resources"  # Inside a macOS app.
    sys.path.insert(0, str(home / "lib"))
    sys.dont_write_bytecode = True
    plan = json.loads((home / "game" / PLAN).read_text(encoding="utf-8"))
    take_the_librarys_version(plan["python"])
    log = keep_a_log(plan["name"])
    if TRIAL in os.environ:
        threading.Thread(target=end_once_it_has_drawn, daemon=True).start()
    status = run_game(home / "game", plan)
    if status in (1, 2):  # A crash, or a fault that it has named.
        tell_the_player(plan["name"], f"The game has stopped. What happened is in {log}")
    sys.exit(status if isinstance(status, int) else 0)


if __name__ == "__main__":
    main()
