"""The hub's window, with games that the tests make up."""

import os
import time

import pytest

from common import Best
from common.core.catalog import find_games, read_listing
from common.dev.new.create import new_game
from common.input import Pointer
from common.input.devices import devices
from common.launcher.cards import Card
from common.storage.folders import Storage
from tests.support.desktop import ROOT, is_alive, wait_until
from tests.support.hub import NOTES_ITS_START, WAITS, make_game, wait_for_the_game_to_end


def test_the_cards_fit_every_size_even_with_awkward_games(open_hub, tmp_path):
    long = f'title = "{"W" * 300}"\ntagline = "{"word " * 300}"\nplayers = "{"9" * 200}"'
    awkward = [make_game(tmp_path, "long", toml=long), make_game(tmp_path, "bad", toml="[")]
    screen = open_hub([*find_games(), *map(read_listing, awkward)])
    assert screen.faults_at_every_size() == []


def test_in_a_narrow_window_the_search_and_the_buttons_keep_to_one_line(open_hub):
    screen = open_hub(find_games())
    screen.resize(480, 800)
    heights = [screen.label(text).box.centre[1] for text in ("Type to search", "Settings")]
    assert heights[0] == pytest.approx(heights[1], abs=2)


def test_a_card_shows_its_words_as_they_were_written(open_hub, tmp_path):
    words = ["<red>HP<50", "{0} \\1 %s", "1 player", "J cuts"]
    toml = "title = '{}'\ntagline = '{}'\nplayers = '{}'\ncontrols = '{}'".format(*words)
    assert set(words) <= set(open_hub([read_listing(make_game(tmp_path, "g", toml=toml))]).texts())


def test_a_bad_manifest_or_cover_says_so_and_the_rest_still_start(open_hub, tmp_path):
    bad = make_game(tmp_path, "bad", toml="title = 3")
    coverless = make_game(tmp_path, "fine", toml='title = "fine"\ncover = "gone.png"')
    screen = open_hub([read_listing(bad), read_listing(coverless)])
    assert any("Expected `str`" in text for text in screen.texts())
    assert any("gone.png is missing" in text for text in screen.texts())
    screen.tap("enter")
    assert "bad cannot start" in screen.texts()
    screen.tap("escape", "arrow_right", "enter")
    wait_for_the_game_to_end(screen)
    assert [(folder / "starts").exists() for folder in (bad, coverless)] == [False, True]


def test_a_double_press_starts_one_game_and_pads_are_ignored_until_it_ends(open_hub, tmp_path):
    first = make_game(tmp_path, "first")
    second = make_game(tmp_path, "second", NOTES_ITS_START + WAITS)
    screen = open_hub([read_listing(first), read_listing(second)])
    pad = screen.plug_in()
    for button in ("dpad_right", "face_a", "face_a", "dpad_left", "start"):
        pad.tap(button)
        screen.frames(draw=False)
    screen.click(screen.widgets(Card)[0])
    assert "Playing second" in screen.texts()
    (second / "stop").touch()
    wait_for_the_game_to_end(screen)
    assert ((first / "starts").exists(), (second / "starts").read_text()) == (False, "x")
    assert "Playing second" not in screen.texts()
    screen.click("first")
    wait_for_the_game_to_end(screen)
    assert (first / "starts").exists()


def test_a_crash_shows_the_end_of_its_traceback(open_hub, tmp_path):
    code = "import sys; print('noise\\n' * 99999, file=sys.stderr); raise KeyError('<lost> ñ')"
    screen = open_hub([read_listing(make_game(tmp_path, "fragile", code))])
    screen.tap("enter")
    wait_for_the_game_to_end(screen)
    assert "fragile crashed" in screen.texts()
    assert any(text.endswith("KeyError: '<lost> ñ'") for text in screen.texts())
    assert screen.faults_at_every_size() == []
    screen.tap("enter")
    assert "fragile crashed" not in screen.texts()


