"""The one thing kept on disk: whether the Void Incident roll has been won."""

import itertools
import os

import msgspec
import platformdirs

FORMAT_VERSION = 1
LARGEST_FILE = 4096  # Characters.


class Unlocks(msgspec.Struct):
    version: int
    void_incident: bool


class UnlockFile:
    """No fault of the file stops the game: `problem` then says, for the player, what it was."""

    def __init__(self) -> None:
        folder = platformdirs.user_data_path("ursina-game-hub", appauthor=False)
        self.path = folder / "retro_rumble.json"
        self.problem = ""
        self.won = False
        try:
            self.won = self._read()
        except (OSError, ValueError) as error:
            self.problem = f"{self.path} was left as it is, unread: {_reason(error)}."

    def keep_win(self) -> None:
        self.won, self.problem = True, ""
        draft = self.path.with_suffix(f".{os.getpid()}.draft")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(msgspec.json.encode(Unlocks(FORMAT_VERSION, True)) + b"\n")
                file.flush()
                os.fsync(file.fileno())
            self._set_aside_if_unreadable()
            draft.replace(self.path)
        except OSError as error:
            self.problem = f"It lasts only until you quit: {self.path}: {_reason(error)}."

    def _read(self) -> bool:
        try:
            with self.path.open(encoding="utf-8-sig") as file:
                text = file.read(LARGEST_FILE + 1)
        except FileNotFoundError:
            return False
        if len(text) > LARGEST_FILE:
            raise ValueError(f"it is longer than {LARGEST_FILE} characters")
        try:
            unlocks = msgspec.json.decode(text, type=Unlocks)
        except msgspec.DecodeError as error:
            raise ValueError(str(error)) from None
        if unlocks.version != FORMAT_VERSION:
            raise ValueError(f"its format version is {unlocks.version}, not {FORMAT_VERSION}")
        return unlocks.void_incident

    def _set_aside_if_unreadable(self) -> None:
        try:
            self._read()
        except (OSError, ValueError):
            names = (self.path.with_suffix(f".unread-{n}.json") for n in itertools.count(1))
            kept = self.path.rename(next(name for name in names if not name.exists()))
            self.problem = f"The file that could not be read is now {kept}."


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
