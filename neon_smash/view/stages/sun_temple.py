"""A stepped shrine with the sun behind it, between burning columns."""

from common.gfx import Shape, ellipse, fade, glow, gradient, join, polygon, rect
from neon_smash.view.backdrop import (
    FAR,
    Backdrop,
    Sheet,
    beam,
    clouds,
    dashes,
    mirrored,
    mist,
    motes,
    peaks,
    ridge,
    shine,
    sky,
    stars,
    tiles,
    wash,
)
from neon_smash.view.ink import flat, line, ring

STONE, DARK, TRIM = "#3c1c34", "#170c22", "#ffc84a70"
SUN = 0, 500


def pyramid() -> Shape:
    tiers = []
    for step in range(6):
        half, y = 430 - step * 62, 60 + step * 52
        face = gradient((0, y), (0, y + 52), DARK, STONE)
        tiers.append(
            polygon([(-half, y), (half, y), (half - 16, y + 52), (16 - half, y + 52)], face)
        )
        tiers.append(line(fade(TRIM, 0.6), 1.6, 16 - half, y + 52, half - 16, y + 52))
        glyphs = [(x, y + 26, 12, 9) for x in range(60, half - 30, 30)]
        tiers.append(mirrored(tiles(glyphs, ("#ffc84a20", "#4de8d830", "#ffc84a38"))))
    stairs = tiles(
        [(-44 + n * 0.6, 60 + n * 13, 88 - n * 1.2, 7) for n in range(24)], ["#a85c3050"]
    )
    return join([*tiers, stairs, shine(0, 370, 110, 110, "#ff9a2c70")])


def shrine() -> Shape:
    """It is a sheet, to hide the corona that turns behind it."""
    walls = rect(-62, 372, 124, 62, STONE) + flat(
        DARK, -84, 432, 84, 432, 58, 456, 0, 474, -58, 456
    )
    walls += wash(-18, 372, 36, 46, "#ffd870", "#c8681c") + line(TRIM, 2, -84, 432, 84, 432)
    return walls


def column() -> Shape:
    flutes = tiles([(-20 + 11 * n, 0, 2, 430) for n in range(4)], ["#ffc84a30"])
    shaft = wash(-28, -FAR, 56, FAR + 440, "#0c060e", DARK) + flutes
    bowl = flat(STONE, -30, 430, 30, 430, 44, 462, -44, 462) + line(TRIM, 2, -44, 462, 44, 462)
    return join([shaft, bowl, glow(0, 486, 170, "#ff8a2cc0")])


def scenery() -> Backdrop:
    rays = join(beam(900, 90, "#ff9a2040").turned(20 * n + 10) for n in range(18))
    sun = ellipse(0, 0, 96, 96, gradient((0, -96), (0, 96), "#a8400c", "#c8801c"))
    sun = glow(0, 0, 420, "#ff7a1c90") + rays + sun + ring(76, 2, "#fff0b070", 48)
    obelisk = flat("#2c1430", -20, 60, -13, 330, 0, 356, 13, 330, 20, 60)
    obelisk += line(TRIM, 1.6, -13, 330, 0, 356, 13, 330)
    obelisk += tiles([(-4, y, 8, 12) for y in range(130, 320, 24)], ["#4de8d860"])
    far_shrine = flat("#441c38", -150, 180, 0, 340, 150, 180) + flat(
        "#40183c80", 0, 340, 150, 180, 40, 180
    )
    vista = [
        sky(("#8c4020", "#58202c", "#200f3c", "#080820")),
        stars(160, 600, 1450),
        sun.moved(*SUN),
        clouds(7, 9, 330, 620, "#3c1c4c20", "#ff9a4048"),
        mirrored(far_shrine.moved(370)),
        ridge(peaks(13, 170, 240, 6), 0, "#381634", "#6c3028", "#ffb45c50"),
        mist(150, 120, "#e0783040"),
        mirrored(obelisk.moved(460)),
        pyramid(),
        mist(40, 90, "#c0602c50"),
        mirrored(column().moved(585) + column().moved(800, -70)),
    ]
    flame = flat("#ff9a2c", -20, 0, -14, 32, -6, 22, 2, 56, 12, 26, 16, 34, 20, 0)
    flame += flat("#fff0a0", -9, 0, 1, 30, 10, 0)
    flames = mirrored(flame.moved(585, 463) + flame.moved(800, 393))
    corona = join(flat("#ffc84a90", 110, -7, 128, 0, 110, 7).turned(15 * n) for n in range(24))
    paving = tiles([(-FAR, 56 - n**2 * 7, 2 * FAR, 1.6) for n in range(2, 11)], ["#ffc84a24"])
    sheets = [
        Sheet(
            dashes(103, 4, 18, 0.5, "#ffc84a70").as_light() + corona.as_light(), 0.5, SUN, spin=5
        ),
        Sheet(shrine(), 0.5),
        Sheet(flames, 0.5, pulse=0.35),
        Sheet(ridge(peaks(14, 48, 62, 1), -140, "#2c1428", "#0c0714", "#ffc84a60") + paving, 0.15),
    ]
    return Backdrop(join(vista), sheets, motes("#ffd870b0", speed=40), 90, 42)
