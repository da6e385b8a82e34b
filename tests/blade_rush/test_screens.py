import numpy as np
import pytest
from panda3d.core import DepthTestAttrib, Point2

from blade_rush.rules.events import Styled
from blade_rush.rules.world import Orb
from blade_rush.view.arcs import SWEEPS, crescent
from blade_rush.view.cast.hero import BLADE_TIP
from common.engine import ursina
from common.gfx import ViewCuller
from common.gfx.camera import reset_camera
from common.hud import Pressable, Stick
from common.input import Pointer
from common.input.devices import devices
from tests.blade_rush.arena import dummy
from tests.support.desktop import wait_until
from tests.support.games import LISTINGS, game_of

GAME = game_of(next(listing for listing in LISTINGS if listing.name == "blade_rush"))
HINT = "Chain J for a 3-hit combo · launch with L · dash cancels danger and keeps pressure on."


@pytest.fixture
def start(drive):
    return lambda wave=1, **flags: drive(GAME, setup={"wave": wave}, **flags)


def one(screen, name):
    return next(e for e in screen.entities(object) if type(e).__name__ == name)


def on_screen(screen, x, y, z):
    seen = Point2()
    point = screen.base.cam.get_relative_point(screen.base.render, (x, y, z))
    assert screen.base.camLens.project(point, seen), f"{x, y, z} is out of view"
    return seen


def arm_of(figure):
    """Where a joint is, as the shader is told."""
    return np.frombuffer(figure.rig.uniform.get_data(), np.float32).reshape(-1, 4, 4)[2, 3, :3]


def die(screen):
    screen.world.hero.health = 1
    while not screen.app.match.outcome.over:
        screen.app.match.advance()
    screen.frames(1, draw=False)


def test_a_key_or_a_tap_starts_from_the_intro_but_not_through_the_pause(drive):
    screen = drive(GAME)
    assert "Blade Rush" in screen.texts()
    screen.tap("f3", "escape", "j", "p")
    assert screen.app.in_menu
    screen.tap("q")
    assert not screen.app.in_menu
    screen = drive(GAME)
    screen.send(Pointer("down", 900, 100), Pointer("up", 900, 100))
    assert not screen.app.in_menu


def test_the_hud_opens_with_its_words(start):
    screen = start()
    words = {"HP 100 / 100", "Score 0", "Wave 1", "Enemies 4", "D", "WARM UP", "0-hit flow"}
    assert set(screen.texts()) >= words | {"Lock: none", HINT}
    assert "Warden Prime" not in screen.texts()
    screen.tap("i")
    assert "Lock: target 33 HP" in screen.texts()
    assert one(screen, "Marks").on_top.shown.count("lock") == 1


def test_the_card_shows_the_rank_and_flares_on_a_gain(start):
    screen = start()
    hud = one(screen, "MatchHud")
    plain = hud.card.letter.color
    screen.world.style.points = 500
    hud.on_event(Styled(5, promoted=True))
    screen.frames(2, draw=False)
    assert {"SS", "OVERDRIVE"} <= set(screen.texts())
    assert hud.card.letter.color != plain
    assert hud.card.flare > 0.5


def test_the_card_says_what_a_move_earned_or_cost(start):
    screen = start()
    hero, style = screen.world.hero, screen.world.style

    def says_after(key, ahead=1.5):
        screen.world.enemies = [dummy(hero.x, hero.z + ahead, id=1)]
        screen.tap(key)
        screen.run(0.9)
        return one(screen, "MatchHud").card.news.text

    assert [says_after("l") for _ in range(4)][::3] == ["Launcher +8", "Launcher is stale"]
    assert says_after("j", ahead=9) == "Miss -4"
    style.points = 300
    assert says_after("j") == "Mix your moves"
    style.points, style.techniques = 400, dict.fromkeys(("gun", "chase", "aerial"), 700)
    assert says_after("j") == "SS needs a dodge"
    assert screen.layout_faults() == []
    screen.run(0.6)
    assert "SS needs a dodge" not in screen.texts()


def test_a_banner_says_when_the_enemies_are_enraged(start):
    screen = start()
    screen.world.wave_age = screen.world.lull = 590
    screen.frames(2, draw=False)
    assert "ENRAGED" not in screen.texts()
    screen.run(0.5)
    assert "ENRAGED" in screen.texts()


