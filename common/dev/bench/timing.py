"""Times games in a real window, each in turn with an empty stock Ursina window."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from itertools import pairwise, starmap
from pathlib import Path
from statistics import median
from typing import Any

from common.core.catalog import Listing, script_in
from common.core.errors import UsageError
from common.core.processes import child_environment
from common.core.scripts import HUB_FOLDER, Kind, read_script
from common.core.tasks import TaskOrder
from common.dev.bench import probe

EMPTY_WINDOW = (
    "from ursina import Ursina\n"
    "Ursina(size=(1280, 720), development_mode=False, fullscreen=False).run()"
)
HUB_MENU = "from common.launcher.menu import open_menu\nopen_menu(fps=0)"
MENU_SECONDS = 4
GAME_SECONDS = 16
SETTLING = 0.25  # The share of a run that is left out of its frame times.
FIRST_FRAMES = 2  # They upload textures and compile shaders. Any later hitch is the worst frame.
COLUMNS = {"median_ms": "Median ms", "p99_ms": "99th ms", "start_s": "Start s", "memory_mb": "MB"}

type Words = Sequence[str | Path]
type Figures = dict[str, float]


def figures(started: float, frames: Sequence[float], memory: int) -> Figures:
    settled = frames[0] + (frames[-1] - frames[0]) * SETTLING
    gaps = sorted((b - a) * 1000 for a, b in pairwise(frames) if b >= settled)
    return {
        "median_ms": gaps[len(gaps) // 2],
        "p99_ms": gaps[len(gaps) * 99 // 100],
        "worst_ms": max(b - a for a, b in pairwise(frames[FIRST_FRAMES:])) * 1000,
        "start_s": frames[0] - started,
        "memory_mb": memory / 2**20,
    }


def ratios(game: Figures, empty: Figures) -> Figures:
    """Both frame times are against the empty window's median."""
    return {key: game[key] / empty["median_ms" if key == "p99_ms" else key] for key in COLUMNS}


def time_games(
    games: Sequence[Listing], *, with_hub: bool, rounds: int = 1
) -> list[dict[str, Any]]:
    """Each figure, and each ratio, is the median of its rounds."""
    if sys.platform != "linux":
        raise UsageError("bench reads memory from /proc, so it runs on Linux only")
    results = []
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "empty.py").write_text(EMPTY_WINDOW)
        (folder / "menu.py").write_text(HUB_MENU)
        if with_hub:
            results.append(_in_turn("hub", MENU_SECONDS, [folder / "menu.py"], rounds, folder))
        for game in games:
            setup = [f"--set={pair}" for pair in game.heaviest]
            script = game.script or script_in(game.folder)
            words: Words = [script, "--demo", "--fps=0", "--size=1280x720", "--seed=0", *setup]
            result = _in_turn(game.name, GAME_SECONDS, words, rounds, folder)
            if read_script(script).kind is not Kind.PLAIN:
                result |= json.loads(_last_line(["-m", "common.dev.bench.load", *words], folder))
            results.append(result)
    return results


def _in_turn(
    name: str, seconds: float, command: Words, rounds: int, folder: Path
) -> dict[str, Any]:
    print(f"Timing {name}", file=sys.stderr)
    pairs = [
        (_measure(seconds, command, folder), _measure(MENU_SECONDS, [folder / "empty.py"], folder))
        for _ in range(rounds)
    ]
    measured, empty = map(_medians, zip(*pairs, strict=True))
    return {"name": name, **measured, "empty": empty, "ratios": _medians(starmap(ratios, pairs))}


def _medians(rounds: Iterable[Figures]) -> Figures:
    first, *rest = rounds
    return {key: median(each[key] for each in (first, *rest)) for key in first}


def _measure(seconds: float, command: Words, folder: Path) -> Figures:
    started = time.monotonic()
    report = _last_line(
        [probe.__file__, str(seconds), str(TaskOrder.AFTER_DRAWING), *command], folder
    )
    return figures(started, **json.loads(report))


def _last_line(words: Words, folder: Path) -> str:
    default_settings = {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    done = subprocess.run(
        [sys.executable, "-P", *words],
        cwd=HUB_FOLDER,
        env=child_environment() | default_settings,
        capture_output=True,
        text=True,
        check=False,
    )
    line = done.stdout.strip().rpartition("\n")[2]
    if done.returncode or not line.startswith("{"):
        cause = " ".join(done.stderr.strip().splitlines()[-2:]) or "its window was closed"
        raise UsageError(f"the run ended early: {cause}")
    return line
