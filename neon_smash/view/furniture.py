"""Platforms and props, in a stage's colours."""

from functools import cache, lru_cache

import numpy as np

from common import gfx
from common.gfx import Shape
from neon_smash.rules import tuning
from neon_smash.view.backdrop import speckles
from neon_smash.view.ink import flat, inked, line
from neon_smash.view.look import StageLook
from neon_smash.view.palette import INK, WHITE

LEDGE_DEPTH = 21
DECK = 7  # The lit band along the top.


@cache
def platform_art(look: StageLook, half: float, solid: bool) -> Shape:
    """From the middle of its top."""
    depth = tuning.SLAB_DEPTH if solid else LEDGE_DEPTH
    half += 8
    width = 2 * half
    if look.rough:
        count = int(half / 16) | 1  # Odd, so that both ends are shallow.
        rng = np.random.default_rng(int(half))
        across = np.linspace(half - 14, 14 - half, count)
        down = depth * 0.8 + np.resize((0, 1), count) * rng.uniform(5, 24, count)
        under = np.column_stack([across, -down]).tolist()
    else:
        under = [(half - depth * 0.6, -depth), (depth * 0.6 - half, -depth)]
    keel = [(half, -depth * 0.45), *under, (-half, -depth * 0.45)]
    paint = gfx.gradient((0, 0), (0, -depth), look.body, gfx.shade(look.body, INK, 0.62))
    hull = gfx.polygon([(-half, 1 - DECK), (half, 1 - DECK), *keel], paint)
    deck = gfx.block(-half, -DECK, width, DECK, gfx.shade(look.trim, look.body, 0.3), top=look.trim)
    shine = gfx.block(-half, 0, width, 7, gfx.fade(look.trim, 0.45), top=gfx.CLEAR).as_light()
    edge = gfx.stroke([(half, 0), *keel, (-half, 0)], 2.4, gfx.shade(INK, look.trim, 0.12))
    top = line(gfx.shade(look.trim, WHITE, 0.7), 2.6, -half, -1, half, -1)
    return gfx.join([hull, look.ornament(look, half, depth, solid), deck, edge, shine, top])


def spots(half: float) -> list[float]:
    """Evenly along a platform."""
    return list(np.linspace(26 - half, half - 26, int(half / 22)))


def thrusters(look: StageLook, half: float, depth: float, solid: bool) -> Shape:
    """An ornament for a platform that reaches `half` to each side: lamps and two jets."""
    middle = -(depth + DECK) / 2
    lamps = speckles([(x - 9, middle - 1.5, 18, 3) for x in spots(half)], [look.second, look.trim])
    nozzle = gfx.arc(180, 360, 7) * (12, 34)
    paints = [WHITE, gfx.fade(look.trim, 0.7), gfx.fade(look.trim, 0)]
    jet = gfx.strip([nozzle * 0, nozzle * 0.4, nozzle], paints).as_light().moved(0, -depth - 5)
    jet += flat(look.body, -18, -depth, 18, -depth, 12, -depth - 6, -12, -depth - 6)
    if solid:
        seams = [(x + 21, -depth, 1.5, depth - 8) for x in spots(half)[:-1:2]]
        lamps += gfx.blocks(seams, "#00000070")
    return lamps + gfx.join(jet.moved(half * share) for share in (-0.6, 0.6))


def fissures(color: str, half: float, depth: float) -> Shape:
    middle = -(depth + DECK) / 2
    crack = line(color, 1.6, 0, -4, 6, middle * 0.6, -4, middle, 3, -depth * 0.85)
    places = enumerate(spots(half)[:-1:2])
    return gfx.join(crack.scaled((-1) ** n, 1).moved(x + n * 7 % 19) for n, x in places)


@lru_cache(maxsize=1)
def prop_skeleton(look: StageLook, count: int) -> gfx.Skeleton:
    """The props are the joints of one figure, and so one batch."""
    whole = inked(look.prop(), gfx.shade(look.trim, look.body, 0.25), 3)
    cracks = line(INK, 2.4, -8, 14, 1, 3, -5, -5, 6, -18) + line(INK, 1.8, 1, 3, 10, 1)
    props = [gfx.Joint(f"prop{n}", shape=whole) for n in range(count)]
    damage = [gfx.Joint(f"crack{n}", f"prop{n}", shape=cracks) for n in range(count)]
    return gfx.Skeleton(props + damage, density=1.5)
