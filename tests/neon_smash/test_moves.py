import pytest

from common.sim import press
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.events import Attacked, Did, Hit
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.shot_kinds import SHOTS
from tests.neon_smash.arena import SHIELD, duel, lift, only, owner_of, run, tap, until, use

MOVES = [move for character in ROSTER.values() for move in character.moves]
# A distance at which each lands on a rival who stands still, and the damage of its hits.
LANDS = {
    "Blaster Bolt": (500, [6]),
    "Rail Burst": (700, [15]),
    "Proximity Mine": (160, [14]),
    "Recoil Scatter": (90, [4, 4, 4]),
    "One-Two": (70, [4, 5]),
    "Haymaker": (150, [16]),
    "Shockwave": (400, [11]),
    "Meteor Drop": (200, [13]),
    "Needle Thrust": (80, [4]),
    "Phantom Lunge": (280, [10]),
    "Crescent": (330, [8]),
    "Arcane Orb": (400, [6]),
    "Nova Ring": (-100, [13]),
    "Starfall": (330, [8]),
    "Blink": (250, [7]),
    "Long Poke": (175, [5]),
    "Spinning Sweep": (-130, [4, 7]),
    "Drill Lunge": (130, [2, 2, 2, 5]),
    "Sky Vault": (50, [10]),
    "Static Fork": (130, [6]),
    "Thunderclap": (130, [14]),
    "Thunder Dash": (260, [11]),
    "Sky Bolt": (450, [13]),
    "Fastball": (450, [7]),
    "Home Run": (120, [17]),
    "Pop Fly": (290, [11]),
    "Steal Base": (230, [11]),
    "Stone Fist": (110, [8]),
    "Crusher": (120, [19]),
    "Boulder Toss": (380, [12]),
    "Avalanche": (210, [14]),
    "Horn Toss": (110, [5]),
    "Rainbow Beam": (300, [2, 2, 6]),
    "Prism Gallop": (240, [8]),
    "Cloud Shield": (90, [3]),
    "Shock Punch": (100, [8]),
    "Piston Fist": (200, [14]),
    "Guided Missile": (600, [11]),
    "Overload": (-100, [8]),
    "Fire Punch": (110, [6]),
    "Dragon Punch": (80, [13]),
    "Fireball": (480, [8]),
    "Fire Breath": (110, [2] * 6),
    "Six Blast": (330, [6]),
    "Lucky Seven": (330, [7]),
    "Six-Seven": (80, [6, 7]),
    "Number Orbit": (-100, [7]),
}


def test_there_are_48_moves_and_no_two_differ_only_in_damage():
    def shape_of(move):
        strikes = tuple((strike.startup, strike.area) for strike in move.strikes)
        return strikes, tuple(move.throws), tuple(move.surges)

    assert {move.name for move in MOVES} == {*LANDS, "Riposte"}
    assert len(MOVES) == len({shape_of(move) for move in MOVES}) == 48
    assert {thrown.shot for move in MOVES for thrown in move.throws} == set(SHOTS)


def test_no_two_fighters_weigh_or_move_alike():
    assert len({character.weight for character in ROSTER.values()}) == 12
    assert (
        len({(character.speed, character.jump, character.fall) for character in ROSTER.values()})
        == 12
    )


@pytest.mark.parametrize("name", LANDS)
def test_a_move_lands_its_hits_at_its_range(name):
    apart, damages = LANDS[name]
    world, events = use(name, apart, then=130)
    assert [hit.blow.damage for hit in only(Hit, events)] == damages
    power = ROSTER[world.fighters[0].kind].power
    assert sum(hit.damage for hit in only(Hit, events)) == pytest.approx(sum(damages) * power)
    assert world.fighters[0].damage == 0


@pytest.mark.parametrize("move", [m for m in MOVES if not m.throws], ids=lambda move: move.name)
def test_a_strike_misses_beyond_its_reach(move):
    world = duel(owner_of(move.name)[0])
    world.fighters[0].x, world.fighters[1].x = -430, -430 + move.zone.far + 90
    assert only(Hit, tap(world, owner_of(move.name)[1], 90)) == []


