"""The tables that `sim` prints."""

from statistics import median
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from common.sim.timing import TICK_RATE

MOST_ROWS = 20


def print_table(results: dict[str, Any]) -> None:
    matches = results["matches"]
    console = Console(highlight=False, markup=False)
    if len(matches) <= MOST_ROWS:
        console.print(_each_match(matches))
    console.print(_summary(matches))
    speed = results["ticks_per_second"]
    console.print(
        f"{results['game']}: {len(matches)} played at {speed:,} ticks/s a core"
        f" ({speed / TICK_RATE:,.0f}× real time)"
    )


def _clock(ticks: float) -> str:
    minutes, seconds = divmod(round(ticks / TICK_RATE), 60)
    return f"{minutes}:{seconds:02}"


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, header_style="bold cyan")
    for heading in headings:
        table.add_column(heading, justify="left" if heading in ("", "Setup") else "right")
    return table


def _each_match(matches: list[dict[str, Any]]) -> Table:
    table = _table("Seed", "Setup", "Length", "Winner", "Score")
    for match in matches:
        setup = Text(" ".join(f"{key}={value}" for key, value in match["setup"].items()))
        winner = f"P{match['winner']}" if match["winner"] else "-"
        table.add_row(
            str(match["seed"]), setup, _clock(match["ticks"]), winner, f"{match['score']:,}"
        )
    return table


def _summary(matches: list[dict[str, Any]]) -> Table:
    table = _table("", "Lowest", "Median", "Highest")
    lengths, scores = ([match[key] for match in matches] for key in ("ticks", "score"))
    table.add_row("Length", *(_clock(pick(lengths)) for pick in (min, median, max)))
    table.add_row("Score", *(f"{pick(scores):,.0f}" for pick in (min, median, max)))
    winners = [match["winner"] for match in matches]
    if any(winners):
        table.caption = ", ".join(f"P{n} won {winners.count(n) / len(winners):.0%}" for n in (1, 2))
    return table
