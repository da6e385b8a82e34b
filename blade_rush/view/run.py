"""What a run is made of. Each Entity updates after those that were made before it."""

from blade_rush.rules.world import World
from blade_rush.view.camera import ArenaCamera
from blade_rush.view.controls import PointerControls
from blade_rush.view.effects import Effects
from blade_rush.view.enemies import Crowd
from blade_rush.view.hero import HeroView
from blade_rush.view.hud import RunHud
from blade_rush.view.marks import Marks
from blade_rush.view.scenery import Scenery
from common import Session


def show_run(session: Session[World]) -> None:
    hud = RunHud(session)
    camera = ArenaCamera(session, hud.covered)
    scenery, hero = Scenery(session), HeroView(session)
    Marks(session, hero, Crowd(session))
    Effects(session, hero, camera, scenery.particles, hud.floats)
    PointerControls(session, camera)
