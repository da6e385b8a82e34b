"""A terraced pit at dusk, with a crane and a bucket wheel."""

import numpy as np

from common.gfx import Floats, Shape, ellipse, fade, glow, gradient, join, polygon, rect, stroke
from neon_smash.view.backdrop import beam, clouds, globe, mist, peaks, ridge, shine, sky, stars
from neon_smash.view.furniture import fissures
from neon_smash.view.ink import Art, brick, flat, line
from neon_smash.view.look import WIDE, Backdrop, Sheet, Sprite, StageLook, motes, wake
from neon_smash.view.neon import around, aura, ring
from neon_smash.view.palette import WHITE
from neon_smash.view.shapes import rock

IRON, AMBER = "#2c1c34", "#ffa640"


def terraces(seed: int, rise: float, floor: float) -> Floats:
    rng = np.random.default_rng(seed)
    crest = []
    for x in range(-WIDE, WIDE + 1, 100):
        level = floor + rise * min(1.0, abs(x + 40) / 640) ** 1.4 + rng.uniform(-16, 16)
        crest += [(x + rng.uniform(0, 10), level), (x + rng.uniform(66, 86), level + 5)]
    return np.array(crest, np.float32)


def cliff(crest: Floats, stone: str, dust: str, rim: str) -> Shape:
    """With its strata, and the shadows of its buttresses."""
    face = ridge(crest, -40, stone, dust, rim)
    for n, down in enumerate((26, 58, 100)):
        face += stroke(crest - (n * 9, down), 2, fade(rim, 0.2))
    dark = gradient((0, 0), (0, -150), "#0c061c60", "#0c061c00")
    shadow = polygon([(0, 0), (34, -8), (20, -150), (-6, -90)], dark)
    return face + join(shadow.moved(x - 36, y - 4) for x, y in crest[1::2])


def girder(start: tuple[float, float], end: tuple[float, float]) -> Shape:
    spine = np.linspace(start, end, int(np.hypot(*np.subtract(end, start)) / 20))
    aside = (spine[1] - spine[0])[::-1] * (0.5, -0.5)
    web = spine + aside * np.resize((1, -1), len(spine))[:, None]
    rails = (stroke(spine[[0, -1]] + aside * side, 3.6, IRON) for side in (1, -1))
    return join(rails) + stroke(web, 2.2, IRON)


def cranes() -> Shape:
    tower = girder((-500, 200), (-500, 570)) + girder((-610, 560), (-190, 560))
    tower += line(IRON, 2, -600, 570, -500, 620, -230, 570) + rect(-532, 506, 56, 40, IRON)
    tower += rect(-500, 520, 18, 16, "#ffc060") + glow(-500, 620, 30, "#ff4040")
    lamps = (glow(x, 548, 16, "#ffd890") for x in range(-440, -200, 60))
    return join([tower, *lamps, girder((640, 250), (400, 440)), girder((520, 200), (520, 345))])


def scenery() -> Backdrop:
    pits = ((-26, 20, 17), (30, -14, 24), (8, 46, 9), (-44, -26, 11))
    moon = globe(96, ("#c87848", "#e8b080"), "#44204c", "#ffb878")
    moon += join(ellipse(x, y, r, r, "#6c345430") for x, y, r in pits)
    lamp = beam(440, 90, "#ffb85038").turned(-124) + line(IRON, 6, 0, 0, 0, -340)
    lamp += glow(0, 0, 70, "#ffd890") + ellipse(0, 0, 7, 7, "#fff6d8")
    vista = [
        sky(("#b05424", "#7c3030", "#381848", "#160e34", "#08081c")),
        stars(220, low=480, high=1450),
        shine(0, 270, 760, 280, "#ff7a2c70"),
        moon.moved(70, 500),
        clouds(seed=5, count=10, low=390, high=620, top="#3c1c4c20", bottom="#ff8a5058"),
        ridge(peaks(19, low=300, high=390, seed=8), 100, "#441c48", "#7c3438", "#ff9a5030"),
        cliff(terraces(seed=2, rise=230, floor=240), "#2c163c", "#5c2638", "#ff9a5070"),
        mist(200, 120, "#e0683c40"),
        cranes(),
        cliff(terraces(seed=5, rise=250, floor=130), "#160e26", "#2c142c", "#ffa64090"),
        mist(50, 120, "#c0503848"),
        lamp.moved(-575, 330).with_twin(),
    ]
    wheel = ring(78, 10, IRON, sides=20) + around(line(IRON, 5, -78, 0, 78, 0), 5)
    wheel += around(flat(IRON, 78, -12, 102, -16, 102, 6, 78, 12), 10)
    wheel += ring(78, 1.6, "#ffa640b0", sides=20) + aura(22, AMBER, sides=8)
    load = flat("#44283c", -26, -76, 4, -66, 30, -84, 20, -112, -22, -108)
    rubble = ridge(peaks(34, low=44, high=92, seed=4), -60, "#1a1026", "#0a0612", "#ffa64070")
    sheets = [
        Sheet(wheel, distance=0.5, at=(400, 440), spin=12),
        Sheet(line(IRON, 2, 0, 0, 0, -70) + load, distance=0.5, at=(-250, 552), sway=7),
        Sheet(rubble, distance=0.15),
    ]
    return Backdrop(join(vista), sheets, hidden_below=28)


def ornament(look: StageLook, half: float, depth: float, solid: bool) -> Shape:
    return fissures(fade(look.trim, 0.3), half, depth)


# fmt: off
def prop() -> Art:
    return [brick("#b8783c", -21, -28, 42, 44), rect(-15, -22, 30, 32, "#6a3c22"),
            line("#d89a54", 5, -15, -22, 15, 10), line("#d89a54", 5, -15, 10, 15, -22)]


LOOK = StageLook(
    trim="#ffa640", second="#ffd9a0", body="#946050", rough=True,
    backdrop=scenery, ornament=ornament, prop=prop,
    motes=motes("#ffc07880", speed=70, size=3), motes_toward=10,
    hazards={"rock": Sprite(lambda: rock(30, "#e08c48", WHITE), AMBER, wake("#ffa64070", size=46),
                            spin=4)},
)
