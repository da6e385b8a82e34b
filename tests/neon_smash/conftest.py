import dataclasses
import functools

import pytest

from neon_smash.game import GAME
from neon_smash.picks import PICKS, Picks

QUICK_GAME = dataclasses.replace(GAME, sounds=functools.cache(GAME.sounds))


@pytest.fixture
def open_game(drive):
    """With the select screen's memory wiped, before and after."""
    vars(PICKS).update(vars(Picks()))
    yield functools.partial(drive, QUICK_GAME)
    vars(PICKS).update(vars(Picks()))
