"""Plays many matches between CPUs, on every core, in processes of their own."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from common.core.errors import USAGE_STATUS
from common.core.game import name_of
from common.core.processes import child_environment
from common.dev.progress import progress_bar
from common.dev.sim.results import MatchResult, Results

type Timed = tuple[MatchResult, float, int]  # With the seconds that it took, and its seats.


class GameFailed(Exception):
    """Its message is what the game printed."""

    def __init__(self, printed: str, status: int) -> None:
        refused = status == USAGE_STATUS and printed
        super().__init__(printed.splitlines(keepends=True)[-1] if refused else printed)
        self.status = USAGE_STATUS if refused else 1


def simulate(script: Path, matches: int, seed: int, pairs: Sequence[str]) -> tuple[Results, int]:
    """Match n has seed `seed + n`, so the results do not depend on the number of cores.

    Returns them with the number of seats.
    """
    cores = min(matches, os.cpu_count() or 1)
    progress = progress_bar()
    task = progress.add_task("Playing", total=matches)
    with progress, ThreadPoolExecutor(cores) as readers, ExitStack() as workers:
        shares = []
        for core in range(cores):
            job = {
                "script": str(script),
                "set": pairs,
                "seeds": [seed + core, seed + matches, cores],
            }
            errors = workers.enter_context(tempfile.TemporaryFile("w+", errors="replace"))
            worker = workers.enter_context(_start(job, errors))
            workers.callback(worker.kill)
            shares.append(readers.submit(_collect, worker, errors, lambda: progress.advance(task)))
        played = [timed for share in as_completed(shares) for timed in share.result()]
    results = sorted((result for result, _, _ in played), key=lambda result: result["seed"])
    seconds = max(sum(seconds for _, seconds, _ in played), 1e-6)
    summary: Results = {
        "game": name_of(script),
        "ticks_per_second": round(sum(result["ticks"] for result in results) / seconds),
        "matches": results,
    }
    return summary, max(seats for _, _, seats in played)


def _start(job: Mapping[str, object], errors: IO[str]) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-m", "common.dev.sim.worker", json.dumps(job)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, env=child_environment())


def _collect(
    worker: subprocess.Popen[bytes], errors: IO[str], on_match: Callable[[], None]
) -> list[Timed]:
    played = []
    for line in worker.stdout or ():
        played.append(json.loads(line))
        on_match()
    if status := worker.wait():
        errors.seek(0)
        raise GameFailed(errors.read() or f"error: the game ended with status {status}\n", status)
    return played
