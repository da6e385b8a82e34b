from dataclasses import replace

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
