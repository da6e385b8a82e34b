"""Shapes and figures as Entities, and pictures that are painted once."""

import numpy as np
import pytest

from common import gfx
from common.engine import Entity, ursina
from common.hud import Box
from tests.support.tiny_game import GAME

SQUARE = gfx.rect(0, 0, 10, 10, "#ffffff")
BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (255, 0, 0)
FULL_LIGHT = gfx.Lighting(sun="#000000", sky="#ffffff", ground="#ffffff", rim="#000000")


@pytest.fixture
def screen(drive):
    opened = drive(GAME, size=(400, 400))
    gfx.FlatCamera(100, 100)
    return opened


def colors_at(screen, *points):
    picture = screen.picture()
    return [picture.getpixel((4 * x, 400 - 4 * y)) for x, y in points]


def test_a_flat_is_an_entity_that_moves_turns_scales_tints_and_hides(screen):
    flat = gfx.Flat(SQUARE, gfx.Layer(), position=(50, 50), scale=(3, 1), color="#ff0000")
    assert isinstance(flat, Entity)
    assert colors_at(screen, (75, 55), (55, 25)) == [RED, BLACK]
    flat.rotation_z = 90
    assert colors_at(screen, (75, 55), (55, 25)) == [BLACK, RED]
    flat.visible = False
    assert colors_at(screen, (55, 25)) == [BLACK]


def test_its_numbers_mean_what_they_mean_on_any_entity(screen):
    ours, stock = gfx.Group(), Entity()
    for entity in (ours, stock):
        entity.position = (1, 2, 3)
        entity.position = (4, 5)
        entity.x += 1
        entity.scale = 2
        entity.scale = (3, 0)
        entity.scale_x *= -1
        entity.rotation_x = 20
        entity.rotation_y = 30
        entity.rotation_z = 40
        entity.color = ursina.color.orange
    assert ours.get_mat().almost_equal(stock.get_mat())
    for name in ("position", "scale", "rotation", "color"):
        assert tuple(getattr(ours, name)) == pytest.approx(tuple(getattr(stock, name)), abs=1e-3)


def test_hooks_and_ursinas_animations_work_on_it(screen):
    flat = gfx.Flat(SQUARE, gfx.Layer())
    flat.animate_x(20, duration=0.1)
    screen.frames(30, draw=False)
    assert flat.x == pytest.approx(20)
    calls = []
    flat.update = lambda: calls.append(1)
    screen.frames(3, draw=False)
    flat.parent.enabled = False
    screen.frames(3, draw=False)
    assert len(calls) == 3


def test_a_group_tints_orders_and_destroys_what_it_holds(screen):
    layer = gfx.Layer()
    group = gfx.Group(layer, color="#ff0000")
    inner = gfx.Flat(SQUARE, group)
    gfx.Flat(SQUARE, layer)
    assert colors_at(screen, (5, 5)) == [WHITE]
    group.order = 1
    assert colors_at(screen, (5, 5)) == [RED]
    ursina.destroy(group)
    assert not inner


def test_a_mirrored_solid_is_still_seen_from_outside(screen):
    FULL_LIGHT.shine_on(root := gfx.Group())
    front = gfx.box(20, 20, 1, "#ff0000").moved(z=-2)
    solid = gfx.Solid(gfx.without_faces(front, (0, 0, 1)), root, position=(50, 50, 0))
    for mirror in (-1, 1):
        solid.scale_x = mirror
        assert colors_at(screen, (50, 50)) == [RED]


@pytest.mark.parametrize("solid", [False, True])
def test_a_cached_pose_is_worked_out_once_and_is_the_same_pose(screen, solid):
    asked = []

    def pose_of(degrees):
        asked.append(degrees)
        return {"arm": degrees}

    joints = [gfx.Joint("arm", shape=SQUARE), gfx.Joint("hand", "arm", at=(10, 0))]
    skeleton = gfx.SolidSkeleton(joints) if solid else gfx.Skeleton(joints)
    kind = gfx.SolidFigure if solid else gfx.Figure
    figure = kind(skeleton, gfx.Layer(), position=(5, 0), visible=False)
    poses = gfx.PoseCache(skeleton, pose_of)
    for degrees in (90, 0, 90):
        figure.take(poses(degrees))
    assert asked == [90, 0]
    assert figure.locate("hand")[:2] == pytest.approx((5, 10), abs=1e-4)


@pytest.mark.parametrize(("reduced", "flashed"), [(False, 255), (True, 77)])
def test_reduced_flashing_dims_flashes_and_soft_light_but_no_tint(screen, reduced, flashed):
    screen.app.preferences.change("reduced_flashing", reduced)
    layer = gfx.Layer()
    FULL_LIGHT.shine_on(root := gfx.Group())
    cube = gfx.SolidSkeleton([gfx.Joint("body", shape=gfx.box(10, 10, 1, "#000000"))])
    square = gfx.Skeleton([gfx.Joint("body", shape=gfx.rect(-5, -5, 10, 10, "#000000"))])
    gfx.Figure(square, layer, position=(10, 50)).flash("#ffffff", 1)
    gfx.SolidFigure(cube, root, position=(30, 50)).flash("#ffffff", 1)
    gfx.SolidFigure(cube, root, position=(50, 50)).tint("#ffffff", 1)
    light = gfx.Burst(("#ffffff",), count=1, speed=0, size=20, soft=True, light=True)
    gfx.Particles(layer).emit(light, (80, 50))
    seen = [red for red, _, _ in colors_at(screen, (10, 50), (30, 50), (50, 50), (80, 50))]
    assert seen == pytest.approx([flashed, flashed, 255, flashed], abs=2)


