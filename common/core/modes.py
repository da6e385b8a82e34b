"""A game's other ways to play, and the seats that a setup puts in play."""

from dataclasses import dataclass

from common.sim import NO_CPU, Setup, level_key

MODE = "mode"  # The setup's key. With none, it is the game's own way.
SEATS = "seats"
ONLINE = "online"  # It is True in the setup of such a match, and names its records.


@dataclass(frozen=True)
class Mode:
    """Another way to play, chosen by the setup's `mode`. It keeps records of its own."""

    title: str
    is_a_run: bool = False  # Player 1's win finishes it, and the hub's card says so.
    seats: int = 0  # How many play, unless the setup's `seats` says.
    lends_keys: bool = False  # In a game that does, a key in two tables is the later seat's.


def fighter_key(seat: int) -> str:
    return f"p{seat + 1}"


def last_named_seat(setup: Setup, seats: int) -> int:
    """The last that is given a fighter or a CPU, counted from 1."""
    named = (
        seat + 1
        for seat in range(seats)
        if fighter_key(seat) in setup or setup.get(level_key(seat), NO_CPU) != NO_CPU
    )
    return max(named, default=0)
