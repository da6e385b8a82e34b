"""Times games in a real window, each in turn with an empty stock Ursina window."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from common.dev import bench_probe
from common.errors import UsageError
from common.launcher.catalog import HUB_FOLDER, Listing, script_in
from common.launcher.children import child_environment

EMPTY_WINDOW = (
    "from ursina import Ursina\n"
    "Ursina(size=(1280, 720), development_mode=False, fullscreen=False).run()"
)
HUB_MENU = "from common.launcher.menu import open_menu\nopen_menu(fps=0)"
MENU_SECONDS, GAME_SECONDS = 4, 16
SETTLING = 0.25  # The share of a run that is left out of its frame times.
COLUMNS = {"median_ms": "Median ms", "p99_ms": "99th ms", "start_s": "Start s", "memory_mb": "MB"}

type Figures = dict[str, float]


def figures(started: float, frames: Sequence[float], memory: int) -> Figures:
    settled = frames[0] + (frames[-1] - frames[0]) * SETTLING
    gaps = sorted((b - a) * 1000 for a, b in pairwise(frames) if b >= settled)
    return {
        "median_ms": gaps[len(gaps) // 2],
        "p99_ms": gaps[len(gaps) * 99 // 100],
        "start_s": frames[0] - started,
        "memory_mb": memory / 2**20,
    }


def ratios(game: Figures, empty: Figures) -> Figures:
    """Both frame times are against the empty window's median."""
    return {key: game[key] / empty["median_ms" if key == "p99_ms" else key] for key in COLUMNS}


def bench(games: Sequence[Listing], *, with_hub: bool) -> list[dict[str, Any]]:
    if sys.platform != "linux":
        raise UsageError("bench reads memory from /proc, so it runs on Linux only")
    results = []
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "empty.py").write_text(EMPTY_WINDOW)
        (folder / "menu.py").write_text(HUB_MENU)
        runs = {"hub": (MENU_SECONDS, [folder / "menu.py"])} if with_hub else {}
        for game in games:
            setup = [f"--set={pair}" for pair in game.heaviest]
            words: list[Any] = [script_in(game.folder), "--demo", "--fps=0", "--seed=0", *setup]
            runs[game.name] = GAME_SECONDS, words
        for name, (seconds, command) in runs.items():
            print(f"Timing {name}", file=sys.stderr)
            measured = _measure(seconds, command, folder)
            empty = _measure(MENU_SECONDS, [folder / "empty.py"], folder)
            results.append(
                {"name": name, **measured, "empty": empty, "ratios": ratios(measured, empty)}
            )
    return results


def print_bench(results: Sequence[dict[str, Any]]) -> None:
    table = Table("", *COLUMNS.values(), box=box.SIMPLE_HEAD, header_style="bold cyan")
    table.caption = "In brackets: times the empty window's figure"
    for result in results:
        cells = (f"{result[key]:.3g} ({result['ratios'][key]:.2f})" for key in COLUMNS)
        table.add_row(result["name"], *cells)
    Console(markup=False).print(table)


def _measure(seconds: float, command: Sequence[Any], folder: Path) -> Figures:
    default_settings = {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    started = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-P", bench_probe.__file__, str(seconds), *command],
        cwd=HUB_FOLDER,
        env=child_environment() | default_settings,
        capture_output=True,
        text=True,
        check=False,
    )
    _, found, report = done.stdout.rpartition(bench_probe.MARK)
    if not found:
        cause = done.stderr.strip().rpartition("\n")[2] or "its window was closed"
        raise UsageError(f"the run ended early: {cause}")
    return figures(started, **json.loads(report))
