"""What a game hands to the kit."""

from __future__ import annotations

import gc
import pkgutil
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from common.errors import one_line_errors
from common.flags import parse_flags
from common.sim import Buttons, Choice, Number, Outcome, Seat, Setup
from common.storage.records import Best
from common.theme import Theme

if TYPE_CHECKING:
    from common.audio import Sound
    from common.session import Session

LOADING_TURN_SECONDS = 0.0002


@dataclass(frozen=True)
class ListedMove:
    """A line of the pause menu's move list. `keys` is a Hint's template: "{J|attack}"."""

    name: str
    keys: str
    detail: str


@dataclass(frozen=True, kw_only=True)
class Game[W]:
    """The rules, which never touch the engine, and the scenes that show them.

    A scene is a function that makes Entities. The kit destroys them when the scene ends.
    """

    title: str
    new_world: Callable[[int, Setup], W]  # From a seed and a setup.
    step: Callable[[W, Sequence[Buttons]], Sequence[object]]  # One tick. It returns events.
    outcome: Callable[[W], Outcome]  # Asked after each tick.
    cpu: Callable[[Seat], Callable[[W], Buttons]]  # Makes the CPU for a seat.
    controls: Sequence[Mapping[str, str]]  # For each seat, each action's keys and pad buttons.
    view: Callable[[Session[W]], object]  # The scene of a match.
    menu: Callable[[Session[W]], object] | None = None  # With none, a match begins at once.
    ending: Callable[[Session[W]], object] | None = None  # With none, a card with the score.
    options: Mapping[str, Choice | Number] = field(default_factory=dict)  # The keys of `--set`.
    sounds: Callable[[], Mapping[str, Sound]] = dict  # Makes the effects and music, by name.
    moves: Callable[[Setup], Mapping[str, Sequence[ListedMove]]] | None = None  # By fighter.
    bests: Callable[[W], Mapping[str, Best]] | None = None  # A lone player's score is kept anyway.
    theme: Theme = field(default_factory=Theme)


def later(name: str) -> Callable[[Session[Any]], object]:
    """The scene "package.module:function", imported when first shown, so `sim` loads no engine."""
    return lambda session: pkgutil.resolve_name(name)(session)


class HandedOver(BaseException):
    """Carries the game out of its `run` call, to a tool that wants it without a window."""

    wanted = False

    def __init__(self, game: Game[Any]) -> None:
        self.game = game


def name_of(script: Path) -> str:
    """What a game is called in commands and in the files that are kept for it."""
    return script.resolve().parent.name if script.stem in ("__main__", "main") else script.stem


@contextmanager
def _loading() -> Iterator[None]:
    """Nothing that loading makes is garbage, and its two threads should take turns often."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(LOADING_TURN_SECONDS)
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        sys.setswitchinterval(usual)


def run(game: Game[Any]) -> None:
    """Read the command line, open the window and play until it closes."""
    if HandedOver.wanted:
        raise HandedOver(game)
    with one_line_errors(), _loading():
        flags = parse_flags(sys.argv[1:], game.title, game.options)
        # They are synthesized meanwhile, and the first scene does not wait for them.
        sounds = ThreadPoolExecutor(1).submit(game.sounds)
        from common.app import App  # Only now, so that a wrong flag is refused at once.
        from common.capture import recorded
        from common.storage.folders import Storage
        from common.window import Window

        name = name_of(Path(getattr(sys.modules["__main__"], "__file__", game.title)))
        window = Window(game.title, flags)
        app = App(game, flags, window, Storage.of_the_user(), name, sounds=sounds)
    del sounds  # Once the mixer has them, their samples can go.
    with recorded(app):
        window.run()
