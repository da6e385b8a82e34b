"""The `fps` template, and the glTF files that are written for it."""

import json
import struct

import numpy as np
import pytest
from PIL import Image

from common import gfx
from common.dev.load import load_game
from common.dev.new.art.glb import Material, Part, Track, write_glb
from common.dev.new.create import new_game
from common.input.ursina_pointer import ursina_pointer
from common.sim import Buttons, Match, press, restore, save
from common.sim.models.loading import load_model
from common.sim.recording import read_recording
from tests.support.desktop import ROOT, wait_until

WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}


@pytest.fixture
def script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return new_game("yard", "fps")


@pytest.fixture
def game(script):
    return load_game(script)


def play(match, buttons, ticks):
    for _ in range(ticks):
        if not match.outcome.over:
            match.advance([buttons])


def standing(game, x, z, yaw=0):
    match = Match(game, 1, {})
    hero = match.world.hero
    hero.x, hero.z, hero.yaw = x, z, yaw
    play(match, Buttons(), 10)
    return match


@pytest.mark.thorough
def test_it_is_a_short_file_that_the_cpu_wins(script, game, drive):
    assert len(script.read_text().splitlines()) <= 190
    screen = drive(game, demo=True)
    played = []
    screen.app.audio.play = played.append
    while "kill" not in played:
        screen.frames(draw=False)
    screen.frames()
    assert "Wave 1 of 5 · Score 50" in screen.texts()
    assert screen.entities(gfx.Particles)[0].count >= 40
    assert restore(save(screen.world), type(screen.world)) == screen.world
    assert screen.faults_at_every_size() == []
    screen.play_to_the_end()
    assert "YOU WIN" in screen.texts()


def test_the_right_stick_turns_the_view(game, drive, monkeypatch):
    screen = drive(game)
    # The X server may still be reporting where an earlier test left the real pointer.
    monkeypatch.setattr(ursina_pointer(), "take_motion", lambda: (0, 0))
    pad = screen.plug_in()
    screen.frames(2, draw=False)
    before = screen.world.hero.yaw
    pad.axis("right_x", 1)
    screen.frames(20, draw=False)
    assert screen.world.hero.yaw - before == pytest.approx(70, abs=7)


@pytest.mark.parametrize("place", [(1, -12), (15.5, -13.5), (-4.5, 7), (-13.5, 15.5)])
def test_no_place_is_safe(game, place):
    match = standing(game, *place)
    play(match, Buttons(), 3600)
    assert (match.outcome.over, match.outcome.winner, match.world.health) == (True, None, 0)


def test_running_in_circles_does_not_last(game):
    match = standing(game, 1, -12)
    play(match, Buttons(held=frozenset({"jump"}), y=1, look=(1, 0)), 18_000)
    assert match.outcome.over


@pytest.mark.parametrize("start", [(0, -5, 0), (12, 3.5, -90)], ids=["steps", "ramp"])
def test_the_terrace_is_reached_on_foot(game, start):
    match = standing(game, *start)
    play(match, Buttons(y=1), 85)
    assert match.world.hero.y == pytest.approx(2.9)


def test_a_jump_mounts_a_crate_but_not_the_wall(game):
    match = standing(game, 5.5, -8)
    play(match, Buttons(held=frozenset({"jump"}), y=1), 16)
    play(match, Buttons(), 30)
    assert match.world.hero.y == pytest.approx(1.9)
    match = standing(game, 3, -14)
    play(match, Buttons(held=frozenset({"jump"}), y=-1), 120)
    assert match.world.hero.z == pytest.approx(-15.6)


@pytest.mark.parametrize(("x", "score"), [(-3, 50), (-7, 0)], ids=["open", "behind cover"])
def test_a_shot_stops_at_the_first_thing_in_its_way(game, x, score):
    match = standing(game, x, -10)
    bat = match.world.bats[0]
    bat.x, bat.y, bat.z = x, 1.5, -2.8
    play(match, press("fire"), 1)
    assert match.world.score == score


