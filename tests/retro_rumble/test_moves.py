import pytest

from common.sim import press
from retro_rumble.rules.events import Hit, MoveBegan
from retro_rumble.rules.moves import ATTACKS
from retro_rumble.rules.roster import ROSTER
from retro_rumble.rules.step import step
from tests.retro_rumble.arena import arena, do, lost, of_kind, run, strike, until

each_fighter = pytest.mark.parametrize("key", ROSTER)


def test_the_twenty_named_moves():
    assert {key: [move.name for move in b.moves[1:]] for key, b in ROSTER.items()} == {
        "holo": ["Rainbow Dash", "Screen Storm", "Astronaut Drop", "SYSTEM OVERLOAD"],
        "snack": ["Dew Spray", "Nacho Barrage", "Shadow Step", "GAMER RAGE"],
        "rosie": ["Petal Rush", "Blush Bomb", "Ribbon Bind", "KAWAII CATASTROPHE"],
        "banker": ["Nebula Dash", "Starfall Barrage", "Galactic Grab", "Black Hole Collapse"],
        "incident": ["Glitch Step", "Eye of the Abyss", "Corrupting Grasp", "VOID CATACLYSM"],
    }


@each_fighter
def test_the_basic_attack_hits_once_knocks_back_and_fills_the_meter(key):
    world, me, rival = arena(key)
    assert len(of_kind(Hit, do(world, "attack", 40))) == 1
    assert lost(rival) > 2 and rival.x > 1.3 and me.meter > 5


@each_fighter
def test_only_holos_basic_attack_has_the_longer_reach(key):
    world, _, rival = arena(key, gap=2.1)
    do(world, "attack", 40)
    assert (lost(rival) > 0) == (key == "holo")


def test_an_attack_misses_behind_and_far_above():
    world, _, rival = arena()
    step(world, [press("attack", hold=("left",)), press()])
    run(world, 40)
    rival.y, rival.vy, rival.grounded = 5, 5, False
    rival.x = world.fighters[0].x + 1.8
    do(world, "attack", 10)
    assert lost(rival) == 0


@pytest.mark.parametrize("key", ["holo", "rosie", "banker"])
def test_a_dash_covers_ground_and_hurts_and_only_the_rainbow_one_is_invulnerable(key):
    world, me, rival = arena(key, gap=5)
    do(world, "special1", 23)
    assert me.dashing and me.invulnerable == (key == "holo")
    run(world, 50)
    assert me.x > 1.5 and lost(rival) > 5


def test_glitch_step_passes_through_a_rival_and_its_attack():
    world, me, rival = arena("incident")
    step(world, [press("special1"), press("attack")])
    run(world, 30)
    assert me.x > rival.x and lost(me) == lost(rival) == 0


@pytest.mark.parametrize(
    ("key", "action", "kind", "count"),
    [
        ("holo", "special2", "screen", 3),
        ("snack", "special2", "chip", 5),
        ("banker", "special2", "star", 7),
        ("incident", "special2", "eye_beam", 4),
        ("rosie", "special2", "heart", 1),
    ],
)
def test_a_volley_has_its_number_of_shots_and_hurts_from_afar(key, action, kind, count):
    world, _, rival = arena(key, gap=5)
    do(world, action, 23)
    assert [shot.kind for shot in world.shots] == [kind] * count
    run(world, 130)
    assert lost(rival) > 4 and world.shots == []


def test_the_astronaut_drops_at_the_opponents_x_and_can_be_walked_away_from():
    for dodge, hurt in (((), True), (("left",), False)):
        world, _, rival = arena(gap=14)
        do(world, "special3", 17)
        assert [(shot.kind, shot.x) for shot in world.shots] == [("astronaut", 7)]
        assert world.shots[0].y > 6
        run(world, 60, second=dodge)
        assert (lost(rival) > 0) == hurt


def test_dew_spray_leaves_a_puddle_that_slips_and_dries():
    world, _, rival = arena("snack", gap=3)
    do(world, "special1", 16)
    assert len(world.puddles) == 1 and rival.slip
    run(world, 240)
    assert world.puddles == []


@pytest.mark.parametrize("gap", [8, 19])
def test_shadow_step_teleports_beside_the_opponent_and_hits(gap):
    world, me, rival = arena("snack", gap=gap)
    do(world, "special3", 26)
    assert abs(me.x - rival.x) < 2
    run(world, 20)
    assert lost(rival) > 0


def test_charm_draws_its_victim_in_unable_to_attack_until_it_is_hit():
    world, me, rival = arena("rosie", gap=7)
    do(world, "special2")
    until(world, lambda: rival.charm and not rival.hitstun)
    before = rival.x
    events = [e for _ in range(30) for e in step(world, [press(), press("attack", "right")])]
    assert me.x < rival.x < before - 1 and not of_kind(MoveBegan, events)
    strike(world, rival)
    assert not rival.charm


@pytest.mark.parametrize(("key", "gap"), [("rosie", 5.5), ("banker", 8.5), ("incident", 6.5)])
def test_a_tether_hurts_and_pulls_and_the_grasp_heals(key, gap):
    world, me, rival = arena(key, gap=gap)
    me.health = 50
    do(world, "special3", 50)
    assert lost(rival) > 4 and rival.x - me.x < 2
    assert (me.health > 52) == (key == "incident")
    world, _, rival = arena(key, gap=gap + 1.5)
    do(world, "special3", 50)
    assert lost(rival) == 0


@each_fighter
def test_the_ultimate_needs_a_full_meter_empties_it_and_hurts(key):
    world, me, rival = arena(key, gap=3)
    me.meter = 99.9
    assert not of_kind(MoveBegan, step(world, [press("ultimate"), press()]) + run(world, 10))
    do(world, "ultimate", 160)
    assert me.meter == 0 and lost(rival) > 12


@pytest.mark.parametrize("key", ROSTER)
def test_only_the_void_waves_cross_the_whole_arena(key):
    world, _, rival = arena(key, gap=18)
    do(world, "ultimate", 200)
    assert (lost(rival) > 0) == (key == "incident")


@pytest.mark.parametrize(
    ("key", "conditions"),
    [("rosie", ["charm"]), ("banker", ["stun"]), ("incident", ["glitch", "stun"])],
)
def test_an_ultimate_leaves_its_condition(key, conditions):
    world, _, rival = arena(key, gap=3)
    do(world, "ultimate", 90)
    assert all(getattr(rival, condition) for condition in conditions)


def test_gamer_rage_raises_damage_briefly():
    world, me, rival = arena("snack", gap=15)
    do(world, "ultimate", 100)
    strike(world, rival, 10)
    assert lost(rival) == pytest.approx(13.5)
    run(world, 300)
    strike(world, rival, 10)
    assert lost(rival) == pytest.approx(23.5) and not me.rage


@each_fighter
@pytest.mark.parametrize("slot", [0, 1, 2, 3])
def test_a_move_waits_for_its_cooldown(key, slot):
    world, me, _ = arena(key, gap=18)
    do(world, ATTACKS[slot])
    began = world.age
    while not of_kind(MoveBegan, do(world, ATTACKS[slot])):
        assert world.age < 600
    assert world.age - began == me.character.moves[slot].cooldown
