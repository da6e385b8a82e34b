"""Gets the Game from a game's script, without opening its window."""

import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from common.errors import UsageError
from common.game import Game, HandedOver


def opens_its_own_window(script: Path) -> bool:
    return b"Ursina(" in script.read_bytes()


def load_game(script: Path) -> Game[Any]:
    sys.path.insert(0, str(script.parent))  # As Python does for a script.
    try:
        return run_script(script, ModuleType("__main__"))
    finally:
        sys.path.remove(str(script.parent))


def run_script(script: Path, main: ModuleType) -> Game[Any]:
    """Run it in the module `main`, as far as its call to `run`."""
    no_rules = UsageError(f"{script} never calls the kit's run(), so it has no rules to play")
    if opens_its_own_window(script):
        raise no_rules  # It would never return.
    main.__file__ = str(script)
    ours, sys.modules["__main__"] = sys.modules["__main__"], main
    HandedOver.wanted = True
    try:
        exec(compile(script.read_bytes(), str(script), "exec", dont_inherit=True), vars(main))
    except HandedOver as handed:
        return handed.game
    finally:
        HandedOver.wanted = False
        sys.modules["__main__"] = ours
    raise no_rules
