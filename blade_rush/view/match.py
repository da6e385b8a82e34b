"""What a match is made of. Each Entity updates after those that were made before it."""

from blade_rush.rules.world import World
from blade_rush.view.camera import MatchCamera
from blade_rush.view.effects import Effects
from blade_rush.view.enemy import Crowd
from blade_rush.view.hero import HeroView
from blade_rush.view.hud import MatchHud
from blade_rush.view.interlude import Interlude
from blade_rush.view.marks import Marks
from blade_rush.view.scenery import Scenery
from blade_rush.view.touch import Touch
from common import Session


def show_match(session: Session[World]) -> None:
    if session.world.ascent:
        Interlude(session)  # Under the panels, whose pause button must get a press first.
    hud = MatchHud(session)
    camera = MatchCamera(session, hud.covered)
    scenery = Scenery(session)
    hero = HeroView(session)
    Marks(session, hero, Crowd(session))
    Effects(session, hero, camera, scenery.particles, hud.floats)
    Touch(session, camera)
