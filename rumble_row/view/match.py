"""The scene of a match."""

from common import Session
from common.engine import ursina
from common.gfx import Bloom, DeferredWork
from rumble_row.rules.world import World
from rumble_row.view.camera import MatchCamera
from rumble_row.view.effects import Effects
from rumble_row.view.fighter import FighterView
from rumble_row.view.figures import MOONLIGHT
from rumble_row.view.hud import MatchHud, Shouts, TrainingHud
from rumble_row.view.scenery import Scenery
from rumble_row.view.touch import Touch


def show_match(session: Session[World]) -> None:
    MOONLIGHT.shine_on(ursina.scene)
    if session.high_quality:
        Bloom(strength=0.55, threshold=0.62)
    camera = MatchCamera(session)
    scenery = Scenery(session, camera)
    first, second = (FighterView(session, seat) for seat in (0, 1))
    DeferredWork([*first.jobs(), *second.jobs(), *scenery.jobs()])
    Effects(session, camera)
    MatchHud(session)
    Shouts(session)
    Touch(session)
    if session.world.training:
        TrainingHud(session)
