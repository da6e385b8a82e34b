"""The select screen, the HUD and the figures, in a window."""

import pytest

from common.gfx import keyframes
from common.input import Press
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.world import Phase, State
from tests.rumble_row.ring import NAMES
from tests.support.desktop import wait_until

CARDS = [
    (
        "Hobo King",
        "Striker",
        "Short blade duelist with quick sword arcs and a floating crown.",
        3,
        4,
        3,
    ),
    ("The Brick", "Tank", "A wall of fists — slower, heavier, and hard to knock back.", 2, 5, 5),
    (
        "Reaper on Wheels",
        "Striker",
        "Scythe slashes backed by a roaring bike wheel and long reach.",
        3,
        4,
        3,
    ),
    (
        "The Shart",
        "Tank",
        "Tall heavy bruiser with a towering hair stack and a mean hammer launch.",
        2,
        5,
        5,
    ),
    (
        "Zippy",
        "Speedster",
        "Fastest feet in the alley — low damage, sharp strings, huge mobility.",
        5,
        2,
        2,
    ),
]
INSTRUCTION = "Press confirm on either controller or keyboard to return to character select."
WITH_A_FRAIL_ZIPPY = """
import runpy, sys
from dataclasses import replace

sys.path.insert(0, ".")
from rumble_row.rules.roster import ROSTER

ROSTER["zippy"] = replace(ROSTER["zippy"], health=20)
runpy.run_module("rumble_row")
"""
ATTACK_BUTTONS = ("light_punch", "heavy_punch", "light_kick", "heavy_kick", "special")


def views(screen):
    from rumble_row.view.fighter import FighterView

    return screen.entities(FighterView)


def picks(screen):
    from rumble_row.view.menu import Menu

    return screen.entities(Menu)[0].picks


def test_the_select_screen_says_what_it_must(start):
    from common.hud import Label
    from rumble_row.view.cards import FighterCard, Rating

    screen = start()
    assert {
        "RUMBLE ROW",
        "Pick your fighter. First to 2 rounds wins.",
        "P1 Cursor: Hobo King",
        "P2 Cursor: The Brick",
        "P2 is: Human",
    } <= set(screen.texts())
    assert {"Gamepads", "P1 keyboard", "P2 keyboard"} <= {t.split(":")[0] for t in screen.texts()}
    for card, row in zip(screen.widgets(FighterCard), CARDS, strict=True):
        assert set(row[:3]) <= {w.text for w in card.walk() if isinstance(w, Label)}
        stats = [(w.word.text, w.filled) for w in card.walk() if isinstance(w, Rating)]
        assert stats == list(zip(("Speed", "Power", "Guard"), row[3:], strict=True))


def test_two_cursors_move_lock_and_start_the_match(start):
    screen = start()
    screen.tap("a", "arrow_right", "space", "d")
    assert {"P1 Cursor: Zippy", "P2 Cursor: Reaper on Wheels"} <= set(screen.texts())
    screen.run(1)
    assert screen.app.in_menu
    screen.tap("enter")
    screen.run(0.8)
    assert [f.name for f in screen.world.fighters] == ["zippy", "reaper_on_wheels"]
    assert (screen.app.in_menu, screen.app.match.cpus) == (False, {})


def test_block_or_a_heavy_attack_unlocks_and_a_light_one_does_not(start):
    screen = start()
    for seat, (confirm, keys) in enumerate((("space", "cgbfv"), ("enter", "lkmjn"))):
        for key, unlocks in zip(keys, (True, True, True, False, False), strict=True):
            picks(screen).locked = [False, False]
            screen.tap(confirm, key)
            assert picks(screen).locked[seat] != unlocks


def test_a_lone_player_picks_both_fighters_and_the_picks_are_there_afterwards(start):
    screen = start()
    screen.tap("tab", "tab", "space", "d", "d", "space")
    screen.run(0.8)
    assert screen.app.match.setup == {"p1": "hobo_king", "p2": "the_shart", "cpu": "rival"}
    screen.app.show_menu()
    screen.run(0.1)
    assert {"P2 Cursor: The Shart", "P2 is: CPU rival"} <= set(screen.texts())
    assert picks(screen).locked == [False, False]


