"""Reading glTF and OBJ, and drawing them in the kit's light."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from common import gfx
from common.engine import ursina
from common.sim import Walls3D
from common.sim.files import FileError
from common.sim.models.loading import load_model
from tests.support.art import BLUE, GREEN, RED, Gltf, write_floor, write_tiles
from tests.support.tiny_game import GAME

FLAT_LIGHT = gfx.Lighting(sun="#000", sky="#fff", ground="#fff", rim="#000")
HALF_TURN = (0, 0, 1, 0)


def corner_at(path, animation=None, seconds=0.0):
    """The square's top right one."""
    model = load_model(path)
    index, node = next((index, node) for index, node in enumerate(model.nodes) if node.surfaces)
    return model.posed(animation, seconds).shaped(index, node, node.surfaces[0])[0][2].tolist()


@pytest.mark.parametrize("name", ["a.glb", "a.gltf"])
def test_nodes_nest_and_z_points_away(tmp_path, name):
    gltf = Gltf()
    gltf.nodes.append({"children": [0], "translation": [0, 0, 5], "rotation": HALF_TURN})
    gltf.nodes[0]["matrix"] = [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 1, 0, 0, 1]
    gltf.fields["scenes"] = [{"nodes": [1]}]
    path = gltf.write(tmp_path / name)
    assert corner_at(path) == [-3, -2, -5]
    assert Walls3D.load(path, scale=2).cast((0, 0, 0), (0, 0, -1)).distance == 10


@pytest.mark.parametrize(
    ("channel", "values", "interpolation", "halfway"),
    [
        ("translation", [(0, 0, 0), (4, 0, 0)], "LINEAR", [3, 1, 0]),
        ("translation", [(0, 0, 0), (4, 0, 0)], "STEP", [1, 1, 0]),
        (
            "translation",
            [(0, 0, 0), (0, 0, 0), (8, 0, 0), (0, 0, 0), (4, 0, 0), (0, 0, 0)],
            "CUBICSPLINE",
            [4, 1, 0],
        ),
        ("rotation", [(0, 0, 0, 1), HALF_TURN], "LINEAR", [-1, 1, 0]),
        ("scale", [(1, 1, 1), (3, 1, 1)], "LINEAR", [2, 1, 0]),
        ("weights", [0, 1], "LINEAR", [1, 2, 0]),
    ],
)
def test_each_kind_of_animation(tmp_path, channel, values, interpolation, halfway):
    gltf = Gltf().animate("go", 0, channel, values, interpolation)
    gltf.primitive["targets"] = [{"POSITION": gltf.add([(0, 2, 0)] * 4)}]
    assert corner_at(gltf.write(tmp_path / "a.glb"), "go", 0.5) == pytest.approx(halfway)


def skinned():
    gltf = Gltf().animate("bend", 2, "translation", [(0, 1, 0), (4, 1, 0)])
    gltf.nodes += [{"children": [2]}, {"translation": [0, 1, 0]}]
    gltf.nodes[0]["skin"] = 0
    gltf.fields["scenes"] = [{"nodes": [0, 1]}]
    down = np.eye(4)
    down[3, 1] = -1
    gltf.fields["skins"] = [{"joints": [1, 2], "inverseBindMatrices": gltf.add([np.eye(4), down])}]
    weights = [(1, 0, 0, 0)] * 2 + [(0.5, 0.5, 0, 0)] * 2
    gltf.primitive["attributes"] |= {
        "JOINTS_0": gltf.add([(0, 1, 0, 0)] * 4, "<u2"),
        "WEIGHTS_0": gltf.add(weights),
    }
    return gltf


def test_a_skin_follows_its_joints_by_its_weights(tmp_path):
    path = skinned().write(tmp_path / "a.glb")
    assert (corner_at(path), corner_at(path, "bend", 1)) == ([1, 1, 0], [3, 1, 0])


@pytest.fixture
def screen(drive):
    opened = drive(GAME, size=(400, 400))
    opened.camera = gfx.EyeCamera(90)
    opened.camera.look((0, 0, -2), 0, 0)
    return opened


def textured(folder, kind):
    write_tiles(folder / "my tiles.png")
    if kind == "obj":
        (folder / "a.mtl").write_text(
            "\ufeffnewmtl skin\r\nKd 0.8 0.8 0.8\r\nmap_Kd C:\\Art\\My Tiles.png\r\n"
        )
        corners = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
        (folder / "a.obj").write_text(
            f"mtllib a.mtl\n\n{corners}usemtl skin\nf 1/1 2/2 3/3 4/4 # All."
        )
        return folder / "a.obj"
    gltf = Gltf().paint(pbrMetallicRoughness={"baseColorTexture": {"index": 0}})
    gltf.fields |= {"textures": [{"source": 0}], "images": [{"uri": "my%20tiles.png"}]}
    return gltf.write(folder / "a.glb")


@pytest.mark.parametrize("kind", ["obj", "glb"])
def test_its_front_faces_the_camera_with_its_texture_upright(screen, tmp_path, kind):
    FLAT_LIGHT.shine_on(ursina.scene)
    model = gfx.Model(textured(tmp_path, kind))
    picture = screen.picture()
    assert [picture.getpixel((x, 130)) for x in (130, 200, 270)] == [RED, GREEN, BLUE]
    model.rotation_y = 180
    assert not np.asarray(screen.picture()).any()


