"""The hub with a jam's worth of games: its shelf, its search, its order and its previews."""

import gc
from functools import partial

import pytest
from PIL import Image

from common import Best
from common.core.catalog import find_games, read_listing
from common.engine import ursina
from common.input import Pointer
from common.launcher.cards import Card
from common.storage.folders import Storage
from tests.support.hub import make_game, right_click, wait_for_the_game_to_end, wait_to_read

PLAIN = "from ursina import *\napp = Ursina()\napp.run()\n"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture
def jam(tmp_path):
    return [read_listing(make_game(tmp_path, f"g{number:03}")) for number in range(200)]


def titles(screen):
    return [game.title for game in screen.menu.hud.shelf.games]


def type_in(screen, text):
    for letter in text:
        screen.menu.hud.text_input(letter)
        screen.tap("space" if letter == " " else letter.lower())


def test_only_the_cards_in_sight_exist_and_every_game_can_be_reached(open_hub, jam):
    screen = open_hub(jam)
    assert len(screen.widgets(Card)) <= 25
    for keys, name in (("end", "g199"), ("page_up", "g184"), ("tab", "g185"), ("home", "g000")):
        screen.tap(keys)
        screen.run(1)
        card = screen.menu.hud.focus
        assert card.game.name == name and card.contains(*card.box.centre)
    screen.send(Pointer("wheel", 640, 360, notches=999))
    screen.run(1)
    assert "g199" in screen.texts() and len(screen.widgets(Card)) <= 25
    assert screen.faults_at_every_size() == []


def test_the_focus_follows_the_wheel_and_a_right_click_is_for_the_card_under_it(open_hub, jam):
    screen = open_hub(jam)
    right_click(screen, screen.menu.hud.search)
    assert screen.menu.notice is None
    screen.send(Pointer("wheel", 640, 400, notches=20))
    screen.run(1)
    page = screen.menu.hud
    chosen = page.chosen
    assert chosen.name > "g030" and page.focus.contains(*page.focus.box.centre)
    page.show_games(chosen)  # As when a game arrives.
    screen.run(1)
    assert "g000" not in screen.texts()
    under = next(card for card in screen.widgets(Card) if card.game.name == "g047")
    right_click(screen, under)
    assert str(under.game.place) in screen.texts()


def test_changes_of_the_list_leave_no_card_node_or_picture_behind(open_hub, jam):
    screen = open_hub(jam[:5])

    def after(changes):
        for _ in range(changes):
            screen.menu.hud.show_games()
            screen.frames(2)
        gc.collect()
        cards = sum(isinstance(each, Card) for each in gc.get_objects())
        textures = screen.base.win.gsg.prepared_objects.get_num_prepared_textures()
        return cards, ursina.camera.ui.count_num_descendants(), textures

    assert after(2) == after(10)


def test_typing_searches_and_moves_nothing_and_esc_clears_it_first(open_hub, tmp_path):
    words = {"a": ("Sad Swords", "a dragón"), "b": ("Dragon's Wad", ""), "c": ("Pong", "")}
    games = [
        read_listing(make_game(tmp_path, name, toml='title = "{}"\ntagline = "{}"'.format(*said)))
        for name, said in words.items()
    ]
    screen = open_hub(games)
    type_in(screen, "DRAGON")
    assert titles(screen) == ["Dragon's Wad", "Sad Swords"]
    type_in(screen, " sw")
    assert titles(screen) == ["Sad Swords"] and screen.menu.running is None
    type_in(screen, "z")
    screen.tap("backspace", "enter")
    wait_for_the_game_to_end(screen)
    assert [path.parent.name for path in tmp_path.glob("*/starts")] == ["a"]
    type_in(screen, "zz")
    assert "No game has those words. Esc clears the search." in screen.texts()
    screen.tap("enter")
    assert screen.menu.notice is None
    screen.tap("escape")
    assert len(titles(screen)) == 3


