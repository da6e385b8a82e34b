import random
from collections import Counter

import pytest

from common.storage.folders import Storage
from retro_rumble.selection import Picks, Selection


class Loaded(random.Random):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def randint(self, low, high):
        assert (low, high) == (1, 10_000)
        return self.number


@pytest.fixture
def launch(tmp_path):
    """Each call is a new run of the program. Records have the session's keep and recall."""
    return lambda dice=None: Selection(Storage(None, tmp_path).records("retro_rumble"), dice)


def test_exactly_one_number_in_10000_unlocks(launch):
    choice, winners = launch(), []
    for number in range(1, 10_001):
        choice.won, choice.dice = False, Loaded(number)
        assert choice.roll() == number
        winners += [number] * choice.unlocked
    assert winners == [1]


def test_the_dice_are_fair(launch):
    choice = launch(random.Random(1))
    tenths = Counter((choice.roll() - 1) // 1000 for _ in range(20_000))
    assert sorted(tenths) == list(range(10)) and min(tenths.values()) > 1850


def test_a_win_is_kept_for_good_and_a_preview_or_a_loss_is_not(launch):
    choice = launch(Loaded(2))
    choice.previewing = True
    choice.roll()
    assert choice.unlocked and not launch().unlocked
    launch(Loaded(1)).roll()
    assert launch().unlocked


@pytest.mark.parametrize(
    ("won", "kept", "offered"),
    [
        (False, "rosie void_bank elite", "rosie void_bank elite"),
        (False, "incident multiverses rookie", "holo mother_board rookie"),
        (False, "nobody nowhere off", "holo mother_board rival"),
        (True, "incident multiverses rival", "incident multiverses rival"),
        (True, "incident void_bank rival", "incident void_bank rival"),
    ],
)
def test_the_last_picks_come_back_unless_they_are_locked_or_unknown(launch, won, kept, offered):
    choice = launch(Loaded(1 if won else 2))
    choice.roll()
    choice.session.keep("picks", Picks(*kept.split()))
    assert list(launch().setup.values()) == offered.split()


def test_the_locks_and_the_tie_between_void_incident_and_multiverses(launch):
    choice = launch()
    assert not choice.pick_fighter("incident") and not choice.pick_map("multiverses")
    choice.previewing = True
    assert not choice.pick_map("multiverses")
    assert choice.pick_fighter("incident") and choice.stage == "multiverses"
    assert choice.pick_map("void_bank") and choice.pick_map("multiverses")
    assert choice.pick_fighter("rosie") and choice.stage == "pretty_palace"
    assert choice.pick_fighter("snack") and choice.stage == "pretty_palace"
