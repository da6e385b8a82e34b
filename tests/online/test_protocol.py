"""Two sides on a simulated link: play, the lobby, trouble, and what a stranger can do."""

import dataclasses
import random
from collections import Counter
from typing import ClassVar

import msgspec
import pytest
from msgspec.structs import replace

from common import Game
from common.core.invitation import Invitation, new_code, place_to_host
from common.core.words import WordedError
from common.net.button_codes import ButtonCodes
from common.net.connection import Trouble
from common.net.link import LARGEST_PACKET
from common.net.packets import Beat, Hello, Offer, Pressed, Ticks, decode, encode
from common.net.seal import ANYONE, Seal
from common.sim import DT, Buttons, Choice, Outcome, press
from tests.online.trials import EVERYDAY, FOR_TWO, rough_match, share_of_waits
from tests.online.wire import GUEST_AT, HOST_AT, Pair, Side, Weather, hello

each_game_for_two = pytest.mark.parametrize("listing", FOR_TWO, ids=lambda listing: listing.name)
SLOW = Weather(round_trip=0.2)


@dataclasses.dataclass
class Tug:
    age: int = 0
    rope: int = 0
    shields: int = 0
    knockouts: int = 0


@dataclasses.dataclass(frozen=True)
class Bell:
    rope: int


@dataclasses.dataclass(frozen=True)
class Knockout:
    is_decisive: ClassVar[bool] = True


def tug(world, buttons):
    """A bell rings each second. P1's blow is a knockout, unless P2 has its shield up."""
    world.age += 1
    world.rope += ("pull" in buttons[0].held) - ("pull" in buttons[1].held)
    events = [Bell(world.rope)] if world.age % 60 == 0 else []
    if "blow" in buttons[0].pressed and "shield" not in buttons[1].held:
        world.knockouts += 1
        events.append(Knockout())
    return events


def restless(seat):
    return lambda world: press(hold=("pull",)) if seat.rng.chance(0.3) else press()


TUG = Game(
    title="Tug",
    new_world=lambda seed, setup: Tug(),
    step=tug,
    outcome=lambda world: Outcome(world.age >= 600, world.rope, 1 + (world.rope < 0)),
    cpu=restless,
    controls=[dict.fromkeys(("pull", "blow", "shield"), "pad_a")] * 2,
    options={key: Choice(("ox", "yak"), varies=True) for key in ("p1", "p2", "stage")},
    view=print,
    follows_jumps=True,
)


def told(side, kind):
    return [event for _, events in side.told for event in events if isinstance(event, kind)]


def playing(weather=None, game=TUG, **options):
    pair = Pair(game, weather, **options)
    pair.run(1)
    assert all(side.peer.is_playing for side in pair.sides)
    return pair


# Play.


@pytest.mark.thorough
@each_game_for_two
@pytest.mark.parametrize("seed", [0, 1])
def test_a_match_on_a_rough_link_ends_as_the_same_buttons_do_offline(listing, seed):
    pair = rough_match(listing, seed)
    assert len({*pair.finish()}) == 1
    assert all(side.rollback.corrections > 20 for side in pair.sides)


@each_game_for_two
@pytest.mark.soak
def test_hundreds_do(listing):
    assert all(len({*rough_match(listing, seed).finish()}) == 1 for seed in range(334))


@each_game_for_two
def test_at_120_ms_with_5_percent_lost_under_1_percent_of_frames_wait(listing):
    assert share_of_waits(listing, [3]) < 0.01


@pytest.mark.parametrize("seed", range(40))
def test_the_shown_world_ends_as_the_certain_one_and_each_bell_rings_once(seed):
    pair = Pair(TUG, Weather(seed * 0.006, jitter=0.06, loss=0.2, doubles=0.1), seed)
    assert len({*pair.finish()}) == 1
    for side in pair.sides:
        assert side.rollback.shown.world.rope == side.rollback.certain.world.rope
        assert len(told(side, Bell)) == 10


