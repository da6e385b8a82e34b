import dataclasses
import runpy

import pytest

from common import UsageError
from neon_smash.rules.roster import ROSTER
from tests.neon_smash.test_screens import TWO_PEOPLE

PARTS = ("icon", "costume", "stance", "move_poses", "lights", "shots", "lines")


@pytest.fixture
def cast(window):
    from neon_smash.view.cast import CAST

    return CAST


@pytest.mark.parametrize("part", PARTS)
def test_a_look_without_one_of_its_parts_is_an_error(cast, part):
    look = cast["gunner"]
    given = {field.name: getattr(look, field.name) for field in dataclasses.fields(look)}
    del given[part]
    with pytest.raises(TypeError, match=part):
        type(look)(**given)


def test_a_look_must_pose_all_four_moves(cast):
    poses = cast["gunner"].move_poses
    with pytest.raises(TypeError, match="extra"):
        type(poses)(light=poses.light, heavy=poses.heavy, special=poses.special)


def test_no_two_fighters_share_an_icon_a_stance_or_a_moves_poses(cast):
    looks = cast.values()
    assert len({look.emblem.points.tobytes() for look in looks}) == len(ROSTER)
    assert len({repr(look.stance) for look in looks}) == len(ROSTER)
    assert len({repr(look.move_poses) for look in looks}) == len(ROSTER)


@pytest.mark.parametrize(
    ("lender", "lack"),
    [("spear", "Long Poke needs art for 'thrust'"), ("67", "Six Blast needs art for 'six'")],
)
def test_art_that_only_another_fighter_has_is_an_error_at_the_start(
    cast, monkeypatch, lender, lack
):
    import neon_smash.view.cast as package

    monkeypatch.setitem(ROSTER, "mage", ROSTER[lender])
    with pytest.raises(UsageError, match=f"{lack}; add it to neon_smash/view/cast/mage.py"):
        runpy.run_path(package.__file__, run_name=package.__name__)


def test_a_shot_that_is_sent_back_keeps_its_art_across_a_jump(open_game, cast):
    from neon_smash.rules.shots import reflect
    from neon_smash.view.shots import Shots

    screen = open_game(setup=TWO_PEOPLE)
    screen.tap("f")
    screen.run(0.12)
    [shot], [shots] = screen.world.shots, screen.entities(Shots)
    reflect(screen.world, shot, 1)
    shots.on_jump()
    screen.frames(1, 0, draw=False)
    assert shot.owner == 1
    assert shots.shown[shot.id].sprite is cast["gunner"].shots["bolt"]