def test_the_mouse_buttons_slash_and_launch_but_the_pause_button_does_not(start):
    screen = start()
    screen.send(Pointer("down", 700, 400), Pointer("up", 700, 400))
    assert screen.world.hero.move == "slash1"
    screen.run(0.7)
    screen.tap("mouse3")
    assert screen.world.hero.move == "launcher"
    screen.run(0.7)
    screen.click(screen.widgets(Pressable)[0])
    assert screen.app.paused
    screen.tap("p")
    assert screen.world.hero.move == ""


def color_at(screen, picture, *place):
    x, y = on_screen(screen, *place)
    return picture.getpixel(((1 + x) / 2 * picture.width, (1 - y) / 2 * picture.height))[:3]


def test_the_hero_and_an_orb_are_seen_through_the_warden(start):
    screen = start(size=(640, 360))
    hero = screen.world.hero
    screen.world.enemies = [dummy(hero.x, hero.z - 2.5, id=9, kind="warden")]
    screen.world.orbs = [orb := Orb(hero.x + 0.9, 1.05, hero.z - 0.9, 0, 0, 0)]
    screen.frames(12, 1 / 12, draw=False)
    picture = screen.picture()
    red, green, blue = color_at(screen, picture, hero.x, 1.4, hero.z)
    assert red < 120 < 160 < min(green, blue)
    assert min(color_at(screen, picture, orb.x, orb.y, orb.z)) > 220
    assert "pin" in one(screen, "Marks").on_top.shown


@pytest.mark.parametrize(("wave", "pins"), [(1, 0), (4, 1)])
def test_a_pin_marks_the_hero_in_a_crowd(start, wave, pins):
    assert one(start(wave), "Marks").on_top.shown.count("pin") == pins


def test_the_music_builds_with_the_rank(start):
    screen, played = start(), []
    screen.app.audio.music = lambda name, volume: played.append(name)
    for points in (0, 150, 400):
        screen.world.style.points = points
        screen.frames(1, draw=False)
    assert played == ["prowl", "fight", "overdrive"]


def test_the_wardens_bar_names_its_phase_and_fits_every_size(start):
    screen = start(3, touch=True)
    assert {"Warden Prime", "Phase 1 · Iron Verdict"} <= set(screen.texts())
    screen.world.boss.phase, screen.world.boss.health = 2, 71
    screen.world.score = 1234567
    screen.tap("i")
    assert "Phase 2 · Crimson Barrage" in screen.texts()
    assert one(screen, "MatchHud").boss_health.value == 0.25
    assert screen.faults_at_every_size() == []


def test_every_windup_shows_a_ring(start):
    screen, seen = start(6), set()
    for _ in range(120):
        screen.frames(1, 1 / 12, draw=False)
        winding = sum(enemy.state == "windup" for enemy in screen.world.enemies)
        assert one(screen, "Marks").among.shown.count("limit") == winding
        gold = sum(enemy.is_committed for enemy in screen.world.enemies)
        assert one(screen, "Marks").on_top.shown.count("now") == gold
        seen.add(winding)
    assert len(seen) > 2


@pytest.mark.parametrize("size", [(1280, 720), (480, 800)])
@pytest.mark.parametrize("place", [(10, 0), (0, 10), (0, -10), (-7, -7)])
def test_lock_on_frames_both_and_centres_the_duel(start, size, place):
    screen = start(size=size)
    hero = screen.world.hero
    hero.x, hero.z = -place[0], -place[1]
    screen.world.enemies = [dummy(*place, id=1)]
    screen.tap("i")
    screen.frames(24, 1 / 12, draw=False)
    for x, z in (place, (hero.x, hero.z)):
        on_screen(screen, x, 0, z)
        on_screen(screen, x, 2.4, z)
    assert on_screen(screen, 0, 1.3, 0).length() < 0.05


@pytest.mark.parametrize("health", [100, 0])
def test_the_scenery_looks_the_same_without_what_is_culled(start, monkeypatch, health):
    screen = start(size=(640, 360))
    hero = screen.world.hero
    hero.x, hero.z, hero.health, hero.frame = 9, 5, health, 99
    screen.frames(5, 1 / 12, draw=False)  # The camera is still moving.
    culled = np.asarray(screen.picture(), int)
    meshes = [solid.mesh.node() for solid in one(screen, "Scenery").solids.children]

    def triangles():
        return sum(mesh.get_geom(0).get_primitive(0).get_num_faces() for mesh in meshes)

    fewer = triangles()
    monkeypatch.setattr(ViewCuller, "_seen", lambda *_: slice(None))
    monkeypatch.setattr("common.gfx.culling.SLACK", -1)
    assert (np.abs(np.asarray(screen.picture(), int) - culled).max(axis=2) > 8).mean() < 0.0005
    assert fewer < 0.6 * triangles()


