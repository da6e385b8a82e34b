"""The selection screen."""

import random
from collections.abc import Sequence
from functools import lru_cache

from common import Session
from common.gfx import Chores, Shape, arc, ease, strip
from common.hud import DIRECTIONS, Box, Column, Drawing, Hud, Label, Pressable, Row, Scroll, Widget
from common.input import InputEvent, Press
from retro_rumble.rules.roster import INCIDENT, MAPS, ROSTER
from retro_rumble.rules.world import World
from retro_rumble.selection import ODDS, WINNING_NUMBER, current_selection
from retro_rumble.view.blocks import Blocks
from retro_rumble.view.cards import MUTED, Card, CardGrid, FighterCard, MapCard, Title
from retro_rumble.view.sprites import CYAN, GREEN, PINK, PURPLE, YELLOW
from retro_rumble.view.widgets import ArcadeButton, ByWidth, Inset, Lowered

LORE = (
    "The brawlers were allies until the Rift of Betrayal cracked every arena. Pick a fighter, enter"
    " a themed map, and land a finisher to trigger their custom betrayal animation."
)
HINT = "Arrows choose · Space presses a button · Enter starts the fight"
LOCKED = "LOCKED. Win the roll, or try TRAINING: PREVIEW RARE."
FADE_SECONDS = 0.2
ONE_ROW_OF_BUTTONS = 1060  # The width that it needs in pixel lettering.


@lru_cache(maxsize=2)
def backdrop(width: float, height: float) -> Shape:
    circle, reach = arc(0, 360, 25)[:-1], max(width, height)
    rings = [circle * reach * share + (width / 2, height * 0.6) for share in (0, 0.2, 0.45, 1)]
    dice, pixels = random.Random(3), Blocks()
    for _ in range(110):
        at, size = (dice.uniform(0, width), dice.uniform(0, height)), dice.choice((2, 2, 3, 4))
        pixels.flat(at, size, size, dice.choice((CYAN, PINK, PURPLE, YELLOW)) + "60")
    return strip(rings, ("#4a1288", "#330c66", "#170433", "#05010c"), closed=True) + pixels.shape()


def _long(text: str) -> Widget:
    pixels = Label(text, 12, title=True, align="centre")
    return ByWidth(Lowered(pixels, 4), Label(text, 14, align="centre"), ONE_ROW_OF_BUTTONS)


class Page(Widget):
    """The cards scroll where they must. The buttons and the news under them always show."""

    def arrange(self, box: Box) -> None:
        cards, footer = self.children
        footer_height = footer.measure(box.width - 28)[1]
        room = box.height - footer_height - 14
        height = min(room, cards.measure(box.width)[1])
        top = (room - height) / 2
        cards.place(Box(0, 0, box.width, room))  # All the room, so that no glow is cut off.
        footer.place(Box(14, top + height + 6, box.width - 28, footer_height))


