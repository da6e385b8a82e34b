"""A fight for two, from the menu, and the way into the story."""

import pytest

from common.storage.folders import Storage
from retro_rumble.game import GAME
from retro_rumble.ladder import rungs
from tests.support.desktop import wait_until


def for_two(drive, storage=None):
    screen = drive(GAME, storage)
    screen.click("2 PLAYERS")
    screen.tap("f", "j", "enter")
    return screen


def pressed_by(screen, key):
    before = screen.app.match.tick
    screen.tap(key)
    taped = screen.app.match.tape.buttons[before:]
    return {(seat, action) for tick in taped for seat in (0, 1) for action in tick[seat].pressed}


@pytest.mark.parametrize(
    ("seat", "keys"), [(0, "a d w f r t y g"), (1, "arrow_left arrow_right arrow_up j u i o k")]
)
def test_each_has_half_of_the_keyboard(drive, seat, keys):
    screen = for_two(drive)
    actions = ["left", "right", "jump", "attack", "special1", "special2", "special3", "ultimate"]
    assert [pressed_by(screen, key) for key in keys.split()] == [{(seat, a)} for a in actions]


def test_a_lone_player_has_the_arrows_and_j_again(drive):
    screen = for_two(drive)
    screen.tap("escape", "enter")
    assert screen.app.match.setup["cpu"] == "rival"
    assert pressed_by(screen, "arrow_left") | pressed_by(screen, "j") == {
        (0, "left"),
        (0, "attack"),
    }


def test_with_the_cpu_off_the_second_seat_has_only_a_pad(drive):
    assert pressed_by(drive(GAME, setup={"cpu": "off"}), "j") == {(0, "attack")}


def test_it_waits_for_both_and_fits_every_size(drive):
    screen = drive(GAME)
    screen.click("2 PLAYERS")
    screen.tap("f", "enter")
    assert screen.app.in_menu and "Waiting for a player to join" in screen.texts()
    assert screen.faults_at_every_size() == []


def test_a_pad_plays_the_keyboard(drive):
    screen = drive(GAME)
    pad = screen.plug_in()
    screen.click("2 PLAYERS")
    screen.tap("f")
    for button in ("face_a", "dpad_right", "start"):
        pad.tap(button)
        screen.frames(3, draw=False)
    pad.button("face_x")
    screen.frames(2, draw=False)
    assert screen.app.match.setup["p2"] == "rosie"
    assert [set(buttons.held) for buttons in screen.app.match.buttons] == [set(), {"attack"}]


def test_void_incident_and_its_map_keep_their_locks(drive):
    screen = drive(GAME)
    for unlocked in (False, True):
        screen.click("2 PLAYERS")
        screen.tap("f", "j", "a", "s", "a")  # The last fighter, and the last map.
        assert ("Void Incident" in screen.texts(), "Multiverses" in screen.texts()) == (
            unlocked,
        ) * 2
        screen.app.show_menu()
        screen.frames(2, draw=False)
        screen.click("TRAINING: PREVIEW RARE")
    screen.click("2 PLAYERS")
    screen.tap("f", "j", "s", "a", "enter")
    assert screen.app.in_menu and "Only Void Incident can open Multiverses" in screen.texts()


def test_its_wins_are_kept_apart(drive):
    storage = Storage()
    screen = for_two(drive, storage)
    screen.world.fighters[0].health = 0
    screen.run(9)
    records = screen.app.records
    assert (records.wins, records.modes["versus"].wins) == ({}, {"snack": 1})


def test_the_story_ends_with_a_reflection_and_then_the_incident():
    assert [rung.rival for rung in rungs("rosie")] == [
        "holo",
        "snack",
        "banker",
        "rosie",
        "incident",
    ]
    assert [rung.rival for rung in rungs("incident")][3:] == ["banker", "incident"]


def test_esc_pauses_the_story(drive):
    screen = drive(GAME, setup={"mode": "ladder"})
    screen.tap("escape")
    assert screen.app.paused
    screen.tap("escape")
    assert not screen.app.paused and not screen.app.in_menu


@pytest.mark.thorough
def test_real_keys_reach_the_story_and_a_fight_for_two(desktop):
    desktop.start("retro_rumble", "--size=960x540")
    desktop.tap("Down", "Down", "Right", "Right", "Right", "space")
    desktop.wait_for("Press to join")
    desktop.tap("f", "j", "Return")
    desktop.wait_for("P2 Snack Shadow")
    desktop.tap("u")
    desktop.wait_for("Dew Spray!")
    desktop.tap("Escape")
    wait_until(lambda: desktop.scene() == "menu")
    desktop.tap("Down", "Down", "Right", "Right", "space")
    desktop.wait_for("FIGHT 1 OF 5")
    assert desktop.output() == ""
