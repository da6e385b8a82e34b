"""After a KO the match stays on show for a moment, and then the menu comes back."""

from common import Session
from common.gfx import Group
from common.sim import ticks
from retro_rumble.rules.world import World

KO_SHOWN = ticks(seconds=3.5)


def show_ending(session: Session[World]) -> None:
    def leave_once_shown() -> None:
        if session.world.phase_age >= KO_SHOWN:
            session.show_menu()

    session.audio.play("ko")
    Group(update=leave_once_shown)
