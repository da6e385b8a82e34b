"""Moving and casting among walls, with no window."""

import math
import subprocess
import sys

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from common.sim import Area, Block, Body, Body3D, Level, Walls, Walls3D, checksum, heading
from common.sim.collision.sweep import Sweep
from tests.support.art import ACROSS, write_floor, write_grid

FLOOR = Area(0, -8, 1000, 8)
RAMP = [(0, 0), (32, 32), (64, 32), (96, 0)]

places = st.floats(-60, 60)
sizes = st.floats(0.01, 20)
speeds = st.one_of(st.floats(-40, 40), st.floats(-1e6, 1e6), st.sampled_from([0, 16, -16]))
areas = st.builds(Area, places, places, sizes, sizes)
blocks = st.builds(Block, places, places, places, sizes, sizes, sizes)
outlines = st.lists(st.tuples(places, places), min_size=2, max_size=3, unique=True)
moves = st.lists(st.tuples(speeds, speeds, speeds), min_size=1, max_size=6)
ways = st.sampled_from(["move", "slide"])


def run(walls, body, ticks, speed_x=0.0, gravity=0.5, **options):
    for _ in range(ticks):
        body.speed_x = speed_x
        body.speed_y -= gravity
        walls.move(body, **options)
        yield body


def stand(walls, x, y=100.0):
    *_, body = run(walls, Body(x, y, 4, 6), 40)
    assert body.on_ground
    return body


@given(st.lists(areas, max_size=8), st.lists(outlines, max_size=4), places, places, moves, ways)
@settings(max_examples=300)
def test_a_body_never_enters_anything_and_never_leaves_a_room_of_thin_walls(
    boxes, polygons, x, y, steps, way
):
    room = [
        [(-80, -80), (80, -80)],
        [(80, -80), (90, 80)],
        [(90, 80), (-80, 80)],
        [(-80, 80), (-80, -80)],
    ]
    walls = Walls(boxes, polygons=[*polygons, *room])
    body = Body(x, y, 3, 5, step_height=2)
    assume(not walls.overlaps(body))
    for body.speed_x, body.speed_y, _ in steps:
        getattr(walls, way)(body)
        assert not walls.overlaps(Area(body.x, body.y, 2.9999, 4.9999))
        assert -80 < body.x < 90 and abs(body.y) < 80


@pytest.fixture(scope="module")
def cave(tmp_path_factory):
    """A ring of tiles, with slopes and a block inside."""
    rows = [
        [1] * 9,
        *([1, *[0] * 7, 1] for _ in range(5)),
        [1, 0, 4, 1, 4 | ACROSS, 0, 0, 4, 1],
        [1] * 9,
    ]
    rows[3][5] = 1
    return Level.load(write_grid(tmp_path_factory.mktemp("cave") / "cave.tmx", rows)).walls(
        "Ground"
    )


@given(st.floats(22, 120), st.floats(40, 100), moves, ways)
@settings(max_examples=300)
def test_no_speed_takes_a_body_into_or_through_tiles(cave, x, y, steps, way):
    body = Body(x, y, 5, 7)
    assume(not cave.overlaps(body))
    for body.speed_x, body.speed_y, _ in steps:
        getattr(cave, way)(body)
        assert not cave.overlaps(Area(body.x, body.y, 4.9999, 6.9999))
        assert 16 < body.x < 128 and 16 < body.y < 112


@pytest.fixture(scope="module")
def cell(tmp_path_factory):
    """A closed, slanted shell of eight triangles."""
    tips = "v 90 0 0\nv -90 0 0\nv 0 70 0\nv 0 -70 0\nv 0 0 90\nv 0 0 -90\n"
    faces = "".join(f"f {x} {y} {z}\n" for x in (1, 2) for y in (3, 4) for z in (5, 6))
    (path := tmp_path_factory.mktemp("cell") / "cell.obj").write_text(tips + faces)
    return path


