import random

import pytest

from common.sim import Area
from retro_rumble.rules.shot_kinds import SHOTS
from retro_rumble.rules.shots import touches
from retro_rumble.rules.world import Shot
from tests.retro_rumble.arena import arena, do, run


@pytest.mark.parametrize("kind", [name for name, kind in SHOTS.items() if kind.pulses])
def test_a_round_blasts_boxes_catch_nobody_whom_it_misses_and_miss_only_its_rim(kind):
    dice, (_, _, victim) = random.Random(1), arena()
    blast = Shot(1, kind, 0, 0.0, 1.3, age=SHOTS[kind].pulses[0])
    padded = [Area(b.x, b.y, b.half_width + 0.6, b.half_height + 0.6) for b in blast.hit_boxes]
    caught = 0
    for _ in range(300):
        victim.x, victim.y = dice.uniform(-7, 7), dice.uniform(0, 6)
        hit = touches(blast, victim)
        assert victim.is_hurt_by(blast.hit_boxes) <= hit <= victim.is_hurt_by(padded)
        caught += hit
    blast.age += 1
    assert caught > 30 and blast.hit_boxes == []


def test_a_jab_has_a_box_while_it_is_active_and_an_invulnerable_dash_has_no_body():
    world, me, _ = arena(gap=9)
    do(world, "attack")
    active = 0
    for _ in range(28):
        run(world, 1)
        active += len(me.hit_boxes)
    assert (active, me.hurt_boxes) == (4, [Area(me.x, 1.3, 0.55, 1.3)])
    do(world, "special1", 24)
    assert (len(me.hit_boxes), me.hurt_boxes) == (1, [])
