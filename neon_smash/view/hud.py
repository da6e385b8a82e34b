"""What is on screen in a match: the players' panels, the cooldowns, the calls and the hint."""

import math
from functools import partial
from string import ascii_uppercase

from common import Session, hud
from common.gfx import CLEAR, Flat, Shape, gradient, join, rect
from common.hud import Box, Size
from common.input import InputEvent, Press
from neon_smash.picks import nickname
from neon_smash.rules import tuning
from neon_smash.rules.shield import shield_state
from neon_smash.rules.world import World
from neon_smash.view.calls import Countdown, StalemateCall
from neon_smash.view.camera import MatchCamera
from neon_smash.view.colors import look_of
from neon_smash.view.cooldowns import Cooldowns
from neon_smash.view.gallery import bust
from neon_smash.view.palette import CYAN, GOLD, MINT, RED, SEAT_COLORS, WHITE
from neon_smash.view.see_through import SeeThrough
from neon_smash.view.touch import Touch
from neon_smash.view.widgets import CARD_RADIUS, card_art, stock_pips

KEY_MOVES = "{WASD|jump left shield right}", "{Arrows|2:jump 2:left 2:shield 2:right}"
PAD_MOVES = "{Stick|left right} · {A|jump} Jump", "{Stick|2:left 2:right} · {A|2:jump} Jump"
FIGHTING = (
    "{S|shield} Shield · {F/G/H/T|light heavy special extra} Attacks",
    "{↓|2:shield} Shield · {J/K/L/U|2:light 2:heavy 2:special 2:extra} Attacks",
)
RESTART = " • R: restart."
PAUSE = " • {P|=pad_start}: pause."  # A pad restarts from there.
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
PANEL_WIDTH = 316
FLOAT_SIZE = 24
FLOATING_LETTERS = "ABDEFHIKLOPRSTUY!+-105%·"
BUST_WIDTH = 78
BUST_NEEDS = 280  # Half of a narrow window has no room for it.
BUST_GOES = 0.7  # As its panel fades past this.


class PlayerPanel(hud.Widget):
    def __init__(self, session: Session[World], seat: int) -> None:
        self.session = session
        self.seat = seat
        fighter = session.world.fighters[seat]
        self.look = look_of(session.match.setup, seat)
        name = hud.legible(nickname(session.match.setup, seat), session.theme.body_font)
        caption = f"{name} · {fighter.character.name}"
        self.name = hud.Label(caption, 14, SEAT_COLORS[seat], shrink=True, most_lines=1)
        self.damage = hud.Readout(size=29, title=True)
        self.shield = hud.Readout(size=12)
        self.state = hud.Readout(size=12, align="end", letters=ascii_uppercase)
        super().__init__(self.name, self.damage, self.shield, self.state)
        self.bust = bust(self.look).develop().show(self.node, Box(-39, 0, BUST_WIDTH, 82))
        self.bust.order = 1
        self.bust.scale_x = 1 if self.look.lettered else tuning.FACINGS[seat]
        fill = rect(0, 0, 100, 6, gradient((0, 0), (100, 0), "#3f7dff", CYAN))
        self.meter = Flat(fill, self.node, order=1)  # It is stretched, not made again.
        self._wants_bust = True
        self._stocks = fighter.stocks
        self._read: tuple[int, int, str] | None = None

    def animate(self, dt: float) -> None:
        fighter = self.session.world.fighters[self.seat]
        read = int(fighter.damage), math.ceil(fighter.shield.health), shield_state(fighter.shield)
        if read != self._read:
            self._read = read
            damage, health, state = read
            self.damage.text = f"{damage}%"
            self.damage.color = next(color for least, color in DAMAGE_COLORS if damage >= least)
            self.shield.text = f"Shield {health}%"
            self.state.text = state.upper()
            self.state.color = SHIELD_COLORS[state]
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
        return 11 + (0 if self.seat else art), width - art - 22

    def arrange(self, box: Box) -> None:
        self._read = None  # The meter may have a new width.
        self.animate(0)
        self.show_bust(self._wants_bust)
        self.bust.position = box.width - 43 if self.seat else 43, 2
        left, width = self._words(box.width)
        x = box.x + left
        self.name.place(Box(x, box.y + 5, width, 18))
        self.damage.place(Box(x, box.y + 22, width - 64, 36))
        self.shield.place(Box(x, box.y + 57, width / 2, 16))
        self.state.place(Box(x + width / 2, box.y + 57, width / 2, 16))
        self.meter.position = left, 8

    def paint(self, width: float, height: float) -> Shape:
        color = SEAT_COLORS[self.seat]
        left, room = self._words(width)
        face = card_art(width, height, self.look.second, strength=0.35).faded(0.92)
        face = face.scaled(-1, 1).moved(width) if self.seat else face
        track = rect(left, 8, room, 6, "#ffffff28")
        stocks = stock_pips(self._stocks, color).moved(left + room - 31, height - 40)
        return join([face, hud.outline(width, height, CARD_RADIUS, 1.6, color), track, stocks])


