"""The words, the controls and the effects, in a window."""

import re

import numpy as np
import pytest

from common.audio import hertz
from common.engine import ursina
from common.gfx.camera import reset_camera
from common.hud import Bar, Modal, PauseButton, RoundButton
from common.input import Pointer
from hoja_del_alba import music
from hoja_del_alba.rules.world import Enemy
from hoja_del_alba.view.enemy import EnemyView
from hoja_del_alba.view.hero import HeroView
from hoja_del_alba.view.landscape import Landscape
from hoja_del_alba.view.road_map import on_the_map
from tests.support.games import LISTINGS, game_of

GAME = game_of(next(listing for listing in LISTINGS if listing.name == "hoja_del_alba"))
HINT = "Mover: A/D o ◀▶ · Saltar: Espacio · Cortar: J / Z"


@pytest.fixture
def screen(drive):
    """A match on an empty road, with the touch controls on."""
    screen = drive(GAME, setup={"wave": 1}, touch=True)
    screen.world.next_spawn = 10**9
    return screen


def send_in(screen, kind="shade", ahead=60, **state):
    world = screen.world
    world.spawned += 1
    world.enemies.append(Enemy(world.spawned, kind, world.hero.x + ahead, 1, **state))


def die(screen):
    screen.world.hero.health = 1
    send_in(screen, attack=28)
    screen.run(0.1)


def stage(screen):
    return screen.entities(Landscape)[0]


def samurai(screen):
    return screen.entities(HeroView)[0]


def shown_enemies(screen):
    return [view for view in screen.entities(EnemyView) if not view.is_hidden()]


def button(screen, action):
    return next(widget for widget in screen.widgets(RoundButton) if widget.action == action)


def test_the_title_card_and_its_button(drive):
    screen = drive(GAME)
    assert set(screen.texts()) == {
        "HOJA DEL ALBA",
        "Un samurái contra una oleada interminable. Aguanta, corta y encadena golpes.",
        "COMENZAR",
        "HASTA EL ALBA",
        "Una noche entera: tres duelos y un final.",
        "Funciona con teclado y controles táctiles.",
    }
    screen.click("COMENZAR")
    assert {"HOJA DEL ALBA · Puntos 0 · Racha 0", HINT} <= set(screen.texts())
    assert "COMENZAR" not in screen.texts()


def test_a_kill_shows_its_points_bursts_and_shakes(screen):
    send_in(screen)
    rest = screen.base.cam.get_pos(screen.base.render)
    screen.tap("z")
    screen.run(0.07)
    assert {"+55", "HOJA DEL ALBA · Puntos 55 · Racha 1"} <= set(screen.texts())
    assert stage(screen).particles.count > 20
    assert screen.base.cam.get_pos(screen.base.render) != rest
    screen.run(1)
    assert "+55" not in screen.texts()
    assert shown_enemies(screen) == []
    assert screen.base.cam.get_pos(screen.base.render) == rest


def test_a_cut_a_kill_and_a_wound_rumble_his_pad_and_a_miss_does_not(screen, monkeypatch):
    rumbles = []
    monkeypatch.setattr(screen.app, "rumble", lambda seat: rumbles.append(seat))
    screen.tap("j")
    screen.run(0.5)
    assert rumbles == []
    send_in(screen)
    screen.tap("j")
    screen.run(0.5)
    assert len(rumbles) == 2
    send_in(screen, attack=28)
    screen.run(0.1)
    assert rumbles == [0, 0, 0]


def test_the_view_of_a_fallen_enemy_serves_the_next_and_is_whole_again(screen):
    send_in(screen)
    screen.tap("j")
    (first,) = shown_enemies(screen)
    screen.run(1)
    send_in(screen, ahead=400)
    screen.frames(2, draw=False)
    (second,) = shown_enemies(screen)
    assert second is first
    assert (second.alpha, second.scale_x, second.fallen) == (1, -1, 0)


def count_of(screen, colour):
    return (np.abs(np.asarray(screen.picture(), int) - colour).max(axis=2) < 6).sum()


