from common.sim import Area
from neon_smash.rules.world import Hazard
from tests.neon_smash.arena import run, stage, until, use


def test_a_strike_has_a_hit_box_only_on_its_active_frames():
    world, _ = use("Rail Burst", apart=700)
    gunner, active = world.fighters[0], []
    while gunner.move:
        if gunner.hit_boxes:
            assert gunner.hit_boxes == [Area(gunner.x + 390, gunner.y + 66, 330, 14)]
            assert gunner.state == "attacking"
            active.append(gunner.frame)
        run(world, 1)
    assert sorted(set(active)) == [20, 21, 22, 23]


def test_an_invulnerable_fighter_has_no_hurt_box():
    world, _ = use("Phantom Lunge", apart=600)
    fencer = world.fighters[0]
    assert fencer.hurt_boxes == [Area(fencer.x, 202, 23, 52)]
    until(world, lambda: fencer.hit_boxes)
    assert fencer.hurt_boxes == []


def test_a_fuse_a_warning_and_a_broken_prop_have_no_box():
    world, _ = use("Proximity Mine", apart=600, then=12)
    (mine,) = world.shots
    assert mine.hit_boxes == []
    run(world, 24)
    assert mine.hit_boxes == [Area(mine.x, mine.y, 38, 16)]
    rocks = [Hazard(1, "rock", 5, 9, 0, 0, warning) for warning in (1, 0)]
    assert [rock.hit_boxes for rock in rocks] == [[], [Area(5, 9, 30, 30)]]
    crate = stage("quarry").props[0]
    assert crate.hurt_boxes == [Area(-420, 168, 20, 40)]
    crate.health = 0
    assert crate.hurt_boxes == []
