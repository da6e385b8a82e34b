"""What a game hands to the kit."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from common.errors import one_line_errors
from common.flags import parse_flags
from common.sim import Buttons, Choice, Number, Outcome, Seat, Setup
from common.theme import Theme

if TYPE_CHECKING:
    from common.audio import Sound
    from common.session import Session


@dataclass(frozen=True, kw_only=True)
class Game[W]:
    """The rules, which never touch the engine, and the scenes that show them.

    A scene is a function that makes Entities. The kit destroys them when the scene ends.
    """

    title: str
    new_world: Callable[[int, Setup], W]
    step: Callable[[W, Sequence[Buttons]], Sequence[object]]
    outcome: Callable[[W], Outcome]
    cpu: Callable[[Seat], Callable[[W], Buttons]]
    controls: Sequence[Mapping[str, str]]
    view: Callable[[Session[W]], object]
    menu: Callable[[Session[W]], object] | None = None
    ending: Callable[[Session[W]], object] | None = None
    options: Mapping[str, Choice | Number] = field(default_factory=dict)
    sounds: Callable[[], Mapping[str, Sound]] = dict
    theme: Theme = field(default_factory=Theme)


class HandedOver(BaseException):
    """Carries the game out of its `run` call, to a tool that wants it without a window."""

    wanted = False

    def __init__(self, game: Game[Any]) -> None:
        self.game = game


def run(game: Game[Any]) -> None:
    """Read the command line, open the window and play until it closes."""
    if HandedOver.wanted:
        raise HandedOver(game)
    with one_line_errors():
        flags = parse_flags(sys.argv[1:], game.title, game.options)
        with ThreadPoolExecutor() as background:
            sounds = background.submit(game.sounds)  # Synthesized while the engine loads.
            from common.app import App  # Only now, so that a wrong flag is refused at once.
            from common.window import Window

            window = Window(game.title, flags)
            App(replace(game, sounds=sounds.result), flags, window)
    window.run()
