"""`sin`, `cos`, `tan`, `atan2` and `power` that give the same bits on every system.

Those of `math`, and `**`, come from the system's C library, and differ in the last bit. These use
only whole numbers and the four operations that every processor rounds alike.
"""

import math
from functools import lru_cache

BITS = 120
ONE = 1 << BITS  # The tables are worked out in whole numbers of this many parts.
STEPS = 1024  # Of a whole turn.
QUARTER = STEPS // 4
SLOPES = 64  # From 0 to 1.
POWER_DIGITS = 24


def _whole_atan(rise: int, run: int) -> int:
    """By Euler's series."""
    square = rise * rise + run * run
    term = total = ONE * rise * run // square
    index = 0
    while term:
        index += 2
        term = term * index * rise * rise // ((index + 1) * square)
        total += term
    return total


def _whole_sin(angle: int) -> int:
    """By Taylor's series, from 0 to a right angle."""
    square = angle * angle >> BITS
    term = total = angle
    index = 1
    while abs(term) > 1:
        index += 2
        term = -(term * square >> BITS) // (index * (index - 1))
        total += term
    return total


def _two_floats(whole: int) -> tuple[float, float]:
    """The nearest float, and what that leaves over."""
    nearest = whole / ONE
    return nearest, (whole - int(nearest * ONE)) / ONE


def _table_of_sines() -> list[tuple[float, float]]:
    rising = [_two_floats(_whole_sin(step * _WHOLE_STEP)) for step in range(QUARTER + 1)]
    half = rising + rising[-2:0:-1]
    return half + [(-nearest, -rest) for nearest, rest in half]


_WHOLE_STEP = 8 * _whole_atan(1, 1) // STEPS
_STEP = _WHOLE_STEP / ONE
_SHORT_STEP = _WHOLE_STEP >> 90 << 90  # So few digits that its multiples are exact.
_STEP_HEAD = _SHORT_STEP / ONE
_STEP_TAIL = (_WHOLE_STEP - _SHORT_STEP) / ONE
_LARGEST_ANGLE = 2**29 * _STEP
_SINES = _table_of_sines()
_ANGLES = [_whole_atan(rise, SLOPES) / ONE for rise in range(SLOPES + 1)]


def sin(angle: float) -> float:
    """Of radians. It is the same on every system, as `math.sin` is not."""
    return _sine(angle, 0)


def cos(angle: float) -> float:
    """Of radians."""
    return _sine(angle, QUARTER)


def tan(angle: float) -> float:
    """Of radians."""
    return _sine(angle, 0) / _sine(angle, QUARTER)


def turned(x: float, y: float, angle: float) -> tuple[float, float]:
    """The point, turned anticlockwise about the origin by these radians."""
    sine = sin(angle)
    cosine = cos(angle)
    return x * cosine - y * sine, x * sine + y * cosine


def _sine(angle: float, steps_on: int) -> float:
    """From the nearest angle in the table, turned by the little that is left."""
    if not -_LARGEST_ANGLE < angle < _LARGEST_ANGLE:
        angle = math.fmod(angle, math.tau)
    steps = round(angle / _STEP)
    left = angle - steps * _STEP_HEAD - steps * _STEP_TAIL
    sine, sine_rest = _SINES[(steps + steps_on) % STEPS]
    cosine = _SINES[(steps + steps_on + QUARTER) % STEPS][0]
    square = left * left
    sin_less_left = left * square * (square / 120 - 1 / 6)
    cos_less_one = square * (square / 24 - 1 / 2)
    return sine + (cosine * left + (sine_rest + sine * cos_less_one + cosine * sin_less_left))


def atan2(y: float, x: float) -> float:
    """The angle of the point, in radians from -pi to pi."""
    rise = abs(y)
    run = abs(x)
    if rise > run:
        angle = math.pi / 2 - _small_atan(run / rise)
    else:
        angle = _small_atan(rise / run) if run else 0.0
    if math.copysign(1, x) < 0:
        angle = math.pi - angle
    return math.copysign(angle, y)


def _small_atan(slope: float) -> float:
    index = round(slope * SLOPES)
    nearest = index / SLOPES
    left = (slope - nearest) / (1 + slope * nearest)
    square = left * left
    return _ANGLES[index] + (left + left * square * (square * (1 / 5 - square / 7) - 1 / 3))


@lru_cache(maxsize=1024)
def power(base: float, exponent: float) -> float:
    """In place of `base ** exponent`. It is slow for new numbers: square with `x * x`."""
    import decimal  # It is slow to load, and few games need it.

    if not exponent:
        return 1.0
    if (base < 0 and exponent % 1) or (not base and exponent < 0):
        raise ValueError(f"{base} has no power {exponent}")
    context = decimal.Context(prec=POWER_DIGITS)
    return float(context.power(decimal.Decimal(base), decimal.Decimal(exponent)))
