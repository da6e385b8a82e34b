"""Starts an exported game once, to see that it comes up."""

import os
import subprocess
import sys
from pathlib import Path

from common.dev.export.starter import TRIAL

PATIENCE = 120  # Seconds.
LAST_LINES = 8


def can_open_a_window() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


def fault_in_starting(program: Path, scratch: Path) -> str | None:
    """It starts as after a double click: from another folder, and with none of our Python."""
    log = scratch / "trial.log"
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith("PYTHON")
    }
    environment |= {TRIAL: str(log), "ALSOFT_DRIVERS": "null"}
    environment |= dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(scratch))
    try:
        done = subprocess.run(
            [program],
            cwd=scratch,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return f"It drew nothing in {PATIENCE} seconds."
    if not done.returncode:
        return None
    written = log.read_bytes() if log.is_file() else done.stderr
    lines = written.decode(errors="replace").splitlines()[-LAST_LINES:]
    return "\n".join(lines) or f"It printed nothing, and its exit status was {done.returncode}."
