import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from blade_rush.game import GAME
from common import run

run(GAME)
