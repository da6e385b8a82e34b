"""What is left out of the models never shows, and what should show is in the frame."""

import numpy as np
import pytest

from common.input import Press
from rumble_row.rules.moves import AERIAL
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.world import Phase, State
from tests.rumble_row.ring import NAMES, ring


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
    from rumble_row.view.fighter import FighterView

    screen = fight(name, name)
    screen.run(1)  # It is dropped a joint a frame, during the round's call.
    first, second = screen.world.fighters
    first.state, first.attack = State.ATTACK, "heavy_punch"
    second.state, second.attack = State.ATTACK, "special"
    screen.frames(ROSTER[name].moves["special"].timing.startup + 2, draw=False)
    rigs = [view.figure.rig for view in screen.entities(FighterView)]
    faces = [
        g.get_primitive(0).get_num_faces()
        for g in (rigs[0].node.node().get_geom(0), rigs[0].skeleton.geom)
    ]
    assert faces[0] < 0.75 * faces[1]
    assert pixels_lost(screen, [(rig, rig.skeleton) for rig in rigs]) < 30


@pytest.mark.parametrize("cheering", [False, True])
def test_a_portrait_loses_nothing_to_its_frame_or_to_culling(start, cheering):
    from rumble_row.view.figures import joints_of, skeleton
    from rumble_row.view.portraits import FighterPortrait

    screen = start()
    portraits = screen.widgets(FighterPortrait)
    for portrait in portraits:
        portrait.awake, portrait.live.cheering = True, cheering
    screen.run(0.6)
    for portrait in portraits:
        node, box = portrait.live.node, portrait.box
        rig = portrait.live.figure.rig
        places = np.frombuffer(rig.uniform.get_data(), np.float32).reshape(-1, 4, 4)
        for joint in joints_of(portrait.key, alternate=False):
            place = places[rig.skeleton.index[joint.name]]
            to_frame = np.array(rig.node.get_mat(node))
            x, y, _, _ = (np.insert(joint.shape.points, 3, 1, axis=1) @ place @ to_frame).T
            assert ((y < 0) | ((x > 0) & (x < box.width) & (y < box.height))).all(), joint.name
    wholes = [(each.live.figure.rig, skeleton(each.key, alternate=False)) for each in portraits]
    assert pixels_lost(screen, wholes) < 30


def test_the_camera_keeps_the_head_of_a_floored_fighter_in_view(fight):
    from rumble_row.view.fighter import FighterView
    from rumble_row.view.scenery import Scenery

    screen = fight("the_shart")
    first, second = screen.world.fighters
    first.x, first.state, first.stun, second.x = -4, State.DOWN, 200, 4
    screen.run(1)
    hair = screen.entities(FighterView)[0].figure.locate("hair", (0, 1, 0))
    assert screen.entities(Scenery)[0].camera.edges[0] < hair[0] < first.x - 2


def test_two_who_dash_at_each_other_are_not_drawn_through_each_other(fight):
    from rumble_row.view.fighter import FighterView

    screen = fight("reaper_on_wheels", "zippy")
    screen.world.fighters[0].x, screen.world.fighters[1].x = -0.6, 0.6
    screen.tap("t", "i")
    assert [fighter.state for fighter in screen.world.fighters] == [State.DASH] * 2
    left, right = (view.figure.locate("head")[0] for view in screen.entities(FighterView))
    assert left < right


@pytest.mark.parametrize("name", NAMES)
def test_at_point_blank_no_fist_or_foot_comes_out_of_the_others_back(name, window):
    from common.gfx import keyframes
    from rumble_row.view import posing
    from rumble_row.view.cast import CAST
    from rumble_row.view.spacing import spaced

    me, foe = ring(name, "zippy", gap=0).fighters
    for me.attack, move in ROSTER[name].moves.items():
        me.state, limb = State.ATTACK, CAST[name].swings[me.attack].limb
        if not CAST[name].build.is_armed(limb):
            struck = keyframes(move.timing.startup, posing.attack_keyframes(name, me.attack))
            pose, step = spaced(struck, me, foe)
            end = me.x + step + CAST[name].build.tip(limb, pose).real
            assert end < foe.x + 0.05, me.attack
            assert end > foe.x - 0.36 or me.attack in AERIAL, me.attack


def test_a_card_with_no_cursor_shows_a_picture_of_its_model(start):
    from rumble_row.view.portraits import FighterPortrait

    screen = start()
    screen.run(0.3)
    portrait = screen.widgets(FighterPortrait)[4]
    x, y, width, height = portrait.box
    pictures = []
    for portrait.awake in (False, True):
        screen.frames(2, 0, draw=False)
        assert portrait.still.visible != portrait.awake
        pictures.append(np.asarray(screen.picture().crop((x, y, x + width, y + height)), int))
    assert abs(pictures[0] - pictures[1]).mean() < 4


