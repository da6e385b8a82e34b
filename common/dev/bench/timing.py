"""Times a program in a real window, in turn with an empty stock Ursina window."""

import json
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, starmap
from pathlib import Path
from statistics import median
from typing import Any

from common.core.errors import UsageError
from common.core.processes import child_environment
from common.core.scripts import HUB_FOLDER
from common.core.tasks import TaskOrder

SCENES = Path(__file__).with_name("scenes")
PROBE = Path(__file__).with_name("probe.py")
EMPTY_SECONDS = 2.5
SETTLING = 0.25  # The share of a run that is left out of its frame times.
FIRST_FRAMES = 2  # They upload textures and compile shaders. Any later hitch is the worst frame.
COLUMNS = {"median_ms": "Median ms", "p99_ms": "99th ms", "start_s": "Start s", "memory_mb": "MB"}

type Words = Sequence[str | Path]
type Figures = dict[str, float]
type Result = dict[str, Any]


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


@dataclass(frozen=True)
class Stopwatch:
    folder: Path  # For settings and records, in place of the user's.
    rounds: int = 1

    def time(self, name: str, seconds: float, script: Words, start_in: Path = HUB_FOLDER) -> Result:
        words: Words = [PROBE, str(seconds), str(TaskOrder.AFTER_DRAWING), *script]
        return self.time_a_reporter(name, words, start_in)

    def time_a_reporter(
        self, name: str, words: Words, start_in: Path = HUB_FOLDER, python: str = sys.executable
    ) -> Result:
        """It prints what the probe would. Each figure and ratio is the median of its rounds."""
        print(f"Timing {name}", file=sys.stderr)
        empty_window: Words = [
            PROBE,
            str(EMPTY_SECONDS),
            str(TaskOrder.AFTER_DRAWING),
            SCENES / "empty.py",
        ]
        pairs = [
            (self._measure(words, start_in, python), self._measure(empty_window, self.folder))
            for _ in range(self.rounds)
        ]
        measured, empty = map(_medians, zip(*pairs, strict=True))
        return {
            "name": name,
            **measured,
            "empty": empty,
            "ratios": _medians(starmap(ratios, pairs)),
        }

    def report_of(
        self, words: Words, start_in: Path = HUB_FOLDER, python: str = sys.executable
    ) -> Result:
        """The JSON that a Python program prints last."""
        default_settings = {"XDG_CONFIG_HOME": str(self.folder), "XDG_DATA_HOME": str(self.folder)}
        done = subprocess.run(
            [python, "-P", *words],
            cwd=start_in,
            env=child_environment() | default_settings,
            capture_output=True,
            text=True,
            check=False,
        )
        line = done.stdout.strip().rpartition("\n")[2]
        if done.returncode or not line.startswith("{"):
            cause = " ".join(done.stderr.strip().splitlines()[-2:]) or "its window was closed"
            raise UsageError(f"the run ended early: {cause}")
        return dict(json.loads(line))

    def _measure(self, words: Words, start_in: Path, python: str = sys.executable) -> Figures:
        started = time.monotonic()
        report = self.report_of(words, start_in, python)
        return figures(report.get("started", started), report["frames"], report["memory"])


def _medians(rounds: Iterable[Figures]) -> Figures:
    first, *rest = rounds
    return {key: median(each[key] for each in (first, *rest)) for key in first}
