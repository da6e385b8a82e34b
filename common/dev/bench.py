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

from rich import box
from rich.console import Console
from rich.table import Column, Table

from common.dev import bench_probe
from common.dev.load import opens_its_own_window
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
FIRST_FRAMES = 2  # They upload textures and compile shaders. Any later hitch is the worst frame.
COLUMNS = {"median_ms": "Median ms", "p99_ms": "99th ms", "start_s": "Start s", "memory_mb": "MB"}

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


def bench(games: Sequence[Listing], *, with_hub: bool, rounds: int = 1) -> list[dict[str, Any]]:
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
            words: list[Any] = [script_in(game.folder), "--demo", "--fps=0", "--seed=0", *setup]
            result = _in_turn(game.name, GAME_SECONDS, words, rounds, folder)
            if not opens_its_own_window(words[0]):
                result |= json.loads(_last_line(["-m", "common.dev.bench_load", *words], folder))
            results.append(result)
    return results


def print_bench(results: Sequence[dict[str, Any]]) -> None:
    speed = _table("In brackets: times the empty window's figure", *COLUMNS.values(), "Worst ms")
    speed.add_row("budget", "(1.2, 3D 1.4)", "(2.2)", "(2)", "(1.5)", style="dim")
    load = _table(
        "1× to 10×: a frame's ms (and its enemies + particles) with that many times the usual",
        *("Rules", "50 matches", "Reload", "1×", "5×", "10×"),
    )
    load.add_row("budget", "50×", "flat", "1 s", "", "", "linear", style="dim")
    for result in results:
        cells = (f"{result[key]:.3g} ({result['ratios'][key]:.2f})" for key in COLUMNS)
        speed.add_row(result["name"], *cells, f"{result['worst_ms']:.0f}")
        if "growth" in result:
            load.add_row(
                result["name"],
                f"{result['rules_speed']:.0f}×",
                f"{result['memory_gained_mb']:+.1f} MB",
                f"{result['reload_s']:.2f} s",
                *("{ms:.1f} ({enemies}+{particles})".format(**row) for row in result["growth"]),
            )
    Console(markup=False).print(speed, load)


def _table(caption: str, *headings: str) -> Table:
    name = Column("", no_wrap=True)
    style: Any = {"box": box.SIMPLE_HEAD, "header_style": "bold cyan", "padding": 0}
    return Table(name, *headings, caption=caption, **style)


def _in_turn(
    name: str, seconds: float, command: Sequence[Any], rounds: int, folder: Path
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


def _measure(seconds: float, command: Sequence[Any], folder: Path) -> Figures:
    started = time.monotonic()
    report = _last_line([bench_probe.__file__, str(seconds), *command], folder)
    return figures(started, **json.loads(report))


def _last_line(words: Sequence[Any], folder: Path) -> str:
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
