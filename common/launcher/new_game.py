"""The dialog that starts a game from a template."""

import random
from collections.abc import Callable
from functools import partial

from common.core.events import InputEvent, Press
from common.core.session import Audio
from common.hud import Button, Column, Row
from common.hud.entry import Entry
from common.launcher.look import WARNING, Dialog, note
from common.launcher.running import Child

TEMPLATES = {
    "2d": "2D: a small arcade game",
    "3d": "3D: a small arena",
    "platformer": "Platformer: sprites and a Tiled map",
    "fps": "First person: a model, shots and shadows",
    "ursina": "Plain Ursina: Entities with update hooks",
}
LONGEST_NAME = 40
# For a pad, which cannot type.
FIRST_WORDS = ("moon", "neon", "rusty", "tiny", "wild", "frost", "ember", "pixel", "storm", "lucky")
LAST_WORDS = ("hop", "dash", "comet", "quest", "rush", "tower", "drift", "raid", "orbit", "brawl")


def some_name() -> str:
    return f"{random.choice(FIRST_WORDS)}_{random.choice(LAST_WORDS)}"


class NewGame(Dialog):
    def __init__(
        self, done: Callable[[str], object], audio: Audio, back: Callable[[], object]
    ) -> None:
        self._done = done
        self._child: Child | None = None
        self._name = ""
        self._is_suggested = True  # The first letter that is typed then replaces it.
        self.entry = Entry(some_name(), "Type a name", LONGEST_NAME, lambda text: None, size=22)
        self.entry.on_press = self.focus_next
        self.status = note("Type a name, then choose what to start from.")
        choices = [
            Button(caption, partial(self._make, key), size=15) for key, caption in TEMPLATES.items()
        ]
        others = Button("Another name", self._suggest, size=14), Button("Back", back, size=14)
        rows = Column(*choices, gap=12), Row(*others, gap=14, align="centre")
        super().__init__("New game", self.status, self.entry, *rows, audio=audio, on_back=back)

    def text_input(self, letter: str) -> None:
        """Ursina calls it with what a key types on the player's own layout."""
        if self._child is not None or (letter.isspace() and not self.entry.has_the_focus):
            return
        if self._is_suggested:
            self._is_suggested = False
            self.entry.write("")
        self.focus = self.entry
        self.entry.take_letter("_" if letter.isspace() else letter)

    def handle(self, event: InputEvent) -> bool:
        if self._child is not None:  # It takes a moment, and cannot be taken back.
            return True
        if isinstance(event, Press) and self.entry.take_press(event):
            self._is_suggested = False
            return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        if self._child is None or not self._child.ended:
            return
        child, self._child = self._child, None
        words = child.last_words()
        if child.has_failed:
            self._object(words.rpartition("error: ")[2])
        else:
            self._done(self._name)

    def _suggest(self) -> None:
        self.entry.write(some_name())
        self._is_suggested = True

    def _make(self, template: str) -> None:
        self._name = self.entry.text
        if not self._name:
            self._object("Type a name first.")
            return
        self.status.text = "Writing it…"
        self._child = Child.of_the_command("new", f"--template={template}", "--", self._name)

    def _object(self, objection: str) -> None:
        self.status.text = objection
        self.status.color = WARNING
        self.focus = self.entry