def test_a_pointer_can_set_up_training(start):
    screen = start()
    for caption in ("Human", "CPU rookie", "CPU rival", "CPU elite", "Dummy stands"):
        screen.click(f"P2 is: {caption}")
    screen.click("Zippy")
    screen.click("The Brick")
    screen.run(2.2)
    assert (screen.world.fighters[0].name, screen.world.fighters[1].state) == ("zippy", "crouch")
    assert {"Damage 0", "Combo 0 (0)", "Frame advantage --"} <= set(screen.texts())
    screen.app.touch = True
    assert screen.faults_at_every_size() == []


def test_up_and_down_move_by_rows_where_the_grid_has_reflowed(start):
    screen = start()
    screen.resize(800, 600)
    screen.tap("s")
    assert "P1 Cursor: Reaper on Wheels" in screen.texts()


def attempts(screen, seat, work):
    """What the fighter does on `work`, from a fresh start."""
    from rumble_row.rules.world import line_up

    screen.world.fighters[:] = line_up("hobo_king", "zippy")
    work(True)
    screen.frames(3, draw=False)
    fighter, other = screen.world.fighters[seat], screen.world.fighters[1 - seat]
    assert other.state == State.IDLE
    done = fighter.attack or (fighter.state, (fighter.vx > 0) - (fighter.vx < 0))
    work(False)
    screen.frames(1, draw=False)
    return done


def expected(seat):
    stances = [("walk", -1), ("walk", 1), ("air", 0), ("crouch", 0), ("block", 0)]
    return [*stances, ("dash", -1 if seat else 1), *ATTACK_BUTTONS]


def test_each_key_works_its_own_fighter(fight):
    screen = fight()
    tables = ("a d w s c t f g v b r", "arrow_left arrow_right arrow_up arrow_down l i j k n m u")
    for seat, keys in enumerate(tables):
        works = [lambda down, key=key: screen.send(Press(key, down)) for key in keys.split()]
        assert [attempts(screen, seat, work) for work in works] == expected(seat)


def test_each_gamepad_works_its_own_fighter(fight):
    screen = fight()
    buttons = "dpad_left dpad_right dpad_up dpad_down rshoulder lshoulder"
    buttons += " face_x face_y face_a face_b"
    for seat, pad in enumerate([screen.plug_in(), screen.plug_in()]):
        works = [lambda down, b=b, pad=pad: pad.button(b, down) for b in buttons.split()]
        works.append(lambda down, pad=pad: pad.axis("right_trigger", down))
        assert [attempts(screen, seat, work) for work in works] == expected(seat)
        assert attempts(screen, seat, lambda on, pad=pad: pad.axis("left_x", on)) == ("walk", 1)
        assert attempts(screen, seat, lambda _, pad=pad: pad.axis("left_x", 0.2)) == ("idle", 0)


def test_a_and_start_confirm_on_the_select_screen_and_the_result(start):
    screen = start()
    first, second = screen.plug_in(), screen.plug_in()
    first.tap("face_a")
    second.tap("start")
    screen.run(0.9)
    assert (screen.app.in_menu, screen.app.pause_screen) == (False, None)
    screen.world.round_winners, screen.world.phase = [1, 1], Phase.OVER
    screen.run(0.1)
    assert {"The Brick WINS!", INSTRUCTION} <= set(screen.texts())
    second.tap("start")
    screen.run(0.1)
    assert (screen.app.in_menu, screen.app.pause_screen) == (True, None)


def test_the_hud_follows_a_match(start):
    from rumble_row.view.hud import Side

    screen = start(p1="the_brick", p2="zippy")
    assert screen.texts().count("ROUND 1") == 2
    assert {"P1  The Brick", "P2  Zippy", "132", "96", "60"} <= set(screen.texts())
    screen.run(1.3)
    assert "FIGHT!" in screen.texts()
    screen.world.fighters[0].health, screen.world.fighters[1].health = 66, 24
    screen.run(1)
    assert "FIGHT!" not in screen.texts()
    assert {"66", "24", "59"} <= set(screen.texts())
    left, right = screen.widgets(Side)
    assert (left.bar.value, right.bar.value, left.box.x < right.box.x) == (0.5, 0.25, True)
    screen.world.time_left = 1
    screen.run(0.1)
    assert ("TIME!" in screen.texts(), left.markers.won, right.markers.won) == (True, 1, 0)
    screen.run(2.6)
    assert screen.texts().count("ROUND 2") == 2
    screen.run(1.3)
    screen.world.fighters[0].health = 0
    screen.run(0.1)
    assert ("KO!" in screen.texts(), left.markers.won, right.markers.won) == (True, 1, 1)


