"""Saving a texture, a model or a sound under `dev`, in a plain app and in a kit game."""

import pytest
from PIL import Image

from common.audio import tone
from tests.support.plain_app import write_app
from tests.support.workshop import COUNTER

SHOWS_ITS_ASSETS = """
from panda3d.core import Vec4 as Texel
from ursina import Audio, Entity, Text
class Thing(Entity):
    def __init__(self):
        super().__init__(model="rock", texture="skin")
        self.sound = Audio("hum", loop=True)
        self.label = Text()
        self.presses = 0
    def input(self, key):
        self.presses += key == "space"
    def update(self):
        texel = Texel()
        self.texture._texture.peek().lookup(texel, 0.5, 0.5)
        low, high = self.model.get_tight_bounds()
        self.label.text = (
            f"red {texel.x:.0f} width {high.x - low.x:.0f} length {self.sound.length:.0f}"
            f" playing {self.sound.playing} presses {self.presses}"
        )
"""


def save_assets(folder, *, red, width, seconds):
    Image.new("RGB", (4, 4), (255 * red, 0, 99)).save(folder / "skin.png")
    (folder / "rock.obj").write_text(f"v 0 0 0\nv {width} 0 0\nv 0 1 0\nf 1 2 3\n")
    (folder / "hum.wav").write_bytes(tone("sine", 200, seconds).wav())


@pytest.fixture(params=["plain", "kit"])
def game(request, tmp_path):
    (folder := tmp_path / "game").mkdir()
    (folder / "art").mkdir()
    save_assets(folder / "art", red=0, width=1, seconds=1)
    if request.param == "plain":
        write_app(folder, SHOWS_ITS_ASSETS + "Thing()", "main.py")
    else:
        source = COUNTER.replace("\nrun(", SHOWS_ITS_ASSETS + "run(")
        (folder / "main.py").write_text(source.replace("view=View", "view=lambda session: Thing()"))
    return request.param, folder / "art"


def start(open_hub, desktop, command, name="game"):
    desktop.env["ALSOFT_DRIVERS"] = "null"
    return open_hub(command, name, "--size=640x360")


@pytest.mark.thorough
def test_they_reload(open_hub, desktop, game):
    kind, art = game
    start(open_hub, desktop, "dev")
    desktop.tap("space")
    desktop.wait_for("red 0 width 1 length 1 playing 1 presses 1")
    for red, size in ((1, 2), (0, 3)):
        save_assets(art, red=red, width=size, seconds=size)
        shown = desktop.wait_for(f"red {red} width {size} length {size} playing 1")
    if kind == "plain":
        assert shown.endswith("presses 1")
        assert not any("ran again" in text for text in desktop.texts())


@pytest.mark.thorough
def test_a_model_that_changed_between_two_runs_is_not_the_old_one(open_hub, desktop, game):
    _, art = game
    first = start(open_hub, desktop, "play")
    desktop.wait_for("width 1")
    first.terminate()
    first.wait(30)
    assert (art.parent / "models_compressed/rock.bam").exists()
    save_assets(art, red=0, width=5, seconds=1)
    start(open_hub, desktop, "play")
    desktop.wait_for("width 5")


def test_a_texture_that_was_missing_arrives(open_hub, desktop, tmp_path):
    write_app(tmp_path, 'Text(f\'has {Entity(model="quad", texture="skin").texture}\')')
    open_hub("dev", "app")
    desktop.wait_for("has ")
    Image.new("RGB", (4, 4)).save(tmp_path / "skin.png")
    desktop.wait_for("has skin.png")


def test_a_texture_keeps_its_filter_and_outlasts_a_damaged_save(open_hub, desktop, tmp_path):
    save_assets(tmp_path, red=0, width=1, seconds=1)
    shows = "Text(ignore=False, update=lambda: setattr(it, 'text', f'filter {skin.magfilter}'))"
    write_app(tmp_path, SHOWS_ITS_ASSETS + f"skin = Thing().texture._texture\nit = {shows}")
    start(open_hub, desktop, "dev", "app")
    crisp = desktop.wait_for("filter ")
    (tmp_path / "skin.png").write_text("cut short")
    desktop.wait_for("skin.png: it is missing, or is not a picture")
    Image.new("RGB", (4, 4), "red").save(tmp_path / "skin.png")
    desktop.wait_for("red 1")
    assert desktop.wait_for("filter ") == crisp
