import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

from common.storage.folders import Storage
from retro_rumble.picks import PicksWithLocks

RELEASED = Path(__file__).with_name("released-records.json")  # Written by commit 08174a2.


class Loaded(random.Random):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def randint(self, low, high):
        assert (low, high) == (1, 10_000)
        return self.number


class Run:
    """A session's keep and recall, without its window."""

    def __init__(self, folder):
        self.records = Storage(None, folder).records("retro_rumble")
        self.unsaved = {}

    def keep(self, name, value, *, saved=True):
        if saved:
            self.records.keep(name, value)
        else:
            self.unsaved[name] = value

    def recall(self, name, default):
        return self.unsaved.get(name, self.records.recall(name, default))


@pytest.fixture
def launch(tmp_path):
    """Each call is a new run of the program."""
    return lambda dice=None: PicksWithLocks(Run(tmp_path), dice)


def test_exactly_one_number_in_10000_unlocks():
    winners = []
    for number in range(1, 10_001):
        choice = PicksWithLocks(Run(folder=None), Loaded(number))
        assert choice.roll() == number
        if choice.unlocked:
            winners.append(number)
    assert winners == [1]


def test_the_dice_are_fair(launch):
    choice = launch(random.Random(1))
    tenths = Counter((choice.roll() - 1) // 1000 for _ in range(20_000))
    assert sorted(tenths) == list(range(10)) and min(tenths.values()) > 1850


def test_a_win_is_kept_for_good_and_a_preview_or_a_loss_is_not(launch):
    choice = launch(Loaded(2))
    choice.preview()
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
    choice.session.keep(
        "picks", dict(zip(("fighter", "stage", "level"), kept.split(), strict=True))
    )
    assert list(launch().values()) == offered.split()


def test_the_released_games_unlock_and_picks_still_open(launch, tmp_path):
    (tmp_path / "records").mkdir()
    stored = Path(shutil.copy(RELEASED, tmp_path / "records/retro_rumble.json"))
    choice = launch()
    assert choice.unlocked
    assert choice == {"fighter": "incident", "stage": "void_bank", "level": "elite"}
    choice.keep()
    assert stored.read_bytes() == RELEASED.read_bytes()


def test_the_locks_and_the_tie_between_void_incident_and_multiverses(launch):
    choice = launch()
    assert not choice.pick_fighter("incident") and not choice.pick_stage("multiverses")
    choice.preview()
    assert not choice.pick_stage("multiverses")
    assert choice.pick_fighter("incident") and choice["stage"] == "multiverses"
    assert choice.pick_stage("void_bank") and choice.pick_stage("multiverses")
    assert choice.pick_fighter("rosie") and choice["stage"] == "pretty_palace"
    assert choice.pick_fighter("snack") and choice["stage"] == "pretty_palace"
