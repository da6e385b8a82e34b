"""The ladder of each game that has one."""

import pytest

from common.app.screens.ladder_ending import LadderEnding
from common.app.screens.versus import VersusCard
from common.dev.sim.worker import play_match
from common.launcher.cards import WIDE, Card
from common.sim import Rng, Seat
from common.storage.folders import Storage
from tests.support.games import LISTINGS, game_of

LEVELS = ["rookie", "rival", "elite"]
each_ladder = pytest.mark.parametrize(
    "listing", [each for each in LISTINGS if game_of(each).ladder], ids=lambda each: each.name
)


def fighters_of(game):
    return game.options["p1"].names


def settle(screen, winner):
    """An elite CPU takes that seat, and nobody the other."""
    match = screen.app.match
    seated, match.cpus = match.cpus, {winner - 1: match.game.cpu(Seat(winner - 1, "elite", Rng(1)))}
    while not match.outcome.over:
        match.advance()
    match.cpus = seated
    assert match.outcome.winner == winner
    screen.run(1.5)


def go_on(screen):
    screen.run(0.5)
    screen.tap("enter")


def meet(screen, winner):
    """From a versus card to whatever follows its last match."""
    go_on(screen)
    for _ in range(screen.app.game.ladder.wins_needed):
        settle(screen, winner)
        shown = " ".join(screen.texts())
        go_on(screen)
    return shown


@each_ladder
def test_levels_rise_to_an_elite_final_and_everyone_has_lines_and_an_ending(listing, window):
    game, endings = game_of(listing), set()
    for fighter in fighters_of(game):
        levels = [LEVELS.index(rung.level) for rung in game.ladder.rungs(fighter)]
        assert levels == sorted(levels) and {*levels} == {0, 1, 2}
        for rung in game.options["rung"].names:
            setup = game.with_its_rung({"mode": "ladder", "p1": fighter, "rung": rung}, 0)
            rival = game.likeness(setup, 1)
            assert rival.line and rival.beaten
        endings.add(game.likeness(setup, 0).ending)
    assert len(endings) == len(fighters_of(game)) and all(endings)


@pytest.mark.thorough
@each_ladder
def test_a_climb_ends_with_its_fighters_ending_and_a_medal_in_the_hub(listing, drive, tmp_path):
    game, storage = game_of(listing), Storage(tmp_path, tmp_path)
    fighter = fighters_of(game)[1]
    screen = drive(game, storage)
    screen.app.start({"mode": "ladder", "p1": fighter})
    for _ in game.ladder.rungs(fighter):
        screen.frames(2, draw=False)
        assert screen.entities(VersusCard)
        meet(screen, winner=1)
    screen.run(8)
    assert screen.entities(LadderEnding) and "Continues used: 0" in screen.texts()
    assert screen.faults_at_every_size() == []
    screen.tap("enter")
    assert screen.app.in_menu and "mode" not in screen.app.match.setup
    records = storage.records("driven")
    assert (records.modes["ladder"].finished, records.modes["ladder"].wins) == (1, {fighter: 1})
    (tmp_path / "records/driven.json").rename(tmp_path / f"records/{listing.name}.json")
    card = Card(listing, WIDE, print, print)
    card.show_stored(storage)
    assert card.medal.visible and card.finished.text.startswith(f"{game.ladder.title} finished")


@pytest.mark.thorough
@each_ladder
def test_two_continues_and_then_it_is_over(listing, drive):
    game = game_of(listing)
    screen = drive(game)
    screen.app.start({"mode": "ladder", "p1": fighters_of(game)[0], "rung": "2"})
    screen.run(6)
    assert screen.faults_at_every_size() == []
    results = [(meet(screen, winner=2), screen.app.match.setup["rung"]) for _ in range(3)]
    assert [("CONTINUE?" in shown, "GAME OVER" in shown, rung) for shown, rung in results] == [
        (True, False, "2"),
        (True, False, "2"),
        (False, True, "1"),
    ]


@each_ladder
def test_restarting_is_no_way_round_a_loss(listing, drive):
    screen = drive(game_of(listing), setup={"mode": "ladder"})
    screen.tap("p")
    screen.click("Give up this fight")
    setup = screen.app.match.setup
    assert setup["losses"] + setup["continued"] == 1


@each_ladder
def test_a_new_record_leaves_the_way_on_in_sight_and_the_versus_card_has_a_way_back(listing, drive):
    game = game_of(listing)
    screen = drive(game)
    screen.app.start({"mode": "ladder", "p1": fighters_of(game)[0], "rung": "2", "wins": 1})
    go_on(screen)
    settle(screen, winner=1)
    record = screen.label("NEW RECORD · Rivals beaten 2").box
    assert record.y + record.height < screen.label("Next fight").box.y - 100
    go_on(screen)
    screen.tap("p")
    screen.click("Menu")
    assert screen.app.in_menu and not screen.app.is_on_a_page


@pytest.mark.thorough
@each_ladder
def test_a_demo_climbs_by_itself(listing, drive):
    game = game_of(listing)
    screen = drive(game, demo=True, setup={"mode": "ladder"})
    for _ in range(game.ladder.wins_needed):
        screen.play_to_the_end()
        screen.run(2)
    assert screen.entities(VersusCard)
    screen.run(4)
    assert not screen.app.in_menu and screen.app.match.setup["rung"] == "2"


@each_ladder
@pytest.mark.soak
def test_the_elite_cpu_finishes_some_of_its_climbs(listing):
    climbs = [play_match(game_of(listing), seed, {"mode": "ladder"}) for seed in range(60)]
    assert 0.3 <= sum(climb["winner"] == 1 for climb in climbs) / len(climbs) <= 0.7