def test_it_guesses_8_ticks_and_then_waits():
    pair = playing()
    pair.run(1, sides=[pair.host])
    rollback = pair.host.rollback
    assert rollback.shown.tick - rollback.certain.tick == 8
    assert pair.host.peer.duel.waited > 0.7
    assert len({*pair.finish()}) == 1


def test_a_view_that_cannot_follow_a_jump_is_shown_no_guess():
    pair = playing(EVERYDAY, dataclasses.replace(TUG, follows_jumps=False))
    worlds = [side.rollback.shown.world for side in pair.sides]
    assert len({*pair.finish()}) == 1
    assert all(side.rollback.shown.world is worlds[side.peer.seat] for side in pair.sides)


@pytest.mark.parametrize(("round_trip", "delay"), [(0, 1), (0.12, 2), (0.2, 3), (0.6, 6)])
def test_the_delay_suits_the_ping(round_trip, delay):
    pair = Pair(TUG, Weather(round_trip))
    pair.run(3)
    assert [side.peer.duel.delay for side in pair.sides] == [delay, delay]
    assert pair.host.peer.connection.ping == pytest.approx(round_trip, abs=0.035)


def test_a_player_may_choose_the_delay():
    pair = Pair(TUG, SLOW)
    pair.host.peer.delay = 0
    pair.host.hands = lambda world: press("pull")
    pair.run(2)
    assert pair.host.rollback.own[0].held and not pair.guest.rollback.own[2].held


def test_the_side_that_is_ahead_slows_smoothly_until_neither_is():
    pair = playing(Weather(0.05))
    pair.run(5 * DT, sides=[pair.host])
    speeds = []
    for _ in range(240):
        pair.run(DT)
        speeds.append(pair.host.peer.duel.speed)
    assert 0.9 <= min(speeds) < 0.98 and pair.host.waits == 0
    assert abs(pair.host.rollback.tick - pair.guest.rollback.tick) <= 2


@pytest.mark.parametrize("shields_from", [118, 200])
def test_a_knockout_is_shown_only_once_it_is_certain(shields_from):
    pair = Pair(TUG, SLOW)
    for side in pair.sides:
        side.peer.delay = 0
    pair.host.hands = lambda world: press("blow") if pair.host.rollback.tick == 120 else press()
    pair.guest.hands = lambda world: press(hold=("shield",) * (world.age >= shields_from))
    pair.run(1)
    shown = []
    for _ in range(240):
        pair.run(DT)
        shown.append(pair.host.rollback.shown.world.knockouts)
    assert shown == sorted(shown)
    assert shown[-1] == len(told(pair.host, Knockout)) == (shields_from > 120)


def test_an_ending_waits_until_it_is_certain():
    pair = playing(SLOW)
    while not pair.host.is_done:
        assert not pair.host.rollback.shown.outcome.over
        pair.run(DT)
    assert pair.host.rollback.shown.outcome == pair.host.rollback.certain.outcome


def test_sticks_and_aim_arrive_as_they_were_played():
    pair = Pair(TUG)
    pair.guest.hands = lambda world: Buttons(x=0.337, aim=(12.5, -3), look=(1.25, 0))
    pair.run(1)
    sent = pair.guest.rollback.own[10]
    assert sent == pair.host.rollback.theirs[10] == Buttons(x=0.34, aim=(12.5, -3), look=(1.25, 0))


# Between matches.


def test_each_picks_its_own_and_nothing_begins_until_both_are_ready():
    pair = Pair(TUG, EVERYDAY, ready=False)
    pair.host.peer.offer = Offer({"p1": "yak", "stage": "ox"}, "<b>Ñ", seed=7)
    pair.guest.peer.offer = Offer({"p2": "ox"}, "{x|y}")
    pair.host.peer.is_ready = True
    pair.run(2)
    assert pair.guest.peer.other_is_ready and not pair.host.peer.is_playing
    pair.guest.peer.is_ready = True
    pair.run(1)
    for match in (side.rollback.shown for side in pair.sides):
        picks = [match.setup[key] for key in ("p1", "p2", "stage", "name1", "name2")]
        assert (picks, match.seed, match.cpus) == (["yak", "ox", "ox", "<b>Ñ", "{x|y}"], 7, {})


