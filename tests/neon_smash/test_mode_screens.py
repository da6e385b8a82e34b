"""The screens of the party, the ladder and training."""

import pytest

from common.input import Press
from tests.neon_smash.test_screens import TWO_PEOPLE, push

FOUR = TWO_PEOPLE | dict(mode="party", p3="robot", p4="67", cpu3="off", cpu4="off")


def to_victory(screen):
    for _ in range(60):
        if "Victory" in screen.texts():
            return screen.frames(25, 1 / 15, draw=False)
        screen.frames(2, 1 / 15, draw=False)
    raise AssertionError("no Victory")


@pytest.mark.parametrize(
    ("caption", "key", "shown"),
    [
        ("Arcade", "1", "FIGHT 1 OF 7"),
        ("Party", "2", "P A R T Y"),
        ("Training", "3", "Last hit 0.0% · Combo 0 for 0.0%"),
    ],
)
def test_each_mode_opens_by_pointer_by_its_number_and_by_pad(open_game, caption, key, shown):
    from neon_smash.view.menu import Menu

    def by_pad():
        pad = screen.plug_in()
        push(screen, pad, *["dpad_down"] * 4)
        [menu] = screen.entities(Menu)
        for _ in range(3):
            if menu.focus is not menu.modes[key]:
                push(screen, pad, "dpad_right")
        push(screen, pad, "face_a")

    screen = open_game()
    for choose in (lambda: screen.click(caption), lambda: screen.tap(key), by_pad):
        choose()
        screen.frames(2, draw=False)
        assert shown in screen.texts()
        screen.app.show_menu()
        screen.frames(3, draw=False)
    screen.tap("enter")
    assert "mode" not in screen.app.match.setup and screen.app.match.setup["cpu"] == "rival"


def test_the_select_screen_needs_no_scrolling_at_720p(open_game):
    from common.hud import Scroll

    assert not any(scroll.overflow for scroll in open_game().widgets(Scroll))


def test_two_keyboards_and_two_pads_join_and_each_works_its_own_fighter(open_game):
    screen = open_game()
    screen.tap("2")
    pads = screen.plug_in(), screen.plug_in()
    screen.tap("f", "j")
    for pad in pads:
        push(screen, pad, "face_a")
    for text in ("3 stocks", "No timer", "Hazards on"):
        screen.click(text)
    assert screen.faults_at_every_size() == []
    screen.tap("enter")
    match = screen.app.match
    assert not match.cpus and [each.stocks for each in screen.world.fighters] == [4] * 4
    assert (match.setup["timer"], match.setup["hazards"]) == ("1", "off")
    screen.app.countdown = 0
    screen.tap("v", "arrow_up")
    push(screen, pads[0], "face_y")
    pads[1].axis("left_trigger", 1)
    screen.frames(2, draw=False)
    states = [fighter.state for fighter in screen.world.fighters]
    assert states == ["dodging", "airborne", "attacking", "parrying"]
    screen.app.settings.touch = True
    assert "1:00" in screen.texts() and screen.faults_at_every_size() == []


def test_a_party_of_one_team_cannot_start(open_game):
    screen = open_game()
    screen.tap("2")
    screen.tap("f")
    for _ in range(4):
        screen.click("No team")
    screen.tap("enter")
    assert "Everyone is on one team" in screen.texts() and screen.app.in_menu


def test_four_of_one_fighter_wear_four_colours(window):
    from neon_smash.view.colors import look_of

    setup = dict.fromkeys(("p1", "p2", "p3", "p4"), "gunner")
    colors = [look_of(setup, seat).color for seat in range(4)]
    assert colors == ["#2fe0ff", "#ff2fe0", "#e0ff2f", "#ff4e2f"]


