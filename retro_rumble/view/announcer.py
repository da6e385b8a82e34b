"""Instructions, what the fighters say, and how the match ended."""

from common import Session
from common.gfx import Shape, ease, fade, shade
from common.hud import Box, Column, Hud, Label, Panel, hint_text
from common.sim import ticks
from retro_rumble.rules.events import MeterFilled, MoveBegan
from retro_rumble.rules.roster import BASIC_SLOT, ULTIMATE_SLOT
from retro_rumble.rules.world import Fighter, World
from retro_rumble.view.blocks import Blocks, shaft
from retro_rumble.view.hud import TopBar
from retro_rumble.view.sprites import COLORS, PURPLE, WHITE
from retro_rumble.view.widgets import INK, ByWidth, Lowered, Plate

INSTRUCTIONS = (
    "{A/D|left right} move · {W|jump} jump · {J|attack} attack"
    " · {U/I/O|special1 special2 special3} specials · {K|ultimate} ultimate"
)
KO_MESSAGE = "KO! Press {ESC|menu}/Menu to choose another brawler and map"
LINE_SECONDS, TAUNT_SECONDS = 1.4, 2.2
OPENING = ticks(seconds=0.9)
ROOM_BETWEEN_CONTROLS, ABOVE_BUTTONS = 1100, 89
MARQUEE_TICKS = 12  # For which it slides in.


class Marquee(Panel):
    """The winner's name from one side of the window to the other."""

    def __init__(self) -> None:
        self.labels = [
            Label("", size, title=True, align="centre", shrink=size > 40) for size in (56, 32)
        ]
        for label in self.labels:
            label.text_node.set_shadow(0.09, 0.11)
            label.text_node.set_shadow_color(0.55, 0.2, 0.6, 1)
        self.words = Lowered(ByWidth(self.labels[0], self.labels[1]), 12)
        super().__init__(self.words, (16, 5))
        self.color, self.visible = WHITE, False

    def proclaim(self, text: str, color: str) -> None:
        self.color, self.visible = color, True
        for label in self.labels:
            label.text, label.color = text, color

    def paint(self, width: float, height: float) -> Shape:
        x, neon = width / 2, PURPLE if self.color == COLORS["incident"] else self.color
        band = Blocks().flat((x, height / 2), width, height, INK, shade(INK, neon, 0.28))
        for y in (2, height - 2):
            band.flat((x, y), width, 4, neon)
        return band.shape() + shaft((x, 0, width), (x, -18, width), fade(neon, 0.45))


class Announcer(Hud):
    def __init__(self, session: Session[World], bar: TopBar) -> None:
        super().__init__(session.theme)
        self.session, self.bar = session, bar
        self.headline = Label("", 24, title=True, align="centre", shrink=True)
        self.line = Label("", 12, title=True, align="centre")
        self.plate = Plate(Lowered(Column(self.headline, self.line, gap=2), 3), (14, 6))
        self.marquee = self.add(Marquee(), "top-wide", (0, 0))
        self.add(self.plate, "top")
        player = session.world.fighters[0]
        self._voice = _quote(player, player.brawler.taunt), COLORS[player.key]
        self._voice_until = TAUNT_SECONDS
        self._headline_since = -1.0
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
        world, now = self.session.world, self.session.time
        headline, line, color = self._words(world)
        if (headline, line) != (self.headline.text, self.line.text):
            if headline != self.headline.text and self.line.text:
                self._headline_since = now
            self.headline.text, self.line.text = headline, line
            self.headline.visible = bool(headline) and world.phase != "ko"
            self.headline.color, self.line.color = color, WHITE if headline else color
            self.plate.restyle(color if headline else "#4a2a80", lit=bool(headline))
            if world.phase == "ko":
                self.marquee.proclaim(headline, color)
        self.headline.node.set_alpha_scale(0.3 + 0.7 * ease((now - self._headline_since) / 0.15))
        super().update()
        if self.marquee.visible:
            away = 1 - ease((world.phase_age + self.session.fraction) / MARQUEE_TICKS)
            self.marquee.node.set_x(-self.area.width * away)

    def settle(self) -> None:
        super().settle()
        top = self.bar.box.height + 6
        if self.marquee.visible:
            self._move(self.marquee, self.marquee.box._replace(y=top))
            top += self.marquee.box.height + 14
        if self.area.width >= ROOM_BETWEEN_CONTROLS:
            top = self.area.height - ABOVE_BUTTONS - self.plate.box.height
        self._move(self.plate, self.plate.box._replace(y=top))

    @staticmethod
    def _move(panel: Panel, box: Box) -> None:
        if panel.box != box:
            panel.place(box)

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
