"""Small sums that rules and views both need."""

import math

SAME_EVERYWHERE = 6  # The digits of a sine that all systems agree on.


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def heading(yaw: float, pitch: float = 0.0) -> tuple[float, float, float]:
    """The way that an `EyeCamera` faces at these degrees, as x, y and z of length 1."""
    around, up = math.radians(yaw), math.radians(pitch)
    exact = math.sin(around) * math.cos(up), math.sin(up), math.cos(around) * math.cos(up)
    x, y, z = (round(part, SAME_EVERYWHERE) + 0.0 for part in exact)
    return x, y, z
