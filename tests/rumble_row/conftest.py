import pytest

from rumble_row.game import GAME
from rumble_row.rules.world import Phase


@pytest.fixture
def start(drive):
    return lambda storage=None, **setup: drive(GAME, storage, setup=setup)


@pytest.fixture
def fight(start):
    def begin(p1="hobo_king", p2="zippy", **setup):
        screen = start(p1=p1, p2=p2, **setup)
        screen.world.enter(Phase.FIGHT)
        screen.frames(2, draw=False)
        return screen

    return begin
