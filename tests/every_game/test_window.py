"""What holds for every game in its window."""

import ast
import gc
import re
import sys

import numpy as np
import pytest

from common.engine import ursina
from common.hud.label import load_font
from common.input.devices import devices
from common.sim import Match, checksum
from tests.support.desktop import ROOT, wait_until
from tests.support.games import each_game, game_of

NAMES_KEYS = re.compile(r"WASD|\b[A-Z] ?/ ?[A-Z]\b|\b(with|Chain) [A-Z]\b")


@each_game
def test_the_menu_fits_every_size(listing, drive):
    screen = drive(game_of(listing))
    screen.run(0.5)
    assert screen.texts()
    assert screen.faults_at_every_size() == []


@each_game
def test_the_match_the_pause_and_the_ending_fit_every_size(listing, drive):
    screen = drive(game_of(listing), demo=True, touch=True)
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


@each_game
@pytest.mark.parametrize("fps", [30, 60, 144])
def test_the_frame_rate_and_the_views_do_not_change_the_world(listing, drive, fps):
    game = game_of(listing)
    screen = drive(game, demo=True, seed=9)
    screen.frames(5 * fps, 1 / fps, draw=False)
    unseen = Match(game, 9, {}, all_cpus=True)
    for _ in range(300):
        unseen.advance()
    assert (screen.app.match.tick, checksum(screen.world)) == (300, checksum(unseen.world))


@each_game
def test_fifty_rematches_and_trips_to_the_menu_leak_nothing(listing, drive):
    game = game_of(listing)
    screen = drive(game, setup=Match(game, 1, {}, all_cpus=True).setup)

    def lap(count):
        for _ in range(count):
            screen.app.start()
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


@each_game
def test_no_hint_names_a_key_that_has_been_rebound(listing, drive):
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
        screen.app.start()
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


@each_game
def test_it_plays_on_opengl_2_1_with_no_sound_device_and_prints_nothing(listing, desktop):
    old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    game = desktop.start("-m", listing.name, "--demo", "--size", "640x360", env=old)
    wait_until(lambda: desktop.front()["frame"] > 120, desktop.output)
    desktop.tap("alt+F4")
    assert (game.wait(30), desktop.output()) == (0, "")


@each_game
def test_what_it_really_plays_is_heard_and_does_not_clip(listing, desktop, tmp_path):
    capture, config = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    config.write_text(
        f"[general]\nsample-type=int16\noutput-limiter=false\n[wave]\nfile={capture}\n"
    )
    env = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(config)}
    game = desktop.start(".", "--demo", "--size", "640x360", cwd=ROOT / listing.name, env=env)
    wait_until(lambda: desktop.front()["frame"] > 400, desktop.output)
    desktop.tap("alt+F4")
    game.wait(30)
    heard = np.abs(np.frombuffer(capture.read_bytes()[68:], "<i2") / 32768)
    assert 0.1 < heard.max() < 0.99
