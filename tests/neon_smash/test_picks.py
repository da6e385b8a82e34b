"""The samples were written by the game: version 1 by commit 08174a2."""

import json
from pathlib import Path

import pytest

from common.storage.folders import Storage
from tests.neon_smash.test_screens import picks, write

USUAL = dict(
    p1="gunner", p2="brawler", stage="skyline", cpu="rival", level="rival", name1="", name2=""
)
SAMPLED = dict(
    p1="robot", p2="67", stage="reactor", cpu="off", level="elite", name1="I <3 u", name2="Ñandú"
)


def sample(version):
    return (Path(__file__).parent / f"records-picks-v{version}.json").read_text(encoding="utf-8")


@pytest.fixture
def records(tmp_path):
    (tmp_path / "records").mkdir()
    return tmp_path / "records/driven.json"  # The name that `drive` gives a game.


@pytest.fixture
def next_run(open_game, tmp_path):
    return lambda: open_game(Storage(tmp_path, tmp_path))


def test_picks_and_nicknames_are_there_in_the_next_run(next_run):
    screen = next_run()
    for text in ("Robot", "Reactor", "Elite", "P2 nickname"):
        screen.click(text)
    write(screen, "Ñandú")
    screen = next_run()
    changed = dict(p1="robot", stage="reactor", cpu="elite", level="elite", name2="Ñandú")
    assert picks(screen) == USUAL | changed
    assert "Ñandú · CPU · Elite" in screen.texts()


@pytest.mark.parametrize("version", [1, 2])
def test_picks_of_every_version_open_whole(next_run, records, capsys, version):
    records.write_text(sample(version), encoding="utf-8")
    screen = next_run()
    assert picks(screen) == SAMPLED
    assert {"I <3 u · Human", "Ñandú · Human"} <= set(screen.texts())
    screen.click("CPU opponent")
    assert picks(next_run()) == SAMPLED | {"cpu": "elite"}
    assert capsys.readouterr().err == ""


def test_version_1_with_its_cpu_on_keeps_the_level_and_is_left_as_it_was(next_run, records):
    stored = json.loads(sample(1))
    stored["kept"]["picks"]["cpu"] = True
    records.write_text(json.dumps(stored))
    screen = next_run()
    screen.tap("enter")
    assert screen.app.match.setup["cpu"] == "elite"
    assert json.loads(records.read_text())["kept"]["picks"] == stored["kept"]["picks"]


LONG = "abcdefghijklmnop"
UNKNOWN = {
    "picks": dict(
        fighters=["mage", "ninja"], nicknames=[LONG], stage="moon", cpu=False, level="god"
    ),
    "picks_v2": dict(p1="mage", p2="ninja", name1=LONG, stage="moon", cpu="off", level="god"),
}


@pytest.mark.parametrize("name", UNKNOWN)
def test_kept_picks_that_the_game_lacks_give_way_to_the_defaults(next_run, records, name):
    records.write_text(json.dumps({"version": 1, "kept": {name: UNKNOWN[name]}}))
    assert picks(next_run()) == USUAL | dict(p1="mage", cpu="off", name1="abcdefghijkl")