@pytest.mark.parametrize(("count", "first"), [(9, "g000"), (10, "g001")])
def test_among_many_the_last_played_come_first_in_later_runs_too(
    open_hub, jam, tmp_path, count, first
):
    screen = open_hub(jam[:count], Storage(tmp_path, tmp_path))
    screen.tap("arrow_right", "enter")
    wait_for_the_game_to_end(screen)
    assert (titles(screen)[0], screen.menu.hud.chosen.name) == (first, "g001")
    later = type(screen.menu.collection)(lambda: jam[:count], Storage(tmp_path, tmp_path))
    assert later.matching("")[0].name == first


def test_a_game_whose_files_arrive_after_its_folder_appears(open_hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "late/src").mkdir(parents=True)
    (tmp_path / "late/src/main.py").touch()
    screen = open_hub(partial(find_games, at_a_glance=True))
    assert "Late" not in screen.texts()
    (tmp_path / "late/src/main.py").write_text(PLAIN)
    wait_to_read(screen, "Late")


def test_a_glance_lists_the_same_games_and_their_cards_then_name_any_problem(
    open_hub, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    sources = {"fine": PLAIN, "broken": PLAIN + "def (", "talk": "# import ursina\n"}
    for name, source in sources.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "main.py").write_text(source)
    glanced = find_games(at_a_glance=True)
    assert [game.place for game in glanced] == [game.place for game in find_games()]
    wait_to_read(open_hub(glanced), "main.py, line 4")


def colors_on_the_card(screen):
    seen = []
    for _ in range(12):
        screen.run(0.1)
        middle = map(round, screen.pixel(screen.widgets(Card)[0].cover))
        seen.append(screen.picture().getpixel(tuple(middle)))
    return set(seen)


@pytest.mark.parametrize("name", ["preview.gif", "preview.webp"])
def test_the_focused_card_alone_plays_its_preview(open_hub, tmp_path, name):
    folders = [make_game(tmp_path, each) for each in "ab"]
    Image.new("RGB", (32, 18), BLUE).save(folders[0] / "cover.jpg", "PNG")
    red, green = (Image.new("RGB", (32, 18), color) for color in (RED, GREEN))
    red.save(folders[0] / name, save_all=True, append_images=[green], duration=200, lossless=True)
    screen = open_hub(list(map(read_listing, folders)))
    assert colors_on_the_card(screen) == {BLUE, RED, GREEN}
    screen.tap("arrow_right")
    assert colors_on_the_card(screen) == {BLUE}


@pytest.mark.parametrize("cause", ["damaged", "reduced flashing"])
def test_a_preview_that_cannot_play_leaves_the_cover_drifting(open_hub, tmp_path, cause):
    folder = make_game(tmp_path, "a")
    Image.new("RGB", (32, 18), BLUE).save(folder / "cover.jpg", "PNG")
    Image.new("RGB", (32, 18), RED).save(preview := folder / "preview.gif")
    storage = Storage()
    if cause == "damaged":
        preview.write_bytes(preview.read_bytes()[:-12])
    else:
        storage.settings.save("reduced_flashing", True)
    screen = open_hub([read_listing(folder)], storage)
    assert colors_on_the_card(screen) == {BLUE}
    assert screen.widgets(Card)[0].cover.zoom > 1


def test_each_of_the_five_has_a_preview_that_moves():
    games = [game for game in find_games() if (game.folder / "rules").is_dir()]
    frames = [Image.open(game.folder / "preview.webp").n_frames for game in games]
    assert len(frames) == 5 and min(frames) > 20


def test_a_spanish_games_card_is_all_in_spanish(open_hub):
    storage = Storage()
    records = storage.records("hoja_del_alba")
    storage.records = lambda game: records
    records.submit({"Wave": Best(5), "Racha": Best(7)}, None)
    records.submit_to("alba", "Hasta el alba", {"Racha": Best(9)}, None, finished=True)
    screen = open_hub([game for game in find_games() if game.name == "hoja_del_alba"], storage)
    assert {
        "1 jugador",
        "A/D mover · Espacio saltar · J cortar",
        "Récord: Oleada 5 · Racha 7",
        "Hasta el alba: superado · Racha 9",
    } <= set(screen.texts())
