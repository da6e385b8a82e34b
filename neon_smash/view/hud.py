"""What is on screen in a battle: the players' panels, the cooldowns and the hint."""

import math
from typing import Any

from common import Session
from common.gfx import Shape, draw, ease, ellipse, fade, gradient, join, rect, rounded_rect
from common.hud import (
    Column,
    Drawing,
    Hint,
    Hud,
    Label,
    Panel,
    PauseButton,
    RoundButton,
    Row,
    TouchControls,
    Widget,
    hint_text,
)
from common.hud.panel import outline
from common.hud.widget import Box, Size
from common.input import InputEvent, Press
from neon_smash.move_list import ATTACK_KEYS, key_template
from neon_smash.picks import nickname
from neon_smash.rules import tuning
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.shield import shield_label
from neon_smash.rules.world import World
from neon_smash.view.cards import card
from neon_smash.view.controls import legible
from neon_smash.view.ink import CYAN, GOLD, WHITE, flat, ring
from neon_smash.view.looks import LOOKS, SEAT_COLORS
from neon_smash.view.portraits import BUST, FighterPortrait
from neon_smash.view.strike_art import dome

HINT = (
    "P1: {WASD|jump left shield right} · {S|shield} Shield · "
    "{F/G/H/T|light heavy special extra} Attacks • "
    "P2: {Arrows|2:jump 2:left 2:shield 2:right} · {↓|2:shield} Shield · "
    "{J/K/L/U|2:light 2:heavy 2:special 2:extra} Attacks • R: restart."
)
RED = "#ff6b7a"
DAMAGE_COLORS = ((95, RED), (65, "#ff9d4a"), (35, "#ffe27a"), (0, WHITE))
STATE_COLORS = {
    "READY": "#6bffb0",
    "GUARD": CYAN,
    "CHARGING": "#9fc4ff",
    "RECOVERING": GOLD,
    "EMPTY": "#ff9d4a",
    "STUNNED": RED,
    "BREAK": RED,
}
CALL_SECONDS = 1.0


class Meter(Widget):
    """A bar that is filled by stretching one shape, since it changes on most frames."""

    def __init__(self, height: float, *colors: str) -> None:
        super().__init__()
        self.height, self.value = height, 1.0
        self._fill: Any = draw(
            rect(0, 0, 100, height, gradient((0, 0), (100, 0), *colors)), self.node
        )
        self._fill.reparent_to(self.node, 1)

    def measure(self, width: float) -> Size:
        return width, self.height

    def animate(self, dt: float) -> None:
        self._fill.set_sx(max(1e-3, self.value * self.box.width / 100))
        self._fill.set_alpha_scale(self.value > 0)

    def paint(self, width: float, height: float) -> Shape:
        return rect(0, 0, width, height, "#ffffff28")


class PlayerPanel(Widget):
    """Half of a narrow window has no room for the portrait."""

    WIDEST, HEIGHT, PORTRAIT = 316, 88, 78

    def __init__(self, session: Session[World], seat: int) -> None:
        self.session, self.seat = session, seat
        self.kind = session.world.fighters[seat].kind
        self.portrait = FighterPortrait(self.PORTRAIT, self.HEIGHT, BUST)
        self.portrait.show(self.kind, 1 - 2 * seat)
        name = legible(nickname(session.match.setup, seat), session.theme)
        self.name = Label(
            f"{name} · {ROSTER[self.kind].name}", 14, SEAT_COLORS[seat], shrink=True, most_lines=1
        )
        self.damage = Label("", 29, title=True)
        self._stocks = tuning.STOCKS
        self.stocks = Drawing(62, 18, self._stock_art)
        self.shield, self.state = Label("", 12), Label("", 12, align="end")
        self.meter = Meter(6, "#3f7dff", CYAN)
        parts = self.name, self.damage, self.stocks, self.shield, self.state, self.meter
        super().__init__(self.portrait, *parts)

    def animate(self, dt: float) -> None:
        fighter = self.session.world.fighters[self.seat]
        damage, state = f"{int(fighter.damage)}%", shield_label(fighter.shield)
        if damage != self.damage.text:
            self.damage.text = damage
            self.damage.color = next(c for least, c in DAMAGE_COLORS if fighter.damage >= least)
        if state != self.state.text:
            self.state.text, self.state.color = state, STATE_COLORS[state]
        self.shield.text = f"Shield {math.ceil(fighter.shield.health)}%"
        self.meter.value = fighter.shield.health / tuning.SHIELD
        if fighter.stocks != self._stocks:
            self._stocks = fighter.stocks
            self.stocks.repaint()

    def measure(self, width: float) -> Size:
        return min(self.WIDEST, width / 2 - 25), self.HEIGHT

    def arrange(self, box: Box) -> None:
        self.portrait.visible = box.width > 280
        art = self.PORTRAIT * self.portrait.visible
        self.portrait.place(
            Box(box.x + (box.width - art - 3 if self.seat else 3), box.y + 2, art or 1, 84)
        )
        x, width = box.x + 11 + (0 if self.seat else art), box.width - art - 22
        self.name.place(Box(x, box.y + 5, width, 18))
        self.damage.place(Box(x, box.y + 22, width - 64, 36))
        self.stocks.place(Box(x + width - 62, box.y + 31, 62, 18))
        self.shield.place(Box(x, box.y + 57, width / 2, 16))
        self.state.place(Box(x + width / 2, box.y + 57, width / 2, 16))
        self.meter.place(Box(x, box.y + 74, width, 6))

    def paint(self, width: float, height: float) -> Shape:
        face = card(width, height, LOOKS[self.kind].second, 0.35).faded(0.88)
        face = face.scaled(-1, 1).moved(width) if self.seat else face
        return face + outline(width, height, 11, 1.6, SEAT_COLORS[self.seat])

    def _stock_art(self, width: float, height: float) -> Shape:
        color = SEAT_COLORS[self.seat]
        full, empty = ellipse(0, 0, 8, 8, color) + ring(8, 1.4, WHITE), ring(7.6, 1.6, "#8f9cc4")
        pips = (full if n < self._stocks else empty for n in range(tuning.STOCKS))
        return join(pip.moved(9 + 22 * n, height / 2) for n, pip in enumerate(pips))


