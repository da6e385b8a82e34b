"""After a KO a rematch is on offer for a moment, and then the menu comes back."""

from common import Session
from common.hud import Hint, Hud
from common.input import InputEvent, Press
from common.sim import ticks
from retro_rumble.players import shares_a_keyboard
from retro_rumble.rules.world import World
from retro_rumble.view.announcer import ROOM_BETWEEN_CONTROLS
from retro_rumble.view.palette import GREEN
from retro_rumble.view.widgets import ArcadeButton, Lowered

KO_SHOWN = ticks(seconds=3.5)
UNDER_BANNER = 28
ABOVE_TWO_ROWS, BUTTONS_WIDTH = 176, 470  # The room that the on-screen buttons take.


class Ending(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        words = Hint(
            session, "{SPACE|jump}: REMATCH", 16, on_touch="REMATCH", title=True, align="centre"
        )
        button = ArcadeButton(Lowered(words, by=4), session.start, GREEN, lit=True)
        self.focus = self.button = self.add(button, "bottom")

    def update(self) -> None:
        super().update()
        would_join_again = shares_a_keyboard(self.session.match.setup)
        if self.session.world.phase_age >= KO_SHOWN and not would_join_again:
            self.session.show_menu()

    def settle(self) -> None:
        super().settle()
        box = self.button.box
        if self.area.width >= ROOM_BETWEEN_CONTROLS:
            x, room = min(box.x, self.area.width - BUTTONS_WIDTH - box.width), UNDER_BANNER
        else:
            x, room = box.x, ABOVE_TWO_ROWS
        wanted = box._replace(x=x, y=self.area.height - room - box.height)
        if box != wanted:
            self.button.place(wanted)

    def handle(self, event: InputEvent) -> bool:
        actions = self.session.actions_of(event) if isinstance(event, Press) and event.down else []
        if any(action == "jump" for _, action in actions):
            self.session.start()
            return True
        return super().handle(event)


def show_ending(session: Session[World]) -> None:
    session.audio.play("ko")
    Ending(session)
