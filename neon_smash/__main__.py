import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from common import run
from neon_smash.game import GAME

run(GAME)