def test_every_piece_of_the_street_lies_where_it_is_looked_for(window):
    from rumble_row.view.stages.props import PROPS, shape_of

    for number, prop in enumerate(PROPS):
        x = shape_of(number).points[:, 0].clip(-1500, 1500)
        assert prop.left - 20 <= x.min() <= x.max() <= prop.right + 20, prop


def test_a_view_built_in_mid_match_is_as_the_world_says_at_once(fight):
    from common.engine import ursina
    from common.gfx.camera import reset_camera
    from rumble_row.view.fighter import FighterView
    from rumble_row.view.widgets import HealthBar

    screen = fight()
    first, second = screen.world.fighters
    first.x, second.x, second.health = 2, 5, 48
    screen.send(Press("s"))
    screen.run(1.6)

    def seen():
        head = screen.entities(FighterView)[0].figure.locate("head")
        bars = [end for bar in screen.widgets(HealthBar) for end in bar.shown]
        return [*head, *bars, ursina.camera.x, ursina.camera.y], sorted(screen.texts())

    numbers, texts = seen()
    ursina.scene.clear()
    reset_camera()
    screen.app.game.view(screen.app)
    screen.frames(1, 0, draw=False)
    assert seen() == (pytest.approx(numbers, abs=0.03), texts)


def test_the_result_leaves_the_winner_in_sight(fight):
    from common.hud import Panel
    from rumble_row.view.scenery import Scenery

    screen = fight()
    screen.world.round_winners, screen.world.phase = [1, 1], Phase.OVER
    for width, height in ((1280, 720), (800, 600), (480, 800)):
        screen.resize(width, height)
        screen.frames(12, 1 / 12, draw=False)
        left, right, bottom, top = screen.entities(Scenery)[0].camera.edges
        (banner,) = screen.widgets(Panel)
        assert left + 2 < screen.world.fighters[1].x < right - 2
        assert height * top / (top - bottom) < banner.box.y


def test_cutting_the_scenery_down_to_the_view_leaves_the_picture_whole(fight):
    from rumble_row.view.scenery import Scenery

    screen = fight()
    (alley,), (first, second) = screen.entities(Scenery), screen.world.fighters
    for first.x, second.x in ((-7, -5), (0.4, 2.3), (-4, 7)):
        screen.frames(8, 1 / 12, draw=False)
        before = np.asarray(screen.picture())
        for layer in alley.layers:
            layer.shape = layer.whole
        assert (np.asarray(screen.picture()) == before).all()


@pytest.mark.parametrize("name", NAMES)
def test_no_part_of_a_fallen_fighter_is_in_the_wall_or_under_the_other(name, window):
    from common import gfx
    from rumble_row.view import posing
    from rumble_row.view.cast import CAST
    from rumble_row.view.figures import joints_of, skeleton
    from rumble_row.view.look import Motion
    from rumble_row.view.spacing import spaced

    other, fallen = ring("zippy", name).fighters
    fallen.state = State.KO
    for fallen.x in (0, 4.5, 5, 5.5, 6, 6.5, 7):
        stance, step = spaced(posing.stance_of(fallen, 0, fallen.x, 0), fallen, other)
        pose = posing.pose_of(stance, CAST[name], Motion(seconds=0))
        placed = gfx.placings(skeleton(name, alternate=False), [pose], (0, 0, 0))
        ahead = gfx.posed_points(joints_of(name, alternate=False), placed)[..., 0] + step
        assert fallen.x - ahead.min() < 7.95, fallen.x
        assert ahead.max() < 1.7, fallen.x


@pytest.mark.parametrize("seat", [0, 1])
def test_the_sparks_of_a_heavy_blow_do_not_hide_the_hammer(fight, seat):
    from rumble_row.view.effects import Effects
    from rumble_row.view.fighter import FighterView
    from rumble_row.view.scenery import Scenery

    screen = fight("the_shart", "the_shart")
    screen.world.fighters[0].x, screen.world.fighters[1].x = -1.5, 1.5
    screen.tap("gk"[seat])
    while not screen.world.freeze:
        screen.frames(1, draw=False)
    screen.frames(3, draw=False)
    (effects,) = screen.entities(Effects)
    view = screen.entities(FighterView)[seat]
    x, y, _ = view.figure.locate("weapon", (view.look.build.weapon - 0.2, 0, 0))
    lit = np.asarray(screen.picture(), int)
    effects.stars[seat].visible = effects.visible = False
    changed = abs(np.asarray(screen.picture(), int) - lit).max(axis=2) > 24
    left, right, bottom, top = screen.entities(Scenery)[0].camera.edges
    column, row = int(1280 * (x - left) / (right - left)), int(720 * (top - y) / (top - bottom))
    assert changed[row - 80 : row + 80, column - 80 : column + 80].mean() > 0.1
    assert changed[row - 8 : row + 8, column - 8 : column + 8].mean() < 0.1
