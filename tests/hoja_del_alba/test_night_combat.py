"""Deflecting, the dawn cut, and the answer that each of the night's enemies asks for."""

import pytest

from common.sim import checksum
from hoja_del_alba.rules.events import Blocked, Charged, Deflected, Dodged, Killed, Struck, Wounded
from hoja_del_alba.rules.moves import MOVES
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.rules.threats import threats_in
from hoja_del_alba.rules.world import Missile
from tests.hoja_del_alba.arena import HERO_X, arena, at_night, enemy, play, swing, ticks_of

BOSS_BLOWS = sorted(
    {
        (key, move)
        for key, row in ROSTER.items()
        for plan in row.plans + row.desperate_plans
        for move in plan
        if row.is_boss and MOVES[move].answer
    }
)


def answer_the_sign(world, action, late=14):
    """Wait for a sign, and press some ticks after it shows."""
    for _ in range(400):
        if any(threat.lands_in <= 22 for threat in threats_in(world, world.night)):
            return play(world, late) + play(world, 30, action)
        play(world, 1)
    raise AssertionError("no sign showed")


def test_the_new_actions_do_nothing_in_the_endless_game():
    foe = enemy("ronin", 60, attack=20)
    pressed, left_alone = arena(foe), arena(enemy("ronin", 60, attack=20))
    left_alone.enemies[0].id = foe.id
    assert play(pressed, 3, "parry", "special") == play(left_alone, 3)
    assert checksum(pressed) == checksum(left_alone)


@pytest.mark.parametrize(("early", "health"), [(0, 100), (15, 100), (16, 87)])
@pytest.mark.parametrize("side", [1, -1])
def test_a_guard_turns_a_blow_from_either_side_for_16_ticks(early, health, side):
    ronin = enemy("ronin", 60 * side, attack=28 - early, facing=-side)
    world = at_night(ronin)
    play(world, early + 1, "parry")
    assert world.hero.health == health
    assert (ronin.dazed, world.hero.facing) == ((60, side) if health == 100 else (0, 1))


def test_a_guard_that_turns_nothing_roots_him_and_cannot_be_repeated_for_36_ticks():
    world = at_night()
    play(world, 24, "parry", hold=("right", "attack"))
    assert (world.hero.x, world.hero.swings) == (HERO_X, 0)
    play(world, 12, "parry")
    assert world.hero.guard == 0
    play(world, 1, "parry")
    assert world.hero.guard == 16


def test_a_deflection_frees_him_at_once_and_cuts_a_swing_short():
    world = at_night(enemy("brute", 60, attack=26), swing=0, cooldown=20)
    assert ticks_of(Deflected, play(world, 10, "parry")) == [3]
    play(world, 1, "attack")
    assert world.hero.swing == 0


def test_he_cannot_guard_in_the_air():
    world = at_night(y=90.0)
    play(world, 2, "parry")
    assert world.hero.guard == 0


def test_an_archer_shoots_from_afar_and_a_cut_does_not_stop_its_arrow():
    archer = enemy("archer", 400)
    world = at_night(archer)
    play(world, 190, hold=("attack",))
    assert (world.hero.health, round(archer.x - HERO_X)) == (91, 298)


def test_a_deflected_arrow_goes_back_through_everyone():
    world = at_night(enemy("archer", 300), enemy("shade", 200, dazed=999))
    seen = answer_the_sign(world, "parry") + play(world, 30)
    assert [event.key for _, event in seen if isinstance(event, Killed)] == ["shade", "archer"]
    assert world.hero.health == 100


@pytest.mark.parametrize(
    ("state", "health"), [({}, 2), ({"facing": 1}, 1), ({"dazed": 30}, 1)], ids=str
)
def test_a_shield_stops_cuts_from_the_front_unless_its_bearer_is_dazed(state, health):
    bearer = enemy("shield", 70, **state)
    seen = swing(at_night(bearer))
    assert (bearer.health, len(ticks_of(Blocked, seen))) == (health, health - 1)


def test_there_is_time_to_jump_a_shield_and_cut_its_back():
    bearer = enemy("shield", 150)
    world = at_night(bearer)
    play(world, 38, "jump", hold=("right",))
    play(world, 1, hold=("left",))
    play(world, 12, "attack")
    assert (bearer.health, world.hero.health) == (1, 100)


@pytest.mark.parametrize(
    ("kind", "action", "health", "is_dazed"),
    [
        ("shield", "parry", 100, True),
        ("shield", "jump", 100, False),
        ("reaper", "jump", 100, True),
        ("reaper", "parry", 88, False),
    ],
)
def test_a_spear_is_deflected_and_a_scythe_is_jumped(kind, action, health, is_dazed):
    foe = enemy(kind, 200)
    world = at_night(foe)
    answer_the_sign(world, action)
    assert (world.hero.health, foe.dazed > 0) == (health, is_dazed)


