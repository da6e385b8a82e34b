"""What holds for the rules of every game."""

import ast
import json
import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from common.dev.sim.worker import play_match
from common.sim import Match, checksum, restore, save, ticks
from tests.support.desktop import ROOT
from tests.support.games import LISTINGS, each_game, each_mode, game_of, mash


def imports_in(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


def test_the_hub_finds_its_games():
    assert "hoja_del_alba" in [listing.name for listing in LISTINGS]


@each_game
def test_its_card_is_complete(listing):
    assert listing.problem is None
    assert all((listing.tagline, listing.players, listing.controls))
    with Image.open(listing.cover) as cover:
        assert cover.size == (960, 540)


@each_mode
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_restored_world_replays_to_the_same_checksum(listing, mode, seed):
    game = game_of(listing)
    match = Match(game, seed, mode, all_cpus=True)
    for _ in range(8):
        copy = restore(save(match.world), type(match.world))
        before = checksum(copy)
        for _ in range(200):
            match.advance()
            game.step(copy, match.buttons)
        assert checksum(copy) == checksum(match.world)
        assert checksum(copy) != before or match.outcome.over


@each_mode
def test_another_process_plays_the_same_match(listing, mode):
    printed = subprocess.check_output(
        [sys.executable, ROOT / "hub.py", "sim", listing.name, "--matches=1", "--seed=5", "--json"]
        + [f"--set={key}={value}" for key, value in mode.items()],
        env=os.environ | {"PYTHONHASHSEED": "77"},
    )
    assert json.loads(printed)["matches"] == [play_match(game_of(listing), 5, mode)]


@each_mode
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32))
def test_a_minute_of_random_buttons_breaks_nothing(listing, mode, seed):
    mash(game_of(listing), seed, ticks(seconds=60), mode)


@each_mode
@pytest.mark.soak
def test_an_hour_of_random_buttons_breaks_nothing(listing, mode):
    for seed in range(6):
        mash(game_of(listing), seed, ticks(seconds=600), mode)


@each_mode
def test_a_cpu_only_looks_and_presses_buttons(listing, mode):
    game = game_of(listing)
    match = Match(game, 4, mode, all_cpus=True)
    actions = {action for table in game.controls for action in table}
    for _ in range(600):
        before = save(match.world)
        buttons = [cpu(match.world) for cpu in match.cpus.values()]
        assert save(match.world) == before
        assert all(record.pressed <= record.held <= actions for record in buttons)
        game.step(match.world, buttons)


@each_game
def test_rules_import_no_engine_clock_view_or_sound(listing):
    banned = ("ursina", "panda3d", "direct", "time", "random", "datetime")
    banned += tuple(f"common.{part}" for part in ("gfx", "hud", "audio", "input", "engine"))
    banned += (f"{listing.name}.view", f"{listing.name}.sounds")
    names = {*imports_in(listing.folder / "rules"), *imports_in(ROOT / "common" / "sim")}
    assert [n for n in names if any(f"{n}.".startswith(f"{ban}.") for ban in banned)] == []


@each_game
def test_its_rules_load_without_the_engine(listing):
    code = (
        "import sys, pathlib; from common.dev.load import load_game;"
        "load_game(pathlib.Path(sys.argv[1])); print({'ursina', 'panda3d'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code, listing.folder / "__main__.py"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "set()\n"


@pytest.mark.thorough
@each_game
def test_neither_the_kit_nor_another_game_imports_it(listing):
    others = [ROOT / "common", *(other.folder for other in LISTINGS if other != listing)]
    assert listing.name not in {n.split(".")[0] for folder in others for n in imports_in(folder)}


@each_game
def test_its_sounds_are_audible_and_neither_clip_nor_click(listing):
    sounds = {
        n: each() if callable(each) else each for n, each in game_of(listing).sounds().items()
    }
    assert max(sound.seconds for sound in sounds.values()) > 12, "it has no music"
    for name, sound in sounds.items():
        samples = sound.samples
        assert 0.03 < np.abs(samples).max() <= 0.9, name
        seam = abs(samples[-1] - samples[0])
        assert seam <= max(0.02, 1.5 * np.abs(np.diff(samples[-200:])).max()), name


def luminance(color):
    channels = np.frombuffer(bytes.fromhex(color[1:7]), np.uint8) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@each_game
def test_its_theme_has_enough_contrast(listing):
    theme = game_of(listing).theme
    pairs = [(ink, theme.panel) for ink in (theme.text, theme.muted, theme.accent)]
    for pair in [*pairs, (theme.on_accent, theme.accent), (theme.on_accent, theme.accent_end)]:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair
