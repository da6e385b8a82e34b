"""Each player's panel, and the row of them along the top of the screen."""

import math
from collections.abc import Sequence
from string import ascii_uppercase

from common import Session, hud
from common.gfx import Flat, Shape, gradient, join, rect
from common.hud import Box, Size
from neon_smash.picks import nickname
from neon_smash.rules import tuning
from neon_smash.rules.options import starting_stocks
from neon_smash.rules.shield import shield_state
from neon_smash.rules.world import World
from neon_smash.view.colors import look_of, seat_color
from neon_smash.view.gallery import bust
from neon_smash.view.palette import CYAN, GOLD, MINT, RED, WHITE
from neon_smash.view.widgets import CARD_RADIUS, card_art, stock_pips

DAMAGE_COLORS = ((95, RED), (65, "#ff9d4a"), (35, "#ffe27a"), (0, WHITE))  # Each from a damage up.
SHIELD_COLORS = {
    "ready": MINT,
    "guard": CYAN,
    "charging": "#9fc4ff",
    "recovering": GOLD,
    "empty": "#ff9d4a",
    "stunned": RED,
    "break": RED,
}
OUT_COLOR = "#b9c6ea"
WIDEST, NARROWEST = 316, 170  # Of a panel.
GAP = 6
MIDDLE = 64  # Between the two sides, for the pause button and the timer.
BUST_WIDTH = 78
BUST_NEEDS = 280  # Half of a narrow window has no room for it.


class PlayerPanel(hud.Widget):
    def __init__(self, session: Session[World], seat: int) -> None:
        self.session = session
        self.seat = seat
        setup, fighter = session.match.setup, session.world.fighters[seat]
        self.is_right = is_on_the_right(seat, len(session.world.fighters))
        self.color = seat_color(setup, seat)
        self._most_stocks = starting_stocks(setup, seat)
        self.look = look_of(setup, seat)
        name = hud.legible(nickname(setup, seat), session.theme.body_font)
        caption = f"{name} · {fighter.character.name}"
        self.name = hud.Label(caption, 14, self.color, shrink=True, most_lines=1)
        self.damage = hud.Readout(size=29, title=True, letters="0123456789OUT")
        self.shield = hud.Readout(size=12)
        self.state = hud.Readout(size=12, align="end", letters=ascii_uppercase)
        super().__init__(self.name, self.damage, self.shield, self.state)
        self.bust = bust(self.look).develop().show(self.node, Box(-39, 0, BUST_WIDTH, 82))
        self.bust.order = 1
        self.bust.scale_x = -1 if self.is_right and not self.look.lettered else 1
        fill = rect(0, 0, 100, 6, gradient((0, 0), (100, 0), "#3f7dff", CYAN))
        self.meter = Flat(fill, self.node, order=1)  # It is stretched, not made again.
        self._wants_bust = True
        self._stocks = fighter.stocks
        self._read: tuple[int, int, str] | None = None

    def animate(self, dt: float) -> None:
        fighter = self.session.world.fighters[self.seat]
        read = int(fighter.damage), math.ceil(fighter.shield.health), shield_state(fighter.shield)
        if not (fighter.stocks or fighter.dying):
            read = 0, 0, ""
        if read != self._read:
            self._read = read
            damage, health, state = read
            color = next(color for least, color in DAMAGE_COLORS if damage >= least)
            self.damage.text = f"{damage}%" if state else "OUT"
            self.damage.color = color if state else OUT_COLOR
            self.shield.text = f"Shield {health}%" if state else ""
            self.state.text = state.upper()
            self.state.color = SHIELD_COLORS.get(state, OUT_COLOR)
            self.meter.visible = health > 0
            self.meter.scale_x = health / tuning.SHIELD * self._words(self.box.width)[1] / 100
        if fighter.stocks != self._stocks:
            self._stocks = fighter.stocks
            self.repaint()

    def show_bust(self, wanted: bool) -> None:
        """A painting cannot fade with the rest."""
        self._wants_bust = wanted
        if (shown := wanted and self.box.width > BUST_NEEDS) != self.bust.visible:
            self.bust.visible = shown

    def measure(self, width: float) -> Size:
        return width, 88

    def _words(self, width: float) -> tuple[float, float]:
        """Where the part beside the bust begins, and its width."""
        art = BUST_WIDTH if width > BUST_NEEDS else 0
        return 11 + (0 if self.is_right else art), width - art - 22

    def arrange(self, box: Box) -> None:
        self._read = None  # The meter may have a new width.
        self.animate(0)
        self.show_bust(self._wants_bust)
        self.bust.position = box.width - 43 if self.is_right else 43, 2
        left, width = self._words(box.width)
        x = box.x + left
        self.name.place(Box(x, box.y + 5, width, 18))
        self.damage.place(Box(x, box.y + 22, width - 64, 36))
        self.shield.place(Box(x, box.y + 57, width / 2, 16))
        self.state.place(Box(x + width / 2, box.y + 57, width / 2, 16))
        self.meter.position = left, 8

    def paint(self, width: float, height: float) -> Shape:
        color = self.color
        left, room = self._words(width)
        face = card_art(width, height, self.look.second, strength=0.35).faded(0.92)
        face = face.scaled(-1, 1).moved(width) if self.is_right else face
        track = rect(left, 8, room, 6, "#ffffff28")
        pips = stock_pips(self._stocks, self._most_stocks, color)
        stocks = pips.moved(left + room - 31, height - 40)
        return join([face, hud.outline(width, height, CARD_RADIUS, 1.6, color), track, stocks])


class PanelRow(hud.Widget):
    """Half of the corners on each side of the middle. Four go in two rows where they must."""

    def __init__(self, corners: Sequence[hud.Widget], middle: hud.Widget) -> None:
        super().__init__(*corners, middle)
        self.corners = corners
        self.middle = middle

    def measure(self, width: float) -> Size:
        lowest = max(box.y + box.height for box in self._boxes(width))
        return width, max(lowest, self.middle.measure(MIDDLE)[1])

    def arrange(self, box: Box) -> None:
        for corner, own in zip(self.corners, self._boxes(box.width), strict=True):
            corner.place(own._replace(x=box.x + own.x, y=box.y + own.y))
        height = self.middle.measure(MIDDLE)[1]
        self.middle.place(Box(box.centre[0] - MIDDLE / 2, box.y, MIDDLE, height))

    def _boxes(self, width: float) -> list[Box]:
        count = len(self.corners)
        half = (width - MIDDLE) / 2
        abreast = math.ceil(count / 2) if half >= 2 * NARROWEST + GAP else 1
        each = min(WIDEST, (half + GAP) / abreast - GAP)
        firsts = self.corners[0], self.corners[count // 2]
        upper = max(corner.measure(each)[1] for corner in firsts)
        boxes = []
        for seat, corner in enumerate(self.corners):
            is_right = is_on_the_right(seat, count)
            nth = seat - is_right * (count // 2)
            if abreast == 1:
                x = width - each if is_right else 0
                y = upper + GAP if nth else 0
            else:
                x = width - (count - seat) * (each + GAP) + GAP if is_right else nth * (each + GAP)
                y = 0
            boxes.append(Box(x, y, each, corner.measure(each)[1]))
        return boxes


def is_on_the_right(seat: int, count: int) -> bool:
    return seat >= count // 2
