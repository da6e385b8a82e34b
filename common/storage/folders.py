"""Where things are kept, and what went wrong with them."""

import sys
from pathlib import Path

import platformdirs

from common.storage.records import Records
from common.storage.settings import SettingsFile

APP_NAME = "ursina-game-hub"


class Storage:
    """With no folders, everything stays in memory."""

    def __init__(self, config: Path | None = None, data: Path | None = None) -> None:
        self.notices: list[str] = []  # Not yet shown in the window.
        self._said: set[str] = set()
        self._data = data
        self.settings = SettingsFile(config and config / "settings.toml", self._notify)

    @classmethod
    def of_the_user(cls) -> "Storage":
        folders = platformdirs.PlatformDirs(APP_NAME, appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path)

    def records(self, game: str) -> Records:
        return Records(self._data and self._data / "records" / f"{game}.json", self._notify)

    def _notify(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            self.notices.append(notice)
            print(notice, file=sys.stderr)
