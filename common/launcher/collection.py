"""The games that the menu offers: their order, a search among them, and news of more."""

import os
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress

from common.core.catalog import SCRIPTS, Listing
from common.core.manifest import MANIFEST
from common.core.scripts import HUB_FOLDER
from common.storage.folders import Storage

MANY = 10  # From so many, the cards are small and the last played come first.
MOST_REMEMBERED = 50
HUBS_RECORDS = ".hub"  # No listed game has such a name.
LOOK_EVERY = 0.5  # Seconds.
SETTLING_SECONDS = 10.0  # For which a folder's deeper files may follow its first.

type Stamps = list[tuple[str, int]]


class Collection:
    def __init__(self, find: Callable[[], list[Listing]], storage: Storage) -> None:
        self._find = find
        self._records = storage.records(HUBS_RECORDS)
        self._stamps = _stamps()
        self._next_look = time.monotonic() + LOOK_EVERY
        self._unsettled_until = 0.0
        self.games = find()

    def matching(self, search: str) -> list[Listing]:
        """Those that have each word, with the ones that have them in their title first."""
        words = _plain(search).split()

        def has_them(*texts: str) -> bool:
            return all(word in _plain(" ".join(texts)) for word in words)

        found = [game for game in self._in_order() if has_them(game.title, game.name, game.tagline)]
        return sorted(found, key=lambda game: not has_them(game.title))

    def note_played(self, game: Listing) -> None:
        others = [place for place in self._played() if place != str(game.place)]
        self._records.keep("played", [str(game.place), *others][:MOST_REMEMBERED])

    def has_changed(self) -> bool:
        """Ask as often as you like: it looks at the disk twice a second."""
        if (now := time.monotonic()) < self._next_look:
            return False
        self._next_look = now + LOOK_EVERY
        if (stamps := _stamps()) != self._stamps:
            self._stamps = stamps
            self._unsettled_until = now + SETTLING_SECONDS
        return now < self._unsettled_until and self.look_again()

    def look_again(self) -> bool:
        """Returns whether anything differs."""
        before, self.games = self.games, self._find()
        return self.games != before

    def _played(self) -> list[str]:
        kept: list[object] = self._records.recall("played", [])
        return list(map(str, kept))

    def _in_order(self) -> list[Listing]:
        if len(self.games) < MANY:
            return self.games
        ranks = {place: rank for rank, place in enumerate(self._played())}
        return sorted(self.games, key=lambda game: ranks.get(str(game.place), len(ranks)))


def _plain(text: str) -> str:
    """Without its accents and capitals."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _stamps() -> Stamps:
    """When each folder and file that can make a game was last changed."""
    stamps = []
    for path in _telling_paths():
        with suppress(OSError):
            stamps.append((path, os.stat(path).st_mtime_ns))  # noqa: PTH116 (Path is slower)
    return stamps


def _telling_paths() -> Iterator[str]:
    for parent in (HUB_FOLDER, os.curdir):
        with suppress(OSError), os.scandir(parent) as entries:
            for entry in entries:
                if entry.name.endswith(".py") or entry.name == MANIFEST:
                    yield entry.path
                elif not entry.name.startswith(".") and entry.is_dir():
                    yield from (f"{entry.path}/{name}" for name in ("", MANIFEST, *SCRIPTS))
