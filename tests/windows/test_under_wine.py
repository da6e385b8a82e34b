"""The product on Windows' Python: `pytest -m wine -n0`."""

import json
import shutil
import subprocess
import sys
import time
import zipfile

import pytest

from common.dev.load import load_game
from common.dev.new.create import new_game
from common.sim import Match
from common.sim.recording import read_recording, write_recording
from common.sim.tape import Tape
from tests.support.desktop import ROOT, wait_until
from tests.support.games import LISTINGS, each_game, game_of
from tests.support.workshop import rewrite

pytestmark = pytest.mark.wine

MOVE, DOWN, UP = 0x245, 0x246, 0x247  # WM_POINTERUPDATE and the rest.
DOUBLE_CLICK = (
    "import subprocess, sys\n"
    "sys.exit(subprocess.call(sys.argv[1:], creationflags=subprocess.DETACHED_PROCESS))"
)


def record(game, name, path, ticks):
    match = Match(game, 3, {}, all_cpus=True, tape=Tape())
    for _ in range(ticks):
        match.advance()
    write_recording(match, name, path)


def test_it_lists_the_games_and_sim_gives_what_it_does_here(wine):
    assert all(listing.title in wine.hub("list") for listing in LISTINGS)
    words = ["sim", "neon_smash", "--matches=4", "--json"]
    here = subprocess.check_output([sys.executable, ROOT / "hub.py", *words])
    assert json.loads(wine.hub(*words))["matches"] == json.loads(here)["matches"]
    assert json.loads(wine.hub("sim", "hoja_del_alba", "--bots", "--seconds=1", "--json"))["bots"]


@each_game
def test_a_recording_made_here_verifies(wine, listing):
    record(game_of(listing), listing.name, wine.folder / "match.json", ticks=7200)
    wine.hub("replay", "match.json", "--verify")


@pytest.mark.parametrize("template", ["2d", "3d", "platformer", "fps"])
def test_new_makes_a_game_that_plays_as_it_does_here(wine, template):
    wine.hub("new", "jam", "--template", template)
    record(load_game(wine.folder / "jam/__main__.py"), "jam", wine.folder / "match.json", 1800)
    wine.hub("replay", "match.json", "--verify")


@each_game
def test_a_game_plays_pauses_and_closes_in_silence(wine, listing):
    game = wine.open("play", listing.name, "--set=cpu1=rookie")
    wine.wait_for(lambda front: front["scene"] == "match" and front["frame"] > 30)
    wine.desktop.tap("p")
    wine.wait_for(lambda front: front["scene"] == "pause")
    wine.desktop.tap("alt+F4")
    assert (game.communicate(timeout=60), game.returncode) == ((b"", b""), 0)


def test_a_recording_is_saved_when_the_console_closes(wine):
    game = wine.open("play", "hoja_del_alba", "--demo", "--record=match.json")
    wine.order("close the console")
    game.wait(60)
    wine.hub("replay", "match.json", "--verify")


def test_the_hub_starts_a_game(wine):
    wine.open()
    wine.wait_for(lambda front: "Blade Rush" in front["texts"])
    wine.wait_for(lambda front: front["frame"] > 30)  # By when it has a spare process.
    wine.desktop.tap("Return")
    wine.wait_for(lambda front: front["scene"] == "menu")


@pytest.mark.parametrize(("template", "old"), [("2d", "Stars {"), ("ursina", "Coins {")])
def test_dev_takes_a_save(wine, template, old):
    wine.hub("new", "jam", "--template", template)
    wine.open("dev", "jam")
    wine.wait_for(lambda front: front["frame"] > 30)
    rewrite(wine.folder / "jam/__main__.py", old, "Moons {")
    wine.wait_for(lambda front: any("Moons" in text for text in front["texts"]))


def test_a_pad_works(wine):
    wine.open("play", "hoja_del_alba", "--set=wave=1")
    wine.order("tilt", "left_x", 1)
    wine.wait_for(lambda front: front["held"] == ["right"])