def test_many_games_scroll_by_focus_and_by_wheel(open_hub, tmp_path):
    screen = open_hub([read_listing(make_game(tmp_path, f"g{n}")) for n in range(15)])
    screen.resize(800, 600)
    screen.tap(*["arrow_down"] * 4)
    screen.run(1)
    card = screen.menu.hud.focus
    assert card.game.name == "g12" and card.box.y > 0 and card.box.y + card.box.height < 600
    screen.send(Pointer("wheel", 640, 360, notches=-99))
    screen.run(1)
    assert screen.widgets(Card)[0].box.y > 0


def test_a_new_game_appears_in_the_open_hub_and_the_focus_stays(open_hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = open_hub(find_games)
    screen.tap("arrow_right")
    chosen = screen.menu.hud.focus.game
    new_game("moon_hop", "2d")
    wait_until(lambda: screen.frames(draw=False) or "Moon Hop" in screen.texts())
    assert screen.texts().count("Moon Hop") == 1
    assert screen.menu.hud.focus.game == chosen
    assert screen.faults_at_every_size() == []


@pytest.mark.thorough
def test_the_hub_rests_while_a_game_runs_and_closing_it_leaves_the_game_unharmed(desktop, tmp_path):
    make_game(tmp_path, "mine", (ROOT / "tests/support/tiny_game.py").read_text())
    menu = desktop.start(ROOT / "hub.py", cwd=tmp_path)
    desktop.tap("m", "i", "n", "e", "Return")
    game = wait_until(lambda: set(desktop.windows()) - {menu.pid}).pop()
    assert os.getsid(game) == game
    first = desktop.windows()[menu.pid]["frame"], time.monotonic()
    wait_until(lambda: desktop.windows()[menu.pid]["frame"] > first[0] + 15)
    assert time.monotonic() - first[1] > 1  # A lower bound, which a slow machine cannot fail.
    desktop.focus(game)
    desktop.focus(menu.pid)
    desktop.tap("Escape")
    assert menu.wait(30) == 0
    frame = desktop.windows()[game]["frame"]
    wait_until(lambda: desktop.windows()[game]["frame"] > frame + 30)
    assert is_alive(game)


def test_cards_show_records_and_the_hub_has_the_settings(open_hub, tmp_path):
    storage = Storage(tmp_path, tmp_path)
    storage.records("g").submit({"Score": Best(12), "Rank": Best(4, "S")}, "the_brick")
    screen = open_hub([read_listing(make_game(tmp_path, "g"))], storage)
    assert "Best: Score 12 · Rank S   Wins: The Brick 1" in screen.texts()
    screen.tap("arrow_up", "arrow_right", "arrow_right", "enter", "arrow_left")
    assert screen.faults_at_every_size() == []
    screen.tap("escape")
    assert Storage(tmp_path).settings.read().music == 90


def test_a_card_shows_a_finished_run_in_one_whole_line(open_hub, tmp_path):
    storage = Storage(tmp_path, tmp_path)
    bests = {"Score": Best(164460), "Wave": Best(9), "Rank": Best(5, "SS"), "Grade": Best(4, "S")}
    storage.records("g").submit_to("online", "Online", {}, "ant", finished=False)
    storage.records("g").submit_to("ascent", "Ascent", bests, None, finished=True)
    screen = open_hub([read_listing(make_game(tmp_path, "g"))], storage)
    assert "Ascent finished · Score 164460 · Grade S" in screen.texts()


def test_a_card_follows_the_layout_and_owns_up_to_rebound_keys(open_hub, tmp_path, monkeypatch):
    monkeypatch.setattr(devices(), "printed_on", {"w": "Z", "a": "Q"}.get)
    toml = "title = 'g'\ncontrols = 'WASD run · A or pad A jumps'"
    games = [read_listing(make_game(tmp_path, name, toml=toml)) for name in ("usual", "mine")]
    storage = Storage()
    storage.settings.save_controls("mine", [{"jump": "k"}], [{"jump": "a"}])
    assert [card.controls.text for card in open_hub(games, storage).widgets(Card)] == [
        "ZQSD run · Q or pad A jumps",
        "Your own keys: see Controls in its pause menu",
    ]
