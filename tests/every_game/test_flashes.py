"""No large part of the screen flashes more than three times a second (WCAG 2.3.1)."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from common.sim import Match
from common.sim.setup import parse_setup
from tests.support.games import each_game, game_of

FPS = 30
TOGETHER = 2  # Frames.
CELLS = (48, 27)


def luminance(picture):
    channels = np.asarray(picture.reduce(picture.width // CELLS[0]), np.float32) / 255
    return channels**2.2 @ (0.2126, 0.7152, 0.0722)


def swings(levels, step):
    """For each frame: 1 or -1 where a level has just turned and moved by `step`, or else 0."""
    extreme, direction, turns = levels[0], np.zeros_like(levels[0]), []
    for level in levels:
        change = level - extreme
        turned = (np.abs(change) >= step) & (np.sign(change) != direction)
        direction = np.where(turned, np.sign(change), direction)
        extreme = np.where(turned | (np.sign(change) == direction), level, extreme)
        turns.append(turned * direction)
    return np.array(turns)


def most_flashes(frames):
    """In any second. A flash is a quarter of a ninth of the screen rising and falling together.

    WCAG counts only what flashes concurrently, which is what tells a flash from a moving figure.
    """
    turns, shares = swings(frames, 0.1), []
    for direction in (1, -1):
        together = sliding_window_view(turns == direction, TOGETHER, axis=0).any(axis=-1)
        ninths = sliding_window_view(together, (CELLS[1] // 3, CELLS[0] // 3), axis=(1, 2))
        shares.append(ninths.mean(axis=(-2, -1)))
    rising, falling = shares
    large = np.sign(rising - falling) * (np.maximum(rising, falling) >= 0.25)
    changes = swings(np.concatenate([-np.ones_like(large[:1]), large]), 2) != 0
    return sliding_window_view(changes, FPS, axis=0).sum(axis=-1).max() / 2


@pytest.mark.parametrize(
    ("frames_lit", "side", "flashes"), [(3, 27, 5), (5, 27, 3), (3, 7, 5), (3, 5, 0)]
)
def test_the_counter_counts_large_flashes_alone(frames_lit, side, flashes):
    frames = np.zeros((2 * FPS, *CELLS[::-1]))
    frames[np.arange(2 * FPS) // frames_lit % 2 == 1, :side, :side] = 0.5
    assert most_flashes(frames) == flashes


@each_game
def test_the_busiest_scene_and_the_ending_stay_within_the_limit(listing, drive):
    screen = drive(
        game_of(listing),
        demo=True,
        size=(384, 216),
        setup=parse_setup(listing.heaviest, game_of(listing).options),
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
    assert most_flashes(frames) <= 3
