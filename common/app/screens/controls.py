"""Lists each player's keys and pad buttons, and changes them."""

import re
from collections.abc import Callable
from functools import partial

from common.app.screens.host import PauseHost
from common.app.screens.sheet import Sheet
from common.core.events import InputEvent, Pointer, Press
from common.core.keys import PAUSE_BUTTONS, is_pad
from common.core.words import translate
from common.hud.buttons import Button, Pressable
from common.hud.focus import DIRECTIONS
from common.hud.hint import key_label
from common.hud.label import Label
from common.hud.layout import Column, Grid, Row
from common.hud.panel import Panel
from common.hud.widget import Box, Size, Widget
from common.input.bindings import can_bind, rebound

ADVICE = "Choose a key or button to change it."
STATUS_ROOM = 40
COLUMN = 400

type Slot = tuple[int, str, int]  # A seat, an action, and which of its keys and buttons.


class _Line(Widget):
    """An action's name, and beside it its keys, which may wrap."""

    NAME = 112

    def measure(self, width: float) -> Size:
        name, keys = self.children
        return width, max(name.measure(self.NAME - 8)[1], keys.measure(width - self.NAME)[1])

    def arrange(self, box: Box) -> None:
        name, keys = self.children
        name.place(box._replace(width=self.NAME - 8))
        keys.place(box._replace(x=box.x + self.NAME, width=box.width - self.NAME))


class ControlsScreen[W](Sheet):
    def __init__(self, app: PauseHost[W], on_close: Callable[[], object]) -> None:
        self.app = app
        self.waiting: Slot | None = None
        self.caps: dict[Slot, Label] = {}
        self._buttons: dict[Slot, Pressable] = {}
        theme = app.theme
        self.status = Label(translate(ADVICE, theme), 14, align="centre")
        rows: list[Widget] = []
        seats = [(seat, table) for seat, table in enumerate(app.controls) if table]
        columns = []
        for seat, table in seats:
            lines: list[Widget] = []
            if len(seats) > 1:
                title = translate("Player {}", theme).format(seat + 1)
                lines.append(Label(title, 18, theme.accent, title=True))
            lines += [self._row(seat, action, names) for action, names in table.items()]
            columns.append(Column(*lines, gap=6))
        rows.append(Grid(*columns, narrowest=COLUMN, gap=20))
        reset = Button(translate("Reset", theme), self._reset, size=15)
        back = Button(translate("Back", theme), on_close, primary=True, size=15)
        rows.append(Row(reset, back, gap=14, align="centre"))
        width = 600 if len(seats) < 2 else 940
        super().__init__(
            "Controls", rows, theme, app.audio, on_close, width=width, room=STATUS_ROOM
        )
        # Pinned, since a long list scrolls.
        self.add(Panel(self.status, (16, 6), fill=theme.panel[:7]), "bottom", (16, 6))
        self._refresh(ADVICE)

    def handle(self, event: InputEvent) -> bool:
        if self.waiting is None:
            return self._change_row(event) or super().handle(event)
        if isinstance(event, Press) and event.down:
            if can_bind(self._name(self.waiting), event.name):
                self._bind(self.waiting, event.name)
            elif event.name in PAUSE_BUTTONS:
                self._wait_for(None)
                if event.name == "p":
                    self._refresh("P is kept for pausing.")
        elif isinstance(event, Pointer) and event.phase == "down":
            self._wait_for(None)
        return True

    def _change_row(self, event: InputEvent) -> bool:
        """Rows have different numbers of keys, so the nearest key may be two rows away."""
        if not isinstance(event, Press) or not event.down:
            return False
        _, down = DIRECTIONS.get(event.name, (0, 0))
        slot = next((slot for slot, button in self._buttons.items() if button is self.focus), None)
        if not down or slot is None:
            return False
        rows = list(dict.fromkeys(other[:2] for other in self._buttons))
        if not 0 <= (row := rows.index(slot[:2]) + down) < len(rows):
            return False
        keys = [
            button for at, button in self._buttons.items() if at[:2] == rows[row] and button.visible
        ]
        self.focus_on(keys[min(slot[2], len(keys) - 1)])
        return True

    def _row(self, seat: int, action: str, names: str) -> Widget:
        caps = []
        given = names.split()
        usual = self.app.game.controls[seat][action].split()
        for index, name in enumerate(given + usual[len(given) :]):
            slot = seat, action, index
            label = self.caps[slot] = Label("", 14, align="centre")
            cap = Panel(label, (12, 5), radius=15 if is_pad(name) else 6, fill="#ffffff14")
            self._buttons[slot] = Pressable(cap, partial(self._wait_for, slot), radius=cap.radius)
            caps.append(self._buttons[slot])
        words = re.sub(r"_|(?<=[a-z])(?=\d)", " ", action)
        caption = translate(
            self.app.game.action_labels.get(action, words.capitalize()), self.app.theme
        )
        return _Line(Label(caption, 15), Row(*caps, gap=12))

    def _name(self, slot: Slot) -> str:
        seat, action, index = slot
        return self.app.controls[seat][action].split()[index]

    def _wait_for(self, slot: Slot | None) -> None:
        self.waiting = slot
        if slot is None:
            self._refresh(ADVICE)
        elif is_pad(self._name(slot)):
            self._refresh("Press a pad button. Start cancels.")
        else:
            self._refresh("Press a key. Esc cancels.")

    def _bind(self, slot: Slot, new: str) -> None:
        old = self._name(slot)
        seat = slot[0]
        before = self.app.controls
        rivals = [before[seat]] if is_pad(new) else before
        taken = new != old and any(new in names.split() for t in rivals for names in t.values())
        self.app.set_controls(rebound(before, seat, old, new))
        self.waiting = None
        self._refresh("{} was in use, so the two were swapped." if taken else ADVICE, new)
        self.app.audio.play("menu_confirm")

    def _reset(self) -> None:
        self.app.set_controls(self.app.game.controls)
        self._refresh(ADVICE)

    def _refresh(self, status: str, name: str = "") -> None:
        self.status.text = translate(status, self.theme).format(
            key_label(name, self.theme) if name else ""
        )
        for slot, label in self.caps.items():
            seat, action, index = slot
            # An edited settings file may give an action more or fewer buttons than a reset does.
            self._buttons[slot].visible = index < len(self.app.controls[seat][action].split())
            if self._buttons[slot].visible:
                name = self._name(slot)
                label.text = "..." if slot == self.waiting else key_label(name, self.theme)
