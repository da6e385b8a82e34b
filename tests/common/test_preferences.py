"""Settings, controls and records, on a game that has no code for any of them."""

import time
from dataclasses import replace

import pytest

from common import Best, ListedMove
from common.core.settings import Settings
from common.engine import Entity, ursina
from common.gfx import FlatCamera, Lighting, box, draw_solid
from common.hud import Hint, Hud
from common.input import Press
from common.storage.folders import Storage
from tests.support.tiny_game import GAME

ALONE = replace(GAME, controls=GAME.controls[:1], bests=lambda world: {"Rank": Best(4, "S")})


@pytest.fixture
def reopen(drive, tmp_path):
    return lambda game=GAME, **flags: drive(game, Storage(tmp_path, tmp_path), **flags)


def open_page(screen, name):
    screen.tap("p")
    screen.click(name)
    return screen.app.pause_screen.page


def test_settings_apply_at_once_and_are_there_next_time(reopen):
    screen = reopen()
    camera = FlatCamera(100, 100)
    open_page(screen, "Settings")
    screen.tap(*["arrow_left"] * 3, "arrow_down", "enter", *["arrow_down"] * 3, "a", "s", "space")
    mixer = screen.app.mixer
    assert (mixer.music_volume, mixer.effects_volume, camera.shake_strength) == (0.7, 0, 0.9)
    assert reopen().app.settings == Settings(music=70, effects=0, shake=90, reduced_flashing=True)


def test_a_flag_overrides_a_setting_and_is_not_saved(reopen):
    screen = reopen(touch=True)
    screen.app.preferences.change("music", 0)
    assert screen.app.settings.touch and not reopen().app.settings.touch


def test_half_speed_runs_half_the_ticks(reopen):
    screen = reopen()
    screen.app.preferences.change("speed", 50)
    screen.run(1)
    assert screen.app.match.tick == 30


@pytest.mark.parametrize("on", [True, False])
def test_shake_and_rumble_can_be_turned_off(reopen, on):
    screen = reopen()
    screen.app.preferences.change("shake", 100 * on)
    screen.app.preferences.change("rumble", on)
    pad, camera = screen.plug_in(), FlatCamera(100, 100)
    rest = screen.base.cam.get_pos(screen.base.render)
    camera.shake(5)
    screen.frames(draw=False)
    assert bool(pad.vibration) == on
    time.sleep(0.12)
    screen.frames(draw=False)
    assert (screen.base.cam.get_pos(screen.base.render) != rest, pad.vibration) == (on, 0)


def test_a_game_may_rumble_one_seats_pad_and_leave_shake_to_the_camera(reopen):
    screen = reopen(replace(GAME, shake_rumbles=False))
    first, second = screen.plug_in(), screen.plug_in()
    FlatCamera(100, 100).shake(5)
    screen.frames(draw=False)
    assert (first.vibration, second.vibration) == (0, 0)
    screen.app.rumble(seat=1)
    assert (first.vibration, second.vibration) == (0, 0.45)


def test_what_is_kept_unsaved_lasts_for_one_run(reopen):
    screen = reopen()
    screen.app.keep("preview", True, saved=False)
    assert screen.app.recall("preview", False) is True
    assert reopen().app.recall("preview", False) is False


def test_a_key_is_rebound_swapped_with_its_rival_kept_and_reset(reopen):
    screen = reopen()
    page = open_page(screen, "Controls")
    screen.click(page.caps[0, "jump", 0])
    screen.tap("f3", "arrow_up")
    assert "Up was in use, so the two were swapped." in screen.texts()
    screen = reopen()
    screen.tap("arrow_up", "w", "w")
    assert screen.world.jumps == [1, 2]
    open_page(screen, "Controls")
    screen.click("Reset")
    assert reopen().app.controls == list(GAME.controls)


def test_a_pad_rebinds_its_own_seat_alone(reopen):
    screen = reopen()
    page = open_page(screen, "Controls")
    screen.click(page.caps[1, "jump", 1])
    screen.send(Press("k"), Press("pad_y", pad=0))
    assert [table["jump"] for table in screen.app.controls] == ["w pad_a pad_rt", "arrow_up pad_y"]


