"""Chooses which bot plays next, so that matches go to those that look dangerous."""

from collections import Counter, deque
from collections.abc import Iterable

from common.dev.bots.bot import Bot
from common.dev.bots.bout import Bout, Result
from common.dev.bots.changes import changed
from common.dev.bots.pitch import LONGEST, Pitch
from common.dev.bots.stock import places_for
from common.sim import Rng

LEADERS = 6
ENOUGH_VERSUS = 16  # Matches that tell a good bot from a lucky one.
ENOUGH_ALONE = 3
STALL_WORTH = 2  # Beside 1 for a win.
LASTING_WORTH = 0.2  # Of two losers, the one that lasts longer is nearer to something.


class Search:
    def __init__(self, pitch: Pitch, seed: int, score_to_beat: float) -> None:
        self.pitch = pitch
        self.played: dict[Bot, list[tuple[Bout, Result]]] = {}
        self._seed = seed
        self._score_to_beat = score_to_beat
        self._rng = Rng(seed)
        self._begun: Counter[Bot] = Counter()
        self._worth: dict[Bot, float] = {}
        self._places: deque[Bot] = deque()

    def bout_for(self, bot: Bot) -> Bout:
        """Every bot meets the same seeds and levels in the same order."""
        levels = list(self.pitch.most_wins)
        count = self._begun[bot]
        self._begun[bot] += 1
        return Bout(bot, levels[count % len(levels)], self._seed + count)

    def note(self, bout: Bout, result: Result) -> None:
        assert isinstance(bout.player, Bot)
        played = self.played.setdefault(bout.player, [])
        played.append((bout, result))
        # As if it had lost once or twice more, so that one lucky match does not lead.
        doubt = 2 if self.pitch.is_versus else 0.3
        total = sum(self._worth_of(result) for _, result in played)
        self._worth[bout.player] = total / (len(played) + doubt)

    def best(self, among: Iterable[Bot] | None = None) -> list[Bot]:
        return sorted(self._worth if among is None else among, key=lambda bot: -self._worth[bot])

    def try_places(self) -> None:
        """For the best of those that stand still."""
        still = (bot for bot in self.best() if not bot.opening and not self._walks(bot))
        count = 1 if self.pitch.is_versus else 2
        standers = [bot for bot, _ in zip(still, range(count), strict=False)]
        for same_place in zip(*(places_for(bot, self.pitch) for bot in standers), strict=True):
            self._places += same_place

    def next_bout(self) -> Bout:
        leaders = self.best()[:LEADERS]
        enough = ENOUGH_VERSUS if self.pitch.is_versus else ENOUGH_ALONE
        unproven = [bot for bot in leaders if self._begun[bot] < enough]
        if unproven and self._rng.chance(0.6 if self.pitch.is_versus else 0.25):
            return self.bout_for(unproven[0])
        if self._places and self._rng.chance(0.15 if self.pitch.is_versus else 0.6):
            return self.bout_for(self._places.popleft())
        bot = leaders[min(self._rng.integer(0, len(leaders) - 1) for _ in range(2))]
        for _ in range(20):
            if (bot := changed(bot, self.pitch, self._rng)) not in self._begun:
                break
        return self.bout_for(bot)

    def _walks(self, bot: Bot) -> bool:
        actions = {*bot.mashes, *(action for step in bot.loop for action in step.held)}
        return not actions.isdisjoint(self.pitch.ways)

    def _worth_of(self, result: Result) -> float:
        lasted = result.ticks / LONGEST
        if self.pitch.is_versus:
            return result.won or (LASTING_WORTH * lasted if result.is_over else STALL_WORTH)
        return result.won + lasted + min(2, result.score / self._score_to_beat)
