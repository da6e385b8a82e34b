"""What the hub's menu does besides playing, and the spare process in which it starts a game."""

import json
import os
import signal
import time
from pathlib import Path

import pytest

from common.core.catalog import find_games, read_listing
from common.input import Press
from common.launcher.cards import Card
from common.launcher.running import Child, Starter
from common.storage.folders import Storage
from tests.support.desktop import ROOT, is_alive, wait_until
from tests.support.hub import make_game, right_click, wait_for_the_game_to_end, wait_to_read

TINY = (ROOT / "tests/support/tiny_game.py").read_text()
SAYS_WHERE_IT_IS = """
import json, os, sys
from ursina import *
from panda3d.core import Filename, VirtualFileSystem, get_model_path
app = Ursina()
seen = dict(
    name=__name__, file=__file__, argv=sys.argv, path=sys.path[0], cwd=os.getcwd(),
    assets=str(application.asset_folder), fonts=str(application.fonts_folder), hash=hash("a"),
    finds=bool(get_model_path().find_file(Filename("game.toml"))), input=sys.stdin.read(),
    pandas=str(VirtualFileSystem.get_global_ptr().get_cwd()),
    finds_the_kits=bool(get_model_path().find_file(Filename("spare.py"))),
)
open("seen.json", "w").write(json.dumps(seen))
"""


@pytest.fixture
def commands(monkeypatch):
    """Those that the menu gives. Each runs `list` in their place."""
    given, run = [], Child.of_the_command

    def note(*words):
        given.append(list(map(str, words)))
        return run("list")

    monkeypatch.setattr(Child, "of_the_command", note)
    return given


@pytest.mark.parametrize("way", ["keyboard", "pad", "dots", "right click"])
def test_a_games_tools_open_it_in_dev(open_hub, tmp_path, commands, way):
    screen = open_hub([read_listing(folder := make_game(tmp_path, "g"))])
    if way == "pad":
        pad = screen.plug_in()
        for button in ("face_y", "dpad_down", "face_a"):
            pad.tap(button)
            screen.frames(2, draw=False)
    elif way == "keyboard":
        screen.send(Press("enter", shift=True))
        screen.tap("arrow_down", "enter")
    else:
        screen.click(screen.widgets(Card)[0].tools) if way == "dots" else right_click(screen)
        screen.click("Open in dev, with live reload")
    wait_for_the_game_to_end(screen)
    assert commands == [["dev", str(folder / "__main__.py")]]
    assert not (folder / "starts").exists()


def test_its_own_recordings_are_offered_newest_first(open_hub, tmp_path, commands):
    (kept := tmp_path / "recordings").mkdir()
    names = ("g-20260101-120000", "g-crash-20260301-090000", "g-2-20260401-000000", "g-notes")
    for name in names:
        (kept / f"{name}.json").touch()
    screen = open_hub([read_listing(folder := make_game(tmp_path, "g"))], Storage(None, tmp_path))
    right_click(screen)
    assert screen.faults_at_every_size() == []
    screen.click("Watch a recording")
    assert sum(":" in text and "," in text for text in screen.texts()) == 2
    assert screen.faults_at_every_size() == []
    screen.tap("enter")
    wait_for_the_game_to_end(screen)
    assert commands == [["replay", f"--game={folder}/__main__.py", f"{kept}/{names[1]}.json"]]


