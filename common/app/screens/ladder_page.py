"""What the versus card and a ladder's ending share."""

import math

from common.app.screens.host import PauseHost
from common.core.words import translate
from common.gfx.flat import ellipse, star
from common.gfx.motion import ease
from common.gfx.paint import fade
from common.gfx.shape import Shape, join
from common.hud.label import Label
from common.hud.likeness import Likeness
from common.hud.root import Hud
from common.hud.widget import Size, Widget

FADE_SECONDS = 0.2
PIP, PIP_STEP = 6.0, 30


class LadderPage[W](Hud):
    demo_seconds = 3.5  # For which a demo shows it.

    def __init__(self, app: PauseHost[W]) -> None:
        super().__init__(app.theme, app.audio)
        climb = app.game.climb_of(app.match.setup)
        assert climb is not None
        self.app = app
        self.climb = climb
        app.audio.music(climb.ladder.music, 0.5)

    def likeness(self, seat: int) -> Likeness:
        assert self.app.game.likeness is not None
        likeness: Likeness = self.app.game.likeness(self.app.match.setup, seat)
        return likeness

    def say(self, phrase: str, *blanks: object) -> str:
        return translate(phrase, self.theme).format(*blanks)

    def go_on(self) -> None:
        self.app.start()

    def update(self) -> None:
        super().update()
        brightness = ease(self.app.time / FADE_SECONDS)
        self.tint((brightness, brightness, brightness))
        if self.app.flags.demo and self.app.time > self.demo_seconds:
            self.go_on()


class Typed(Label):
    """It types itself out, after a `wait`."""

    wait = 0.45
    letters_a_second = 55

    def animate(self, dt: float) -> None:
        self.wait -= dt
        self.reveal(min(len(self.text), max(0, math.floor(-self.wait * self.letters_a_second))))


class Rungs(Widget):
    """A pip for each rival, and a star for the last. Those up to `beaten` are filled."""

    def __init__(self, count: int, beaten: int) -> None:
        super().__init__()
        self.count = count
        self.beaten = beaten

    def measure(self, width: float) -> Size:
        return width, 26

    def paint(self, width: float, height: float) -> Shape:
        step = min(PIP_STEP, width / self.count)
        left = width / 2 - step * (self.count - 1) / 2
        return join(self._pip(n).moved(left + n * step, height / 2) for n in range(self.count))

    def _pip(self, index: int) -> Shape:
        theme = self.hud.theme
        color = theme.accent if index < self.beaten else fade(theme.text, 0.3)
        size = PIP
        if index == self.beaten:
            color = theme.text
            size = PIP * 1.3
        if index == self.count - 1:
            return star(5, size * 1.7, size * 0.75, color)
        return ellipse(0, 0, size, size, color)