def test_two_fingers_steer_and_strike_at_once(wine):
    wine.open("play", "blade_rush", "--set=wave=1")
    assert not wine.wait_for(lambda front: front["scene"] == "match")["controls"]
    wine.order("finger", DOWN, 7, 640, 200)
    wine.order("finger", UP, 7, 640, 200)
    controls = wine.wait_for(lambda front: front["controls"])["controls"]
    x, y = controls["stick"]
    wine.order("finger", DOWN, 8, x, y)
    wine.order("finger", DOWN, 9, *controls["gun"])
    wine.order("finger", MOVE, 8, x + 60, y)
    wine.wait_for(lambda front: front["held"] == ["gun", "right"])
    wine.order("finger", UP, 9, *controls["gun"])
    wine.wait_for(lambda front: front["held"] == ["right"])
    wine.order("finger", UP, 8, x + 60, y)
    wine.wait_for(lambda front: front["held"] == [])


def test_the_window_returns_to_its_place_after_fullscreen(wine):
    wine.open("play", "hoja_del_alba")
    before = wine.wait_for(lambda front: front["frame"] > 30)
    wine.desktop.tap("alt+Return")
    wine.wait_for(lambda front: front["size"] == [2560, 1200])
    wine.desktop.tap("F11")
    wine.wait_for(lambda front: (front["size"], front["origin"]) == ([1280, 720], before["origin"]))
    assert min(before["origin"]) > 100


def test_a_double_clicked_export_plays_and_after_a_crash_names_its_log(wine, monkeypatch):
    monkeypatch.chdir(wine.folder)
    script = new_game("jam", "platformer")
    crash = '    if world.hero.x > 60:\n        print("ñ 走")\n        raise KeyError("too far")\n'
    rewrite(
        script, "    level = LEVELS[world.level]\n", f"{crash}    level = LEVELS[world.level]\n"
    )
    subprocess.run(
        [sys.executable, ROOT / "hub.py", "export", "jam", "--platform=windows"], check=True
    )
    with zipfile.ZipFile("dist/jam-windows.zip") as archive:
        archive.extractall("mis juegos ñ")
    program = wine.folder / "mis juegos ñ/jam/jam.exe"
    shutil.copy(wine.home / "python/ucrtbase.dll", program.parent)
    for lacking in program.parent.glob("_wmi.pyd"):
        lacking.unlink()
    wine.start("-c", DOUBLE_CLICK, program.relative_to(wine.folder))

    def windows_named(title):
        search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
        return subprocess.run(search, env=wine.env, capture_output=True).stdout.split()

    [game] = wait_until(lambda: windows_named("Jam"))
    log = wine.user / "AppData/Local/ursina-game-hub/Logs/jam.log"
    assert "Traceback" not in log.read_text()
    walk = ("xdotool", "keydown", "d", "sleep", 1, "keyup", "d")
    wait_until(lambda: wine.desktop.run(*walk) or "Traceback" in log.read_text(), log.read_text)
    wait_until(lambda: set(windows_named("jam")) - {game}, log.read_text)  # The message.
    written = log.read_text(encoding="utf-8")
    assert "ñ 走" in written and "KeyError: 'too far'" in written and "Logs\\jam.log" in written


@pytest.mark.parametrize("name", ["retro_rumble", "neon_smash"])
def test_linux_plays_it_online(wine, name):
    small = "--demo", "--size=320x200", "--fps=30"
    host = wine.open("play", name, *small, "--host=127.0.0.1:0", "--record=host.json")
    invitation = host.stdout.readline().decode().strip()
    flags = *small, "--join", invitation, "--record", wine.folder / "guest.json"
    guest = wine.desktop.start(name, *flags)
    wait_until(lambda: wine.desktop.scene() == "match", wine.desktop.output)
    time.sleep(20)
    guest.terminate()
    assert (host.wait(30), host.stderr.read().strip()) == (0, b"The other player has left.")
    guest.wait(30)
    hosts, guests = (read_recording(wine.folder / f"{side}.json") for side in ("host", "guest"))
    assert hosts.checksums[:10] == guests.checksums[:10] and len(hosts.checksums) >= 10


def test_it_finds_its_addresses(wine):
    code = "from common.net.link import addresses_for; print(*addresses_for('0.0.0.0'))"
    lister = wine.start("-c", f"import sys; sys.path.append(r'Z:{ROOT}'); {code}")
    assert b"127.0.0.1" in lister.communicate(timeout=120)[0].split()
