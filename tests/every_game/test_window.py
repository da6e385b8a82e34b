"""What holds for every game in its window."""

import ast
import gc
import os
import re
import subprocess
import sys

import numpy as np
import pytest

from common.engine import ursina
from common.hud.label import load_font
from common.input.devices import devices
from common.sim import Buttons, Match, checksum
from common.storage.folders import Storage
from tests.support.desktop import ROOT, Desktop, wait_until
from tests.support.games import each_game, each_mode, game_of

NAMES_KEYS = re.compile(r"WASD|\b[A-Z] ?/ ?[A-Z]\b|\b(with|Chain) [A-Z]\b")


@each_game
def test_the_menu_fits_every_size(listing, drive):
    screen = drive(game_of(listing))
    screen.run(0.5)
    assert screen.texts()
    assert screen.faults_at_every_size() == []


@each_mode
def test_the_match_the_pause_and_the_ending_fit_every_size(listing, mode, drive):
    screen = drive(game_of(listing), demo=True, touch=True, setup=mode)
    screen.run(1)
    assert screen.faults_at_every_size() == []
    for _ in range(12):
        screen.run(0.5)
        assert screen.missing_glyphs() == set()
    assert screen.faults_at_every_size() == []
    screen.tap("p")
    assert screen.app.pause_screen is not None
    assert screen.faults_at_every_size() == []
    pause = screen.app.pause_screen
    for show_page in (pause.show_moves, pause.show_controls, pause.show_settings):
        show_page()
        screen.frames(2, draw=False)
        assert screen.faults_at_every_size() == []
        pause.close_page()
    screen.tap("p")
    screen.play_to_the_end()
    assert screen.faults_at_every_size() == []


@each_game
def test_its_fonts_have_every_letter_in_its_strings(listing, window):
    from panda3d.core import TextNode

    letters = set()
    for path in listing.folder.rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        constants = (
            n for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in docstrings
        )
        letters.update(*(n.value for n in constants if isinstance(n.value, str)))
    theme, node = game_of(listing).theme, TextNode("")
    missing = {letter for letter in letters if letter > "~"}
    for font in (theme.title_font, theme.body_font):
        node.set_font(load_font(font, 16))
        missing = {letter for letter in missing if not node.has_exact_character(letter)}
    assert missing == set()


@pytest.mark.thorough
@each_mode
@pytest.mark.parametrize("fps", [30, 60, 144])
def test_the_frame_rate_and_the_views_do_not_change_the_world(listing, mode, drive, fps):
    game = game_of(listing)
    screen = drive(game, demo=True, seed=9, setup=mode)
    screen.frames(5 * fps, 1 / fps, draw=False)
    unseen = Match(game, 9, mode, all_cpus=True)
    for _ in range(300):
        unseen.advance()
    assert (screen.app.match.tick, checksum(screen.world)) == (300, checksum(unseen.world))


@pytest.mark.thorough
@each_mode
def test_fifty_rematches_and_trips_to_the_menu_leak_nothing(listing, mode, drive):
    game = game_of(listing)
    setup = Match(game, 1, mode, all_cpus=True).setup
    screen = drive(game, setup=setup)

    def lap(count):
        for _ in range(count):
            screen.app.start(setup)
            screen.frames(4, 1 / 12, draw=False)
            screen.app.show_menu()
            screen.frames(2, draw=False)
        screen.frames(2, 0)
        gc.collect()
        nodes = (
            screen.base.render.count_num_descendants() + ursina.camera.ui.count_num_descendants()
        )
        counts = nodes, len(ursina.scene.entities), len(devices().listeners)
        return counts, sys.getallocatedblocks()

    counts, blocks = lap(3)
    later_counts, later_blocks = lap(50)
    assert later_counts == counts
    assert later_blocks - blocks < 2500


@each_mode
def test_no_hint_names_a_key_that_has_been_rebound(listing, mode, drive):
    game = game_of(listing)
    screen = drive(game)
    for _ in ("the menu", "a match"):
        screen.app.set_controls(game.controls)
        screen.run(0.2)
        usual = set(screen.texts())
        unbound = [dict.fromkeys(table, "home pad_back") for table in game.controls]
        screen.app.set_controls(unbound)
        screen.frames(2, 0, draw=False)
        assert not [text for text in set(screen.texts()) & usual if NAMES_KEYS.search(text)]
        screen.app.start(mode or None)
        screen.run(0.1)


