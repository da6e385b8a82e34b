import pytest

from hoja_del_alba.rules.events import Cut, EnemySwung, Fell, Killed, Leaked, Wounded
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.rules.step import outcome
from tests.hoja_del_alba.arena import HERO_X, arena, enemy, play, swing, ticks_of

ABOUT_TO_LAND = 28  # On an enemy's attack timer.


@pytest.mark.parametrize(
    ("kind", "size", "health", "speed", "damage", "points"),
    [
        ("ronin", (40, 78), 2, 92, 13, 70),
        ("shade", (34, 70), 1, 122, 10, 55),
        ("brute", (48, 86), 3, 72, 18, 90),
    ],
)
def test_each_class_of_enemy(kind, size, health, speed, damage, points):
    assert (ROSTER[kind].width, ROSTER[kind].height) == size
    foe = enemy(kind, 400)
    world = arena(foe)
    play(world, 60)
    assert foe.x == pytest.approx(HERO_X + 400 - speed)
    while world.hero.health == 100:
        play(world, 1)
    assert world.hero.health == 100 - damage
    assert len(ticks_of(Cut, play(world, 120, hold=("attack",)))) == health
    assert (world.enemies, world.score, world.kills) == ([], points, 1)


@pytest.mark.parametrize("facing", [1, -1])
@pytest.mark.parametrize(("ahead", "cut"), [(0, True), (112, True), (113, False), (-30, False)])
def test_the_sword_reaches_112_pixels_forward(facing, ahead, cut):
    standing = enemy("brute", ahead * facing, attack=30)
    swing(arena(standing, facing=facing))
    assert standing.health == 3 - cut


def test_one_swing_damages_each_enemy_in_reach_once_by_1():
    crowd = [enemy("brute", 40), enemy("brute", 90), enemy("ronin", 70)]
    play(arena(*crowd), 22, "attack")
    assert [foe.health for foe in crowd] == [2, 2, 1]


@pytest.mark.parametrize("facing", [1, -1])
def test_a_cut_knocks_an_enemy_slightly_back(facing):
    brute = enemy("brute", 50 * facing)
    swing(arena(brute, facing=facing))
    assert brute.x == HERO_X + 60 * facing


def test_a_cut_stops_the_world_for_3_ticks():
    world = arena(enemy("brute", 50))
    play(world, 4, "attack")
    play(world, 3, hold=("right",))
    assert world.hero.x == HERO_X
    play(world, 1, hold=("right",))
    assert world.hero.x > HERO_X


def test_a_kill_scores_base_points_plus_five_per_racha():
    world = arena(enemy("shade", 60), racha=3)
    (kill,) = (event for _, event in swing(world) if isinstance(event, Killed))
    assert (world.score, kill.points, world.racha, world.best_racha) == (55 + 15, 55 + 15, 4, 4)


def test_two_kills_in_one_swing_build_the_racha():
    world = arena(enemy("shade", 60), enemy("shade", 80))
    swing(world)
    assert (world.score, world.racha) == (55 + 60, 2)


def test_damage_resets_the_racha_but_not_the_best():
    world = arena(enemy("shade", 60), enemy("ronin", -50), racha=6)
    swing(world)
    play(world, 40)
    assert (world.hero.health, world.racha, world.best_racha) == (87, 0, 7)


def test_an_enemy_stops_in_reach_and_strikes_about_once_a_second():
    ronin = enemy("ronin", 200)
    first, second, third = ticks_of(Wounded, play(arena(ronin), 240))
    assert second - first == third - second == 60 + 6  # With the blow's hit-stop.
    assert 80 < ronin.x - HERO_X <= 82


def test_no_blow_comes_without_the_sword_being_raised_for_04_seconds():
    assert ticks_of(Wounded, play(arena(enemy("shade", 10)), 40)) == [24 + 5]


def test_enemies_cannot_hurt_him_in_the_air():
    world = arena(enemy("ronin", 40, attack=5))
    play(world, 42, "jump")
    assert world.hero.health == 100
    play(world, 12)
    assert world.hero.health == 87


@pytest.mark.parametrize(("timer", "health"), [(22, 100), (25, 82)])
def test_stepping_back_avoids_a_blow_until_it_begins_to_fall(timer, health):
    world = arena(enemy("brute", 85, attack=timer))
    play(world, 12, hold=("left",))
    assert world.hero.health == health


@pytest.mark.parametrize(("later", "health"), [(41, 87), (42, 77)])
def test_damage_gives_07_seconds_of_invulnerability(later, health):
    world = arena(enemy("ronin", 40, attack=ABOUT_TO_LAND))
    play(world, 6 + later)
    world.enemies = [enemy("shade", 40, attack=ABOUT_TO_LAND)]
    play(world, 1)
    assert world.hero.health == health


def test_a_cut_and_a_blow_on_one_tick_both_land():
    world = arena(enemy("shade", 40, attack=ABOUT_TO_LAND - 3))
    swing(world)
    assert (world.kills, world.hero.health) == (1, 90)


