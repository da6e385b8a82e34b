"""The scenery of the stages of rock and ice."""

import numpy as np

from common.gfx import (
    Shape,
    ellipse,
    fade,
    gradient,
    join,
    polygon,
    rect,
    strip,
    stroke,
)
from neon_smash.view.backdrop import (
    WIDE,
    Backdrop,
    Sheet,
    beam,
    mirrored,
    motes,
    peaks,
    ridge,
    stars,
    tiles,
)
from neon_smash.view.ink import flat, halo, line, ring


def terraces(seed: int, rise: float, floor: float) -> list[tuple[float, float]]:
    rng, crest = np.random.default_rng(seed), []
    for x in range(-WIDE, WIDE + 1, 100):
        level = floor + rise * min(1.0, abs(x + 40) / 640) ** 1.4 + rng.uniform(-16, 16)
        crest += [(x + rng.uniform(0, 10), level), (x + rng.uniform(66, 86), level + 5)]
    return crest


def girder(start: tuple[float, float], end: tuple[float, float], color: str) -> Shape:
    spine = np.linspace(start, end, int(np.hypot(*np.subtract(end, start)) / 20))
    aside = (spine[1] - spine[0])[::-1] * (0.5, -0.5)
    web = spine + aside * np.resize((1, -1), len(spine))[:, None]
    rails = (stroke(spine[[0, -1]] + aside * side, 3, color) for side in (1, -1))
    return join(rails) + stroke(web, 1.8, color)


def quarry() -> Backdrop:
    iron, amber = "#5c3424", "#ffa640"
    pits = (
        ellipse(x, y, r, r, "#b0603830") for x, y, r in ((-26, 20, 17), (30, -14, 24), (8, 46, 9))
    )
    moon = (
        halo(260, "#ff8a3c58", 20)
        + ellipse(0, 0, 84, 84, gradient((-50, 60), (60, -70), "#d8985c", "#8a4830"))
        + join(pits)
    )
    buckets = join(flat(iron, 78, -12, 102, -16, 102, 6, 78, 12).turned(36 * n) for n in range(10))
    spokes = join(line(iron, 5, -78, 0, 78, 0).turned(36 * n) for n in range(5))
    wheel = ring(78, 10, iron) + spokes + buckets + ring(78, 1.6, "#ffa640b0") + halo(22, amber)
    crane = girder((-500, 200), (-500, 570), iron) + girder((-610, 560), (-190, 560), iron)
    crane += line(iron, 2, -600, 570, -500, 620, -230, 570) + rect(-532, 506, 56, 40, iron)
    crane += rect(-500, 520, 18, 16, "#ffc060") + halo(18, "#ff4040").moved(-500, 620)
    crane += girder((640, 250), (400, 440), iron) + girder((520, 200), (520, 345), iron)
    hook = line(iron, 2, 0, 0, 0, -70) + flat(
        "#6a4434", -26, -76, 4, -66, 30, -84, 20, -112, -22, -108
    )
    lamp = (
        beam(400, 130, "#ffc87040").turned(-128)
        + halo(34, "#ffd890")
        + line(iron, 5, 0, 0, 0, -340)
    )
    strata = [
        stroke(np.array(terraces(5, 250, 150)) - (0, down), 1.5, "#ff9a5020") for down in (34, 72)
    ]
    return Backdrop(
        ("#7a3418", "#5c2420", "#2a1426", "#0a0816"),
        [
            Sheet(stars(90, 480, 1400) + moon.moved(70, 480), 0.7),
            Sheet(ridge(terraces(2, 240, 280), 0, "#43202a", "#74341e", "#ff9a5060"), 0.55),
            Sheet(wheel, 0.35, (400, 440), spin=12),
            Sheet(hook, 0.35, (-250, 552), sway=7),
            Sheet(
                crane
                + ridge(terraces(5, 250, 150), -40, "#2a1622", "#47221c", "#ffa640a0")
                + join(strata),
                0.35,
            ),
            Sheet(
                mirrored(lamp.moved(-575, 330))
                + ridge(peaks(34, 30, 92, 4), -40, "#140b16", "#0a060e", "#ffa64070"),
                0.1,
            ),
        ],
        motes("#ffc07880", speed=70, size=3),
        10,
    )


def mountains(crest: np.ndarray, rock: str, haze: str, snow: str) -> Shape:
    faces = []
    for left, top, right in zip(crest[::2], crest[1::2], crest[2::2], strict=False):
        drop = top[1] - right[1]
        fold = [top, right, top - (-22, drop * 1.5), top - (10, drop * 0.7)]
        faces.append(polygon(fold, gradient(top, fold[2], "#04102c90", "#04102c00")))
        west, east = top + (left - top) * 0.42, top + (right - top) * 0.36
        hem = [west * 0.3 + east * 0.7 + (0, 10), (west + east) / 2 - (0, 16)]
        faces.append(polygon([top, east, *hem, west * 0.75 + east * 0.25 + (0, 8), west], snow))
    return ridge(crest, 0, rock, haze, snow) + join(faces)


