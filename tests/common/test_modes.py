"""Modes, seats that may stay empty, and a ladder's progress, with no window."""

import dataclasses
import json

import pytest

from common import Game, Ladder, Mode, Rung
from common.app.results import count_match
from common.core.ladder import Climb
from common.core.records import Best, ModeRecords
from common.dev.sim.worker import play_match
from common.sim import Choice, Match, Outcome, press
from common.sim.recording import Recording
from common.sim.tape import Tape
from common.storage.folders import Storage

FIGHTERS = ("ant", "bee", "cod")
LEVELS = Choice(("off", "rookie", "rival", "elite"))
LADDER = Ladder(
    rungs=lambda fighter: [Rung("bee", "rookie"), Rung("cod", "elite", {"stage": "roof"})],
    continues=1,
)


@dataclasses.dataclass
class World:
    winner: int
    seats: int = 0


def step(world, buttons):
    world.seats = len(buttons)
    return []


def make_game(seats=2, winner=lambda setup: 1, **more):
    options = {f"p{n}": Choice(FIGHTERS, varies=True) for n in range(1, seats + 1)}
    options |= dict.fromkeys(["cpu1", "cpu", "cpu3", "cpu4"][:seats], LEVELS)
    return Game(
        title="Test",
        new_world=lambda seed, setup: World(winner(setup)),
        step=step,
        outcome=lambda world: Outcome(world.seats > 0, score=7, winner=world.winner),
        cpu=lambda seat: lambda world: press(),
        controls=[{"go": "pad_a"}] * seats,
        view=print,
        options=options,
        **more,
    )


def played(game, setup, **options):
    match = Match(game, 1, setup, **options)
    match.advance([press()] * len(game.controls))
    return match


@pytest.mark.parametrize(
    ("setup", "seats"),
    [
        ({}, 2),
        ({"cpu3": "off"}, 2),
        ({"cpu3": "rookie"}, 3),
        ({"p4": "ant"}, 4),
        ({"seats": "3"}, 3),
        ({"mode": "party"}, 4),
        ({"mode": "party", "seats": "2"}, 2),
    ],
)
@pytest.mark.parametrize("all_cpus", [False, True])
def test_later_seats_play_only_when_they_are_asked_for(setup, seats, all_cpus):
    game = make_game(4, fewest_seats=2, modes={"party": Mode("Party", seats=4)})
    match = played(game, setup, all_cpus=all_cpus, tape=Tape())
    assert match.world.seats == seats
    assert [f"p{n}" in match.setup for n in (3, 4)] == [seats >= 3, seats >= 4]
    assert len(Recording.of(match, "test").begin(game).buttons) == seats


def test_seats_that_stay_empty_do_not_change_what_a_seed_draws():
    two, four = make_game(2), make_game(4, fewest_seats=2)
    for seed in range(10):
        assert (
            Match(four, seed, {}, all_cpus=True).setup == Match(two, seed, {}, all_cpus=True).setup
        )


def test_a_mode_keeps_its_records_beside_the_games_own(tmp_path):
    game = make_game(1, modes={"run": Mode("The Run", is_a_run=True)})
    records = Storage(tmp_path, tmp_path).records("test")
    count_match(game, played(game, {"mode": "run", "p1": "ant"}), records)
    assert (records.bests, records.wins) == ({}, {})
    count_match(game, played(game, {"p1": "bee"}), records)
    reopened = Storage(tmp_path, tmp_path).records("test")
    assert (reopened.bests, reopened.wins) == ({"Score": Best(7)}, {"bee": 1})
    assert reopened.modes == {"run": ModeRecords("The Run", {"Score": Best(7)}, {"ant": 1}, 1)}


def test_a_run_that_is_lost_is_not_finished():
    game = make_game(1, lambda setup: None, modes={"run": Mode("The Run", is_a_run=True)})
    records = Storage().records("test")
    count_match(game, played(game, {"mode": "run"}), records)
    assert records.modes["run"] == ModeRecords("The Run", {"Score": Best(7)}, {}, 0)


def test_one_damaged_mode_costs_only_itself(tmp_path):
    (tmp_path / "records").mkdir()
    modes = {"good": {"title": "Good", "finished": 2}, "bad": {"finished": "many"}}
    (tmp_path / "records/test.json").write_text(json.dumps({"version": 1, "modes": modes}))
    assert Storage(tmp_path, tmp_path).records("test").modes == {
        "good": ModeRecords("Good", finished=2)
    }


def test_only_the_top_of_a_ladder_counts_as_a_win():
    game, records = make_game(ladder=LADDER, likeness=print), Storage().records("test")
    count_match(game, played(game, {"mode": "ladder", "p1": "ant"}), records)
    assert records.modes["ladder"] == ModeRecords("Arcade", {"Rivals beaten": Best(1)})
    count_match(game, played(game, {"mode": "ladder", "p1": "ant", "rung": "2"}), records)
    assert records.modes["ladder"] == ModeRecords(
        "Arcade", {"Rivals beaten": Best(2)}, {"ant": 1}, 1
    )
    assert records.wins == {}


def test_a_rung_chooses_the_rival_its_level_and_its_stage_even_in_a_demo():
    game = make_game(ladder=LADDER, likeness=print)
    first = Match(game, 1, {"mode": "ladder"}, all_cpus=True).setup
    assert (first["p2"], first["cpu"], first["cpu1"]) == ("bee", "rookie", "elite")
    last = Match(game, 1, {"mode": "ladder", "rung": "2"}).setup
    assert (last["p2"], last["cpu"], last["stage"]) == ("cod", "elite", "roof")


def climbed(results, ladder=LADDER):
    climb = Climb(ladder, {"p1": "ant"})
    for result in results:
        climb = Climb.of(ladder, climb.setup).after(won=result == "W")
    return climb and (climb.number, climb.wins, climb.losses, climb.continues_left)


@pytest.mark.parametrize(
    ("results", "place"),
    [("W", (2, 0, 0, 1)), ("L", (1, 0, 0, 0)), ("LW", (2, 0, 0, 0)), ("LWL", None), ("WW", None)],
)
def test_a_loss_costs_a_continue(results, place):
    assert climbed(results) == place


@pytest.mark.parametrize(
    ("results", "place"), [("WL", (1, 1, 1, 1)), ("WLW", (2, 0, 0, 1)), ("WLL", (1, 0, 0, 0))]
)
def test_a_meeting_may_take_two_wins(results, place):
    assert climbed(results, dataclasses.replace(LADDER, wins_needed=2)) == place


@pytest.mark.parametrize("rung", [99, -1, "x", None])
def test_an_edited_rung_is_one_of_the_ladders(rung):
    assert Climb.of(LADDER, {"p1": "ant", "rung": rung}).number == (2 if rung == 99 else 1)


@pytest.mark.parametrize(
    ("loses_to", "ticks", "winner"), [("", 2, 1), ("bee", 1, 2), ("cod", 2, 2)]
)
def test_sim_plays_a_whole_climb_without_a_continue(loses_to, ticks, winner):
    game = make_game(
        winner=lambda setup: 1 + (setup["p2"] == loses_to), ladder=LADDER, likeness=print
    )
    result = play_match(game, 3, {"mode": "ladder"})
    assert (result["ticks"], result["winner"]) == (ticks, winner)


def test_a_ladder_without_likenesses_is_refused_at_the_start():
    with pytest.raises(ValueError, match="needs a `likeness`"):
        make_game(ladder=LADDER)
