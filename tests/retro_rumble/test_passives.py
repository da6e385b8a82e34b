import pytest

from retro_rumble.rules.events import Afflicted, Hit, PassiveFired
from retro_rumble.rules.roster import ROSTER
from retro_rumble.rules.step import new_world
from tests.retro_rumble.arena import arena, do, lost, of_kind, run, strike, until


def test_health_and_who_is_fastest_and_jumps_highest():
    assert [character.health for character in ROSTER.values()] == [112, 126, 104, 118, 108]
    runs, jumps = {}, {}
    for key in ROSTER:
        world, me, _ = arena(key, gap=18)
        run(world, 60, ("right",))
        do(world, "jump", 20)
        runs[key], jumps[key] = me.x, me.y
    assert set(sorted(runs, key=runs.get)[-3:]) == {"holo", "incident", "rosie"}
    assert max(runs, key=runs.get) == "rosie"
    assert sorted(jumps, key=jumps.get)[-2:] == ["holo", "rosie"]


def test_pixel_shield_blocks_the_first_hit_of_a_combo_which_ends_after_two_seconds():
    world, holo, _ = arena(gap=10)
    assert strike(world, holo) == [PassiveFired(0, "shield")]
    run(world, 119)
    strike(world, holo)
    assert lost(holo) == 6
    run(world, 120)
    strike(world, holo)
    assert lost(holo) == 6


def test_couch_armor_absorbs_the_first_10_damage_of_each_combo():
    world, snack, _ = arena("snack", gap=10)
    for total in (0, 2, 8):
        strike(world, snack)
        assert lost(snack) == total
    run(world, 120)
    assert PassiveFired(0, "armor") in strike(world, snack)
    assert lost(snack) == 8


def test_soft_landing_ignores_the_first_knockback_of_each_combo():
    world, rosie, _ = arena("rosie", gap=10)
    for pushed in (False, True):
        strike(world, rosie, lift=8)
        assert (rosie.vx > 0, rosie.vy > 0) == (pushed, pushed)
    run(world, 120)
    assert PassiveFired(0, "landing") in strike(world, rosie)
    assert lost(rosie) == 18


def test_the_banker_regenerates_more_at_home_and_never_past_full():
    for stage, gained in (("mother_board", 5), ("void_bank", 8)):
        world, banker, rival = arena("banker", stage=stage)
        banker.health = rival.health = 50
        assert PassiveFired(0, "regen") in run(world, 600)
        assert (banker.health, rival.health) == (pytest.approx(50 + gained), 50)
        banker.health = 117.9
        run(world, 60)
        assert banker.health == 118


@pytest.mark.parametrize(("stage", "share"), [("void_bank", 0.12), ("multiverses", 0.2)])
def test_shadow_veil_sometimes_phases_and_more_at_home(stage, share):
    world, incident, _ = arena("incident", "banker", stage=stage)
    phased = 0
    for _ in range(3000):
        incident.health = 108
        phased += (veiled := PassiveFired(0, "veil") in strike(world, incident))
        assert lost(incident) == (0 if veiled else 6)
    assert phased / 3000 == pytest.approx(share, abs=0.02)


def at_home_over_away(key, measure):
    return measure(*arena(key, gap=6, stage=ROSTER[key].home)) / measure(*arena(key, gap=6))


def test_mother_board_gives_10_percent_shorter_cooldowns():
    def cooldown(world, me, _):
        do(world, "special3")
        until(world, lambda: not me.cooldowns[3])
        return world.age

    assert at_home_over_away("holo", cooldown) == pytest.approx(0.9)


def test_snack_shack_gives_8_percent_speed():
    def distance(world, me, _):
        run(world, 30, ("left",))
        return me.x + 3

    assert at_home_over_away("snack", distance) == pytest.approx(1.08)


def test_charm_lasts_longer_in_pretty_palace():
    def charm(world, _, rival):
        do(world, "special2")
        until(world, lambda: rival.charm)
        return rival.charm

    assert at_home_over_away("rosie", charm) == pytest.approx(1.6, abs=0.01)


def test_the_ultimate_fills_faster_in_void_bank():
    def meter(world, me, rival):
        strike(world, rival)
        return me.meter

    assert at_home_over_away("banker", meter) == pytest.approx(1.25)


def test_the_shacks_puddle_stays_and_slips_all_but_snack_at_home_even_as_the_rival():
    world, holo, snack = arena("holo", "snack", stage="snack_shack")
    events = run(world, 1260)
    assert {(e.seat, e.name) for e in of_kind(Afflicted, events)} == {(0, "slip")}
    assert PassiveFired(1, "sure_feet") in events and len(world.puddles) == 1
    assert lost(holo) == lost(snack) == 0


def test_snack_slips_in_his_own_soda_away_from_home():
    world, snack, _ = arena("snack", gap=12)
    do(world, "special1", 30)
    assert until(world, lambda: snack.slip, ("right",)) < 40


def test_standing_in_a_puddle_never_locks_a_fighter():
    world, me, _ = arena(stage="snack_shack")
    free = sum(not (run(world, 1), me.helpless)[1] for _ in range(600))
    assert 360 < free < 600


def test_a_stun_leaves_its_victim_immune_for_a_moment():
    world, _, rival = arena(gap=10)
    stunned = []
    for wait in (61, 91, 0):
        strike(world, rival, 1, effect="stun", effect_ticks=60)
        stunned.append(rival.stun)
        run(world, wait)
    assert stunned == [60, 0, 60]


def test_the_eyes_fire_at_both_fighters_and_only_in_multiverses():
    for stage, victims in (("multiverses", {0, 1}), ("void_bank", set())):
        world = new_world(3, {"p1": "rosie", "p2": "banker", "stage": stage})
        assert {hit.seat for hit in of_kind(Hit, run(world, 3000))} == victims
