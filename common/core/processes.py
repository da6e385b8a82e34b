"""Games run as processes of their own, so that a broken one cannot take the hub down."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from common.core.scripts import HUB_FOLDER

INTERRUPTED = 130
PARTING_SECONDS = 5
CONSOLE_CLOSES = 2  # Above it are logging off and shutting down; below, Ctrl+C and Ctrl+Break.
ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


def child_environment() -> dict[str, str]:
    """A game anywhere on the disk can import `common`."""
    paths = [os.environ.get("PYTHONPATH"), str(HUB_FOLDER)]
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}


class Terminated(SystemExit):
    """By the system, and not by the game's own `quit`."""


@dataclass(frozen=True)
class _AlreadyEnding:
    """A second signal must not cut the saving short."""

    status: int

    def __call__(self, number: int, frame: object) -> None:
        pass


def end_if_signalled() -> None:
    """For each frame: a bare `except`, of which Ursina has several, may have caught the first."""
    if isinstance(handler := signal.getsignal(signal.SIGTERM), _AlreadyEnding):
        raise Terminated(handler.status)


def end_on_sigterm() -> None:
    """Or when its terminal closes: by an exception, which gives `--record` its turn."""

    def end(number: int, frame: object) -> None:
        for each in ENDINGS:
            signal.signal(each, _AlreadyEnding(128 + number))
        raise Terminated(128 + number)

    for each in ENDINGS:
        if signal.getsignal(each) is not signal.SIG_IGN:  # As under `nohup`.
            signal.signal(each, end)
    _heed_a_closing_console()


@cache
def _heed_a_closing_console() -> object:
    """Windows calls a handler on another thread, and kills the process as soon as that returns."""
    if sys.platform != "win32":
        return None
    import ctypes

    def on_event(event: int) -> bool:
        if event >= CONSOLE_CLOSES:
            signal.raise_signal(signal.SIGTERM)
            time.sleep(PARTING_SECONDS)
        return False

    handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_event)
    ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    return handler  # The cache keeps it alive.


def run_python(words: Sequence[str | Path], folder: str | None = None, **variables: str) -> int:
    """Run Python in this terminal, and return its exit status as a shell would."""
    environment = child_environment() | variables
    with subprocess.Popen([sys.executable, *words], cwd=folder, env=environment) as child:
        # The child ends with the hub, and is given the time to save its recording.
        heeded = [each for each in ENDINGS if signal.getsignal(each) is not signal.SIG_IGN]
        usual = {each: signal.signal(each, lambda *_: child.terminate()) for each in heeded}
        try:
            status = child.wait()
        except KeyboardInterrupt:
            with suppress(subprocess.TimeoutExpired):
                child.wait(PARTING_SECONDS)
            child.kill()
            return INTERRUPTED
        finally:
            for each, handler in usual.items():
                signal.signal(each, handler)
    return status if status >= 0 else 128 - status
