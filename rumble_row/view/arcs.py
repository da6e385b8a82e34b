"""The crescent of light that an attack leaves."""

from functools import cache

import numpy as np

from common.gfx import Shape, blend, ease, fade, strip
from common.sim import Timing
from rumble_row.rules.roster import ROSTER
from rumble_row.view.cast import CAST
from rumble_row.view.posing import attack_stances

LINGERS = 6  # Ticks.


@cache
def attack_arc(key: str, attack: str) -> Shape:
    """Along the path that the striking tip really takes."""
    look = CAST[key]
    build = look.build
    limb = look.swings[attack].limb
    windup, strike, follow = attack_stances(key, attack)
    path = [blend(windup, strike, step / 9) for step in range(10)]
    fading = np.ones(len(path))
    if attack == "special" and not look.swings[attack].held:
        path += [blend(strike, follow, step / 8) for step in range(1, 8)]
        fading = np.minimum(1, np.linspace(5, 0, len(path)))
    outer = np.array([build.tip(limb, stance) for stance in path])
    along = np.linspace(0, 1, len(path))
    if build.is_armed(limb) or limb.is_leg or attack == "special":
        pivot = np.array([build.root(limb, stance) for stance in path])
        width = (0.34 if build.is_armed(limb) else 0.3) * np.sin(np.pi * along**1.7 * 0.86)
        rows = [outer + (pivot - outer) * width * share for share in (-0.12, 0, 0.22, 1)]
    else:  # A straight punch leaves a streak.
        rows = [outer + 1j * build.fist * along * share for share in (1.2, 0.3, -0.3, -1.2)]
    paints = [fade(look.color, 0), "#ffffff", look.color, fade(look.color, 0)]
    shape = strip([np.column_stack([row.real, row.imag]) for row in rows], paints)
    brightness = 0.7 if ROSTER[key].moves[attack].timing.startup > 8 else 0.55
    shape.colors[:] *= np.tile(along**0.7 * fading, len(rows))[:, None] * brightness
    return shape.as_light()


def arc_strength(timing: Timing, frame: float) -> float:
    """It appears in the last tick of the startup, and fades from there."""
    since = frame - timing.startup
    return ease(since + 1) - ease(since / (timing.active + LINGERS))
