import pytest

from blade_rush.rules.cpu import COMBO, Cpu
from blade_rush.rules.events import Acted, Dodged, Wounded
from blade_rush.rules.step import step
from blade_rush.rules.world import Hero
from common.sim import Rng, Seat
from tests.blade_rush.arena import of, threatened


def slammed(level, seed, dash_cooldown=0):
    """What happens when the CPU stands in the ring of a slam."""
    world, cpu = threatened("slam", kind="warden", x=3), Cpu(Seat(0, level, Rng(seed)))
    world.hero.dash_cooldown = dash_cooldown
    events = []
    while world.enemies[0].state == "windup":
        events += step(world, [cpu(world)])
    return events


@pytest.mark.parametrize(("level", "least", "most"), [("elite", 17, 20), ("rookie", 1, 9)])
def test_it_waits_for_the_end_of_a_windup_to_dash_as_often_as_its_level_allows(level, least, most):
    assert least <= sum(bool(of(Dodged, slammed(level, seed))) for seed in range(20)) <= most


def test_with_no_dash_ready_it_walks_out_of_the_ring():
    events = slammed("elite", seed=1, dash_cooldown=999)
    assert Acted("dash") not in events
    assert not of(Wounded, events)


def test_it_does_not_repeat_a_flourish_that_it_has_just_used():
    cpu = Cpu(Seat(0, "elite", Rng(1)))
    strings = [cpu._choose_string(Hero()) for _ in range(50)]
    assert len(set(strings)) == 5
    for index, string in enumerate(strings):
        assert string == COMBO or string not in strings[max(0, index - 3) : index]
