import subprocess
import sys

import pytest

from tests.support.desktop import ROOT
from tests.support.workshop import write_counter


@pytest.fixture
def script(tmp_path):
    return write_counter(tmp_path)


@pytest.fixture
def bench(workshop, script):
    """The counter game, after 2 seconds of walking right."""
    bench = workshop(script)
    bench.press("d")
    bench.frames(120)
    return bench


@pytest.fixture
def hub(tmp_path):
    def run(*words, **options):
        command = [sys.executable, ROOT / "hub.py", *map(str, words)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)

    return run
