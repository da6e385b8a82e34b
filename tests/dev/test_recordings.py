import json
import os
import re
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.cli.main import main
from common.core.errors import UsageError
from common.dev.replay.verify import parting_tick, verify
from common.sim import Buttons, Choice, Match, Rng, checksum, press
from common.sim import recording as recordings
from common.sim.recording import Recording, read_recording, write_recording
from common.sim.tape import Tape
from common.storage.matches import save_match
from tests.support.desktop import ROOT
from tests.support.tiny_game import GAME
from tests.support.workshop import rewrite

SAMPLE = ROOT / "tests/samples/recording-v1.json"
TINY = ROOT / "tests/support/tiny_game.py"
actions = st.frozensets(st.sampled_from(["left", "right", "up", "jump", "air dash", "ñ"]))
leans = st.floats(-1, 1)
any_buttons = st.builds(
    lambda held, more, x, y, aim: Buttons(held | more, more, x, y, aim),
    actions, actions, leans, leans, st.none() | st.tuples(*[st.floats(-1e6, 1e6)] * 2),
) | actions.map(lambda held: press(*held))  # fmt: skip


def taped(length=200, game=GAME):
    match = Match(game, 7, {"goal": 9999, "cpu": "elite"}, tape=Tape())
    for tick in range(length):
        match.advance([press(*["jump"] * (tick % 50 == 0), hold=("right",))])
    return match


@given(st.lists(st.tuples(any_buttons, st.integers(1, 70)), max_size=8))
def test_any_buttons_come_back_from_the_file_and_verify(tmp_path, stretches):
    match = Match(GAME, 1, {"goal": 9999}, tape=Tape())
    for buttons, length in stretches:
        for _ in range(length):
            match.advance([buttons])
    write_recording(match, "tiny", tmp_path / "r.json")
    recording = read_recording(tmp_path / "r.json")
    assert list(map(list, recording.begin(GAME).tape.buttons)) == match.tape.buttons
    assert parting_tick(recording, GAME) is None


def test_version_1_still_opens_and_is_what_we_write(tmp_path):
    assert parting_tick(read_recording(SAMPLE), GAME) is None
    write_recording(taped(), "tiny_game", tmp_path / "r.json")
    fields = {"Rng": ["state"], "World": ["rng", "goal", "places", "jumps"]}
    expected = json.loads(SAMPLE.read_text()) | {"fields": fields}
    assert json.loads((tmp_path / "r.json").read_text()) == expected


def test_it_reads_the_same_after_a_windows_editor_has_saved_it(tmp_path):
    text = json.dumps({k.title(): v for k, v in json.loads(SAMPLE.read_text()).items()}, indent=2)
    (tmp_path / "r.json").write_text(f"\n{text}\n\n", encoding="utf-8-sig", newline="\r\n")
    assert read_recording(tmp_path / "r.json") == read_recording(SAMPLE)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "has version 2, and this release reads 1"),
        ({"seed": "7"}, "Expected `int`, got `str` - at `seed`"),
        ({"ticks": 201}, "it says 201 ticks, but has buttons for [200, 200]"),
        ({"ticks": 1_296_001, "buttons": [[[1_296_001]]]}, "over 6 hours"),
        ({"buttons": [[[10**17]]]}, "over 6 hours"),
        ({"buttons": [[[-5], [205]]]}, "Expected `int` >= 1"),
        ({"buttons": [[[200, [], [], [1e300, 0]]]]}, "Expected `float` <= 2"),
        ({"buttons": []}, "length >= 1"),
        ({"checksums": []}, "it has 0 checksums, not 4"),
        (b"", "damaged"),
        (b"[1]", "Expected `object`"),
        (b"{}", "it has no version"),
        (b'{"version": 1}', "missing required field `game`"),
        (b'{"version": 1, "setup": ' + b"[" * 100_000, "damaged"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (SAMPLE.read_bytes()[:200], "truncated"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_damaged_file_is_refused_in_one_line_with_the_cause(tmp_path, capsys, change, cause):
    if isinstance(change, dict):
        change = json.dumps(json.loads(SAMPLE.read_text()) | change).encode()
    (path := tmp_path / "r.json").write_bytes(change)
    with pytest.raises(SystemExit, match="2"):
        main(["replay", str(path), "--verify"])
    [line] = capsys.readouterr().err.splitlines()
    assert str(path) in line and cause in line


def test_a_file_over_20_mb_is_refused(tmp_path):
    (path := tmp_path / "r.json").write_bytes(SAMPLE.read_bytes().ljust(20 * 2**20))
    assert read_recording(path).ticks == 200
    os.truncate(path, 2**36)
    with pytest.raises(UsageError, match="over 20 MB"):
        read_recording(path)


def test_a_match_too_large_for_a_file_is_cut_so_that_it_opens(tmp_path, monkeypatch):
    monkeypatch.setattr(recordings, "LARGEST", 900)
    saved = save_match(taped(3000), "tiny", tmp_path / "r.json")
    remark = str(saved.news)
    assert not saved.whole
    recording = read_recording(tmp_path / "r.json")
    assert "Only its first" in remark and 0 < recording.ticks < 3000
    assert parting_tick(recording, GAME) is None


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "a recording of 'tiny_game', which is not among"),
        (["--game", TINY, "--from", "4"], "past the end of the recording, 3.3 s"),
        (["--game", TINY, "--from", "2", "--to", "0:01"], "--to must be later"),
        (["--from", "nan"], "'nan' is not a time"),
        (["--verify", "--to", "1"], "takes no --from or --to"),
        (["--verify", "--gif", "a.gif"], "not allowed with"),
        (["--gif", "nowhere/a.gif"], "not a folder that can be written to"),
        (["--game", TINY, "--gif", SAMPLE], "the recording itself"),
    ],
)
def test_a_wrong_command_is_refused(capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["replay", str(SAMPLE), *map(str, words)])
    assert cause in capsys.readouterr().err