def test_an_export_that_fails_says_why(open_hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = open_hub([read_listing(folder := make_game(tmp_path, "g", TINY))])
    right_click(screen)
    screen.click("Export a zip")
    (folder / "__main__.py").unlink()
    screen.click("Linux")
    wait_to_read(screen, "g was not exported")
    assert any("is no game, folder or Python script" in text for text in screen.texts())


def test_cancelling_an_export_ends_it(open_hub, tmp_path, monkeypatch):
    monkeypatch.setattr(Child, "of_the_command", lambda *_: Child(["-c", "input()"], listens=True))
    screen = open_hub([read_listing(make_game(tmp_path, "g"))])
    right_click(screen)
    screen.click("Export a zip")
    screen.tap("enter")
    child = screen.menu.notice.child
    screen.tap("escape")
    wait_until(lambda: child.ended)
    assert "Export a zip" in screen.texts()


def test_a_new_game_is_named_made_and_offered(open_hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = open_hub(find_games)
    screen.click("New game")
    assert screen.faults_at_every_size() == []
    screen.resize(1280, 720)
    for letter in "-moon hop":
        screen.menu.notice.text_input(letter)
    screen.tap("enter", "enter")
    wait_to_read(screen, "'-moon_hop' is not a name that Python can import")
    screen.menu.notice.entry.write("moon_hop")
    screen.click("Plain Ursina: Entities with update hooks")
    wait_to_read(screen, "Open in dev, with live reload")
    assert "Ursina(" in (tmp_path / "moon_hop/__main__.py").read_text()
    assert screen.menu.hud.chosen.title == "Moon Hop"


def test_a_pad_alone_makes_a_new_game(open_hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = open_hub(find_games)
    pad = screen.plug_in()
    for button in ("dpad_up", "face_a", "dpad_down", "face_a"):
        pad.tap(button)
        screen.frames(2, draw=False)
    wait_to_read(screen, "Open in dev, with live reload")
    assert screen.menu.hud.chosen.folder.parent == tmp_path


def what_it_saw(starter, folder):
    child = starter.start(folder / "__main__.py", ["--mine"])
    wait_until(lambda: child.ended)
    assert not child.has_failed, child.last_words()
    return child, json.loads((folder / "seen.json").read_text())


def test_a_game_finds_all_the_same_in_a_spare_process_as_in_a_new_one(window, tmp_path):
    folder, starter = make_game(tmp_path, "g", SAYS_WHERE_IT_IS), Starter()
    _, usual = what_it_saw(starter, folder)
    starter.prepare()
    spare = starter.spare
    assert what_it_saw(starter, folder) == (spare, usual)
    assert usual["finds"] and usual["assets"] == str(folder)


@pytest.mark.parametrize("own_file", ["queue.py", "common.py"])
def test_a_game_with_a_file_named_as_a_loaded_module_gets_a_new_process(tmp_path, own_file):
    folder, starter = make_game(tmp_path, "g", "import common\ncommon.run(None)"), Starter()
    (folder / own_file).write_text("raise SystemExit")
    starter.prepare()
    spare = starter.spare
    child = starter.start(folder / "__main__.py")
    assert child is not spare and starter.spare is spare
    starter.close()
    wait_until(lambda: child.ended)


def test_a_spare_that_has_died_is_passed_over(tmp_path, window):
    folder, starter = make_game(tmp_path, "g", SAYS_WHERE_IT_IS), Starter()
    starter.prepare()
    starter.spare.process.kill()
    starter.spare.process.wait()
    assert what_it_saw(starter, folder)[1]["cwd"] == str(folder)


def children_of(pid):
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


def cpu_ticks(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]


def has_come_to_rest(pid):
    before = cpu_ticks(pid)
    time.sleep(0.7)
    return cpu_ticks(pid) == before


def test_the_spare_idles_becomes_the_game_and_its_successor_ends_with_a_killed_hub(
    desktop, tmp_path
):
    make_game(tmp_path, "mine", TINY)
    menu = desktop.start(ROOT / "hub.py", cwd=tmp_path)
    spare = int(wait_until(lambda: children_of(menu.pid))[0])
    wait_until(lambda: has_come_to_rest(spare))
    desktop.tap("m", "i", "n", "e", "Return")
    assert wait_until(lambda: set(desktop.windows()) - {menu.pid}) == {spare}
    os.kill(spare, signal.SIGTERM)
    successor = int(wait_until(lambda: set(children_of(menu.pid)) - {str(spare)}).pop())
    menu.kill()
    wait_until(lambda: not is_alive(successor))
