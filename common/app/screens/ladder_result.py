"""What shows when a match on a ladder is over, in place of the game's own ending."""

from common.app.screens.ending import ENDING_DELAY
from common.app.screens.host import PauseHost
from common.app.screens.ladder_page import Rungs
from common.app.screens.sheet import heading
from common.core.ladder import Climb
from common.core.words import translate
from common.hud import Button, Column, Label, Modal, Row, Widget


def _words(climb: Climb, *, won: bool) -> tuple[str, str]:
    """The title, and the caption of the way on."""
    if not climb.is_settled_by(won=won):
        return "YOU WIN" if won else "YOU LOSE", "Next round"
    if won:
        return "YOU WIN", "See the ending" if climb.is_final else "Next fight"
    return ("CONTINUE?", "Continue") if climb.continues_left else ("GAME OVER", "Start over")


def show_result[W](app: PauseHost[W]) -> None:
    climb, theme = app.game.climb_of(app.match.setup), app.theme
    assert climb is not None and app.game.likeness is not None
    won = app.match.outcome.winner == 1
    is_settled = climb.is_settled_by(won=won)
    title, way_on = _words(climb, won=won)
    title = translate(title, theme)
    if climb.ladder.wins_needed > 1:
        title += f" {climb.wins + won}–{climb.losses + (not won)}"
    beaten = climb.number - 1 + (won and is_settled)
    rows: list[Widget] = [heading(title, theme), Rungs(len(climb.rungs), beaten)]
    if won and is_settled:
        rival = app.game.likeness(app.match.setup, 1)
        speaker = f"{rival.name}:"
        rows.append(Label(f"{speaker} {rival.beaten}", 18, lead=speaker, align="centre"))
    elif is_settled and climb.continues_left:
        left = translate("Continues: {}", theme).format(climb.continues_left)
        rows.append(Label(left, 18, align="centre"))
    buttons = [Button(translate(way_on, theme), app.start, primary=True, size=16)]
    if app.has_menu and is_settled and not won:
        way_out = "Give up" if climb.continues_left else "Menu"
        buttons.append(Button(translate(way_out, theme), app.show_menu, size=16))
    content = Column(*rows, Row(*buttons, gap=16, align="centre"), gap=12)
    modal = Modal(content, theme, app.audio, width=620, delay=ENDING_DELAY, low=True)
    modal.veil.visible = False
    modal.card.padding = 24, 16
    modal.card.fill = theme.panel[:7]
    if won and climb.ladder.won_sound:
        app.audio.play(climb.ladder.won_sound)
