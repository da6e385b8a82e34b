"""Ascent's menu entry, offer, arenas, warnings and endings."""

from contextlib import closing

import numpy as np
import pytest

from blade_rush.rules.enemies import wind_up
from blade_rush.rules.events import Triggered
from blade_rush.rules.progress import Offer
from blade_rush.rules.upgrades import UPGRADES
from blade_rush.view.emblems import SIGNS
from blade_rush.view.power_looks import POWER_LOOKS
from common.core.flags import Flags
from common.dev.rewind.sources import RewindableTicks
from common.hud import Pressable
from common.input import Pointer
from tests.blade_rush.climb import idle
from tests.blade_rush.test_ascent import ASCENT, sweep
from tests.blade_rush.test_screens import GAME, die, one
from tests.support.desktop import wait_until
from tests.support.screen import Screen

CARDS = ["slug", "volatile", "meteor"]  # Those with the longest words.


def make_offer(screen):
    screen.world.enemies.clear()
    screen.world.ascent.offer = Offer(list(CARDS), deaf=0)
    screen.frames(2, draw=False)
    return screen


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_one_device_starts_it_from_the_menu_and_takes_an_upgrade(drive, device):
    screen = drive(GAME)
    pad = screen.plug_in() if device == "pad" else None

    def work(key, button, text):
        if device == "pointer":
            screen.click(text)
        else:
            pad.tap(button) if pad else screen.tap(key)
        screen.frames(5, draw=False)

    work("l", "face_y", "Ascent")
    assert {"Wave 1 / 9", "The Undercity"} <= set(screen.texts())
    make_offer(screen)
    work("d", "dpad_right", "Choose an upgrade")
    assert screen.world.ascent.upgrades == []
    work("enter", "face_a", "Meteor")
    assert one(screen, "MatchHud").upgrades.shown == ["meteor"]
    assert "Choose an upgrade" not in screen.texts()


def test_enter_starts_the_endless_waves_after_a_run_of_it(drive):
    screen = drive(GAME)
    screen.tap("l")
    screen.app.show_menu()
    screen.frames(2, draw=False)
    screen.tap("enter")
    assert (screen.app.in_menu, screen.world.ascent) == (False, None)


def test_an_offer_fits_every_size_follows_the_pointer_and_leaves_the_pause_button(drive):
    screen = make_offer(drive(GAME, setup=ASCENT | {"wave": 8}, touch=True))
    assert {"Slug", "Chain Reaction", "Meteor", "20 s"} <= set(screen.texts())
    assert "SLASH" not in screen.texts()
    assert screen.faults_at_every_size() == []
    screen.send(Pointer("move", *screen.pixel(screen.label("Slug"))))
    assert screen.world.ascent.offer.cursor == 0
    screen.click(screen.widgets(Pressable)[0])
    assert screen.app.paused
    screen.click("Moves")
    assert {"Bulwark", "The Sovereign"} <= set(screen.texts())


def test_every_upgrade_has_a_sign_and_all_that_it_sets_off_is_heard(drive):
    screen, played = drive(GAME, setup=ASCENT), []
    screen.app.audio.play = lambda name, **_: played.append(name)
    for upgrade in POWER_LOOKS:
        one(screen, "Effects").on_event(Triggered(upgrade, (0, 1, 0), (2, 1, 0)))
    assert SIGNS.keys() == UPGRADES.keys()
    assert UPGRADES.keys() - POWER_LOOKS.keys() == {"grapple", "ricochet"}  # A chase, and a hit.
    assert len(played) == 13
    assert set(played) <= GAME.sounds().keys()


@pytest.mark.parametrize(
    ("kind", "attack", "mark", "tip"),
    [
        ("longshot", "snipe", "lane", "step out of its lane"),
        ("bulwark", "bash", "guard", "knock its shield aside with L"),
        ("harrier", "dive", "limit", "shoot it down with G"),
        ("gate_warden", "quake", "crest", "Jump its shockwave"),
    ],
)
def test_the_floor_shows_what_is_coming_and_the_hint_gives_the_answer(
    drive, kind, attack, mark, tip
):
    screen, marks = drive(GAME, setup=ASCENT), set()
    screen.world.enemies = [idle(kind, 6, id=8), idle(z=9, id=9)]
    wind_up(screen.world, screen.world.enemies[0], attack, [])
    for _ in range(14):
        screen.frames(1, 1 / 12, draw=False)
        marks.update(one(screen, "Marks").among.shown)
    assert mark in marks
    assert tip in " ".join(screen.texts())


def test_the_view_follows_a_jump_into_an_offer_a_lift_and_another_arena(window):
    source = RewindableTicks()
    flags = Flags(seed=1, demo=True, size=(640, 360), setup=ASCENT | {"wave": 3})
    with closing(Screen(GAME, flags, window, None, source)) as screen:
        moments = {}
        while "garden" not in moments:
            source.timeline.advance(())
            world = screen.world
            if world.ascent.offer or world.ascent.lift == 90:
                moments["offer" if world.ascent.offer else "lift"] = source.timeline.tick
            elif world.wave == 4 and 0 < world.wave_age < 60:
                moments["garden"] = source.timeline.tick
        source.held = True
        for name in ("offer", "garden", "lift"):
            source.seek(moments[name])
            followed, texts = np.asarray(screen.picture(), int), sorted(screen.texts())
            assert (one(screen, "Scenery").stage.name == "The Hanging Garden") == (name == "garden")
            screen.app.rebuild_view()
            fresh = np.asarray(screen.picture(), int)
            assert texts == sorted(screen.texts())
            assert (np.abs(followed - fresh).max(axis=2) > 40).mean() < 0.01


def test_a_win_is_graded_recorded_and_shown_on_the_menu(drive):
    screen = drive(GAME)
    screen.tap("l")
    world, run = screen.world, screen.world.ascent
    world.wave, run.upgrades = 9, list(UPGRADES)[:8]
    sweep(world)
    run.fought, run.style_sum, run.damage_taken = 60 * 500, 60 * 500 * 310, 150
    screen.frames(12, 1 / 12, draw=False)
    screen.tap("j")
    screen.frames(26, 1 / 12, draw=False)
    assert {"Ascended", "Grade S", "8:20", "310", "150"} <= set(screen.texts())
    assert screen.faults_at_every_size() == []
    screen.tap("j")
    assert "Best grade S" in screen.texts()
    assert (screen.app.records_of("ascent").finished, screen.app.records.bests) == (1, {})


def test_a_fall_says_how_far_he_got_and_a_key_climbs_again(drive):
    screen = drive(GAME, setup=ASCENT)
    die(screen)
    screen.frames(9, 1 / 12, draw=False)
    assert {"Fallen", "1 / 9"} <= set(screen.texts())
    screen.tap("j")
    assert "Wave 1 / 9" in screen.texts()


@pytest.mark.thorough
def test_real_keys_begin_a_climb_and_make_a_kill(desktop):
    desktop.start("-m", "blade_rush", "--seed", 1, "--size", "640x540", "--mute")
    desktop.wait_for("Ascent")
    desktop.tap("l")
    desktop.wait_for("Wave 1 / 9")
    desktop.tap("i")
    wait_until(lambda: desktop.tap("j") or "Score 0" not in desktop.texts(), desktop.texts)
    assert desktop.output() == ""
