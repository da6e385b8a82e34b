"""The select screen and the battle."""

from common import Session
from common.gfx import FlatCamera, Layer, Particles, draw
from common.hud import FloatingText, Hud
from neon_smash.rules import tuning
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World
from neon_smash.view.effects import Effects
from neon_smash.view.fighter import FighterView
from neon_smash.view.flying import Flying
from neon_smash.view.hud import BattleHud, touch_controls
from neon_smash.view.scenery import ArenaCamera, Furniture, Lava, Scenery
from neon_smash.view.select_screen import SelectScreen
from neon_smash.view.title import night


def show_select(session: Session[World]) -> None:
    FlatCamera(tuning.ARENA_WIDTH, tuning.ARENA_HEIGHT).corner = -tuning.ARENA_WIDTH / 2, 0
    draw(night(), Layer())
    SelectScreen(session)
    session.audio.music("lobby", 0.4)


def show_battle(session: Session[World]) -> None:
    camera, stage = ArenaCamera(session), Layer()
    Scenery(session, camera, stage)
    Furniture(session, stage)
    wakes = Particles(stage)
    backlights = Layer(stage)
    for seat in (1, 0):
        FighterView(session, stage, backlights, seat)
    Flying(session, camera, stage, wakes)
    if STAGES[session.world.stage].lava:
        Lava(session, stage)
    Effects(session, stage, camera, Hud(session.theme).add(FloatingText(24, most=6)))
    BattleHud(session)
    touch_controls(session)
    session.audio.music("battle", 0.55)
    session.audio.play("fight")
