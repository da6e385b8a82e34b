"""The words that come up over a match: its countdown, its timer, and its warnings."""

import math
from typing import NamedTuple

from common import Session, hud
from common.gfx import ease
from common.sim import DT, ticks
from neon_smash.rules import tuning
from neon_smash.rules.hazards import CHAMPION_SEAT, is_furious
from neon_smash.rules.stalemate import stalemate_looms
from neon_smash.rules.verdict import is_decided, ticks_left, was_won_on_time
from neon_smash.rules.world import World
from neon_smash.view.palette import CYAN, GOLD, RED, WHITE

COUNTS = 3
BEAT = tuning.COUNTDOWN_SECONDS / COUNTS
FIGHT = "FIGHT!"
FIGHT_SECONDS = 0.7
BADGE = 104  # The width of a count.
POP = 0.35  # Each call comes in this much larger.
POP_SECONDS = 0.16
LAST_SECONDS = 10


class Notice(NamedTuple):
    title: str
    advice: str
    color: str
    sound: str


STALEMATE = Notice("STALEMATE", "Land a hit, or take the middle", RED, "warning")
OVERTIME = Notice("OVERTIME", "The first to lead wins", GOLD, "warning")
TIME = Notice("TIME!", "Most stocks wins, then least damage", GOLD, "time_up")
LAST_STAND = Notice("LAST STAND", "The champion wakes the arena", GOLD, "fury")


class Countdown(hud.Panel):
    def __init__(self, session: Session[World]) -> None:
        self.label = hud.Label("", 64, GOLD, title=True, align="centre")
        super().__init__(self.label, (30, 4), radius=44, border=GOLD)
        self.session = session
        self.follow()

    def follow(self) -> None:
        """Its Hud calls this each frame, since a hidden widget is not animated."""
        session = self.session
        if session.countdown:
            count = min(COUNTS, math.ceil(session.countdown / BEAT))
            text, age = str(count), count * BEAT - session.countdown
        else:
            text, age = FIGHT, session.match.tick * DT
        self.visible = age < FIGHT_SECONDS
        if not self.visible:
            return
        if text != self.label.text:
            self.label.text = text
            self.width = None if text == FIGHT else BADGE
            self.label.color = GOLD if text == FIGHT else CYAN
            session.audio.play("fight" if text == FIGHT else "count")
        self.fade(ease((FIGHT_SECONDS - age) * 5) if text == FIGHT else 1)
        if self.label.box.width:
            self.label.displace(scale=1 + POP * (1 - ease(age / POP_SECONDS)))


def notice_for(world: World) -> Notice | None:
    if is_decided(world):
        return TIME if was_won_on_time(world) else None
    champion = world.fighters[CHAMPION_SEAT]
    if is_furious(world) and (champion.dying or champion.safe > tuning.HIT_SAFETY):
        return LAST_STAND
    if ticks_left(world) == 0:
        return OVERTIME
    return STALEMATE if stalemate_looms(world) else None


class NoticeCall(hud.Panel):
    def __init__(self, session: Session[World]) -> None:
        self.title = hud.Label("", 24, title=True, align="centre")
        self.advice = hud.Label("", 15, align="centre")
        super().__init__(hud.Column(self.title, self.advice, gap=0), (18, 6))
        self.session = session
        self._show(notice_for(session.world))

    def follow(self) -> None:
        notice = notice_for(self.session.world)
        if notice != self._notice:
            self._show(notice)
            if notice:
                self.session.audio.play(notice.sound, 2 if notice.sound == "warning" else 1)

    def _show(self, notice: Notice | None) -> None:
        self._notice = notice
        self.visible = notice is not None
        if notice:
            self.title.text = notice.title
            self.advice.text = notice.advice
            self.title.color = self.border = notice.color
            self.repaint()


class Timer(hud.Panel):
    """It counts its last seconds aloud."""

    def __init__(self, session: Session[World]) -> None:
        self.digits = hud.Readout("0:00", size=18, title=True, align="centre")
        super().__init__(self.digits, (0, 4), radius=9, width=58)
        self.session = session
        self._seconds: int | None = None

    def animate(self, dt: float) -> None:
        world = self.session.world
        seconds = math.ceil((ticks_left(world) or 0) / ticks(seconds=1))
        if seconds == self._seconds or (self._seconds is not None and world.winner):
            return
        if 0 < seconds <= LAST_SECONDS and self._seconds == seconds + 1:
            self.session.audio.play("count", 0.7)
        self._seconds = seconds
        self.digits.text = f"{seconds // 60}:{seconds % 60:02}"
        self.digits.color = RED if seconds <= LAST_SECONDS else WHITE
