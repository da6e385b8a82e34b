"""Gets the Game from a game's script, without opening its window."""

import ast
import sys
from pathlib import Path
from typing import Any

from common.core.errors import UsageError
from common.core.game import Game, HandedOver, ToolsMain


def opens_its_own_window(script: Path) -> bool:
    tree = ast.parse(script.read_bytes(), str(script))
    called = (ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call))
    return any(name.rpartition(".")[2] == "Ursina" for name in called)


def load_game(script: Path) -> Game[Any]:
    sys.path.insert(0, str(script.parent))  # As Python does for a script.
    try:
        return run_script(script, ToolsMain("__main__"))
    finally:
        sys.path.remove(str(script.parent))


def run_script(script: Path, main: ToolsMain) -> Game[Any]:
    """Run it in the module `main`, as far as its call to `run`."""
    no_rules = UsageError(f"{script} never calls the kit's run(), so it has no rules to play")
    if opens_its_own_window(script):
        raise no_rules  # It would never return.
    main.__file__ = str(script)
    ours = sys.modules["__main__"]
    sys.modules["__main__"] = main
    try:
        exec(compile(script.read_bytes(), str(script), "exec", dont_inherit=True), vars(main))
    except HandedOver as handed:
        return handed.game
    finally:
        sys.modules["__main__"] = ours
    raise no_rules
