"""What the intro and a run are made of."""

from blade_rush.music import ARRANGEMENTS
from blade_rush.rules.world import World
from blade_rush.view.camera import ArenaCamera, IntroCamera
from blade_rush.view.controls import PointerControls
from blade_rush.view.effects import Effects
from blade_rush.view.enemies import Crowd
from blade_rush.view.hero import HeroView
from blade_rush.view.hud import RunHud
from blade_rush.view.marks import Marks
from blade_rush.view.scenery import Scenery
from blade_rush.view.screens import Intro
from common import Session
from common.engine import ursina
from common.gfx import Particles, see_through
from common.hud import FloatingText, Hud


def show_intro(session: Session[World]) -> None:
    IntroCamera(session)
    Scenery(session, _particles(), low=True)
    Marks(session, HeroView(session, posing=True), None)
    Intro(session)
    session.audio.music(ARRANGEMENTS[0], 0.55)


def show_run(session: Session[World]) -> None:
    camera, particles = ArenaCamera(session), _particles()
    Scenery(session, particles)
    hero = HeroView(session)
    Marks(session, hero, Crowd(session))
    floats = Hud(session.theme).add(FloatingText(20, most=5))
    Effects(session, hero, camera, particles, floats)
    RunHud(session, PointerControls(session, camera))


def _particles() -> Particles:
    particles = Particles(ursina.scene)
    see_through(particles, 7)
    return particles
