"""The card of the title and the endings, and the rule that goes under a heading."""

from collections.abc import Sequence

from common import Session
from common.gfx import Shape, gradient, polygon, rect
from common.hud import Column, Drawing, Label, Modal, Widget
from hoja_del_alba.rules.world import World

TITLE = "HOJA DEL ALBA"
CARD_WIDTH = 500  # In HUD units.


def flourish(color: str) -> Drawing:
    """A rule that fades at both ends, with a diamond in the middle."""

    def art(width: float, height: float) -> Shape:
        half = width / 2
        left = rect(-half, -0.5, half - 10, 1, gradient((-half, 0), (0, 0), color + "00", color))
        diamond = polygon([(-5, 0), (0, -4), (5, 0), (0, 4)], color)
        return (left.with_twin() + diamond).moved(half, height / 2)

    return Drawing(260, 8, art)


def touch_note(session: Session[World]) -> Label:
    note = "Funciona con teclado y controles táctiles."
    return Label(note, 14, session.theme.muted, align="centre")


def show_card(
    session: Session[World], heading: Label, rows: Sequence[Widget], *, gap: float, delay: float = 0
) -> Modal:
    theme = session.theme
    title = Column(heading, flourish(theme.accent), gap=2, align="centre")
    content = Column(title, *rows, gap=gap, align="centre")
    card = Modal(content, theme, session.audio, width=CARD_WIDTH, delay=delay)
    card.veil.visible = False  # The scenery dims itself, at no cost, and leaves the samurai bright.
    return card
