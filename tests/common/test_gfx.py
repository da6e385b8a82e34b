import math

import numpy as np
import pytest

from common import gfx
from common.engine import Entity, ursina
from common.gfx.particles import MOST_PARTICLES
from tests.support.tiny_game import GAME

RED = "#ff0000"


def area(shape):
    a, b, c = shape.points[shape.triangles].transpose(1, 0, 2)
    return np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2


def volume(shape):
    """It is positive only if every face is wound outward."""
    a, b, c = shape.points[shape.triangles].transpose(1, 0, 2)
    return (a * np.cross(c, b)).sum() / 6


@pytest.mark.parametrize("order", [1, -1])
def test_a_concave_outline_is_filled_whichever_way_it_runs(order):
    corners = [(0, 0), (4, 0), (4, 4), (2, 1), (0, 4)][::order]
    assert area(gfx.polygon(corners, RED)) == 10


@pytest.mark.parametrize(
    ("solid", "expected"),
    [
        (gfx.box(1, 2, 3, RED), 6),
        (gfx.box(1, 2, 3, RED).scaled(-2, 1, 1).rotated(10, 20, 30), 12),
        (gfx.prism([(0, 0), (0, 4), (2, 1), (4, 4), (4, 0)], 2, RED), 20),
        (gfx.cylinder(1, 3, RED, top=0, sides=48, faceted=True), math.pi),
        (gfx.sphere(1, RED, sides=48), 4 / 3 * math.pi),
    ],
)
def test_solids_are_closed_and_face_outward(solid, expected):
    assert volume(solid) == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize("seed", range(20))
def test_a_ragged_outline_is_filled_exactly(seed):
    corners = gfx.arc(0, 360, 31)[:-1] * np.random.default_rng(seed).uniform(2, 20, (30, 1))
    (x, y), (next_x, next_y) = corners.T, np.roll(corners, -1, axis=0).T
    assert area(gfx.polygon(corners, RED)) == pytest.approx(
        (x * next_y - y * next_x).sum() / 2, 1e-4
    )


def test_an_outline_that_crosses_or_touches_itself_is_survived():
    rng = np.random.default_rng(0)
    for _ in range(300):
        shape = gfx.polygon(rng.integers(0, 5, (12, 2)), RED)
        assert shape.triangles.max() < len(shape.points) and np.isfinite(shape.normals).all()


def test_cropping_keeps_only_what_can_be_seen():
    row = gfx.join(gfx.rect(10 * n, 0, 2, 2, RED) for n in range(10))
    assert area(row.cropped(15, 41, 0, 5)) == 3 * 4


def test_a_wrong_colour_is_named():
    with pytest.raises(ValueError, match="'red' is not a colour"):
        gfx.rect(0, 0, 1, 1, "red")


def test_keyframes_ease_between_poses_and_hold_the_ends():
    keys = [(0, {"arm": 10}), (4, {"arm": 30, "leg": 8})]
    assert [gfx.keyframes(frame, keys)["arm"] for frame in (-1, 2, 9)] == [10, 20, 30]


def test_a_shake_is_over_in_a_fifth_of_a_second(screen):
    camera = gfx.FlatCamera(100, 100)
    rest = ursina.camera.position
    camera.shake(5)
    screen.frames(1, 0.01, draw=False)
    assert ursina.camera.position != rest
    screen.frames(3, 0.06, draw=False)
    assert ursina.camera.position == rest


@pytest.fixture
def screen(drive):
    return drive(GAME, size=(400, 400))


@pytest.mark.parametrize("bend", [1, -1])
def test_a_limb_reaches_its_target_and_is_drawn_there(screen, bend):
    gfx.FlatCamera(100, 100)
    joints = [
        gfx.Joint("upper", None, (50, 50)),
        gfx.Joint("lower", "upper", (0, -20), gfx.ellipse(0, -20, 3, 3, RED)),
    ]
    rig = gfx.Rig(gfx.Skeleton(joints), gfx.Layer())
    rig.pose(dict(zip(("upper", "lower"), gfx.reach(25, 10, 20, bend), strict=True)))
    assert rig.locate("lower", 0, -20) == pytest.approx((75, 60))
    screen.frames(3)
    assert screen.picture().getpixel((300, 160)) == (255, 0, 0)


def test_a_solid_rig_turns_as_shapes_do_and_is_lit_from_the_sun(screen):
    gfx.Lighting(toward_sun=(1, 0, 0), rim="#000000").shine_on(ursina.scene)
    camera = gfx.FollowCamera()
    camera.follow((0, 1, -6), (0, 0, 0))
    rig = gfx.SolidRig(
        gfx.SolidSkeleton([gfx.Joint("ball", shape=gfx.sphere(1, RED))]), ursina.scene
    )
    rig.pose({"ball": 80, "ball.rx": 20, "ball.ry": 30})
    turned = gfx.box(1e-4, 1e-4, 1e-4, RED).moved(0, -1).rotated(20, 30, 80)
    assert rig.locate("ball", (0, -1, 0)) == pytest.approx(turned.points[0], abs=1e-3)
    picture = screen.picture()
    assert picture.getpixel((260, 200))[0] > picture.getpixel((140, 200))[0] + 60 > 60
    assert camera.ground_under(200, 200) == pytest.approx((0, 0), abs=1e-3)


def test_particles_are_capped_stop_in_a_pause_and_die(screen):
    particles = gfx.Particles(gfx.Layer())
    for _ in range(4):
        particles.emit(gfx.Burst((RED,), count=1000, life=0.2), (0, 0))
    screen.app.pause()
    screen.run(0.3)
    assert particles.count == MOST_PARTICLES
    screen.app.resume()
    screen.run(0.3)
    assert particles.count == 0


def test_a_trail_is_drawn_and_then_fades(screen):
    gfx.FlatCamera(100, 100)
    trail = gfx.Trail(gfx.Layer(), RED, width=10, seconds=0.5)
    trail.follow(10, 50)
    trail.follow(90, 50)
    assert screen.picture().getpixel((200, 200)) == (255, 0, 0)
    screen.run(0.6)
    assert screen.picture().getpixel((200, 200)) == (0, 0, 0)


def test_depth_is_cleared_for_whatever_needs_it_and_not_for_layers(drive):
    screen = drive(GAME)
    for loose in ursina.scene.find_all_matches("**/+GeomNode"):
        loose.remove_node()  # Left by the tests that have no scene.

    def passes():
        screen.frames(1)
        window = screen.base.win
        return window.get_clear_depth_active(), len(window.get_active_display_regions())

    gfx.draw(gfx.rect(0, 0, 1, 1, RED), gfx.Layer())
    assert passes() == (False, 2)
    Entity(model="cube")
    assert passes() == (True, 2)
    Entity(parent=ursina.camera.ui, model="quad")
    assert passes() == (True, 4)
