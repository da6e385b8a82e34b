"""Recordings, rewinding and reloading, on every game."""

import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from common.core.catalog import script_in
from common.core.flags import Flags
from common.dev.inspector.actors import actors_in
from common.dev.rewind.sources import RewindableTicks
from common.hud import Hud
from common.sim import Match, checksum
from common.sim.recording import write_recording
from common.sim.tape import Tape
from tests.support.desktop import ROOT
from tests.support.games import each_mode, game_of, heaviest, masher
from tests.support.screen import Screen


@each_mode
def test_its_recording_is_small_and_verifies_in_a_new_process(listing, mode, tmp_path):
    game = game_of(listing)
    match = Match(game, 3, mode, tape=Tape())
    for _, buttons in zip(range(1830), masher(game, 1), strict=False):
        match.advance(buttons)
    write_recording(match, listing.name, tmp_path / "match.json")
    assert (tmp_path / "match.json").stat().st_size < 200_000
    command = [sys.executable, ROOT / "hub.py", "replay", tmp_path / "match.json", "--verify"]
    assert "all 0:30 replays" in subprocess.check_output(command, text=True)


@each_mode
def test_the_inspector_finds_its_boxes_and_move_frames(listing, mode):
    game = game_of(listing)
    match = Match(game, 1, heaviest(listing, mode), all_cpus=True)
    found = []
    for _ in range(600):
        match.advance()
        found += [a for a in actors_in(match.world) if a.hit_boxes and "frame" in a.caption]
    assert any(actor.hurt_boxes for actor in found)


@pytest.mark.thorough
@each_mode
def test_it_reloads_and_rewinds_at_any_moment(listing, mode, workshop, monkeypatch):
    for name in [name for name in sys.modules if name.partition(".")[0] == listing.name]:
        monkeypatch.delitem(sys.modules, name)  # Other tests keep the modules that they have.
    setup = heaviest(listing, mode)
    bench = workshop(script_in(listing.folder), demo=True, setup=setup)
    bench.keys("F2", "Shift+F2")
    bench.frames(60, 5 / 60)
    before, old = checksum(bench.world), type(bench.world)
    bench.host.reload({bench.script})
    assert (bench.tick, checksum(bench.world)) == (300, before)
    assert type(bench.world) is not old
    while not bench.app.match.outcome.over:
        bench.source.timeline.advance(())
    end, last = bench.tick, checksum(bench.world)
    for tick in (*range(end - 1, 0, -end // 5), 300):
        bench.source.seek(tick)
        bench.frames(2, 0)
    assert checksum(bench.world) == before
    bench.source.seek(end)
    bench.frames(2, 0)
    assert (bench.host.error, checksum(bench.world)) == (None, last)


def lasts(match, ticks):
    while match.tick < ticks and not match.outcome.over:
        match.advance()
    return not match.outcome.over


@pytest.mark.thorough
@each_mode
def test_its_view_follows_a_jump_and_looks_as_if_it_were_made_afresh(listing, mode, window):
    game = game_of(listing)
    setup = heaviest(listing, mode)
    # An ending cannot be taken back, so the match must outlast the jumps.
    seed = next(
        seed for seed in range(2, 99) if lasts(Match(game, seed, setup, all_cpus=True), 1950)
    )
    flags = Flags(seed=seed, demo=True, setup=setup)
    source = RewindableTicks()
    with closing(Screen(game, flags, window, None, source)) as screen:
        for jump in (-400, 500, -7):
            source.held = False
            screen.frames(120, 5 / 60, draw=False)
            huds = screen.entities(Hud)
            tick = source.timeline.tick + jump
            while source.timeline.tick < tick:
                source.timeline.advance(())
            source.held = True
            source.seek(tick)
            followed, texts = np.asarray(screen.picture(), int), sorted(screen.texts())
            assert all(huds), "the view was made again"
            screen.app.rebuild_view()
            fresh = np.asarray(screen.picture(), int)
            assert texts == sorted(screen.texts())
            assert (np.abs(followed - fresh).max(axis=2) > 40).mean() < 0.01
