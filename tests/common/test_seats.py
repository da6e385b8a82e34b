"""A game may have up to eight seats."""

import json
import subprocess
import sys

import pytest

from common.dev.load import load_game
from common.dev.replay.verify import parting_tick
from common.sim import Match
from common.sim.recording import Recording
from common.sim.tape import Tape
from tests.support.desktop import ROOT

RACE = """
from dataclasses import dataclass

from common import Game, run
from common.sim import Choice, Outcome, Rng, level_key, press


@dataclass
class World:
    rng: Rng
    places: list[float]


def step(world, buttons):
    for seat, held in enumerate(buttons):
        world.places[seat] += held.x * world.rng.random()
    return []


def outcome(world):
    lead = max(world.places)
    return Outcome(lead >= 10, winner=world.places.index(lead) + 1 if lead >= 10 else None)


run(
    Game(
        title="Race",
        new_world=lambda seed, setup: World(Rng(seed), [0.0] * SEATS),
        step=step,
        outcome=outcome,
        cpu=lambda seat: lambda world: press(hold=() if seat.level == "asleep" else ("right",)),
        controls=[{"right": f"{seat + 1} pad_a"} for seat in range(SEATS)],
        options={level_key(seat): Choice(("off", "elite", "asleep")) for seat in range(SEATS)},
        view=lambda session: None,
    )
)
"""


@pytest.fixture
def race(tmp_path):
    def write(seats):
        (script := tmp_path / "race.py").write_text(RACE.replace("SEATS", str(seats)))
        return script

    return write


def sim(script, *words):
    command = [sys.executable, ROOT / "hub.py", "sim", script, "--matches=200", *words]
    return subprocess.check_output(command, text=True)


@pytest.mark.parametrize("seats", [3, 4, 8])
def test_in_a_fair_race_every_seat_wins_its_share(race, seats):
    winners = [match["winner"] for match in json.loads(sim(race(seats), "--json"))["matches"]]
    assert all(winners.count(player) > 100 / seats for player in range(1, seats + 1))


def test_each_seat_has_a_key_for_its_level_and_a_share_in_the_table(race):
    printed = sim(race(4), "--set=cpu1=asleep", "--set=cpu=asleep", "--set=cpu4=asleep")
    assert "P1 won 0%, P2 won 0%, P3 won 100%, P4 won 0%" in " ".join(printed.split())


def test_people_and_cpus_share_eight_seats_and_it_replays(race, drive):
    game = load_game(race(8))
    screen = drive(game, setup={"cpu1": "asleep", "cpu3": "asleep"})
    pads = [screen.plug_in() for _ in range(6)]
    pads[5].button("face_a")
    screen.run(2)
    assert "PLAYER 8 WINS" in screen.texts()
    assert parting_tick(Recording.of(screen.app.match, "race"), game) is None
    assert set(Match(game, 0, {"cpu3": "elite"}, tape=Tape()).cpus) == {2}


def test_the_controls_of_eight_seats_fit_every_size(race, drive):
    screen = drive(load_game(race(8)))
    screen.tap("p")
    screen.click("Controls")
    assert "Player 8" in screen.texts()
    assert screen.faults_at_every_size() == []
