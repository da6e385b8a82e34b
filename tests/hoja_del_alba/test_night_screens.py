"""What "Hasta el alba" shows, and the ways to work it, in a window."""

import numpy as np
import pytest

from common.engine import Entity
from common.hud import RoundButton
from common.input import Pointer
from common.sim import restore, save
from common.storage.folders import Storage
from hoja_del_alba.rules.blessings import BLESSINGS
from hoja_del_alba.rules.moves import SHOTS
from hoja_del_alba.rules.waves import spawn
from hoja_del_alba.rules.world import Phase, World
from hoja_del_alba.view.emblems import emblem
from hoja_del_alba.view.enemy import EnemyView
from hoja_del_alba.view.match import MatchView
from hoja_del_alba.view.signs import missile_shape
from tests.support.games import LISTINGS, game_of

GAME = game_of(next(listing for listing in LISTINGS if listing.name == "hoja_del_alba"))


@pytest.fixture
def screen(drive):
    """The first hour, on an empty road."""
    screen = drive(GAME, setup={"mode": "alba"}, touch=True, size=(640, 360))
    screen.world.next_spawn = 10**9
    return screen


def go_to(screen, hour, phase):
    """By the rules' own way, from the end of that hour's stream."""
    night = screen.world.night
    night.hour, night.age = hour, 10**5
    night.phase = Phase.DUEL if phase is Phase.DAWN else Phase.STREAM
    while night.phase is not phase:
        screen.app.match.advance()
    screen.frames(2, draw=False)
    return night


@pytest.mark.parametrize("way", ["keys", "pointer", "pad"])
def test_the_menu_starts_it_and_afterwards_enter_still_starts_the_endless_game(drive, way):
    screen = drive(GAME)
    if way == "keys":
        screen.tap("arrow_down", "enter")
    elif way == "pointer":
        screen.click("HASTA EL ALBA")
    else:
        pad = screen.plug_in()
        for name in ("dpad_down", "face_a"):
            pad.tap(name)
            screen.frames(3, draw=False)
    assert "Hora del Gallo" in screen.texts()
    screen.app.show_menu()
    screen.frames(2, draw=False)
    screen.tap("enter")
    assert "Oleada 1" in screen.texts()


@pytest.mark.parametrize("size", [(1280, 720), (480, 800)])
def test_a_finger_can_deflect_and_make_the_dawn_cut(screen, size):
    screen.resize(*size)
    screen.world.night.charge = 12
    buttons = {button.action: button for button in screen.widgets(RoundButton)}
    assert len(screen.widgets(RoundButton)) == 6
    screen.send(Pointer("down", *screen.pixel(buttons["parry"])))
    assert screen.world.hero.guard > 0
    screen.send(Pointer("move", *screen.pixel(buttons["special"])))
    assert screen.world.hero.special is not None


@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_click_takes_a_blessing_by_pressing_buttons(screen, place):
    night = go_to(screen, 0, Phase.SHRINE)
    wanted = night.offers[place]
    screen.click(BLESSINGS[wanted].name)
    screen.run(0.7)
    assert night.blessings == [wanted]
    assert (screen.world.hero.swings, screen.world.hero.running) == (0, False)


def test_a_shrine_fits_every_size_and_enter_accepts(screen):
    night = go_to(screen, 0, Phase.SHRINE)
    night.offers = sorted(BLESSINGS, key=lambda key: len(BLESSINGS[key].detail))[-3:]
    assert screen.faults_at_every_size() == []
    screen.tap("enter")
    screen.run(0.7)
    assert len(night.blessings) == 1


def test_a_duel_names_its_boss_and_fits_every_size(screen):
    night = go_to(screen, 5, Phase.DUEL)
    assert "KURAYAMI" in screen.texts()
    night.age = 200
    night.blessings = list(BLESSINGS)[:5]
    night.charge = 12
    screen.frames(2, draw=False)
    assert {"Kurayami, Señor de la Noche", "¡Corte del Alba listo! L"} <= set(screen.texts())
    assert screen.faults_at_every_size() == []


