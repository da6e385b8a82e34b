"""The tables that `sim` prints."""

from collections import Counter
from statistics import median

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from common.core.ladder import LADDER
from common.core.modes import MODE
from common.dev.sim.results import MatchResult, Results
from common.sim.timing import TICK_RATE, clock_time

MOST_ROWS = 20
COLUMN = 4  # Room for "100" and a space.
# A win rate takes the first style whose floor it reaches.
RATE_STYLES = (
    (76, "bold black on green"),
    (61, "green"),
    (40, ""),
    (25, "red"),
    (0, "bold white on red"),
)


def print_table(results: Results, seats: int) -> None:
    matches = results["matches"]
    console = Console(highlight=False, markup=False)
    if len(matches) <= MOST_ROWS:
        console.print(_each_match(matches))
    console.print(_summary(matches, seats))
    is_a_ladder = matches[0]["setup"].get(MODE) == LADDER  # Its last rivals tell nothing.
    if not is_a_ladder and (duels := _duels(matches, seats)):
        console.print(_win_rates(duels, console.width))
        console.print("The row's % of wins over the numbered column, without mirror matches.")
        console.print()
    speed = results["ticks_per_second"]
    console.print(
        f"{results['game']}: {len(matches)} played at {speed:,} ticks/s a core"
        f" ({speed / TICK_RATE:,.0f}× real time)"
    )


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, header_style="bold cyan")
    for heading in headings:
        table.add_column(heading, justify="left" if heading in ("", "Setup") else "right")
    return table


def _each_match(matches: list[MatchResult]) -> Table:
    table = _table("Seed", "Setup", "Length", "Winner", "Score")
    for match in matches:
        setup = Text(" ".join(f"{key}={value}" for key, value in match["setup"].items()))
        winner = f"P{match['winner']}" if match["winner"] else "-"
        table.add_row(
            str(match["seed"]), setup, clock_time(match["ticks"]), winner, f"{match['score']:,}"
        )
    return table


def _summary(matches: list[MatchResult], seats: int) -> Table:
    table = _table("", "Lowest", "Median", "Highest")
    lengths = [match["ticks"] for match in matches]
    scores = [match["score"] for match in matches]
    table.add_row("Length", *(clock_time(pick(lengths)) for pick in (min, median, max)))
    table.add_row("Score", *(f"{pick(scores):,.0f}" for pick in (min, median, max)))
    winners = [match["winner"] for match in matches]
    if any(winners):
        shares = {player: winners.count(player) / len(winners) for player in range(1, seats + 1)}
        table.caption = ", ".join(f"P{player} won {share:.0%}" for player, share in shares.items())
    return table


def _duels(matches: list[MatchResult], seats: int) -> Counter[tuple[str, str]]:
    """How often each fighter beat each other one. Empty in a game without a roster."""
    duels: Counter[tuple[str, str]] = Counter()
    for match in matches:
        fighters = {player: match["setup"].get(f"p{player}") for player in range(1, seats + 1)}
        winner = fighters.get(match["winner"] or 0)
        for loser in fighters.values():
            if winner is not None and loser not in (None, winner):
                duels[str(winner), str(loser)] += 1
    return duels


def _rate(won: int, lost: int) -> Text:
    if not won + lost:
        return Text("-", "dim")
    percent = round(100 * won / (won + lost))
    return Text(str(percent), next(style for floor, style in RATE_STYLES if percent >= floor))


def _win_rates(duels: Counter[tuple[str, str]], width: int) -> Table:
    """Columns are numbered, not named, so that a roster of 12 fits in 80 characters."""
    names = sorted({name for pair in duels for name in pair})
    table = Table(box=None, header_style="bold cyan", padding=(0, 0, 0, 1))
    room = max(8, width - COLUMN * (len(names) + 1) - len(" Played") - 1)
    table.add_column("Win %", no_wrap=True, overflow="ellipsis", max_width=room)
    for heading in (*map(str, range(1, len(names) + 1)), "All", "Played"):
        table.add_column(heading, justify="right", min_width=COLUMN - 1, no_wrap=True)
    for number, name in enumerate(names, 1):
        records = [(duels[name, other], duels[other, name]) for other in names]
        won, lost = map(sum, zip(*records, strict=True))
        rates = (_rate(*record) for record in records)
        table.add_row(Text(f"{number:2} {name}"), *rates, _rate(won, lost), str(won + lost))
    return table
