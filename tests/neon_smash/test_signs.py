"""What a match shows so that a player can follow it."""

import numpy as np
import pytest

from common.input import Pointer
from neon_smash.rules.roster import ROSTER
from tests.neon_smash.arena import lift
from tests.neon_smash.test_screens import TWO_PEOPLE, push, select

CALLS = {"3", "2", "1", "FIGHT!"}


def test_nobody_acts_until_the_countdown_ends_and_a_restart_counts_again(open_game):
    screen = open_game(setup=TWO_PEOPLE | {"cpu": "elite"}, counts_down=True)
    seen = []
    for seconds in (0.3, 0.6, 0.6, 0.5, 1):
        screen.run(seconds)
        seen.append((CALLS & set(screen.texts()), screen.world.tick > 0))
    assert seen == [
        ({"3"}, False),
        ({"2"}, False),
        ({"1"}, False),
        ({"FIGHT!"}, True),
        (set(), True),
    ]
    screen.tap("r")
    assert "3" in screen.texts() and screen.faults_at_every_size() == []


def test_a_stalemate_is_called_and_shows_the_middle_and_who_will_burn(open_game):
    from neon_smash.view.stalemate import StalemateView

    screen = open_game(setup=TWO_PEOPLE)
    [view] = screen.entities(StalemateView)
    screen.run(1)
    assert "STALEMATE" not in screen.texts() and not view.visible
    screen.world.fighters[1].x, screen.world.stalemate_at = 100, 200
    screen.run(0.1)
    assert "STALEMATE" in screen.texts() and view.visible
    assert [heat.visible for heat in view.heats] == [True, False]
    assert screen.faults_at_every_size() == []


@pytest.mark.parametrize(("x", "faded"), [(-540, 0), (540, 1)])
def test_a_panel_fades_while_a_fighter_is_behind_it(open_game, x, faded):
    from neon_smash.view.hud import MatchHud

    screen = open_game(setup=TWO_PEOPLE)
    [hud] = screen.entities(MatchHud)
    for height, alpha in ((616, 0.3), (300, 1)):
        for _ in range(15):
            lift(screen.world.fighters[0], x, height)
            screen.world.fighters[0].vy = 0
            screen.frames(1, 1 / 15, draw=False)
        assert (hud.corners[faded].alpha, hud.corners[1 - faded].alpha) == (alpha, 1)
        assert hud.panels[faded].bust.visible == (alpha == 1)


@pytest.mark.parametrize("kind", ROSTER)
def test_p2_has_other_colours_in_a_mirror_match_and_only_there(window, kind):
    from common.gfx import rgba
    from neon_smash.view.cast import CAST
    from neon_smash.view.colors import look_of

    one, two = (look_of({"p1": kind, "p2": kind}, seat) for seat in (0, 1))
    assert one is CAST[kind] is look_of({"p1": "", "p2": kind}, 1)
    assert np.abs(np.subtract(rgba(one.color), rgba(two.color))).sum() > 0.5
    torsos = [[getattr(each, "color", "") for each in look.costume().torso] for look in (one, two)]
    assert torsos[0] != torsos[1]
    for key, sprite in one.shots.items():
        assert not np.allclose(sprite.shape.colors, two.shots[key].shape.colors)


def test_the_banner_the_panel_and_the_figure_all_wear_them(open_game):
    from neon_smash.view.fighter import FighterView
    from neon_smash.view.panels import PlayerPanel

    screen = open_game()
    screen.tap("d")
    colors = [banner.look.color for banner in select(screen).banners]
    screen.tap("enter")
    views = sorted(screen.entities(FighterView), key=lambda view: view.seat)
    assert colors == ["#ff7a68", "#68ff7a"] == [view.look.color for view in views]
    assert colors == [panel.look.color for panel in screen.widgets(PlayerPanel)]


def test_a_missiles_lock_stands_round_its_target(open_game):
    from neon_smash.view.shots import Shots

    screen = open_game(setup=TWO_PEOPLE | {"p1": "robot"})
    screen.tap("h")
    screen.run(0.6)
    [missile] = screen.entities(Shots)[0].shown.values()
    line, lock = missile.marks
    target = screen.world.fighters[1]
    assert line.visible and lock.visible and (lock.x, lock.y) == (target.x, target.y + 52)
    assert np.ptp(lock.shape.points[:, 1]) > 104 + 30


def test_a_pad_gets_its_own_names_and_a_touched_screen_keeps_its_cooldowns(open_game):
    screen = open_game()
    pad = screen.plug_in()
    push(screen, pad, "dpad_down")
    assert any(text.endswith("A: press · Start: start") for text in screen.texts())
    push(screen, pad, "start", "face_x")
    assert "X  Blaster Bolt" in screen.texts()
    [hint] = [text.replace("\n", " ") for text in screen.texts() if "Attacks" in text]
    assert hint.startswith("P1: Stick · A Jump · LT/RT Shield") and hint.endswith("Start: pause.")
    screen.send(Pointer("down", 640, 300, id=1), Pointer("up", 640, 300, id=1))
    assert sum(text.endswith("Blaster Bolt") for text in screen.texts()) == 1
    assert not any("Attacks" in text for text in screen.texts())
