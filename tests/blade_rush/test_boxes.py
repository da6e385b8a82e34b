"""The boxes that the inspector draws are those that the rules use."""

from random import Random

from blade_rush.rules.events import Hit, Wounded
from blade_rush.rules.world import Orb
from tests.blade_rush.arena import arena, dummy, of, run, tap, threatened


def test_the_blade_has_a_box_for_its_four_active_ticks():
    world, reaches = arena(), []
    tap(world, "slash")
    assert world.hero.state == "slash1"
    for _ in range(30):
        run(world, 1)
        reaches += [box.radius for box in world.hero.hit_boxes]
    assert reaches == [2.0] * 4
    assert world.hero.state == "standing"


def test_a_blow_has_a_box_only_as_it_falls_and_a_volley_has_none():
    for attack, wanted in (("swipe", 1), ("volley", 0)):
        world, active = threatened(attack, x=5), 0
        for _ in range(60):
            run(world, 1)
            active += len(world.enemies[0].hit_boxes)
        assert active == wanted


def test_a_dashing_hero_has_no_hurt_box():
    world = arena()
    assert [box.radius for box in world.hero.hurt_boxes] == [0.42]
    tap(world, "dash")
    assert world.hero.hurt_boxes == []


def test_a_bullet_lands_on_the_tick_that_its_box_would_meet_the_enemys():
    world = arena(dummy(x=4))
    tap(world, "gun")
    bullet, (body,) = world.bullets[0], world.enemies[0].hurt_boxes
    while not of(Hit, run(world, 1)):
        assert not bullet.hit_boxes[0].overlaps(body)
    assert bullet.hit_boxes[0].overlaps(body)


def test_an_orb_wounds_when_the_boxes_meet_but_for_the_graze_of_a_jump():
    rng, wounds = Random(3), 0
    for _ in range(400):
        world = arena(y=rng.choice((0, rng.uniform(0.1, 0.75), rng.uniform(1.5, 2))))
        world.orbs = [orb := Orb(rng.uniform(-1, 1), 1.05, rng.uniform(-1, 1), 0, 0, 0)]
        met = orb.hit_boxes[0].overlaps(world.hero.hurt_boxes[0])
        assert bool(of(Wounded, run(world, 1))) == met
        wounds += met
    assert 50 < wounds < 350
