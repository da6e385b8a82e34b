"""Starts the window's process, and starts it again when the kit changes."""

import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from common.core.jobs import RESTART_STATUS, Job
from common.core.processes import INTERRUPTED
from common.core.scripts import KIT_FOLDER
from common.dev.live.watcher import Watcher


def run_live(job: Job) -> int:
    with tempfile.TemporaryDirectory() as folder, closing(Watcher(KIT_FOLDER)) as watcher:
        left = Path(folder, "resume.json")
        try:
            while True:
                watcher.changes()
                status = replace(job, resume=str(left)).run()
                if status != RESTART_STATUS:
                    if status != 1 or not left.exists():
                        return status
                    print("The kit does not load. Save a fix to go on.", file=sys.stderr)
                    while not watcher.changes():
                        time.sleep(0.1)
        except KeyboardInterrupt:
            return INTERRUPTED