@pytest.mark.parametrize(("behind", "facing"), [(150, 1), (151, -1)])
def test_an_enemy_left_behind_turns_to_fight_within_150_pixels(behind, facing):
    ronin = enemy("ronin", -behind)
    play(arena(ronin), 10)
    assert (ronin.facing, ronin.x) == (facing, pytest.approx(HERO_X - behind + facing * 92 / 6))


@pytest.mark.parametrize("invulnerable", [0, 10_000])
def test_an_enemy_past_the_left_edge_costs_6_and_the_racha_even_when_invulnerable(invulnerable):
    world = arena(enemy("shade", -200), racha=5, invulnerable=invulnerable)
    assert len(ticks_of(Leaked, play(world, 120))) == 1
    assert (world.hero.health, world.racha, world.enemies, world.kills) == (94, 0, [], 0)
    assert world.hero.invulnerable > 0


def test_nothing_fights_from_beyond_the_right_edge():
    brute = enemy("brute", 1010 - HERO_X)
    world = arena(brute, x=924)
    swing(world)
    assert brute.health == 3
    while world.hero.health == 100:
        play(world, 1)
    assert brute.x < 960


@pytest.mark.parametrize("kind", ["ronin", "shade", "brute"])
@pytest.mark.parametrize(("x", "fights"), [(948, True), (949, False), (975, False)])
def test_an_enemy_can_be_cut_just_where_it_can_strike(kind, x, fights):
    foe = enemy(kind, x - HERO_X, attack=24)
    assert bool(foe.hurt_boxes) == fights
    seen = play(arena(foe, x=924), 1)
    assert bool(ticks_of(EnemySwung, seen)) == bool(foe.hurt_boxes)


def test_an_enemy_enters_with_its_sword_ready_for_one_who_waits_at_the_edge():
    ronin = enemy("ronin", 1020 - HERO_X)
    world = arena(ronin, x=870)
    while not ronin.hurt_boxes:
        play(world, 1)
    assert ticks_of(Wounded, play(world, 10)) == [4]


def test_a_cut_knocks_nobody_back_out_of_the_arena():
    brute = enemy("brute", 946 - HERO_X, attack=30)
    swing(arena(brute, x=900))
    assert (brute.health, brute.x) == (2, 948)


@pytest.mark.parametrize(("hold", "distance"), [((), 82), (("right",), 82 + 24)])
def test_an_enemy_swings_early_at_one_who_runs_at_it(hold, distance):
    ronin = enemy("ronin", 180, attack=24)
    world = arena(ronin)
    while not ticks_of(EnemySwung, play(world, 1, hold=hold)):
        pass
    assert distance - 7 < ronin.x - world.hero.x <= distance


@pytest.mark.parametrize(("ahead", "timer"), [(185, 24), (300, 0)])
def test_an_enemy_keeps_its_sword_up_for_one_who_backs_off_a_little(ahead, timer):
    ronin = enemy("ronin", ahead, attack=24)
    play(arena(ronin), 30)
    assert ronin.attack == timer


def test_at_zero_health_the_game_stops():
    far = enemy("ronin", 400)
    world = arena(enemy("brute", 40, attack=ABOUT_TO_LAND), far, health=5)
    assert not outcome(world).over
    assert ticks_of(Fell, play(world, 1)) == [1]
    stopped = far.x, world.elapsed
    assert play(world, 60, "attack", hold=("right",)) == []
    assert (world.hero.health, world.hero.x, (far.x, world.elapsed)) == (0, HERO_X, stopped)
    assert outcome(world).over


def test_the_sword_has_a_hit_box_on_frames_3_to_6_alone():
    world, frames = arena(), []
    for tick in range(20):
        play(world, 1, *["attack"] * (tick == 0))
        frames += [world.hero.swing] * len(world.hero.hit_boxes)
    assert frames == [3, 4, 5, 6]


@pytest.mark.parametrize("facing", [1, -1])
@pytest.mark.parametrize(("ahead", "health"), [(88, 87), (89, 100), (-20, 87), (-21, 100)])
def test_a_blow_covers_the_same_ground_either_way(facing, ahead, health):
    world = arena(enemy("ronin", -ahead * facing, facing=facing, attack=ABOUT_TO_LAND))
    play(world, 1)
    assert world.hero.health == health


def test_he_has_no_hurt_box_while_invulnerable():
    assert [len(arena(invulnerable=left).hero.hurt_boxes) for left in (0, 1)] == [1, 0]


def test_cornered_by_a_crowd_he_can_jump_out():
    world = arena(*(enemy("brute", ahead - HERO_X) for ahead in (90, 105, 120)), x=36)
    play(world, 20)
    play(world, 46, "jump", hold=("right",))
    assert world.hero.health == 100
    assert world.hero.x > max(foe.x for foe in world.enemies) + 90
