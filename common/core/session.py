"""What a game's scenes see of the running app."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from common.core.events import Press
from common.core.records import ModeRecords
from common.core.settings import Settings
from common.core.theme import Theme
from common.sim import Match, Setup

type Controls = Sequence[Mapping[str, str]]  # For each seat, each action's keys and pad buttons.


class Audio(Protocol):
    def play(self, name: str, volume: float = 1.0, pan: float = 0.0, pitch: float = 1.0) -> None:
        """Start a sound, varied a little. `pan` runs from -1, left, to 1."""

    def music(self, name: str | None, volume: float = 1.0) -> None:
        """Loop a sound and fade out the one before. Naming it again only changes its volume.

        A loop of the same length takes up where the last one had got to.
        """


class Session[W](Protocol):
    """What each scene is given."""

    match: Match[W]  # Behind a menu it is a fresh match that does not tick.
    audio: Audio  # `.play(name, volume=1, pan=0, pitch=1)`, and `.music(name, volume=1)` to loop.
    theme: Theme
    settings: Settings  # To read: a game with flashes of its own heeds `reduced_flashing`.
    controls: Controls  # As the player has bound them.
    time: float  # Seconds since the scene began. In a pause it stops, and `time.dt` is 0.
    fraction: float  # How far this frame is from the last tick to the next, 0 to 1.
    countdown: float  # The seconds left of `Game.countdown`. There is none in a demo or a tool.
    event_tick: int  # In `on_event`: the match's tick just after the event happened.

    @property
    def world(self) -> W:
        """Ask for it each frame: a rematch or a rewind replaces it."""

    @property
    def high_quality(self) -> bool:
        """Whether to draw what only a GPU has time for. A change makes the scene again."""

    def start(self, setup: Setup | None = None) -> None:
        """Begin a match on the next frame. With no setup, the same one is played again."""

    def show_menu(self) -> None:
        """Go to the game's menu on the next frame."""

    def show(self, page: Callable[[Any], object]) -> None:
        """Go to another page of the menu on the next frame: a scene, such as a `JoinScreen`."""

    @property
    def has_menu(self) -> bool: ...

    @property
    def is_on_a_page(self) -> bool:
        """Whether this scene is one that `show` opened."""

    @property
    def own_seat(self) -> int:
        """The seat that has player 1's keys: 0, or 1 for the guest of an online match."""

    @property
    def can_go_online(self) -> bool: ...

    def go_online(self) -> None:
        """Go to the page on which a game for two is hosted or joined."""

    def pause(self) -> None: ...

    @property
    def paused(self) -> bool: ...

    def recall[T](self, name: str, default: T) -> T:
        """What `keep` was last given under this name, in any run, or else the default."""

    def keep(self, name: str, value: object, *, saved: bool = True) -> None:
        """Remember a number, a string or a dataclass of them, such as an unlock.

        What is not `saved` lasts until the game closes.
        """

    def records_of(self, mode: str) -> ModeRecords:
        """Its `bests`, each fighter's `wins`, and how often it has been `finished`."""

    def rumble(self, seat: int | None = None) -> None:
        """Shake a seat's pad for a moment, or every pad."""

    def hold(self, strengths: Mapping[str, float]) -> None:
        """Hold player 1's actions, each from 0 to 1, as on-screen controls do."""

    def aim_at(self, point: tuple[float, float] | None) -> None:
        """Set player 1's `Buttons.aim`."""

    def actions_of(self, press: Press) -> list[tuple[int, str]]:
        """The seats and actions that a key or button is bound to, for a menu with two cursors."""

    def seat_of(self, pad: int) -> int | None:
        """Who holds the pad that a `Press` came from, if anyone does."""

    def seat_pads(self, seats: Mapping[int, int]) -> None:
        """Give each pad this seat, and the others none, until the game's menu next opens."""

    @property
    def controls_in_play(self) -> Controls:
        """The `controls`, without the keys that a seat has lent to a later one."""

    @property
    def pads_in_use(self) -> Mapping[int, int]:
        """The pad of each seat whose player last pressed a pad's button, and not a key."""
