"""The panels of the HUD, and what the intro and "Fallen" share: a card beside the hero."""

import re
from functools import lru_cache
from math import sin

from blade_rush.rules.world import World
from blade_rush.view.camera import WIDE
from common import Session
from common.gfx import CLEAR, Shape, gradient, slab, stroke
from common.hud import Box, Drawing, Label, Panel, Widget
from common.input import InputEvent, Pointer, Press

OWN_JOBS = re.compile(r"escape|p|f\d+|[lr](alt|meta)")  # The last two switch windows.


@lru_cache(maxsize=32)
def _face(width: float, height: float, radius: float, fill: str, border: str) -> Shape:
    return slab(width, height, radius, (-1, -0.5, fill), (-0.5, 0, border), (0, 0.7, CLEAR))


class DarkPanel(Panel):
    """Its `border` is the whole colour of its edge, and is not laid over the fill."""

    batched = True

    def paint(self, width: float, height: float) -> Shape:
        fill = self.fill or self.hud.theme.panel
        return _face(width, height, self.radius, fill, self.border or "#2c3f5ee0")


class Prompt(Label):
    """It pulses, and asks for any key."""

    def __init__(self, session: Session[World], text: str, size: float) -> None:
        super().__init__(text, size, title=True, shrink=True)
        self.session = session

    def animate(self, dt: float) -> None:
        self.fade(0.82 + 0.18 * sin(self.session.time * 4))

    def is_answered_by(self, event: InputEvent) -> bool:
        if self.session.paused:
            return False
        if isinstance(event, Press):
            return event.down and not OWN_JOBS.fullmatch(event.name)
        return isinstance(event, Pointer) and event.phase == "down"


def underline(start: str, end: str) -> Drawing:
    def art(width: float, height: float) -> Shape:
        path = [(0, 1), (width * 0.26, 4.5), (width, height - 1)]
        return stroke(path, (0.6, 7, 0.6), gradient((0, 0), (width, 0), start, end))

    return Drawing(420, 10, art)


class BesideTheHero(Widget):
    """At the left of a wide window, and at the foot of a tall one with room `under` it."""

    def __init__(self, card: Widget, under: float = 0) -> None:
        super().__init__(card)
        self._under = under

    def arrange(self, box: Box) -> None:
        [card] = self.children
        if box.width > WIDE * box.height:
            width, height = card.measure(box.width * 0.55)
            x, y = max(0.0, box.width * 0.225 - width / 2), (box.height - height) / 2
        else:
            width, height = card.measure(box.width)
            x, y = (box.width - width) / 2, box.height - height - self._under
        card.place(Box(box.x + x, box.y + y, width, height))