class CooldownBox(Widget):
    """It fills from the left as one of P1's moves comes back."""

    HEIGHT = 30

    def __init__(self, session: Session[World], slot: int) -> None:
        self.session, self.slot = session, slot
        self.move = ROSTER[session.world.fighters[0].kind].moves[slot]
        key = key_template(0, slot)
        self.label = Hint(
            session,
            f"{key}  {self.move.name}",
            13,
            align="centre",
            shrink=True,
            most_lines=1,
            lead=hint_text(session, key),
        )
        super().__init__(self.label)
        self.share = 1.0
        shine = gradient((0, 0), (100, 0), fade(CYAN, 0.25), fade(GOLD, 0.25))
        bar = rect(0, 0, 100, 5, gradient((0, 0), (100, 0), CYAN, GOLD))
        self._fill: Any = draw(rect(0, 0, 100, self.HEIGHT - 6, shine) + bar, self.node)
        self._fill.reparent_to(self.node, 1)
        self.label.node.reparent_to(self.node, 2)
        self._fill.set_pos(3, 3, 0)

    def animate(self, dt: float) -> None:
        left = self.session.world.fighters[0].cooldowns[self.slot]
        self.share = 1 - left / self.move.cooldown
        self._fill.set_sx(max(1e-3, self.share * (self.box.width - 6) / 100))
        self.label.node.set_alpha_scale(0.7 if left else 1)

    def measure(self, width: float) -> Size:
        return min(width, 132), self.HEIGHT

    def arrange(self, box: Box) -> None:
        self.label.place(Box(box.x, box.y, box.width, box.height - 6))

    def paint(self, width: float, height: float) -> Shape:
        face = rounded_rect(0, 0, width, height, 6, "#060a1cf0")
        return face + outline(width, height, 6, 1, self.hud.theme.border)


class BattleHud(Hud):
    """The players' panels have a Hud each, so that a changing number lays out little else."""

    def __init__(self, session: Session[World]) -> None:
        for seat, corner in enumerate(("top-left", "top-right")):
            Hud(session.theme).add(PlayerPanel(session, seat), corner, (10, 10))
        super().__init__(session.theme, session.audio)
        self.session = session
        self.add(PauseButton(session, 34), "top", (10, 10))
        boxes = [CooldownBox(session, slot) for slot in range(len(SLOTS))]
        pairs = Row(Row(*boxes[:2], gap=6), Row(*boxes[2:], gap=6), gap=6, align="centre")
        hint = Hint(session, HINT, 13, session.theme.muted, align="centre", shrink=True)
        strip = Panel(hint, (12, 3), radius=10, border="#00000000")
        self.add(Column(pairs, strip, gap=5, align="centre"), "bottom", (8, 6))
        self.call = self.add(
            Panel(Label("FIGHT!", 56, GOLD, title=True), (34, 2), radius=16, border=GOLD),
            "top",
            (16, 130),
        )

    def update(self) -> None:
        self.call.visible = self.session.time < CALL_SECONDS
        if self.call.visible:
            self.call.node.set_alpha_scale(ease((CALL_SECONDS - self.session.time) * 4))
        super().update()

    def handle(self, event: InputEvent) -> bool:
        pressed_r = isinstance(event, Press) and event.down and event.name == "r"
        bound = (keys.split() for table in self.session.controls for keys in table.values())
        if pressed_r and not any("r" in keys for keys in bound):
            self.session.start()
            return True
        return super().handle(event)


def touch_controls(session: Session[World]) -> None:
    arrow = flat(WHITE, 12, 0, -8, 12, -8, -12)
    left, right = RoundButton("left", arrow.turned(180), 31), RoundButton("right", arrow, 31)
    jump = RoundButton("jump", arrow.turned(90), 31)
    shield = RoundButton("shield", dome(CYAN, False).scaled(0.19).moved(0, -8), 31)
    attacks = [
        RoundButton(action, Label(key, 20, title=True, align="centre"), 31)
        for action, key in zip(SLOTS, ATTACK_KEYS[0], strict=True)
    ]
    controls = TouchControls(session)
    controls.add(Column(shield, Row(left, right), align="centre"), "bottom-left", (16, 124))
    buttons = Column(Row(*attacks[2:]), Row(*attacks[:2], jump), align="end")
    controls.add(buttons, "bottom-right", (16, 124))
