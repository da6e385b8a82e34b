"""What is left out of the models never shows, and what should show is in the frame."""

import numpy as np
import pytest

from rumble_row.rules.moves import MOVES
from rumble_row.rules.world import State
from tests.rumble_row.ring import NAMES


def pixels_lost(screen, rigs_and_wholes):
    """How many pixels change when the rigs are drawn whole."""
    before = np.asarray(screen.picture(), int)
    for rig, whole in rigs_and_wholes:
        node = rig.node.get_parent().attach_new_node(rig.node.node().make_copy())
        node.node().set_geom(0, whole.geom)
        rig.node.hide()
    return (abs(np.asarray(screen.picture(), int) - before).max(axis=2) > 24).sum()


@pytest.mark.parametrize("name", NAMES)
def test_a_fighter_looks_the_same_without_its_far_side(name, fight):
    from rumble_row.view.actors import FighterView

    screen = fight(name, name)
    first, second = screen.world.fighters
    first.state, first.attack = State.ATTACK, "heavy_punch"
    second.state, second.attack = State.ATTACK, "special"
    screen.frames(MOVES[name]["special"].timing.startup + 2, draw=False)
    rigs = [view.rig for view in screen.entities(FighterView)]
    faces = [
        g.get_primitive(0).get_num_faces()
        for g in (rigs[0].node.node().get_geom(0), rigs[0].skeleton.geom)
    ]
    assert faces[0] < 0.75 * faces[1]
    assert pixels_lost(screen, [(rig, rig.skeleton) for rig in rigs]) < 30


@pytest.mark.parametrize("cheering", [False, True])
def test_a_portrait_loses_nothing_to_its_frame_or_to_culling(start, cheering):
    from rumble_row.view.models import joints_of, skeleton
    from rumble_row.view.widgets import FighterPortrait

    screen = start()
    portraits = screen.widgets(FighterPortrait)
    for portrait in portraits:
        portrait.cheering = cheering
    screen.run(0.6)
    for portrait in portraits:
        node, box = portrait.portrait.node, portrait.box
        places = np.frombuffer(portrait.rig.uniform.get_data(), np.float32).reshape(-1, 4, 4)
        for joint in joints_of(portrait.name, False):
            place = places[portrait.rig.skeleton.index[joint.name]]
            to_frame = np.array(portrait.rig.node.get_mat(node))
            x, y, _, _ = (np.insert(joint.shape.points, 3, 1, axis=1) @ place @ to_frame).T
            assert ((y < 0) | ((x > 0) & (x < box.width) & (y < box.height))).all(), joint.name
    assert pixels_lost(screen, [(p.rig, skeleton(p.name, False)) for p in portraits]) < 30


def test_the_camera_keeps_the_head_of_a_floored_fighter_in_view(fight):
    from rumble_row.view.actors import FighterView
    from rumble_row.view.alley import Alley

    screen = fight("the_shart")
    first, second = screen.world.fighters
    first.x, first.state, first.stun, second.x = -4, State.DOWN, 200, 4
    screen.run(1)
    hair = screen.entities(FighterView)[0].rig.locate("hair", (0, 1, 0))
    assert screen.entities(Alley)[0].camera.edges[0] < hair[0] < first.x - 2


def test_two_who_dash_at_each_other_are_not_drawn_through_each_other(fight):
    from rumble_row.view.actors import FighterView

    screen = fight("reaper_on_wheels", "zippy")
    screen.world.fighters[0].x, screen.world.fighters[1].x = -0.6, 0.6
    screen.tap("t", "i")
    assert [fighter.state for fighter in screen.world.fighters] == [State.DASH] * 2
    left, right = (view.rig.locate("head")[0] for view in screen.entities(FighterView))
    assert left < right
