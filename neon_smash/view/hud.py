"""What is on screen in a battle: the players' panels, the cooldowns and the hint."""

import math
from typing import Any

from common import Session
from common.gfx import (
    Shape,
    draw,
    ease,
    gradient,
    join,
    rect,
)
from common.hud import (
    Box,
    Column,
    FloatingText,
    Hint,
    Hud,
    Label,
    Panel,
    PauseButton,
    Widget,
    outline,
)
from common.input import InputEvent, Press
from neon_smash.picks import nickname
from neon_smash.rules import tuning
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.shield import shield_label
from neon_smash.rules.world import World
from neon_smash.view.backing import BackedPanel, Backing, Size
from neon_smash.view.controls import legible
from neon_smash.view.cooldowns import Cooldowns
from neon_smash.view.frames import card, stock_pips
from neon_smash.view.gallery import BUSTS
from neon_smash.view.ink import CYAN, GOLD, WHITE
from neon_smash.view.looks import LOOKS, SEAT_COLORS
from neon_smash.view.touch import touch_controls

HINT = (
    "P1: {WASD|jump left shield right} · {S|shield} Shield · "
    "{F/G/H/T|light heavy special extra} Attacks • "
    "P2: {Arrows|2:jump 2:left 2:shield 2:right} · {↓|2:shield} Shield · "
    "{J/K/L/U|2:light 2:heavy 2:special 2:extra} Attacks"
)
RESTART = " • R: restart."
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
DAMAGE_SIZE, FLOAT_SIZE = 29, 24
FLOATING_LETTERS = "ABDEFHIKLOPRSTUY!-10%·"


class PlayerPanel(Widget):
    """Half of a narrow window has no room for the portrait."""

    WIDEST, HEIGHT, PORTRAIT, NEEDS = 316, 88, 78, 280

    def __init__(self, session: Session[World], seat: int) -> None:
        self.session, self.seat = session, seat
        self.kind = session.world.fighters[seat].kind
        name = legible(nickname(session.match.setup, seat), session.theme)
        self.name = Label(
            f"{name} · {ROSTER[self.kind].name}", 14, SEAT_COLORS[seat], shrink=True, most_lines=1
        )
        self.damage = Label("", DAMAGE_SIZE, title=True)
        self._stocks, self._health = tuning.STOCKS, 0
        self._read: tuple[int, int, str] | None = None
        self.shield, self.state = Label("", 12), Label("", 12, align="end")
        super().__init__(self.name, self.damage, self.shield, self.state)
        self.portrait = BUSTS[self.kind].develop().show(self.node, Box(-39, 0, self.PORTRAIT, 82))
        self.portrait.reparent_to(self.node, 1)
        self.portrait.set_sx(-1 if seat and self.kind != "67" else 1)  # Digits are not mirrored.
        fill = rect(0, 0, 100, 6, gradient((0, 0), (100, 0), "#3f7dff", CYAN))
        self.meter: Any = draw(fill, self.node)  # It is stretched, not made again.
        self.meter.reparent_to(self.node, 1)

    def animate(self, dt: float) -> None:
        fighter = self.session.world.fighters[self.seat]
        read = int(fighter.damage), math.ceil(fighter.shield.health), shield_label(fighter.shield)
        if read != self._read:
            self._read = damage, self._health, state = read
            self.damage.text, self.shield.text = f"{damage}%", f"Shield {self._health}%"
            self.damage.color = next(color for least, color in DAMAGE_COLORS if damage >= least)
            self.state.text, self.state.color = state, STATE_COLORS[state]
        if fighter.stocks != self._stocks:
            self._stocks = fighter.stocks
            self.repaint()

    def measure(self, width: float) -> Size:
        return min(self.WIDEST, width / 2 - 25), self.HEIGHT

    def _words(self, width: float) -> tuple[float, float]:
        """Where the part beside the portrait begins, and its width."""
        art = self.PORTRAIT * (width > self.NEEDS)
        return 11 + (0 if self.seat else art), width - art - 22

    def arrange(self, box: Box) -> None:
        (self.portrait.show if box.width > self.NEEDS else self.portrait.hide)()
        self.portrait.set_pos(box.width - 43 if self.seat else 43, 2, 0)
        left, width = self._words(box.width)
        x = box.x + left
        self.name.place(Box(x, box.y + 5, width, 18))
        self.damage.place(Box(x, box.y + 22, width - 64, 36))
        self.shield.place(Box(x, box.y + 57, width / 2, 16))
        self.state.place(Box(x + width / 2, box.y + 57, width / 2, 16))
        self.meter.set_pos(left, 8, 0)
        self.meter.set_sx(max(1e-3, self._health / tuning.SHIELD * width / 100))
        self.meter.set_alpha_scale(self._health > 0)

    def paint(self, width: float, height: float) -> Shape:
        color, (left, room) = SEAT_COLORS[self.seat], self._words(width)
        face = card(width, height, LOOKS[self.kind].second, 0.35).faded(0.92)
        face = face.scaled(-1, 1).moved(width) if self.seat else face
        track = rect(left, 8, room, 6, "#ffffff28")
        stocks = stock_pips(self._stocks, color).moved(left + room - 31, height - 40)
        return join([face, outline(width, height, 11, 1.6, color), track, stocks])


class BattleHud(Hud):
    """The players' panels have a Hud each, so that a changing number lays out little else."""

    def __init__(self, session: Session[World]) -> None:
        for seat, corner in enumerate(("top-left", "top-right")):
            Hud(session.theme).add(PlayerPanel(session, seat), corner, (10, 10))
        super().__init__(session.theme, session.audio)
        self.session = session
        self.add(PauseButton(session, 34), "top", (10, 10))
        self._hinted = session.controls
        self.hint = hint = Hint(
            session, self._hint_template(), 13, session.theme.muted, align="centre", shrink=True
        )
        ribbon = BackedPanel(hint, (12, 3), radius=10, border="#00000000")
        keys = Backing(Column(Cooldowns(session), ribbon, gap=5, align="centre"))
        self.keys = self.add(keys, "bottom", (8, 6))
        self.floats = self.add(FloatingText(FLOAT_SIZE, most=6))
        self.call = self.add(
            Panel(Label("FIGHT!", 56, GOLD, title=True), (34, 2), radius=16, border=GOLD),
            "top",
            (16, 130),
        )
        self.touch = touch_controls(session)
        self.settle()
        for label in (
            Label("0123456789", DAMAGE_SIZE, title=True),
            Label(FLOATING_LETTERS, FLOAT_SIZE, title=True),
        ):
            label.attach(self)
            label.measure(math.inf)  # So that no font is loaded in mid-battle.

    def update(self) -> None:
        self.touch.ignore = not self.touch.wanted and self.touch.is_hidden()
        self.keys.visible = self.session.world.winner is None
        self.call.visible = calling = self.session.time < CALL_SECONDS
        if calling:
            self.call.node.set_alpha_scale(ease((CALL_SECONDS - self.session.time) * 4))
        if self._hinted is not self.session.controls:
            self._hinted, self.hint.template = self.session.controls, self._hint_template()
        super().update()

    def _hint_template(self) -> str:
        return HINT + RESTART * self._r_is_free()

    def _r_is_free(self) -> bool:
        bound = (keys.split() for table in self.session.controls for keys in table.values())
        return not any("r" in keys for keys in bound)

    def handle(self, event: InputEvent) -> bool:
        pressed_r = isinstance(event, Press) and event.down and event.name == "r"
        if pressed_r and self._r_is_free():
            self.session.start()
            return True
        return super().handle(event)
