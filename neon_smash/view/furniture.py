"""Each stage's platforms and props."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from common.gfx import (
    Shape,
    arc,
    ellipse,
    fade,
    gradient,
    join,
    polygon,
    rect,
    shade,
    strip,
    stroke,
)
from neon_smash.rules import tuning
from neon_smash.rules.hazards import GEYSERS
from neon_smash.view.backdrop import dashes, tiles, wash
from neon_smash.view.ink import (
    CYAN,
    GOLD,
    INK,
    PINK,
    WHITE,
    Art,
    block,
    flat,
    halo,
    inked,
    line,
    oval,
    points,
    poly,
    ring,
)

LEDGE_DEPTH = 21
DECK = 7  # The lit band along the top.


@dataclass(frozen=True)
class Finish:
    trim: str
    second: str
    body: str
    rough: bool = False


FINISHES = {
    "skyline": Finish(CYAN, PINK, "#343c94"),
    "quarry": Finish("#ffa640", "#ffd9a0", "#946050", rough=True),
    "frostline": Finish("#9fe8ff", WHITE, "#3c84d0", rough=True),
    "sun_temple": Finish(GOLD, "#4de8d8", "#a8682c"),
    "reactor": Finish("#3dff9a", "#e8e04a", "#3c6c74"),
    "gyro_world": Finish(GOLD, PINK, "#8078c8"),
    "lava_cave": Finish("#ff7a2c", GOLD, "#58404c", rough=True),
}


@cache
def platform_art(stage: str, half: float, solid: bool) -> Shape:
    """From the middle of its top."""
    finish, depth = FINISHES[stage], tuning.SLAB_DEPTH if solid else LEDGE_DEPTH
    half += 8
    if finish.rough:
        count = int(half / 16) | 1
        rng = np.random.default_rng(int(half))
        across = np.linspace(half - 14, 14 - half, count)
        down = depth * 0.8 + np.resize((0, 1), count) * rng.uniform(5, 24, count)
        under = np.column_stack([across, -down]).tolist()
    else:
        under = [(half - depth * 0.6, -depth), (depth * 0.6 - half, -depth)]
    outline = points(
        [(-half, 1 - DECK), (half, 1 - DECK), (half, -depth * 0.45), *under, (-half, -depth * 0.45)]
    )
    body = polygon(
        outline, gradient((0, 0), (0, -depth), finish.body, shade(finish.body, INK, 0.62))
    )
    deck = wash(-half, -DECK, 2 * half, DECK, shade(finish.trim, finish.body, 0.3), finish.trim)
    shine = wash(-half, 0, 2 * half, 7, fade(finish.trim, 0.45), fade(finish.trim, 0)).as_light()
    edge = stroke(
        [(half, 0), *outline[2:].tolist(), (-half, 0)], 2.4, shade(INK, finish.trim, 0.12)
    )
    top = line(shade(finish.trim, WHITE, 0.7), 2.6, -half, -1, half, -1)
    return join([body, _ornament(stage, half, depth, solid), deck, edge, shine, top])


def _ornament(stage: str, half: float, depth: float, solid: bool) -> Shape:
    finish, middle = FINISHES[stage], -(depth + DECK) / 2
    spots = np.linspace(26 - half, half - 26, int(half / 22)).tolist()
    match stage:
        case "quarry" | "lava_cave":
            ink = fade(finish.trim, 0.8 if stage == "lava_cave" else 0.3)
            crack = line(ink, 1.6, 0, -4, 6, middle * 0.6, -4, middle, 3, -depth * 0.85)
            art = join(
                crack.scaled((-1) ** n, 1).moved(x + n * 7 % 19) for n, x in enumerate(spots[:-1:2])
            )
            if stage == "lava_cave" and solid:
                vent = halo(40, "#ff6a20a0", 8) + flat(
                    "#ffb040", -36, 0, 36, 0, 16, -14, 4, -36, -14, -16
                )
                art += join(vent.moved(x) for x in GEYSERS)
            return art
        case "frostline":
            facet = flat("#bfeaff50", -14, -4, 12, -4, -4, -depth * 0.8)
            return join(facet.moved(x) for x in spots)
        case "sun_temple":
            size = (depth - DECK) * 0.22
            fret = points((-3, -1, -3, 1, 0, 1, 0, -1, 3, -1)) * (3.6, size)
            key = stroke(fret, 1.6, "#ffd24a90")
            gem = halo(depth * 0.6, finish.second, 8) + ellipse(0, 0, size, size, "#c8fff8")
            return join(key.moved(x, middle) for x in spots) + gem.moved(0, middle)
    lamps = tiles([(x - 9, middle - 1.5, 18, 3) for x in spots], [finish.second, finish.trim])
    nozzle = arc(180, 360, 7) * (12, 34)
    jet = strip(
        [nozzle * 0, nozzle * 0.4, nozzle], [WHITE, fade(finish.trim, 0.7), fade(finish.trim, 0)]
    )
    jet = jet.as_light().moved(0, -depth - 5)
    jet += flat(finish.body, -18, -depth, 18, -depth, 12, -depth - 6, -12, -depth - 6)
    if solid:
        lamps += tiles([(x + 21, -depth, 1.5, depth - 8) for x in spots[:-1:2]], ["#00000070"])
    return lamps + join(jet.moved(half * share) for share in (-0.6, 0.6))


@cache
def prop_art(stage: str) -> Shape:
    """About its middle."""
    finish = FINISHES[stage]
    art: Art
    # fmt: off
    match stage:
        case "skyline":
            art = [poly("#3a4490", -13, -28, -3, 12, 3, 12, 13, -28),
                   line(CYAN, 1.4, -9, -22, 7, -12, -5, -3, 3, 6), line("#b8c8ff", 2, 0, 12, 0, 26),
                   poly("#8fa0e0", 3, 20, 7, 9, 19, 5), halo(16, PINK).moved(0, 27),
                   oval(PINK, 0, 27, 3.6)]
        case "quarry":
            art = [block("#b8783c", -21, -28, 42, 44), rect(-15, -22, 30, 32, "#6a3c22"),
                   line("#d89a54", 5, -15, -22, 15, 10), line("#d89a54", 5, -15, 10, 15, -22)]
        case "frostline":
            art = [halo(40, "#6bd0ff70"), poly("#5ab0f0", -4, -28, -21, -8, -21, 6, -9, -2, 4, -28),
                   poly("#5ab0f0", 2, -28, 12, -4, 22, 0, 21, -14, 11, -28),
                   poly("#a8e8ff", -7, -28, -10, 12, 0, 28, 10, 12, 7, -28),
                   line(WHITE, 1.2, 0, 24, 0, -24)]
        case "sun_temple":
            art = [ring(7, 2.6, GOLD, 10).moved(-14, 9), ring(7, 2.6, GOLD, 10).moved(14, 9),
                   poly("#d8862c", -9, -28, -6, -22, -16, -10, -17, 0, -7, 11, -7, 17, -12, 22, 12,
                        22, 7, 17,
                        7, 11, 17, 0, 16, -10, 6, -22, 9, -28),
                   line("#4de8d8", 2.4, -15, -6, -8, 0, 0, -7, 8, 0, 15, -6)]
        case "reactor":
            art = [halo(40, "#3dff9a70"), block("#28d880", -12, -22, 24, 42),
                   flat(WHITE, 3, 11, -6, -2, -1, -2, -3, -13, 6, 1, 1, 1),
                   block("#4a7474", -16, -28, 32, 9), block("#4a7474", -16, 16, 32, 9)]
        case "gyro_world":
            art = [poly("#b8b0f0", -12, -28, -4, -17, 4, -17, 12, -28),
                   halo(34, "#ff4fb870").moved(0, 4),
                   ring(20, 9, INK, 24).moved(0, 4), ring(20, 5.5, PINK, 24).moved(0, 4),
                   dashes(11, 3, 3, 0.7, GOLD).moved(0, 4),
                   oval(WHITE, 0, 4, 4)]
        case _:
            art = [poly("#54384a", -21, -28, -21, 0, -13, 5, -5, 0, -5, -28),
                   poly("#54384a", 6, -28, 6, 8, 14, 12, 21, 7, 21, -28),
                   poly("#6a4858", -9, -28, -9, 21, 0, 27, 9, 21, 9, -28),
                   line("#ff9a3c", 1.8, 0, 20, -3, 6, 4, -4, -1, -22)]
    # fmt: on
    return inked(art, shade(finish.trim, finish.body, 0.25), 3)


@cache
def cracks() -> Shape:
    return line(INK, 2.4, -8, 14, 1, 3, -5, -5, 6, -18) + line(INK, 1.8, 1, 3, 10, 1)