def test_an_enemy_shows_a_pip_for_each_cut_that_it_has_left(screen):
    send_in(screen, "brute", ahead=300)
    screen.world.hit_stop = 999
    pixels = []
    for screen.world.enemies[0].health in (1, 2, 3):
        pixels.append(count_of(screen, (238, 150, 164)))
    assert pixels[0] > 25
    assert pixels == pytest.approx([pixels[0] * pips for pips in (1, 2, 3)], rel=0.25)


def test_his_blade_is_golden_while_it_can_parry(screen):
    edge = samurai(screen).edge
    assert not edge.is_hidden()
    screen.tap("j")
    assert edge.is_hidden()
    screen.run(0.6)
    assert not edge.is_hidden()


@pytest.mark.parametrize(("key", "word"), [("j", "¡Parada!"), ("space", "¡Esquiva!")])
def test_a_glint_shows_and_answering_it_is_praised_once(screen, key, word):
    for ahead in (50, 80):
        send_in(screen, "ronin", ahead, attack=12)
        screen.world.enemies[-1].health = 2
    screen.frames(draw=False)
    assert [view.warning.is_hidden() for view in shown_enemies(screen)] == [False, False]
    screen.tap(key)
    screen.run(0.4)
    assert screen.texts().count(word) == 1
    assert [view.warning.is_hidden() for view in shown_enemies(screen)] == [True, True]


@pytest.mark.parametrize(("wave", "tips"), [(1, ["Espera"]), (2, ["Salta"]), (3, [])])
def test_the_first_two_waves_teach_the_parry_and_the_dodge(drive, wave, tips):
    screen = drive(GAME, setup={"wave": wave})
    screen.run(1)
    assert [text.split()[0] for text in screen.texts() if "destelle" in text] == tips
    assert screen.faults_at_every_size() == []


def test_the_move_list_has_each_enemy_in_spanish(screen):
    screen.tap("escape")
    screen.app.pause_screen.show_moves()
    brute = "Vida 3 · Daño 18 · Alcance 90 px · 90 puntos"
    assert {"Ronin", "Sombra", "Bruto", brute} <= set(screen.texts())


def test_the_kills_of_one_cut_share_one_label(screen):
    for ahead in (50, 60, 70):
        send_in(screen, ahead=ahead)
    screen.tap("j")
    screen.run(0.1)
    assert [text for text in screen.texts() if text[0] == "+"] == [f"+{55 + 60 + 65}"]


def test_figures_stand_where_the_world_says(screen):
    send_in(screen, ahead=300, knockback=1)
    screen.run(0.2)
    screen.world.hit_stop = 9
    screen.frames(2, draw=False)
    (foe,), (view,) = screen.world.enemies, shown_enemies(screen)
    assert view.get_x(ursina.scene) == pytest.approx(foe.x)
    assert tuple(samurai(screen).get_pos(ursina.scene)) == (190, 0, 0)


@pytest.mark.parametrize("ended", [False, True])
def test_a_view_built_again_from_the_world_shows_the_same_picture(drive, ended):
    screen = drive(GAME, setup={"wave": 12}, demo=True, size=(480, 270))
    for _ in range(400):
        screen.app.match.advance()
    screen.world.hero.health = 0 if ended else 40
    screen.run(1.4)
    screen.world.hit_stop = 999
    screen.run(1)
    pictures = []
    for _ in ("as it ran", "built again"):
        stage(screen).particles.hide()
        if ended:
            ursina.camera.ui.hide()  # The card is the ending's.
        pictures.append(np.asarray(screen.picture(), int))
        ursina.camera.ui.show()
        ursina.scene.clear()
        reset_camera()
        GAME.view(screen.app)
    changed = np.abs(pictures[0] - pictures[1]).max(axis=2) > 40
    assert changed.mean() < 0.003  # His headband may be at another point of its flutter.


def test_a_wound_shortens_the_bar_and_makes_him_flicker(screen):
    send_in(screen, attack=28)
    hero, alphas = samurai(screen), set()
    for _ in range(30):
        screen.frames(draw=False)
        alphas.add(round(hero.figure.alpha, 1))
    assert len(alphas) == 2
    assert screen.widgets(Bar)[0].value == 0.9


def test_he_is_drawn_facing_the_way_that_he_last_ran(screen):
    screen.tap("arrow_left")
    assert samurai(screen).figure.scale_x < 0