class Menu(Hud):
    """Left and right choose within a row, and up and down change the row."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session, self.choice = session, current_selection(session)
        self.fighters = [FighterCard(key, self.pick_fighter) for key in ROSTER]
        self.maps = [MapCard(key, self.pick_map, session.world) for key in MAPS]
        Chores(card.dress for card in self.maps)
        self.level = Label("", 12, title=True, align="centre")
        start = Label("START FIGHT", 16, title=True, align="centre")
        self.buttons = [
            ArcadeButton(Lowered(start, 4), self.start_fight, GREEN, lit=True),
            ArcadeButton(Lowered(self.level, 4), self.next_level, CYAN),
            ArcadeButton(_long(f"ROLL VOID INCIDENT 1/{ODDS}"), self.roll, PINK),
            ArcadeButton(_long("TRAINING: PREVIEW RARE"), self.preview, YELLOW),
        ]
        self.status = Label("", 15, align="centre", shrink=True)
        large, small = (Label(LORE, size, "#eadfff", align="centre") for size in (16, 13))
        lore = ByWidth(large, small, ONE_ROW_OF_BUTTONS)
        page = Column(
            Column(Title(), Inset(lore, 760), gap=2, align="centre"),
            CardGrid(*self.fighters, narrowest=0),
            CardGrid(*self.maps, narrowest=0),
            gap=12,
        )
        self.add(Drawing(0, 0, backdrop), "wide-tall", (0, 0))
        footer = Column(Row(*self.buttons, gap=10, align="centre"), self.status, gap=8)
        self.add(Page(Scroll(page, 12), footer), "wide-tall", (0, 0))
        self.focus = self._stepped_to = self._chosen_in(0)
        self.refresh()
        session.audio.music("lobby", 0.6)

    def pick_fighter(self, key: str) -> None:
        if self.choice.pick_fighter(key):
            self.session.audio.play(f"{key}.taunt")
            brawler = ROSTER[key]
            *specials, ultimate = (move.name for move in brawler.moves[1:])
            self.refresh(f"HP {brawler.health} · {' · '.join(specials)} · {ultimate}")
        else:
            self._deny(LOCKED)

    def pick_map(self, key: str) -> None:
        if self.choice.pick_map(key):
            self.refresh()
        else:
            self._deny(
                LOCKED
                if self.choice.is_locked(key)
                else "Only Void Incident can enter Multiverses."
            )

    def next_level(self) -> None:
        self.choice.next_level()
        self.refresh()

    def roll(self) -> None:
        number = self.choice.roll()
        if number == WINNING_NUMBER:
            self._reveal(f"You rolled {number}! Void Incident is yours for good.")
        else:
            self._deny(f"You rolled {number}. The void answers only to {WINNING_NUMBER}.")

    def preview(self) -> None:
        self.choice.previewing = True
        self._reveal("Void Incident and Multiverses are unlocked for this session.")

    def start_fight(self) -> None:
        self.choice.keep_picks()
        self.session.start(self.choice.setup)

    def refresh(self, news: str = "") -> None:
        choice = self.choice
        for card in (*self.fighters, *self.maps):
            card.show_state(
                selected=card.key in (choice.fighter, choice.stage),
                locked=choice.is_locked(card.key),
            )
        self.level.text = f"CPU: {choice.level.upper():6}"
        self.status.text, self.status.color = news or HINT, YELLOW if news else MUTED

    def update(self) -> None:
        super().update()
        brightness = ease(0.3 + self.session.time / FADE_SECONDS)
        self.set_color_scale(brightness, brightness, brightness, 1)

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and event.down:
            if event.name in ("enter", "pad_start"):
                self.start_fight()
                return True
            if event.name == "escape":
                self.session.pause()  # Which is where Quit is.
                return True
            if event.name in DIRECTIONS:
                self._steer(*DIRECTIONS[event.name])
                return True
        return super().handle(event)

    def _steer(self, across: int, down: int) -> None:
        rows: list[list[Pressable]] = [[*self.fighters], [*self.maps], [*self.buttons]]
        row, place = next(
            (n, cells.index(self.focus)) for n, cells in enumerate(rows) if self.focus in cells
        )
        if down:
            row = max(0, min(len(rows) - 1, row + down))
            self.focus_on(self._chosen_in(row))
        else:
            if isinstance(self.focus, Card) and self.focus is not self._stepped_to:
                place = rows[row].index(self._chosen_in(row))  # Not from where the pointer rests.
            self.focus_on(target := rows[row][(place + across) % len(rows[row])])
            self._stepped_to = target
            if isinstance(target, Card):
                target.on_press()

    def _chosen_in(self, row: int) -> Pressable:
        cards: Sequence[Card] = (self.fighters, self.maps, ())[row]
        return next(
            (card for card in cards if card.key in (self.choice.fighter, self.choice.stage)),
            self.buttons[0],
        )

    def _reveal(self, news: str) -> None:
        self.choice.pick_fighter(INCIDENT)
        self.session.audio.play("unlocked")
        self.refresh(news)

    def _deny(self, news: str) -> None:
        self.session.audio.play("denied")
        self.refresh(news)
