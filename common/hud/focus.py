"""Which keys and buttons work a menu, and where a direction leads."""

from collections.abc import Sequence

from common.hud.widget import Widget

CONFIRM = ("enter", "space", "pad_a", "pad_start")
BACK = ("escape", "pad_b")
DIRECTIONS = {
    name: direction
    for direction, names in {
        (-1, 0): ("arrow_left", "a", "pad_left"),
        (1, 0): ("arrow_right", "d", "pad_right"),
        (0, -1): ("arrow_up", "w", "pad_up"),
        (0, 1): ("arrow_down", "s", "pad_down"),
    }.items()
    for name in names
}
SIDEWAYS_COST = 2.5


def neighbour[T: Widget](start: T, widgets: Sequence[T], direction: tuple[int, int]) -> T | None:
    """The nearest widget that lies that way, favouring those straight ahead."""
    (x, y) = start.box.centre
    (across, down) = direction
    clear_of_start = abs(across * start.box.width + down * start.box.height) / 2
    best = None
    lowest = float("inf")
    for widget in widgets:
        dx, dy = widget.box.centre[0] - x, widget.box.centre[1] - y
        ahead = dx * across + dy * down
        aside = abs(dx * down - dy * across)
        if ahead > clear_of_start and ahead + SIDEWAYS_COST * aside < lowest:
            best = widget
            lowest = ahead + SIDEWAYS_COST * aside
    return best