@given(st.lists(blocks, max_size=4), moves, ways)
@settings(max_examples=200)
def test_no_speed_takes_a_body_out_of_a_closed_mesh(cell, boxes, steps, way):
    walls = Walls3D.load(cell, boxes=boxes)
    body = Body3D(1, 2, 3, 2, 4, step_height=1)
    assume(not walls.overlaps(body))
    for body.speed_x, body.speed_y, body.speed_z in steps:
        getattr(walls, way)(body)
        assert abs(body.x) / 90 + abs(body.y) / 70 + abs(body.z) / 90 < 1
        assert not walls.overlaps(Block(body.x, body.y, body.z, 1.9999, 3.9999, 1.9999))


@given(places, places, places)
def test_every_ray_meets_a_closed_mesh_on_its_surface(cell, x, y, z):
    assume(math.hypot(x, y, z) > 1e-3)
    hit = Walls3D.load(cell).cast((0, 0, 0), (x, y, z))
    across, up, deep = map(abs, hit.point)
    assert across / 90 + up / 70 + deep / 90 == pytest.approx(1, abs=1e-4)


@given(st.lists(areas, min_size=1, max_size=30), places, places, st.floats(0, math.tau))
def test_a_ray_meets_the_nearest_of_many_boxes(boxes, x, y, angle):
    ray = (x, y), (math.cos(angle), math.sin(angle)), 500
    distances = [hit.distance for box in boxes if (hit := Walls([box]).cast(*ray))]
    hit = Walls(boxes).cast(*ray)
    assert (hit and hit.distance) == pytest.approx(min(distances, default=None))


@given(moves)
def test_a_mirrored_move_has_the_mirrored_result(steps):
    ends = []
    for side in (1, -1):
        walls = Walls(
            [FLOOR, Area(side * 150, 50, 5, 50)], polygons=[[(side * x, y) for x, y in RAMP]]
        )
        body = Body(side * -20, 30, 4, 6)
        for across, up, _ in steps:
            body.speed_x, body.speed_y = side * across, up
            walls.move(body)
        ends.append((side * body.x, body.y, body.on_ground))
    assert ends[0] == pytest.approx(ends[1], abs=1e-4)


def test_it_lands_exactly_and_stops_at_walls_and_ceilings():
    walls = Walls([FLOOR, wall := Area(50, 50, 10, 50), Area(0, 60, 20, 10)])
    body = stand(walls, 0, y=30)
    assert (body.y, body.speed_y) == (6, 0)
    body.speed_y = 500
    walls.move(body)
    assert (body.y, body.on_ceiling, body.on_ground, body.speed_y) == (44, True, False, 0)
    body.speed_x = 1e9
    assert walls.move(body) == [wall]
    assert (body.x, body.on_wall, body.speed_x) == (36, 1, 0)


@pytest.mark.parametrize("speed", [0.7, 3, -3, 7.3])
def test_it_keeps_its_speed_and_its_feet_over_slopes_and_seams(cave, speed):
    walls = Walls([FLOOR], polygons=[RAMP])
    start = -20 if speed > 0 else 120
    for tick, body in enumerate(run(walls, stand(walls, start), int(140 / abs(speed)), speed), 1):
        assert body.on_ground and body.x == pytest.approx(start + speed * tick)
    start = 24 if speed > 0 else 100
    for tick, body in enumerate(
        run(cave, stand(cave, start, y=50), int(76 / abs(speed)), speed), 1
    ):
        assert body.on_ground and body.x == pytest.approx(start + speed * tick)


def test_it_stands_still_on_a_slope_and_cannot_walk_up_a_cliff():
    walls = Walls([FLOOR], polygons=[RAMP, [(200, 0), (210, 40), (210, 0)]])
    *_, body = run(walls, stand(walls, 10), 600)
    assert (body.x, body.y) == pytest.approx((10, 20))
    *_, body = run(walls, stand(walls, 180), 60, speed_x=3)
    assert (body.x, body.y, body.on_wall) == pytest.approx((196, 6, 1))


