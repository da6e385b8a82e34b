"""Every game that the hub finds, and players to try on them."""

import dataclasses
import functools
import math
import random

import pytest

from common.core.catalog import find_games, script_in
from common.dev.load import load_game
from common.sim import Match, press
from common.sim.cpu import NO_CPU, level_key
from common.sim.setup import parse_setup

# A jam game of one file is not held to a finished game's checks.
LISTINGS = [game for game in find_games() if (game.folder / "rules").is_dir()]
each_game = pytest.mark.parametrize("listing", LISTINGS, ids=lambda listing: listing.name)


@functools.cache
def game_of(listing):
    game = load_game(script_in(listing.folder))
    return dataclasses.replace(game, sounds=functools.cache(game.sounds))


def each_mode(test):
    """It gets a `listing`, and the setup of the game's own way or of a `mode`."""
    ways = [
        pytest.param(listing, {"mode": key}, id=f"{listing.name} {key}", marks=pytest.mark.thorough)
        if key
        else pytest.param(listing, {}, id=listing.name)
        for listing in LISTINGS
        for key in ("", *game_of(listing).modes)
    ]
    return pytest.mark.parametrize(("listing", "mode"), ways)(test)


def heaviest(listing, mode):
    return {**parse_setup(listing.heaviest, game_of(listing).options), **mode}


def people_only(game, mode=None):
    keys = map(level_key, range(game.seats_in(mode or {})))
    return {key: NO_CPU for key in keys if key in game.options} | (mode or {})


def masher(game, seed):
    """Endless ticks of random buttons, held for random stretches, for every seat."""
    rng = random.Random(seed)
    actions = sorted({action for table in game.controls for action in table})
    held = [set() for _ in game.controls]
    restlessness = rng.choice((0.01, 0.05, 0.3))
    while True:
        flips = [{action for action in actions if rng.random() < restlessness} for _ in held]
        held = [was ^ flipped for was, flipped in zip(held, flips, strict=True)]
        yield [press(*now & new, hold=tuple(now)) for now, new in zip(held, flips, strict=True)]


def numbers_in(value):
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from numbers_in(item)
    elif isinstance(value, float):
        yield value


def mash(game, seed, length, mode=None):
    """Play on through as many matches as fit, checking the world each second."""
    match = Match(game, seed, people_only(game, mode))
    for tick, buttons in zip(range(length), masher(game, seed), strict=False):
        match.advance(buttons)
        if tick % 60 == 0:
            assert all(math.isfinite(n) and abs(n) < 1e7 for n in numbers_in(match.world))
            if match.outcome.over:
                match = Match(game, seed + tick, people_only(game, mode))
