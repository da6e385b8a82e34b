"""Small sums that rules and views both need."""

import math

from common.sim.exact import cos, sin


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def heading(yaw: float, pitch: float = 0.0) -> tuple[float, float, float]:
    """The way that an `EyeCamera` faces at these degrees, as x, y and z of length 1."""
    around, up = math.radians(yaw), math.radians(pitch)
    return sin(around) * cos(up), sin(up), cos(around) * cos(up)
