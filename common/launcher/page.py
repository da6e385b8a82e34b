"""What the menu shows: a heading, a search that takes any typing, and the shelf of cards."""

from collections.abc import Callable, Mapping
from functools import partial

from common.core.catalog import Listing
from common.core.events import InputEvent, Pointer, Press
from common.core.keys import pad_label
from common.core.session import Audio
from common.engine.access import real_pointer_pixel
from common.hud import Box, Button, Column, Hud, Label, Pressable, Row, Scroll, Size, Widget
from common.hud.entry import Entry
from common.hud.focus import DIRECTIONS
from common.input.devices import devices
from common.launcher.cards import Card, CardStyle
from common.launcher.collection import Collection
from common.launcher.look import THEME
from common.launcher.shelf import WIDEST, Shelf
from common.storage.folders import Storage

HINT = "Enter or pad {0} plays · Shift+Enter or pad {1} for tools · Esc closes"
NO_GAMES = "No games here. A game is a folder with a main.py."
NO_MATCH = "No game has those words. Esc clears the search."
LONGEST_SEARCH = 40
SEARCH_WIDTH, SEARCH_SHARE = 200, 0.25
MARGIN = 14
LEAPS = {"page_up": -3, "pad_lb": -3, "page_down": 3, "pad_rb": 3, "home": -(10**6), "end": 10**6}


class Search(Entry):
    """It takes what is typed wherever the focus is."""

    def __init__(self, on_change: Callable[[str], object]) -> None:
        super().__init__("", "Type to search", LONGEST_SEARCH, on_change, size=14)
        self.focusable = False

    @property
    def has_the_focus(self) -> bool:
        return True

    def measure(self, width: float) -> Size:
        width = min(self.hud.area.width * SEARCH_SHARE, SEARCH_WIDTH)
        return width, super().measure(width)[1]


class Frame(Widget):
    """A heading that stays, over what scrolls."""

    def arrange(self, box: Box) -> None:
        heading, body = self.children
        width = min(WIDEST, box.width - 2 * MARGIN)
        height = heading.measure(width)[1]
        heading.place(Box(box.centre[0] - width / 2, box.y + MARGIN, width, height))
        top = MARGIN + height + 4
        body.place(Box(box.x, box.y + top, box.width, box.height - top))


class Page(Hud):
    def __init__(
        self,
        collection: Collection,
        storage: Storage,
        audio: Audio,
        *,
        play: Callable[[Listing], object],
        show_tools: Callable[[Listing], object],
        buttons: Mapping[str, Callable[[], object]],
    ) -> None:
        super().__init__(THEME, audio)
        self.is_covered = False  # By a dialog, or by a game that runs.
        self.may_flash = True
        self._pointer: tuple[float, float] = real_pointer_pixel() or (-1, -1)
        self._is_led_by_the_pointer = False
        self._collection = collection
        self._storage = storage
        self._play_game = play
        self._show_tools = show_tools
        self.search = Search(lambda text: self.show_games())
        self.shelf = Shelf(self._make_card)
        self._hint = Label("", 14, THEME.muted)
        self._nothing = Label("", 18, align="centre")
        title = Label("URSINA GAME HUB", 30, title=True, lead="URSINA", shrink=True)
        controls = [Button(caption, action, size=13) for caption, action in buttons.items()]
        heading = Row(
            Column(title, self._hint, gap=0), Row(self.search, *controls, gap=10), align="fill"
        )
        self.add(Frame(heading, Scroll(self.shelf, MARGIN)), "wide-tall", (0, 0))
        self.add(self._nothing)
        self._show_the_hint()
        self.show_games()

    @property
    def chosen(self) -> Listing | None:
        return self.focus.game if isinstance(self.focus, Card) else None

    def show_games(self, choosing: Listing | None = None) -> None:
        """Afresh, with the focus on that game if it is there, and else on the first."""
        games = self._collection.matching(self.search.text)
        self.shelf.show(games, among=len(self._collection.games))
        self._nothing.text = NO_MATCH if self._collection.games else NO_GAMES
        self._nothing.visible = not games
        if games:
            places = [game.place for game in games]
            is_there = choosing is not None and choosing.place in places
            self._choose(places.index(choosing.place) if choosing and is_there else 0)

    def update(self) -> None:
        self._show_the_hint()
        self._keep_the_focus_in_sight()
        for card in self.shelf.cards:
            card.cover.is_playing = card is self.focus and not self.is_covered
            card.cover.may_flash = self.may_flash
        super().update()

    def text_input(self, letter: str) -> None:
        """Ursina calls it with what a key types on the player's own layout."""
        if not self.is_covered and (self.search.text or letter.strip()):
            self.search.take_letter(letter)

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Pointer):
            self._pointer = event.x, event.y
        self._is_led_by_the_pointer = isinstance(event, Pointer)
        if not isinstance(event, Press) or (self.is_covered and event.down):
            return not self.is_covered and super().handle(event)
        self.settle()
        is_confirming = event.name == "space" and not self.search.text
        if not is_confirming and self.search.take_press(event):
            return True
        return (event.down and self._obey(event)) or super().handle(event)

    def _obey(self, press: Press) -> bool:
        if press.name in ("escape", "pad_b") and self.search.text:
            self.search.write("")
            return True
        if press.name == "mouse3":
            if card := self._card_under_the_pointer():
                self._show_tools(card.game)
            return True
        place = self.shelf.place_of(self.focus)
        if place is None:
            return False
        if press.name == "pad_y" or (press.name == "enter" and press.shift):
            self._show_tools(self.shelf.games[place])
            return True
        across, down = DIRECTIONS.get(press.name, (0, LEAPS.get(press.name, 0)))
        leaves_the_shelf = down == -1 and place < self.shelf.columns
        if leaves_the_shelf or not (across or down):
            return False
        wanted = place + across + down * self.shelf.columns
        if (wanted := max(0, min(wanted, len(self.shelf.games) - 1))) != place:
            self._play("menu_move")
            self._choose(wanted)
        return True

    def _focusable(self) -> list[Pressable]:
        """After a search that finds nothing, Enter must not press a button."""
        return [] if self.search.text and not self.shelf.games else super()._focusable()

    def _card_under_the_pointer(self) -> Card | None:
        x, y = (pixels / self.unit for pixels in self._pointer)
        return next((card for card in self.shelf.cards if card.contains(x, y)), None)

    def _keep_the_focus_in_sight(self) -> None:
        """As the wheel or a drag scrolls."""
        if not self._is_led_by_the_pointer or self.is_covered or not isinstance(self.focus, Card):
            return
        in_sight = [card for card in self.shelf.cards if card.contains(*card.box.centre)]
        if in_sight and self.focus not in in_sight:
            self.focus = self._card_under_the_pointer() or in_sight[0]

    def _choose(self, place: int) -> None:
        self._is_led_by_the_pointer = False
        self.focus = self.shelf.card_at(place)
        self.before_drawing(self._reveal_the_focus)

    def _reveal_the_focus(self) -> None:
        if self.focus is not None:
            self.scroll_to(self.focus)

    def _make_card(self, game: Listing, style: CardStyle) -> Card:
        card = Card(game, style, partial(self._play_game, game), partial(self._show_tools, game))
        card.show_stored(self._storage)
        return card

    def _show_the_hint(self) -> None:
        buttons = (pad_label(name, devices().pad_make) for name in ("pad_a", "pad_y"))
        self._hint.text = HINT.format(*buttons)
