"""A fighter's ending, at the top of a ladder."""

import math

from common.app.screens.host import PauseHost
from common.app.screens.ladder_page import LadderPage, Rungs, Typed
from common.core.events import InputEvent, Press
from common.core.ladder import LADDER
from common.core.modes import MODE
from common.gfx.cheap import facets
from common.gfx.entities import Flat
from common.gfx.flat import rect
from common.gfx.paint import fade, gradient, shade
from common.gfx.shape import Shape
from common.hud.buttons import Button
from common.hud.label import Label
from common.hud.layout import Column, Row
from common.hud.likeness import Likeness, LikenessView
from common.hud.panel import Drawing, Panel
from common.hud.scroll import Scroll
from common.hud.widget import Box, Size, Widget

RAYS = 14
RAY_LENGTH = 2600
TURNING = 5  # Degrees a second.
DEAF_SECONDS = 1.5  # Nobody should skip it by mistake.
CHAMPION = 380, 440
NARROW = 960  # In a narrower window the champion is smaller, and above the words.


def _rays(color: str) -> Shape:
    def tip(turn: float) -> tuple[float, float]:
        return RAY_LENGTH * math.cos(turn * math.tau), RAY_LENGTH * math.sin(turn * math.tau)

    wedges = [[(0, 0), tip(n / RAYS), tip((n + 0.4) / RAYS)] for n in range(RAYS)]
    return facets(wedges, fade(color, 0.1))


class Champion(Widget):
    """It cheers in front of slowly turning rays."""

    def __init__(self, likeness: Likeness, rays: Flat) -> None:
        self.view = LikenessView(likeness, 0, framed=False)
        self.view.cheering = True
        super().__init__(self.view)
        self._rays = rays

    def measure(self, width: float) -> Size:
        return min(width, CHAMPION[0]), CHAMPION[1] / (2 if self.hud.area.width < NARROW else 1)

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._rays.position = box.centre[0], self.hud.area.height - box.centre[1]

    def animate(self, dt: float) -> None:
        self._rays.rotation_z = TURNING * self.view.seconds


class LadderEnding[W](LadderPage[W]):
    demo_seconds = 10.0

    def __init__(self, app: PauseHost[W]) -> None:
        super().__init__(app)
        likeness, climb, theme = self.likeness(0), self.climb, self.theme
        night = theme.panel[:7]

        def sky(width: float, height: float) -> Shape:
            dawn = gradient((0, 0), (0, height), shade(night, likeness.color, 0.4), night)
            return rect(-2, -2, width + 4, height + 4, dawn)

        backdrop = self.add(Drawing(0, 0, sky), "wide-tall", (0, 0))
        rays = Flat(_rays(likeness.color), backdrop.node, order=1)
        title = self.say("{} COMPLETE", climb.ladder.title.upper())
        way_out = Button(
            self.say("Menu" if app.has_menu else "Play again"), self.go_on, primary=True
        )
        words = Column(
            Label(title, 18, theme.accent, title=True, align="centre", shrink=True),
            Label(likeness.name, 36, title=True, align="centre", shrink=True),
            Rungs(len(climb.rungs), beaten=len(climb.rungs)),
            Typed(likeness.ending, 20),
            Label(self.say("Continues used: {}", climb.continued), 15, theme.muted, align="centre"),
            Row(way_out, align="centre"),
            gap=12,
        )
        card = Panel(words, (26, 22), radius=18, width=520, fill=night, border=likeness.color)
        page = Row(Champion(likeness, rays), card, gap=12, align="centre")
        self.add(Scroll(page), "wide-tall", (0, 0))
        if climb.ladder.won_sound:
            app.audio.play(climb.ladder.won_sound)

    def go_on(self) -> None:
        if self.app.has_menu:
            self.app.show_menu()
        else:
            self.app.start({MODE: LADDER})

    def handle(self, event: InputEvent) -> bool:
        is_early = isinstance(event, Press) and self.app.time < DEAF_SECONDS
        return not is_early and super().handle(event)
