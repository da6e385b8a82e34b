"""What is on screen in a match: the players' panels, the cooldowns, the calls and the hint."""

import math
from functools import partial

from common import Session, hud
from common.gfx import CLEAR
from common.input import InputEvent, Press
from neon_smash.rules.sides import is_a_crowd
from neon_smash.rules.world import World
from neon_smash.view.calls import Countdown, NoticeCall, Timer
from neon_smash.view.camera import MatchCamera
from neon_smash.view.cooldowns import Cooldowns
from neon_smash.view.panels import PanelRow, PlayerPanel
from neon_smash.view.see_through import SeeThrough
from neon_smash.view.touch import Touch
from neon_smash.view.training import TrainingPanel

KEY_MOVES = "{WASD|jump left shield right}", "{Arrows|2:jump 2:left 2:shield 2:right}"
PAD_MOVES = "{Stick|left right} · {A|jump} Jump", "{Stick|2:left 2:right} · {A|2:jump} Jump"
FIGHTING = (
    "{S|shield} Shield · {F/G/H/T|light heavy special extra} Attacks",
    "{↓|2:shield} Shield · {J/K/L/U|2:light 2:heavy 2:special 2:extra} Attacks",
)
RESTART = " • R: restart."
PAUSE = " • {P|=pad_start}: pause."  # A pad restarts from there.
AGILITY = (
    "{X|drop} Drop · {V|dodge} Dodge",
    "{M|2:drop} Drop · {N|2:dodge} Dodge",
    "{↓|pad3:drop} Drop · {LB|pad3:dodge} Dodge",
    "{↓|pad4:drop} Drop · {LB|pad4:dodge} Dodge",
)
FLOAT_SIZE = 24
FLOATING_LETTERS = "ABDEFHIKLOPRSTUY!+-105%·"
BUST_GOES = 0.7  # As its panel fades past this.


class MatchHud(hud.Hud):
    def __init__(self, session: Session[World], camera: MatchCamera) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        world = session.world
        see_through = partial(SeeThrough, session=session, camera=camera)
        self.panels = [PlayerPanel(session, fighter.seat) for fighter in world.fighters]
        self.corners = [see_through(self._corner(panel)) for panel in self.panels]
        timer = [] if world.contest.ends_at is None else [Timer(session)]
        middle = hud.Column(hud.PauseButton(session, 34), *timer, align="centre")
        self.countdown = Countdown(session)
        self.notice = NoticeCall(session)
        training = [see_through(TrainingPanel(session))] if world.contest.training else []
        calls = hud.Column(*training, see_through(self.notice), self.countdown, align="centre")
        self.add(hud.Column(PanelRow(self.corners, middle), calls, gap=4), "top-wide", (10, 10))
        self._hinted = session.controls, session.pads_in_use
        muted = self.theme.muted
        self.hint = hud.Hint(session, self._template(), 13, muted, align="centre", shrink=True)
        ribbon = hud.batched(hud.Panel(self.hint, (12, 3), radius=10, border=CLEAR))
        cooldowns = Cooldowns(session, 0)
        cooldowns.visible = 0 not in session.match.cpus or not is_a_crowd(world)
        keys = hud.Batch(hud.Column(cooldowns, ribbon, gap=5, align="centre"))
        self.keys = self.add(see_through(keys), "bottom", (8, 6))
        self.floats = self.add(hud.FloatingText(FLOAT_SIZE, most=6))
        Touch(session)
        self.settle()
        unseen = hud.Label(FLOATING_LETTERS, FLOAT_SIZE, title=True)
        unseen.attach(self)
        unseen.measure(math.inf)  # So that no font is loaded in mid-match.

    def update(self) -> None:
        session = self.session
        self.keys.visible = session.world.winner is None
        self.countdown.follow()
        self.notice.follow()
        if self._hinted != (session.controls, session.pads_in_use):
            self._hinted = session.controls, session.pads_in_use
            self.hint.template = self._template()
        super().update()
        for panel, corner in zip(self.panels, self.corners, strict=True):
            panel.show_bust(corner.alpha > BUST_GOES)

    def _corner(self, panel: PlayerPanel) -> hud.Widget:
        """A panel, and what goes under it. In a crowd a CPU's has nothing."""
        session, seat = self.session, panel.seat
        is_a_person = seat not in session.match.cpus
        under: list[hud.Widget] = []
        if seat and (is_a_person or not is_a_crowd(session.world)):
            under.append(Cooldowns(session, seat))
        if is_a_person:
            hint = hud.Hint(session, AGILITY[seat], 12, self.theme.muted, shrink=True)
            ribbon = hud.batched(hud.Panel(hint, (9, 2), radius=9, border=CLEAR))
            under.append(hud.Row(ribbon, align="end" if panel.is_right else "start"))
        return hud.Column(panel, hud.Batch(hud.Column(*under, gap=4)), gap=5 if under else 0)

    def _template(self) -> str:
        pads = self.session.pads_in_use
        moves = [(PAD_MOVES if seat in pads else KEY_MOVES)[seat] for seat in (0, 1)]
        match = self.session.match
        is_a_plain_battle = "mode" not in match.setup and not match.world.contest.training
        seats = (0, 1) if is_a_plain_battle or 1 not in match.cpus else (0,)
        if "online" in match.setup:
            seats = (self.session.own_seat,)
        hint = " • ".join(f"P{seat + 1}: {moves[seat]} · {FIGHTING[seat]}" for seat in seats)
        if pads:
            return hint + PAUSE
        return hint + RESTART if self._r_restarts() else hint

    def _r_restarts(self) -> bool:
        """Not online, nor on the ladder, where a slip of the finger would cost a continue."""
        if {"rung", "online"} & self.session.match.setup.keys():
            return False
        bound = (keys.split() for table in self.session.controls for keys in table.values())
        return not any("r" in keys for keys in bound)

    def handle(self, event: InputEvent) -> bool:
        pressed_r = isinstance(event, Press) and event.down and event.name == "r"
        if pressed_r and self._r_restarts():
            self.session.start()
            return True
        return super().handle(event)
