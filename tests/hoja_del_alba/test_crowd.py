from itertools import pairwise

import pytest

from tests.hoja_del_alba.arena import HERO_X, arena, enemy, play


def gaps(world):
    return [b - a for a, b in pairwise(sorted(foe.x for foe in world.enemies))]


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("kinds", [["ronin"] * 3, ["brute", "shade", "ronin"]])
def test_those_who_come_to_one_spot_stand_30_apart_and_clear_of_him(kinds, side):
    world = arena(*(enemy(kind, side * 140) for kind in kinds), invulnerable=999)
    play(world, 200)
    assert min(gaps(world)) > 29
    assert min((foe.x - HERO_X) * side for foe in world.enemies) > 37


def test_a_great_crowd_forms_a_file():
    kinds = ["ronin", "shade", "brute"] * 4
    crowd = (enemy(kind, 150 + 20 * place) for place, kind in enumerate(kinds))
    world = arena(*crowd, invulnerable=999)
    play(world, 500)
    assert min(gaps(world)) > 27


def test_two_of_a_kind_part_on_the_road():
    world = arena(enemy("ronin", 500), enemy("ronin", 500))
    play(world, 40)
    assert gaps(world) == [pytest.approx(30, abs=0.1)]


def test_a_shade_overtakes_a_brute_and_neither_changes_its_speed():
    brute, shade = enemy("brute", 450), enemy("shade", 490)
    play(arena(brute, shade), 120)
    assert (brute.x, shade.x) == pytest.approx((HERO_X + 450 - 144, HERO_X + 490 - 244))
