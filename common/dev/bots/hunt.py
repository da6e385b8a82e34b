"""The whole of `sim --bots`: the CPUs, the stock bots, a search, and a final on fresh seeds."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
from rich.progress import Progress

from common.core.game import name_of
from common.dev.bots.bot import Bot
from common.dev.bots.bout import Bout, Result
from common.dev.bots.pitch import Pitch
from common.dev.bots.search import Search
from common.dev.bots.stock import stock_bots
from common.dev.bots.verdict import Played, Row, flags_for, stall_flags, tallies
from common.dev.progress import progress_bar
from common.dev.sim.pool import Workers

GUESSED_SCORE = 1000  # Of a good player, where there is no CPU to ask.
FRESH_SEEDS = 1000  # How far past the search's the final's begin.
VERSUS_MATCHES = 20
ALONE_MATCHES = 4  # They are much longer.
BEST_OF_EACH = 2  # The stock bots and the found ones that reach the final.
MOST_RECORDINGS = 3


@dataclass
class Findings:
    game: str
    cpus: list[Row]
    bots: list[Row]  # The finalists, worst first, and then the rest of the stock.
    finalists: int
    bots_tried: int


def hunt(
    script: Path, matches: int | None, seed: int, pairs: Sequence[str], seconds: float
) -> Findings:
    with progress_bar() as progress, Workers("common.dev.bots.worker", script, pairs) as workers:
        pitch = msgspec.convert(workers.ask({"describe": True}), Pitch)
        matches = matches or (VERSUS_MATCHES if pitch.is_versus else ALONE_MATCHES)
        seeds = range(seed + FRESH_SEEDS, seed + FRESH_SEEDS + matches)
        return _Hunt(workers, progress, pitch, seeds).run(name_of(script), seed, seconds)


@dataclass
class _Hunt:
    workers: Workers
    progress: Progress
    pitch: Pitch
    final_seeds: range

    def run(self, game: str, seed: int, seconds: float) -> Findings:
        by_level = self._final("CPUs", self.pitch.levels if self.pitch.has_cpu else ())
        cpus = [Row(f"{level} CPU", tallies(by_level[level], self.pitch)) for level in by_level]
        cpus_score = cpus[-1].results[0].median_score if cpus else 0
        search = Search(self.pitch, seed, score_to_beat=cpus_score or GUESSED_SCORE)
        stock = stock_bots(self.pitch)
        rounds = 2 * len(self.pitch.most_wins) if self.pitch.is_versus else 1
        bouts = [search.bout_for(bot) for bot in stock for _ in range(rounds)]
        self._play("Stock bots", bouts, search.note, len(bouts))
        search.try_places()
        self._play("Searching", _until(search.next_bout, seconds), search.note, None)
        finals = self._final("The final", _finalists(search, stock))
        rows = self._judge(finals, search, cpus_score)
        for bot in search.best(bot for bot in stock if bot not in finals):
            results = tallies(search.played[bot], self.pitch)
            rows.append(Row(str(bot), results, stall_flags(results, self.pitch)))
        return Findings(game, cpus, rows, len(finals), len(search.played))

    def _final[P: (Bot, str)](self, title: str, players: Sequence[P]) -> dict[P, Played]:
        played: dict[Bot | str, list[tuple[Bout, Result]]] = {player: [] for player in players}
        bouts = [
            Bout(player, level, seed)
            for player in players
            for level in self.pitch.most_wins
            for seed in self.final_seeds
        ]
        self._play(title, bouts, lambda *each: played[each[0].player].append(each), len(bouts))
        return {player: played[player] for player in players}

    def _judge(self, finals: dict[Bot, Played], search: Search, cpus_score: int) -> list[Row]:
        judged = []
        for bot, played in finals.items():
            results = tallies(played, self.pitch)
            earlier = search.played[bot]
            flags = {*flags_for(results, self.pitch, cpus_score)}
            flags.update(stall_flags(tallies(earlier, self.pitch), self.pitch))
            row = Row(str(bot), results, sorted(flags))
            worst, _ = max([*played, *earlier], key=lambda each: _harm([each]))
            judged.append(((len(row.flags), *_harm(played)), row, worst))
        judged.sort(key=lambda each: each[0], reverse=True)
        for place, (_, row, worst) in enumerate(judged[:MOST_RECORDINGS]):
            if row.flags or place == 0:
                row.recording = self.workers.ask({"bout": worst, "record": True})
        return [row for _, row, _ in judged]

    def _play(
        self,
        title: str,
        bouts: Iterable[Bout],
        note: Callable[[Bout, Result], object],
        total: int | None,
    ) -> None:
        task = self.progress.add_task(title, total=total)
        for job, answer in self.workers.answer({"bout": bout} for bout in bouts):
            note(job["bout"], Result(**answer))
            self.progress.advance(task)
        self.progress.remove_task(task)


def _until(next_bout: Callable[[], Bout], seconds: float) -> Iterator[Bout]:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        yield next_bout()


def _finalists(search: Search, stock: Sequence[Bot]) -> list[Bot]:
    """With the best that stalled a match and the best that won one, so neither hides the other."""
    best = search.best()
    found = [bot for bot in best if bot not in stock]
    lasters = [bot for bot in best if not all(result.is_over for _, result in search.played[bot])]
    winners = [bot for bot in best if any(result.won for _, result in search.played[bot])]
    winners.sort(key=lambda bot: bot in lasters)
    chosen = (*search.best(stock)[:BEST_OF_EACH], *found[:BEST_OF_EACH], *lasters[:1], *winners[:1])
    return list(dict.fromkeys(chosen))


def _harm(played: Played) -> tuple[int, int, int]:
    results = [result for _, result in played]
    unfinished = sum(not result.is_over for result in results)
    return unfinished, sum(result.won for result in results), sum(r.score for r in results)