def test_the_defeat_card_and_a_retry_that_resets_everything(screen):
    screen.world.score, screen.world.kills, screen.world.best_racha = 1234, 17, 9
    screen.world.elapsed = 5000
    die(screen)
    assert {
        "CAÍSTE EN EL CREPÚSCULO",
        "Puntuación 1234 · Enemigos derrotados 17 · Mejor racha 9",
        "VOLVER A INTENTAR",
    } <= set(screen.texts())
    screen.tap("enter")
    world = screen.world
    assert (world.hero.health, world.score, world.kills, world.best_racha) == (100, 0, 0, 0)
    assert (world.wave, world.enemies) == (1, [])
    assert stage(screen).particles.count <= 2  # A petal or a firefly a frame, at most.


@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (480, 800), (2560, 1080)])
def test_the_card_is_centred_and_leaves_the_large_samurai_clear(drive, size):
    screen = drive(GAME, size=size)
    (modal,), poster, view = screen.entities(Modal), stage(screen).poster, stage(screen).framing
    card, unit = modal.card.box, (view.right - view.left) / modal.area.width
    assert card.centre == pytest.approx(modal.area.centre)
    for point in (poster.figure.locate("head", 10, 28), poster.figure.locate("near_hand", 50, 5)):
        x, y, _ = ursina.scene.get_relative_point(poster, (*point, 0))
        at = (x - view.left) / unit, (view.top - y) / unit
        assert modal.area.holds(*at) and not card.holds(*at)
    assert poster.scale_x > 2


def test_a_mashed_jump_does_not_skip_the_defeat_card(screen):
    die(screen)
    for _ in range(4):
        screen.tap("space")
        screen.run(0.3)
    assert screen.app.match.outcome.over


def test_the_pause_is_in_spanish_and_a_pointer_can_reach_it(screen):
    screen.click(screen.widgets(PauseButton)[0])
    assert {"PAUSA", "Continuar", "Reiniciar", "Menú", "Salir"} <= set(screen.texts())
    for caption in ("Ajustes", "Controles táctiles", "Volver"):
        screen.click(caption)
    screen.click("Continuar")
    assert screen.widgets(RoundButton) == []


def test_the_touch_buttons_lie_along_the_bottom_with_attack_the_largest(screen):
    boxes = [button(screen, action).box for action in ("left", "right", "jump", "attack")]
    assert boxes[0].x < boxes[1].x < 300 < 980 < boxes[2].x < boxes[3].x
    assert min(box.y for box in boxes) > 580
    assert boxes[3].width > boxes[2].width


@pytest.mark.parametrize("size", [(1280, 720), (480, 800), (2560, 1080)])
def test_one_finger_can_run_then_slide_to_attack_and_hold_it(screen, size):
    screen.resize(*size)
    hero = screen.world.hero
    screen.send(Pointer("down", *screen.pixel(button(screen, "right"))))
    screen.run(0.5)
    screen.send(Pointer("move", *screen.pixel(button(screen, "attack"))))
    stopped = hero.x
    screen.run(1)
    screen.send(Pointer("up", 0, 0))
    screen.run(1)
    assert (hero.x, hero.swings) == (stopped, 4)
    assert stopped == pytest.approx(190 + 290 * 32 / 60)


def test_two_pointers_can_run_and_jump_at_once(screen):
    screen.send(Pointer("down", *screen.pixel(button(screen, "left")), id=0))
    screen.send(Pointer("down", *screen.pixel(button(screen, "jump")), id=1))
    assert screen.world.hero.y > 0 and screen.world.hero.running


def test_a_pad_alone_goes_from_the_title_to_the_ending_and_back(drive):
    screen = drive(GAME)
    pad = screen.plug_in()

    def tap(*buttons):
        for name in buttons:
            pad.tap(name)
            screen.frames(3, draw=False)

    def wait_for_the_card():
        while not screen.app.match.outcome.over:
            screen.app.match.advance()
        screen.frames(24, 1 / 12, draw=False)
        assert "VOLVER A INTENTAR" in screen.texts()

    tap("face_a")
    wait_for_the_card()
    tap("face_a")
    assert "Vida 100" in screen.texts()
    wait_for_the_card()
    tap("face_b")
    assert "COMENZAR" in screen.texts()


