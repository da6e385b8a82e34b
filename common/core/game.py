"""What a game hands to the kit."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from common.core.session import Session
from common.core.theme import Theme
from common.sim import Buttons, Choice, Number, Outcome, Seat, Setup
from common.sim.files import FileName, callers_folder, find


class Playable(Protocol):
    """What the mixer needs of a `Sound`."""

    @property
    def seconds(self) -> float: ...
    def levels(self, seconds: float) -> list[float]: ...
    def wav(self) -> bytes: ...


type Sounds = Mapping[str, Playable | FileName]


@dataclass(frozen=True)
class Best:
    """Higher is better. `text` is shown in place of the number, as for a rank."""

    value: int
    text: str = ""

    def __str__(self) -> str:
        return self.text or str(self.value)


@dataclass(frozen=True)
class ListedMove:
    """A line of the pause menu's move list. `keys` is a Hint's template: "{J|attack}"."""

    name: str
    keys: str
    detail: str


def _endless(world: object) -> Outcome:
    return Outcome(over=False)


def _idle(seat: Seat) -> Callable[[object], Buttons]:
    return lambda world: Buttons()


@dataclass(frozen=True, kw_only=True)
class Game[W]:
    """The rules, which never touch the engine, and the scenes that show them.

    A scene is a function that makes Entities. The kit destroys them when the scene ends.
    """

    title: str
    new_world: Callable[[int, Setup], W]  # From a seed and a setup.
    step: Callable[[W, Sequence[Buttons]], Sequence[object]]  # One tick. It returns events.
    outcome: Callable[[W], Outcome] = _endless  # Asked after each tick. With none, it never ends.
    cpu: Callable[[Seat], Callable[[W], Buttons]] = (
        _idle  # Makes a seat's CPU. With none, it idles.
    )
    controls: Sequence[Mapping[str, str]]  # For each seat, each action's keys and pad buttons.
    view: Callable[[Session[W]], object]  # The scene of a match.
    menu: Callable[[Session[W]], object] | None = None  # With none, a match begins at once.
    ending: Callable[[Session[W]], object] | None = None  # With none, a card with the score.
    options: Mapping[str, Choice | Number] = field(default_factory=dict)  # The keys of `--set`.
    sounds: Callable[[], Sounds] = dict  # Makes the effects and music, or names their files.
    moves: Callable[[Setup], Mapping[str, Sequence[ListedMove]]] | None = None  # By fighter.
    bests: Callable[[W], Mapping[str, Best]] | None = None  # A lone player's score is kept anyway.
    action_labels: Mapping[str, str] = field(default_factory=dict)  # For the Controls page.
    theme: Theme = field(default_factory=Theme)
    countdown: float = 0  # Seconds for which a person's match shows before its first tick.
    follows_jumps: bool = False  # Its view need not be made again after a rewind.
    shake_rumbles: bool = True  # Pads rumble when a camera shakes. If not, use `session.rumble`.
    mouse_look: bool = False  # In a match the pointer is captured, and moves `Buttons.look`.

    @property
    def has_cpu(self) -> bool:
        return self.cpu is not _idle

    def __post_init__(self) -> None:
        object.__setattr__(
            self, "sounds", partial(_with_files_found, self.sounds, callers_folder())
        )


def _with_files_found(sounds: Sounds | Callable[[], Sounds], folder: Path) -> Sounds:
    """Files need no function to make them, so a plain table will do."""
    made = sounds() if callable(sounds) else sounds
    return {
        name: find(sound, folder) if isinstance(sound, str | PathLike) else sound
        for name, sound in made.items()
    }


def later(name: str) -> Callable[[Session[Any]], object]:
    """The scene "package.module:function", imported when first shown, so `sim` loads no engine."""
    return lambda session: pkgutil.resolve_name(name)(session)


class ToolsMain(ModuleType):
    """The `__main__` in which a tool runs a script. There, `run` opens no window."""


class HandedOver(BaseException):
    """Carries the game out of its `run` call, to the tool that runs its script."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game


def name_of(script: Path) -> str:
    """What a game is called in commands and in the files that are kept for it."""
    return script.resolve().parent.name if script.stem in ("__main__", "main") else script.stem
