"""A process on every core, each with the game loaded, to hand jobs to."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import msgspec

from common.core.errors import USAGE_STATUS
from common.core.processes import child_environment

type Job = Mapping[str, Any]


class GameFailed(Exception):
    """Its message is what the game printed."""

    def __init__(self, printed: str, status: int) -> None:
        refused = status == USAGE_STATUS and printed
        super().__init__(printed.splitlines(keepends=True)[-1] if refused else printed)
        self.status = USAGE_STATUS if refused else 1


class _Worker:
    def __init__(self, command: Sequence[str], cleanup: ExitStack) -> None:
        self._errors = cleanup.enter_context(tempfile.TemporaryFile("w+", errors="replace"))  # noqa: SIM115
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=child_environment(),
        )
        cleanup.callback(self._process.wait)
        cleanup.callback(self._process.kill)

    def ask(self, job: Job) -> Any:
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs is not None and answers is not None
        with suppress(OSError):  # It has ended, and has said why.
            os.write(jobs.fileno(), msgspec.json.encode(job) + b"\n")
        if line := answers.readline():
            return json.loads(line)
        status = self._process.wait()
        self._errors.seek(0)
        printed = self._errors.read() or f"error: the game ended with status {status}\n"
        raise GameFailed(printed, status)


class Workers(ExitStack):
    """`module` runs `serving.serve`. Each process starts when there is a job for it."""

    def __init__(self, module: str, script: Path, pairs: Sequence[str]) -> None:
        super().__init__()
        order = json.dumps({"script": str(script), "set": pairs})
        self._command = [sys.executable, "-P", "-m", module, order]
        self._cores = os.cpu_count() or 1
        self._threads = self.enter_context(ThreadPoolExecutor(self._cores))
        self._idle: list[_Worker] = []

    def ask(self, job: Job) -> Any:
        [(_, answer)] = self.answer([job])
        return answer

    def answer(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Any]]:
        """As they finish. A job is drawn only when a core is free, so it may depend on the last."""
        waiting = iter(jobs)
        busy: dict[Future[Any], tuple[Job, _Worker]] = {}
        while True:
            while len(busy) < self._cores and (job := next(waiting, None)) is not None:
                worker = self._idle.pop() if self._idle else _Worker(self._command, self)
                busy[self._threads.submit(worker.ask, job)] = job, worker
            if not busy:
                return
            # With no timeout, Windows would not let Ctrl+C through.
            for done in wait(busy, timeout=0.5, return_when=FIRST_COMPLETED).done:
                finished, worker = busy.pop(done)
                self._idle.append(worker)
                yield finished, done.result()
