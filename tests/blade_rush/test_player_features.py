"""Hints, the move list, records, comfort, and a whole visit with one device."""

from types import SimpleNamespace

import pytest

from blade_rush.rules.events import Styled
from blade_rush.rules.world import Orb
from common.input import Pointer, Press
from common.input.devices import devices
from tests.blade_rush.arena import dummy
from tests.blade_rush.test_screens import GAME, HINT, die, one
from tests.support.desktop import wait_until
from tests.support.pads import DUALSENSE


def test_hints_read_as_written_and_follow_the_bindings(drive):
    screen = drive(GAME)
    assert {"WASD", "J", "L", "G", "K", "I", "Space"} <= set(screen.texts())
    screen.app.set_controls([GAME.controls[0] | {"slash": "u pad_x", "up": "t", "jump": "lshift"}])
    screen.frames(2, draw=False)
    assert {"T/A/S/D", "U", "L Shift"} <= set(screen.texts())
    assert screen.faults_at_every_size() == []
    screen.tap("enter")
    assert screen.label(HINT.replace("Chain J", "Chain U"))


def test_the_intro_names_a_pads_buttons_once_it_is_in_use(drive):
    screen = drive(GAME)
    pad = screen.plug_in(DUALSENSE)
    pad.tap("face_x")
    screen.frames(3, draw=False)
    screen.app.show_menu()
    screen.frames(3, draw=False)
    assert {"Stick", "Square", "Triangle", "Options"} <= set(screen.texts())
    assert screen.faults_at_every_size() == []


def test_the_hint_stays_on_a_touched_screen(drive):
    screen = drive(GAME, setup={"wave": 1})
    screen.send(Pointer("down", 600, 300, id=1), Pointer("up", 600, 300, id=1))
    assert {"SLASH", HINT} <= set(screen.texts())


def test_the_pause_menu_lists_the_moves_with_their_numbers(drive):
    screen = drive(GAME, setup={"wave": 1})
    screen.tap("p")
    screen.click("Moves")
    listed = " ".join(screen.texts())
    for words in ("J · Pad X", "13, 16, 24 damage", "11 damage", "9 damage", "0.3 s"):
        assert words in listed
    assert screen.faults_at_every_size() == []


def test_a_fall_records_the_wave_and_the_rank(drive):
    screen = drive(GAME)
    screen.tap("enter")
    screen.world.wave, screen.world.style.best = 4, 300
    die(screen)
    screen.run(1)
    assert screen.label("NEW RECORD · Wave 4 · Rank S")


def test_reduced_flashing_dims_the_style_card(drive):
    screen = drive(GAME, setup={"wave": 1})
    screen.app.settings.reduced_flashing = True
    hud = one(screen, "MatchHud")
    hud.on_event(Styled(1, promoted=True))
    assert hud.card.flare == 0.3


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_one_device_goes_from_the_intro_to_the_fall_and_back(drive, device):
    screen = drive(GAME)
    pad = screen.plug_in() if device == "pad" else None

    def tap(key, button):
        pad.tap(button) if pad else screen.tap(key)
        screen.frames(3, draw=False)

    tap("enter", "start")
    tap("j", "face_x")
    assert screen.world.hero.move == "slash1"
    die(screen)
    screen.run(0.6)
    tap("x", "face_a")
    assert screen.world.hero.health == 100
    die(screen)
    screen.run(0.6)
    tap("f3", "dpad_left")
    assert "Fallen" in screen.texts()
    tap("escape", "start")
    for _ in ("Restart", "Moves", "Controls", "Settings", "Menu"):
        tap("arrow_down", "dpad_down")
    tap("enter", "face_a")
    assert screen.app.in_menu


def test_switching_windows_pauses_and_lets_go_of_a_direction(drive, monkeypatch):
    screen = drive(GAME, setup={"wave": 1})
    screen.base.messenger.send("key-down", ["d"])
    screen.frames(2, draw=False)
    assert screen.world.hero.walk_x > 0
    monkeypatch.setattr(devices(), "focused", True)
    monkeypatch.setattr(devices(), "_was_foreground", True)
    behind = SimpleNamespace(get_properties=lambda: SimpleNamespace(foreground=False))
    devices()._window_changed(behind)
    wait_until(lambda: screen.frames(1, 0, draw=False) or screen.app.paused)
    screen.tap("p")
    assert screen.world.hero.walk_x == 0


def test_opposite_directions_and_a_resting_pad_do_nothing(drive):
    screen = drive(GAME, setup={"wave": 1})
    pad = screen.plug_in()
    pad.axis("left_x", 0.2)
    pad.axis("right_trigger", -1)
    screen.send(Press("a"), Press("d"))
    x = screen.world.hero.x
    screen.run(0.2)
    assert (screen.world.hero.x, screen.world.hero.gun_cooldown) == (x, 0)
    screen.send(Press("a", down=False), Press("d", down=False))


def test_the_intro_settles_in_a_tiny_window(drive):
    screen = drive(GAME)
    screen.resize(384, 216)
    assert "Blade Rush" in screen.texts()


def test_a_cut_a_kill_and_a_wound_rumble_the_heros_pad_and_a_shot_does_not(drive):
    screen, rumbles = drive(GAME, setup={"wave": 1}), []
    screen.app.rumble = lambda seat: rumbles.append(seat)
    hero = screen.world.hero
    screen.world.enemies = [enemy := dummy(hero.x, hero.z + 1.5, id=1), dummy(9, 0, id=2)]

    def count_after(*keys):
        screen.tap(*keys)
        screen.run(0.8)
        return len(rumbles)

    assert (count_after("g"), enemy.health) == (0, 491)
    assert count_after("j") == 1
    enemy.health = 1
    assert count_after("g") == 2
    screen.world.orbs.append(Orb(hero.x, 1, hero.z, 0, 0, 0))
    assert count_after() == 3
    assert rumbles == [0, 0, 0]
