"""The fixed tick, and how frames of any length are cut into ticks."""

from dataclasses import dataclass

TICK_RATE = 60
DT = 1 / TICK_RATE  # Seconds in a tick.
INPUT_BUFFER = 6  # Ticks for which an early press is kept.
MOST_TICKS_A_FRAME = 5  # After a longer stall the game slows rather than leaps.
ROUNDING = 1e-6


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


def clock_time(tick: float) -> str:
    minutes, seconds = divmod(round(tick / TICK_RATE), 60)
    return f"{minutes}:{seconds:02}"


@dataclass
class Ticker:
    fraction: float = 0.0  # How far real time has run into the next tick.

    def due(self, seconds: float) -> int:
        owed = self.fraction + seconds * TICK_RATE
        whole = int(owed + ROUNDING)
        self.fraction = max(0.0, owed - whole)
        return min(whole, MOST_TICKS_A_FRAME)
