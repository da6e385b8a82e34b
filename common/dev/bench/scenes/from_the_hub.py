"""A spare process that is given its game once it has loaded. The start counts from then."""

import os
import sys
import time
from pathlib import Path

from common.cli import spare
from common.core.jobs import Job
from common.dev.bench.probe import STARTED

spare.load_the_engine()
os.environ[STARTED] = str(time.monotonic())
script, *flags = sys.argv[1:]
spare.become(Job.of("play", Path(script), flags), str(Path(script).parent))
