"""Runs a script and times its frames: `python probe.py SECONDS TASK_SORT SCRIPT [flags]`.

It is run as a file, and loads none of the kit, so that it adds nothing to the baseline.
"""

import builtins
import json
import os
import runpy
import sys
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from panda3d.core import AsyncTask

FEWEST_FRAMES = 6
STARTED = "BENCH_STARTED"  # A script may put a time in this variable, to count its start from.


def watch(seconds: float, task_sort: int) -> None:
    while not (base := getattr(builtins, "base", None)) or not base.taskMgr.hasTaskNamed("update"):
        time.sleep(0.005)
    frames: list[float] = []

    def stamp(task: "AsyncTask") -> object:
        frames.append(time.monotonic())
        if len(frames) < FEWEST_FRAMES or frames[-1] - frames[0] < seconds:
            return task.cont
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        memory = pages * os.sysconf("SC_PAGE_SIZE")
        report = {"frames": frames, "memory": memory}
        if started := os.environ.get(STARTED):
            report["started"] = float(started)
        print(f"\n{json.dumps(report)}", flush=True)
        os._exit(0)

    base.taskMgr.add(stamp, "bench", sort=task_sort)


if __name__ == "__main__":
    _, seconds, task_sort, *sys.argv = sys.argv
    threading.Thread(target=watch, args=(float(seconds), int(task_sort)), daemon=True).start()
    sys.path.insert(0, str(Path(sys.argv[0]).parent))
    runpy.run_path(sys.argv[0], run_name="__main__")
