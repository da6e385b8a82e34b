"""A game's card in the menu."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from common.core.catalog import Listing
from common.core.manifest import id_of
from common.core.words import translate
from common.gfx import CLEAR, Shape, ellipse, join, shade, star
from common.hud import Column, Drawing, Label, Panel, Pressable, Row, Widget
from common.input.devices import devices
from common.launcher.covers import Cover
from common.launcher.look import THEME, WARNING
from common.launcher.records import modes_line, records_line
from common.storage.folders import Storage

RADIUS = 16
EDGE = 7
GOLD = "#ffd479"
MEDAL = 17  # Its radius.
DOTS = 34  # The side of the button that opens the tools.
SHORT_TAGLINE = 54
LETTER_KEYS = re.compile(r"(?<![Pp]ad )\b(WASD|[A-Z])\b")
REBOUND = "Your own keys: see Controls in its pause menu"


@dataclass(frozen=True)
class CardStyle:
    narrowest: float
    aspect: float
    words_height: float | None = None  # If it is fixed, the words are cut down to fit it.


WIDE = CardStyle(narrowest=330, aspect=16 / 9)
LOW = CardStyle(narrowest=330, aspect=2.75)
SMALL = CardStyle(narrowest=200, aspect=2, words_height=88)


class Card(Pressable):
    def __init__(
        self,
        game: Listing,
        style: CardStyle,
        on_press: Callable[[], object],
        on_tools: Callable[[], object],
    ) -> None:
        self.game = game
        self._is_small = is_small = style.words_height is not None
        self.cover = Cover(game, style.aspect, RADIUS - 6)
        ink = shade(game.colour, "#ffffff", 0.5)  # Light enough to read, whatever the colour.
        players = Label(game.players, 12, ink, most_lines=1)
        badge = Panel(players, (9, 2), fill="#ffffff12", border=CLEAR)
        badge.visible = bool(game.players) and not is_small
        title = Label(game.title, 22, title=True, most_lines=2)
        if is_small:
            title = Label(game.title, 18, title=True, most_lines=1, shrink=True)
        self.tagline = Label("", 13 if is_small else 14, most_lines=2 if is_small else 3)
        self.controls = Label("", 13, THEME.muted, most_lines=3)
        self.records = Label("", 13, ink, most_lines=1, shrink=True)
        self.finished = Label("", 13, GOLD, most_lines=1, shrink=True)
        self.warning = Label("", 13 if is_small else 14, WARNING, most_lines=2 if is_small else 5)
        lines = self.tagline, self.controls, self.records, self.finished, self.warning
        words = Column(Row(title, badge, align="fill"), *lines, gap=3)
        self.medal = Drawing(0, 0, _medal)
        self.tools = Pressable(Drawing(DOTS, DOTS, _dots), on_tools, focusable=False)
        picture = Widget(
            self.cover, self.medal, Panel(Row(self.tools), (4, 4), fill=CLEAR, border=CLEAR)
        )
        body = Column(picture, Panel(words, (8, 4), fill=CLEAR, border=CLEAR), gap=4)
        face = Panel(body, (EDGE, EDGE), radius=RADIUS)
        ring = shade(game.colour, "#ffffff", 0.3)
        super().__init__(face, on_press, radius=RADIUS, ring=ring)
        self.show_problem(game.problem)

    def show_problem(self, problem: str | None) -> None:
        warning = problem or self.cover.trouble or ""
        _write(self.warning, warning)
        tagline = self.game.tagline
        if self._is_small:
            tagline = "" if warning else _shortened(tagline)
        _write(self.tagline, tagline)

    def show_stored(self, storage: Storage) -> None:
        """The player's records, and keys as this keyboard has them, unless they are rebound."""
        theme = replace(THEME, language=self.game.language)
        stored_as = id_of(self.game.folder) or self.game.name
        controls = LETTER_KEYS.sub(_as_printed, self.game.controls)
        if storage.settings.has_controls_for(stored_as):
            controls = translate(REBOUND, theme)
        _write(self.controls, "" if self._is_small else controls)
        records = storage.records(stored_as)
        modes = list(records.modes.values())
        _write(self.finished, modes_line(modes, theme))
        has_room = not (self._is_small and modes)
        _write(self.records, records_line(records.bests, records.wins, theme) if has_room else "")
        self.medal.visible = any(mode.finished for mode in modes)

    def release(self) -> None:
        self.cover.release()
        self.node.remove_node()


def _write(label: Label, text: str) -> None:
    label.text = text
    label.visible = bool(text)


def _shortened(tagline: str) -> str:
    return re.sub(r"[.,:;]…$", "…", textwrap.shorten(tagline, SHORT_TAGLINE, placeholder="…"))


def _as_printed(keys: re.Match[str]) -> str:
    return "".join(devices().printed_on(letter.lower()) or letter for letter in keys[0])


def _medal(width: float, height: float) -> Shape:
    middle = width - MEDAL - 8, height - MEDAL - 8
    disc = ellipse(0, 0, MEDAL, MEDAL, GOLD) + ellipse(0, 0, MEDAL - 2, MEDAL - 2, "#1a1206")
    return (disc + star(5, MEDAL * 0.72, MEDAL * 0.3, GOLD)).moved(*middle)


@cache
def _dots(width: float, height: float) -> Shape:
    dots = join(ellipse(x, 0, 1.9, 1.9, "#ffffff") for x in (-6.5, 0, 6.5))
    return (ellipse(0, 0, 14, 14, "#0b0e1cc0") + dots).moved(width / 2, height / 2)
