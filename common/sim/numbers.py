"""Small sums that rules and views both need."""


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