@pytest.mark.parametrize("blessings", [(), ("wind",)])
def test_a_reaper_cannot_be_rushed_before_it_sweeps(blessings):
    world = at_night(enemy("reaper", 184), blessings=blessings)
    play(world, 12, hold=("right",))
    play(world, 50, hold=("attack",))
    assert world.hero.health == 88


def test_hopping_without_a_pause_does_not_clear_a_scythe():
    world = at_night(enemy("reaper", 260))
    for _ in range(150):
        play(world, 1, "jump")
    assert world.hero.health == 88


@pytest.mark.parametrize(("kind", "move"), BOSS_BLOWS)
def test_each_blow_of_a_boss_hurts_the_idle_and_its_answer_dazes_him(kind, move):
    idle = at_night(enemy(kind, 100, plan=[move]))
    assert len(ticks_of(Wounded, play(idle, 70))) == 1
    boss = enemy(kind, 100, plan=[move])
    world = at_night(boss)
    if MOVES[move].answer == "flee":
        play(world, 20)
        play(world, 50, hold=("left",))
    else:
        answer_the_sign(world, {"deflect": "parry", "jump": "jump"}[MOVES[move].answer])
    assert (world.hero.health, boss.dazed > 0) == (100, True)


@pytest.mark.parametrize("x", [36, 924])
@pytest.mark.parametrize(("kind", "move"), [b for b in BOSS_BLOWS if MOVES[b[1]].answer == "flee"])
def test_red_ground_can_be_left_from_either_corner(kind, move, x):
    inward = 1 if x < 480 else -1
    boss = enemy(kind, x + 120 * inward - HERO_X, plan=[move], facing=-inward)
    world = at_night(boss, x=x)
    play(world, 18)
    seen = play(world, 50, hold=("right" if inward > 0 else "left",))
    assert (world.hero.health, len(ticks_of(Dodged, seen))) == (100, 1)


def test_only_the_last_blow_of_a_series_dazes():
    fox = enemy("fox", 100, plan=["fang", "second_fang"])
    world = at_night(fox)
    play(world, 30)
    play(world, 16, "parry")
    assert (fox.dazed, world.night.charge) == (0, 1)
    assert ticks_of(Deflected, answer_the_sign(world, "parry"))
    assert fox.dazed > 0


@pytest.mark.parametrize("kind", ["fox", "oni", "lord"])
def test_a_boss_stops_every_cut_until_he_is_dazed_and_stays_on_the_road(kind):
    boss = enemy(kind, 40 - HERO_X, facing=-1, rest=999)
    world = at_night(boss, x=100, facing=-1)
    swing(world)
    assert boss.health == ROSTER[kind].health
    boss.dazed = 99
    play(world, 70, hold=("attack",))
    assert (ROSTER[kind].health - boss.health, boss.x) == (3, 36)


@pytest.mark.parametrize("kind", ["fox", "oni", "lord"])
@pytest.mark.parametrize("health", ["whole", "half"])
def test_a_boss_uses_all_of_his_moves_and_some_only_from_half_health(kind, health):
    row = ROSTER[kind]
    boss = enemy(kind, 200, health=row.health if health == "whole" else row.health // 2)
    world = at_night(boss, health=10**6)
    world.night.phase = world.night.phase.DUEL
    made = {event.move for _, event in play(world, 4000) if isinstance(event, Struck)}
    plans = row.plans + (row.desperate_plans if health == "half" else ())
    assert made == {move for plan in plans for move in plan}


def test_twelve_kills_charge_the_dawn_cut():
    world = at_night(*(enemy("shade", 60, dazed=99) for _ in range(11)))
    assert ticks_of(Charged, swing(world)) == []
    play(world, 20, "special")
    assert world.hero.special is None
    world.enemies.append(enemy("shade", 60))
    assert len(ticks_of(Charged, swing(world))) == 1


@pytest.mark.parametrize(("charge", "left"), [(11, 0), (12, 12)])
def test_a_wound_empties_the_charge_unless_it_is_full(charge, left):
    world = at_night(enemy("shade", 50, attack=28), charge=charge)
    play(world, 1)
    assert (world.hero.health, world.night.charge) == (90, left)


def test_the_dawn_cut_takes_3_from_all_ahead_through_any_guard_and_he_is_immune_in_it():
    behind, oni = enemy("ronin", -70, attack=24, facing=1), enemy("oni", 500, rest=999)
    world = at_night(behind, oni, enemy("shield", 150), enemy("brute", 300), charge=12)
    world.night.missiles.append(Missile("arrow", 900, -1))
    play(world, 17, "special")
    assert (world.enemies, behind.health, oni.health) == ([behind, oni], 2, 36)
    assert (world.hero.health, world.night.charge, world.night.missiles) == (100, 0, [])
