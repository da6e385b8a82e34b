"""What a miss costs, what a clean hit is worth, and how each attack can be avoided."""

import pytest

from common.sim import press
from retro_rumble.rules.events import Hit, Missed
from retro_rumble.rules.moves import ATTACKS
from retro_rumble.rules.roster import ROSTER
from retro_rumble.rules.step import step
from tests.retro_rumble.arena import arena, do, lost, of_kind, run, strike, until

MOVES = [(key, slot, move) for key, row in ROSTER.items() for slot, move in enumerate(row.moves)]
SPECIALS = [each for each in MOVES if 0 < each[1] < 4 and (each[2].blow or each[2].casts)]
STRAIGHT = [each for each in SPECIALS if each[2].style in ("dash", "throw", "tether")]


def each_of(moves):
    names = [move.name for _, _, move in moves]
    return pytest.mark.parametrize(("key", "slot"), [each[:2] for each in moves], ids=names)


def test_a_jab_that_misses_takes_10_ticks_longer():
    lengths = []
    for gap in (1.8, 6):
        world, me, _ = arena("rosie", gap=gap)
        do(world, "attack")
        until(world, lambda me=me: me.move is None)
        lengths.append(world.age)
    assert lengths == [18, 28]


def test_for_a_moment_after_a_miss_hits_do_half_as_much_again():
    world, me, _ = arena("banker", "rosie", gap=6, stage="mother_board")
    assert of_kind(Missed, do(world, "attack", 8)) == [Missed(0)]
    run(world, 52)
    [punish] = of_kind(Hit, strike(world, me, 10))
    run(world, 2)
    [plain] = of_kind(Hit, strike(world, me, 10))
    assert [(hit.damage, hit.is_punish) for hit in (punish, plain)] == [(15, True), (10, False)]


@each_of([each for each in MOVES if each[2].style in ("strike", "tether") or each[2].speed > 0])
def test_only_what_touches_nobody_is_a_miss_even_against_a_shield(key, slot):
    misses = [
        len(of_kind(Missed, do(arena(key, "holo", gap)[0], ATTACKS[slot], 70))) for gap in (1.9, 16)
    ]
    assert misses == [0, 0 if ROSTER[key].moves[slot].name == "Glitch Step" else 1]


def test_whoever_loses_an_exchange_of_jabs_may_jab_first_in_the_next():
    world, me, rival = arena("banker", "banker", gap=1.6)
    me.x, rival.x = 7.9, 9.5
    step(world, [press("attack"), press()])
    mashing = [press("attack", hold=("right",)), press("attack")]
    hits = [hit for _ in range(120) for hit in of_kind(Hit, step(world, mashing))]
    assert [hit.seat for hit in hits[:2]] == [1, 0]


def test_a_hit_on_the_way_down_from_a_jump_stuns_for_14_ticks_longer():
    world, me, rival = arena("banker", "banker", gap=6)
    do(world, "jump", 25)
    for fighter in (me, rival):
        strike(world, fighter, hitstun=13)
    assert (me.hitstun, rival.hitstun) == (27, 13)


@each_of(SPECIALS)
def test_every_special_that_hurts_gets_through_a_fresh_snacks_armor(key, slot):
    world, _, snack = arena(key, "snack", gap=3)
    do(world, ATTACKS[slot], 130)
    assert lost(snack) >= 2.99


@pytest.mark.parametrize("key", ROSTER)
def test_an_ultimate_takes_a_tenth_or_more_from_a_fresh_snack(key):
    world, _, snack = arena(key, "snack", gap=3)
    do(world, "ultimate", 240)
    assert lost(snack) > 12.6


@each_of(STRAIGHT)
def test_a_jump_a_quarter_of_a_second_after_its_wind_up_clears_what_comes_straight(key, slot):
    def is_cleared(wait):
        world, _, _ = arena(key, "snack", gap=4.5)
        events = do(world, ATTACKS[slot], wait) + step(world, [press(), press("jump")])
        return not of_kind(Hit, events + run(world, 70, second=("left",)))

    assert is_cleared(15) and is_cleared(19) and not is_cleared(60)


@each_of(SPECIALS)
def test_a_jab_cuts_a_specials_wind_up_short(key, slot):
    world, me, rival = arena(key, "rosie", gap=1.8)
    me.combo_hits, me.combo_left = 1, 100  # So that no shield is up.
    do(world, ATTACKS[slot], 8)
    step(world, [press(), press("attack")])
    run(world, 120)
    assert lost(rival) == 0 and me.cooldowns[slot]


@pytest.mark.parametrize("key", ["holo", "rosie", "banker"])
def test_the_slowest_fighter_outruns_a_round_ultimate(key):
    world, me, snack = arena(key, "snack", gap=2.4)
    me.x, snack.x = -4, -1.6
    events = do(world, "ultimate", 15) + run(world, 160, second=("right",))
    assert not of_kind(Hit, events)


@pytest.mark.parametrize(("key", "jumps"), [("snack", [56]), ("incident", [56, 106, 156])])
def test_the_shockwave_and_the_void_waves_can_be_jumped(key, jumps):
    world, _, _ = arena(key, "snack", gap=5)
    events = do(world, "ultimate")
    for tick in range(220):
        events += step(world, [press(), press("jump") if tick in jumps else press()])
    assert not of_kind(Hit, events)