def test_a_recording_cannot_name_a_script_to_run(tmp_path, hub):
    (tmp_path / "trap.py").write_text("open('ran', 'w')")
    (tmp_path / "r.json").write_text(SAMPLE.read_text().replace("tiny_game", "trap.py"))
    assert hub("replay", "r.json", "--verify").returncode == 2
    assert not (tmp_path / "ran").exists()


def test_verify_exits_1_at_the_first_second_that_differs(tmp_path, hub):
    script = Path(shutil.copy(TINY, tmp_path))
    assert hub("replay", SAMPLE, "--verify", "--game", script).returncode == 0
    rewrite(script, '"jump" in held.pressed', '"jump" in held.pressed and world.jumps[0] < 2')
    done = hub("replay", SAMPLE, "--verify", "--game", script)
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout == "The replay parts ways with the recording at second 2 (0:02).\n"


def test_a_difference_in_the_last_part_of_a_second_is_found():
    recording = Recording.of(taped(), "tiny")
    assert parting_tick(replace(recording, last_checksum="0" * 16), GAME) == 200


def test_it_plays_though_a_choice_or_a_seat_is_gone():
    recording = read_recording(SAMPLE)
    options = GAME.options | {"cpu": Choice(("off", "easy"))}
    changed = replace(GAME, options=options, controls=GAME.controls[:1])
    match = recording.begin(changed)
    for buttons in match.tape.buttons:
        match.repeat(buttons)
    assert match.world.jumps == [4, 0]
    assert "cpu='elite' is no longer offered" in recording.parting(changed, 60)


def test_a_grid_keyed_by_tuples_has_a_checksum_that_ignores_its_order():
    @dataclass
    class Board:
        towers: dict
        seen: set
        heights: np.ndarray

    def board(*towers, height=0):
        return Board(dict.fromkeys(towers, Rng(1)), set(towers), np.full(2, height))

    assert checksum(board((1, 2), (0, 9))) == checksum(board((0, 9), (1, 2)))
    assert len({checksum(b) for b in (board((1, 2)), board((2, 1)), board((1, 2), height=1))}) == 3


def test_verify_refuses_a_recording_that_it_could_check_only_in_part():
    recording = Recording.of(taped(), "tiny")
    recording.checksums[2] = ""
    with pytest.raises(UsageError, match="lacks checksums"):
        verify(recording, GAME)


def test_a_world_that_has_no_checksum_still_plays_and_is_taped():
    class Loose:
        def __init__(self):
            self.rng, self.places, self.jumps, self.goal = taped(0).world.rng, [0, 0], [0, 0], 9999

    match = taped(game=replace(GAME, new_world=lambda seed, setup: Loose()))
    assert (len(match.tape), match.tape.checksums) == (200, [""] * 4)


@pytest.mark.thorough
@pytest.mark.parametrize("age", [59, 60])
@pytest.mark.parametrize("culprit", ["    world.age += 1\n", 'press(hold=("right",))'])
def test_a_crash_in_a_sim_saves_the_recording_that_reproduces_it(script, hub, culprit, age):
    trap = f"1 // (world.age < {age})"
    rewrite(
        script, culprit, f"    {trap}\n{culprit}" if "age" in culprit else f"{trap} and {culprit}"
    )
    crash = hub("sim", "counter", "--matches", "1")
    again = hub("replay", re.search(r"saved in (.*)", crash.stderr)[1], "--verify")
    assert (crash.returncode, again.returncode) == (1, 1)
    assert "ZeroDivisionError" in again.stderr


def test_taping_changes_nothing():
    plain = Match(GAME, 7, {"goal": 9999, "cpu": "elite"})
    for buttons in taped().tape.buttons:
        plain.advance(buttons[:1])
    assert checksum(plain.world) == checksum(taped().world)
