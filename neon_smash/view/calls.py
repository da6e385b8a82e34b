"""The words that come up over a match: its countdown, and the warning of a stalemate."""

import math

from common import Session, hud
from common.gfx import ease
from common.sim import DT
from neon_smash.rules import tuning
from neon_smash.rules.stalemate import stalemate_looms
from neon_smash.rules.world import World
from neon_smash.view.palette import CYAN, GOLD, RED

COUNTS = 3
BEAT = tuning.COUNTDOWN_SECONDS / COUNTS
FIGHT = "FIGHT!"
FIGHT_SECONDS = 0.7
BADGE = 104  # The width of a count.
POP = 0.35  # Each call comes in this much larger.
POP_SECONDS = 0.16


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


class StalemateCall(hud.Panel):
    def __init__(self, session: Session[World]) -> None:
        words = hud.Column(
            hud.Label("STALEMATE", 24, RED, title=True, align="centre"),
            hud.Label("Land a hit, or take the middle", 15, align="centre"),
            gap=0,
        )
        super().__init__(words, (18, 6), border=RED)
        self.session = session
        self.visible = stalemate_looms(session.world)

    def follow(self) -> None:
        looms = stalemate_looms(self.session.world)
        if looms and not self.visible:
            self.session.audio.play("warning", 2)
        self.visible = looms
