"""Instructions, what the fighters say, and how the match ended."""

from common import Session
from common.gfx import Shape, ease, fade, shade
from common.hud import Column, Hint, Hud, Label, Panel
from common.sim import ticks
from retro_rumble.players import is_the_story, shares_a_keyboard
from retro_rumble.rules.control import is_ready
from retro_rumble.rules.events import Event, MeterFilled, MoveBegan
from retro_rumble.rules.moves import BASIC_SLOT, ULTIMATE_SLOT
from retro_rumble.rules.world import Fighter, World
from retro_rumble.view.blocks import Blocks, shaft
from retro_rumble.view.cast import CAST
from retro_rumble.view.hud import ALARM, TopBar
from retro_rumble.view.look import Look
from retro_rumble.view.palette import INK, SEAT_COLORS, ULTIMATE_PINK, WHITE
from retro_rumble.view.widgets import ByWidth, Lowered, NeonPanel

INSTRUCTIONS = (
    "{A/D|left right} move · {W|jump} jump · {J|attack} attack"
    " · {U/I/O|special1 special2 special3} specials · {K|ultimate} ultimate"
)
KO_MESSAGE = "KO! Press {ESC|menu}/Menu to choose another brawler and map"
READY = "ULTIMATE READY: press {K|ultimate}"
INSTRUCTIONS_FOR_TWO = "P1 {WASD|jump left down right} · P2 {Arrows|2:jump 2:left 2:down 2:right}"
ON_TOUCH = {
    INSTRUCTIONS: "ATK attack · S1/S2/S3 specials · ULT ultimate",
    KO_MESSAGE: "KO! Press Menu to choose another brawler and map",
    READY: "ULTIMATE READY: press ULT",
}
JAB_SECONDS = 0.7
LINE_SECONDS = 1.4
READY_SECONDS = 2.0
TAUNT_SECONDS = 2.2
OPENING = ticks(seconds=0.9)
ROOM_BETWEEN_CONTROLS, ABOVE_BUTTONS = 1100, 89
MARQUEE_TICKS = 12  # For which it slides in.


class Marquee(Panel):
    """The winner's name from one side of the window to the other."""

    def __init__(self) -> None:
        self.labels = (
            Label("", 56, title=True, align="centre", shrink=True),
            Label("", 32, title=True, align="centre"),
        )
        for label in self.labels:
            label.cast_shadow("#8c3399")
        super().__init__(Lowered(ByWidth(*self.labels), by=12), padding=(16, 5))
        self.neon = WHITE

    def proclaim(self, text: str, look: Look) -> None:
        self.neon = look.neon
        self.visible = True
        for label in self.labels:
            label.text = text
            label.color = look.color

    def paint(self, width: float, height: float) -> Shape:
        x, neon = width / 2, self.neon
        band = Blocks().flat((x, height / 2), width, height, INK, shade(INK, neon, 0.28))
        for y in (2, height - 2):
            band.flat((x, y), width, 4, neon)
        return band.shape() + shaft((x, 0, width), (x, -18, width), fade(neon, 0.45))


