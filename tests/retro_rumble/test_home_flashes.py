from dataclasses import replace

import numpy as np
import pytest

from retro_rumble.rules.roster import ROSTER
from tests.every_game import test_flashes as shared
from tests.support.games import LISTINGS


@pytest.mark.soak
@pytest.mark.parametrize("key", ROSTER)
def test_each_fighter_at_home_stays_within_the_flash_limit(key, drive):
    listing = next(listing for listing in LISTINGS if listing.name == "retro_rumble")
    at_home = replace(listing, heaviest=(f"p1={key}", f"stage={ROSTER[key].home}"))
    shared.test_the_busiest_scene_and_the_ending_stay_within_the_limit(at_home, drive)


@pytest.mark.parametrize(
    "key",
    [key if key == "incident" else pytest.param(key, marks=pytest.mark.soak) for key in ROSTER],
)
def test_an_ultimate_that_lands_stays_within_the_flash_limit(key, drive):
    from retro_rumble.game import GAME

    setup = {"p1": key, "p2": "banker", "stage": "multiverses", "cpu": "off"}
    screen = drive(GAME, size=(384, 216), setup=setup)
    me, rival = screen.world.fighters
    me.x, me.meter, rival.x = -1.5, 100, 1.5
    screen.tap("k")
    frames = np.array(
        [screen.frames(1, 1 / 30) or shared.light(screen.last_picture()) for _ in range(110)]
    )
    assert rival.health < 100
    assert shared.most_flashes(shared.luminance(frames)) <= 3
    assert shared.most_flashes(shared.redness(frames)) <= 3
