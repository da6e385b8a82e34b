"""A new mode, action or seat changes nothing in a game's own way of playing.

After a deliberate change of its rules, make its two samples again with `--record`.
"""

import pytest

from common.dev.replay.verify import parting_tick
from common.sim.recording import read_recording
from tests.support.desktop import ROOT
from tests.support.games import each_game, game_of


@each_game
@pytest.mark.parametrize("players", ["people", "demo"])
def test_its_recordings_verify(listing, players):
    recording = read_recording(ROOT / f"tests/samples/own_way/{listing.name}-{players}.json")
    assert recording.ticks >= 1200
    assert parting_tick(recording, game_of(listing)) is None
