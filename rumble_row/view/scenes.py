"""The select screen, the match and the result."""

from common import Session
from common.gfx import Chores, FlatCamera
from rumble_row.rules.world import World
from rumble_row.view.actors import FighterView
from rumble_row.view.alley import CLOSEST, FLOOR, Alley, Framing, Skyline
from rumble_row.view.effects import Effects
from rumble_row.view.hud import MatchHud, Shouts, TrainingHud
from rumble_row.view.result import Banner, Limelight
from rumble_row.view.select_screen import SelectScreen
from rumble_row.view.touch import OnScreenPad

HIGH_MOON = 0.93, 0.9, 0.075  # Clear of the cards and the words.


def show_select(session: Session[World]) -> None:
    camera = FlatCamera(*CLOSEST, below=0.3)
    camera.corner = -CLOSEST[0] / 2, -FLOOR
    camera.update()
    Skyline(camera, moon=HIGH_MOON).set_color_scale(0.55, 0.55, 0.62, 1)
    SelectScreen(session)
    session.audio.music("loiter", 0.6)


def show_match(session: Session[World]) -> None:
    camera = Framing(session).camera
    alley = Alley(session, camera)
    first, second = (FighterView(session, seat) for seat in (0, 1))
    Chores([*first.chores(), *second.chores(), *alley.chores()])
    Effects(session, camera)
    MatchHud(session)
    Shouts(session)
    OnScreenPad(session)
    if session.world.training:
        TrainingHud(session, session.world.training)


def show_result(session: Session[World]) -> None:
    Limelight(session)
    Banner(session)