@pytest.mark.parametrize("name", ["arena", "bat", "gun"])
def test_a_model_keeps_to_the_gltf_specification(script, name):
    data = (script.parent / f"{name}.glb").read_bytes()
    magic, version, length, text_length, kind = struct.unpack_from("<4sIII4s", data)
    assert (magic, version, length, text_length % 4, kind) == (b"glTF", 2, len(data), 0, b"JSON")
    fields = json.loads(data[20 : 20 + text_length])
    binary = data[28 + text_length :]
    assert struct.unpack_from("<I4s", data, 20 + text_length) == (len(binary), b"BIN\0")
    assert fields["buffers"] == [{"byteLength": len(binary)}]
    assert all(fields[key] for key in fields.keys() - {"scene"}), "no list may be empty"
    tables = []
    for accessor in fields["accessors"]:
        view = fields["bufferViews"][accessor["bufferView"]]
        assert view["byteOffset"] % 4 == 0
        own = binary[view["byteOffset"] :][: view["byteLength"]]
        table = np.frombuffer(own, {5126: "<f4", 5125: "<u4"}[accessor["componentType"]])
        tables.append(table.reshape(accessor["count"], WIDTHS[accessor["type"]]))
    for primitive in (each for mesh in fields["meshes"] for each in mesh["primitives"]):
        points, normals = (tables[primitive["attributes"][key]] for key in ("POSITION", "NORMAL"))
        bounds = fields["accessors"][primitive["attributes"]["POSITION"]]
        assert [bounds["min"], bounds["max"]] == [points.min(0).tolist(), points.max(0).tolist()]
        assert np.linalg.norm(normals, axis=1) == pytest.approx(1, abs=1e-4)
        triangles = tables[primitive["indices"]].reshape(-1, 3)
        first, second, third = points[triangles].transpose(1, 0, 2)
        outward = np.cross(second - first, third - first) * normals[triangles].sum(axis=1)
        assert (outward.sum(axis=1) > 0).all(), "fronts are anticlockwise"


@pytest.mark.parametrize("axis", "xyz")
def test_a_written_model_is_read_as_it_was_made(tmp_path, axis):
    shape = gfx.box(1, 2, 3, "#ff8040").moved(1, 2, 3)
    material = Material("checks", Image.new("RGB", (2, 2), "teal"))
    parts = [Part("arm", {material: shape}, at=(4, 5, 6), size=2)]
    write_glb(tmp_path / "arm.glb", parts, {"turn": [Track("arm", axis, {0: 0, 60: 80})]})
    model = load_model(tmp_path / "arm.glb")
    [node] = model.nodes
    [surface] = node.surfaces
    points, _ = model.posed("turn", 0.5).shaped(0, node, surface)
    expected = shape.rotated(**{axis: 40}).scaled(2).moved(4, 5, 6)
    assert points == pytest.approx(expected.points, abs=1e-4)
    assert surface.colors == pytest.approx(shape.colors, abs=1e-4)
    assert surface.material.picture.getpixel((0, 0))[:3] == (0, 128, 128)


@pytest.mark.thorough
def test_a_recording_made_with_a_real_mouse_verifies(script, game, desktop, hub, tmp_path):
    flags = "--seed=1", "--size=480x360", "--record=m.json"
    process = desktop.start(ROOT / "hub.py", "play", "yard", *flags, cwd=tmp_path)
    wait_until(lambda: desktop.front()["locked"], desktop.output)
    desktop.hold("w", "space")
    desktop.run("xdotool", "mousedown", 1)

    def let_frames_pass():
        """A move that came just as the pointer was sent back to the middle would be lost."""
        frame = desktop.front()["frame"]
        wait_until(lambda: desktop.front()["frame"] > frame + 5)

    for _ in range(10):
        let_frames_pass()
        desktop.run("xdotool", "mousemove_relative", "--", 20, -7, "sleep", 0.05)
    let_frames_pass()
    desktop.run("xdotool", "mouseup", 1)
    desktop.release("w", "space")
    desktop.close_window()
    assert process.wait(30) == 0
    assert hub("replay", "m.json", "--verify").returncode == 0
    recording = read_recording(tmp_path / "m.json")
    match = recording.begin(game)
    for buttons in list(match.tape.buttons):
        match.repeat(buttons)
    hero = match.world.hero
    assert (hero.yaw, hero.pitch) == pytest.approx((24, 8.4), abs=0.1), "0.12 degrees a pixel"
    assert hero.z > -11
    assert match.world.since_shot < match.tick, "it fired"