def test_a_teams_victory_shows_everyones_figures_and_leads_back_to_the_party(open_game):
    from neon_smash.view.figures import FigureTable

    screen = open_game(setup=FOUR | dict(team1="red", team2="red", team3="red", stocks="1"))
    gunner, *_, loser = screen.world.fighters
    for fighter, x in zip(screen.world.fighters, (0, -300, -400, 120), strict=True):
        fighter.x = x
    gunner.facing, loser.damage = 1, 114
    screen.tap("f")
    to_victory(screen)
    assert {"Red team wins!", "P1 · Human", "P3 · Human", "OUT"} <= set(screen.texts())
    rows = [[cell.text for cell in row] for row in screen.widgets(FigureTable)[0].rows]
    assert rows[1] == ["P1 · Gunner", "1", "0", "6%", "0%", "0"]
    assert rows[4] == ["P4 · 67", "0", "1", "0%", "6%", "0"]
    assert screen.faults_at_every_size() == []
    screen.resize(1280, 720)
    screen.click("Character / Stage Select")
    assert "P A R T Y" in screen.texts()


def test_the_figures_are_the_same_after_a_rewind(window):
    from contextlib import closing

    from common.core.flags import Flags
    from common.dev.rewind.sources import RewindableTicks
    from neon_smash.view.figures import Scorer
    from tests.neon_smash.conftest import QUICK_GAME
    from tests.support.screen import Screen

    source = RewindableTicks()
    with closing(Screen(QUICK_GAME, Flags(seed=2, demo=True), window, None, source)) as screen:
        screen.frames(60, 5 / 60, draw=False)
        [scorer] = screen.entities(Scorer)
        tick, then = screen.app.match.tick, repr(scorer.figures())
        screen.frames(40, 5 / 60, draw=False)
        assert repr(scorer.figures()) != then
        source.held = True
        source.seek(tick)
        screen.frames(2, 0, draw=False)
        assert repr(scorer.figures()) == then


@pytest.mark.parametrize(("stocks", "ticks"), [("2", 30), ("1", 7)])
def test_only_the_last_knockout_is_in_slow_motion(open_game, stocks, ticks):
    screen = open_game(setup=TWO_PEOPLE | {"stocks": stocks})
    screen.world.fighters[1].damage = 115
    screen.frames(1, draw=False)
    before = screen.world.tick
    screen.run(0.5)
    assert screen.world.tick - before == pytest.approx(ticks, abs=1)


def test_time_is_called_and_a_tie_goes_to_overtime(open_game):
    screen = open_game(setup=TWO_PEOPLE | {"timer": "1"})
    screen.world.tick, screen.world.stalemate_at = 3595, 9999
    screen.run(0.2)
    assert {"0:00", "OVERTIME"} <= set(screen.texts())
    screen.world.fighters[0].damage = 3
    screen.run(0.1)
    words = {"TIME!", "Mage wins!", "Skyline · 115% KO damage · Ahead on time"}
    assert words <= set(screen.texts())


def test_training_reads_out_a_hit_and_tab_changes_the_dummy(open_game):
    screen = open_game(setup=TWO_PEOPLE | {"cpu": "dummy"}, touch=True)
    screen.world.fighters[0].x = 200
    screen.send(Press("f"))
    screen.run(0.4)
    screen.tap("tab")
    words = {"Last hit 5.9% · Combo 1 for 5.9%", "The dummy shields · Tab changes it"}
    assert words <= set(screen.texts())
    assert screen.faults_at_every_size() == []


@pytest.mark.parametrize(("rung", "tune"), [("2", "quarry"), ("7", "final")])
def test_a_rung_plays_its_own_tune_and_r_costs_no_continue(open_game, monkeypatch, rung, tune):
    screen = open_game(setup={"mode": "ladder", "rung": rung})
    asked = []
    monkeypatch.setattr(screen.app.audio, "music", lambda name, volume=1: asked.append(name))
    screen.app.rebuild_view()
    match = screen.app.match
    screen.tap("r")
    assert asked == [tune] and screen.app.match is match
