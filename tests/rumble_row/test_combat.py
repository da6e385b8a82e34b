"""Attacks, guards and what a blow does."""

from dataclasses import replace
from itertools import product

import pytest

from common.sim import Rng, Seat, press
from rumble_row.rules.cpu import attack_buttons, cpu_for
from rumble_row.rules.moves import AERIAL
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.world import Phase, State
from tests.rumble_row.ring import ATTACKS, IDLE, NAMES, blows, hold, masher, ring, run, throw

GUARDS = (IDLE, hold("down"), hold("block"), hold("block", "down"))
AGAINST = {  # Standing, crouching, standing block, crouching block.
    "light_punch": "hit miss block miss",
    "heavy_punch": "hit miss block miss",
    "light_kick": "hit hit block hit",
    "heavy_kick": "hit hit block hit",
    "crouch_jab": "hit hit block block",
    "sweep": "hit hit hit block",
    "air_punch": "hit hit block hit",
    "air_kick": "hit hit block hit",
    "special": "hit hit block block",
}
GROUNDED = [attack for attack in ATTACKS if attack not in AERIAL]


@pytest.mark.parametrize(("name", "attack"), list(product(NAMES, AGAINST)))
def test_every_attack_against_every_guard_of_every_fighter(name, attack):
    assert list(ROSTER[name].moves) == list(AGAINST)
    for defender in NAMES:
        struck = [throw(ring(name, defender, gap=0.1), attack, guard) for guard in GUARDS]
        results = ["miss" if not b else "block" if b.blocked else "hit" for b in struck]
        assert " ".join(results) == AGAINST[attack], defender


@pytest.mark.parametrize(("name", "attack"), list(product(NAMES, ATTACKS)))
def test_a_block_takes_about_15_percent_and_stuns(name, attack):
    open_, guarded = ring(name, gap=0.1), ring(name, gap=0.1)
    throw(open_, attack)
    throw(guarded, attack, GUARDS[3 if attack == "sweep" else 2])
    lost, chipped = (108 - world.fighters[1].health for world in (open_, guarded))
    assert chipped / lost == pytest.approx(0.15, abs=0.02)
    assert not guarded.fighters[1].free
    assert guarded.fighters[1].vx > 0


@pytest.mark.parametrize(("name", "attack"), list(product(NAMES, GROUNDED)))
def test_an_attack_hits_after_its_startup_once_and_not_from_afar(name, attack):
    world, timing = ring(name, gap=0), ROSTER[name].moves[attack].timing
    throw(world, attack)
    assert world.tick == 1 + timing.startup
    assert blows(run(world, 90)) == []
    afar = ring(name, gap=6)
    start = afar.fighters[0].x
    assert throw(afar, attack) is None
    assert afar.tick == 1 + timing.total or attack == "special"
    assert afar.fighters[0].x > start or attack == "crouch_jab"


@pytest.mark.parametrize(
    ("button", "standing", "crouching", "flying"),
    [
        ("light_punch", "light_punch", "crouch_jab", "air_punch"),
        ("heavy_punch", "heavy_punch", "crouch_jab", "air_punch"),
        ("light_kick", "light_kick", "sweep", "air_kick"),
        ("heavy_kick", "heavy_kick", "sweep", "air_kick"),
        ("special", "special", "special", ""),
    ],
)
def test_a_button_attacks_according_to_the_stance(button, standing, crouching, flying):
    def attack_while(*held):
        world = ring()
        run(world, 3, hold(*held))
        run(world, 1, press(button, hold=held))
        return world.fighters[0].attack

    assert (attack_while(), attack_while("down"), attack_while("up")) == (
        standing,
        crouching,
        flying,
    )