@pytest.mark.parametrize("seed", range(10))
def test_rematches_keep_the_connection_even_when_one_side_leaves_at_once(seed):
    pair = Pair(TUG, Weather(0.15, jitter=0.05, loss=0.3), seed)
    seeds = {side: set() for side in pair.sides}
    while min(side.peer.round for side in pair.sides) < 3:
        assert pair.wire.now < 90
        pair.run(DT)
        for side in pair.sides:
            if side.is_done:
                assert side.trouble is None
                seeds[side].add(side.rollback.shown.seed)
                side.peer.next_round(is_ready=True)
    assert all({seed, seed + 1, seed + 2} <= played for played in seeds.values())


def test_a_match_that_is_given_up_leads_both_back_to_choosing():
    pair = playing(EVERYDAY)
    pair.guest.peer.next_round(is_ready=False)
    pair.run(1)
    assert pair.host.peer.was_left and not pair.host.peer.is_playing
    for side in pair.sides:
        side.peer.is_ready = True
    pair.run(1)
    assert len({*pair.finish()}) == 1


@pytest.mark.parametrize("ticks", range(0, 40, 3))
def test_a_guest_who_changes_its_pick_too_late_plays_the_one_that_the_host_took(ticks):
    pair = Pair(TUG, SLOW, ready=False)
    pair.run(1)
    pair.guest.peer.offer = Offer({"p2": "ox"})
    pair.guest.peer.is_ready = True
    pair.run(0.2)
    pair.host.peer.is_ready = True
    pair.run(ticks * DT)
    pair.guest.peer.offer = Offer({"p2": "yak"})
    pair.run(1)
    assert pair.host.rollback.shown.setup == pair.guest.rollback.shown.setup


def test_fighters_may_have_capitals_in_their_names():
    pair = Pair(dataclasses.replace(TUG, options={"p1": Choice(("Red",)), "p2": Choice(("Blue",))}))
    pair.guest.peer.offer = Offer({"p2": "Blue"})
    pair.run(1)
    assert pair.host.rollback.shown.setup["p2"] == "Blue"


# Trouble.


def test_no_answer_is_named_after_8_seconds_of_calling():
    pair = Pair(TUG)
    pair.run(7.9, sides=[pair.guest])
    assert pair.guest.trouble is None
    pair.run(0.2, sides=[pair.guest])
    assert pair.guest.trouble is Trouble.NO_ANSWER and len(pair.wire.sent) < 40


def test_a_wrong_code_gets_no_answer_and_the_host_is_told():
    pair = Pair(TUG)
    pair.sides = pair.host, Side.on(TUG, pair.wire, new_code(), GUEST_AT, HOST_AT)
    pair.run(9)
    assert {source for _, source, _ in pair.wire.sent} == {GUEST_AT}
    assert pair.host.peer.connection.turned_away is Trouble.WRONG_CODE


@pytest.mark.parametrize(
    ("change", "trouble"),
    [
        ({"title": "Rope"}, Trouble.OTHER_GAME),
        ({"new_world": lambda seed, setup: Tug(rope=1)}, Trouble.OTHER_RULES),
        ({"controls": [{"pull": "a"}] * 2}, Trouble.OTHER_RULES),
    ],
)
def test_another_game_or_other_rules_are_named_and_the_host_waits_on(change, trouble):
    pair = Pair(TUG, guests_game=dataclasses.replace(TUG, **change))
    pair.run(1)
    assert pair.guest.trouble is pair.host.peer.connection.turned_away is trouble
    pair.guest = Side.on(TUG, pair.wire, pair.code, ("guest", 3), HOST_AT)
    pair.sides = pair.host, pair.guest
    pair.run(1)
    assert pair.guest.peer.connection.is_open


