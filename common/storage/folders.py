"""Where things are kept, and what went wrong with them."""

import itertools
import re
import sys
import time
from pathlib import Path

import platformdirs

from common.core.words import Message
from common.storage.records import Records
from common.storage.settings import SettingsFile

APP_NAME = "ursina-game-hub"


class Storage:
    """With no folders, everything stays in memory."""

    def __init__(self, config: Path | None = None, data: Path | None = None) -> None:
        self.notices: list[Message] = []  # Not yet shown in the window.
        self._said: set[str] = set()
        self._data = data
        self.settings = SettingsFile(config and config / "settings.toml", self._tell_once)

    @classmethod
    def of_the_user(cls) -> "Storage":
        folders = platformdirs.PlatformDirs(APP_NAME, appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path)

    def records(self, game: str) -> Records:
        path = self._data and self._data / "records" / f"{game}.json"
        return Records(path, self._tell_once)

    def new_file(self, kind: str, name: str, suffix: str) -> Path:
        """A free, dated name in the folder for "recordings" or "screenshots"."""
        if self._data is None:
            raise FileNotFoundError("this run keeps no files")
        folder = self._data / kind
        stem = f"{name}-{time.strftime('%Y%m%d-%H%M%S')}"
        folder.mkdir(parents=True, exist_ok=True)
        numbered = (f"{stem}-{number}" for number in itertools.count(2))
        paths = (folder / (name + suffix) for name in itertools.chain([stem], numbered))
        return next(path for path in paths if not path.exists())

    def recordings_of(self, game: str) -> list[Path]:
        """The newest first."""
        named = re.compile(rf"{re.escape(game)}(?:-crash)?-(\d{{8}}-\d{{6}}(?:-\d+)?)\.json")
        files = (self._data / "recordings").glob("*.json") if self._data else ()
        dated = ((found[1], file) for file in files if (found := named.fullmatch(file.name)))
        return [file for _, file in sorted(dated, reverse=True)]

    def tell(self, notice: Message) -> None:
        """In the window, and in the terminal, from where a path can be copied."""
        self.notices.append(notice)
        print(notice, file=sys.stderr)

    def _tell_once(self, notice: Message) -> None:
        if str(notice) not in self._said:
            self._said.add(str(notice))
            self.tell(notice)
