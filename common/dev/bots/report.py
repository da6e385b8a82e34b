"""The table that `sim --bots` prints."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from common.dev.bots.hunt import Findings
from common.dev.bots.verdict import Row, Tally
from common.sim.timing import clock_time

MOST_BOTS = 8
MEANINGS = {
    "wins": "it wins too often",
    "stalls": "a match is not over after 6 minutes",
    "never dies": "in one match at least, it is alive after 6 minutes",
    "scores": "it gets half of the top CPU's score",
}


def print_findings(findings: Findings) -> None:
    console = Console(highlight=False, markup=False)
    levels = [tally.against for tally in findings.bots[0].results]
    table = Table(box=box.SIMPLE_HEAD, header_style="bold cyan")
    table.add_column("Player")
    headings = ["Lasts", "Score"] if levels == [None] else [f"Beats {level}" for level in levels]
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Flags", style="bold red", no_wrap=True)
    for row in findings.cpus:
        _add(table, row, "")
    table.add_section()
    for place, row in enumerate(findings.bots[:MOST_BOTS]):
        _add(table, row, "" if place < findings.finalists else "dim")
    console.print(table)
    console.print('Numbers are ticks: "left 90" holds left for 1.5 seconds.', style="dim")
    flags = sorted({flag for row in findings.bots for flag in row.flags})
    flagged = sum(bool(row.flags) for row in findings.bots)
    console.print(
        f"{findings.game}: {findings.bots_tried} bots tried. The best {findings.finalists} played"
        f" on fresh seeds. Flagged: {flagged or 'none'}."
    )
    for flag in flags:
        console.print(f"  {flag}: {MEANINGS[flag]}")
    for row in findings.bots:
        if row.recording:
            console.print(f"To watch {row.name}:\n  replay {row.recording}", soft_wrap=True)


def _add(table: Table, row: Row, style: str) -> None:
    cells = [cell for tally in row.results for cell in _cells(tally)]
    table.add_row(Text(row.name), *cells, "\n".join(row.flags), style=style)


def _cells(tally: Tally) -> list[str]:
    if tally.against is not None:
        return [f"{tally.wins} of {tally.matches}"]
    is_cut_short = 2 * tally.unfinished > tally.matches
    return [clock_time(tally.median_ticks) + "+" * is_cut_short, f"{tally.median_score:,}"]