def test_a_silence_of_4_seconds_is_survived_and_one_of_5_is_a_lost_connection():
    pair = playing()
    for seconds, trouble in ((4.5, None), (5.2, Trouble.LOST)):
        pair.wire.weather = Weather(loss=1)
        pair.run(seconds)
        pair.wire.weather = Weather()
        pair.run(0.5)
        assert [side.trouble for side in pair.sides] == [trouble, trouble]


def test_leaving_is_named():
    pair = playing(EVERYDAY)
    pair.guest.peer.connection.part()
    pair.run(0.3)
    assert pair.host.trouble is Trouble.LEFT


@pytest.mark.parametrize("fault", [{"shields": 1}, {"age": 590}, {"age": -100}])
@pytest.mark.parametrize("seconds", [0, 8.5])
def test_on_any_difference_both_sides_stop(fault, seconds):
    pair = playing(EVERYDAY)
    pair.run(seconds)
    for match in (pair.guest.rollback.certain, pair.guest.rollback.shown):
        vars(match.world).update(fault)
    pair.run(2)
    assert [side.trouble for side in pair.sides] == [Trouble.DIFFERENCE] * 2


# Strangers.


def test_nothing_is_sent_before_a_guest_calls():
    pair = Pair(TUG)
    pair.run(20, sides=[pair.host])
    assert (pair.wire.sent, pair.host.trouble) == ([], None)


def test_a_packet_with_any_bit_changed_is_dropped():
    code = new_code()
    packet = Seal(code).close(encode(hello(TUG)), ANYONE)
    for bit in range(8 * len(packet)):
        changed = bytearray(packet)
        changed[bit // 8] ^= 1 << bit % 8
        assert Seal(code).open(bytes(changed)) is None
    assert Seal(code).open(packet) is not None


def test_replayed_and_reflected_packets_do_not_keep_a_connection_alive():
    pair = playing()
    pair.run(4)
    overheard = [packet for packet, _, _ in pair.wire.sent]
    pair.run(0.1, sides=[pair.host])
    for _ in range(6):
        for packet in overheard[:100] + overheard[-100:]:
            pair.wire.post(packet, GUEST_AT, HOST_AT)
        pair.run(1, sides=[pair.host])
    assert pair.host.trouble is Trouble.LOST


def test_a_refused_greeting_is_answered_once_however_often_it_is_replayed():
    pair = Pair(TUG)
    packet = Seal(pair.code).close(encode(Hello("other", "game")), ANYONE)
    for _ in range(20):
        pair.wire.post(packet, ("stranger", 9), HOST_AT)
    pair.run(1, sides=[pair.host])
    assert Counter(source for _, source, _ in pair.wire.sent)[HOST_AT] == 1


def test_a_third_party_gets_no_answer_even_with_the_code():
    pair = playing()
    third = Side.on(TUG, pair.wire, pair.code, ("third", 3), HOST_AT)
    for _ in range(120):
        third.frame()
        pair.run(DT)
    assert ("third", 3) not in {to for _, _, to in pair.wire.sent}
    assert len({*pair.finish()}) == 1


@pytest.mark.parametrize(
    "offer",
    [
        Offer({"p1": "ox"}),
        Offer({"stage": "ox"}),
        Offer({"cpu1": "elite"}),
        Offer({"p2": "god"}),
        Offer({}, "\x1b[2J"),
        Offer({}, "x" * 13),
    ],
)
def test_a_guest_can_choose_only_its_own_fighter_and_a_plain_nickname(offer):
    pair = Pair(TUG)
    pair.guest.peer.offer = offer
    pair.run(2)
    assert pair.host.peer.other is None and not pair.host.peer.is_playing


def test_only_the_seats_own_actions_and_a_sticks_own_reach_can_be_sent():
    buttons = ButtonCodes(["a", "b"]).unpack(Pressed(held=0, pressed=2**63 - 1, x=200, y=-200))
    assert buttons == Buttons(frozenset("ab"), frozenset("ab"), 1, -1)


def test_the_largest_honest_packet_fits():
    far = (-(10**9), 10**9)
    buttons = [Pressed(2**63 - 1, 2**63 - 1, -100, -100, far, far, (-100, -100))] * 20
    offer = Offer({"p1": "x" * 40, "stage": "x" * 40}, "😀" * 12, 2**62)
    ticks = Ticks(2**30, 2**30, buttons, 2**30, 2**30, 1.5, 2**30, "f" * 16, False)
    body = encode(Beat(2**30, offer, True, offer, ticks, 2**30, 2**30))
    assert len(Seal("code").close(body, ANYONE)) <= LARGEST_PACKET


def mangled(body, dice):
    body = bytearray(body)
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(body))
        body[at : at + dice.choice((0, 1, 1, 1, 4))] = dice.randbytes(dice.choice((1, 1, 1, 3)))
    return bytes(body)


