"""The card of the defeat, or of the dawn. It waits for the match's view to cut to its poster."""

from common import Session
from common.hud import Button, Drawing, Label, Widget
from common.sim import DT
from hoja_del_alba.rules.world import Night, World
from hoja_del_alba.view.match import FALL
from hoja_del_alba.view.night_hud import emblems_in_a_row, night_track
from hoja_del_alba.view.widgets import show_card, touch_note

EPILOGUE = "Sale el sol sobre un camino en paz. La aldea despierta sin saber quién veló por ella."
EMBLEM = 19


def show_ending(session: Session[World]) -> None:
    world, night = session.world, session.world.night
    score = f"Puntuación {world.score} · Enemigos derrotados {world.kills}"
    tally = Label(f"{score} · Mejor racha {world.best_racha}", 19, align="centre", shrink=True)
    again = "OTRA NOCHE" if night and night.is_won else "VOLVER A INTENTAR"
    retry = Button(again, session.start, primary=True, size=23)
    if night is None:
        title, rows = "CAÍSTE EN EL CREPÚSCULO", [tally, retry, touch_note(session)]
    else:
        title = "HA LLEGADO EL ALBA" if night.is_won else "CAÍSTE EN LA NOCHE"
        rows = [*_story(world, night), tally, retry]
        if session.has_menu:
            rows.append(Button("Menú", session.show_menu, size=16))
    heading = Label(title, 36, session.theme.accent, title=True, align="centre", shrink=bool(night))
    delay = max(0, FALL - world.since_the_end) * DT
    card = show_card(session, heading, rows, delay=delay, gap=16 if night else 20)
    card.on_back = session.show_menu
    if night and night.is_won:
        session.audio.music("dawn", volume=0.8)
    else:
        session.audio.music("dusk", volume=0.4)


def _story(world: World, night: Night) -> list[Widget]:
    if night.is_won:
        words = EPILOGUE
    elif world.boss:
        words = f"Te venció {world.boss.character.full_name}, en la hora {night.row.name}."
    else:
        words = f"Guardaste el camino hasta la hora {night.row.name}."
    rows: list[Widget] = [Label(words, 18, align="centre")]
    if not night.is_won:
        rows.append(Drawing(300, 14, lambda *size: night_track(night.clock, *size)))
    if blessings := night.blessings:
        width = EMBLEM * (2.3 * len(blessings) - 0.3)
        rows.append(Drawing(width, 2 * EMBLEM, lambda *size: emblems_in_a_row(blessings, EMBLEM)))
    return rows