@pytest.mark.parametrize("shadows", [False, True])
@pytest.mark.parametrize("fog_range", [(99, 100), (0, 4)])
def test_it_takes_the_same_light_and_fog_as_a_solid(screen, tmp_path, fog_range, shadows):
    gfx.Lighting(fog="#204080", fog_range=fog_range, shadows=shadows).shine_on(ursina.scene)
    paint = {"baseColorFactor": [0.6**2.2, 0.4**2.2, 0.2**2.2, 1]}
    model = gfx.Model(
        Gltf().paint(pbrMetallicRoughness=paint).write(tmp_path / "a.glb"), scale=0.05
    )
    lit = screen.picture().getpixel((200, 200))
    ursina.destroy(model)
    gfx.Solid(gfx.box(0.1, 0.1, 0.001, "#996633"))
    assert lit == pytest.approx(screen.picture().getpixel((200, 200)), abs=2)
    assert lit != (153, 102, 51)


def test_it_plays_by_the_tick_and_needs_no_lighting(screen, tmp_path):
    model = gfx.Model(
        Gltf().animate("go", 0, "translation", [(0, 0, 0), (9, 0, 0)]).write(tmp_path / "a.glb")
    )
    seen = []
    for tick, loops in ((30, True), (0, True), (60, True), (600, False)):
        model.play("go", tick, loops=loops)
        seen.append(any(screen.picture().getpixel((200, 200))))
    assert (seen, model.animation_ticks) == ([False, True, True, False], {"go": 60})
    with pytest.raises(FileError, match="no animation 'og'; it has go"):
        model.play("og")


@pytest.mark.parametrize("floor", ["solid", "model", "figure"])
def test_the_sun_casts_shadows_until_the_scene_ends(screen, tmp_path, floor):
    windows = len(screen.base.graphicsEngine.windows)
    screen.camera.look((0, 9, 0), 0, -90)
    gfx.Lighting((1, 1, 0), "#fff", "#444", "#444", "#000", shadows=True).shine_on(ursina.scene)
    slab = gfx.box(20, 0.01, 20, "#808080")
    if floor == "model":
        gfx.Model(write_floor(tmp_path / "a.obj"), x=7)
    elif floor == "solid":
        gfx.Solid(slab)
    else:
        gfx.SolidFigure(gfx.SolidSkeleton([gfx.Joint("all", None, (0, 0), slab)]))
    gfx.Solid(gfx.box(1, 0.1, 1, "#fff"), position=(2, 2, 0))
    gfx.Glow(gfx.blob_shadow(0.5), position=(2, 4, 0))
    picture = screen.picture()
    shaded, *open_ground = (picture.getpixel(at)[0] for at in ((200, 200), (160, 200), (200, 160)))
    assert open_ground[0] == open_ground[1] > 2 * shaded > 0
    screen.app.start()
    screen.frames(3)
    assert len(screen.base.graphicsEngine.windows) == windows


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            {"extensionsRequired": ["KHR_draco_mesh_compression"]},
            "it needs KHR_draco_mesh_compression",
        ),
        ({"asset": {"version": "1.0"}}, "it is not glTF 2"),
        ({"nodes": [{"children": [0]}]}, "two parents"),
        ({"nodes": [{}]}, "it has no triangles"),
        ({"accessors": [{"count": 10**12, "type": "VEC3"}]}, "2,000,000 triangles"),
        ({"images": [{"uri": "http://127.0.0.1/a.png"}]}, "nothing is fetched"),
        ({"images": [{"uri": "gone.png"}]}, "gone.png: there is no such file"),
    ],
)
def test_a_bad_gltf_gets_one_message(tmp_path, change, cause):
    gltf = Gltf().paint(pbrMetallicRoughness={"baseColorTexture": {"index": 0}})
    Image.new("RGB", (1, 1)).save(tmp_path / "a.png")
    gltf.fields |= {"textures": [{"source": 0}], "images": [{"uri": "a.png"}]} | change
    with pytest.raises(FileError, match=re.escape(cause)):
        load_model(gltf.write(tmp_path / "a.glb"))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.obj", "v 0 0 0\nf 1 2 3", "a point that is not there"),
        ("a.obj", "hello", "it has no triangles"),
        ("a.obj", "v 0 0 x\nf 1 1 1", "is not an OBJ model"),
        ("a.glb", "glTF", "cut short"),
        ("a.fbx", "x", "a model is a .glb, .gltf or .obj"),
    ],
)
def test_any_other_bad_model_gets_one_message(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(FileError, match=f"{name}: .*{re.escape(cause)}"):
        load_model(tmp_path / name)


def test_any_damage_to_a_gltf_is_read_or_refused_and_never_a_crash(screen, tmp_path):
    path = skinned().write(tmp_path / "a.gltf")
    words = re.split(r"(-?\b[\w.]+\b)", path.read_text())

    @given(
        st.integers(0, len(words) // 2 - 1),
        st.sampled_from(["-1", "0", "1", "7", "1e99", "null", "[]", "x"]),
    )
    @settings(max_examples=400)
    def damage(place, word):
        path.write_text("".join([*words[: 2 * place + 1], word, *words[2 * place + 2 :]]))
        try:
            model = gfx.Model(path)
        except FileError as refusal:
            assert str(tmp_path) in str(refusal)
        else:
            for animation in model.animation_ticks:
                model.play(animation, 30)

    damage()
