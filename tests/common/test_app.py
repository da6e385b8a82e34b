"""The loop, the pause and the pads, on a game that has no code for any of them."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from common import Theme
from common.core.events import Interruption
from common.engine import Entity
from common.gfx import FlatCamera, Glide
from common.hud import Button, Hud
from common.input import Pointer, Press
from common.input.devices import devices
from common.sim import Buttons
from common.storage.folders import Storage
from tests.support.tiny_game import GAME


@pytest.fixture
def screen(drive):
    return drive(GAME, setup={"goal": 9999})


def test_after_a_stall_it_catches_up_5_ticks_at_most(screen):
    screen.frames(1, 3.0)
    assert screen.app.match.tick == 5


def test_a_tap_between_ticks_is_not_lost_and_counts_once(screen):
    screen.send(Press("w"), Press("w", down=False))
    screen.run(0.2)
    assert screen.world.jumps == [1, 0]


def test_frames_between_ticks_are_drawn_between_them(screen):
    glide, drawn = Glide(screen.app), []
    for _ in range(24):
        screen.frames(1, 1 / 240, draw=False)
        drawn += glide(screen.app.match.tick * 8.0)
    assert drawn[4:] == pytest.approx(list(range(2, 42, 2)))


@pytest.mark.parametrize(
    "event", [Press("p"), Press("escape"), Press("pad_start", pad=0), Interruption()]
)
def test_a_pause_stops_the_world_until_it_is_resumed(screen, event):
    screen.send(event)
    screen.run(0.5)
    assert "PAUSED" in screen.texts() and screen.app.match.tick == 0
    screen.tap("enter")
    assert "PAUSED" not in screen.texts() and screen.app.match.tick == 2


def test_the_button_that_resumes_does_not_also_jump(screen):
    pad = screen.plug_in()
    screen.tap("p")
    pad.tap("face_a")
    screen.run(0.1)
    assert (screen.app.pause_screen, screen.world.jumps) == (None, [0, 0])


def test_the_pause_menu_restarts_the_same_setup_and_quits(screen):
    first = screen.app.match
    screen.tap("p", "arrow_down", "space")
    assert screen.app.match is not first and screen.app.match.setup == first.setup
    screen.tap("p")
    with pytest.raises(SystemExit):
        screen.click("Quit")


def test_a_games_own_binding_wins_over_a_shared_key(drive):
    screen = drive(replace(GAME, controls=[{"jump": "escape"}, {}]))
    screen.tap("escape")
    assert (screen.app.pause_screen, screen.world.jumps) == (None, [1, 0])


def test_a_demo_plays_match_after_match(drive):
    screen = drive(GAME, demo=True)
    screen.run(2)
    assert any(text.endswith("WINS") for text in screen.texts())
    screen.run(2)
    assert screen.app.match.seed == 2


def test_a_resting_stick_or_trigger_does_nothing(screen):
    pad = screen.plug_in()
    for rest in (-1, 0):
        pad.axis("left_x", 0.2)
        pad.axis("right_trigger", rest)
        screen.run(0.2)
    assert (screen.world.places, screen.world.jumps) == ([0, 0], [0, 0])
    pad.axis("left_x", 0.6)
    pad.axis("right_trigger", 1)
    screen.run(0.2)
    assert (screen.app.match.buttons[0].x, screen.world.jumps) == (0.52, [1, 0])


def test_pulling_out_a_pad_pauses_and_seats_do_not_swap(screen):
    first, second = screen.plug_in(), screen.plug_in()
    first.button("dpad_right")
    screen.run(0.1)
    screen.unplug(first)
    assert "PAUSED" in screen.texts()
    screen.tap("p")
    second.tap("face_a")
    screen.run(0.1)
    assert (screen.world.jumps, screen.app.match.buttons[0].x) == ([0, 1], 0)
    screen.plug_in().tap("face_a")
    screen.run(0.1)
    assert screen.world.jumps == [1, 1]


def test_one_person_against_a_cpu_may_use_any_pad(drive):
    screen = drive(GAME, setup={"cpu": "asleep"})
    screen.plug_in()
    screen.plug_in().tap("face_a")
    screen.run(0.1)
    assert screen.world.jumps == [1, 0]


def test_opposite_directions_cancel_in_both_seats(screen):
    keys = ("a", "d", "arrow_left", "arrow_right")
    screen.send(*map(Press, keys))
    assert [buttons.x for buttons in screen.app.match.buttons] == [0, 0]


def test_a_screenshot_of_a_window_that_is_not_up_is_declined(drive, tmp_path, monkeypatch):
    screen = drive(GAME, Storage(tmp_path, tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(screen.base, "win", SimpleNamespace(get_screenshot=lambda: None))
        devices().send(Press("f12"))
    screen.frames(2, draw=False)
    assert "The screenshot cannot be saved (the window is not on screen)." in screen.texts()


def test_a_click_that_no_hud_takes_is_an_action_aimed_at_a_point_of_the_scene(drive, monkeypatch):
    def view(session):
        camera = FlatCamera(960, 540)
        Hud().add(Button("Sell", lambda: None), "bottom")
        Entity(update=lambda: session.aim_at(camera.pointer))

    screen = drive(replace(GAME, controls=[{"jump": "mouse1"}], view=view))
    monkeypatch.setattr("common.gfx.camera.pointer_pixel", lambda: (320, 180))
    screen.click("Sell")
    assert screen.world.jumps[0] == 0
    screen.send(Pointer("down", 320, 180), Pointer("up", 320, 180))
    assert screen.world.jumps[0] == 1
    assert screen.app.match.buttons[0] == Buttons(aim=(240, 405))


def test_a_misspelt_key_is_named_and_the_game_still_plays(drive):
    screen = drive(replace(GAME, controls=[{"jump": "Space left_shift w f5"}]))
    assert "The game's controls name no key or button: Space, left_shift" in screen.texts()


def test_notices_are_in_the_games_language(drive, tmp_path):
    (tmp_path / "settings.toml").write_text("speed = 9")
    screen = drive(replace(GAME, theme=Theme(language="es")), Storage(tmp_path))
    said = "speed debe ser un número entero de 50 a 100, así que se ignora."
    assert screen.texts() == [f"{tmp_path / 'settings.toml'}: {said}"]


def test_a_path_in_a_notice_is_never_translated(drive, tmp_path):
    (folder := tmp_path / "it is empty {0}").mkdir()
    (folder / "settings.toml").write_text("")
    screen = drive(replace(GAME, theme=Theme(language="es")), Storage(folder))
    said = "está dañado (está vacío). Se conserva como settings.damaged-1.toml."
    assert screen.texts() == [f"{folder / 'settings.toml'} {said}"]


def test_each_event_comes_with_its_tick_however_many_a_frame_plays(drive):
    heard = []

    def view(session):
        Entity(on_event=lambda event: heard.append((event, session.event_tick)))

    screen = drive(replace(GAME, step=lambda world, buttons: ["tock"], view=view))
    screen.frames(1, 3 / 60, draw=False)
    assert heard == [("tock", 1), ("tock", 2), ("tock", 3)]


@pytest.mark.parametrize(("demo", "ticks"), [(False, 0), (True, 30)])
def test_a_countdown_holds_a_persons_match_and_drops_its_presses(drive, demo, ticks):
    screen = drive(replace(GAME, countdown=1), counts_down=True, demo=demo)
    screen.run(0.5)
    assert screen.app.match.tick == ticks
    screen.tap("w")
    screen.run(0.6)
    assert (screen.app.countdown, screen.world.jumps) == (0, [0, 0]) and screen.app.match.tick