def test_it_falls_from_an_edge():
    walls = Walls([FLOOR, Area(0, 50, 10, 50)])
    grounded = [body.on_ground for body in run(walls, stand(walls, 0, y=120), 8, speed_x=3)]
    assert grounded == [True] * 4 + [False] * 4


def test_a_one_way_platform_holds_only_what_comes_down_on_it():
    walls = Walls([FLOOR], one_way=[Area(0, 28, 20, 2)])
    body = stand(walls, 0, y=10)
    body.speed_y = 8
    *_, body = run(walls, body, 60)
    assert body.y == 36
    next(run(walls, body, 1, drop=True))
    assert [*run(walls, body, 30)][-1].y == 6
    assert [*run(walls, Body(-40, 28, 4, 6), 20, speed_x=4, gravity=0)][-1].x == 40


def test_it_fits_a_gap_of_its_own_size_and_slides_along_a_slanted_wall():
    body = Body(-30, 0, 8, 8, speed_x=100)
    Walls([Area(0, 16, 20, 8), Area(0, -16, 20, 8)]).slide(body)
    assert body.x == 70
    body = Body(-1, 1, 1, 1, speed_x=10)
    Walls(polygons=[RAMP]).slide(body)
    assert (body.x, body.y) == pytest.approx((4, 6))


def test_a_concave_outline_has_its_hollow():
    cup = [(0, 0), (60, 0), (60, 40), (50, 40), (50, 10), (10, 10), (10, 40), (0, 40)]
    assert stand(Walls(polygons=[cup]), 30).y == 16


@pytest.mark.parametrize("way", [(1.3, 0), (-2, 0.5), (0.4, -1.5)])
def test_it_rides_a_moving_platform_for_ten_seconds_without_sliding(way):
    walls = Walls()
    lift = Body(0, 0, 20, 2, *way)
    body = Body(5, 8, 4, 6, on_ground=True)
    for _ in range(600):
        walls.slide(lift)
        next(run(walls, body, 1, boxes=[lift]))
    assert (body.x - lift.x, body.y - lift.y, body.on_ground) == pytest.approx((5, 8, True))


def test_a_box_pushes_a_body_but_never_through_a_wall():
    walls = Walls([Area(30, 0, 1, 50)])
    body = Body(10, 0, 4, 6)
    for x in range(20):
        walls.slide(body, [Area(x, 0, 6, 60)])
    assert body.x == pytest.approx(25)


def test_it_climbs_a_step_no_higher_than_its_own():
    walls = Walls3D(
        [Block(0, -1, 0, 50, 1, 50), Block(5, 0, 0, 2, 0.3, 9), Block(9, 0, 0, 2, 1, 9)]
    )
    body = Body3D(0, 0.9, 0, 0.3, 0.9, step_height=0.4)
    *_, body = run(walls, body, 100, speed_x=0.1, gravity=0.01)
    assert (body.x, body.y, body.on_wall) == pytest.approx((6.7, 1.2, True))


def test_it_walks_a_meshs_ramp_and_slides_along_its_wall(tmp_path):
    walls = Walls3D.load(write_floor(tmp_path / "yard.obj"))
    body = Body3D(0, 1, 0, 0.3, 0.9, speed_z=0.02)
    highest = max(body.y for body in run(walls, body, 150, speed_x=0.1, gravity=0.01))
    assert (highest, body.x, body.y, body.z) == pytest.approx((2.9, 7.7, 0.9, 3), abs=0.02)
    hit = walls.cast((0, 5, 0), heading(90))
    assert (hit.point, hit.normal, hit.distance, hit.thing) == ((8, 5, 0), (-1, 0, 0), 8, "wall")
    assert walls.cast((0, 5, 0), heading(90), reach=7) is None


