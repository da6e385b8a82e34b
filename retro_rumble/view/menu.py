"""The selection screen."""

import random
from functools import lru_cache

from common import Session, later
from common.gfx import DeferredWork, Shape, ease, rings
from common.hud import (
    DIRECTIONS,
    Card,
    CardGrid,
    Cells,
    Column,
    Drawing,
    FooterPage,
    Hint,
    Label,
    Pressable,
    Row,
    SelectScreen,
    Widget,
)
from common.input import InputEvent, Press
from common.sim import Setup, clamp
from retro_rumble.picks import ODDS, WINNING_NUMBER, PicksWithLocks
from retro_rumble.rules.roster import ROSTER
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.world import World
from retro_rumble.view.blocks import Blocks, lettering, neon
from retro_rumble.view.cards import FighterCard, StageCard
from retro_rumble.view.palette import BLUE, CYAN, GREEN, MUTED, ORANGE, PINK, PURPLE, YELLOW
from retro_rumble.view.widgets import NARROW, ArcadeButton, ByWidth, Lowered, inset

TITLE = "RETRO RUMBLE"
LORE = (
    "The brawlers were allies until the Rift of Betrayal cracked every arena. Pick a fighter, enter"
    " a themed map, and land a finisher to trigger their custom betrayal animation."
)
HINT = (
    "{Arrows|=pad_left =pad_up} to choose · {Space|=pad_a} presses a button"
    " · {Enter|=pad_start} starts the fight"
)
LOCKED = "LOCKED. Win the roll, or try TRAINING: PREVIEW RARE."
UPRIGHT_CARDS = Cells(narrowest=140, widest=270, gap=10)
SIDEWAYS_CARDS = Cells(narrowest=400, widest=560, gap=4)
FADE_SECONDS = 0.2
ROOM_FOR_LARGE_LORE = 1060
ONE_ROW_OF_BUTTONS = 1440  # The width that it needs in pixel lettering.


@lru_cache(maxsize=2)
def backdrop(width: float, height: float) -> Shape:
    stops = ((0, "#4a1288"), (0.2, "#330c66"), (0.45, "#170433"), (1, "#05010c"))
    glow = rings(stops, sides=24).scaled(max(width, height)).moved(width / 2, height * 0.6)
    dice, stars = random.Random(3), Blocks()
    for _ in range(110):
        at = dice.uniform(0, width), dice.uniform(0, height)
        size = dice.choice((2, 2, 3, 4))
        stars.flat(at, size, size, dice.choice((CYAN, PINK, PURPLE, YELLOW)) + "60")
    return glow + stars.shape()


class Title(Label):
    """The words, over a neon glow and a stack of their own shadows."""

    def __init__(self) -> None:
        super().__init__(
            TITLE, 56, "#ffd0f4", title=True, align="centre", shrink=True, lead="RETRO"
        )

    def paint(self, width: float, height: float) -> Shape:
        across, _ = self.measure(self.box.width)
        pixel = across / len(TITLE) / 8
        x, y = width / 2, height / 2 + pixel * 0.3
        spread = pixel * 10
        glow = neon((x - across * 0.29, y), CYAN + "58", spread=spread, around=(across * 0.34, 0))
        glow += neon((x + across * 0.25, y), PINK + "70", spread=spread, around=(across * 0.42, 0))
        shadows = Blocks()
        for depth, color in ((1.6, "#2a0860"), (1.1, "#7a1cd8"), (0.55, "#ff2fb0")):
            at = x + depth * pixel * 0.6, y - depth * pixel
            shadows.sprite(lettering(TITLE), color, at, pixel)
        return glow + shadows.shape()


def _caption(text: str) -> Widget:
    return Lowered(Label(text, 12, title=True, align="centre"), by=4)


def _long_caption(text: str) -> Widget:
    return ByWidth(_caption(text), Label(text, 15, align="centre"), under=ONE_ROW_OF_BUTTONS)


