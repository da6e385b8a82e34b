"""What commit 08174a2 offered and stored still works. The samples were made by that commit."""

import json

import pytest

from common.dev.replay.verify import parting_tick
from common.sim.recording import read_recording
from tests.support.desktop import ROOT
from tests.support.games import each_game, game_of
from tests.support.interface import interface

SAMPLES = ROOT / "tests/samples/released"
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD", "VAR_POSITIONAL")


def breaks(old, new):
    """What a call that suited the old parameters could run into with the new."""
    required = {name for name, _, default in old if default is None}
    new = [[name, kind, None if name in required else default] for name, kind, default in new]
    old_in_order = [each for each in old if each[1] in POSITIONAL]
    if new[: len(old_in_order)] != old_in_order:
        yield "its positional parameters have changed"
    yield from (f"{each[0]} has changed" for each in old if each not in new)
    old_names = {name for name, _, _ in old}
    for name, kind, default in new:
        if name not in old_names and default is None and not kind.startswith("VAR"):
            yield f"{name} is new, and required"


@pytest.mark.parametrize(
    "new",
    [
        [],
        [["y", "POSITIONAL_OR_KEYWORD", "1"]],
        [["x", "POSITIONAL_OR_KEYWORD", "2"]],
        [["x", "KEYWORD_ONLY", "1"]],
        [["x", "POSITIONAL_OR_KEYWORD", "1"], ["y", "KEYWORD_ONLY", None]],
    ],
)
def test_a_lost_renamed_or_newly_required_parameter_counts_as_a_break(new):
    assert list(breaks([["x", "POSITIONAL_OR_KEYWORD", "1"]], new))


def test_every_exported_name_and_signature_stands():
    released = json.loads((SAMPLES / "interface.json").read_text(encoding="utf-8"))
    now = interface()
    assert released.keys() - now.keys() == set()
    faults = [
        f"{name}: {fault}"
        for name, parameters in released.items()
        if parameters is not None
        for fault in breaks(parameters, now[name] or [])
    ]
    assert faults == []


@each_game
@pytest.mark.parametrize("players", ["people", "demo"])
def test_its_recordings_play_to_their_end_and_say_where_they_part_ways(listing, players):
    recording = read_recording(SAMPLES / f"{listing.name}-{players}.json")
    game = game_of(listing)
    match = recording.begin(game)
    for buttons in match.tape.buttons[:]:
        match.repeat(buttons)
    assert match.tick == recording.ticks >= 600
    assert 0 <= parting_tick(recording, game) <= recording.ticks


@pytest.mark.parametrize("template", ["flat", "solid"])
def test_a_game_begun_from_its_template_plays_and_rewinds(template, workshop):
    bench = workshop(SAMPLES / template / "__main__.py", demo=True)
    bench.frames(180)
    assert bench.app.match.outcome.score > 0
    bench.source.seek(0)
    bench.frames(2, 0, draw=True)
    assert bench.host.error is None
    assert {"Stars 0", "Gems 0"} & set(bench.texts())