def test_a_hit_damages_stuns_pushes_freezes_and_briefly_protects():
    world = ring(gap=0.3)
    throw(world, "heavy_punch")
    victim = world.fighters[1]
    assert (victim.health, victim.state, victim.invulnerable, world.freeze) == (97, "hit", 4, 7)
    x = victim.x
    run(world, 7)
    assert victim.x == x
    run(world, 24, p2=hold("left"))
    assert (victim.x > x + 0.5, victim.free) == (True, False)
    run(world, 1)
    assert victim.free


def test_an_invulnerable_fighter_is_not_hit():
    world = ring(gap=0.1)
    world.fighters[1].invulnerable = 30
    assert throw(world, "light_punch") is None


def test_block_does_nothing_in_the_air():
    world = ring(gap=0.1)
    run(world, 1, p2=press("up"))
    assert not throw(world, "light_punch", hold("block")).blocked
    assert world.fighters[1].state == State.LAUNCHED


def test_attacks_do_not_stack_on_a_miss_a_block_or_in_hit_stun():
    for gap, guard in ((5, IDLE), (0.1, hold("block"))):
        world = ring(gap=gap)
        run(world, 1, press("light_punch"), guard)
        run(world, 16, press("heavy_punch"), guard)
        assert world.fighters[0].attack == "light_punch"
    world = ring(gap=0.1)
    throw(world, "heavy_punch")
    run(world, 20, p2=press("light_punch"))
    assert world.fighters[1].state == State.HIT


@pytest.mark.parametrize(("early", "kept"), [(6, True), (7, False)])
def test_a_press_is_kept_for_six_ticks(early, kept):
    world = ring()
    run(world, 1, press("light_punch"))
    run(world, 18 - early)
    run(world, 1, press("light_kick"))
    run(world, early)
    assert (world.fighters[0].attack == "light_kick") == kept


@pytest.mark.parametrize("name", NAMES)
def test_every_string_is_a_true_combo_and_its_second_hit_does_80_percent(name):
    for first, followers in ROSTER[name].strings.items():
        for second in followers:
            world, guard = ring(name, gap=0), hold("block", *["down"] * (second == "sweep"))
            throw(world, first)
            events = run(world, 1, attack_buttons(second), guard)
            events += run(world, 40, hold(*attack_buttons(second).held - set(ATTACKS)), guard)
            (blow,) = blows(events)
            assert (blow.attack, blow.blocked) == (second, False)
            assert blow.damage == pytest.approx(ROSTER[name].moves[second].damage * 0.8, abs=0.06)


def test_specials_have_their_names_launch_hit_hardest_and_each_moves_its_own_way():
    assert [character.special_name for character in ROSTER.values()] == [
        "Royal Rise", "Mason Rush", "Wheel Reap", "Demolition Lift", "Cyclone Heel",
    ]  # fmt: skip
    paths = set()
    for name in NAMES:
        world = ring(name, gap=0.2)
        blow = throw(world, "special")
        assert blow.damage > max(throw(ring(name, gap=0.1), a).damage for a in ATTACKS[:-1])
        assert max((run(world, 1), world.fighters[1].y)[1] for _ in range(40)) > 1.1
        alone = ring(name, gap=10)
        run(alone, 1, press("special"))
        peak = max((run(alone, 1), alone.fighters[0].y)[1] for _ in range(80))
        paths.add((round(alone.fighters[0].x), round(peak * 2)))
    assert len(paths) == 5


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("attack", ["sweep", "special"])
def test_a_blocked_sweep_or_special_leaves_time_for_a_punish(name, attack):
    world = ring(name, gap=0.1)
    throw(world, attack, hold("block", "down"))
    while not world.fighters[1].free:
        run(world, 1)
    run(world, 14)
    assert not world.fighters[0].free


@pytest.mark.parametrize(
    ("gap", "guard", "lost"), [(0.1, IDLE, 5), (0.1, hold("block"), 15), (5, IDLE, 15)]
)
def test_an_aerial_attack_lands_heavily_unless_it_hits(gap, guard, lost):
    world = ring(gap=gap)
    throw(world, "air_kick", guard)
    while world.fighters[0].airborne:
        run(world, 1)
    assert world.fighters[0].stun == lost


