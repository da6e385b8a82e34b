"""Changing running code in place, with no window."""

import importlib
import sys
import traceback
from pathlib import Path
from textwrap import dedent

import pytest

from common.dev.hot.patcher import Patcher
from common.dev.hot.values import MustRunAgain
from common.dev.live.modules import GameModules, Loaded, compiled
from tests.support.workshop import rewrite


class Running:
    def __init__(self, folder, sources):
        for name, source in sources.items():
            (folder / f"{name}.py").write_text(dedent(source))
        self.folder = folder
        self.modules = GameModules(folder / "main.py")
        self.game = importlib.import_module("game")
        self.patcher = Patcher(self.modules.loaded, lambda: self.modules.by_name.values())

    def edit(self, old, new, name="game", builders=()):
        rewrite(path := self.folder / f"{name}.py", old, new)
        saved = Loaded(path.read_bytes(), compiled(str(path), path.read_bytes()))
        building = {(str(self.folder / "game.py"), builder) for builder in builders}
        self.patcher.patch({str(path): saved}, building)


@pytest.fixture
def run(tmp_path):
    opened = []
    yield (
        lambda game, **others: (
            opened.append(Running(tmp_path, {"game": game, **others})) or opened[0]
        )
    )
    opened[0].modules.close()


def test_a_function_changes_for_everyone_who_holds_it(run):
    running = run("def hit(): return 1\nheld = [hit]")
    running.edit("return 1", "return 2")
    running.edit("return 2", "return 3")
    assert running.game.held[0]() == 3


def test_methods_properties_closures_and_lambdas_change_and_keep_their_state(run):
    running = run("""
        import functools
        class Base:
            def name(self): return "a"
        class Hero(Base):
            def name(self): return super().name() + "a"
            @property
            def size(self): return "a"
            @size.setter
            def size(self, value): self.set_to = value + "a"
        def counter():
            count = 0
            def add():
                nonlocal count
                count += 1
                return count * "a"
            return add
        @functools.singledispatch
        def wrapped(value): return "a"
        hero, add, other = Hero(), counter(), lambda: "a"
    """)
    game = running.game
    bound = game.hero.name
    game.add()
    running.edit('"a"', '"b"')
    game.hero.size = ""
    seen = [bound(), game.hero.size, game.hero.set_to, game.add(), game.wrapped(0), game.other()]
    assert seen == ["bb", "b", "b", "bb", "b", "b"]


def test_a_default_changes(run):
    running = run("def hit(power=1, *, reach=2): return power, reach")
    running.edit("power=1, *, reach=2", "power=5, *, reach=6")
    assert running.game.hit() == (5, 6)


def test_a_constant_reaches_its_importers_and_what_is_made_from_it(run):
    game = """
        import tuning
        from tuning import SPEED as PACE
        from relay import *
        LEAP = PACE * 2
        class Hero:
            run = tuning.SPEED + 1
    """
    running = run(
        game, tuning="SPEED, OTHER = 1, 7\nDASH = SPEED * 10", relay="from tuning import *"
    )
    running.edit("1, 7", "3, 7", "tuning")
    game = running.game
    assert (game.PACE, game.SPEED, game.DASH, game.LEAP, game.Hero.run) == (3, 3, 30, 6, 4)


def test_a_variable_keeps_its_value_through_other_edits(run):
    running = run("score = 0\nitems = []\nBONUS = 1")
    running.game.score = 40
    running.game.items.append("key")
    running.edit("BONUS = 1", "BONUS = 2")
    assert (running.game.score, running.game.items, running.game.BONUS) == (40, ["key"], 2)


def test_new_imports_constants_functions_methods_and_classes_arrive_and_can_be_edited(run):
    running = run("""
        class Base:
            def name(self): return "base"
        class Hero(Base):
            pass
        hero = Hero()
    """)
    running.edit("    pass", "    def name(self): return super().name() + shout()")
    added = """\
        from math import floor
        VOLUME = 2.5
        def shout(): return Horn().sound * floor(VOLUME)
        class Horn:
            @property
            def sound(self): return "!"
        hero ="""
    running.edit("hero =", dedent(added))
    assert running.game.hero.name() == "base!!"
    running.edit('"!"', '"?"')
    assert running.game.hero.name() == "base??"


def test_what_is_removed_is_gone(run):
    running = run("class Hero:\n    size = 1\n    def update(self): pass\ndef input(key): pass\n")
    running.edit("    def update(self): pass\ndef input(key): pass\n", "")
    assert not hasattr(running.game.Hero, "update") and not hasattr(running.game, "input")


def test_a_traceback_has_the_new_line_numbers(run):
    running = run("def fail(): 1 / 0")
    running.edit("def", "# A comment.\n\ndef")
    with pytest.raises(ZeroDivisionError) as raised:
        running.game.fail()
    assert traceback.extract_tb(raised.tb)[-1].lineno == 3


def test_a_new_constants_error_names_its_line_and_the_next_save_is_taken(run):
    running = run("\nSPEED = 1")
    with pytest.raises(NameError) as raised:
        running.edit("1", "FAST")
    last = traceback.extract_tb(raised.tb)[-1]
    assert (Path(last.filename).name, last.lineno) == ("game.py", 2)
    running.edit("FAST", "9")
    assert running.game.SPEED == 9


SCENE = """
from dataclasses import dataclass
from enum import Enum
import scenery
WALLS = 3
SIZE = 2
lives = 3
@dataclass
class Stats:
    health: int = 10
class Mood(Enum):
    CALM = 1
class Hero(object):
    def __init__(self): self.size = SIZE
def build(): return [Hero()]
def closure():
    a, b = 1, 2
    def inner(): return a
    return inner
scene = build() * WALLS
inner = closure()
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("WALLS = 3", "WALLS = 4"),
        ("SIZE = 2", "SIZE = 4"),
        ("lives = 3", "lives = 5"),
        ("build() * WALLS", "build() * 2"),
        ("[Hero()]", "[Hero(), Hero()]"),
        ("self.size = SIZE", "self.size = 1"),
        ("Hero(object)", "Hero(dict)"),
        ("health: int = 10", "health: int = 20"),
        ("CALM = 1", "CALM = 1\n    CROSS = 2"),
        ("return a", "return b"),
        ("import scenery\n", ""),
        ("lives = 3", "lives = 3\nHEADING = inner.__name__"),
    ],
)
def test_what_built_the_scene_has_to_run_again(run, old, new):
    running = run(SCENE, scenery="")
    running.game.lives = 2
    with pytest.raises(MustRunAgain):
        running.edit(old, new, builders=("build", "Hero.__init__"))
    assert "scenery" in sys.modules


def test_comments_and_blank_lines_in_a_builder_change_nothing(run):
    running = run(SCENE, scenery="")
    scene = running.game.scene
    running.edit("def build(): ", "\n\ndef build():\n    # All of it.\n    ", builders=["build"])
    assert running.game.scene is scene


def test_a_cached_function_forgets_what_the_old_code_gave(run):
    running = run("import functools\nSTEP = 1\n@functools.cache\ndef cost(): return 10 * STEP")
    costs = [running.game.cost()]
    for old, new in (("10", "20"), ("= 1", "= 3")):
        running.edit(old, new)
        costs.append(running.game.cost())
    assert costs == [10, 20, 60]