def test_the_sky_darkens_and_brightens_and_the_samurai_keeps_his_colours(screen):
    skies, coats = [], []
    for screen.world.night.hour in (0, 4, 5):
        if screen.world.night.hour == 5:
            go_to(screen, 5, Phase.DAWN).age = 400
        screen.frames(2, 0, draw=False)
        pixels = np.asarray(screen.picture(), int)
        skies.append(pixels[150:200, 400:].mean())
        coats.append((np.abs(pixels[230:290] - (244, 83, 47)).max(axis=2) < 30).sum())
    dusk, night, dawn = skies
    assert 2 * night < dusk < dawn
    assert min(coats) > 25


def test_the_music_follows_the_night(screen, monkeypatch):
    tunes = []
    monkeypatch.setattr(screen.app.audio, "music", lambda name, volume=1: tunes.append(name))
    for screen.world.night.hour in (2, 4):
        screen.frames(2, draw=False)
    go_to(screen, 5, Phase.DUEL)
    screen.world.enemies.clear()
    screen.frames(2, draw=False)
    assert tunes == ["moon", "tiger", "duel", "dawn"]


def test_the_dawn_ends_it_and_the_menu_remembers(drive, tmp_path):
    screen = drive(GAME, Storage(tmp_path, tmp_path))
    screen.click("HASTA EL ALBA")
    go_to(screen, 5, Phase.DAWN)
    screen.play_to_the_end()
    assert {"HA LLEGADO EL ALBA", "OTRA NOCHE"} <= set(screen.texts())
    assert screen.faults_at_every_size() == []
    screen.click("Menú")
    assert "Amaneceres vistos: 1 · Récord: 10000" in screen.texts()


def test_a_defeat_in_a_duel_names_the_boss(screen):
    go_to(screen, 1, Phase.DUEL)
    screen.world.hero.health = 1
    screen.play_to_the_end()
    words = "Te venció Hayate, el Zorro Blanco, en la hora del Perro."
    assert {"CAÍSTE EN LA NOCHE", words} <= set(screen.texts())


def test_the_view_follows_a_jump_between_a_duel_a_shrine_and_the_dusk(screen):
    def shown():
        screen.frames(2, 0, draw=False)
        figures = [view.key for view in screen.entities(EnemyView) if not view.is_hidden()]
        return figures, sorted(screen.texts()), screen.entities(MatchView)[0].scenery._light

    spawn(screen.world, "archer", 700)
    moments = [(save(screen.world), shown())]
    screen.world.enemies.clear()
    go_to(screen, 2, Phase.SHRINE)
    moments.append((save(screen.world), shown()))
    go_to(screen, 3, Phase.DUEL)
    screen.run(3)
    moments.append((save(screen.world), shown()))
    for saved, seen in (moments[0], moments[2], moments[1], moments[0]):
        screen.app.match.world = restore(saved, World)
        for entity in screen.entities(Entity):
            getattr(entity, "on_jump", tuple)()
        assert shown() == seen


@pytest.mark.parametrize("setup", [{"wave": 1}, {"mode": "alba"}], ids=["endless", "alba"])
def test_the_move_list_has_the_nights_things_only_at_night(setup):
    names = {move.name for moves in GAME.moves(setup).values() for move in moves}
    of_the_night = {"Desvío", "Corte del Alba", "Arquero", "Gozan, el Oni de Hierro", "Brasa Viva"}
    assert names & of_the_night == (of_the_night if "mode" in setup else set())


def test_every_blessing_has_an_emblem_and_every_shot_a_shape_of_its_own():
    shapes = [*map(emblem, BLESSINGS), *(missile_shape(kind, False) for kind in SHOTS)]
    assert len({shape.points.tobytes() for shape in shapes}) == 12
