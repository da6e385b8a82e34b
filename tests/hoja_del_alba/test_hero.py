import pytest

from hoja_del_alba.game import GAME
from hoja_del_alba.rules.events import Jumped, Landed, Swung
from tests.hoja_del_alba.arena import arena, enemy, play, swing, ticks_of


def test_he_starts_near_the_left_with_100_health_and_nothing_scored():
    world = GAME.new_world(1, {})
    assert (world.hero.health, world.hero.facing, world.wave) == (100, 1, 1)
    assert world.hero.x < 960 / 4
    assert (world.score, world.racha, world.kills, world.elapsed, world.enemies) == (0, 0, 0, 0, [])


def test_the_keys_and_pad_buttons():
    assert {action: set(names.split()) for action, names in GAME.controls[0].items()} == {
        "left": {"a", "arrow_left", "pad_left"},
        "right": {"d", "arrow_right", "pad_right"},
        "jump": {"space", "w", "arrow_up", "pad_a"},
        "attack": {"j", "z", "pad_x"},
        "parry": {"k", "x", "pad_b"},
        "special": {"l", "c", "pad_y"},
    }


@pytest.mark.parametrize(("key", "way"), [("left", -1), ("right", 1)])
def test_he_runs_290_pixels_a_second_and_faces_that_way(key, way):
    world = arena(facing=-way)
    play(world, 60, hold=(key,))
    assert (world.hero.x, world.hero.facing) == (pytest.approx(400 + way * 290), way)


def test_left_and_right_together_are_neutral():
    world = arena(facing=-1)
    play(world, 10, hold=("left", "right"))
    assert (world.hero.x, world.hero.facing) == (400, -1)


@pytest.mark.parametrize(("key", "edge"), [("left", 36), ("right", 924)])
def test_he_stays_inside_the_arena(key, edge):
    world = arena()
    play(world, 300, hold=(key,))
    assert world.hero.x == edge


def test_a_jump_leaves_at_650_and_falls_at_1700():
    world = arena()
    assert ticks_of(Jumped, play(world, 23, "jump")) == [1]
    assert world.hero.y == pytest.approx(650**2 / (2 * 1700), abs=0.1)
    assert ticks_of(Landed, play(world, 40)) == [round(2 * 650 / 1700 * 60) - 23]


@pytest.mark.parametrize(("early", "jumps"), [(1, 1), (6, 1), (7, 0), (30, 0)])
def test_a_jump_pressed_in_the_air_waits_6_ticks_for_the_ground(early, jumps):
    world = arena()
    play(world, 46 - early, "jump")
    assert len(ticks_of(Jumped, play(world, 60, "jump"))) == jumps


def test_a_swing_lasts_027_seconds():
    world = arena()
    assert ticks_of(Swung, play(world, 16, "attack")) == [1]
    assert world.hero.swing is not None
    play(world, 1)
    assert world.hero.swing is None


def test_holding_attack_swings_every_033_seconds():
    assert ticks_of(Swung, play(arena(), 70, hold=("attack",))) == [1, 21, 41, 61]


@pytest.mark.parametrize(("early", "swings"), [(6, [7]), (7, [])])
def test_an_attack_pressed_in_the_cooldown_waits_6_ticks(early, swings):
    world = arena()
    play(world, 20 - early, "attack")
    assert ticks_of(Swung, play(world, 40, "attack")) == swings


def test_a_press_during_hit_stop_is_kept():
    world = arena()
    world.hit_stop = 9
    assert ticks_of(Jumped, play(world, 20, "jump")) == [10]


@pytest.mark.parametrize(("height", "health"), [(60, 2), (124, 3)])
def test_he_can_cut_from_the_air_if_he_is_near_enough(height, health):
    brute = enemy("brute", 60)
    swing(arena(brute, y=height, rise=100))
    assert brute.health == health
