"""No large part of the screen flashes more than three times a second (WCAG 2.3.1)."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from common.sim import Match
from tests.support.games import each_mode, game_of, heaviest

FPS = 30
TOGETHER = 2  # Frames.
CELLS = (48, 27)


def light(picture):
    return (np.asarray(picture.reduce(picture.width // CELLS[0]), np.float32) / 255) ** 2.2


def luminance(frames):
    return frames @ (0.2126, 0.7152, 0.0722)


def redness(frames):
    """WCAG's measure of saturated red, scaled so that a red flash is a step of 0.1 too."""
    red, green, blue = np.moveaxis(frames, -1, 0)
    saturated = red >= 0.8 * (red + green + blue)
    return saturated * np.maximum(0, red - green - blue) * 320 / 200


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


def test_a_red_flash_counts_though_it_is_too_dim_to_be_a_general_one():
    frames = np.zeros((2 * FPS, *CELLS[::-1], 3))
    frames[np.arange(2 * FPS) // 3 % 2 == 1, ..., 0] = 0.2
    assert (most_flashes(luminance(frames)), most_flashes(redness(frames))) == (0, 5)


@pytest.mark.thorough
@each_mode
@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.soak) for n in (2, 3, 4))])
@pytest.mark.parametrize("quality", ["low", pytest.param("high", marks=pytest.mark.soak)])
def test_the_busiest_scene_and_the_ending_stay_within_the_limit(
    listing, mode, drive, seed, quality
):
    game = game_of(listing)
    setup = heaviest(listing, mode)
    screen = drive(game, demo=True, seed=seed, size=(384, 216), setup=setup, quality=quality)
    match, unseen, events = screen.app.match, Match(game, seed, setup, all_cpus=True), []
    while not unseen.outcome.over:
        events.append(len(unseen.advance()))
    busiest = sliding_window_view(events, 8 * 60).sum(axis=1).argmax()
    ending = unseen.tick - 6 * 60
    for start in (busiest, ending) if busiest + 8 * 60 < ending else (ending - 8 * 60, ending):
        while match.tick < start:
            match.advance()
        screen.frames(2, 0)
        frames = np.array(
            [screen.frames(1, 1 / FPS) or light(screen.last_picture()) for _ in range(8 * FPS)]
        )
        assert most_flashes(luminance(frames)) <= 3
        assert most_flashes(redness(frames)) <= 3
