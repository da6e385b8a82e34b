"""The card of the defeat. It waits for the match's view to cut to its poster."""

from common import Session
from common.hud import Label
from common.sim import DT
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.match import FALL
from hoja_del_alba.view.widgets import show_card


def show_ending(session: Session[World]) -> None:
    world = session.world
    heading = Label("CAÍSTE EN EL CREPÚSCULO", 36, session.theme.accent, title=True, align="centre")
    score = f"Puntuación {world.score} · Enemigos derrotados {world.kills}"
    tally = Label(f"{score} · Mejor racha {world.best_racha}", 19, align="centre", shrink=True)
    delay = max(0, FALL - world.hero.since_falling) * DT
    card = show_card(session, heading, tally, "VOLVER A INTENTAR", delay)
    card.on_back = session.show_menu
    session.audio.music("dusk", volume=0.4)
