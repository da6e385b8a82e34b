"""No large part of the screen flashes more than three times a second (WCAG 2.3.1)."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from common.sim import Match
from tests.support.games import each_game, game_of

FPS = 30
CELLS = (48, 27)
BUSIEST = {
    "hoja_del_alba": {"wave": 12},
    "blade_rush": {"wave": 9},
    "rumble_row": {"p1": "zippy", "p2": "the_brick"},
    "retro_rumble": {"p1": "incident", "p2": "holo", "stage": "multiverses"},
}


def luminance(picture):
    channels = np.asarray(picture.reduce(picture.width // CELLS[0]), np.float32) / 255
    return channels**2.2 @ (0.2126, 0.7152, 0.0722)


def flashing_share(frames):
    """The most of any ninth of the screen that flashes over three times in some second."""
    extreme, direction, turns = frames[0], np.zeros_like(frames[0]), []
    for frame in frames:
        change = frame - extreme
        turned = (np.abs(change) >= 0.1) & (np.sign(change) != direction)
        direction = np.where(turned, np.sign(change), direction)
        extreme = np.where(turned | (np.sign(change) == direction), frame, extreme)
        turns.append(turned)
    flashing = sliding_window_view(np.array(turns), FPS, axis=0).sum(axis=-1) > 6
    ninths = sliding_window_view(flashing, (CELLS[1] // 3, CELLS[0] // 3), axis=(1, 2))
    return ninths.mean(axis=(-2, -1)).max()


@pytest.mark.parametrize(("frames_lit", "share"), [(3, 1), (5, 0)])
def test_the_counter_tells_five_flashes_a_second_from_three(frames_lit, share):
    frames = [np.full(CELLS[::-1], n // frames_lit % 2 * 0.5) for n in range(2 * FPS)]
    assert flashing_share(frames) == share


@each_game
def test_the_busiest_scene_and_the_ending_stay_within_the_limit(listing, drive):
    screen = drive(
        game_of(listing), demo=True, size=(384, 216), setup=BUSIEST.get(listing.name, {})
    )
    finish = Match(screen.app.game, 1, screen.app.match.setup, all_cpus=True)
    while not finish.outcome.over:
        finish.advance()
    while screen.app.match.tick < finish.tick - 14 * 60:
        screen.app.match.advance()
    frames = []
    for _ in range(16 * FPS):
        screen.frames(1, 1 / FPS)
        frames.append(luminance(screen.last_picture()))
    assert flashing_share(frames) < 0.25
