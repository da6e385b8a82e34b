"""The `fps` template's arena, bat, gun and sounds. Lengths are metres."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from common import gfx
from common.audio import arpeggio, boom, noise, sweep
from common.dev.new.art.glb import Material, Part, Track, write_glb
from common.gfx import Shape

YARD = 16  # From its middle to each wall.
WALL_HEIGHT = 4
TERRACE_HEIGHT = 2
STEPS = 8
PIXELS = 128  # The side of a texture.
# Each is the x and z of its near left corner, the height that it stands at, and its side.
CRATES = (
    (-8, -6, 0, 2), (-5.9, -5.6, 0, 1), (5, -7, 0, 1), (6.1, -6.6, 0, 2), (-12, 4, 0, 2),
    (-11.5, 2.9, 0, 1), (9, 10, 0, 2), (7.9, 10.5, 0, 1), (-6, 11, 0, 1), (2.6, 6.6, 2, 1),
)  # fmt: skip
COLUMNS = ((-11, -11), (11, -11), (-7, -1), (7, -1), (-10, 11), (12, 6))
PAINT = Material("paint")
LIGHT = Material("light", glows=True)


def make_art(folder: Path) -> None:
    write_glb(folder / "arena.glb", _arena())
    _write_bat(folder / "bat.glb")
    _write_gun(folder / "gun.glb")
    _write_sounds(folder)


def _arena() -> list[Part]:
    flags = Material("flagstones", _masonry(("#b9a48f", "#ab9886", "#c4ae94"), 4, 4), span=5)
    bricks = Material("bricks", _masonry(("#e0b284", "#d19f74", "#eac094"), 3, 6), span=3)
    planks = Material("planks", _planks())
    floor = gfx.without_faces(_block(0, -1, 0, 2 * YARD, 1, 2 * YARD), (0, -1, 0))
    crate = gfx.box(1, 1, 1, "#ffffff").moved(0.5, 0.5, 0.5)
    side = {bricks: _wall(), PAINT: _banners(), LIGHT: _lamps()}
    crystal = gfx.lathe([(0, 0), (0.5, 0.7), (0, 1.7)], _upward(0, 1.7, "#19b6d8", "#e0ffff"), 5)
    return [
        *(
            Part(f"crate {number}", {planks: crate}, at=(x, y, z), size=size)
            for number, (x, z, y, size) in enumerate(CRATES, 1)
        ),
        Part("terrace", {bricks: _terrace() + _gate()}),
        Part("crystal", {LIGHT: crystal}, at=(0, 4.2, 5)),
        Part("columns", {bricks: gfx.join(_column(4.5).moved(x, 0, z) for x, z in COLUMNS)}),
        Part("walls", {material: _on_four_sides(shape) for material, shape in side.items()}),
        Part("floor", {flags: floor}),
        Part("peaks", {PAINT: _peaks()}),
    ]


def _block(x: float, y: float, z: float, width: float, height: float, depth: float) -> Shape:
    """It stands on (x, y, z), and is darker at its foot."""
    shape = gfx.box(width, height, depth, _upward(-height / 2, height / 2, "#c8bcc8", "#ffffff"))
    return shape.moved(x, y + height / 2, z)


def _on_four_sides(shape: Shape) -> Shape:
    return gfx.join(shape.rotated(y=degrees) for degrees in (0, 90, 180, 270))


def _upward(low: float, high: float, *colors: str) -> gfx.Paint:
    return gfx.gradient((0, low), (0, high), *colors)


def _terrace() -> Shape:
    rise = TERRACE_HEIGHT / STEPS
    steps = (_block(0, rise * n, 0.25 * n - 1, 4, rise, 4 - 0.5 * n) for n in range(STEPS))
    ramp = gfx.prism([(4, 0), (11, 0), (4, TERRACE_HEIGHT)], 3, "#ffffff").moved(z=3.5)
    return gfx.join([*steps, _block(0, 0, 4.5, 8, TERRACE_HEIGHT, 7), ramp])


def _column(height: float) -> Shape:
    foot = _block(0, 0, 0, 1.3, 0.3, 1.3)
    return foot + _block(0, 0.3, 0, 0.9, height - 0.6, 0.9) + foot.moved(y=height - 0.3)


def _gate() -> Shape:
    lintel = _block(0, 4.5, 0, 7, 0.6, 1.1) + _block(0, 5.1, 0, 7.8, 0.3, 1.5)
    return (_column(4.5).moved(x=2.5).with_twin() + lintel).moved(y=TERRACE_HEIGHT, z=5)


def _wall() -> Shape:
    """The far one, with the tower at its right."""
    wall = _block(0, 0, YARD + 0.5, 2 * YARD, WALL_HEIGHT, 1)
    merlons = (_block(x, WALL_HEIGHT, YARD + 0.5, 1.1, 0.7, 1) for x in range(-12, 13, 2))
    tower = _block(YARD, 0, YARD, 4, 7, 4) + _block(YARD, 7, YARD, 4.8, 0.8, 4.8)
    return gfx.join([tower, wall, *merlons])


def _banners() -> Shape:
    outline = [(-0.6, 3.8), (-0.6, 1.6), (0, 1.1), (0.6, 1.6), (0.6, 3.8)]
    cloth = gfx.prism(outline, 0.06, _upward(1, 4, "#14707e", "#25b0b0"))
    banner = cloth + gfx.box(0.45, 0.45, 0.1, "#ffd479").rotated(z=45).moved(y=2.7)
    roof = gfx.cylinder(3.2, 3, "#1f8f98", top=0, sides=4, faceted=True).moved(YARD, 7.8, YARD)
    return gfx.join([roof, *(banner.moved(x, 0, YARD - 0.03) for x in (-10, 0, 10))])


def _lamps() -> Shape:
    lamp = gfx.box(0.3, 0.6, 0.2, _upward(-0.3, 0.3, "#ffb040", "#fff6c8"))
    return lamp.moved(5, 2.8, YARD - 0.1).with_twin()


def _peaks() -> Shape:
    rng = np.random.default_rng(4)
    peaks = []
    for degrees in range(0, 360, 20):
        distance = rng.uniform(55, 90)
        height = distance * rng.uniform(0.22, 0.42)
        profile = [(15, 0), (9, 0.55 * height), (6, 0.6 * height), (4.5, height), (0, height)]
        peak = gfx.lathe(profile, "#8a5a86", sides=5, faceted=True).rotated(y=rng.uniform(0, 72))
        peaks.append(peak.moved(z=distance).rotated(y=degrees + rng.uniform(-6, 6)))
    return gfx.join(peaks)


def _masonry(colors: Sequence[str], across: int, rows: int) -> Image.Image:
    rng = np.random.default_rng(across)
    picture = Image.new("RGB", (PIXELS, PIXELS), "#80645a")
    pen = ImageDraw.Draw(picture)
    width, height = PIXELS / across, PIXELS / rows
    for row, column in np.ndindex(rows, across):
        color = str(rng.choice(colors))
        left, top = (column + row % 2 / 2) * width, row * height
        for x in (left, left - PIXELS):  # What runs off one edge comes in at the other.
            pen.rounded_rectangle((x, top, x + width - 2, top + height - 2), 2, color)
    return _grained(picture)


def _planks() -> Image.Image:
    picture = Image.new("RGB", (PIXELS, PIXELS), "#2c8f96")
    pen = ImageDraw.Draw(picture)
    last = PIXELS - 1
    for x in range(0, PIXELS, 21):
        pen.line((x, 0, x, last), "#1a5a68", 2)
    pen.line((0, last, last, 0), "#174a58", 22)
    pen.line((0, last, last, 0), "#46b4b0", 16)
    pen.rectangle((0, 0, last, last), outline="#174a58", width=16)
    pen.rectangle((0, 0, last, last), outline="#46b4b0", width=13)
    for right, down in np.ndindex(2, 2):
        pen.circle((7 + 113 * right, 7 + 113 * down), 3, "#ffd479")
    return _grained(picture)


def _grained(picture: Image.Image) -> Image.Image:
    grain = np.random.default_rng(1).uniform(0.94, 1, (PIXELS, PIXELS, 1))
    return Image.fromarray((np.asarray(picture) * grain).astype(np.uint8))


def _write_bat(path: Path) -> None:
    """It has one eye, and faces -z."""
    shell = gfx.sphere(0.45, _upward(-0.4, 0.3, "#2f9028", "#b8f838"), sides=10)
    horn = gfx.cylinder(0.11, 0.4, "#fff2dc", top=0, sides=5).moved(y=0.36).rotated(z=-32)
    fang = gfx.cylinder(0.05, 0.2, "#ffffff", top=0, sides=4)
    brow = gfx.box(0.3, 0.08, 0.2, "#3a1038").rotated(z=22).moved(0.13, 0.25, -0.41)
    pupil = gfx.box(0.06, 0.22, 0.04, "#e01040").moved(0, 0.08, -0.52)
    eye = gfx.sphere(0.23, "#ffffff", sides=10).moved(0, 0.08, -0.3) + pupil
    chin = gfx.sphere(0.3, "#2f7a20", sides=8).scaled(1, 0.4, 1).moved(z=-0.25)
    fangs = fang.moved(0.1, 0, -0.48) + fang.moved(0.22, 0, -0.38)
    outline = [(0, -0.15), (0.25, -0.3), (0.4, -0.1), (0.65, -0.25), (0.7, 0), (1, 0), (0.5, 0.4)]
    skin = gfx.gradient((0, 0), (1, 0), "#2f7a20", "#9ce038")
    wing = gfx.prism([*outline, (0, 0.15)], 0.04, skin).rotated(x=30)
    parts = [
        Part("body", {LIGHT: shell + eye, PAINT: (horn + brow).with_twin()}, size=1.35),
        Part("jaw", {PAINT: chin, LIGHT: fangs.with_twin()}, at=(0, -0.28, 0), parent="body"),
        Part("right wing", {PAINT: wing}, at=(0.36, 0.05, 0), parent="body"),
        Part("left wing", {PAINT: wing.scaled(-1, 1, 1)}, at=(-0.36, 0.05, 0), parent="body"),
    ]
    fly = [
        Track("body", "at", {0: (0, -0.04, 0), 10: (0, 0.04, 0), 24: (0, -0.04, 0)}),
        Track("jaw", "x", {0: 0, 16: -28, 24: 0}),
        Track("right wing", "z", {0: 45, 10: -30, 24: 45}),
        Track("left wing", "z", {0: -45, 10: 30, 24: -45}),
    ]
    write_glb(path, parts, {"fly": fly})


def _write_gun(path: Path) -> None:
    """As it is held before an eye at the origin, which looks along z."""
    side = [(-0.16, -0.04), (0.2, -0.04), (0.24, 0), (0.2, 0.04), (-0.1, 0.06), (-0.18, 0.02)]
    body = gfx.prism(side, 0.07, gfx.gradient((0, -0.04), (0, 0.06), "#3c4470", "#a8b4d8")).rotated(
        y=90
    )
    barrel = gfx.cylinder(0.026, 0.2, "#3a3c5c", sides=8).rotated(x=90).moved(z=0.2)
    rail = gfx.box(0.03, 0.025, 0.22, "#3a3c5c").moved(0, 0.055, 0.02)
    sight = gfx.box(0.012, 0.04, 0.03, "#ff9a3c").moved(0, 0.04, 0.37)
    grip = gfx.box(0.055, 0.2, 0.07, "#3a3c5c").rotated(x=15).moved(0, -0.12, -0.09)
    finger = gfx.capsule((0.03, 0, -0.03), (-0.04, 0, -0.05), 0.02, 0.018, "#d9793c", sides=6)
    fingers = gfx.join(finger.moved(y=-0.065 - 0.034 * n) for n in range(3))
    hand = gfx.capsule((-0.045, -0.04, -0.06), (0, -0.1, -0.14), 0.018, 0.05, "#d9793c", sides=8)
    arm = gfx.capsule((0.01, -0.13, -0.2), (0.12, -0.5, -0.5), 0.055, 0.09, "#1f6f80", sides=8)
    coil = gfx.torus(0.03, 0.005, "#6ff6ff", sides=8).rotated(x=90)
    cell = gfx.box(0.074, 0.014, 0.2, "#6ff6ff").moved(0, 0.005, 0.05)
    lights = gfx.join([cell, *(coil.moved(z=z) for z in (0.27, 0.33, 0.39))])
    star = [(np.cos(a), np.sin(a)) for a in np.linspace(0, 2 * np.pi, 12, endpoint=False)]
    rays = gfx.prism(np.array(star) * np.tile([[0.16], [0.06]], (6, 1)), 0.004, "#7af0ff")
    gauge = gfx.box(0.04, 0.012, 0.01, "#ff9a3c").moved(0, 0.005, -0.175)
    solid = gfx.join([gauge, body, barrel, rail, sight, grip, fingers, hand])
    flash = rays + gfx.sphere(0.06, "#ffffff", sides=8)
    parts = [
        Part("arm", {PAINT: arm}, at=(0.08, -0.062, 0.2), size=0.25),
        Part("gun", {PAINT: solid, LIGHT: lights}, parent="arm"),
        Part("flash", {LIGHT: flash}, at=(0, 0, 0.44), size=0.01, parent="gun"),
    ]
    fire = [
        Track("gun", "at", {0: (0, 0, -0.02), 2: (0, 0.01, -0.07), 10: (0, 0, 0)}),
        Track("gun", "x", {0: -2, 2: -8, 10: 0}),
        Track("flash", "size", {0: 0.8, 2: 1, 4: 0.01}),
    ]
    write_glb(path, parts, {"fire": fire})


def _write_sounds(folder: Path) -> None:
    chime = arpeggio("A4 C5 E5 A5", 0.09, lambda pitch: sweep("triangle", pitch, pitch, 0.4))
    crack = noise(0.1).highpass(2000).envelope(decay=0.02)
    sounds = {
        "shot": (sweep("saw", 1300, 160, 0.16) + crack).peak(0.22),
        "miss": crack.lowpass(3000).peak(0.1),
        "kill": (boom(110, 0.45) + sweep("square", 900, 90, 0.3) * 0.3).peak(0.4),
        "bite": (boom(70, 0.35) + sweep("saw", 240, 60, 0.3)).peak(0.45),
        "jump": sweep("sine", 200, 420, 0.14).peak(0.2),
        "wave": chime.peak(0.3),
    }
    for name, sound in sounds.items():
        (folder / f"{name}.wav").write_bytes(sound.wav())
