import math

import pytest

from common.sim import press
from neon_smash.rules.events import Did, HazardChanged, Hit, PropHit
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import Prop
from tests.neon_smash.arena import SHIELD, duel, lift, only, run, stage, tap, until

each_stage = pytest.mark.parametrize("name", STAGES)
HAZARDS = {
    "skyline": ("drone", 10),
    "quarry": ("rock", 12),
    "frostline": ("icicle", 8),
    "sun_temple": ("solar", 11),
    "reactor": ("pulse", 9),
    "gyro_world": ("orbiter", 9),
    "lava_cave": ("geyser", 12),
}


def untouchable(world):
    for fighter in world.fighters:
        fighter.safe = 10**6
    return world


def test_the_seven_layouts_differ():
    assert len({stage.ledges for stage in STAGES.values()}) == 7


@each_stage
def test_it_has_a_wide_platform_moving_ledges_and_six_props(name):
    world = stage(name, hazards=False)
    wide, *ledges = world.platforms
    assert wide.half >= 300 and len(ledges) >= 3 and len({ledge.y for ledge in ledges}) >= 2
    before = [(ledge.x, ledge.y) for ledge in ledges]
    run(world, 600)
    assert any(ledge.x != x for ledge, (x, _) in zip(ledges, before, strict=True))
    assert any(ledge.y != y for ledge, (_, y) in zip(ledges, before, strict=True))
    assert [prop.y - world.platforms[prop.ground].top(prop.x) for prop in world.props] == (
        pytest.approx([0] * 6, abs=1e-6)
    )


@each_stage
def test_every_ledge_carries_a_fighter_for_ten_seconds_without_sliding(name):
    for index in range(len(STAGES[name].ledges)):
        world = stage(name, hazards=False)
        me, ledge = world.fighters[0], world.platforms[index]
        me.x, me.y, me.ground = ledge.x + 30, ledge.y, index
        run(world, 600)
        assert (me.ground, me.x - ledge.x) == (index, pytest.approx(30))


@each_stage
@pytest.mark.parametrize("speed", [3, 15, 60])
def test_nobody_falls_through_a_ledge(name, speed):
    for index in range(len(STAGES[name].ledges)):
        for moment in range(0, 2880, 411):
            world = stage(name, hazards=False)
            world.tick = moment
            run(world, 2)
            me, ledge = world.fighters[0], world.platforms[index]
            lift(me, ledge.x, ledge.y + 20)
            me.vy, me.stun = -speed, 30
            run(world, 10)
            assert me.ground >= 0 and me.y >= ledge.top(me.x) - 1e-6


def test_the_wide_platform_is_solid_from_below_and_from_the_side():
    world = duel()
    me = world.fighters[0]
    lift(me, 0, -20)
    tap(world, "jump", 6)
    assert me.y <= 150 - 44 - 104
    lift(me, -500, 100)
    me.vx, me.vy, me.stun = 40, 0, 20
    run(world, 4)
    assert me.x == -454


def test_gyro_worlds_wide_platform_is_passed_from_below():
    world = stage("gyro_world", hazards=False)
    lift(world.fighters[0], -100, 70)
    tap(world, "jump", 45)
    assert world.fighters[0].ground == 0


def test_gyro_world_turns_a_full_circle_in_48_seconds_and_tilts_gently():
    world = stage("gyro_world", hazards=False)
    floor, places, tilts = world.platforms[0], [], []
    for _ in range(4):
        for _ in range(720):
            run(world, 1)
            tilts.append(math.degrees(math.atan(floor.slope)))
        places.append((round(floor.x), round(floor.y)))
    assert places == [(160, 330), (0, 490), (-160, 330), (0, 170)]
    assert (round(min(tilts)), round(max(tilts))) == (-9, 9)
    assert [fighter.stocks for fighter in world.fighters] == [3, 3]


