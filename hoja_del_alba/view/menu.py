"""The title."""

from common import Session
from common.hud import Button, Column, Label
from hoja_del_alba.rules.night import MODE
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.landscape import Landscape
from hoja_del_alba.view.poster import ON_GUARD
from hoja_del_alba.view.widgets import TITLE, show_card, touch_note

SUBTITLE = "Un samurái contra una oleada interminable. Aguanta, corta y encadena golpes."
THE_NIGHT = "Una noche entera: tres duelos y un final."


class Menu(Landscape):
    def update(self) -> None:
        self.show_poster(ON_GUARD, self.session.time)


def show_menu(session: Session[World]) -> None:
    Menu(session)
    heading = Label(TITLE, 50, session.theme.accent, title=True, align="centre", shrink=True)
    endless = {key: value for key, value in session.match.setup.items() if key != "mode"}
    begin = Button("COMENZAR", lambda: session.start(endless), primary=True, size=23)
    night = Column(
        Button("HASTA EL ALBA", lambda: session.start({"mode": MODE})),
        Label(_about_the_night(session), 15, align="centre"),
        gap=9,
        align="centre",
    )
    rows = [Label(SUBTITLE, 19, align="centre"), begin, night, touch_note(session)]
    show_card(session, heading, rows, gap=18)
    session.audio.music("dusk", volume=0.7)


def _about_the_night(session: Session[World]) -> str:
    records = session.records_of(MODE)
    if records.finished:
        return f"Amaneceres vistos: {records.finished} · Récord: {records.bests.get('Score', 0)}"
    if hour := records.bests.get("Hora"):
        return f"Tu mejor noche llegó a la hora {hour}."
    return THE_NIGHT
