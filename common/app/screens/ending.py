"""What shows when a match is over, unless the game has an ending of its own."""

import math
from collections.abc import Mapping

from common.app.screens.sheet import heading
from common.app.screens.toast import Toast
from common.core.records import Best
from common.core.session import Session
from common.core.theme import Theme
from common.core.words import translate
from common.hud import Button, Column, Label, Modal, Widget

ENDING_DELAY = 0.5


def announce_records(broken: Mapping[str, Best], theme: Theme, edge: str) -> None:
    title = translate("NEW RECORD", theme)
    records = (f"{translate(name, theme)} {best}" for name, best in broken.items())
    text = " · ".join([title, *records])
    Toast(text, theme, lead=title, seconds=math.inf, delay=ENDING_DELAY, edge=edge)


def default_ending[W](session: Session[W]) -> None:
    theme = session.theme
    outcome = session.match.outcome
    if outcome.winner is None:
        title = "GAME OVER"
    else:
        title = "YOU WIN" if len(session.controls) == 1 else "PLAYER {} WINS"
    rows: list[Widget] = [heading(translate(title, theme).format(outcome.winner), theme)]
    if outcome.score or outcome.winner is None:  # A win with no points is of a game with none.
        rows.append(Label(f"{translate('Score', theme)} {outcome.score}", 20, align="centre"))
    rows.append(Button(translate("Play again", theme), session.start, primary=True))
    if session.has_menu:
        rows.append(Button(translate("Menu", theme), session.show_menu))
    Modal(Column(*rows, gap=18), theme, session.audio, width=400, delay=ENDING_DELAY)
