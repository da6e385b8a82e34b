"""Gets the Game from a game's script, without opening its window."""

import runpy
import sys
from pathlib import Path
from typing import Any

from common.errors import UsageError
from common.game import Game, HandedOver


def opens_its_own_window(script: Path) -> bool:
    return b"Ursina(" in script.read_bytes()


def load_game(script: Path) -> Game[Any]:
    no_rules = UsageError(f"{script} never calls the kit's run(), so it has no rules to play")
    if opens_its_own_window(script):
        raise no_rules  # It would never return.
    sys.path.insert(0, str(script.parent))  # As Python does for a script.
    HandedOver.wanted = True
    try:
        runpy.run_path(str(script), run_name="__main__")
    except HandedOver as handed:
        return handed.game
    finally:
        HandedOver.wanted = False
        sys.path.remove(str(script.parent))
    raise no_rules
