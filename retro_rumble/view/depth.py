"""The camera looks down a little, so a thing that is brought nearer must rise to stay in place."""

import math

TILT = 12  # Degrees.
RISE = math.tan(math.radians(TILT))  # How much higher a thing looks for each unit of z.
UPSTAGE = -1.7  # The z of whichever fighter is drawn over the other, clear of all its limbs.
FRONT = -4.0  # The z of effects: before both.
# The order of drawing, after the stage. Shadows, auras and afterimages are at 0 too.
BACK_PIECES_ORDER = 0
FIGHTERS_ORDER = 1
FRONT_PIECES_ORDER = 2
SPARKS_ORDER = 3
SIGNS_ORDER = 4


def at_depth(x: float, y: float, z: float) -> tuple[float, float, float]:
    """The point at `z` that is seen where (x, y) is on the fighters' plane."""
    return x, y - z * RISE, z
