"""Between Ascent's waves: the three cards of an offer, and the veil over the lift."""

from math import ceil

from blade_rush.rules import tuning
from blade_rush.rules.progress import Offer
from blade_rush.rules.upgrades import UPGRADES
from blade_rush.rules.world import World
from blade_rush.view.emblems import color_of, emblem
from blade_rush.view.palette import GOLD
from blade_rush.view.widgets import DarkPanel
from common import Session
from common.gfx import CLEAR, EMPTY, Shape, block, ease, fade, shade, slab
from common.hud import CardFace, Column, Grid, Hint, Hud, Label, Readout, Row, Widget
from common.input import InputEvent, Pointer, Press
from common.sim import DT, ticks

HINT = "{A/D|left right} to choose · {J|slash} to take"
RISES = ticks(seconds=0.3)
VEIL = "#070b18"
VEIL_FALLS = ticks(seconds=0.5)
VEIL_HOLDS = ticks(seconds=0.15)  # On each side of the change of arena.
EMBLEM = 72
ENTER = "enter"


class Badge(Widget):
    upgrade = ""

    def measure(self, width: float) -> tuple[float, float]:
        return width, EMBLEM + 16

    def paint(self, width: float, height: float) -> Shape:
        if not self.upgrade:
            return EMPTY
        return emblem(self.upgrade, EMBLEM).moved(
            width / 2, min(height / 2, height - EMBLEM * 0.68)
        )


class UpgradeCard(CardFace):
    def __init__(self, muted: str) -> None:
        self._badge = Badge()
        self._name, self._family = Label(size=23, title=True), Label(size=13, title=True)
        self._blurb = Label(size=16, color=muted)
        words = Column(Row(self._name, self._family, align="fill"), self._blurb, gap=2)
        super().__init__(
            self._badge, words, sideways_from=400, side_width=92, padding=(16, 12),
            side_padding=(10, 9),
        )  # fmt: skip
        self._is_chosen = False

    def show(self, upgrade: str, *, is_chosen: bool) -> None:
        if (upgrade, is_chosen) != (self._badge.upgrade, self._is_chosen):
            self._badge.upgrade, self._is_chosen = upgrade, is_chosen
            row = UPGRADES[upgrade]
            self._name.text, self._blurb.text = row.name, row.blurb
            self._family.text, self._family.color = row.family.upper(), color_of(upgrade)
            self._badge.repaint()
            self.repaint()

    def paint(self, width: float, height: float) -> Shape:
        if not self._is_chosen:
            return slab(
                width, height, 16, (-1, -0.5, "#070b18e8"), (-0.5, 0, "#2c3f5e"), (0, 0.7, CLEAR)
            )
        color = color_of(self._badge.upgrade)
        rim = (-3, 0, shade(color, VEIL, 0.84)), (-3, 1, color), (0, 0, color)
        return slab(width, height, 16, *rim, (0, 1, fade(color, 0.4)), (8, 0, CLEAR))


class Page(Widget):
    """As wide as it may be, up to the width of three cards."""

    def measure(self, width: float) -> tuple[float, float]:
        width = min(width, 900)
        return width, super().measure(width)[1]


class Veil(Widget):
    def paint(self, width: float, height: float) -> Shape:
        return block(0, 0, width, height, VEIL)


class Interlude(Hud):
    """It only shows the world's offer. A pointer or Enter works it by pressing the buttons."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self.cards = [UpgradeCard("#cdd9ee") for _ in range(tuning.OFFERED)]
        self._clock = Readout("00 s", size=20, color=GOLD, title=True, align="end")
        heading = Widget(Label("Choose an upgrade", 24, title=True), self._clock)
        hint = Hint(session, HINT, 14, self.theme.muted, on_touch="Tap a card to take it")
        top = DarkPanel(Column(heading, hint, gap=-2), (16, 6), radius=16, width=440)
        cards = Grid(*self.cards, narrowest=236, gap=12)
        self._page = self.add(Page(Column(top, cards, gap=12, align="centre")), "bottom", (16, 20))
        self.veil = self.add(Veil(), "wide-tall", (0, 0))
        self.on_jump()
        self.update()

    @property
    def _offer(self) -> Offer | None:
        run = self.session.world.ascent
        return run.offer if run else None

    def on_jump(self) -> None:
        self._wanted: int | None = None  # The card that the cursor is being walked to.
        self._takes = False
        self._pressed_at = -1

    def update(self) -> None:
        run, offer = self.session.world.ascent, self._offer
        from_the_change = abs(run.lift - tuning.LIFT // 2) if run else tuning.LIFT
        darkness = 1 - ease((from_the_change - VEIL_HOLDS) / VEIL_FALLS)
        self.veil.visible = darkness > 0
        self.veil.fade(darkness)
        self._page.visible = offer is not None
        if offer:
            self._show(offer)
            self._press_for_the_pointer(offer)
        elif self._wanted is not None:
            self.on_jump()
        super().update()

    def _show(self, offer: Offer) -> None:
        for index, (card, upgrade) in enumerate(zip(self.cards, offer.upgrades, strict=True)):
            card.show(upgrade, is_chosen=index == offer.cursor)
        self._clock.text = f"{ceil(offer.time_left * DT)} s"
        self._page.fade(ease((tuning.OFFER_TIME - offer.time_left) / RISES))

    def _press_for_the_pointer(self, offer: Offer) -> None:
        """One press a tick."""
        tick = self.session.match.tick
        if self._wanted is None or tick == self._pressed_at:
            return
        if offer.cursor != self._wanted:
            action = "right" if offer.cursor < self._wanted else "left"
        elif self._takes:
            action, self._takes = "slash", False
        else:
            self._wanted = None
            return
        self._pressed_at = tick
        self.session.hold({action: 1.0})
        self.session.hold({})

    def handle(self, event: InputEvent) -> bool:
        offer = self._offer
        if offer is None or self.session.paused:
            return False
        if isinstance(event, Press) and event.down and event.name == ENTER:
            self._wanted, self._takes = offer.cursor, True
            return True
        if not isinstance(event, Pointer) or event.phase not in ("down", "move"):
            return False
        x, y = event.x / self.unit, event.y / self.unit
        under = next((at for at, card in enumerate(self.cards) if card.contains(x, y)), None)
        if under is not None and not self._takes:
            self._wanted, self._takes = under, event.phase == "down"
        return True  # Or a click beside the cards would be a slash, and take one.
