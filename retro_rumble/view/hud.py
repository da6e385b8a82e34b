"""The top bar and the status line."""

import math

from common import Session
from common.gfx import Shape, ease
from common.hud import Column, Hud, Label, PauseButton, Widget, hint_text
from common.hud.widget import Box, Size
from common.input import InputEvent, Press
from common.sim import ticks
from retro_rumble.rules import tuning
from retro_rumble.rules.events import MeterFilled, MoveBegan
from retro_rumble.rules.roster import BASIC_SLOT, MAPS, ULTIMATE_SLOT
from retro_rumble.rules.world import Fighter, World
from retro_rumble.view.blocks import Blocks
from retro_rumble.view.sprites import BLUE, COLORS, GREEN, RED, WHITE, YELLOW
from retro_rumble.view.widgets import Lowered, Meter, Plate

INSTRUCTIONS = (
    "{A/D|left right} move · {W|jump} jump · {J|attack} attack"
    " · {U/I/O|special1 special2 special3} specials · {K|ultimate} ultimate"
)
KO_MESSAGE = "KO! Press {ESC|menu}/Menu to choose another brawler and map"
HEALTH_COLORS = (RED, YELLOW, GREEN)
METER_COLORS = (BLUE, "#ff3df0")
LINE_SECONDS = 1.4
OPENING = ticks(seconds=0.9)
NARROW = 760
ROOM_BETWEEN_CONTROLS, ABOVE_BUTTONS = 1100, 89
LAST_SECONDS = 10


class TopBar(Widget):
    """Two sides and the clock between them. In a narrow window the passive goes under all three."""

    def __init__(self, session: Session[World]) -> None:
        player, rival = session.world.fighters
        self.health = Meter(HEALTH_COLORS, 28), Meter(HEALTH_COLORS, 28, mirrored=True)
        self.ultimate = Meter(METER_COLORS, 17)
        self.caption = Label("ULT", 12, "#ff9df0", title=True)
        self.timer = Label("99", 40, YELLOW, title=True, align="centre", shrink=True)
        self.names = (
            Label(player.brawler.name, 16, COLORS[player.key], title=True, shrink=True),
            Label(
                f"BETRAYER: {rival.brawler.name}",
                16,
                "#ff8a9c",
                title=True,
                align="end",
                shrink=True,
            ),
        )
        self.clock = Plate(Lowered(self.timer, 7), (8, 4))
        self.passive = Column(
            Label(player.brawler.passive, 12, title=True),
            Label(_home_line(player), 12, GREEN if player.at_home else "#b8a4dc", title=True),
            gap=1,
        )
        self.pause = PauseButton(session, 30)
        super().__init__(
            *self.names,
            *self.health,
            self.ultimate,
            self.caption,
            self.clock,
            self.passive,
            self.pause,
        )

    def measure(self, width: float) -> Size:
        passive = self._boxes(width)[self.passive]
        return width, passive.y + passive.height + 8

    def arrange(self, box: Box) -> None:
        for child, at in self._boxes(box.width).items():
            child.place(at)

    def paint(self, width: float, height: float) -> Shape:
        return Blocks().flat((width / 2, height / 2), width, height, "#0a0218", "#0a0218c8").shape()

    def _boxes(self, width: float) -> dict[Widget, Box]:
        margin, clock = (10, 68) if width < NARROW else (22, 104)
        side = min(720, (width - clock) / 2 - margin - 10)
        left, right = (width - clock) / 2 - 10 - side, (width + clock) / 2 + 10
        name_height = max(name.measure(side)[1] for name in self.names)
        bar = 9 + name_height + 2
        whole = right + side - left
        return {
            self.names[0]: Box(left, 9, side, name_height),
            self.names[1]: Box(right, 9, side, name_height),
            self.health[0]: Box(left, bar, side, 28),
            self.health[1]: Box(right, bar, side, 28),
            self.ultimate: Box(left, bar + 31, side * 0.72, 17),
            self.caption: Box(left + side * 0.72 + 6, bar + 33, 40, 17),
            self.clock: Box((width - clock) / 2, bar - 20, clock, 66),
            self.passive: Box(left, bar + 53, whole - 40, self.passive.measure(whole - 40)[1]),
            self.pause: Box(right + side - 30, bar + 35, 30, 30),
        }


def _home_line(fighter: Fighter) -> str:
    brawler = fighter.brawler
    where = "HOME BONUS" if fighter.at_home else f"Only in {MAPS[brawler.home]}"
    return f"{where}: {brawler.home_bonus}"


