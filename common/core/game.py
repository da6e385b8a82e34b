"""What a game hands to the kit."""

import pkgutil
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from common.core.ladder import LADDER, RUNG, Climb, Ladder
from common.core.modes import MODE, SEATS, Mode, last_named_seat
from common.core.records import Best
from common.core.session import Session
from common.core.theme import Theme
from common.sim import Buttons, Choice, Number, Outcome, Rng, Seat, Setup
from common.sim.files import FileName, callers_folder, find


class Playable(Protocol):
    """What the mixer needs of a `Sound`."""

    @property
    def seconds(self) -> float: ...
    def levels(self, seconds: float) -> list[float]: ...
    def wav(self) -> bytes: ...


type Recipe = Callable[[], Playable]  # Of music that is made only once it is asked for.
type Sounds = Mapping[str, Playable | FileName | Recipe]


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
    rereads_the_world: bool = False  # Its view keeps none of it, so a rollback needs no `on_jump`.
    shake_rumbles: bool = True  # Pads rumble when a camera shakes. If not, use `session.rumble`.
    mouse_look: bool = False  # In a match the pointer is captured, and moves `Buttons.look`.
    modes: Mapping[str, Mode] = field(default_factory=dict)  # By the values of `--set mode=`.
    ladder: Ladder | None = None  # It is the mode "ladder", and needs a `likeness`.
    likeness: Callable[[Setup, int], Any] | None = None  # A seat's `Likeness`, for the kit's cards.
    locked: Callable[[Session[W]], Collection[str]] | None = None  # Not offered online, for now.
    fewest_seats: int | None = None  # Later seats play only if the setup names them.
    lends_keys: bool = False  # A key in two tables is the first seat's, unless a mode lends it.

    @property
    def has_cpu(self) -> bool:
        return self.cpu is not _idle

    def __post_init__(self) -> None:
        object.__setattr__(
            self, "sounds", partial(_with_files_found, self.sounds, callers_folder())
        )
        options = dict(self.options)
        if self.ladder is not None:
            climbing = Mode(self.ladder.title, is_a_run=True)
            object.__setattr__(self, "modes", {LADDER: climbing, **self.modes})
            rungs = len(self.ladder.rungs(self._fighters[0]))
            options.setdefault(RUNG, _numbers(1, rungs))
        if self.modes:
            options.setdefault(MODE, Choice(tuple(self.modes)))
        if self.fewest_seats is not None:
            options.setdefault(SEATS, _numbers(self.fewest_seats, len(self.controls)))
        object.__setattr__(self, "options", options)

    def seats_in(self, setup: Setup) -> int:
        """How many play in a match with this setup."""
        most = len(self.controls)
        if self.fewest_seats is None:
            return most
        mode = self.modes.get(setup.get(MODE, ""))
        wanted = int(setup.get(SEATS, mode.seats if mode else 0))
        return min(most, max(self.fewest_seats, wanted, last_named_seat(setup, most)))

    def claims_on_keys(self, *, is_lending: bool) -> Sequence[int]:
        """The seats, in the order in which they get a key that several have."""
        seats = range(len(self.controls) if self.lends_keys else 0)
        return seats[::-1] if is_lending else seats

    def with_its_rung(self, setup: Setup, seed: int) -> Setup:
        """On a ladder, the setup with the rival that its rung has. Otherwise, as it is."""
        if self.ladder is None or setup.get(MODE) != LADDER:
            return setup
        anyone = {"p1": Rng(seed).choice(self._fighters)}
        return {**Climb.of(self.ladder, {**anyone, **setup}).setup, **setup}

    def climb_of(self, setup: Setup) -> Climb | None:
        """How far up the ladder a match's setup is, if it is on one."""
        if self.ladder is None or setup.get(MODE) != LADDER:
            return None
        return Climb.of(self.ladder, setup)

    @property
    def _fighters(self) -> Sequence[str]:
        fighters = self.options.get("p1")
        if not isinstance(fighters, Choice) or self.likeness is None:
            raise ValueError('a game with a ladder needs a `likeness`, and a Choice for "p1"')
        return fighters.names


def _numbers(low: int, high: int) -> Choice:
    """Unlike a `Number`, it is left out of a setup that does not name it."""
    return Choice(tuple(map(str, range(low, high + 1))))


def _with_files_found(sounds: Sounds | Callable[[], Sounds], folder: Path) -> Sounds:
    """Files need no function to make them, so a plain table will do."""
    made = sounds() if callable(sounds) else sounds
    return {
        name: find(sound, folder) if isinstance(sound, str | PathLike) else sound
        for name, sound in made.items()
    }


@dataclass(frozen=True)
class Later:
    name: str

    def __call__(self, *arguments: Any) -> Any:
        return pkgutil.resolve_name(self.name)(*arguments)


def later(name: str) -> Callable[..., Any]:
    """The scene "package.module:function", imported when first shown, so `sim` loads no engine."""
    return Later(name)


class ToolsMain(ModuleType):
    """The `__main__` in which a tool runs a script. There, `run` opens no window."""


class HandedOver(BaseException):
    """Carries the game out of its `run` call, to the tool that runs its script."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game


def name_of(script: Path) -> str:
    """What a game is called in commands and in the files that are kept for it."""
    return script.resolve().parent.name if script.stem in ("__main__", "main") else script.stem