@pytest.mark.parametrize("seed", range(4))
def test_mangled_packets_from_one_who_has_the_code_crash_nothing(seed):
    dice, decoded = random.Random(seed), 0
    for _ in range(15):
        pair = playing()
        guest = pair.guest.peer
        beat = Beat(0, Offer({"p2": "ox"}, "me"), True, None, guest.duel.news(), 5, 5)
        odd = replace(beat, ticks=replace(beat.ticks, checked=dice.randrange(70), is_over=True))
        for _ in range(150):
            body = mangled(encode(odd if dice.random() < 0.01 else beat), dice)
            decoded += decode(body) is not None
            packet = guest.connection._seal.close(body, guest.connection._other)
            pair.wire.post(packet, GUEST_AT, HOST_AT)
            pair.run(DT, sides=[pair.host])
        assert len(pair.host.rollback.theirs) < len(pair.host.rollback.own) + 30
    assert 50 < decoded < 2000


def test_noise_and_deep_nesting_decode_to_nothing():
    dice = random.Random(1)
    bodies = [dice.randbytes(dice.randrange(LARGEST_PACKET)) for _ in range(5000)]
    deep = msgspec.msgpack.encode([0, "a", "b", 0])[:-1] + b"\x91" * 1300
    assert {decode(body) for body in (*bodies, deep, b"\xdd\xff\xff\xff\xff")} == {None}


# Invitations.


def test_an_invitation_reads_as_people_copy_it():
    invitation = Invitation("10.0.0.2", 47816, new_code())
    typed = str(invitation).lower().replace("-", " ").replace("/", " / ")
    assert Invitation.read(f"  {typed}\r\n") == Invitation.read(str(invitation)) == invitation
    assert Invitation.read(f"[::1]:9/{invitation.code}").host == "::1"


def test_a_code_has_50_random_bits_and_nearly_any_slip_is_caught():
    codes = [new_code() for _ in range(300)]
    assert all(len({code[place] for code in codes}) > 25 for place in range(10))
    missed = 0
    for code in codes:
        try:
            Invitation.read(f"a:1/{'Z' if code[0] != 'Z' else 'Y'}{code[1:]}")
            missed += 1
        except WordedError as error:
            assert "code is wrong" in str(error)
    assert missed < 6


@pytest.mark.parametrize("text", ["", "a:1", "1/CODE", "a:0/X", "a:65536/X", "a b:1/X", "a" * 999])
def test_what_is_no_invitation_is_refused_with_an_example(text):
    with pytest.raises(WordedError, match="looks like"):
        Invitation.read(text)


def test_a_place_to_host_is_a_port_with_or_without_an_address():
    assert [place_to_host(text) for text in ("7", "127.0.0.1:0")] == [
        ("0.0.0.0", 7),
        ("127.0.0.1", 0),
    ]
    with pytest.raises(WordedError, match="ADDRESS"):
        place_to_host("70000")