def frostline() -> Backdrop:
    across = np.linspace(-WIDE - 100, WIDE + 100, 56)

    def curtain(level: float, phase: float, color: str) -> Shape:
        hem = level + 46 * np.sin(across / 170 + phase) + 16 * np.sin(across / 53)
        lifts = -14, 0, 110 + 44 * np.sin(across / 21)
        rows = [np.column_stack([across + lift * 0.25, hem + lift]) for lift in lifts]
        return strip(rows, [fade(color, 0), color, fade(color, 0)]).as_light()

    def spire(x: float, height: float, tilt: float) -> Shape:
        wide, shoulder = height * 0.13, height * 0.78
        lit = gradient((0, 0), (0, height), "#0a2250", "#3a8ed0")
        left = polygon([(0, 0), (0, height), (-wide, shoulder), (-wide * 0.7, 0)], lit)
        right = flat("#0e3068", 0, 0, 0, height, wide, shoulder, wide * 0.7, 0)
        edge = line("#9fe8ffb0", 1.6, -wide, shoulder, 0, height, wide, shoulder)
        return (left + right + edge).turned(tilt).moved(x, -20)

    spires = ((-690, 420, -4), (-590, 330, -9), (-630, 210, 14), (-530, 180, -24), (-800, 300, 8))
    pine = flat("#081c40", -20, 0, -7, 24, -14, 22, 0, 62, 14, 22, 7, 24, 20, 0)
    pines = (pine.scaled(0.8 + n * 7 % 5 / 7).moved(n * 61 - WIDE, 44) for n in range(33))
    return Backdrop(
        ("#14487a", "#0c2c5c", "#071640", "#030818"),
        [
            Sheet(stars(150, 300, 1400), 0.8),
            Sheet(
                curtain(500, 0, "#2cf0b070") + curtain(580, 2, "#7a6bff60"),
                0.7,
                drift=50,
                pulse=0.4,
            ),
            Sheet(mountains(peaks(15, 250, 430, 3), "#122f64", "#184e84", "#6ba4d8a0"), 0.55),
            Sheet(mountains(peaks(21, 130, 250, 9), "#0d2a5c", "#144478", "#4f8cc8c0"), 0.35),
            Sheet(
                join(pines)
                + mirrored(join(spire(*each) for each in spires))
                + ridge(peaks(24, 40, 56, 2), -30, "#123a70", "#06122c", "#9fe8ff90"),
                0.12,
            ),
        ],
        motes("#ffffffc0", "#bfe8ffa0", speed=90, size=4.5),
        -105,
    )


def lava_cave() -> Backdrop:
    def fall(x: float, width: float) -> Shape:
        rows = [
            [(x + side * width * 1.3, 0), (x + side * width, 760)] for side in (-4, -0.6, 0, 0.6, 4)
        ]
        return strip(rows, ["#ff400000", "#c8301038", "#e8601c88", "#c8301038", "#ff400000"])

    def pillar(x: float, width: float, rock: str) -> Shape:
        sides = (2.0, 0), (1.1, 170), (0.7, 300), (0.55, 400), (0.9, 520), (2.2, 740)
        right = [(x + width * share, y) for share, y in sides]
        left = [(x - width * share * 0.9, y + 14) for share, y in reversed(sides)]
        vein = line("#ff6a2090", 1.8, x, 90, x + 12, 170, x - 8, 230, x + 6, 300, x - 2, 350)
        lit = gradient((0, 0), (0, 400), "#5c160e", rock)
        return polygon(right + left, lit) + stroke(left, 1.8, "#ff6a3070") + vein

    streaks = [(x + n * 7 % 13 - 7, n * 97 % 620, 2, 34) for x in (-250, 60, 330) for n in range(9)]
    return Backdrop(
        ("#8c240c", "#4a0f10", "#24080f", "#0e040a"),
        [
            Sheet(
                fall(-250, 15) + fall(60, 24) + fall(330, 12) + tiles(streaks, ["#ffa04050"]),
                0.6,
                pulse=0.25,
            ),
            Sheet(
                pillar(-90, 30, "#2a0a10")
                + pillar(210, 24, "#2a0a10")
                + ridge(peaks(31, 120, 260, 5), 20, "#340c10", "#8a240e", "#ff6a3060")
                + ridge(peaks(45, 660, 560, 7), 760, "#340c10", "#16050a", "#ff6a3040"),
                0.5,
            ),
            Sheet(
                pillar(-560, 58, "#16060c")
                + pillar(590, 66, "#16060c")
                + ridge(peaks(41, 60, 140, 11), 20, "#1c070c", "#5c160c", "#ff8a3090")
                + ridge(peaks(57, 710, 630, 12), 780, "#1c070c", "#0a0308", "#ff6a3070"),
                0.2,
            ),
        ],
        motes("#ffb040", "#ff6020", speed=110),
        85,
    )
