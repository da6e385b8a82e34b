"""Every game has the same rooms, holds Entities, and takes a new character as its page says."""

import ast
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.support.desktop import PATIENCE, ROOT
from tests.support.games import each_game

ROOMS = {
    ".": "__main__ game sounds music",
    "rules": "tuning world events step cpu roster",
    "view": "match menu ending hud effects camera touch look",
    "view/cast": "__init__",
    "view/stages": "__init__",
}
RAW_CALLS = re.compile(
    r"set_(pos|hpr|pos_hpr|pos_hpr_scale|[xyzhpr]|s[xyz]|scale|color_scale|alpha_scale)"
    r"|attach_new_node|reparent_to|remove_node|detach_node"
)
PLAY_UNTIL_IT_SHOWS = """
import sys
from dataclasses import replace
from pathlib import Path

from common.app.window import Window
from common.core.flags import Flags, parse_flags
from common.dev.driver import Driver
from common.dev.load import load_game
from common.sim import save

name, key, *words = sys.argv[1:]
game = load_game(Path(name, "__main__.py").resolve())
window = Window(name, Flags())
menu = Driver(game, Flags(), window)
menu.frames(30)
menu.app.close()
flags = replace(parse_flags(words, name, game.options), seed=1, demo=True)
match = Driver(game, flags, window)
for _ in range(60):
    match.frames(12, 5 / 60, draw=False)
    if f'"{key}"'.encode() in save(match.app.world):
        match.frames(120, 5 / 60, draw=False)
        match.frames(2)
        match.app.pause()
        if game.moves:
            match.app.pause_screen.show_moves()
        sys.exit(0)
sys.exit("it never appeared")
"""


@each_game
def test_it_has_the_rooms_that_every_game_has(listing):
    wanted = [f"{folder}/{name}.py" for folder, names in ROOMS.items() for name in names.split()]
    assert [path for path in wanted if not (listing.folder / path).is_file()] == []


@each_game
def test_it_moves_entities_and_not_raw_nodes(listing):
    raw = [
        f"{path.name}:{node.lineno} {node.attr}"
        for path in listing.folder.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and RAW_CALLS.fullmatch(node.attr)
    ]
    assert raw == []


@pytest.fixture
def recipe(listing, tmp_path):
    """A copy of the game with the page's new row in it, and the page's two commands."""
    page = (ROOT / f"docs/{listing.name}.md").read_text(encoding="utf-8")
    section = re.search(r"## Adding (a fighter|an enemy)\n(.*?)(\n## |\Z)", page, re.S)[2]
    [diff] = re.findall(r"```diff\n(.*?)```", section, re.S)
    [commands] = re.findall(r"```sh\n(.*?)```", section, re.S)
    lines = diff.splitlines(keepends=True)
    old = "".join(line[1:] for line in lines if line[0] != "+")
    new = "".join(line[1:] for line in lines if line[0] != "-")
    shutil.copytree(listing.folder, tmp_path / listing.name)
    roster = tmp_path / listing.name / "rules/roster.py"
    source = roster.read_text(encoding="utf-8")
    assert source.count(old) == 1
    roster.write_text(source.replace(old, new), encoding="utf-8")
    return [shlex.split(line) for line in commands.splitlines()]


def python(*words, folder):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, *words]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=PATIENCE * 2
    )


@pytest.mark.thorough
@each_game
def test_a_row_and_a_file_are_a_new_character(listing, recipe, tmp_path, window):
    (_, model, new_file), (_, _, *flags) = recipe
    shutil.copy(tmp_path / model, tmp_path / new_file)
    key = (tmp_path / new_file).stem
    done = python("-c", PLAY_UNTIL_IT_SHOWS, listing.name, key, *flags, folder=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.thorough
@each_game
def test_a_row_without_its_file_is_an_error_at_the_start(listing, recipe, tmp_path, window):
    (_, _, new_file), _ = recipe
    done = python(listing.name, folder=tmp_path)
    assert done.returncode == 2
    assert done.stderr.endswith(f"has a row but no file; write {new_file}\n")