@pytest.mark.parametrize("name", NAMES)
def test_the_fist_foot_or_weapon_is_at_the_far_end_of_its_hit_box(name, fight):
    from rumble_row.view import poses, posing
    from rumble_row.view.look import Motion

    view = views(fight(name))[0]
    build = view.look.build
    weapon = ("weapon", (build.weapon, 0, 0))
    fist = (0, -build.arm / 2 - build.fist, 0)
    tips = {
        poses.FAR_HAND: ("far_forearm", fist),
        poses.NEAR_HAND: weapon if build.weapon else ("near_forearm", fist),
        poses.FAR_FOOT: ("far_foot", (0.25, -0.1, 0)),
        poses.NEAR_FOOT: ("near_foot", (0.25, -0.1, 0)),
    }
    for attack, move in ROSTER[name].moves.items():
        pose = keyframes(move.timing.startup, posing.attack_keyframes(name, attack))
        view.figure.pose(posing.pose_of(pose, view.look, Motion(seconds=0)))
        x, y, _ = view.figure.locate(*tips[view.look.swings[attack].limb])
        assert x - view.fighter.x == pytest.approx(move.reach, abs=0.15), attack
        assert move.blow.low - 0.05 < y < move.blow.high + 0.05, attack


def test_the_camera_follows_the_midpoint_and_the_skyline_lags(fight):
    from common.engine import ursina
    from rumble_row.view.scenery import Scenery

    screen = fight()
    screen.world.fighters[0].x, screen.world.fighters[1].x = 0.5, 3.5
    screen.run(1.5)
    assert (ursina.camera.orthographic, ursina.camera.x) == (True, pytest.approx(2, abs=0.01))
    (alley,) = screen.entities(Scenery)
    assert {1.7, 1.4, 0.8} <= {round(layer.x, 1) for layer in alley.layers}
    screen.world.fighters[0].x, screen.world.fighters[1].x = -7, 7
    screen.run(1.5)
    assert alley.camera.edges[0] < -8 < 8 < alley.camera.edges[1]


def test_a_dash_leaves_afterimages_and_so_does_zippy_at_a_run(fight):
    screen = fight()

    def trailing():
        return [any(not g.is_hidden() for g in v.afterimages.get_children()) for v in views(screen)]

    screen.send(Press("a"), Press("arrow_right"))
    screen.run(0.3)
    assert trailing() == [False, True]
    screen.send(Press("a", False), Press("arrow_right", False))
    screen.run(0.5)
    screen.tap("t")
    assert trailing() == [True, False]


def test_in_a_mirror_match_p2_wears_other_colours(fight):
    from rumble_row.view.cast import CAST
    from rumble_row.view.figures import skeleton

    assert [view.figure.rig.skeleton for view in views(fight("zippy", "zippy"))] == [
        skeleton("zippy", alternate=False),
        skeleton("zippy", alternate=True),
    ]
    for look in CAST.values():
        usual, other = (look.model(alternate=a).pelvis.colors for a in (False, True))
        assert abs(usual - other).max() > 0.15


def test_two_players_on_one_keyboard_go_from_select_to_a_win_and_back(desktop, tmp_path):
    (script := tmp_path / "short_rounds.py").write_text(WITH_A_FRAIL_ZIPPY)
    desktop.start(script, "--size", "640x360", "--mute")
    desktop.wait_for("RUMBLE ROW")
    desktop.tap("d", "Left", "Left")
    desktop.wait_for("P1 Cursor: The Brick")
    desktop.wait_for("P2 Cursor: Zippy")
    desktop.tap("space", "Return")
    desktop.wait_for("ROUND 1")
    desktop.hold("d", "Left")
    wait_until(lambda: desktop.tap("j") or "132" not in desktop.texts())

    def won():
        desktop.tap("g")
        return "The Brick WINS!" in desktop.texts()

    assert any(won() for _ in range(1500)), desktop.texts()
    desktop.release("d", "Left")
    desktop.wait_for(INSTRUCTION)
    desktop.tap("Return")
    desktop.wait_for("Pick your fighter. First to 2 rounds wins.")
    assert desktop.output() == ""