class Menu(SelectScreen[World]):
    """Left and right choose within a row, and up and down change the row."""

    picks: PicksWithLocks

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session, PicksWithLocks(session))
        self.fighters = [FighterCard(key, self.pick_fighter) for key in ROSTER]
        self.stages = [StageCard(key, self.pick_stage) for key in STAGES]
        DeferredWork(card.show_stage for card in self.stages)
        self.level = Label("", 12, title=True, align="centre")
        start = Label("START FIGHT", 16, title=True, align="centre")
        self.buttons = [
            ArcadeButton(Lowered(start, by=4), self.start, GREEN, lit=True),
            ArcadeButton(Lowered(self.level, by=4), self.next_level, CYAN),
            ArcadeButton(_caption("STORY"), self.start_story, ORANGE),
            ArcadeButton(_caption("2 PLAYERS"), self.start_joining, PURPLE),
            ArcadeButton(_caption("ONLINE"), session.go_online, BLUE),
            ArcadeButton(_long_caption(f"ROLL VOID INCIDENT 1/{ODDS}"), self.roll, PINK),
            ArcadeButton(_long_caption("TRAINING: PREVIEW RARE"), self.preview, YELLOW),
        ]
        self.status = Hint(session, HINT, 15, align="centre", shrink=True)
        large, small = (Label(LORE, size, "#eadfff", align="centre") for size in (16, 13))
        lore = inset(ByWidth(large, small, under=ROOM_FOR_LARGE_LORE), width=760)
        page = Column(
            Column(Title(), lore, gap=2, align="centre"),
            self.offer(CardGrid(self.fighters, UPRIGHT_CARDS, SIDEWAYS_CARDS, NARROW), "fighter"),
            self.offer(CardGrid(self.stages, UPRIGHT_CARDS, SIDEWAYS_CARDS, NARROW), "stage"),
            gap=12,
        )
        footer = Column(Row(*self.buttons, gap=10, align="centre"), self.status, gap=8)
        self.add(Drawing(0, 0, backdrop), "wide-tall", margin=(0, 0))
        self.add(FooterPage(page, footer, margin=14, gap=6), "wide-tall", margin=(0, 0))
        self._stepped_to: Pressable = self.chosen_card("fighter")
        self.focus = self._stepped_to
        self.refresh()

    def pick_fighter(self, key: str) -> None:
        if self.picks.pick_fighter(key):
            _, *specials = (move.name for move in ROSTER[key].moves)
            self._tell(" · ".join([f"HP {ROSTER[key].health}", *specials]), sound=f"{key}.taunt")
        else:
            self._tell(LOCKED, sound="denied")

    def pick_stage(self, key: str) -> None:
        if self.picks.pick_stage(key):
            self.refresh()
        elif self.picks.is_locked(STAGES[key]):
            self._tell(LOCKED, sound="denied")
        else:
            residents = " or ".join(row.name for row in ROSTER.values() if row.home == key)
            self._tell(f"Only {residents} can enter {STAGES[key].name}.", sound="denied")

    def start_story(self) -> None:
        self.picks.keep()
        self.session.start({"mode": "ladder", "p1": self.picks["fighter"]})

    def start_joining(self) -> None:
        self.session.show(later("retro_rumble.view.joining:TwoPlayers"))

    def next_level(self) -> None:
        self.picks.step("level")
        self.refresh()

    def roll(self) -> None:
        number = self.picks.roll()
        if number == WINNING_NUMBER:
            self._reveal(f"You rolled {number}! Void Incident is yours for good.")
        else:
            news = f"You rolled {number}. The void answers only to {WINNING_NUMBER}."
            self._tell(news, sound="denied")

    def preview(self) -> None:
        self.picks.preview()
        self._reveal("Void Incident and Multiverses are unlocked for this session.")

    def setup(self) -> Setup:
        picks = self.picks
        return {"p1": picks["fighter"], "stage": picks["stage"], "cpu": picks["level"]}

    def refresh(self) -> None:
        for fighter in self.fighters:
            fighter.locked = self.picks.is_locked(ROSTER[fighter.choice])
        for stage in self.stages:
            stage.locked = self.picks.is_locked(STAGES[stage.choice])
        super().refresh()
        self.level.text = f"CPU: {self.picks['level'].upper():6}"
        self.status.template = HINT
        self.status.color = MUTED

    def update(self) -> None:
        super().update()
        brightness = ease(0.3 + self.session.time / FADE_SECONDS)
        self.tint((brightness, brightness, brightness))

    def handle(self, event: InputEvent) -> bool:
        match event:
            case Press("escape", down=True):
                self.session.pause()  # Which is where Quit is.
            case Press(name, down=True) if name in DIRECTIONS:
                self._steer(*DIRECTIONS[name])
            case _:
                return super().handle(event)
        return True

    def _steer(self, across: int, down: int) -> None:
        assert self.focus is not None
        rows: list[list[Pressable]] = [[*self.fighters], [*self.stages], [*self.buttons]]
        chosen = [self.chosen_card("fighter"), self.chosen_card("stage"), self.buttons[0]]
        row = next(index for index, cells in enumerate(rows) if self.focus in cells)
        if down:
            self.focus_on(chosen[int(clamp(row + down, 0, len(rows) - 1))])
            return
        hovered = isinstance(self.focus, Card) and self.focus is not self._stepped_to
        place = rows[row].index(chosen[row] if hovered else self.focus)
        self._stepped_to = rows[row][(place + across) % len(rows[row])]
        self.focus_on(self._stepped_to)
        if isinstance(self._stepped_to, Card):
            self._stepped_to.on_press()

    def _reveal(self, news: str) -> None:
        self.picks.pick_fighter(next(key for key, row in ROSTER.items() if row.is_rare))
        self._tell(news, sound="unlocked")

    def _tell(self, news: str, *, sound: str) -> None:
        self.session.audio.play(sound)
        self.refresh()
        self.status.template = news
        self.status.color = YELLOW


def show_menu(session: Session[World]) -> None:
    Menu(session)
    session.audio.music("lobby", volume=0.6)