def test_a_kick_that_is_over_before_the_landing_still_costs_it_and_a_plain_jump_does_not():
    world = ring()
    run(world, 1, press("up"), press("up"))
    run(world, 1, press("light_kick"))
    while world.fighters[0].airborne:
        run(world, 1)
    assert [fighter.stun for fighter in world.fighters] == [15, 0]


def test_a_missed_kick_can_be_punished_on_its_leg():
    def jab_lands(kick):
        world = ring("zippy", "the_shart", gap=1.75)
        run(world, 1, p2=press("light_kick") if kick else IDLE)
        run(world, 13)
        return bool(throw(world, "crouch_jab"))

    assert (jab_lands(kick=True), jab_lands(kick=False)) == (True, False)


def test_hits_on_the_same_tick_trade():
    world = ring(gap=0.3)
    run(world, 1, press("heavy_punch"), press("heavy_punch"))
    assert len(blows(run(world, 40))) == 2
    first, second = world.fighters
    assert (first.health, second.health, first.x) == (97, 97, -second.x)


def test_tanks_take_less_and_budge_less_and_zippy_deals_least():
    def struck(name):
        world = ring(p2=name, gap=0.1)
        return throw(world, "heavy_punch").damage, world.fighters[1].vx

    for tank in ("the_brick", "the_shart"):
        for other in ("hobo_king", "reaper_on_wheels", "zippy"):
            assert all(a < b for a, b in zip(struck(tank), struck(other), strict=True))
    assert min(NAMES, key=lambda name: struck(name)[1]) == "the_brick"
    for attack in ATTACKS:
        assert min(NAMES, key=lambda name: ROSTER[name].moves[attack].damage) == "zippy"
    assert (
        max(NAMES, key=lambda name: ROSTER[name].moves["heavy_punch"].reach) == "reaper_on_wheels"
    )


def test_a_floored_fighter_cannot_be_hit_and_gets_up():
    world = ring(gap=0.1)
    throw(world, "sweep")
    states = set()
    while not world.fighters[1].free:
        states.add(world.fighters[1].state)
        assert blows(run(world, 1, press("light_kick", hold=("down", "right")))) == []
    assert states == {State.LAUNCHED, State.DOWN}


@pytest.mark.parametrize(("name", "attack"), list(product(NAMES, ATTACKS)))
def test_a_cornered_fighter_gets_out_of_any_repeated_attack(name, attack):
    world, bully = ring(name, "the_brick", gap=0), masher(attack)
    victim = world.fighters[1]
    world.fighters[0].x += 7 - victim.x
    victim.x, victim.health = 7, 9999
    longest = 0
    for _ in range(500):
        run(world, 1, bully(world))
        longest = max(longest, victim.combo)
    assert 1 <= longest <= 3
    defender = cpu_for(Seat(1, "elite", Rng(1)))
    victim.health = 132
    while victim.x > 5.5 and world.phase == Phase.FIGHT:
        run(world, 1, bully(world), defender(world))
    assert world.round_winners != [0]
    assert victim.x <= 5.5 or not world.fighters[0].health


def test_a_hit_box_is_out_for_the_active_frames_and_ends_at_the_reach():
    world = ring()
    fighter, seen = world.fighters[0], []
    run(world, 1, press("heavy_punch"))
    for _ in range(40):
        seen += [box.x + box.half_width - fighter.x for box in fighter.hit_boxes]
        run(world, 1)
    assert seen == pytest.approx([2.15] * 4)
    assert [(box.half_width, box.half_height) for box in fighter.hurt_boxes] == [(0.48, 1.025)]


def test_a_row_that_lacks_an_attack_is_refused():
    frames = {attack: row for attack, row in ROSTER["zippy"].frames.items() if attack != "sweep"}
    with pytest.raises(ValueError, match="Zippy has no frames for sweep"):
        replace(ROSTER["zippy"], frames=frames)
