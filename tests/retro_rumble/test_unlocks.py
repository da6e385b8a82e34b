import random
from collections import Counter
from pathlib import Path

import pytest

from retro_rumble.selection import Selection
from retro_rumble.unlocks import UnlockFile

SAMPLE = Path(__file__).with_name("unlocks-v1.json").read_bytes()


class Loaded(random.Random):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def randint(self, low, high):
        assert (low, high) == (1, 10_000)
        return self.number


@pytest.fixture
def file(data_folder):
    data_folder.mkdir()
    return data_folder / "retro_rumble.json"


def test_exactly_one_number_in_10000_unlocks(file):
    unlocks, winners = UnlockFile(), []
    for number in range(1, 10_001):
        unlocks.won, choice = False, Selection(unlocks, Loaded(number))
        assert choice.roll() == number
        winners += [number] * choice.unlocked
    assert winners == [1]


def test_the_dice_are_fair():
    choice = Selection(UnlockFile(), random.Random(1))
    tenths = Counter((choice.roll() - 1) // 1000 for _ in range(20_000))
    assert sorted(tenths) == list(range(10)) and min(tenths.values()) > 1850


def test_a_win_is_kept_for_good_and_a_preview_or_a_loss_is_not(data_folder):
    choice = Selection(UnlockFile(), Loaded(2))
    choice.previewing = True
    choice.roll()
    assert choice.unlocked and not Selection(UnlockFile()).unlocked and not data_folder.exists()
    Selection(UnlockFile(), Loaded(1)).roll()
    assert Selection(UnlockFile()).unlocked
    assert {p.name: p.read_bytes() for p in data_folder.iterdir()} == {"retro_rumble.json": SAMPLE}


@pytest.mark.parametrize(
    "saved", [SAMPLE, b"\xef\xbb\xbf\r\n" + SAMPLE.replace(b"\n", b"\r\n\r\n")]
)
def test_version_1_opens_however_an_editor_saved_it(file, saved):
    file.write_bytes(saved)
    assert (UnlockFile().won, UnlockFile().problem) == (True, "")


@pytest.mark.parametrize(
    "damaged",
    [
        b"",
        SAMPLE[:20],
        b"\xff\x00",
        b"[]",
        SAMPLE.replace(b"true", b'"yes"'),
        SAMPLE.replace(b"1", b"2"),
        b" " * 5000,
    ],
    ids=["empty", "cut", "binary", "list", "type", "newer", "huge"],
)
def test_a_damaged_file_is_named_and_kept_even_by_a_win(file, damaged):
    file.write_bytes(damaged)
    unlocks = UnlockFile()
    assert not unlocks.won and str(file) in unlocks.problem and file.read_bytes() == damaged
    unlocks.keep_win()
    kept = file.with_name("retro_rumble.unread-1.json")
    assert kept.read_bytes() == damaged and str(kept) in unlocks.problem and UnlockFile().won


def test_an_unwritable_folder_is_reported_and_the_win_lasts_the_session(data_folder):
    data_folder.write_text("a file where the folder should be")
    choice = Selection(UnlockFile(), Loaded(1))
    choice.roll()
    assert choice.unlocked and "only until you quit" in choice.unlocks.problem


def test_the_locks_and_the_tie_between_void_incident_and_multiverses():
    choice = Selection(UnlockFile())
    assert not choice.pick_fighter("incident") and not choice.pick_map("multiverses")
    choice.previewing = True
    assert not choice.pick_map("multiverses")
    assert choice.pick_fighter("incident") and choice.stage == "multiverses"
    assert choice.pick_map("void_bank") and choice.pick_map("multiverses")
    assert choice.pick_fighter("rosie") and choice.stage == "pretty_palace"
    assert choice.pick_fighter("snack") and choice.stage == "pretty_palace"
