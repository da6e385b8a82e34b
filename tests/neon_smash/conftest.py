import dataclasses
import functools

import pytest

from neon_smash.game import GAME

QUICK_GAME = dataclasses.replace(GAME, sounds=functools.cache(GAME.sounds))


@pytest.fixture
def open_game(drive):
    return functools.partial(drive, QUICK_GAME)