@each_game
def test_pulling_out_a_players_pad_pauses(listing, drive):
    screen = drive(game_of(listing))
    screen.app.start()
    pad = screen.plug_in()
    screen.run(0.2)
    assert screen.app.pause_screen is None
    screen.unplug(pad)
    assert screen.app.pause_screen is not None


@pytest.mark.thorough
@each_game
def test_with_opengl_2_1_no_monitor_and_no_sound_device_it_prints_nothing(listing, tmp_path):
    old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    with Desktop(tmp_path, "-extension", "RANDR", "-extension", "XINERAMA") as desktop:
        with pytest.raises(subprocess.CalledProcessError):
            desktop.run(sys.executable, "-c", "import screeninfo; screeninfo.get_monitors()")
        game = desktop.start("-m", listing.name, "--demo", "--size", "640x360", env=old)
        wait_until(lambda: desktop.front()["frame"] > 120, desktop.output)
        desktop.tap("F11")
        wait_until(lambda: desktop.front().get("size") == [2560, 1200], desktop.output)
        desktop.close_window()
        assert (game.wait(30), desktop.output()) == (0, "")


@each_game
def test_with_no_display_it_says_so_in_one_line(listing):
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = subprocess.run([sys.executable, listing.folder], env=env, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr == "error: there is no display to open a window on (is DISPLAY set?)\n"


@each_game
def test_a_resting_stick_or_trigger_presses_nothing(listing, drive):
    screen = drive(game_of(listing))
    screen.app.start()
    pad = screen.plug_in()
    for rest in (-1, 0):
        for axis, value in {"left_x": 0.2, "left_trigger": rest, "right_trigger": rest}.items():
            pad.axis(axis, value)
        screen.frames(3, draw=False)
    assert {buttons[0] for buttons in screen.app.match.tape.buttons} == {Buttons()}
    pad.axis("left_x", 1)
    screen.frames(2, draw=False)
    assert screen.app.match.buttons[0].x == 1, "a pad that came late works at once"


@each_game
@pytest.mark.parametrize("content", ["", 'music = 40\nquality = "lo', "music = []\ncontrols = 3"])
def test_a_bad_settings_file_is_named_and_kept(listing, drive, tmp_path, content):
    (tmp_path / "settings.toml").write_text(content)
    screen = drive(game_of(listing), Storage(tmp_path, tmp_path))
    assert any(str(tmp_path / "settings.toml") in text for text in screen.texts())
    assert [path.read_text() for path in tmp_path.glob("settings*.toml")] == [content]


@pytest.mark.thorough
@each_game
def test_what_it_really_plays_is_heard_and_does_not_clip(listing, desktop, tmp_path):
    capture, config = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    config.write_text(
        f"[general]\nsample-type=int16\noutput-limiter=false\n[wave]\nfile={capture}\n"
    )
    env = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(config)}
    game = desktop.start(".", "--demo", "--size", "640x360", cwd=ROOT / listing.name, env=env)
    wait_until(lambda: desktop.front()["frame"] > 400, desktop.output)
    desktop.close_window()
    game.wait(30)
    heard = np.abs(np.frombuffer(capture.read_bytes()[68:], "<i2") / 32768)
    assert 0.1 < heard.max() < 0.99


@each_game
def test_down_visits_every_row_of_its_controls(listing, drive):
    screen = drive(game_of(listing), demo=True)
    screen.tap("p")
    screen.app.pause_screen.show_controls()
    page, visited = screen.app.pause_screen.page, []
    rows = list(dict.fromkeys(slot[:2] for slot in page.caps))
    for _ in rows:
        screen.frames(draw=False)
        visited += [slot[:2] for slot, label in page.caps.items() if label in page.focus.walk()]
        screen.tap("arrow_down")
    assert visited == rows


@pytest.mark.thorough
@each_game
def test_high_quality_plays_on_opengl_2_1_and_prints_nothing(listing, desktop):
    old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    game = desktop.start("-m", listing.name, "--demo", "--size=320x200", "--quality=high", env=old)
    wait_until(lambda: desktop.front()["frame"] > 10, desktop.output)
    desktop.close_window()
    assert (game.wait(30), desktop.output()) == (0, "")
