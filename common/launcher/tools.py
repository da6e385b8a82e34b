"""The dialogs that do a game's commands: its tools, its recordings, and its export."""

import re
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from common.core.catalog import Listing
from common.core.session import Audio
from common.hud import Button, Column, Label, Panel, Row, Widget
from common.launcher.look import THEME, WARNING, Dialog, note
from common.launcher.running import Child

type Action = Callable[[], object]

MOST_RECORDINGS = 30
NO_RECORDINGS = "None yet. F9 saves a match as you play, and a crash saves its own."
SYSTEMS = {"Windows": "windows", "Linux": "linux", "macOS": "macos"}
EXPORTING = "Making the zip. It takes a minute or two, and the first needs the internet."


def stacked(actions: Mapping[str, Action]) -> Widget:
    buttons = (
        Button(caption, action, primary=not place, size=15)
        for place, (caption, action) in enumerate(actions.items())
    )
    return Column(*buttons, gap=12)


def tools_dialog(
    game: Listing, actions: Mapping[str, Action], audio: Audio, back: Action
) -> Dialog:
    about = [note(text) for text in (game.tagline, game.controls) if text]
    if game.problem:
        about.append(note(game.problem, WARNING))
    place = Label(str(game.place), 12, THEME.muted, align="centre", most_lines=3)
    choices = stacked({**actions, "Back": back})
    return Dialog(game.title, *about, choices, place, audio=audio, on_back=back, width=480)


def recordings_dialog(
    game: str, files: list[Path], watch: Callable[[Path], object], audio: Audio, back: Action
) -> Dialog:
    newest = files[:MOST_RECORDINGS]
    buttons = [Button(_caption(file, game), partial(watch, file), size=15) for file in newest]
    words = f"The newest come first. They are in {files[0].parent}" if files else NO_RECORDINGS
    choices = Column(*buttons, Button("Back", back, primary=True, size=15), gap=12)
    return Dialog("Recordings", note(words), choices, audio=audio, on_back=back, width=480)


def _caption(recording: Path, game: str) -> str:
    """From its name, which the kit ends with the time."""
    parts = re.search(
        r"(-crash)?-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)", recording.name[len(game) :]
    )
    assert parts is not None
    return parts.expand(r"\2-\3-\4, \5:\6:\7") + (" · a crash" if parts[1] else "")


def systems_dialog(export: Callable[[str], object], audio: Audio, back: Action) -> Dialog:
    actions: dict[str, Action] = {name: partial(export, key) for name, key in SYSTEMS.items()}
    words = note("A zip that runs without Python, to upload to itch.io. For which system?")
    choices = stacked({**actions, "Back": back})
    return Dialog("Export", words, choices, audio=audio, on_back=back, width=480)


def report_dialog(heading: str, details: str, audio: Audio, back: Action, color: str) -> Dialog:
    words = Panel(Label(details, 13), fill="#00000070")
    button = Row(Button("Back to the games", back, primary=True), align="end")
    return Dialog(heading, words, button, audio=audio, on_back=back, width=900, color=color)


class Exporting(Dialog):
    """To close it is to stop the export."""

    def __init__(
        self, script: Path, system: str, done: Callable[[Child], object], audio: Audio, back: Action
    ) -> None:
        self._clock = note("")
        cancel = Row(Button("Cancel", back, size=15), align="centre")
        super().__init__("Export", note(EXPORTING), self._clock, cancel, audio=audio, on_back=back)
        self._done = done
        self._began = time.monotonic()
        self.child = Child.of_the_command("export", f"--platform={system}", script)

    def update(self) -> None:
        super().update()
        self._clock.text = f"{time.monotonic() - self._began:.0f} s"
        if self.child.ended:
            self._done(self.child)

    def on_destroy(self) -> None:
        super().on_destroy()
        self.child.process.terminate()
