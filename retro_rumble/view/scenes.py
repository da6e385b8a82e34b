"""The match, and the way back from it."""

from common import Session
from common.engine import Entity, ursina
from common.gfx import Chores, Particles, see_through
from common.hud import FloatingText, Hud
from common.sim import ticks
from retro_rumble.rules.roster import HOLO
from retro_rumble.rules.world import World
from retro_rumble.view import art
from retro_rumble.view.announcer import Announcer
from retro_rumble.view.controls import Controls
from retro_rumble.view.effects import Effects
from retro_rumble.view.fighters import FighterView
from retro_rumble.view.hud import MatchHud
from retro_rumble.view.popups import ErrorStorm, window_art
from retro_rumble.view.scenery import LIGHTING, Director, Scenery
from retro_rumble.view.shots import FinisherProps, Shots
from retro_rumble.view.widgets import Tag

KO_SHOWN = ticks(seconds=3.5)


def show_match(session: Session[World]) -> None:
    fighters = session.world.fighters
    Chores([window_art, *art.chores()])
    LIGHTING.shine_on(ursina.scene)
    director, particles = Director(session), Particles(ursina.scene)
    see_through(particles, 3)
    Scenery(session, director, particles)
    for fighter in fighters:
        FighterView(session, fighter.seat)
    Shots(session, director)
    FinisherProps(session)
    callouts = Hud(session.theme).add(FloatingText(most=4, label=Tag))
    Effects(session, director, particles, callouts)
    bar = MatchHud(session).bar
    if any(fighter.key == HOLO for fighter in fighters):
        ErrorStorm(session, bar)
    Announcer(session, bar)
    Controls(session)
    session.audio.music("rumble", 0.7 if session.world.phase == "fight" else 0.25)
    if not session.match.tick:
        session.audio.play("fight")
        session.audio.play(f"{fighters[0].key}.taunt")


class ReturnToMenu(Entity):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(shader=None)
        self.session = session
        session.audio.play("ko")

    def update(self) -> None:
        if self.session.world.phase_age >= KO_SHOWN:
            self.session.show_menu()
