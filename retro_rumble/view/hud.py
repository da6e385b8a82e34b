"""The top bar."""

import math

from common import Session
from common.gfx import Shape
from common.hud import Box, Column, Hud, Label, PauseButton, Readout, Size, Widget
from common.input import InputEvent, Press
from common.sim import ticks
from retro_rumble.players import is_for_two, is_the_story
from retro_rumble.rules import tuning
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.world import Fighter, World
from retro_rumble.view.blocks import Blocks
from retro_rumble.view.cast import CAST
from retro_rumble.view.palette import (
    BLUE,
    GREEN,
    MAGENTA,
    RED,
    SEAT_COLORS,
    ULTIMATE_PINK,
    WHITE,
    YELLOW,
)
from retro_rumble.view.widgets import NARROW, Lowered, Meter, NeonPanel, caption

HEALTH_COLORS = (RED, YELLOW, GREEN)
METER_COLORS = (BLUE, MAGENTA)
LAST_SECONDS = 10
CAPTION_ROOM = 56
ALARM = "#ff6a7c"
BAND, RULE = "#0c0320", "#5a2ca8"


class TopBar(Widget):
    """Two sides and the clock between them. In a narrow window the passive goes under all three."""

    def __init__(self, session: Session[World]) -> None:
        player, rival = session.world.fighters
        self.health = Meter(HEALTH_COLORS), Meter(HEALTH_COLORS, mirrored=True)
        self.ultimates = Meter(METER_COLORS), Meter(METER_COLORS, mirrored=True)
        self.captions = (
            Label("ULT", 12, ULTIMATE_PINK, title=True),
            Label("ULT", 12, ULTIMATE_PINK, title=True, align="end"),
        )
        self.timer = Readout("99", size=40, color=YELLOW, title=True, align="centre", shrink=True)
        self.is_for_two = is_for_two(session.match.setup)
        titles = ("P1 ", "P2 ") if self.is_for_two else ("", "BETRAYER: ")
        colors = SEAT_COLORS if self.is_for_two else (CAST[player.key].color, SEAT_COLORS[1])
        self.names = (
            caption(titles[0] + player.character.name, 16, colors[0]),
            caption(titles[1] + rival.character.name, 16, colors[1], align="end"),
        )
        self.clock = NeonPanel(Lowered(self.timer, by=7), padding=(8, 4))
        lines = [
            (str(player.character.passive), WHITE),
            (_home_line(player), GREEN if player.at_home else "#c4b0e8"),
        ]
        if self.is_for_two:
            lines = [(_both_powers(one), SEAT_COLORS[one.seat]) for one in (player, rival)]
        self.passive = Column(*(caption(text, 12, color) for text, color in lines), gap=0)
        self.pause = PauseButton(session, size=30)
        meters = *self.health, *self.ultimates, *self.captions
        super().__init__(*self.names, *meters, self.clock, self.passive, self.pause)

    def measure(self, width: float) -> Size:
        passive = self._boxes(width)[self.passive]
        return width, passive.y + passive.height + 8

    def arrange(self, box: Box) -> None:
        for child, at in self._boxes(box.width).items():
            child.place(at)

    def paint(self, width: float, height: float) -> Shape:
        """A band behind the bars, and under it a tab for the passive."""
        words = self._boxes(width)[self.passive]
        band = words.y - 1
        step = height - band
        tab = width if width < NARROW else words.x + self.passive.measure(words.width)[0] + 16
        back = Blocks().flat((width / 2, height - band / 2), width, band, BAND)
        back.flat((tab / 2, step / 2), tab, step, BAND).flat((tab / 2, 1), tab, 2, RULE)
        back.flat((tab + 1, step / 2), 2, step, RULE)
        return back.flat(((tab + width) / 2, step), width - tab, 2, RULE).shape()

    def _boxes(self, width: float) -> dict[Widget, Box]:
        margin, clock = (10, 68) if width < NARROW else (22, 104)
        side = min(720, (width - clock) / 2 - margin - 10)
        left, right = (width - clock) / 2 - 10 - side, (width + clock) / 2 + 10
        name_height = max(name.measure(side)[1] for name in self.names)
        bar = 9 + name_height + 2
        meter = min(side * 0.72, side - CAPTION_ROOM)
        whole = right + side - left - 32
        return {
            self.names[0]: Box(left, 9, side, name_height),
            self.names[1]: Box(right, 9, side, name_height),
            self.health[0]: Box(left, bar, side, 28),
            self.health[1]: Box(right, bar, side, 28),
            self.ultimates[0]: Box(left, bar + 31, meter, 17),
            self.ultimates[1]: Box(right + side - meter, bar + 31, meter, 17),
            self.captions[0]: Box(left + meter + 6, bar + 33, CAPTION_ROOM - 6, 17),
            self.captions[1]: Box(
                right + side - meter - CAPTION_ROOM, bar + 33, CAPTION_ROOM - 6, 17
            ),
            self.clock: Box((width - clock) / 2, bar - 20, clock, 66),
            self.passive: Box(left, bar + 53, whole, self.passive.measure(whole)[1]),
            self.pause: Box(right + side - 30, bar + 56, 30, 30),
        }


def _home_line(fighter: Fighter) -> str:
    where = "HOME BONUS" if fighter.at_home else f"Only in {STAGES[fighter.character.home].name}"
    return f"{where}: {fighter.character.home_bonus.text}"


def _both_powers(fighter: Fighter) -> str:
    at_home = f" HOME: {fighter.character.home_bonus.text}" if fighter.at_home else ""
    return f"P{fighter.seat + 1} {fighter.character.passive}{at_home}"


def leave(session: Session[World]) -> None:
    """Neither a story nor another person's fight is thrown away with one press."""
    setup = session.match.setup
    if is_the_story(setup) or ("online" in setup and not session.match.outcome.over):
        session.pause()
    else:
        session.show_menu()


class MatchHud(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self.bar = self.add(TopBar(session), "top-wide", margin=(0, 0))

    def update(self) -> None:
        world = self.session.world
        for meter, fighter in zip(self.bar.health, world.fighters, strict=True):
            meter.value = fighter.health / fighter.character.health
        for fighter in world.fighters:
            self._show_ultimate(fighter)
        seconds = math.ceil(world.clock / ticks(seconds=1))
        if self.bar.timer.text != f"{seconds:02}":
            self.bar.timer.text = f"{seconds:02}"
            self.bar.timer.color = ALARM if seconds <= LAST_SECONDS else YELLOW
        super().update()

    def _show_ultimate(self, fighter: Fighter) -> None:
        self.bar.ultimates[fighter.seat].value = fighter.meter / tuning.FULL_METER
        label = self.bar.captions[fighter.seat]
        is_full = fighter.meter >= tuning.FULL_METER
        text = "ULT!" if is_full else "ULT"
        if label.text != text:
            label.text = text
            label.color = (YELLOW, ALARM)[fighter.seat] if is_full else ULTIMATE_PINK

    def handle(self, event: InputEvent) -> bool:
        actions = self.session.actions_of(event) if isinstance(event, Press) and event.down else []
        if any(action == "menu" for _, action in actions):
            leave(self.session)
            return True
        return super().handle(event)
