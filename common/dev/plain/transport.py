"""When a plain app's next frame is played, and whether from the tape or from the devices."""

from common.dev.plain.deck import Deck
from common.dev.plain.live_input import LiveInput
from common.sim import DT

LONGEST_FRAME = 0.1  # Seconds. A reload or a breakpoint must not become a leap in the game.


class Transport:
    def __init__(self, deck: Deck, live: LiveInput) -> None:
        self.held = False  # By the inspector.
        self.rate = 1.0
        self.goal = 0  # Up to this frame, the tape is played as fast as it can be.
        self._deck = deck
        self._live = live
        self._stepping = False
        self._owed = 0.0  # Seconds that have passed, and have not yet been played.

    @property
    def is_catching_up(self) -> bool:
        return self._deck.position < min(self.goal, len(self._deck.recording.frames))

    @property
    def is_behind(self) -> bool:
        """A taped frame is due, without waiting for the next to be drawn."""
        frame = self._deck.next_frame
        is_watched = not self._deck.is_recording and not self.held
        is_late = is_watched and frame is not None and self._owed >= frame.seconds
        return self.is_catching_up or is_late

    def step(self) -> None:
        self.held = self._stepping = True

    def play_taped(self) -> None:
        frame = self._deck.next_frame
        assert frame is not None
        self._owed = max(0.0, self._owed - frame.seconds)
        self._live.skip()
        self._deck.play()

    def on_drawn_frame(self, seconds: float) -> None:
        """Plays one frame at most."""
        deck = self._deck
        seconds = min(seconds, LONGEST_FRAME)
        stepping, self._stepping = self._stepping, False
        if self.is_catching_up or (self.held and not stepping):
            self._live.skip()
        elif stepping and deck.next_frame is not None:
            self.play_taped()
        elif not deck.is_recording:
            self._live.skip()
            self._owed = min(
                self._owed + seconds * self.rate, 2 * LONGEST_FRAME + self._next_length
            )
            if self.is_behind:
                self.play_taped()
        elif stepping:
            self._record(DT)
        else:
            self._play_live(seconds)

    @property
    def _next_length(self) -> float:
        return self._deck.next_frame.seconds if self._deck.next_frame else 0.0

    def _play_live(self, seconds: float) -> None:
        """Slow motion has fewer frames, not shorter ones, since some games ignore `time.dt`."""
        self._owed += seconds * self.rate
        if self.rate == 1 or self._owed >= seconds:
            self._owed = max(0.0, self._owed - seconds)
            self._record(seconds)

    def _record(self, seconds: float) -> None:
        deck = self._deck
        self.goal = 0
        deck.record(self._live.frame(seconds, deck.held, deck.size))