def test_a_pad_starts_moves_jumps_cuts_and_pauses(drive):
    screen = drive(GAME)
    pad = screen.plug_in()
    pad.tap("face_a")
    screen.run(0.1)
    hero = screen.world.hero
    assert (screen.app.in_menu, hero.y) == (False, 0)
    pad.axis("left_x", 1)
    pad.tap("face_a")
    pad.tap("face_x")
    screen.run(0.1)
    assert hero.x > 190 and hero.y > 0 and hero.swings == 1
    pad.tap("start")
    screen.run(0.1)
    assert "PAUSA" in screen.texts()


@pytest.mark.parametrize("size", [(1280, 720), (480, 800), (2560, 1080)])
def test_the_dusk_fills_a_window_of_any_shape(screen, size):
    screen.app.settings.touch = False
    screen.resize(*size)
    pixels = np.asarray(screen.picture(), int)
    assert pixels.sum(axis=2).min() > 0
    assert pixels[-size[1] // 10 :].mean() > 40  # The river, not bare ground.
    red, green, blue = pixels[2, 2]
    assert blue > red + 10 and blue > green + 10


@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (700, 700)])
def test_the_camera_is_fixed_on_the_whole_arena(screen, size):
    screen.resize(*size)
    for x in (36, 924):
        screen.world.hero.x = x
        screen.run(0.2)
        assert stage(screen).camera.edges[:2] == pytest.approx((0, 960), abs=0.01)
    assert stage(screen).road_map.is_hidden()


@pytest.mark.parametrize(("x", "left"), [(36, 0), (500, 327), (924, 480)])
def test_a_tall_window_shows_half_of_the_road_about_the_samurai(screen, x, left):
    screen.resize(480, 800)
    screen.world.hero.x = x
    screen.run(1)
    assert stage(screen).camera.edges[:2] == pytest.approx((left, left + 480), abs=1)
    screen.app.settings.touch = False
    assert np.asarray(screen.picture(), int).sum(axis=2).min() > 0


def test_a_tall_window_maps_who_is_out_of_sight_above_the_touch_buttons(screen):
    screen.resize(480, 800)
    send_in(screen, "ronin", ahead=750)
    screen.world.hit_stop = 99
    pixels = np.asarray(screen.picture(), int)
    rows, columns = np.nonzero(np.abs(pixels - (0x22, 0xB5, 0x9B)).max(axis=2) < 20)
    assert columns.mean() == pytest.approx(240 + on_the_map(940), abs=2)
    attack = button(screen, "attack")
    assert rows.max() + 10 < attack.box.y * attack.hud.unit


def test_the_defeat_in_a_tall_window_has_the_whole_poster(screen):
    screen.resize(480, 800)
    die(screen)
    screen.run(1.5)
    assert stage(screen).camera.edges[:2] == pytest.approx((0, 960), abs=0.01)


def test_the_samurai_is_drawn_in_red_orange_with_golden_shoes(screen):
    screen.frames(3)
    figure = np.asarray(screen.picture().crop((220, 444, 290, 574)), int).reshape(-1, 3)
    for colour, least in (((244, 83, 47), 150), ((255, 201, 79), 25)):
        assert (np.abs(figure - colour).max(axis=1) < 30).sum() > least


def test_the_ranges_drift_at_different_speeds_and_petals_fall(screen):
    screen.run(0.5)
    assert len({round(band.x, 2) for band in stage(screen).scenery.bands}) == 5
    screen.frames(36, 1 / 12, draw=False)
    assert stage(screen).particles.count > 0


def test_the_music_keeps_to_the_in_scale():
    sections = (*music.BATTLE, music.DUSK, *music.MOON, *music.TIGER, *music.DUEL)
    patterns = " ".join(pattern for section in sections for pattern in section.values())
    notes = re.findall(r"[A-G][#b]?\d", patterns)
    assert {round(12 * np.log2(hertz(note) / hertz("D4"))) % 12 for note in notes} == {
        0,
        1,
        5,
        7,
        8,
    }
