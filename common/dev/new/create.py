"""Starts a game from a template."""

import importlib.util
import itertools
import keyword
import re
import secrets
import sys
import tempfile
import unicodedata
from pathlib import Path

from common.core.catalog import SCRIPTS, find_games, title_from
from common.core.errors import UsageError
from common.core.manifest import MANIFEST

TEMPLATES = Path(__file__).with_name("templates")
FOLDERS = {"2d": "flat", "3d": "solid", "ursina": "plain", "platformer": "platformer", "fps": "fps"}
WITH_ART = ("platformer", "fps")
LONGEST_NAME = 40


def new_game(name: str, template: str) -> Path:
    """Returns its script. The folder appears whole, or not at all."""
    here = Path.cwd()
    try:
        taken = {path.name.casefold() for path in here.iterdir()}
        taken |= {game.name.casefold() for game in find_games()}
        if objection := _objection(name, taken):
            raise UsageError(f"{name!r:.60} {objection}; try {_suggestion(name, taken)}")
        title = title_from(name)
        with tempfile.TemporaryDirectory(dir=here) as temporary:
            draft = Path(temporary, name)
            draft.mkdir()
            for file in (SCRIPTS[0], MANIFEST):
                text = (TEMPLATES / FOLDERS[template] / file).read_text(encoding="utf-8")
                if file == MANIFEST:
                    text += f'id = "{secrets.token_hex(8)}"  # Keeps its records apart.\n'
                (draft / file).write_text(text.replace("Untitled", title), encoding="utf-8")
            if template in WITH_ART:
                importlib.import_module(f"common.dev.new.art.{template}").make_art(draft)
            draft.rename(here / name)
    except OSError as error:
        raise UsageError(f"{here} cannot be written to ({error.strerror})") from None
    return here / name / SCRIPTS[0]


def _objection(name: str, taken: set[str]) -> str | None:
    if len(name) > LONGEST_NAME:
        return f"is longer than {LONGEST_NAME} letters"
    # Python reads a name such as "ﬁre" as another, and could then not import it.
    plain = name == unicodedata.normalize("NFKC", name) and name[:1].isalpha()
    if not name.isidentifier() or not plain:
        return "is not a name that Python can import: a letter, then letters, digits and _"
    if keyword.iskeyword(name):
        return "is one of Python's keywords"
    if name.casefold() in taken:
        return "is taken"
    for spelling in (name, name.lower()):  # Windows and macOS do not tell the two apart.
        if spelling in sys.stdlib_module_names or importlib.util.find_spec(spelling):
            return f"would shadow the module {spelling}"
    return None


def _suggestion(name: str, taken: set[str]) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = re.sub(r"[^a-z0-9]+", "_", plain)[: LONGEST_NAME - 10].strip("_") or "my_game"
    stem = stem if stem[0].isalpha() else f"game_{stem}"
    numbered = (f"{stem}_{number}" for number in itertools.count(2))
    worded = [] if stem in taken else [stem, f"{stem}_game"]
    return next(n for n in itertools.chain(worded, numbered) if not _objection(n, taken))
