"""Pads through SDL, fingers, and the hints that follow both."""

from dataclasses import replace

import pytest

from common import MOVEMENT, Theme
from common.app.display import size_for
from common.hud import Hint, Hud, Panel, RoundButton, Stick, TouchLayout, hint_text
from common.input import Pointer
from common.input.devices import devices
from tests.support.pads import DUALSENSE, SWITCH_PRO, XBOX, VirtualPad
from tests.support.tiny_game import GAME

KEYS = "{A/D|left right} run · {W|jump} jump"


def view(session):
    Hud().add(Panel(Hint(session, KEYS, shrink=True)), "top")
    TouchLayout(session, [[Stick()]], [[RoundButton("jump", "Hop")]])


HINTED = replace(GAME, view=view)
ALONE = replace(HINTED, controls=[MOVEMENT | {"jump": "w pad_a"}])


@pytest.mark.parametrize("product", [XBOX, DUALSENSE, SWITCH_PRO])
def test_a_pad_at_rest_holds_nothing_and_has_a_d_pad(drive, product):
    screen = drive(GAME)
    pad = screen.plug_in(product)
    screen.frames(3, draw=False)
    assert screen.app.match.buttons[0].held == set()
    pad.button("dpad_right")
    pad.axis("right_trigger", 1)
    screen.frames(2, draw=False)
    assert screen.app.match.buttons[0].held == {"right", "jump"}


def test_a_pad_is_found_by_itself(drive):
    screen = drive(GAME)
    pad = VirtualPad()
    screen.frames(draw=False)
    pad.tap("face_a")
    screen.frames(2, draw=False)
    screen.unplug(pad)
    assert screen.world.jumps == [1, 0] and not devices().pads.seated


@pytest.mark.parametrize(
    ("product", "jump"), [(XBOX, "A/RT"), (DUALSENSE, "Cross/R2"), (SWITCH_PRO, "B/ZR")]
)
def test_hints_name_the_buttons_of_what_the_player_last_used(drive, product, jump):
    screen = drive(HINTED)
    pad = screen.plug_in(product)
    screen.frames(2, draw=False)
    assert "A/D run · W jump" in screen.texts()
    pad.tap("face_b")
    screen.frames(2, draw=False)
    assert f"Stick run · {jump} jump" in screen.texts()
    assert hint_text(screen.app, "{W|key:jump} {Up|2:jump}") == "W Up"
    assert hint_text(screen.app, "{W|jump} or {A/RT|pad:jump}") == f"W or {jump}"
    screen.tap("w")
    assert "A/D run · W jump" in screen.texts()


def test_a_pads_buttons_are_named_in_the_games_language(drive):
    screen = drive(replace(ALONE, theme=Theme(language="es")))
    pad = screen.plug_in(DUALSENSE)
    pad.tap("face_a")
    screen.frames(2, draw=False)
    assert "Palanca run · Cruz jump" in screen.texts()
    screen.unplug(pad)
    assert hint_text(screen.app, KEYS) == "A/D run · W jump"


def test_of_a_lone_players_pads_only_the_one_in_hand_rumbles(drive):
    screen = drive(ALONE)
    on_the_table, in_hand = screen.plug_in(), screen.plug_in()
    in_hand.tap("face_a")
    screen.frames(2, draw=False)
    screen.app.rumble(0)
    assert (on_the_table.vibration, in_hand.vibration) == (0, 0.45)


def test_the_first_touch_brings_the_controls_and_takes_the_hints(drive):
    screen = drive(ALONE)
    screen.frames(2, draw=False)
    [panel] = screen.widgets(Panel)
    assert screen.texts() == ["A/D run · W jump"]
    screen.send(Pointer("down", 600, 300, id=1), Pointer("up", 600, 300, id=1))
    assert screen.texts() == ["Hop"] and panel.box.width == 0
    assert all(face.is_hidden() for face in panel.node.find_all_matches("+GeomNode"))
    [stick], [button] = screen.widgets(Stick), screen.widgets(RoundButton)
    x, y = screen.pixel(stick)
    screen.send(Pointer("down", x + 50, y, id=2), Pointer("down", *screen.pixel(button), id=3))
    assert screen.app.match.buttons[0].held == {"right", "jump"}
    screen.tap("w")
    assert "A/D run · W jump" in screen.texts() and panel.box.width > 100
    assert not screen.app.storage.settings.read().touch


def test_the_controls_page_takes_the_games_words_for_its_actions(drive):
    screen = drive(replace(ALONE, action_labels={"down": "Crouch"}))
    screen.tap("p")
    screen.click("Controls")
    assert "Crouch" in screen.texts()


@pytest.mark.parametrize(
    ("screen", "zoom", "size"),
    [
        ((1366, 768), 1, (1280, 720)),
        ((1920, 1080), 1, (1280, 720)),
        ((1920, 1080), 1.5, (1600, 900)),
        ((2560, 1440), 1, (1600, 900)),
        ((3840, 2160), 1, (2560, 1440)),
        ((3840, 2160), 2.5, (3200, 1800)),
        ((3840, 1080), 1, (1280, 720)),
    ],
)
def test_the_window_grows_with_the_screens_pixels(screen, zoom, size):
    assert size_for((1280, 720), screen, zoom) == size


def test_a_field_for_what_is_no_action_names_a_button_once_a_pad_is_in_use(drive):
    screen = drive(ALONE)
    template = "{P|=pad_start} {Arrows|=pad_left =pad_up}"
    assert hint_text(screen.app, template) == "P Arrows"
    screen.plug_in(DUALSENSE).tap("face_a")
    screen.frames(2, draw=False)
    assert hint_text(screen.app, template) == "Options Stick"
