import pytest

from common.sim import Match, press
from retro_rumble.game import GAME
from retro_rumble.rules.events import Hit, MoveBegan
from retro_rumble.rules.finisher import is_gone
from retro_rumble.rules.moves import ATTACKS
from retro_rumble.rules.roster import ROSTER
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.step import outcome, step
from tests.retro_rumble import balance
from tests.retro_rumble.arena import arena, do, lost, of_kind, run, strike, until
from tests.support.games import masher

PLATFORMS = STAGES["multiverses"].platforms


def test_the_rival_is_another_normal_fighter_and_only_the_incident_draws_multiverses():
    for key in ROSTER:
        matches = [Match(GAME, seed, {"p1": key}) for seed in range(40)]
        rivals = {match.world.fighters[1].key for match in matches}
        assert rivals == {"holo", "snack", "rosie", "banker"} - {key}
        assert {match.setup["p2"] for match in matches} == rivals
        assert {match.world.stage == "multiverses" for match in matches} == {key == "incident"}
        assert matches[0].setup["cpu"] == "rival"


def test_the_player_starts_left_and_the_edges_hold():
    world = Match(GAME, 1, {"p1": "rosie", "stage": "void_bank"}).world
    assert [(f.x, f.facing) for f in world.fighters] == [(-5, 1), (5, -1)]
    run(world, 200, ("left",), ("right",))
    assert [f.x for f in world.fighters] == [-9.5, 9.5]


def test_after_99_seconds_the_greater_health_wins_and_finishes():
    world, _, rival = arena("rosie", "snack")
    run(world, 99 * 60 - 1)
    assert world.phase == "fight"
    run(world, 1)
    assert (world.phase, world.winner) == ("finisher", rival.seat)


def test_a_ko_starts_a_finisher_of_several_seconds_and_then_the_loser_is_gone():
    world, _, rival = arena()
    rival.health = 1
    do(world, "attack", 200)
    assert world.phase == "finisher" and not outcome(world).over and not is_gone(world, 1)
    run(world, 130)
    assert (outcome(world).winner, is_gone(world, 0), is_gone(world, 1)) == (1, False, True)


@pytest.mark.parametrize("health", [0, 50])
@pytest.mark.parametrize(
    ("blows", "winner"),
    [([(0, 9), (1, 4)], 1), ([(1, 5), (0, 5)], 1), ([(0, 5), (1, 5)], 0), ([], 0)],
)
def test_equal_health_goes_to_damage_then_the_last_hit_then_the_player(health, blows, winner):
    world, *fighters = arena("rosie", "rosie")
    for victim, damage in blows:
        strike(world, fighters[victim], damage)
    fighters[0].health = fighters[1].health = health
    world.clock = 1 if health else 100
    run(world, 1)
    assert world.winner == winner


def test_a_trade_hurts_both_and_stops_time():
    world, a, b = arena("banker", "banker")
    events = step(world, [press("attack"), press("attack")]) + run(world, 4)
    assert len(of_kind(Hit, events)) == 2 and lost(a) == lost(b) > 0
    clock = world.clock
    run(world, 4)
    assert world.clock == clock


def test_left_and_right_together_are_neutral_for_both_seats():
    world, me, rival = arena(gap=6)
    run(world, 30, ("left", "right"), ("left", "right"))
    assert [(f.x, f.facing) for f in (me, rival)] == [(-3, 1), (3, -1)]


def test_a_press_a_little_early_is_kept():
    world, me, _ = arena(gap=10)
    do(world, "attack")
    until(world, lambda: me.cooldowns[0] == 5)
    assert of_kind(MoveBegan, do(world, "attack", 6))


@pytest.mark.parametrize("index", range(5))
def test_each_platform_bobs_holds_the_fastest_fall_and_is_dropped_through(index):
    world, me, rival = arena("rosie", stage="multiverses")
    world.next_beam, rival.x = 10**6, 9.5
    me.x, me.y, me.vy, me.grounded = PLATFORMS[index][0], 8, -34, False
    run(world, 20)
    heights = {(run(world, 1), me.y)[1] for _ in range(600)}
    assert me.x == PLATFORMS[index][0] and min(heights) > 1.8
    assert 0.1 < max(heights) - min(heights) < 0.4
    run(world, 25, ("down",))
    assert me.y == 0


@pytest.mark.parametrize("key", ROSTER)
def test_everyone_can_jump_onto_a_platform_and_down_falls_faster(key):
    world, me, rival = arena(key, stage="multiverses")
    me.x, rival.x = 0, 9
    do(world, "jump", 60)
    assert me.grounded and me.y > 1.8
    falls = []
    for hold in ((), ("down",)):
        me.x, me.y, me.vy, me.grounded, me.platform = -9.5, 5, 0, False, -1
        falls.append(until(world, lambda: me.grounded, hold))
    assert falls[1] < falls[0] * 0.75


@pytest.mark.parametrize("key", ["holo", "snack", "rosie", "banker"])
def test_swapped_seats_and_mirrored_buttons_give_the_mirrored_fight(key):
    def mirrored(buttons):
        flip = {"left": "right", "right": "left"}
        return press(
            *(flip.get(a, a) for a in buttons.pressed),
            hold=tuple(flip.get(a, a) for a in buttons.held),
        )

    one, *first = arena(key, "rosie", 6, "snack_shack")
    other, *second = arena("rosie", key, 6, "snack_shack")
    for _, (a, b) in zip(range(1500), masher(GAME, 5), strict=False):
        step(one, [a, b])
        step(other, [mirrored(b), mirrored(a)])
    assert [n for f in first for n in (f.x, f.health)] == pytest.approx(
        [n for f in second[::-1] for n in (-f.x, f.health)]
    )
    assert lost(first[1]) > 0


@pytest.mark.parametrize("key", ROSTER)
@pytest.mark.parametrize("action", ATTACKS[:4])
def test_a_cornered_fighter_gets_out_of_any_repeated_move(key, action):
    world, me, rival = arena(key, "snack")
    me.x, rival.x = 7.8, 9.5
    for _ in range(360):
        step(world, [press(action, hold=("right",)), press("jump", hold=("left",))])
        if rival.x < 6:
            return
    raise AssertionError("still in the corner")


def test_the_cpu_advances_jumps_and_uses_every_move():
    match, slots, jumped = Match(GAME, 2, {"p1": "snack", "p2": "rosie"}), set(), False
    while match.world.phase == "fight":
        slots |= {e.slot for e in of_kind(MoveBegan, match.advance())}
        jumped |= match.world.fighters[1].vy > 15
    assert (slots, jumped, match.world.winner) == ({0, 1, 2, 3, 4}, True, 1)


@pytest.mark.parametrize(("better", "worse"), [("elite", "rival"), ("rival", "rookie")])
def test_each_level_beats_the_one_below(better, worse):
    assert balance.level_beats(better, worse, 12) >= 0.7


@pytest.mark.soak
def test_the_fighters_and_seats_are_balanced_and_no_one_button_wins():
    shares = balance.between_elites(2000)
    assert 0.45 <= shares["seat 1"] <= 0.55
    for key in ROSTER:
        assert 0.43 <= shares[key] <= 0.57
        assert all(shares.get((key, other), 0) <= 0.7 for other in ROSTER)
        assert all(balance.masher_wins(key, action, 40) <= 0.2 for action in ATTACKS[:4])
