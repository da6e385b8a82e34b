"""All that the rules learn of one player in one tick."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Buttons:
    """`pressed` went down since the last tick and is always within `held`.

    `x` and `y` run from -1 to 1, right and up: the stick, or else the actions named left, right,
    down and up, of which opposites cancel.
    """

    held: frozenset[str] = frozenset()
    pressed: frozenset[str] = frozenset()
    x: float = 0.0
    y: float = 0.0
    aim: tuple[float, float] | None = None  # A point in the world, while the pointer aims.
    look: tuple[float, float] = (0.0, 0.0)  # Degrees right and up, by mouse or right stick.
    right_stick: tuple[float, float] = (0.0, 0.0)  # Its tilt, right and up.


def press(*actions: str, hold: tuple[str, ...] = ()) -> Buttons:
    """The buttons of a player who has just pressed `actions` and is still holding `hold`."""
    held = frozenset(actions + hold)
    return Buttons(held, frozenset(actions), axis(held, "left", "right"), axis(held, "down", "up"))


def axis(actions: frozenset[str], less: str, more: str) -> float:
    """-1 or 1 for one of two opposite actions, and 0 for both or neither."""
    if (less in actions) == (more in actions):
        return 0.0
    return 1.0 if more in actions else -1.0
