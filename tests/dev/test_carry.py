import random
from dataclasses import dataclass
from types import ModuleType

import pytest

from common.dev.rewind.carry import FieldsChanged, carry
from common.sim import Rng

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
