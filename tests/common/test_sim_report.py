"""The table of win rates that `sim` prints for a game with a roster."""

from itertools import permutations

import pytest

from common.dev.sim.report import print_table


def duel(p1, p2, winner):
    return {"seed": 0, "setup": {"p1": p1, "p2": p2}, "ticks": 600, "winner": winner, "score": 0}


@pytest.fixture
def report(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def printed(matches):
        print_table({"game": "duel", "ticks_per_second": 6000, "matches": matches}, seats=2)
        return capsys.readouterr().out

    return printed


def rows(printed):
    table = printed[printed.index("Win %") : printed.index("The row's")]
    return [line.split() for line in table.splitlines()]


def test_a_cell_counts_wins_from_either_seat(report):
    matches = [duel("ann", "bo", 1), duel("bo", "ann", 2), duel("bo", "ann", 2)]
    matches += [duel("ann", "bo", 2), duel("cy", "ann", 1)]
    assert rows(report(matches)) == [
        ["Win", "%", "1", "2", "3", "All", "Played"],
        ["1", "ann", "-", "75", "0", "60", "5"],
        ["2", "bo", "25", "-", "-", "25", "4"],
        ["3", "cy", "100", "-", "-", "100", "1"],
    ]


def test_mirror_matches_and_unfinished_ones_are_left_out(report):
    matches = [duel("ann", "bo", 1), duel("ann", "ann", 2), duel("ann", "bo", None)]
    assert rows(report(matches))[1] == ["1", "ann", "-", "100", "100", "1"]


def test_a_game_without_a_roster_gets_no_such_table(report):
    assert "Win %" not in report([duel("ann", "bo", 1) | {"setup": {"wave": 3}}])


def test_twelve_fighters_fit_in_eighty_columns_with_every_figure_whole(report):
    names = [f"{letter}_fighter_with_a_very_long_name" for letter in "abcdefghijkl"]
    printed = report([duel(a, b, 1 if a < b else 2) for a, b in permutations(names, 2)])
    assert max(map(len, printed.splitlines())) <= 80
    heading, first, *_, last = table = rows(printed)
    assert (len(table), heading[-3:]) == (13, ["12", "All", "Played"])
    assert first[1].startswith("a_fighter_with")
    assert first[2:] == ["-", *["100"] * 12, "22"]
    assert last[2:] == [*["0"] * 11, "-", "0", "22"]


def test_a_name_is_never_markup(report):
    assert rows(report([duel("[red]x", "bo", 1)]))[1][1] == "[red]x"


def test_lopsided_rates_are_coloured_and_even_ones_are_not(report, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    lopsided = report([duel("ann", "bo", 1)] * 7 + [duel("ann", "bo", 2)] * 3)
    assert "\x1b[32m 70" in lopsided
    assert "\x1b[31m 30" in lopsided
    even = report([duel("ann", "bo", 1), duel("ann", "bo", 2)])
    assert "\x1b[32m" not in even
    assert "\x1b[31m" not in even