@each_stage
def test_its_hazard_warns_for_a_second_and_then_hurts_and_launches(name):
    world = stage(name)
    me = world.fighters[0]
    world.fighters[1].safe = 10**6
    until(world, lambda: world.hazards)
    hazard, hits = world.hazards[0], []
    for tick in range(200):
        lift(me, max(-600, min(600, hazard.x)), min(600, hazard.y - 50))
        me.vy = 0
        if hits := only(Hit, run(world, 1)):
            assert tick >= 58
            break
    assert (hazard.kind, me.damage) == HAZARDS[name]
    assert hits and me.vy > 3


@each_stage
def test_its_hazard_keeps_coming_and_each_one_leaves(name):
    world = untouchable(stage(name))
    changes = only(HazardChanged, run(world, 3600))
    assert sum(c.change == "warned" and c.kind == HAZARDS[name][0] for c in changes) >= 6
    assert len(world.hazards) <= 3


@pytest.mark.parametrize(
    ("name", "across", "down"),
    [
        ("skyline", 1, 0),
        ("sun_temple", 1, 0),
        ("reactor", 1, 0),
        ("quarry", 0, 1),
        ("frostline", 0, 1),
    ],
)
def test_a_hazard_crosses_the_arena_or_falls(name, across, down):
    world = untouchable(stage(name))
    until(world, lambda: world.hazards)
    hazard = world.hazards[0]
    x, y = hazard.x, hazard.y
    until(world, lambda: hazard.spent)
    assert (abs(hazard.x - x) > 1280, y - hazard.y > 500) == (across, down)


def test_the_orbiter_keeps_its_distance_from_the_centre():
    world = untouchable(stage("gyro_world"))
    until(world, lambda: world.hazards and world.hazards[0].age == 92)
    assert (world.hazards[0].x, abs(world.hazards[0].y - 330)) == pytest.approx((0, 285), abs=3)


def test_geysers_rise_at_three_places():
    changes = only(HazardChanged, run(untouchable(stage("lava_cave")), 6000))
    assert {change.x for change in changes if change.kind == "geyser"} == {-260, 0, 260}


def test_the_wave_comes_after_16_seconds_and_sweeps_only_the_lower_left():
    world = stage("lava_cave")
    world.next_hazard = 10**9
    assert until(world, lambda: world.hazards) == 960
    assert only(Hit, run(world, 119)) == []
    assert {(hit.seat, hit.damage, hit.direction) for hit in only(Hit, run(world, 220))} == {
        (0, 14, 1)
    }


def test_the_lava_floor_burns_through_a_shield_and_throws_a_fighter_up():
    world = stage("lava_cave", hazards=False)
    me = world.fighters[0]
    lift(me, -560, 60)
    run(world, 25, SHIELD)
    assert me.damage == 16 and me.y > 200


def with_prop(kind, away):
    world = duel(kind, apart=700)
    world.props.append(Prop(away - 300, 150, 0))
    return world, world.props[0]


def test_a_struck_prop_loses_health_tumbles_and_lands():
    world, prop = with_prop("strongman", 70)
    tap(world, "light", 16)
    assert prop.health == 12 and prop.y > 170 and abs(prop.angle) > 90
    run(world, 30)
    assert (prop.y, prop.angle) == (150, 0) and prop.x > -230


def test_a_shot_hurts_a_prop_once():
    world, prop = with_prop("gunner", 200)
    tap(world, "light", 50)
    assert prop.health == 14


@pytest.mark.parametrize(("before", "after"), [(45, 35), (4, 0)])
def test_breaking_a_prop_takes_off_10_damage_and_fills_the_shield(before, after):
    world, prop = with_prop("strongman", 70)
    me = world.fighters[0]
    prop.health, me.damage, me.shield.health, me.shield.wait = 5, before, 20, 60
    events = tap(world, "light", 50) + run(world, 30, press("light"))
    assert (me.damage, me.shield.health) == (after, 100)
    assert [hit.broke for hit in only(PropHit, events)] == [True]
    assert events.count(Did(0, "reward")) == 1
