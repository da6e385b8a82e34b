"""One match, played twice: as far as both sides' buttons are known, and on by guesses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from common.core.game import Game
from common.net.ledger import Ledger
from common.sim import Buttons, Match, Setup
from common.sim.carry import carry
from common.sim.match import IDLE
from common.sim.tape import Tape

MOST_GUESSES = 8

type Told = tuple[int, Sequence[object]]  # A tick, and its events that are news.


class Rollback[W]:
    """`shown` stays one object, and a correction puts another world in it."""

    def __init__(self, game: Game[W], seed: int, setup: Setup, seat: int, delay: int) -> None:
        self.certain = Match(game, seed, setup, tape=Tape())
        self.shown = Match(game, seed, setup)
        self.shown.tape = self.certain.tape  # Only to be read, by whatever saves a recording.
        self.own: list[Buttons] = [IDLE] * delay
        self.theirs: list[Buttons] = []
        self.tick = 0  # How far this side's clock has run.
        self.corrections = 0
        # A view that cannot follow a new world is shown only what is certain.
        self._most_guesses = MOST_GUESSES if game.follows_jumps else 0
        self._seat = seat
        self._guesses: dict[int, Buttons] = {}  # By tick.
        self._held_at: int | None = None  # A tick that is too weighty to show on a guess.
        self._ledger = Ledger()

    @property
    def is_over(self) -> bool:
        return self.certain.outcome.over

    @property
    def must_wait(self) -> bool:
        return self.tick - len(self.theirs) >= self._most_guesses

    def press(self, buttons: Buttons) -> None:
        """Moves the clock on a tick. These buttons act once the delay has passed."""
        self.own.append(buttons)
        self.tick += 1

    def catch_up(self) -> Iterator[Told]:
        """Corrects any wrong guess, and plays up to the clock."""
        if self.is_over:
            return
        known = [tick for tick in self._guesses if tick < len(self.theirs)]
        wrong = [tick for tick in known if self._guesses.pop(tick) != self.theirs[tick]]
        if wrong:
            self.corrections += 1
            self._guesses.clear()
            self._held_at = None
            self._ledger.take_back()
            self._go_back()
        yield from self._play_on()
        while self.certain.tick < min(len(self.theirs), self.shown.tick):
            self.certain.advance(self._buttons_at(self.certain.tick))
        self._ledger.close_up_to(self.certain.tick)

    def run_on(self) -> Told:
        """Once it is over, the world goes on behind the ending with nobody at the buttons."""
        events = self._step([IDLE, IDLE])
        return self.shown.tick, events

    def _play_on(self) -> Iterator[Told]:
        shown = self.shown
        while shown.tick < self.tick and not shown.outcome.over:
            tick = shown.tick
            is_a_guess = tick >= len(self.theirs)
            if is_a_guess and tick == self._held_at:
                return
            if is_a_guess:
                self._guesses[tick] = self._guess()
            events = self._step(self._buttons_at(tick))
            if is_a_guess and (shown.outcome.over or any(map(_is_decisive, events))):
                self._hold_at(tick)
                return
            yield shown.tick, self._ledger.untold(shown.tick, events)

    def _hold_at(self, tick: int) -> None:
        self._held_at = tick
        del self._guesses[tick]
        self._go_back()
        while self.shown.tick < tick:
            self._step(self._buttons_at(self.shown.tick))

    def _go_back(self) -> None:
        self.shown.world = carry(self.certain.world, {})
        self.shown.tick = self.certain.tick
        self.shown.outcome = self.certain.outcome

    def _step(self, buttons: Sequence[Buttons]) -> Sequence[object]:
        shown = self.shown
        shown.buttons = buttons
        events = shown.game.step(shown.world, buttons)
        shown.tick += 1
        shown.outcome = shown.game.outcome(shown.world)
        return events

    def _buttons_at(self, tick: int) -> Sequence[Buttons]:
        theirs = self.theirs[tick] if tick < len(self.theirs) else self._guesses[tick]
        return [theirs, self.own[tick]] if self._seat else [self.own[tick], theirs]

    def _guess(self) -> Buttons:
        """The other player goes on holding what it held, and presses nothing new."""
        last = self.theirs[-1] if self.theirs else IDLE
        is_steady = not last.pressed and last.look == IDLE.look
        return last if is_steady else replace(last, pressed=IDLE.pressed, look=IDLE.look)


def _is_decisive(event: object) -> bool:
    return bool(getattr(event, "is_decisive", False))