def test_a_view_built_again_in_mid_fight_or_after_the_fall_shows_the_same(start):
    screen, played = start(3, size=(640, 360), demo=True), []
    while not (screen.world.boss.health < 250 and screen.world.hit_stop == 2):
        screen.app.match.advance()

    def look():
        hud, hero = one(screen, "MatchHud"), one(screen, "HeroView")
        figures = one(screen, "Crowd").views.values()
        places = [*hero.figure.locate("near_hand"), *screen.base.cam.get_pos(screen.base.render)]
        places += [along for figure in figures for along in arm_of(figure)]
        places += [along for figure in figures for along in figure.position]
        return sorted(screen.texts()), [*places, hud.health.shown[0], hud.boss_health.shown[0]]

    for fallen in (False, True):
        if fallen:
            screen.world.hero.health, screen.world.hero.frame = 0, 200
            GAME.ending(screen.app)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(screen.app.match, "advance", lambda buttons: [])  # The view catches up.
            screen.frames(20, 1 / 12, draw=False)
            texts, numbers = look()
            ursina.scene.clear()
            reset_camera()
            patch.setattr(screen.app.audio, "play", lambda name, **_: played.append(name))
            GAME.view(screen.app)
            if fallen:
                GAME.ending(screen.app)
            screen.frames(1, 0, draw=False)
            assert look() == (texts, pytest.approx(numbers, abs=0.25))
    assert played == []


@pytest.mark.parametrize("size", [(1280, 720), (480, 800)])
def test_the_wardens_crown_stays_under_its_bar(start, size):
    screen = start(size=size)
    hero = screen.world.hero
    screen.world.enemies = [dummy(hero.x, hero.z + 5, id=1, kind="warden")]
    for _ in ("free", "locked"):
        screen.frames(12, 1 / 12, draw=False)
        crown = on_screen(screen, hero.x, 4.2, hero.z + 6)
        assert (1 - crown.y) / 2 > one(screen, "MatchHud").covered()
        screen.tap("i")


def test_a_grunt_right_ahead_shows_through_the_hero_and_a_lock_looks_over_him(start):
    screen = start()
    hero, crowd = screen.world.hero, one(screen, "Crowd")
    screen.world.enemies = [dummy(hero.x + 3, hero.z, id=1), dummy(hero.x, hero.z + 1.5, id=2)]
    screen.frames(1, draw=False)
    assert crowd.xray.figure is crowd.views[2]
    screen.tap("i")
    screen.frames(20, 1 / 12, draw=False)
    eye, hood = on_screen(screen, hero.x, 0.9, hero.z + 1.5), on_screen(screen, hero.x, 2, hero.z)
    assert eye.y > hood.y
    screen.world.enemies.pop()
    screen.frames(1, draw=False)
    assert crowd.xray.figure is None


@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (480, 800)])
def test_the_summary_leaves_the_fallen_hero_in_sight_and_does_not_wrap(start, size):
    screen = start(15, size=size)
    screen.world.score, screen.world.style.best = 1234567, 500
    die(screen)
    screen.frames(24, 1 / 12, draw=False)
    fallen, figure = one(screen, "Fallen"), one(screen, "HeroView").figure
    for joint in ("head", "near_hand", "far_hand", "near_foot", "far_foot"):
        x, y = on_screen(screen, *figure.locate(joint))
        assert not fallen.card.box.holds((1 + x) / 2 * size[0], (1 - y) / 2 * size[1])
    assert {node.get_num_rows() for node in screen.text_nodes()} == {1}


def test_an_enemy_launched_without_a_lock_stays_in_view(start):
    screen, highest = start(), 0
    hero = screen.world.hero
    screen.world.enemies = [enemy := dummy(hero.x, hero.z + 1.5, id=1)]
    screen.tap("j", "j", "j")
    for _ in range(60):
        screen.frames(1, 1 / 30, draw=False)
        on_screen(screen, enemy.x, enemy.y + 1, enemy.z)
        highest = max(highest, enemy.y)
    assert highest > 3


def test_each_cut_shows_its_own_arc_with_the_dagger_ahead_when_it_hits(start):
    screen, seen = start(), []
    hero, view = screen.world.hero, one(screen, "HeroView")
    screen.world.enemies = [dummy(hero.x, hero.z + 1.5, id=1)]
    screen.tap("j", "j", "j")
    for _ in range(120):
        screen.frames(1, draw=False)
        if screen.world.hit_stop == 1:
            assert not view.arc.light.is_hidden()
            seen += [move for move in SWEEPS if view.arc.light.shape is crescent(move)]
            assert view.figure.locate("near_hand", BLADE_TIP)[2] > hero.z + 0.6
    assert seen == ["slash1", "slash2", "slash3"]


