"""A match that can be wound to any tick, and moved to new code."""

from collections.abc import Callable, Mapping, Sequence
from types import ModuleType

from common.sim import Buttons, Match, ticks
from common.sim.carry import FieldsChanged, carry
from common.sim.match import Rules

SNAPSHOT_EVERY = ticks(seconds=0.5)
DENSE_FOR = ticks(seconds=300)  # Before that, only one a minute is kept.
SPARSE_EVERY = ticks(seconds=60)


class Timeline[W]:
    """It winds by playing the tape from the nearest snapshot. `match` is then a new object."""

    def __init__(
        self,
        match: Match[W],
        modules: Mapping[str, ModuleType],
        on_tick: Callable[[Match[W]], None] = lambda match: None,
    ) -> None:
        assert match.tape is not None
        self.match = match
        self.tape = match.tape
        self._modules = modules
        self._game = match.game
        self._on_tick = on_tick
        self._snapshots: dict[int, tuple[Rules[W], W]] = {}  # With the rules from there on.
        self._pinned: int | None = None
        self._whole = True  # False once an exception has left a tick half done.
        self.tick = match.tick  # The last that was reached whole.
        self._reached(match)

    @property
    def at_the_end(self) -> bool:
        return self.tick >= len(self.tape)

    def advance(self, people: Sequence[Buttons]) -> Sequence[object]:
        """A new tick, in place of whatever the tape held from here on."""
        if not self.at_the_end:
            self._forget_after(self.tick)
        return self._guarded(self.match.advance, people)

    def repeat(self) -> Sequence[object]:
        return self._guarded(self.match.repeat, self.tape.buttons[self.tick])

    def pin(self, tick: int) -> None:
        """Keep the world of this tick, so that a loop starts from it whatever the new rules are."""
        self._pinned = tick
        if tick == self.tick and self._whole:
            self._keep(self.match)

    def seek(self, tick: int) -> None:
        """The past is played by the rules that were in force then, and so is as it was.

        If the rules raise an exception on the way, the match is left as it was.
        """
        tick = max(0, min(len(self.tape), tick))
        if self._whole and self.tick <= tick:
            self._keep(self.match)
        match = self._blank(self._game)
        if (start := max((at for at in self._snapshots if at <= tick), default=None)) is not None:
            game, world = self._snapshots[start]
            past = self._play_on(self._set(self._blank(game), carry(world, {}), start), tick)
            try:
                self._set(match, carry(past.world, self._modules), tick)
            except FieldsChanged:
                self._snapshots.clear()
        self._play_on(match, tick)
        self._keep(match)
        if tick:
            match.buttons = [*self.tape.buttons[tick - 1], *match.buttons][: len(match.buttons)]
        self.match = match
        self.tick = tick
        self._whole = True

    def adopt(self, game: Rules[W], modules: Mapping[str, ModuleType]) -> None:
        """The same world under new code or, if its fields changed, the same buttons."""
        self._game = game
        self._modules = modules
        self._forget_after(self.tick)
        self.seek(self.tick)

    def replay_from_the_start(self, to: int | None = None) -> None:
        """From a new world, so that a change to how a match begins takes effect."""
        self._snapshots.clear()
        self._whole = False
        self.seek(self.tick if to is None else to)

    def restore(self, world: W, tick: int) -> None:
        self._snapshots[tick] = (self._game, world)
        self._whole = False
        self.seek(tick)

    def _blank(self, game: Rules[W]) -> Match[W]:
        return Match(game, self.match.seed, self.match.setup, all_cpus=self.match.all_cpus)

    @staticmethod
    def _set(match: Match[W], world: W, tick: int) -> Match[W]:
        match.world = world
        match.tick = tick
        match.outcome = match.game.outcome(world)
        return match

    def _play_on(self, match: Match[W], tick: int) -> Match[W]:
        match.tape = self.tape
        self.tape.mark(match.tick, match.world)
        self._reached(match)
        while match.tick < tick:
            match.play(self.tape.buttons[match.tick])
            self._reached(match)
        return match

    def _keep(self, match: Match[W]) -> None:
        self._snapshots[match.tick] = match.game, carry(match.world, {})

    def _guarded(
        self, play: Callable[[Sequence[Buttons]], Sequence[object]], buttons: Sequence[Buttons]
    ) -> Sequence[object]:
        self._whole = False
        events = play(buttons)
        self._whole = True
        self.tick = self.match.tick
        self._reached(self.match)
        return events

    def _reached(self, match: Match[W]) -> None:
        self._on_tick(match)
        due = match.tick % SNAPSHOT_EVERY == 0 or match.tick == self._pinned
        if due or match.tick in self._snapshots:  # One from older rules gives way.
            self._keep(match)
            old = match.tick - DENSE_FOR
            if old % SPARSE_EVERY and old != self._pinned:
                self._snapshots.pop(old, None)

    def _forget_after(self, tick: int) -> None:
        self._snapshots = {at: world for at, world in self._snapshots.items() if at <= tick}
