"""A box that types a character's lines and offers choices."""

from collections.abc import Callable, Sequence

from common.core.events import InputEvent, Pointer, Press
from common.core.session import Audio
from common.core.theme import Theme
from common.engine import ursina
from common.gfx.flat import polygon
from common.gfx.shape import Shape
from common.gfx.slab import CLEAR
from common.hud.focus import CONFIRM, DIRECTIONS
from common.hud.label import Label
from common.hud.layout import Column, Row
from common.hud.panel import Drawing, Panel
from common.hud.root import Hud
from common.sim import DT, Buttons, Talk, press

MOST_CHOICES = 8
WIDTH = 860
GO_ON = "go on"


class DialogueBox(Hud):
    """In a kit game, set its `talk` to the world's each frame. In a plain app or a menu, `say`."""

    def __init__(
        self, theme: Theme | None = None, audio: Audio | None = None, *, size: float = 22
    ) -> None:
        super().__init__(theme, audio)
        self._talk: Talk | None = None
        self._then: Callable[[str | None], object] | None = None  # While it takes the input itself.
        self._owed = 0.0
        self._speaker = Label("", size * 0.85, self.theme.accent, title=True)
        self._words = Label("", size)
        self._choices = [Label("", size * 0.9) for _ in range(MOST_CHOICES)]
        self._rows = [Panel(label, (14, 3), radius=8, border=CLEAR) for label in self._choices]
        self._more = Drawing(16, 10, self._arrow)
        parts = self._speaker, self._words, *self._rows, Row(self._more, align="end")
        self._panel = Panel(Column(*parts, gap=5), (22, 14), width=WIDTH, border=self.theme.accent)
        self.add(self._panel, "bottom", (16, 20))
        self._show()

    @property
    def talk(self) -> Talk | None:
        """With None, or one that is done, the box is hidden."""
        return self._talk

    @talk.setter
    def talk(self, talk: Talk | None) -> None:
        if talk is not None and len(talk.choices) > MOST_CHOICES:
            raise ValueError(f"a dialogue box offers {MOST_CHOICES} choices at most")
        self._talk = talk
        self._show()

    @property
    def is_open(self) -> bool:
        return self._talk is not None and not self._talk.done

    def say(
        self,
        *pages: str,
        choices: Sequence[str] = (),
        speaker: str = "",
        then: Callable[[str | None], object] = lambda answer: None,
    ) -> None:
        """It takes keys, pads and clicks itself, and at the end calls `then` with the answer."""
        self.talk = Talk(list(pages), tuple(choices), speaker)
        self._then = then

    def update(self) -> None:
        if self._then is not None:
            self._owed += ursina.time.dt_unscaled
            while self._owed >= DT:
                self._owed -= DT
                self._step(Buttons())
        super().update()

    def handle(self, event: InputEvent) -> bool:
        if self._then is None or self._talk is None:
            return False
        match event:
            case Press(name, True) if name in CONFIRM:
                self._step(press(GO_ON))
            case Press(name, True) if way := DIRECTIONS.get(name, (0, 0))[1]:
                self._step(press("down" if way > 0 else "up"))
            case Pointer("down", x, y):
                self._click(x / self.unit, y / self.unit)
            case _:
                return False
        return True

    def _click(self, x: float, y: float) -> None:
        assert self._talk is not None
        under = [
            index for index, row in enumerate(self._rows) if row.visible and row.contains(x, y)
        ]
        if self._talk.is_asking and under:
            self._talk.chosen = under[0]
        if under or not self._talk.is_asking:
            self._step(press(GO_ON))

    def _step(self, buttons: Buttons) -> None:
        if (talk := self._talk) is None or self._then is None:
            return
        if buttons.pressed:
            self._play("menu_confirm" if GO_ON in buttons.pressed else "menu_move")
        talk.step(buttons, GO_ON)
        self._show()
        if talk.done:
            then, self._then = self._then, None
            then(talk.answer)

    def _show(self) -> None:
        self._panel.visible = self.is_open
        if (talk := self._talk) is None or talk.done:
            return
        self._speaker.text = talk.speaker
        self._speaker.visible = bool(talk.speaker)
        self._words.text = talk.text
        self._words.reveal(int(talk.typed))
        self._more.fade(1 if talk.is_typed and not talk.is_asking else 0)
        for index, (row, label) in enumerate(zip(self._rows, self._choices, strict=True)):
            row.visible = talk.is_asking and index < len(talk.choices)
            if row.visible:
                label.text = talk.choices[index]
                self._mark(row, label, is_chosen=index == talk.chosen)

    def _mark(self, row: Panel, label: Label, *, is_chosen: bool) -> None:
        fill = self.theme.accent if is_chosen else CLEAR
        if fill != row.fill:
            row.fill = fill
            row.repaint()
            label.color = self.theme.on_accent if is_chosen else self.theme.text

    def _arrow(self, width: float, height: float) -> Shape:
        return polygon([(0, height), (width, height), (width / 2, 0)], self.theme.accent)
