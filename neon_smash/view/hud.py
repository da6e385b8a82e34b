"""What is on screen in a battle: the players' panels, the cooldowns and the hint."""

import math
from dataclasses import replace
from typing import Any

from common import Session
from common.gfx import (
    Shape,
    draw,
    ease,
    fade,
    gradient,
    join,
    rect,
    redraw,
    rounded_rect,
    strip,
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
    RoundButton,
    Row,
    TouchControls,
    Widget,
    hint_text,
)
from common.hud.panel import outline
from common.input import InputEvent, Press
from neon_smash.move_list import key_template
from neon_smash.picks import nickname
from neon_smash.rules import tuning
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.shield import shield_label
from neon_smash.rules.world import World
from neon_smash.view.backing import Backed, BackedPanel, Backing, Size, corner_in
from neon_smash.view.controls import legible
from neon_smash.view.frames import card, stock_pips
from neon_smash.view.gallery import BUSTS
from neon_smash.view.ink import CYAN, GOLD, WHITE, flat
from neon_smash.view.looks import LOOKS, SEAT_COLORS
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
        self.damage = Label("", 29, title=True)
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


class CooldownBox(Backed):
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

    def measure(self, width: float) -> Size:
        return min(width, 132), self.HEIGHT

    def arrange(self, box: Box) -> None:
        self.label.place(Box(box.x, box.y, box.width, box.height - 6))

    def art(self, width: float, height: float) -> Shape:
        face = rounded_rect(0, 0, width, height, 6, "#060a1cf0")
        return face + outline(width, height, 6, 1, self.hud.theme.border)


class Cooldowns(Widget):
    """P1's four boxes, whose fills are one batch."""

    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self.boxes = boxes = [CooldownBox(session, slot) for slot in range(len(SLOTS))]
        super().__init__(Row(Row(*boxes[:2], gap=6), Row(*boxes[2:], gap=6), gap=6, align="centre"))
        ends = (fade(CYAN, 0.25), fade(GOLD, 0.25)), (CYAN, GOLD)
        self._fills = join(
            strip([[(0, 3), (0, top)], [(1, 3), (1, top)]], colors)
            for _ in boxes
            for top, colors in zip((CooldownBox.HEIGHT - 3, 8), ends, strict=True)
        )
        self._mesh: Any = draw(self._fills, self.node)
        self._left: list[int] = []
        self._corners: list[tuple[float, float]] = []

    def animate(self, dt: float) -> None:
        if self._corners and self._left != self.session.world.fighters[0].cooldowns:
            self._fill()

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._corners = [corner_in(self, each) for each in self.boxes]
        self._fill()

    def _fill(self) -> None:
        self._left = self.session.world.fighters[0].cooldowns[:]
        points = self._fills.points.reshape(len(self.boxes), -1, 3).copy()
        for box, left, (x, y), own in zip(
            self.boxes, self._left, self._corners, points, strict=True
        ):
            share = 1 - left / box.move.cooldown
            if (share == 1) != (box.share == 1):
                box.label.node.set_alpha_scale(0.7 if left else 1)
            box.share = share
            own[:, 0] = x + 3 + own[:, 0] * share * (box.box.width - 6)
            own[:, 1] += y
        redraw(self._mesh, replace(self._fills, points=points.reshape(-1, 3)))


class BattleHud(Hud):
    """The players' panels have a Hud each, so that a changing number lays out little else."""

    def __init__(self, session: Session[World]) -> None:
        for seat, corner in enumerate(("top-left", "top-right")):
            Hud(session.theme).add(PlayerPanel(session, seat), corner, (10, 10))
        super().__init__(session.theme, session.audio)
        self.session = session
        self.add(PauseButton(session, 34), "top", (10, 10))
        hint = Hint(session, HINT, 13, session.theme.muted, align="centre", shrink=True)
        ribbon = BackedPanel(hint, (12, 3), radius=10, border="#00000000")
        keys = Backing(Column(Cooldowns(session), ribbon, gap=5, align="centre"))
        self.keys = self.add(keys, "bottom", (8, 6))
        self.floats = self.add(FloatingText(24, most=6))
        self.call = self.add(
            Panel(Label("FIGHT!", 56, GOLD, title=True), (34, 2), radius=16, border=GOLD),
            "top",
            (16, 130),
        )

    def update(self) -> None:
        self.keys.visible = self.session.world.winner is None
        self.call.visible = calling = self.session.time < CALL_SECONDS
        if calling:
            self.call.node.set_alpha_scale(ease((CALL_SECONDS - self.session.time) * 4))
        super().update()

    def handle(self, event: InputEvent) -> bool:
        pressed_r = isinstance(event, Press) and event.down and event.name == "r"
        bound = (keys.split() for table in self.session.controls for keys in table.values())
        if pressed_r and not any("r" in keys for keys in bound):
            self.session.start()
            return True
        return super().handle(event)


class KeyCap(Widget):
    """The name of an attack's key, as it is bound now, to fit inside a round button."""

    def __init__(self, session: Session[World], slot: int) -> None:
        template = key_template(0, slot)
        super().__init__(Hint(session, template, 20, title=True, align="centre", shrink=True))

    def arrange(self, box: Box) -> None:
        super().arrange(box.inset(5, 0))


def touch_controls(session: Session[World]) -> None:
    arrow = flat(WHITE, 12, 0, -8, 12, -8, -12)
    left, right = RoundButton("left", arrow.turned(180), 31), RoundButton("right", arrow, 31)
    jump = RoundButton("jump", arrow.turned(90), 31)
    shield = RoundButton("shield", dome(CYAN, False).scaled(0.19).moved(0, -8), 31)
    attacks = [RoundButton(action, KeyCap(session, slot), 31) for slot, action in enumerate(SLOTS)]
    controls = TouchControls(session)
    controls.add(Column(shield, Row(left, right), align="centre"), "bottom-left", (16, 124))
    buttons = Column(Row(*attacks[2:]), Row(*attacks[:2], jump), align="end")
    controls.add(buttons, "bottom-right", (16, 124))