class MatchHud(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self.bar = self.add(TopBar(session), "top-wide", (0, 0))

    def update(self) -> None:
        world = self.session.world
        for meter, fighter in zip(self.bar.health, world.fighters, strict=True):
            meter.value = fighter.health / fighter.brawler.health
        self.bar.ultimate.value = world.fighters[0].meter / tuning.FULL_METER
        seconds = math.ceil(world.clock / 60)
        if self.bar.timer.text != f"{seconds:02}":
            self.bar.timer.text = f"{seconds:02}"
            self.bar.timer.color = "#ff6a7c" if seconds <= LAST_SECONDS else YELLOW
        super().update()

    def handle(self, event: InputEvent) -> bool:
        actions = self.session.actions_of(event) if isinstance(event, Press) and event.down else []
        if any(action == "menu" for _, action in actions):
            self.session.show_menu()
            return True
        return super().handle(event)


class Announcer(Hud):
    """Instructions, what the fighters say, and how the match ended."""

    def __init__(self, session: Session[World], bar: TopBar) -> None:
        super().__init__(session.theme)
        self.session, self.bar = session, bar
        self.headline = Label("", 24, title=True, align="centre", shrink=True)
        self.line = Label("", 12, title=True, align="centre")
        self.plate = Plate(Lowered(Column(self.headline, self.line, gap=2), 3), (14, 6))
        self.add(self.plate, "top")
        player = session.world.fighters[0]
        self._voice, self._voice_until = (
            (_quote(player, player.brawler.taunt), COLORS[player.key]),
            2.2,
        )
        self._headline_since = 0.0
        self._hints_for = session.controls
        self._hints: dict[str, str] = {}

    def on_event(self, event: object) -> None:
        fighters, now = self.session.world.fighters, self.session.time
        match event:
            case MoveBegan(seat, slot) if slot != BASIC_SLOT or now > self._voice_until:
                words = _quote(fighters[seat], f"{fighters[seat].brawler.moves[slot].name}!")
                self._voice = words, COLORS[fighters[seat].key]
                self._voice_until = now + LINE_SECONDS / (2 if slot == BASIC_SLOT else 1)
            case MeterFilled(0):
                words = hint_text(self.session, "ULTIMATE READY: press {K|ultimate}")
                self._voice, self._voice_until = (words, "#ff9df0"), now + 2

    def update(self) -> None:
        headline, line, color = self._words(self.session.world)
        if (headline, line) != (self.headline.text, self.line.text):
            if headline != self.headline.text and self.line.text:
                self._headline_since = self.session.time
            self.headline.text, self.line.text = headline, line
            self.headline.visible = bool(headline)
            self.headline.color, self.line.color = color, WHITE if headline else color
            self.plate.restyle(color if headline else "#4a2a80", lit=bool(headline))
        self.headline.node.set_alpha_scale(
            0.3 + 0.7 * ease((self.session.time - self._headline_since) / 0.15)
        )
        super().update()

    def settle(self) -> None:
        super().settle()
        roomy = self.area.width >= ROOM_BETWEEN_CONTROLS
        on_the_floor = self.area.height - ABOVE_BUTTONS - self.plate.box.height
        if self.plate.box.y != (top := on_the_floor if roomy else self.bar.box.height + 6):
            self.plate.place(self.plate.box._replace(y=top))

    def _hint(self, template: str) -> str:
        if self._hints_for != self.session.controls:
            self._hints_for, self._hints = self.session.controls, {}
        if template not in self._hints:
            self._hints[template] = hint_text(self.session, template)
        return self._hints[template]

    def _words(self, world: World) -> tuple[str, str, str]:
        if world.phase != "fight":
            winner = world.fighters[world.winner]
            line = (
                self._hint(KO_MESSAGE)
                if world.phase == "ko"
                else f'"{winner.brawler.finisher_line}"'
            )
            return f"{winner.brawler.name.upper()} WINS", line, COLORS[winner.key]
        for fighter in world.fighters:
            if fighter.slot == ULTIMATE_SLOT:
                name = fighter.brawler.moves[ULTIMATE_SLOT].name
                return name, f"{fighter.brawler.name}'s ultimate", COLORS[fighter.key]
        line, color = (
            self._voice
            if self.session.time < self._voice_until
            else (self._hint(INSTRUCTIONS), "#e4d8ff")
        )
        return "FIGHT!" if world.age < OPENING else "", line, color


def _quote(fighter: Fighter, words: str) -> str:
    return f'{fighter.brawler.name}: "{words}"'