def test_the_pointer_aims_for_a_second(start):
    screen = start()
    screen.send(Pointer("move", 1200, 470))
    screen.run(0.5)
    assert abs(screen.world.hero.facing) < 0.3
    screen.run(0.6)
    assert screen.app.match.buttons[0].aim is None


def test_the_touch_stick_and_six_buttons_work_and_do_not_aim(start):
    screen = start(touch=True)
    for name in ("SLASH", "LAUNCH", "DASH", "GUN", "JUMP", "LOCK"):
        screen.send(Pointer("down", *screen.pixel(screen.label(name))))
        assert screen.app.match.buttons[0].held == {name.lower()}
        screen.send(Pointer("up", 0, 0))
    x, y = screen.pixel(screen.widgets(Stick)[0])
    screen.send(Pointer("down", x, y), Pointer("move", x + 90, y))
    assert (screen.app.match.buttons[0].x, screen.app.match.buttons[0].aim) == (1, None)


def test_the_gamepad_works_every_action(start, monkeypatch):
    screen = start()
    monkeypatch.setattr(devices(), "focused", True)  # Resizing the shared window can lose it.
    pad = screen.plug_in()
    names = dict(face_x="slash", face_y="launch", face_b="dash", face_a="jump", rshoulder="lock")
    for name, action in names.items():
        pad.tap(name)
        screen.frames(1, draw=False)
        assert screen.app.match.buttons[0].pressed == {action}
    pad.axis("right_trigger", 0)
    screen.frames(1, draw=False)
    pad.axis("right_trigger", 1)
    pad.axis("left_y", 1)
    screen.frames(2, draw=False)
    assert "gun" in screen.app.match.buttons[0].held
    assert screen.app.match.buttons[0].y == 1


@pytest.mark.parametrize("key", ["j", "enter"])
def test_fallen_gives_the_result_and_ignores_keys_for_half_a_second(start, key):
    screen = start(2)
    screen.world.score, screen.world.style.best = 1250, 215
    die(screen)
    screen.run(0.4)
    screen.tap(key)
    screen.run(0.2)
    screen.tap("f5", "p", "p")
    assert set(screen.texts()) >= {
        "Fallen",
        "You reached wave 2 with a score of 1250.",
        "Best style this run: A — On Fire.",
        "Tap anywhere or press any key to dive back in.",
    }
    screen.tap(key)
    assert screen.world.hero.health == 100


def test_real_keys_play_from_the_intro_to_a_kill_a_death_and_a_restart(desktop):
    desktop.run("setxkbmap", "fr")
    desktop.start("-m", "blade_rush", "--seed", 1, "--size", "800x600", "--mute")
    desktop.wait_for("press any key to start")
    assert "Z/Q/S/D" in desktop.texts()
    desktop.tap("Return")
    desktop.wait_for("Enemies 4")
    desktop.tap("i")
    desktop.wait_for("Lock: target")
    wait_until(lambda: desktop.tap("j") or "Score 0" not in desktop.texts(), desktop.texts)
    desktop.wait_for("Fallen")
    assert "score of 0." not in desktop.wait_for("You reached wave")
    wait_until(lambda: desktop.tap("x") or "HP 100 / 100" in desktop.texts(), desktop.texts)
    assert desktop.output() == ""


def test_a_later_enemy_takes_up_a_fallen_ones_figure_afresh(start):
    screen = start()
    screen.world.enemies = [dummy(3, 0, id=8)]
    screen.frames(1, draw=False)
    crowd = one(screen, "Crowd")
    first = crowd.views[8]
    first.flashed = 9
    screen.world.enemies, screen.world.wave_break = [], 99
    screen.frames(1, draw=False)
    assert not first.enabled
    screen.world.enemies = [dummy(-4, 2, id=9)]
    screen.frames(1, draw=False)
    assert crowd.views == {9: first}
    assert (first.enabled, first.flashed, tuple(first.position)) == (True, 0, (-4, 0, 2))


def test_no_solid_hides_the_flash_of_a_hit(start):
    flashes = one(start(1), "Effects")._flashes
    test = flashes.get_net_state().get_attrib(DepthTestAttrib)
    assert test is not None and test.mode == DepthTestAttrib.M_none
