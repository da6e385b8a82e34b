"""Puts a battle's Entities together, from the back of the picture to the front."""

from common import Session
from common.gfx import Layer, Particles
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World
from neon_smash.view.camera import ArenaCamera
from neon_smash.view.effects import Effects
from neon_smash.view.fighter import FighterView
from neon_smash.view.flying import Flying
from neon_smash.view.hud import BattleHud, touch_controls
from neon_smash.view.scenery import Furniture, Lava, Scenery


def show_battle(session: Session[World]) -> None:
    camera, stage = ArenaCamera(session), Layer()
    stage.ignore = True  # It has no update, and Ursina would look for one each frame.
    scenery = Scenery(session, camera, stage)
    Furniture(session, stage)
    scenery.motes = wakes = Particles(stage)
    backlights = stage.attach_new_node("backlights")
    for seat in (1, 0):
        FighterView(session, stage, backlights, seat)
    Flying(session, camera, stage, wakes)
    if STAGES[session.world.stage].lava:
        Lava(session, stage)
    Effects(session, stage, camera, BattleHud(session).floats)
    touch_controls(session)
    if session.world.winner is None:
        session.audio.music("battle", 0.55)
    if not session.world.tick:
        session.audio.play("fight")
