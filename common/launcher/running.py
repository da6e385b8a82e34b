"""The processes that the menu starts: games, a spare one for the next game, and commands."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from common.core.jobs import STEADY_HASHES, Job
from common.core.processes import child_environment
from common.core.scripts import HUB_FOLDER, KIT_FOLDER, Kind, read_script

TAIL_BYTES = 8192
TAIL_LINES = 12
PLAIN_TEXT = {"PYTHONIOENCODING": "utf-8", "PYTHON_COLORS": "0"}
SPARE = ("-P", "-c", "import common.cli.spare as spare; spare.main()")


class Child:
    """It has its own session and writes to files, not pipes, so it outlives the hub."""

    def __init__(
        self,
        words: Sequence[str | Path],
        folder: str | Path | None = None,
        variables: Mapping[str, str] | None = None,
        *,
        listens: bool = False,
        is_heard: bool = False,
    ) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `last_words`)
        self.process = subprocess.Popen(
            [sys.executable, *words],
            env=child_environment() | dict(variables or {}) | PLAIN_TEXT,
            cwd=folder,
            stdin=subprocess.PIPE if listens else subprocess.DEVNULL,
            stdout=self._errors if is_heard else subprocess.DEVNULL,
            stderr=self._errors,
            start_new_session=True,
        )

    @classmethod
    def of_the_command(cls, *words: str | Path) -> "Child":
        return cls([HUB_FOLDER / "hub.py", *words], is_heard=True)

    @property
    def ended(self) -> bool:
        return self.process.poll() is not None

    @property
    def has_failed(self) -> bool:
        return bool(self.process.poll())

    def last_words(self) -> str:
        """Once it has ended."""
        with self._errors as errors:
            errors.seek(max(0, errors.seek(0, os.SEEK_END) - TAIL_BYTES))
            lines = errors.read().decode(errors="replace").splitlines()
        status = self.process.returncode
        # Python's ~~~^^^ lines point at nothing in a proportional font.
        tail = [line for line in lines if line.strip(" ~^")][-TAIL_LINES:]
        if status < 0:
            tail.append(f"It was ended by signal {-status}.")
        return "\n".join(tail) or f"It printed nothing, and its exit status was {status}."


class Starter:
    """Starts games: in a spare process that has the engine loaded, where that makes no difference.

    A spare waits on a pipe from the hub, and so ends with it, however the hub ends.
    """

    def __init__(self) -> None:
        self.spare: Child | None = None

    def prepare(self) -> None:
        if self.spare is None:
            # Not in the user's folder, where Panda would then look for every game's files.
            self.spare = Child(SPARE, KIT_FOLDER / "cli", STEADY_HASHES, listens=True)

    def start(self, script: Path, flags: Sequence[str] = ()) -> Child:
        job = Job.of("play", script, flags)
        folder = job.folder or str(script.parent)
        if self.spare is not None and _suits_a_spare(script):
            spare, self.spare = self.spare, None
            assert spare.process.stdin is not None
            with suppress(OSError), spare.process.stdin as orders:
                orders.write(msgspec.json.encode((job, folder)))
            if not spare.ended:
                return spare
        return Child(job.words, folder, job.variables)

    def close(self) -> None:
        if self.spare is not None:
            self.spare.process.kill()
            self.spare.process.communicate()
            self.spare.last_words()
            self.spare = None


def _suits_a_spare(script: Path) -> bool:
    """A file of the game's could not take the place of a module that the spare has loaded."""
    names = {path.stem for path in (*script.parent.glob("*.py"), *script.parent.glob("*/"))}
    hides_a_module = (names - {"__main__"}) & (sys.modules.keys() | sys.stdlib_module_names)
    return read_script(script).kind is not Kind.OTHER and not hides_a_module
