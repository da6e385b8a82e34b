"""Keeps the fighters' figures during a match, and lays them out for the Victory screen."""

from collections.abc import Callable

from common import Session
from common.engine import Entity
from common.gfx import Shape, fade, join, rounded_rect
from common.hud import Box, Label, Size, Widget, legible
from neon_smash.picks import nickname
from neon_smash.rules.events import Event
from neon_smash.rules.figures import Figures, count, recount
from neon_smash.rules.world import World
from neon_smash.view.colors import seat_color
from neon_smash.view.palette import GOLD, WHITE

# Each heading, with its figure and that figure's unit.
COLUMNS: dict[str, tuple[Callable[[Figures], float], str]] = {
    "KOs": (lambda figures: figures.knockouts, ""),
    "Falls": (lambda figures: figures.falls, ""),
    "Dealt": (lambda figures: figures.dealt, "%"),
    "Taken": (lambda figures: figures.taken, "%"),
    "Parries": (lambda figures: figures.parries, ""),
}
HONOURED = ("KOs", "Dealt", "Parries")  # The best of each is in gold.
ROW = 27
NAME_SHARE = 0.32


class Scorer(Entity):
    """If it has missed any events, as in a rewind or online, it counts again from the tape."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(shader=None)
        self.session = session
        self._figures = [Figures() for _ in session.world.fighters]
        self._saw_it_all = session.match.tick == 0 and "online" not in session.match.setup

    def on_event(self, event: Event) -> None:
        count(self._figures, event)

    def on_jump(self) -> None:
        self._saw_it_all = False

    def figures(self) -> list[Figures]:
        return self._figures if self._saw_it_all else recount(self.session.match)


class FigureTable(Widget):
    def __init__(self, session: Session[World], figures: list[Figures]) -> None:
        setup, theme = session.match.setup, session.theme
        self.colors = [seat_color(setup, seat) for seat in range(len(figures))]
        self.rows = [[Label(text, 13, theme.muted, align="centre") for text in ("", *COLUMNS)]]
        for fighter, color in zip(session.world.fighters, self.colors, strict=True):
            name = legible(nickname(setup, fighter.seat), theme.body_font)
            caption = f"{name} · {fighter.character.name}"
            cells = [_cell(heading, figures, fighter.seat) for heading in COLUMNS]
            self.rows.append([Label(caption, 15, color, shrink=True, most_lines=1), *cells])
        super().__init__(*(label for row in self.rows for label in row))

    def measure(self, width: float) -> Size:
        return width, ROW * len(self.rows)

    def arrange(self, box: Box) -> None:
        names = box.width * NAME_SHARE
        each = (box.width - names) / len(COLUMNS)
        for down, (name, *cells) in enumerate(self.rows):
            y = box.y + down * ROW
            name.place(Box(box.x + 10, y, names - 10, ROW))
            for across, cell in enumerate(cells):
                cell.place(Box(box.x + names + across * each, y, each, ROW))

    def paint(self, width: float, height: float) -> Shape:
        return join(
            rounded_rect(0, 1.5 + up * ROW, width, ROW - 3, 7, fade(color, 0.11))
            for up, color in enumerate(reversed(self.colors))
        )


def _cell(heading: str, figures: list[Figures], seat: int) -> Label:
    read, unit = COLUMNS[heading]
    values = [round(read(each)) for each in figures]
    is_best = heading in HONOURED and 0 < values[seat] == max(values)
    return Label(f"{values[seat]}{unit}", 15, GOLD if is_best else WHITE, align="centre")