class Announcer(Hud):
    _voice_until: float

    def __init__(self, session: Session[World], bar: TopBar) -> None:
        super().__init__(session.theme)
        self.session = session
        self.bar = bar
        self._is_shared = shares_a_keyboard(session.match.setup)
        self.headline = Label("", 24, title=True, align="centre", shrink=True)
        self.line = Hint(session, "", 12, title=True, align="centre")
        words = Lowered(Column(self.headline, self.line, gap=2), by=3)
        self.marquee = self.add(Marquee(), "top-wide", margin=(0, 0))
        self.banner = self.add(NeonPanel(words, padding=(14, 6)), "top")
        self.on_jump()

    def on_jump(self) -> None:
        player = self.session.world.fighters[0]
        self._quote(player, CAST[player.key].taunt, until=TAUNT_SECONDS)
        self._headline_since = -1.0
        self._warned_until = 0.0
        self.headline.text = ""
        self.line.template = ""
        self.marquee.visible = False

    def on_event(self, event: Event) -> None:
        now = self.session.time
        match event:
            case MoveBegan(seat, slot) if slot != BASIC_SLOT or now > self._voice_until:
                fighter = self.session.world.fighters[seat]
                seconds = JAB_SECONDS if slot == BASIC_SLOT else LINE_SECONDS
                self._quote(fighter, f"{fighter.character.moves[slot].name}!", until=now + seconds)
            case MeterFilled(seat) if self._is_shared:
                ready = f"P{seat + 1} ULTIMATE READY: press {{K|{seat + 1}:ultimate}}"
                self._voice = ready, SEAT_COLORS[seat]
                self._voice_until = now + READY_SECONDS
            case MeterFilled(self.session.own_seat):
                self._voice = READY, ULTIMATE_PINK
                self._voice_until = now + READY_SECONDS
            case MeterFilled():
                self._warned_until = now + READY_SECONDS

    def update(self) -> None:
        world, now = self.session.world, self.session.time
        headline, line, color = self._words(world)
        if (headline, line) != (self.headline.text, self.line.template):
            if headline != self.headline.text and self.line.template:
                self._headline_since = now
            self.headline.text = headline
            self.headline.color = color
            self.headline.visible = bool(headline) and world.phase != "ko"
            self.line.template = line
            self.line.on_touch = ON_TOUCH.get(line, line)
            self.line.color = WHITE if headline else color
            self.banner.restyle(color if headline else "#4a2a80", lit=bool(headline))
            if world.phase == "ko":
                self.marquee.proclaim(headline, CAST[world.fighters[world.winner].key])
        self.headline.fade(0.3 + 0.7 * ease((now - self._headline_since) / 0.15))
        super().update()
        if self.marquee.visible:
            away = 1 - ease((world.phase_age + self.session.fraction) / MARQUEE_TICKS)
            self.marquee.displace(x=-self.area.width * away)

    def settle(self) -> None:
        super().settle()
        top = self.bar.box.height + 6
        if self.marquee.visible:
            _lower(self.marquee, to=top)
            top += self.marquee.box.height + 14
        if self.area.width >= ROOM_BETWEEN_CONTROLS:
            top = self.area.height - ABOVE_BUTTONS - self.banner.box.height
        _lower(self.banner, to=top)

    def _quote(self, fighter: Fighter, words: str, *, until: float) -> None:
        self._voice = f'{fighter.character.name}: "{words}"', CAST[fighter.key].color
        self._voice_until = until

    def _words(self, world: World) -> tuple[str, str, str]:
        """The headline, the line under it, and their colour."""
        if world.phase != "fight":
            winner = world.fighters[world.winner]
            look = CAST[winner.key]
            may_leave = world.phase == "ko" and not is_the_story(self.session.match.setup)
            line = KO_MESSAGE if may_leave else f'"{look.finisher.line}"'
            player = f"P{world.winner + 1} " if self.bar.is_for_two else ""
            return f"{player}{winner.character.name.upper()} WINS", line, look.color
        for fighter in reversed(world.fighters):
            if fighter.slot == ULTIMATE_SLOT:
                move = fighter.character.moves[ULTIMATE_SLOT]
                is_a_threat = fighter.seat != self.session.own_seat or self._is_shared
                line = move.escape if is_a_threat else f"{fighter.character.name}'s ultimate"
                return move.name, line, CAST[fighter.key].color
        rival = world.fighters[1 - self.session.own_seat]
        if self.session.time < self._warned_until and is_ready(rival, ULTIMATE_SLOT):
            return "WARNING", f"{rival.character.name}'s ultimate is ready", ALARM
        headline = "FIGHT!" if world.age < OPENING else ""
        if self.session.time < self._voice_until:
            return headline, *self._voice
        return headline, INSTRUCTIONS_FOR_TWO if self._is_shared else INSTRUCTIONS, "#e4d8ff"


def _lower(panel: Panel, *, to: float) -> None:
    if panel.box.y != to:
        panel.place(panel.box._replace(y=to))
