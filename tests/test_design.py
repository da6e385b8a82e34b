"""The rules of docs/architecture.md about what may import what."""

import ast
import importlib
from graphlib import TopologicalSorter

from tests.support.desktop import ROOT
from tests.support.games import LISTINGS, each_game

PUBLIC = [
    "common",
    *(f"common.{part}" for part in ("sim", "input", "audio", "gfx", "hud", "engine")),
]


def modules_in(folder):
    for path in folder.rglob("*.py"):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        yield name, ast.parse(path.read_text(encoding="utf-8"))


def test_no_imports_form_a_cycle():
    folders = [ROOT / "common", *(listing.folder for listing in LISTINGS)]
    graph = {
        name: {
            target
            for node in tree.body
            if isinstance(node, ast.ImportFrom)
            for target in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
            if target != name  # A package may import its own modules.
        }
        for folder in folders
        for name, tree in modules_in(folder)
    }
    assert "common.app" in TopologicalSorter(graph).static_order()


@each_game
def test_a_game_takes_from_the_kit_only_what_it_exports(listing):
    exported = {(p, name) for p in PUBLIC for name in importlib.import_module(p).__all__}
    taken = {
        (node.module, alias.name)
        for _, tree in modules_in(listing.folder)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "common"
        for alias in node.names
    }
    assert taken - exported == set()
