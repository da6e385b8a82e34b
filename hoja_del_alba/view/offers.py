"""A shrine's three cards. The choice is the world's: a pointer only presses buttons for it."""

from common import Session
from common.gfx import EMPTY, Shape, ease, fade, rounded_rect
from common.hud import Bar, Card, CardFace, Column, Drawing, Grid, Hint, Label, Panel, outline
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.blessings import BLESSINGS
from hoja_del_alba.rules.world import Night, Phase, World
from hoja_del_alba.view.emblems import color_of, emblem

HINT = "Elegir: {A/D o ◀▶|left right} · Aceptar: {J / Z|attack}"
FADE_IN = 12  # Ticks.
TIMER_STEPS = 100


class OfferCard(Card):
    def __init__(self, place: int, offers: "Offers") -> None:
        self.blessing = ""
        self.picture = Drawing(0, 66, self._emblem)
        self.title = Label("", 17, title=True, align="centre", shrink=True)
        self.detail = Label("", 15, align="centre")
        words = Column(self.title, self.detail, gap=3)
        face = CardFace(self.picture, words, sideways_from=300, side_width=76, border=4)
        super().__init__(str(place), face, lambda choice: offers.ask_for(place), focusable=False)

    def show(self, blessing: str, *, is_pointed_at: bool) -> None:
        if blessing != self.blessing:
            self.blessing = blessing
            self.title.text = BLESSINGS[blessing].name
            self.title.color = color_of(blessing)
            self.detail.text = BLESSINGS[blessing].detail
            self.picture.repaint()
        self.mark(("pointed",) if is_pointed_at else ())

    def paint(self, width: float, height: float) -> Shape:
        theme = self.hud.theme
        fill = fade(theme.accent, 0.16) if self.marks else "#ffffff0c"
        line, color = (3, theme.accent) if self.marks else (1, theme.border)
        face = rounded_rect(0, 0, width, height, self.radius, fill)
        return face + outline(width, height, self.radius, line, color)

    def _emblem(self, width: float, height: float) -> Shape:
        return emblem(self.blessing).moved(width / 2, height / 2 - 2) if self.blessing else EMPTY


class Offers(Panel):
    def __init__(self, session: Session[World]) -> None:
        self.session = session
        theme = session.theme
        self.cards = [OfferCard(place, self) for place in range(tuning.OFFERS)]
        self.timer = Bar((theme.accent_end, theme.accent), height=4)
        self.timer.loss_held_seconds = 0
        content = Column(
            Label("SANTUARIO · Elige una bendición", 20, title=True, align="centre", shrink=True,
                  lead="SANTUARIO"),
            Grid(*self.cards, narrowest=214, gap=10),
            self.timer,
            Hint(session, HINT, 14, theme.muted, align="centre", on_touch="Toca la que quieras."),
            gap=9,
        )  # fmt: skip
        super().__init__(content, (16, 12), radius=18, width=740)
        self.visible = False
        self.on_jump()

    def on_jump(self) -> None:
        self._asked_for: int | None = None
        self._pressed_at = -1

    def ask_for(self, place: int) -> None:
        self._asked_for = place

    def follow(self, night: Night) -> None:
        self.visible = night.phase is Phase.SHRINE
        if not self.visible:
            self._asked_for = None
            return
        for place, card in enumerate(self.cards):
            card.show(night.offers[place], is_pointed_at=place == night.pointed)
        self.timer.value = round(TIMER_STEPS * (1 - night.age / tuning.SHRINE_WAITS)) / TIMER_STEPS
        self.fade(ease(night.age / FADE_IN))
        if self._asked_for is not None and self._pressed_at != self.session.match.tick:
            self._press_toward(self._asked_for, night)

    def _press_toward(self, place: int, night: Night) -> None:
        """One press a tick."""
        self._pressed_at = self.session.match.tick
        if place != night.pointed:
            self.session.hold({"right" if place > night.pointed else "left": 1})
        elif not night.unready:
            self.session.hold({"attack": 1})
        self.session.hold({})
