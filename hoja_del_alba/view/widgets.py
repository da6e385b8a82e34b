"""The card of the title and the defeat, and the rule that goes under a heading."""

from common import Session
from common.gfx import Shape, gradient, polygon, rect
from common.hud import Button, Column, Drawing, Label, Modal
from hoja_del_alba.rules.world import World

TITLE = "HOJA DEL ALBA"
CARD_WIDTH, CARD_HEIGHT = 500, 315  # In HUD units.


def flourish(color: str) -> Drawing:
    """A rule that fades at both ends, with a diamond in the middle."""

    def art(width: float, height: float) -> Shape:
        half = width / 2
        left = rect(-half, -0.5, half - 10, 1, gradient((-half, 0), (0, 0), color + "00", color))
        diamond = polygon([(-5, 0), (0, -4), (5, 0), (0, 4)], color)
        return (left.with_twin() + diamond).moved(half, height / 2)

    return Drawing(260, 8, art)


def show_card(
    session: Session[World], heading: Label, text: Label, action: str, delay: float = 0
) -> Modal:
    theme = session.theme
    content = Column(
        Column(heading, flourish(theme.accent), gap=2, align="centre"),
        text,
        Button(action, session.start, primary=True, size=23),
        Label("Funciona con teclado y controles táctiles.", 14, theme.muted, align="centre"),
        gap=20,
        align="centre",
    )
    card = Modal(content, theme, session.audio, width=CARD_WIDTH, delay=delay)
    card.veil.visible = False  # The scenery dims itself, at no cost, and leaves the samurai bright.
    return card