@pytest.mark.parametrize("move", MOVES, ids=lambda move: move.name)
def test_a_move_cannot_be_used_again_until_its_cooldown_ends(move):
    kind, action = owner_of(move.name)
    world = duel(kind, apart=-130)
    world.fighters[1].safe = 9999
    uses = [n for n in range(2 * move.cooldown) if only(Attacked, tap(world, action))]
    assert uses == [move.timing.startup, move.timing.startup + move.cooldown]


def test_a_move_goes_stale_after_three_uses_in_a_row_until_another_is_used():
    world, dealt = duel("67"), []
    for action in ["light"] * 9 + ["special", "light"]:
        world.fighters[0].x, world.fighters[1].x, world.fighters[1].damage = -300, -50, 0
        dealt += [
            round(hit.damage / ROSTER["67"].power, 1) for hit in only(Hit, tap(world, action, 90))
        ]
    assert dealt == [6, 6, 6, 5.1, 4.2, 3.3, 2.4, 2.1, 2.1, 6]


def test_a_mine_waits_on_the_floor_for_whoever_steps_on_it():
    world, _ = use("Proximity Mine", 500, then=200)
    (mine,) = world.shots
    assert (mine.vx, mine.y, world.fighters[1].damage) == (0, 166, 0)
    run(world, 80, two=press(hold=("left",)))
    assert world.fighters[1].damage > 0 and not world.shots


@pytest.mark.parametrize("name", ["Rail Burst", "Recoil Scatter"])
def test_gunners_big_guns_kick_him_back(name):
    world, _ = use(name, 700, then=50)
    assert world.fighters[0].x < -325


def test_a_shockwave_runs_along_the_floor_and_can_be_jumped():
    world, _ = use("Shockwave", 300, then=22)
    assert world.shots[0].y == 182
    assert only(Hit, run(world, 1, two=press("jump")) + run(world, 60)) == []


def test_meteor_drop_leaps_and_strikes_as_it_lands():
    world, _ = use("Meteor Drop", 200, then=14)
    assert world.fighters[0].y > 270
    until(world, lambda: world.fighters[1].damage)
    assert world.fighters[0].y == 150


def test_the_tip_of_the_needle_thrust_hurts_more():
    assert [hit.blow.damage for hit in only(Hit, use("Needle Thrust", 135, 20)[1])] == [7]


def test_nothing_hits_the_phantom_lunge():
    world = duel("fencer", "gunner", 330)
    events = run(world, 1, press("heavy"), press("light")) + run(world, 21)
    assert world.shots[0].x < world.fighters[0].x
    assert [hit for hit in only(Hit, events) if hit.seat == 0] == []


def test_a_riposte_answers_a_blow_and_otherwise_does_nothing():
    assert only(Hit, use("Riposte", 80, 70)[1]) == []
    world = duel("fencer", "robot", 80)
    events = run(world, 1, press("extra"), press("light")) + run(world, 40)
    assert Did(0, "counter") in events
    assert [(hit.seat, hit.blow.damage) for hit in only(Hit, events)] == [(1, 14)]


def flight(name, ticks):
    """Where its first shot is on each tick, with nobody in the way."""
    world, _ = use(name, 700)
    world.fighters[1].safe = 9999
    until(world, lambda: world.shots)
    shot, path = world.shots[0], []
    for _ in range(ticks):
        path.append((shot.x, shot.y))
        run(world, 1)
    return [x for x, _ in path], [y for _, y in path]


def test_a_crescent_slows_and_a_fireball_gathers_speed():
    for name, gains in (("Crescent", False), ("Fireball", True)):
        xs, _ = flight(name, 40)
        assert (xs[-1] - xs[-2] > xs[1] - xs[0]) == gains


def test_an_orb_weaves():
    _, ys = flight("Arcane Orb", 50)
    assert max(ys) > ys[0] + 15 and min(ys) < ys[0] - 15


@pytest.mark.parametrize("name", ["Boulder Toss", "Six Blast"])
def test_it_falls_and_bounces(name):
    _, ys = flight(name, 37 if name == "Six Blast" else 45)
    lowest = ys.index(min(ys))
    assert ys[lowest] < ys[0] - 30 and ys[lowest + 3] > ys[lowest]


