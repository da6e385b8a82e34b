"""A stepped shrine with the sun behind it, between burning columns."""

from common import gfx
from common.gfx import Shape
from neon_smash.view.backdrop import beam, clouds, mist, peaks, ridge, shine, sky, speckles, stars
from neon_smash.view.furniture import DECK, spots
from neon_smash.view.ink import Art, flat, line, points, poly
from neon_smash.view.look import FAR, Backdrop, Sheet, Sprite, StageLook, motes, wake
from neon_smash.view.neon import around, aura, dashes, ring
from neon_smash.view.palette import GOLD, ORANGE
from neon_smash.view.shapes import orb

STONE, DARK, TRIM = "#3c1c34", "#170c22", "#ffc84a70"
SUN = 0, 500


def pyramid() -> Shape:
    tiers = []
    for step in range(6):
        half, y = 430 - step * 62, 60 + step * 52
        face = gfx.gradient((0, y), (0, y + 52), DARK, STONE)
        corners = (-half, y), (half, y), (half - 16, y + 52), (16 - half, y + 52)
        tiers.append(gfx.polygon(corners, face))
        tiers.append(line(gfx.fade(TRIM, 0.6), 1.6, 16 - half, y + 52, half - 16, y + 52))
        glyphs = [(x, y + 26, 12, 9) for x in range(60, half - 30, 30)]
        tiers.append(speckles(glyphs, ("#ffc84a20", "#4de8d830", "#ffc84a38")).with_twin())
    stairs = [(-44 + n * 0.6, 60 + n * 13, 88 - n * 1.2, 7) for n in range(24)]
    return gfx.join(tiers) + gfx.blocks(stairs, "#a85c3050") + shine(0, 370, 110, 110, "#ff9a2c70")


def shrine() -> Shape:
    """It is a sheet, to hide the corona that turns behind it."""
    roof = flat(DARK, -84, 432, 84, 432, 58, 456, 0, 474, -58, 456)
    door = gfx.block(-18, 372, 36, 46, "#ffd870", top="#c8681c")
    return gfx.rect(-62, 372, 124, 62, STONE) + roof + door + line(TRIM, 2, -84, 432, 84, 432)


def column() -> Shape:
    flutes = gfx.blocks([(-20 + 11 * n, 0, 2, 430) for n in range(4)], "#ffc84a30")
    shaft = gfx.block(-28, -FAR, 56, FAR + 440, "#0c060e", top=DARK) + flutes
    bowl = flat(STONE, -30, 430, 30, 430, 44, 462, -44, 462) + line(TRIM, 2, -44, 462, 44, 462)
    return gfx.join([shaft, bowl, gfx.glow(0, 486, 170, "#ff8a2cc0")])


def scenery() -> Backdrop:
    rays = around(beam(900, 90, "#ff9a2040"), 18).turned(10)
    sun = gfx.ellipse(0, 0, 96, 96, gfx.gradient((0, -96), (0, 96), "#a8400c", "#c8801c"))
    sun += ring(76, 2, "#fff0b070", sides=48)
    obelisk = flat("#2c1430", -20, 60, -13, 330, 0, 356, 13, 330, 20, 60)
    obelisk += line(TRIM, 1.6, -13, 330, 0, 356, 13, 330)
    obelisk += gfx.blocks([(-4, y, 8, 12) for y in range(130, 320, 24)], "#4de8d860")
    far_shrine = flat("#441c38", -150, 180, 0, 340, 150, 180)
    far_shrine += flat("#40183c80", 0, 340, 150, 180, 40, 180)
    vista = [
        sky(("#8c4020", "#58202c", "#200f3c", "#080820")),
        stars(160, low=600, high=1450),
        gfx.glow(*SUN, 420, "#ff7a1c90"),
    ]
    land = [
        sun.moved(*SUN),
        clouds(seed=7, count=9, low=330, high=620, top="#3c1c4c20", bottom="#ff9a4048"),
        far_shrine.moved(370).with_twin(),
        ridge(peaks(13, low=170, high=240, seed=6), 0, "#381634", "#6c3028", "#ffb45c50"),
        mist(150, 120, "#e0783040"),
        obelisk.moved(460).with_twin(),
        pyramid(),
        mist(40, 90, "#c0602c50"),
        (column().moved(585) + column().moved(800, -70)).with_twin(),
    ]
    flame = flat("#ff9a2c", -20, 0, -14, 32, -6, 22, 2, 56, 12, 26, 16, 34, 20, 0)
    flame += flat("#fff0a0", -9, 0, 1, 30, 10, 0)
    flames = (flame.moved(585, 463) + flame.moved(800, 393)).with_twin()
    corona = dashes(103, 4, "#ffc84a70", count=18, share=0.5)
    corona += around(flat("#ffc84a90", 110, -7, 128, 0, 110, 7), 24)
    court = ridge(peaks(14, low=48, high=62, seed=1), -140, "#2c1428", "#0c0714", "#ffc84a60")
    court += gfx.blocks([(-FAR, 56 - n**2 * 7, 2 * FAR, 1.6) for n in range(2, 11)], "#ffc84a24")
    sheets = [
        Sheet(corona.as_light(), distance=0.5, at=SUN, spin=5),
        Sheet(shrine(), distance=0.5),
        Sheet(flames, distance=0.5, pulse=0.35),
        Sheet(court, distance=0.15),
    ]
    lively = [Sheet(rays, distance=0.5, at=SUN, spin=3), Sheet(gfx.join(land), distance=0.5)]
    return Backdrop(gfx.join(vista), sheets, hidden_below=42, lively=lively)


def ornament(look: StageLook, half: float, depth: float, solid: bool) -> Shape:
    middle = -(depth + DECK) / 2
    size = (depth - DECK) * 0.22
    fret = gfx.stroke(points((-3, -1, -3, 1, 0, 1, 0, -1, 3, -1)) * (3.6, size), 1.6, "#ffd24a90")
    gem = aura(depth * 0.6, look.second, sides=8) + gfx.ellipse(0, 0, size, size, "#c8fff8")
    return gfx.join(fret.moved(x, middle) for x in spots(half)) + gem.moved(0, middle)


def solar_orb() -> Shape:
    return gfx.star(12, 40, 25, "#ff8a1c") + orb(25, "#ffb42c")


# fmt: off
def prop() -> Art:
    return [
        ring(7, 2.6, GOLD, sides=10).moved(-14, 9), ring(7, 2.6, GOLD, sides=10).moved(14, 9),
        poly("#d8862c", -9, -28, -6, -22, -16, -10, -17, 0, -7, 11, -7, 17, -12, 22, 12, 22, 7, 17,
             7, 11, 17, 0, 16, -10, 6, -22, 9, -28),
        line("#4de8d8", 2.4, -15, -6, -8, 0, 0, -7, 8, 0, 15, -6),
    ]


LOOK = StageLook(
    trim=GOLD, second="#4de8d8", body="#a8682c",
    backdrop=scenery, ornament=ornament, prop=prop,
    motes=motes("#ffd870b0", speed=40), motes_toward=90,
    hazards={"solar": Sprite(solar_orb, GOLD, wake(ORANGE, GOLD, size=52, life=0.45), spin=3)},
)