def test_a_ray_does_not_slip_between_two_tiles_and_one_from_inside_meets_at_once(cave):
    assert cave.cast((96, 50), (0, -1)).point == pytest.approx((96, 16))
    assert cave.cast((8, 8), (1, 0)).distance == 0
    assert cave.cast((50, 50), (0, 0)) is None


def test_the_cost_follows_what_is_near_and_not_the_levels_size(tmp_path, monkeypatch):
    offers = []
    offer = Sweep.offer
    monkeypatch.setattr(Sweep, "offer", lambda *given, **at: offers.append(offer(*given, **at)))
    counts = []
    for side in (10, 400):
        rows = [[0] * side if row == side - 2 else [1] * side for row in range(side)]
        crates = [
            Area(16 * (n % side), -16 * (n // side) - 8, 8, 8) for n in range(side * side // 4)
        ]
        for walls in (
            Level.load(write_grid(tmp_path / f"{side}.tmx", rows)).walls("Ground"),
            Walls(crates),
        ):
            offers.clear()
            walls.move(Body(40, 24, 4, 6, speed_x=1, speed_y=-1e6))
            counts.append(len(offers))
    assert max(counts) < 100


def test_a_speed_that_is_not_a_number_is_refused():
    with pytest.raises(ValueError, match="finite"):
        Walls().move(Body(0, 0, 1, 1, speed_x=math.nan))


def test_it_loads_no_engine_and_repeats_in_another_process(tmp_path):
    code = f"""
from common.sim import *
walls, body = Walls3D.load({str(write_floor(tmp_path / "yard.obj"))!r}), Body3D(0, 1, 0, 0.3, 0.9)
for tick in range(200):
    body.speed_x, _, body.speed_z = (part / 9 for part in heading(tick))
    body.speed_y -= 0.01
    walls.move(body)
"""
    here = {}
    exec(code, here)
    report = "import sys; print(checksum(body), 'panda3d' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code + report], text=True)
    assert printed.split() == [checksum(here["body"]), "False"]


@given(st.floats(0.5, 40), st.floats(1, 60), st.sampled_from(["boxes", "one_way"]))
def test_a_rising_platform_catches_a_falling_body(speed, height, kind):
    lift = Body(0, 0, 20, 2, speed_y=speed)
    body = Body(0, 9 + height, 5, 7)
    for _ in range(40):
        lift.y += speed
        body.speed_y -= 0.3
        Walls().move(body, **{kind: [lift]})
    assert body.on_ground and body.y == pytest.approx(lift.y + 9)


@given(st.floats(3, 200))
def test_a_moving_box_pushes_at_any_speed(speed):
    pusher = Body(-40, 0, 4, 10, speed_x=speed)
    body = Body(0, 0, 5, 7)
    for _ in range(20):
        pusher.x += speed
        Walls().slide(body, [pusher])
    assert body.x == pytest.approx(pusher.x + 9)


@given(st.floats(20, 76), st.floats(1, 31))
def test_a_body_put_among_tiles_comes_out(x, y):
    corners = [(8 + 16 * column, 8 + 16 * row) for column in range(6) for row in range(2)]
    walls = Walls([Area(*corner, 8, 8) for corner in corners])
    body = Body(x, y, 5, 6)
    walls.slide(body)
    assert not walls.overlaps(body)


def test_a_concave_face_keeps_its_notch(tmp_path):
    corners = [(4, 1), (1, 1), (1, 4), (0, 4), (0, 0), (4, 0)]
    points = "".join(f"v {x} 0 {-z}\n" for x, z in corners)
    (tmp_path / "floor.obj").write_text(points + "f 1 2 3 4 5 6\n")
    walls = Walls3D.load(tmp_path / "floor.obj")
    is_floor = [bool(walls.cast((x, 1, z), (0, -1, 0))) for x, z in ((2, 2), (3, 0.5), (0.5, 3))]
    assert is_floor == [False, True, True]
