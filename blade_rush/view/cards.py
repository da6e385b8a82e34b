"""What the intro and "Fallen" share: a card beside the hero, and "press any key"."""

import re

from blade_rush.rules.world import World
from blade_rush.view.camera import WIDE
from common import Session
from common.gfx import Shape, gradient, stroke
from common.hud import Box, Drawing, Widget
from common.input import InputEvent, Pointer, Press

OWN_JOBS = re.compile(r"escape|p|f\d+|[lr](alt|meta)")  # The last two switch windows.


def begins_a_run(session: Session[World], event: InputEvent) -> bool:
    if session.paused:
        return False
    if isinstance(event, Press):
        return event.down and not OWN_JOBS.fullmatch(event.name)
    return isinstance(event, Pointer) and event.phase == "down"


def slash(start: str, end: str) -> Drawing:
    def art(width: float, height: float) -> Shape:
        paint = gradient((0, 0), (width, 0), start, end)
        path = [(0, 1), (width * 0.26, 4.5), (width, height - 1)]
        return stroke(path, (0.6, 7, 0.6), paint)

    return Drawing(420, 10, art)


class BesideTheHero(Widget):
    """At the left of a wide window, and at the foot of a tall one."""

    def __init__(self, card: Widget, under: float = 0) -> None:
        super().__init__(card)
        self._under = under

    def arrange(self, box: Box) -> None:
        card, wide = self.children[0], box.width > WIDE * box.height
        width, height = card.measure(box.width * 0.55 if wide else box.width)
        x = max(0.0, box.width * 0.225 - width / 2) if wide else (box.width - width) / 2
        spare = box.height - height
        card.place(
            Box(box.x + x, box.y + (spare / 2 if wide else spare - self._under), width, height)
        )
