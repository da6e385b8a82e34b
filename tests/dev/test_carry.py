import random
from dataclasses import dataclass
from types import ModuleType

import pytest

from common.sim import Rng
from common.sim.carry import FieldsChanged, carry

SOURCE = """
from dataclasses import dataclass
from enum import Enum
class Mood(Enum):
    CALM = 1
    CROSS = 2
@dataclass(frozen=True, slots=True)
class Imp:
    mood: Mood
@dataclass
class World:
    imps: list
    by_name: dict
class Plain: pass
"""


def module(source=SOURCE):
    made = ModuleType("tests.dev.test_carry")
    exec(source, vars(made))
    return made


def test_a_world_moves_to_the_new_classes_and_keeps_its_shared_references():
    old, new = module(), module()
    imp = old.Imp(old.Mood.CROSS)
    world = carry(old.World([imp], {"boss": (imp, Rng(4))}), {new.__name__: new})
    assert world == new.World([new.Imp(new.Mood.CROSS)], {"boss": (world.imps[0], Rng(4))})
    assert world.imps[0] is world.by_name["boss"][0]


def test_a_copy_shares_nothing_that_can_change():
    @dataclass
    class World:
        dice: random.Random
        rows: list

    world = World(random.Random(1), [[0], {2}])
    copy = carry(world, {})
    world.rows[0].append(1)
    assert (copy.rows, copy.dice.random()) == ([[0], {2}], world.dice.random())


@pytest.mark.parametrize(
    ("old", "new"), [("mood: Mood", "mood: Mood; age: int = 0"), ("CROSS", "SAD"), ("Imp", "Elf")]
)
def test_a_change_of_shape_is_noticed(old, new):
    before, after = module(), module(SOURCE.replace(old, new))
    with pytest.raises(FieldsChanged):
        carry(before.World([before.Imp(before.Mood.CROSS)], {}), {after.__name__: after})


def test_a_class_that_lists_no_fields_is_never_assumed_to_fit():
    before, after = module(), module()
    with pytest.raises(FieldsChanged):
        carry(before.World([before.Plain()], {}), {after.__name__: after})


HOLDERS = """
import functools, types
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass
from enum import Flag, IntFlag, auto
import numpy
class Bits(IntFlag):
    LOW = 1
class Side(Flag):
    A = auto()
    B = auto()
@dataclass(frozen=True)
class Imp:
    def say(self): return "old"
@dataclass
class World:
    held: object
"""


@pytest.mark.parametrize("modules", ["the same", "new"])
@pytest.mark.parametrize("value", ["Side.A | Side.B", "Side(0)", "~Side.A", "Bits(9)"])
def test_flags_are_carried_in_any_combination(value, modules):
    old = module(HOLDERS)
    new = old if modules == "the same" else module(HOLDERS)
    world = carry(old.World(eval(value, vars(old))), {new.__name__: new})
    assert world.held is eval(value, vars(new))


@pytest.mark.parametrize(
    ("holder", "call"),
    [
        ("deque([Imp()], maxlen=3)", "held[0].say() * (held.maxlen == 3)"),
        ("defaultdict(Imp, a=Imp())", "held['a'].say() and held['b'].say()"),
        ("OrderedDict(a=[deque([Imp()])])", "held['a'][0][0].say()"),
        ("Counter([Imp()])", "next(iter(held)).say()"),
        ("types.SimpleNamespace(imp=Imp())", "held.imp.say()"),
        ("numpy.array([Imp()])", "held[0].say()"),
        ("functools.partial(Imp.say, Imp())", "held()"),
        ("Imp().say", "held()"),
    ],
)
def test_the_new_code_runs_whatever_holds_the_old(holder, call):
    old, new = module(HOLDERS), module(HOLDERS.replace("old", "new"))
    world = carry(old.World(eval(holder, vars(old))), {new.__name__: new})
    assert eval(call, {"held": world.held}) == "new"


def test_a_lambda_of_the_games_cannot_be_carried_and_so_is_not_kept_silently():
    old, new = module(HOLDERS), module(HOLDERS)
    with pytest.raises(FieldsChanged):
        carry(old.World(eval("lambda: 1", vars(old))), {new.__name__: new})
