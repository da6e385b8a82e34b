"""The select screen, the match and the result."""

from common import Session
from common.gfx import FlatCamera
from common.hud import Button, Column, Label, Modal
from common.input import InputEvent, Press
from rumble_row.rules.world import World
from rumble_row.view.actors import FighterView
from rumble_row.view.alley import CLOSEST, FLOOR, Alley, Framing, Skyline
from rumble_row.view.effects import Effects
from rumble_row.view.hud import MatchHud, Shouts, TrainingHud
from rumble_row.view.select_screen import SelectScreen
from rumble_row.view.touch import touch_controls
from rumble_row.view.widgets import SEAT_COLORS, FighterPortrait

INSTRUCTION = "Press confirm on either controller or keyboard to return to character select."


class Result(Modal):
    """Either player's confirm closes it, whatever that has been bound to."""

    def __init__(self, session: Session[World], content: Column) -> None:
        super().__init__(content, session.theme, session.audio, width=500, dim="#05040c70")
        self.session = session
        self.card.fill = session.theme.panel[:7]

    def handle(self, event: InputEvent) -> bool:
        pressed = self.session.actions_of(event) if isinstance(event, Press) and event.down else []
        if any(action == "confirm" for _, action in pressed):
            self.session.show_menu()
            return True
        return super().handle(event)


def show_select(session: Session[World]) -> None:
    camera = FlatCamera(*CLOSEST, below=0.3)
    camera.corner = -CLOSEST[0] / 2, -FLOOR
    Skyline(camera).set_color_scale(0.55, 0.55, 0.62, 1)
    SelectScreen(session)
    session.audio.music("loiter", 0.6)


def show_match(session: Session[World]) -> None:
    camera = Framing(session).camera
    Alley(camera)
    for seat in (0, 1):
        FighterView(session, seat)
    Effects(session, camera)
    MatchHud(session)
    Shouts(session)
    touch_controls(session)
    if session.world.training:
        TrainingHud(session, session.world.training)


def show_result(session: Session[World]) -> None:
    world, theme = session.world, session.theme
    seat = world.round_winners[-1]
    winner = world.fighters[seat]
    alternate = seat == 1 and winner.name == world.fighters[0].name
    portrait = FighterPortrait(winner.name, 230, alternate=alternate)
    portrait.cheering = True
    tally = f"P{seat + 1} takes it {world.wins(seat)} – {world.wins(1 - seat)}"
    content = Column(
        portrait,
        Column(
            Label(
                f"{winner.profile.name} WINS!",
                42,
                theme.accent,
                title=True,
                align="centre",
                shrink=True,
            ),
            Label(tally, 18, SEAT_COLORS[seat], title=True, align="centre"),
            gap=0,
        ),
        Label(INSTRUCTION, 18, align="centre"),
        Button("Character select", session.show_menu, primary=True),
        gap=14,
    )
    Result(session, content)
