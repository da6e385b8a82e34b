"""A game that the menu has started."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from common.core.jobs import Job
from common.core.processes import child_environment

TAIL_BYTES = 8192
TAIL_LINES = 12


class RunningGame:
    """It has its own session and writes to a file, not a pipe, so it outlives the hub."""

    def __init__(self, script: Path, *flags: str) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `last_words`)
        job = Job.of("play", script, flags)
        plain_text = {"PYTHONIOENCODING": "utf-8", "PYTHON_COLORS": "0"}
        self._process = subprocess.Popen(
            [sys.executable, *job.words],
            env=child_environment() | job.variables | plain_text,
            cwd=job.folder or script.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=self._errors,
            start_new_session=True,
        )

    @property
    def ended(self) -> bool:
        return self._process.poll() is not None

    def last_words(self) -> str | None:
        """Once it has ended: how it crashed, or None if it did not."""
        with self._errors as errors:
            errors.seek(max(0, errors.seek(0, os.SEEK_END) - TAIL_BYTES))
            lines = errors.read().decode(errors="replace").splitlines()
        status = self._process.returncode
        if status == 0:
            return None
        # Python's ~~~^^^ lines point at nothing in a proportional font.
        tail = [line for line in lines if line.strip(" ~^")][-TAIL_LINES:]
        if status < 0:
            tail.append(f"It was ended by signal {-status}.")
        return "\n".join(tail) or f"It printed nothing, and its exit status was {status}."
