import json

import numpy as np
import pytest
from PIL import Image

from common.core.catalog import read_listing
from common.core.events import Interruption
from common.input import Press
from common.input.devices import devices
from common.sim import Match
from common.sim.recording import Recording
from common.sim.tape import Tape
from common.storage.folders import Storage
from tests.support.desktop import ROOT, wait_until
from tests.support.workshop import rewrite


def test_f1_lists_every_key_as_the_docs_do(bench):
    bench.keys("F1")
    manual = (ROOT / "docs/jam.md").read_text(encoding="utf-8")
    for key in bench.host.inspector.commands:
        assert key in bench.texts()
        assert f"| {key} |" in manual
    assert bench.faults_at_every_size() == []


def test_pausing_and_stepping_a_tick_each_way(bench):
    bench.keys("F5")
    bench.frames(30)
    assert bench.shows("tick 120 · 0:02 · paused")
    bench.keys("F7", "F7")
    assert "at 122" in bench.texts()
    bench.press("d", down=False)
    bench.keys("F6", "F6", "F6")
    assert "at 119" in bench.texts()
    bench.keys("F7")
    assert "at 120" in bench.texts(), "a step forward keeps to the buttons that were played"


def test_playing_on_after_a_rewind_takes_over(bench):
    bench.press("d", down=False)
    bench.keys("Shift+F6", "F5")
    bench.press("a")
    bench.frames(10)
    assert (bench.tick, bench.world.walker.x, len(bench.app.match.tape)) == (70, 50, 70)


@pytest.mark.thorough
def test_holding_rewind_goes_back_through_more_than_a_minute(bench):
    bench.frames(800, 5 / 60)
    assert bench.tick == 4120
    bench.press("f6", shift=True)
    wait_until(lambda: bench.frames(1, 0) or bench.tick == 0)
    bench.press("f6", down=False)
    bench.keys("Shift+F7")
    assert "at 60" in bench.texts()


def test_slow_motion_has_three_rates(bench):
    for ticks_in_two_seconds in (60, 30, 12, 120):
        bench.keys("F8")
        before = bench.tick
        bench.frames(120)
        assert bench.tick - before == ticks_in_two_seconds


def test_a_loop_plays_the_same_buttons_over_and_over_while_the_numbers_change(bench):
    bench.frames(7)
    bench.keys("F4")
    bench.frames(20)
    bench.keys("F4")
    bench.press("d", down=False)
    bench.press("a")

    def two_laps():
        return sorted({bench.frames() or bench.world.walker.x for _ in range(45)})

    assert two_laps() == list(range(127, 148))
    bench.edit("SPEED = 1", "SPEED = 3")
    bench.frames(22)
    assert two_laps() == list(range(127, 188, 3))
    bench.keys("F4")
    bench.frames(60)
    assert bench.tick > 147


def test_the_last_three_seconds_loop_with_one_key(bench):
    bench.frames(100)
    bench.keys("Shift+F4")
    assert bench.shows("loop 40–220")


def test_a_changed_start_shows_on_replaying_the_buttons_or_starting_again(bench):
    bench.edit("    x: float = 0", "    x: float = 1000")
    assert "at 120" in bench.texts()
    bench.keys("Shift+F8")
    assert "at 1120" in bench.texts()
    bench.keys("Shift+F5")
    assert (bench.tick, bench.world.walker.x) == (0, 1000)


def test_states_buttons_and_frame_times_are_shown(bench):
    bench.keys("Shift+F2", "F3", "Shift+F3")
    assert {"walk · frame 0", "P1  right  (+1.00, +0.00)"} <= set(bench.texts())
    assert bench.shows("ms · worst")


def test_hit_boxes_are_red_and_hurt_boxes_green_where_the_rules_have_them(workshop, script):
    bench = workshop(script)
    bench.press("d")
    bench.frames(1)
    bench.keys("F5", "F2")
    bench.frames(2, 0, draw=True)
    pixels = np.asarray(bench.last_picture())[:650]
    red, green = ((pixels == c).all(axis=2).nonzero() for c in ((255, 77, 94), (77, 255, 157)))
    unit = np.ptp(green[1])  # The hurt box is 1 wide and 2 tall, about x = 1.
    assert abs(np.ptp(green[0]) - 2 * unit) < 5
    assert abs(np.ptp(red[0]) - unit) < 5
    assert abs((red[1].max() - 640) / unit - 2.5) < 0.1


def test_losing_the_focus_does_not_pause(bench):
    devices().send(Interruption())
    assert not bench.app.paused


def test_a_games_own_function_key_wins(workshop, script):
    rewrite(script, '"right": "d"', '"right": "f5"')
    bench = workshop(script)
    bench.send(Press("f5"))
    assert (bench.source.held, bench.world.walker.x) == (False, 2)


def test_keys_save_the_match_a_screenshot_and_the_cover(workshop, script, tmp_path):
    bench = workshop(script, storage=Storage(tmp_path, tmp_path), size=(800, 600))
    bench.frames(30)
    bench.frames(2, 0, draw=True)
    bench.keys("F9", "F12", "F12")
    bench.base.win.set_active(True)
    bench.base.render.hide()  # Whatever the cover then shows is HUD.
    bench.host.inspector.commands["Shift+F12"].run()
    bench.base.render.show()
    [match], shots = (tmp_path / "recordings").iterdir(), list((tmp_path / "screenshots").iterdir())
    assert json.loads(match.read_text())["ticks"] == 30
    assert bench.shows(str(match))
    assert [Image.open(shot).size for shot in shots] == [(800, 600)] * 2
    assert np.asarray(Image.open(shots[0])).any()
    cover = Image.open(read_listing(script.parent).cover)
    assert (cover.size, np.asarray(cover).max()) == ((960, 540), 0), "the HUD is left out"


def test_dev_sets_no_records(workshop, script, tmp_path):
    rewrite(script, "over=False", "over=world.age > 5, score=9")
    storage = Storage(tmp_path, tmp_path)
    bench = workshop(script, storage=storage)
    bench.frames(10)
    assert bench.shows("GAME OVER")
    assert storage.records("counter").bests == {}


def recording_of(bench, length):
    match = Match(bench.app.game, 3, {}, all_cpus=True, tape=Tape())
    for _ in range(length):
        match.advance()
    return Recording.of(match, "counter")


def test_a_replay_takes_no_buttons_stops_at_its_end_and_can_be_wound(bench, workshop, script):
    bench = workshop(script, recording=recording_of(bench, 150))
    bench.press("a")
    bench.frames(200)
    assert "at 150" in bench.texts()
    assert bench.shows("REPLAY · tick 150 · 0:02 of 0:02 · paused")
    bench.keys("Shift+F6", "F5")
    bench.frames(10)
    assert "at 100" in bench.texts()
    assert not bench.shows("as recorded")


def test_a_replay_under_new_rules_plays_on_and_says_where_it_parts_ways(bench, workshop, script):
    recording = recording_of(bench, 300)
    rewrite(script, "SPEED * buttons", "(1 + (world.age > 130)) * buttons")
    bench = workshop(script, recording=recording)
    bench.frames(179)
    assert not bench.shows("parts ways")
    bench.frames(200)
    assert bench.shows("parts ways with the recording at second 3 (0:03)")
    assert "at 470" in bench.texts()