def test_a_biped_puts_its_hands_and_feet_where_the_stance_says(screen):
    joints = [gfx.Joint("hips", shape=SQUARE), gfx.Joint("torso", "hips")]
    for side in ("near", "far"):
        for root, at, names, bone in (
            ("hips", (0, 0), ("thigh", "shin", "foot"), 20),
            ("torso", (0, 0), ("arm", "forearm", "hand"), 15),
        ):
            upper, lower, end = (f"{side}_{name}" for name in names)
            joints.append(gfx.Joint(upper, root, at))
            joints.append(gfx.Joint(lower, upper, (0, -bone)))
            joints.append(gfx.Joint(end, lower, (0, -bone)))
    figure = gfx.Figure(gfx.Skeleton(joints), gfx.Layer())
    biped = gfx.Biped(leg=40, arm=30, ankle=3, step_unit=40, reach_unit=30)
    stance = dict(hip_y=0.75, lean=25, near_x=0.25, far_x=-0.5, far_y=0.1, hand_x=0.5, aim=90)
    figure.pose(biped.joint_angles(stance))
    assert figure.locate("near_foot", 1, 0) == pytest.approx((11, 3), abs=1e-3)
    assert figure.locate("far_foot") == pytest.approx((-20, 7), abs=1e-3)
    assert figure.locate("near_hand", 1, 0) == pytest.approx((15, 34), abs=1e-3)


@pytest.mark.parametrize("repaints", [False, True])
def test_a_painting_shows_its_last_scene_and_lets_go_of_it(screen, repaints):
    buffers = screen.base.graphicsEngine.get_num_windows()
    painting = gfx.Painting(repaints=repaints)
    for color in ("#00ff00", "#ff0000"):
        scene = gfx.canvas(40, 40)
        art = gfx.Flat(SQUARE, scene, color=color)
        painting.paint(scene, Box(0, 0, 20, 20), (40, 40))
    painting.show(gfx.Layer(), Box(0, 0, 100, 100))
    assert colors_at(screen, (25, 25), (75, 75)) == [RED, BLACK]
    assert not art
    assert screen.base.graphicsEngine.get_num_windows() <= buffers + repaints


def test_a_snapshot_outlasts_the_scene_that_asked_for_it(screen):
    stage = gfx.lit_stage(FULL_LIGHT)
    gfx.Solid(gfx.box(2, 2, 2, "#ff0000"), stage)
    texture = gfx.snapshot(stage, 1, 1, (4, 4))
    screen.app.start()
    screen.frames(2)
    assert set(np.frombuffer(texture.get_ram_image_as("R"), np.uint8)) == {255}


def test_a_halo_leaves_its_core_or_its_box_unlit():
    def nearest(shape):
        return np.abs(shape.points[:, :2]).max(axis=1).min()

    assert len(gfx.halo(10, 10, "#ffffff").triangles) == 30
    assert nearest(gfx.halo(10, 10, "#ffffff", core=0.5, sides=4)) == pytest.approx(5)
    assert nearest(gfx.halo(10, 10, "#ffffff", around=(8, 8))) == pytest.approx(4)


def test_blocks_take_a_colour_each_and_blend_to_their_tops():
    shape = gfx.blocks([(0, 0, 1, 1), (2, 0, 1, 1)], ["#ff0000", "#00ff00"], ["#0000ff"] * 2)
    assert shape.colors[:, :3].argmax(axis=1).tolist() == [0, 0, 2, 2, 1, 1, 2, 2]
    assert shape.points[shape.colors[:, 2] == 1, 1].tolist() == [1] * 4


def test_a_group_can_be_clipped_sheared_and_kept_from_its_parents_tint(screen):
    tinted = gfx.Group(gfx.Layer(), color="#ff0000")
    flat = gfx.Flat(gfx.rect(0, 0, 20, 60, "#ffffff"), tinted)
    flat.keep_own_color()
    flat.lean(by_y=1)
    assert colors_at(screen, (10, 40), (50, 40), (20, 10)) == [BLACK, WHITE, WHITE]
    tinted.clip(left=0, right=100, bottom=20, top=100)
    assert colors_at(screen, (50, 40), (20, 10)) == [WHITE, BLACK]


def test_a_lean_by_z_moves_points_along_x(screen):
    group = gfx.Group()
    group.lean(by_z=0.5)
    assert ursina.scene.get_relative_point(group, (0, 0, 4)) == (2, 0, 4)
