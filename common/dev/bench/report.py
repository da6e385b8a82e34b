"""The tables that `bench` prints."""

from collections.abc import Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from common.dev.bench.timing import COLUMNS

WORST = {"worst_ms": "Worst ms", "opening_ms": "At a start", "ending_ms": "At an end"}


def print_bench(results: Sequence[dict[str, Any]]) -> None:
    speed = _table(
        "In brackets: times the empty window's figure", *COLUMNS.values(), *WORST.values()
    )
    budget = "(0.9, crowds 1.1)", "(1.6)", "(1.4, hub 0.6)", "(1.4)", "", "50", "50"
    speed.add_row("budget", *budget, style="dim")
    load = _table(
        "1× to 10×: a frame's ms (and its enemies + particles) with that many times the usual",
        *("Rules", "50 matches", "Reload", "Rollback", "1×", "5×", "10×"),
    )
    load.add_row("budget", "200×", "flat", "1 s", "3 ms", "", "", "linear", style="dim")
    for result in results:
        cells = (f"{result[key]:.3g} ({result['ratios'][key]:.2f})" for key in COLUMNS)
        worst = (f"{result[key]:.0f}" if key in result else "" for key in WORST)
        speed.add_row(result["name"], *cells, *worst)
        if "growth" in result:
            load.add_row(
                result["name"],
                f"{result['rules_speed']:.0f}×",
                f"{result['memory_gained_mb']:+.1f} MB",
                f"{result['reload_s']:.2f} s",
                "" if result["rollback_ms"] is None else f"{result['rollback_ms']:.2f} ms",
                *("{ms:.1f} ({enemies}+{particles})".format(**row) for row in result["growth"]),
            )
    Console(markup=False).print(speed, load)


def _table(caption: str, *headings: str) -> Table:
    name = Column("")
    return Table(
        name, *headings, caption=caption, box=box.SIMPLE_HEAD, header_style="bold cyan", padding=0
    )
