"""The order of each frame's tasks."""

from enum import IntEnum


class TaskOrder(IntEnum):
    """Panda runs tasks from the lowest sort to the highest, and its own events at 0."""

    DEVICES = 1
    LISTENING = 6
    RULES = 7
    SPEAKING = 8
    WINDOW_SIZE = 9
    ENTITY_UPDATES = 10
    HUD_LAYOUT = 45  # Any Entity's update may change a widget.
    BEFORE_DRAWING = 49  # Panda draws at 50.
    AFTER_DRAWING = 55
    FRAME_CAP = 60
