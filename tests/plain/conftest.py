import os
import subprocess
import sys

import pytest

from tests.support.desktop import PATIENCE, ROOT
from tests.support.plain_app import write_walker


@pytest.fixture
def walker(tmp_path):
    return write_walker(tmp_path)


@pytest.fixture
def open_hub(desktop, tmp_path):
    return lambda *words: desktop.start(ROOT / "hub.py", *words, cwd=tmp_path)


@pytest.fixture
def hub(tmp_path):
    """With no display, unless it is given an `env`."""
    unseen = {key: value for key, value in os.environ.items() if key != "DISPLAY"}

    def run(*words, env=unseen):
        command = [sys.executable, ROOT / "hub.py", *map(str, words)]
        return subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=PATIENCE
        )

    return run
