"""What shows when a match is over, unless the game has an ending of its own."""

import math
from collections.abc import Mapping

from common.app.screens.sheet import heading
from common.app.screens.toast import Toast
from common.core.game import Best
from common.core.session import Session
from common.core.theme import Theme
from common.core.words import translate
from common.hud import Button, Column, Label, Modal

ENDING_DELAY = 0.5


def announce_records(broken: Mapping[str, Best], theme: Theme) -> None:
    title = translate("NEW RECORD", theme)
    records = (f"{translate(name, theme)} {best}" for name, best in broken.items())
    Toast(" · ".join([title, *records]), theme, lead=title, seconds=math.inf, delay=ENDING_DELAY)


def default_ending[W](session: Session[W]) -> None:
    theme = session.theme
    outcome = session.match.outcome
    title = translate("PLAYER {} WINS" if outcome.winner else "GAME OVER", theme)
    content = Column(
        heading(title.format(outcome.winner), theme),
        Label(f"{translate('Score', theme)} {outcome.score}", 20, align="centre"),
        Button(translate("Play again", theme), session.start, primary=True),
        gap=18,
    )
    Modal(content, theme, session.audio, width=400, delay=ENDING_DELAY)