def test_esc_cancels_a_rebinding_and_then_goes_back_a_page_at_a_time(reopen):
    screen = reopen()
    open_page(screen, "Controls")
    screen.tap("enter", "escape")
    assert "CONTROLS" in screen.texts() and screen.app.controls == list(GAME.controls)
    screen.tap("escape")
    assert "PAUSED" in screen.texts()
    screen.tap("escape")
    assert screen.texts() == []


def test_hints_and_move_lists_follow_the_bindings(reopen):
    moves = {"Runner": [ListedMove("Hop", "{↑|2:jump}", "Goes up")]}
    screen = reopen(replace(GAME, moves=lambda setup: moves))
    hint = Hud().add(
        Hint(screen.app, "{AD|left right} run · {↑|2:jump} or {(A)|pad2:jump} jump"), "top"
    )
    assert hint.text == "AD run · ↑ or (A) jump"
    screen.app.set_controls(
        [GAME.controls[0] | {"left": "lshift"}, GAME.controls[1] | {"jump": "k pad_y"}]
    )
    open_page(screen, "Moves")
    assert hint.text == "L Shift/D run · K or Y jump"
    assert {"Runner", "Hop", "K", "Goes up"} <= set(screen.texts())


def win(screen):
    screen.send(Press("d"))
    screen.run(1.5)
    screen.send(Press("d", down=False))
    assert screen.app.match.outcome.over
    return [text for text in screen.texts() if text.startswith("NEW RECORD")]


def test_a_new_record_is_announced_once(reopen):
    screen = reopen(ALONE)
    assert win(screen) == [f"NEW RECORD · Score {screen.app.match.outcome.score} · Rank S"]
    assert win(reopen(ALONE)) == []


@pytest.mark.parametrize("flags", [{"demo": True}, {"setup": {"goal": 30}}])
def test_demos_and_set_runs_set_no_records(reopen, flags):
    assert win(reopen(ALONE, **flags)) == []
    assert reopen(ALONE).app.records.bests == {}


@pytest.mark.parametrize(("cpu", "wins"), [("asleep", {"ada": 1}), ("elite", {})])
def test_a_fighters_wins_count_only_in_a_persons_hands(reopen, cpu, wins):
    screen = reopen()
    screen.app.start({"p1": "ada", "p2": "bo", "cpu": cpu})
    screen.run(0.4)
    win(screen)
    assert reopen().app.records.wins == wins


def test_what_a_game_keeps_comes_back(reopen):
    reopen().app.keep("nickname", "<red>Ñ")
    assert reopen().app.recall("nickname", "") == "<red>Ñ"


def test_a_damaged_file_is_named_on_screen_and_the_game_plays(reopen, tmp_path):
    (tmp_path / "settings.toml").write_text("music = ")
    screen = reopen()
    screen.run(0.5)
    assert any("line 1 cannot be read" in text for text in screen.texts())
    assert screen.app.match.tick == 30
    assert screen.faults_at_every_size() == []


def test_high_quality_smooths_edges_at_once_and_low_takes_it_off(drive):
    def view(session):
        ursina.window.color = ursina.color.blue
        Lighting().shine_on(holder := Entity())
        draw_solid(box(2, 2, 2, "#ffffff").glowing().rotated(z=20), holder)

    screen = drive(replace(GAME, view=view))

    def shades(quality, size):
        screen.app.preferences.change("quality", quality)
        screen.resize(*size)
        screen.frames(2, 0)
        picture = screen.picture()
        assert picture.getpixel((0, 0)) == (0, 0, 255)
        assert picture.getpixel((size[0] // 2, size[1] // 2)) == (255, 255, 255)
        return len(picture.getcolors())

    assert shades("low", (640, 360)) == 2
    assert shades("high", (640, 360)) == shades("high", (480, 800)) == 5
    assert shades("low", (480, 800)) == 2
