from dataclasses import dataclass, field

import pytest

from common.sim import (
    Area,
    PressBuffer,
    Reaction,
    Rng,
    Timing,
    checksum,
    press,
    restore,
    save,
    ticks,
)
from common.sim.timing import Ticker


@dataclass
class World:
    x: float = 0
    seen: set[str] = field(default_factory=set)


def test_durations_round_to_the_nearest_tick():
    assert [ticks(seconds) for seconds in (0.27, 0.33, 0.62, 18)] == [16, 20, 37, 1080]


@pytest.mark.parametrize("fps", [24, 30, 60, 75, 144, 240])
def test_any_frame_rate_gives_60_ticks_a_second(fps):
    ticker = Ticker()
    assert sum(ticker.due(1 / fps) for _ in range(10 * fps)) == 600


def test_the_generator_is_splitmix64():
    assert Rng(0).random() == (0xE220A8397B1DCDAF >> 11) / 2**53


def test_integers_cover_both_ends_evenly():
    rng = Rng(7)
    drawn = [rng.integer(1, 4) for _ in range(4000)]
    assert [drawn.count(n) for n in range(6)] == pytest.approx(
        [0, 1000, 1000, 1000, 1000, 0], rel=0.1
    )


def test_a_checksum_survives_saving_and_sees_the_smallest_change():
    world = World(0, {"b", "a"})
    assert (
        checksum(restore(save(world), World))
        == checksum(world)
        == checksum(World(-0.0, {"a", "b"}))
    )
    assert checksum(World(1e-300, {"a", "b"})) != checksum(world)


def test_a_reaction_sees_the_past():
    eyes = Reaction(2)
    assert [eyes.see(now) for now in range(5)] == [0, 0, 0, 1, 2]


@pytest.mark.parametrize(("waited", "kept"), [(0, True), (6, True), (7, False)])
def test_a_press_is_kept_for_6_ticks_and_taken_once(waited, kept):
    buffer = PressBuffer()
    buffer.remember(press("jab"))
    for _ in range(waited):
        buffer.age()
    assert (buffer.take("jab"), buffer.take("jab")) == (kept, False)


def test_a_move_is_active_between_its_startup_and_recovery():
    timing = Timing(3, 2, 4)
    assert (timing.total, [frame for frame in range(9) if timing.is_active(frame)]) == (9, [3, 4])


def test_an_area_mirrors_with_its_fighter():
    fist, body = Area(2, 1, 1, 1), Area(7.5, 1, 0.6, 1)
    assert [fist.placed(10, 0, facing).overlaps(body) for facing in (1, -1)] == [False, True]
