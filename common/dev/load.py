"""Gets the Game from a game's script, without opening its window."""

import sys
from pathlib import Path
from typing import Any

from common.core.errors import UsageError
from common.core.game import Game, HandedOver, ToolsMain
from common.core.scripts import Kind, read_script


def load_game(script: Path) -> Game[Any]:
    if read_script(script).kind is Kind.PLAIN:  # It would never return.
        raise _no_rules(script)
    sys.path.insert(0, str(script.parent))  # As Python does for a script.
    try:
        return run_script(script, ToolsMain("__main__"))
    finally:
        sys.path.remove(str(script.parent))


def run_script(script: Path, main: ToolsMain) -> Game[Any]:
    """Run it in the module `main`, as far as its call to `run`."""
    main.__file__ = str(script)
    ours = sys.modules["__main__"]
    sys.modules["__main__"] = main
    try:
        exec(compile(script.read_bytes(), str(script), "exec", dont_inherit=True), vars(main))
    except HandedOver as handed:
        return handed.game
    finally:
        sys.modules["__main__"] = ours
    raise _no_rules(script)


def _no_rules(script: Path) -> UsageError:
    return UsageError(f"{script} never calls the kit's run(), so it has no rules to play")
