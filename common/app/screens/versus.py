"""The card before each rival on a ladder."""

from common.app.screens.host import PauseHost
from common.app.screens.ladder_page import LadderPage, Rungs, Typed
from common.core.events import InputEvent, Press
from common.gfx.cheap import facets
from common.gfx.motion import ease
from common.gfx.paint import fade, gradient, shade
from common.gfx.shape import Shape
from common.hud.buttons import Button
from common.hud.label import Label
from common.hud.layout import Column, Row
from common.hud.likeness import Likeness, LikenessView
from common.hud.panel import Drawing, Panel
from common.hud.widget import Box, Size, Widget

SLANT = 0.09  # Of the window's height, to each side of the middle.
ENTRANCE_SECONDS = 0.35
ENTRANCE = 260  # How far outside its place each fighter starts.
WIDEST = 1100
TALLEST_FIGURE = 460
NAME_HEIGHT = 54
DEAF_SECONDS = 0.35  # The press that closed the last card must not close this one.


def _backdrop(left: str, right: str, night: str, width: float, height: float) -> Shape:
    low, high = width / 2 - SLANT * height, width / 2 + SLANT * height

    def half(edge: float, color: str) -> Shape:
        corners = [(edge, -2), (low, -2), (high, height + 2), (edge, height + 2)]
        dusk = gradient((edge, 0), (width / 2, 0), shade(night, color, 0.42), night)
        return facets([corners], dusk)

    def seam(offset: float, across: float, color: str) -> Shape:
        x, top = low + offset, high + offset
        corners = [(x, 0), (x + across, 0), (top + across, height), (top, height)]
        return facets([corners], color)

    stripes = seam(-7, 5, left) + seam(2, 5, right)
    for step in range(1, 4):
        stripes += seam(-7 - 34 * step, 12 - 3 * step, fade(left, 0.14))
        stripes += seam(34 * step, 12 - 3 * step, fade(right, 0.14))
    return half(-2, left) + half(width + 2, right) + stripes


class Duel(Widget):
    """The two fighters slide in, each over its name."""

    def __init__(self, likenesses: list[Likeness]) -> None:
        self.figures = [LikenessView(likeness, 0, framed=False) for likeness in likenesses]
        self.names = [
            Label(each.name, 30, title=True, align="centre", shrink=True) for each in likenesses
        ]
        self.versus = Label("VS", 72, title=True, align="centre", shrink=True)
        self.versus.cast_shadow("#000000c0", (0.05, 0.06))
        super().__init__(*self.figures, *self.names, self.versus)
        self._age = 0.0

    def arrange(self, box: Box) -> None:
        half = box.width / 2
        height = min(box.height - NAME_HEIGHT, TALLEST_FIGURE, half * 1.35)
        top = box.centre[1] - (height + NAME_HEIGHT) / 2
        for seat, (figure, name) in enumerate(zip(self.figures, self.names, strict=True)):
            left = box.x + seat * half
            figure.place(Box(left, top, half, height))
            name.place(Box(left + 14, top + height + 4, half - 28, NAME_HEIGHT - 12))
        across = box.width * 0.16
        self.versus.place(Box(box.centre[0] - across / 2, top, across, height))
        self.animate(0)

    def animate(self, dt: float) -> None:
        self._age += dt
        if self.box.width:
            away = 1 - ease(self._age / ENTRANCE_SECONDS)
            for figure, side in zip(self.figures, (-1, 1), strict=True):
                figure.displace(x=side * ENTRANCE * away)
            self.versus.displace(scale=1 + away)


class Sandwich(Widget):
    """The middle one of three takes the height that the others leave."""

    def measure(self, width: float) -> Size:
        return width, 0

    def arrange(self, box: Box) -> None:
        top, middle, bottom = self.children
        box = box.inset(max(0, box.width - WIDEST) / 2, 0)
        above, below = top.measure(box.width)[1], bottom.measure(box.width)[1]
        top.place(box._replace(height=above))
        middle.place(box._replace(y=box.y + above, height=box.height - above - below))
        bottom.place(box._replace(y=box.y + box.height - below, height=below))


class VersusCard[W](LadderPage[W]):
    def __init__(self, app: PauseHost[W]) -> None:
        super().__init__(app)
        player, rival = self.likeness(0), self.likeness(1)
        night = self.theme.panel[:7]
        backdrop = Drawing(0, 0, lambda *size: _backdrop(player.color, rival.color, night, *size))
        self.add(backdrop, "wide-tall", (0, 0))
        page = Sandwich(self._heading(), Duel([player, rival]), self._footer(rival))
        self.add(page, "wide-tall", (16, 18))

    def handle(self, event: InputEvent) -> bool:
        is_early = isinstance(event, Press) and self.app.time < DEAF_SECONDS
        return not is_early and super().handle(event)

    def _heading(self) -> Widget:
        climb = self.climb
        count = len(climb.rungs)
        title = "FINAL FIGHT" if climb.is_final else "FIGHT {} OF {}"
        terms = [f"CPU {climb.rung.level.title()}", self.say("Continues: {}", climb.continues_left)]
        if climb.ladder.wins_needed > 1:
            terms.insert(1, self.say("First to {} wins", climb.ladder.wins_needed))
        words = Column(
            Label(self.say(title, climb.number, count), 26, self.theme.accent, title=True,
                  align="centre", shrink=True),
            Rungs(count, beaten=climb.number - 1),
            Label(" · ".join(terms), 15, self.theme.muted, align="centre"),
            gap=2,
        )  # fmt: skip
        return Row(Panel(words, (20, 12), width=440, fill=self.theme.panel[:7]), align="centre")

    def _footer(self, rival: Likeness) -> Widget:
        speech = Column(
            Label(rival.name, 15, shade(rival.color, "#ffffff", 0.45), title=True),
            Typed(rival.line, 20),
            gap=2,
        )
        panel = Panel(speech, (20, 12), width=760, fill=self.theme.panel[:7], border=rival.color)
        fight = Button(self.say("Fight"), self.go_on, primary=True)
        return Column(panel, fight, gap=16, align="centre")
