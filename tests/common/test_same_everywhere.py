"""A recording gives one result on every system, and after its world has gained a field."""

import ast
import hashlib
import math
from collections import deque
from dataclasses import dataclass, field, make_dataclass, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import Game
from common.dev.replay.verify import parting_tick
from common.sim import Match, Rng, atan2, cos, power, sin, tan, turned
from common.sim.recording import Recording, read_recording
from common.sim.tape import Tape
from tests.support.desktop import ROOT

# IEEE 754 fixes the results of these, or Python works them out itself.
SAME_IN_MATH = {
    *("ceil", "copysign", "degrees", "dist", "floor", "fmod", "hypot", "inf", "isfinite", "isqrt"),
    *("pi", "prod", "radians", "remainder", "sqrt", "tau", "trunc"),
}
RULES = [
    *ROOT.glob("*/rules/*.py"),
    *ROOT.glob("common/dev/new/templates/*/__main__.py"),
    *(path for path in ROOT.glob("common/sim/**/*.py") if path.parent.name != "models"),
]
coordinates = st.floats(-1e6, 1e6)


def uses_of_the_systems_sums(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module="math" | "cmath" | "random"):
                yield from {alias.name for alias in node.names} - SAME_IN_MATH
            case ast.Attribute(value=ast.Name("math" | "cmath"), attr=name):
                yield from {name} - SAME_IN_MATH
            case ast.Name("pow" | "complex" as name):
                yield name
            case ast.BinOp(op=ast.Pow(), left=ast.Constant(int()), right=ast.Constant(int())):
                pass
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
                yield "**"


@pytest.mark.parametrize("line", ["from math import exp", "math.sin(x)", "x**2", "pow(x, y)"])
def test_the_systems_sums_are_noticed(line):
    assert list(uses_of_the_systems_sums(line))


def test_no_rule_uses_the_systems_sums():
    found = {
        str(path.relative_to(ROOT)): uses
        for path in RULES
        if path.parent.name != "plain"
        and (uses := list(uses_of_the_systems_sums(path.read_text(encoding="utf-8"))))
    }
    assert len(RULES) > 80 and found == {}


@given(coordinates, coordinates)
def test_ours_are_as_good_as_the_systems(x, y):
    assert sin(x) == pytest.approx(math.sin(x), abs=3e-16)
    assert cos(x) == pytest.approx(math.cos(x), abs=3e-16)
    assert atan2(y, x) == pytest.approx(math.atan2(y, x), rel=5e-16, abs=0)
    assert tan(x % 1.5) == pytest.approx(math.tan(x % 1.5), rel=1e-15, abs=0)
    assert power(abs(x) + 1, y % 9) == pytest.approx((abs(x) + 1) ** (y % 9), rel=3e-16)


def test_the_plain_cases_are_exact():
    assert (sin(0), cos(0), sin(math.pi / 2), cos(math.pi)) == (0, 1, 1, -1)
    assert (atan2(0, 0), atan2(0, -1), atan2(-1, 0)) == (0, math.pi, -math.pi / 2)
    assert (power(0, 0), power(-2, 3), power(4, 0.5)) == (1, -8, 2)
    assert turned(2, 0, math.pi / 2) == pytest.approx((0, 2))
    assert abs(sin(1e300)) <= 1
    with pytest.raises(ValueError, match="no power"):
        power(-1, 0.5)


def test_their_bits_never_change():
    """Recordings depend on every one."""
    rng = Rng(1)
    pairs = [(rng.uniform(-40, 40), rng.uniform(-4, 4)) for _ in range(2000)]
    results = [(sin(x), cos(x), tan(x), atan2(x, y), power(abs(x), y)) for x, y in pairs]
    assert hashlib.sha256(repr(results).encode()).hexdigest()[:16] == "301295925bc02cf5"


def drip_game(world_gains=(), drop_gains=(), change=lambda world: None, holder=list):
    """Drops appear after a second and are gone by the end, so no world shows them all."""
    drop = make_dataclass("Drop", [("y", float, 9.0), *drop_gains])
    world = make_dataclass(
        "World", [("drops", list[drop]), ("age", int, 0), *world_gains, ("spare", int, 0)]
    )

    def step(world, buttons):
        world.age += 1
        world.drops = holder([drop(), drop(world.age / 7)] if 60 < world.age < 150 else [])
        change(world)
        return []

    return Game(
        title="Drip",
        new_world=lambda seed, setup: world(holder()),
        step=step,
        controls=[{}],
        view=print,
    )


def recording_of(game, folder):
    match = Match(game, 0, {}, tape=Tape())
    for _ in range(200):
        match.advance()
    (folder / "match.json").write_bytes(Recording.of(match, "drip").encode())
    return read_recording(folder / "match.json")


@dataclass
class Bag:
    coins: int = 0


@pytest.mark.parametrize("holder", [list, deque])
def test_fields_left_at_their_defaults_make_no_difference(tmp_path, holder):
    recording = recording_of(drip_game(holder=holder), tmp_path)
    world_gains = [("bag", Bag, field(default_factory=Bag)), ("a", str, ""), ("b", bool, True)]
    world_gains += [("never", float, math.nan)]
    grown = drip_game(world_gains, [("wet", float, 0.5), ("c", int, 3)], holder=holder)
    assert parting_tick(recording, grown) is None


def test_nor_do_they_to_a_recording_that_lists_no_fields(tmp_path):
    recording = replace(recording_of(drip_game(), tmp_path), fields={})
    grown = drip_game([("lives", int, 3)], [("a", int, 0), ("b", int, 0), ("c", int, 0)])
    assert parting_tick(recording, grown) is None


@pytest.mark.parametrize("lists_fields", [True, False])
@pytest.mark.parametrize("name", ["lives", "spare"])
def test_a_field_that_leaves_its_default_parts_ways_then(tmp_path, lists_fields, name):
    recording = recording_of(drip_game(), tmp_path)
    recording = recording if lists_fields else replace(recording, fields={})

    def change(world):
        if world.age == 100:
            setattr(world, name, 2)

    assert parting_tick(recording, drip_game([("lives", int, 3)], change=change)) == 120
