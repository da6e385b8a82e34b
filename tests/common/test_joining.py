"""Press to join, in a game of four seats that has no menu of its own."""

import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.core.party import Party
from common.hud import Hud, JoinScreen
from common.sim import Outcome
from tests.common.test_modes import make_game

KEYS = [{"left": "a", "right": "d", "go": "f"}, {"left": "arrow_left", "go": "j"}, {}, {}]
CONTROLS = [
    {action: f"{keys.get(action, '')} {pad}".strip() for action, pad in PAD.items()}
    for keys in KEYS
    for PAD in [{"left": "pad_left", "right": "pad_right", "go": "pad_a"}]
]


def party_game(menu=JoinScreen):
    return dataclasses.replace(
        make_game(4, fewest_seats=2),
        controls=CONTROLS,
        menu=menu,
        view=lambda session: Hud(),
        outcome=lambda world: Outcome(over=False),
    )


def tap(screen, pad, *buttons):
    for button in buttons:
        for down in (True, False):
            pad.button(button, down)
            screen.frames(2, draw=False)


def sitters(screen):
    setup = screen.app.match.setup
    return [setup[key] for key in ("cpu1", "cpu", "cpu3", "cpu4") if key in setup]


@given(st.lists(st.tuples(st.sampled_from("pkls"), st.integers(0, 5)), max_size=30))
def test_whatever_is_pressed_nobody_is_lost_or_seated_twice(events):
    party = Party(2, 4, ("rookie", "elite"))
    for kind, number in events:
        before = len(party.people)
        if kind == "p" and number not in party.pads:
            assert (party.join_pad(number) is not None) == (before < 4)
            assert len(party.people) == min(4, before + 1)
        elif kind == "k" and number < 2 and not party.places[number].keys:
            party.join_keys(number)
            assert len(party.people) == min(4, before + 1)
        elif kind == "l" and number in party.people:
            party.leave(number)
            assert len(party.people) == before - 1
        elif kind == "s" and number < 4 and number not in party.people:
            party.step(number, 1)
            assert len(party.people) == before
        assert 2 <= len(party.places) <= 4
        assert not any(place.keys and place.pad is not None for place in party.places)


def test_nothing_starts_until_someone_joins(drive):
    screen = drive(party_game())
    screen.click("Start")
    assert screen.app.in_menu and "Waiting for a player to join" in screen.texts()
    assert screen.faults_at_every_size() == []


def test_the_keyboard_alone_joins_picks_and_adds_a_cpu(drive):
    screen = drive(party_game())
    screen.tap("f", "d", "s", "s", "s", "d", "enter")
    assert sitters(screen) == ["off", "rival", "rookie"]
    assert screen.app.match.setup["p1"] == "bee"


def test_the_pointer_alone_does_too(drive):
    screen = drive(party_game())
    [menu] = screen.entities(JoinScreen)
    screen.click(menu.cards[0].picture)
    screen.click(menu.cards[3].picture)
    screen.click("Start")
    assert sitters(screen) == ["off", "rival", "rival", "rookie"]


def test_pads_keep_the_seats_that_they_joined_and_make_way_for_keys(drive):
    screen = drive(party_game())
    first, second, late = (screen.plug_in() for _ in range(3))
    tap(screen, second, "face_a")
    tap(screen, first, "face_a")
    screen.tap("f", "enter")
    assert sitters(screen) == ["off", "off", "off"]
    for _ in ("a match", "its rematch"):
        for pad, seats in ((first, [1]), (second, [2]), (late, [0])):
            pad.button("face_a", True)
            screen.frames(2, draw=False)
            assert [n for n, each in enumerate(screen.app.match.buttons) if each.held] == seats
            pad.button("face_a", False)
        screen.app.start()
        screen.frames(2, draw=False)


@pytest.mark.parametrize("how", ["b", "unplug"])
def test_one_who_leaves_hands_the_seat_to_a_cpu(drive, how):
    screen = drive(party_game())
    pad = screen.plug_in()
    screen.tap("f")
    tap(screen, pad, "face_a")
    tap(screen, pad, "face_b") if how == "b" else screen.unplug(pad)
    screen.tap("enter")
    assert sitters(screen) == ["off", "rival"]


def test_a_second_player_works_only_its_own_choices_and_they_are_remembered(drive):
    def menu(session):
        teams = {"team": {"red": "Red", "blue": "Blue"}}
        JoinScreen(session, options={"stocks": {"3": "Three", "5": "Five"}}, for_each_seat=teams)

    screen = drive(party_game(menu))
    screen.tap("f", "j", "arrow_left")
    screen.click("Three")
    pad = screen.plug_in()
    tap(screen, pad, "face_a", "dpad_down", "start")
    setup = screen.app.match.setup
    picks = [setup[key] for key in ("p1", "p2", "team1", "team3", "stocks")]
    assert picks == ["ant", "ant", "red", "blue", "5"]
    screen.app.show_menu()
    screen.frames(2, draw=False)
    assert "Five" in screen.texts() and screen.texts().count("Joined") == 3
    screen.unplug(pad)
    screen.tap("enter")
    assert sitters(screen) == ["off", "off"]


def test_tab_and_directions_join_nobody(drive):
    screen = drive(party_game())
    screen.tap("f", "arrow_left", "tab")
    assert screen.texts().count("Joined") == 1
