"""The rules of docs/architecture.md that import-linter cannot check."""

import ast
import importlib
import string

from common.core.spanish import SPANISH
from tests.support.desktop import ROOT
from tests.support.games import each_game
from tests.support.interface import PACKAGES as PUBLIC


def modules_in(folder):
    for path in folder.rglob("*.py"):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        yield name, ast.parse(path.read_text(encoding="utf-8"))


def calls_in(folder):
    for name, tree in modules_in(folder):
        yield from ((name, node) for node in ast.walk(tree) if isinstance(node, ast.Call))


def test_every_task_takes_its_place_from_the_one_order():
    sorts = [
        (name, ast.unparse(keyword.value))
        for name, call in calls_in(ROOT / "common")
        for keyword in call.keywords
        if keyword.arg == "sort"
    ]
    others = [(name, sort) for name, sort in sorts if not sort.startswith("TaskOrder.")]
    assert others == [("common.dev.bench.probe", "task_sort")], "the probe is told its sort"


def test_every_notice_of_the_storage_has_a_spanish_phrase_with_the_same_blanks():
    def blanks(phrase):
        return {name for _, name, _, _ in string.Formatter().parse(phrase) if name}

    phrases = set()
    for _, tree in modules_in(ROOT / "common/storage"):
        for node in ast.walk(tree):
            match node:
                case ast.Call(func=ast.Name(id="Message"), args=[ast.Constant(value=phrase)]):
                    phrases.add(phrase)
                case ast.Assign(targets=[ast.Name(id="phrase")], value=ast.Constant(value=phrase)):
                    phrases.add(phrase)
    assert len(phrases) > 15
    assert phrases - SPANISH.keys() == set()
    assert [english for english in SPANISH if blanks(english) != blanks(SPANISH[english])] == []


@each_game
def test_a_game_takes_from_the_kit_only_what_it_exports(listing):
    exported = {f"{p}.{name}" for p in PUBLIC for name in importlib.import_module(p).__all__}
    taken = set()
    for _, tree in modules_in(listing.folder):
        imported = {
            alias.asname or alias.name: f"{node.module}.{alias.name}"
            for node in ast.walk(tree)
            if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "common"
            for alias in node.names
        }
        taken |= set(imported.values()) - set(PUBLIC)
        for node in ast.walk(tree):
            match node:
                case ast.Attribute(value=ast.Name(id=name)) if imported.get(name) in PUBLIC:
                    taken.add(f"{imported[name]}.{node.attr}")
    assert taken - exported == set()
