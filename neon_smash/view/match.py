"""Puts a match's Entities together, from the back of the picture to the front."""

from common import Session
from common.gfx import Bloom
from neon_smash.music import tune_for
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World
from neon_smash.view.camera import MatchCamera
from neon_smash.view.effects import Effects
from neon_smash.view.fighter import FighterView
from neon_smash.view.figures import Scorer
from neon_smash.view.finish import SlowMotion
from neon_smash.view.hud import MatchHud
from neon_smash.view.scenery import Lava, Scenery
from neon_smash.view.shots import Shots
from neon_smash.view.stalemate import StalemateView


def show_match(session: Session[World]) -> None:
    if session.high_quality:
        Bloom(strength=1.2, threshold=0.55)
    camera = MatchCamera(session)
    scenery = Scenery(session, camera)
    StalemateView(session)
    for seat in reversed(range(len(session.world.fighters))):
        FighterView(session, scenery, seat)
    Shots(session, camera, scenery.motes)
    if STAGES[session.world.stage].lava:
        Lava(session)
    Effects(session, camera, MatchHud(session, camera).floats)
    Scorer(session)
    SlowMotion(session)
    if session.world.winner is None:
        session.audio.music(tune_for(session.world), 0.55)