class Corner(hud.Column):
    """A panel, and what goes under it at the same width."""

    def __init__(self, panel: PlayerPanel, *under: hud.Widget) -> None:
        super().__init__(panel, *under, gap=5)

    def measure(self, width: float) -> Size:
        width = min(PANEL_WIDTH, width / 2 - 25)
        return width, super().measure(width)[1]


class MatchHud(hud.Hud):
    def __init__(self, session: Session[World], camera: MatchCamera) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        see_through = partial(SeeThrough, session=session, camera=camera)
        self.panels = PlayerPanel(session, 0), PlayerPanel(session, 1)
        under = hud.Batch(Cooldowns(session, 1))
        self.corners = [
            see_through(Corner(self.panels[0])),
            see_through(Corner(self.panels[1], under)),
        ]
        self.add(self.corners[0], "top-left", (10, 10))
        self.add(self.corners[1], "top-right", (10, 10))
        self.add(hud.PauseButton(session, 34), "top", (10, 10))
        self._hinted = session.controls, session.pads_in_use
        muted = self.theme.muted
        self.hint = hud.Hint(session, self._template(), 13, muted, align="centre", shrink=True)
        ribbon = hud.batched(hud.Panel(self.hint, (12, 3), radius=10, border=CLEAR))
        keys = hud.Batch(hud.Column(Cooldowns(session, 0), ribbon, gap=5, align="centre"))
        self.keys = self.add(see_through(keys), "bottom", (8, 6))
        self.floats = self.add(hud.FloatingText(FLOAT_SIZE, most=6))
        self.countdown = self.add(Countdown(session), "top", (16, 150))
        self.stalemate = StalemateCall(session)
        self.add(see_through(self.stalemate), "top", (16, 138))
        Touch(session)
        self.settle()
        unseen = hud.Label(FLOATING_LETTERS, FLOAT_SIZE, title=True)
        unseen.attach(self)
        unseen.measure(math.inf)  # So that no font is loaded in mid-match.

    def update(self) -> None:
        session = self.session
        self.keys.visible = session.world.winner is None
        self.countdown.follow()
        self.stalemate.follow()
        if self._hinted != (session.controls, session.pads_in_use):
            self._hinted = session.controls, session.pads_in_use
            self.hint.template = self._template()
        super().update()
        for panel, corner in zip(self.panels, self.corners, strict=True):
            panel.show_bust(corner.alpha > BUST_GOES)

    def _template(self) -> str:
        pads = self.session.pads_in_use
        moves = [(PAD_MOVES if seat in pads else KEY_MOVES)[seat] for seat in (0, 1)]
        hint = " • ".join(f"P{seat + 1}: {moves[seat]} · {FIGHTING[seat]}" for seat in (0, 1))
        if pads:
            return hint + PAUSE
        return hint + RESTART if self._r_is_free() else hint

    def _r_is_free(self) -> bool:
        bound = (keys.split() for table in self.session.controls for keys in table.values())
        return not any("r" in keys for keys in bound)

    def handle(self, event: InputEvent) -> bool:
        pressed_r = isinstance(event, Press) and event.down and event.name == "r"
        if pressed_r and self._r_is_free():
            self.session.start()
            return True
        return super().handle(event)
