"""The title."""

from common import Session
from common.hud import Label
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.landscape import Landscape
from hoja_del_alba.view.poster import ON_GUARD
from hoja_del_alba.view.widgets import TITLE, show_card

SUBTITLE = "Un samurái contra una oleada interminable. Aguanta, corta y encadena golpes."


class Menu(Landscape):
    def update(self) -> None:
        self.show_poster(ON_GUARD, self.session.time)


def show_menu(session: Session[World]) -> None:
    Menu(session)
    heading = Label(TITLE, 50, session.theme.accent, title=True, align="centre", shrink=True)
    show_card(session, heading, Label(SUBTITLE, 19, align="centre"), "COMENZAR")
    session.audio.music("dusk", volume=0.7)