@pytest.mark.parametrize("name", ["Starfall", "Avalanche"])
def test_it_comes_down_from_above(name):
    _, ys = flight(name, 20)
    assert ys[0] > 500 and ys == sorted(ys, reverse=True)


def test_a_pop_fly_goes_high():
    assert max(flight("Pop Fly", 40)[1]) > 420


def test_the_seven_comes_back():
    xs, _ = flight("Lucky Seven", 74)
    assert max(xs) > xs[0] + 250 and abs(xs[-1] - xs[0]) < 40


def test_the_six_and_seven_orbit_a_running_fighter():
    world, _ = use("Number Orbit", 700, then=30)
    run(world, 40, press(hold=("right",)))
    me = world.fighters[0]
    assert [round(abs(complex(s.x - me.x, s.y - me.y - 52))) for s in world.shots] == [84, 84]


def test_blink_crosses_200_in_three_ticks():
    world, _ = use("Blink", 700, then=6)
    run(world, 3)
    assert world.fighters[0].x == -300 + 216


def test_thunder_dash_goes_through_its_target():
    world, _ = use("Thunder Dash", 120, then=30)
    assert world.fighters[0].x > -300 + 250


def test_a_sky_bolt_marks_its_place_first_and_can_be_walked_out_of():
    world, _ = use("Sky Bolt", 400, then=12)
    assert world.shots[0].x == 100
    assert only(Hit, run(world, 45, two=press(hold=("right",)))) == []


@pytest.mark.parametrize("name", ["Sky Vault", "Dragon Punch", "Prism Gallop"])
def test_it_rises(name):
    assert use(name, 700, then=18)[0].fighters[0].y > 205


def test_the_bat_sends_a_shot_back():
    world = duel("slugger", "gunner", 370)
    run(world, 1, press("heavy"), press("light"))
    assert [hit.seat for hit in only(Hit, run(world, 60))] == [1]


def test_overload_wipes_out_shots_and_is_hard_on_shields():
    world = duel("robot", "gunner", 280)
    assert only(Hit, run(world, 1, press("extra"), press("light")) + run(world, 60)) == []
    world = duel("robot")
    run(world, 10, two=SHIELD)
    tap(world, "extra", 12, two=SHIELD)
    wear = 8 * 3 * 2.4 * ROSTER["robot"].power
    assert world.fighters[1].shield.health == pytest.approx(100 - 22 * 0.3 - wear)


def test_the_crusher_is_not_stopped_by_a_hit():
    world = duel("strongman", "robot", 80)
    events = run(world, 1, press("heavy"), press("light")) + run(world, 50)
    assert [hit.seat for hit in only(Hit, events)] == [0, 1]


def test_the_cloud_takes_one_hit():
    world, _ = use("Cloud Shield", 300, then=25, rival="gunner")
    first = run(world, 1, two=press("light")) + run(world, 40)
    assert Did(0, "absorb") in first and not only(Hit, first)
    assert len(only(Hit, run(world, 1, two=press("light")) + run(world, 40))) == 1


def test_a_missile_turns_to_find_a_rival_high_above():
    world, _ = use("Guided Missile", 300, then=1)
    lift(world.fighters[1], 0, 520)
    for _ in range(110):
        if world.fighters[1].damage:
            return
        world.fighters[1].vy = 0.7
        run(world, 1)
    raise AssertionError("it missed")


def test_a_shock_punch_stuns_for_longer_than_a_harder_plain_one():
    stuns = []
    for name in ("Shock Punch", "Fire Punch"):
        world, _ = use(name)
        until(world, lambda world=world: world.fighters[1].stun)
        stuns.append(world.fighters[1].stun)
    assert stuns[0] > stuns[1]


@pytest.mark.parametrize("kind", ROSTER)
@pytest.mark.parametrize("action", SLOTS)
def test_a_rival_at_the_edge_gets_to_act_against_a_repeated_move(kind, action):
    world = duel(kind)
    me, rival = world.fighters
    me.x, rival.x, rival.damage = 360, 430, 0
    free = 0
    for _ in range(150):
        tap(world, action, two=press(hold=("left",)))
        free += not rival.stun and not world.freeze
    assert free > 40
