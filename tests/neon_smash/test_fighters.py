import random

import pytest

from common.sim import Outcome, press
from neon_smash.rules.events import Did, Hit, KnockedOut
from neon_smash.rules.physics import platform_under
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.rules.step import outcome, step
from tests.neon_smash.arena import duel, lift, only, run, stage, tap, until, use

RIGHT = press(hold=("right",))


def jumps(events):
    return sum(event.deed in ("jump", "air_jump") for event in only(Did, events))


@pytest.mark.parametrize("name", STAGES)
def test_two_start_facing_each_other_with_three_stocks_and_no_damage(name):
    one, two = stage(name).fighters
    assert one.x == -two.x < -200
    assert [(f.facing, f.stocks, f.damage) for f in (one, two)] == [(1, 3, 0), (-1, 3, 0)]


def test_a_fighter_gathers_speed_turns_and_slides_to_a_stop():
    world = duel(apart=700)
    me = world.fighters[0]
    run(world, 1, RIGHT)
    assert 0 < me.vx < 2
    run(world, 30, RIGHT)
    assert me.vx == pytest.approx(5.6, abs=0.01)
    run(world, 2)
    assert 0 < me.vx < 5
    run(world, 40, press(hold=("left", "right")))
    assert (round(me.vx, 2), me.facing) == (0, 1)
    tap(world, "left")
    assert me.facing == -1


@pytest.mark.parametrize("kind", ROSTER)
def test_everyone_has_one_jump_in_the_air_and_the_dragon_has_no_limit(kind):
    world = duel(kind, apart=500)
    assert sum(jumps(tap(world, "jump", 7)) for _ in range(5)) == (5 if kind == "dragon" else 2)


@pytest.mark.parametrize("kind", ROSTER)
def test_one_jump_reaches_skylines_low_ledge_from_below(kind):
    world = stage("skyline", kind, hazards=False)
    until(world, lambda: world.tick == 170)
    tap(world, "jump", 50)
    assert world.fighters[0].ground == 1


def test_jumping_alone_never_leaves_the_top():
    world = duel("dragon")
    for _ in range(60):
        tap(world, "jump", 5)
        tap(world, "heavy")
        assert world.fighters[0].y + 104 <= 720
        world.fighters[0].x = -300
    assert world.fighters[0].stocks == 3


@pytest.mark.parametrize(("late", "deed"), [(5, "jump"), (7, "air_jump")])
def test_a_jump_works_for_six_ticks_after_the_edge(late, deed):
    world = duel()
    until(world, lambda: world.fighters[0].ground < 0, press(hold=("left",)))
    run(world, late)
    assert Did(0, deed) in tap(world, "jump")


def test_an_early_press_is_kept_through_hit_stop():
    world, _ = use("Stone Fist")
    until(world, lambda: world.freeze)
    assert world.freeze == 6
    until(world, lambda: world.fighters[0].frame == 19)
    assert jumps(tap(world, "jump", 6)) == 1


def launch_speed(damage, rival="spear"):
    world, _ = use("Haymaker", rival=rival)
    world.fighters[1].damage = damage
    until(world, lambda: world.fighters[1].stun)
    return world.fighters[1].vx


def test_knockback_grows_with_damage_and_shrinks_with_weight():
    assert launch_speed(90) > 2 * launch_speed(0) > 0
    assert launch_speed(50, "strongman") < launch_speed(50, "mage")


def test_a_hit_leaves_a_fifth_of_a_second_of_invulnerability():
    world, _ = use("Stone Fist")
    until(world, lambda: world.fighters[1].stun)
    assert world.fighters[1].safe == 12
    world, _ = use("Stone Fist")
    world.fighters[1].safe = 20
    assert only(Hit, run(world, 30)) == []


@pytest.mark.parametrize(("damage", "stocks"), [(114.9, 3), (115, 2)])
def test_115_percent_is_a_knockout(damage, stocks):
    world = duel()
    world.fighters[0].damage = damage
    run(world, 1)
    assert world.fighters[0].stocks == stocks


@pytest.mark.parametrize(
    ("x", "y", "vy"), [(-675, 400, 0), (675, 400, 0), (600, -95, -9), (0, 715, 15)]
)
def test_leaving_the_screen_is_a_knockout(x, y, vy):
    world = duel()
    me = world.fighters[0]
    lift(me, x, y)
    me.vy, me.launched = vy, True
    assert [out.off_screen for out in only(KnockedOut, run(world, 2))] == [True]


def test_a_heavy_blow_at_high_damage_launches_a_rival_off_the_screen():
    world = duel("slugger")
    world.fighters[0].x, world.fighters[1].x, world.fighters[1].damage = 150, 230, 80
    assert [out.off_screen for out in only(KnockedOut, tap(world, "heavy", 90))] == [True]


@pytest.mark.parametrize("name", STAGES)
def test_a_respawn_is_clean_safe_and_over_a_platform_at_any_moment(name):
    for start in range(0, 2880, 240):
        world = stage(name, hazards=False)
        world.tick = start
        me = world.fighters[start // 240 % 2]
        me.damage = 120
        run(world, 2)
        assert me.dying
        until(world, lambda me=me: me.alive)
        assert (me.damage, me.stocks, me.safe) == (0, 2, 120)
        assert platform_under(world, me.x, me.y)
        run(world, 100)
        assert me.ground >= 0


def test_the_last_one_with_stocks_wins_once_the_loser_has_fallen():
    world = duel()
    world.fighters[0].stocks, world.fighters[0].damage = 1, 115
    run(world, 30)
    assert not outcome(world).over
    world.fighters[1].stocks, world.fighters[1].damage = 1, 115
    run(world, 200)
    assert outcome(world) == Outcome(over=True, score=1, winner=2)


def test_both_return_when_both_last_stocks_go_on_one_tick():
    world = duel("robot", "robot")
    for fighter in world.fighters:
        fighter.stocks, fighter.damage = 1, 114
    run(world, 1, press("light"), press("light"))
    assert len(only(KnockedOut, run(world, 200))) == 2
    assert [(f.stocks, f.damage, f.alive) for f in world.fighters] == [(1, 0, True)] * 2


def test_two_on_one_spot_are_eased_apart():
    world = duel(apart=4)
    run(world, 30)
    assert world.fighters[1].x - world.fighters[0].x > 46


@pytest.mark.parametrize("seed", range(12))
def test_swapped_seats_and_mirrored_buttons_give_the_mirrored_match(seed):
    rng, kinds = random.Random(seed), list(ROSTER)
    pair = kinds[seed], kinds[(seed * 5 + 3) % 12]
    world, mirror = duel(*pair), duel(*pair[::-1])
    for each in (world, mirror):
        each.fighters[0].x, each.fighters[1].x = -100, 100
    flip = {"left": "right", "right": "left"}
    actions = ["left", "right", "jump", "shield", "light", "heavy", "special", "extra"]
    for _ in range(300):
        chosen = [rng.sample(actions, 2) for _ in range(2)]
        for _ in range(5):
            step(world, [press(*names) for names in chosen])
            step(mirror, [press(*(flip.get(n, n) for n in names)) for names in chosen[::-1]])
        assert [(f.x, f.y, f.damage) for f in world.fighters] == [
            (-f.x, f.y, f.damage) for f in mirror.fighters[::-1]
        ]


def test_opposite_directions_cancel_for_both_seats():
    world, both = duel(apart=300), press(hold=("left", "right"))
    run(world, 30, both, both)
    assert [(fighter.x, fighter.facing) for fighter in world.fighters] == [(-300, 1), (0, -1)]
