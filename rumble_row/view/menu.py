"""The character-select screen: five cards, two cursors, and who plays P2."""

import math

from common import Session, hud
from common.engine import ursina
from common.gfx import DeferredWork, FlatCamera
from common.hud import Cells, Column, Hint, Label, Panel
from common.input import InputEvent, Press
from common.sim import Setup
from rumble_row.picks import CURSORS, FighterPicks
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.world import World
from rumble_row.view.camera import BELOW, FLOOR, LOWEST, NARROWEST
from rumble_row.view.cards import FighterCard
from rumble_row.view.palette import GOLD, INK, SEAT_COLORS
from rumble_row.view.scenery import Moon, Sky
from rumble_row.view.stages.road import ground
from rumble_row.view.stages.skyline import FARTHEST, HORIZON, towers

TITLE = "RUMBLE ROW"
SUBTITLE = "Pick your fighter. First to 2 rounds wins."
GUIDANCE = {
    "Gamepads": "{stick or D-pad|pad:left pad:right} move"
    " · {X / Y|pad:light_punch pad:heavy_punch} punch"
    " · {A / B|pad:light_kick pad:heavy_kick} kick · {RB|pad:block} block"
    " · {RT|pad:special} special · {LB|pad:dash} dash"
    " · {A|pad:confirm} or {Start|=pad_start} confirm",
    "P1 keyboard": "{A / D|left right} move · {W|up} jump · {S|down} crouch"
    " · {F / G|light_punch heavy_punch} punch · {V / B|light_kick heavy_kick} kick"
    " · {C|block} block · {R|special} special · {T|dash} dash · {Space|confirm} confirm",
    "P2 keyboard": "{Left / Right|2:left 2:right} move · {Up|2:up} jump · {Down|2:down} crouch"
    " · {J / K|2:light_punch 2:heavy_punch} punch · {N / M|2:light_kick 2:heavy_kick} kick"
    " · {L|2:block} block · {U|2:special} special · {I|2:dash} dash · {Enter|2:confirm} confirm",
}
LOCK_HINTS = (
    "{Space|confirm} or gamepad {A|pad:confirm} locks in",
    "{Enter|2:confirm} or gamepad {A|pad2:confirm} locks in",
)
OPPONENT_HINT = "{Tab|next_dummy} or {Back|pad:next_dummy}: CPU or dummy"
PLAY_ALONE = "Playing alone? Press {Tab|next_dummy}"
ARCADE_HINT = "{E|arcade} or {LT|pad:arcade}: seven fights and an ending"
ARCADE_COLOR = "#8affc0"
ONLINE_HINT = "{Q|online} or {X|pad:online}: host or join"
ONLINE_COLOR = "#c4b0ff"
UNLOCKS = ("block", "heavy_punch", "heavy_kick")
READY_SECONDS = 0.7  # Time to see both choices, and to take one back.
ONE_ROW_FROM = 1064  # A narrower window has columns of sideways cards.
UPRIGHT = Cells(narrowest=190, widest=250, gap=14)
SIDEWAYS = Cells(narrowest=340, widest=480, gap=8)
HIGH_MOON = Moon(across=0.93, up=0.9, radius=0.075)  # Clear of the cards and the words.


def show_menu(session: Session[World]) -> None:
    camera = FlatCamera(NARROWEST, LOWEST, BELOW)
    camera.corner = -NARROWEST / 2, -FLOOR
    sky = Sky(camera, HORIZON, HIGH_MOON)
    sky.add(towers(FARTHEST, HORIZON), FARTHEST.follows)
    sky.add(ground(lit=False), follows=0)
    sky.color = 0.55, 0.55, 0.62  # Dimmed, behind the cards.
    Menu(session)
    session.audio.music("loiter", volume=0.6)


class Title(Label):
    """Smaller where the cards need the room."""

    def measure(self, width: float) -> hud.Size:
        return super().measure(width if self.hud.area.width >= ONE_ROW_FROM else min(width, 280))


class Status(Panel):
    """A line in the footer, over a hint."""

    def __init__(self, session: Session[World], color: str) -> None:
        self.line = Label("", 18, color, title=True, align="centre", shrink=True)
        self.hint = Hint(session, "", 13, session.theme.muted, align="centre")
        super().__init__(Column(self.line, self.hint, gap=0), padding=(8, 5), border=color)


class OpponentSwitch(Panel):
    """It invites a lone player, and swells while P1 is waiting for nobody."""

    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self.is_urging = False
        self.line = Hint(
            session, "", 18, INK, title=True, align="centre", shrink=True, on_touch=None
        )
        self.hint = Hint(session, "", 13, INK, align="centre", on_touch=None)
        super().__init__(Column(self.line, self.hint, gap=0), (8, 5), fill=GOLD, border="#fff6d8")

    def show(self, picks: FighterPicks) -> None:
        opponent = f"P2 is: {picks['opponent']}"
        self.line.template = opponent if picks.solo else PLAY_ALONE
        self.hint.template = OPPONENT_HINT if picks.solo else opponent
        self.is_urging = not picks.solo and picks.locked == [True, False]

    def animate(self, dt: float) -> None:
        swell = 0.02 * (1 + math.sin(6 * self.session.time)) if self.is_urging else 0
        self.displace(scale=1 + swell)


class Menu(hud.SelectScreen[World]):
    picks: FighterPicks
    fade_seconds = 0.2

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session, FighterPicks(session))
        self.audio = None  # A click has the sound of what it does, and no other.
        self._ready_for = 0.0
        cards = [FighterCard(key, self._click) for key in ROSTER]
        self.grid = self.offer(hud.CardGrid(cards, UPRIGHT, SIDEWAYS, ONE_ROW_FROM), *CURSORS)
        portraits = [card.portrait for card in cards]
        DeferredWork([each.develop for each in portraits] + [each.trim for each in portraits])
        title = Title(TITLE, 58, title=True, align="centre", shrink=True, lead="RUMBLE")
        heading = Column(title, Label(SUBTITLE, 19, align="centre"), gap=-6)
        lines = (
            Hint(session, f"{who}: {keys}", 14, self.theme.muted, align="centre", lead=f"{who}:")
            for who, keys in GUIDANCE.items()
        )
        self.guidance = Panel(Column(*lines, gap=2), padding=(14, 8))
        self.cursors = [Status(session, color) for color in SEAT_COLORS]
        self.opponent = OpponentSwitch(session)
        switch = hud.Pressable(self.opponent, self._next_opponent, focusable=False)
        content = Column(heading, self.grid, self.guidance, gap=12)
        self.arcade = Status(session, ARCADE_COLOR)
        self.arcade.hint.template = ARCADE_HINT
        ladder = hud.Pressable(self.arcade, self._start_the_ladder, focusable=False)
        away = Status(session, ONLINE_COLOR)
        away.line.text = "Play online"
        away.hint.template = ONLINE_HINT
        online = hud.Pressable(away, session.go_online, focusable=False)
        footer = hud.Grid(*self.cursors, switch, ladder, online, narrowest=215)
        self.add(hud.FooterPage(content, footer, widest=1300), "wide-tall", margin=(0, 0))
        self.refresh()

    def setup(self) -> Setup:
        return self.picks.setup

    def update(self) -> None:
        super().update()
        self._ready_for = self._ready_for + ursina.time.dt if all(self.picks.locked) else 0.0
        if self._ready_for >= READY_SECONDS:
            self.start()

    def handle(self, event: InputEvent) -> bool:
        if not isinstance(event, Press):
            return super().handle(event)
        if not event.down:
            return False
        actions = self._actions_of(event)
        if any(action == "next_dummy" for _, action in actions):
            self._next_opponent()
            return True
        if (0, "arcade") in actions:
            self._start_the_ladder()
            return True
        if (0, "online") in actions:
            self.session.go_online()
            return True
        for seat, across, down in self.steps_of(event):
            self._steer(self.picks.steered_by(seat), across, down)
        for seat, action in actions:
            if action == "confirm":
                self._lock(self.picks.steered_by(seat), locked=True)
            elif action in UNLOCKS:
                self._lock(self.picks.unlocked_by(seat), locked=False)
        return bool(actions)

    def _actions_of(self, press: Press) -> list[tuple[int, str]]:
        """Start confirms too, unless it has been bound to something else."""
        actions = self.session.actions_of(press)
        if actions or press.pad is None or press.name != "pad_start":
            return actions
        seat = self.session.seat_of(press.pad)
        return [] if seat is None else [(seat, "confirm")]

    def _steer(self, seat: int, across: int, down: int) -> None:
        cursor = CURSORS[seat]
        card = self.grid.beside(self.picks[cursor], across, down)
        if self.picks.locked[seat] or card is self.chosen_card(cursor):
            return
        if card is self.grid.cards[-1]:  # In a narrow window the guidance is under it.
            self.scroll_to(self.guidance)
        self.move(cursor, across, down)
        self.session.audio.play("menu_move")

    def _lock(self, seat: int, *, locked: bool) -> None:
        if self.picks.locked[seat] != locked:
            self.picks.locked[seat] = locked
            self.session.audio.play("lock" if locked else "unlock")
            self.refresh()

    def _click(self, key: str) -> None:
        """A pointer picks for whoever has yet to lock in."""
        if not all(self.picks.locked):
            seat = self.picks.locked.index(False)
            self.pick(CURSORS[seat], key)
            self._lock(seat, locked=True)

    def _start_the_ladder(self) -> None:
        self.picks.keep()
        self.session.audio.play("lock")
        self.session.start({"mode": "ladder", "p1": self.picks["p1"]})

    def _next_opponent(self) -> None:
        self.picks.step("opponent")
        self.picks.locked[1] = False
        self.session.audio.play("menu_move")
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        for card in self.grid.cards:
            card.show_cursors(self.picks.locked)
        for seat, status in enumerate(self.cursors):
            status.line.text = f"P{seat + 1} Cursor: {ROSTER[self.picks[CURSORS[seat]]].name}"
            status.hint.template = self._hint(seat)
            status.hint.color = GOLD if self.picks.locked[seat] else self.theme.muted
        self.opponent.show(self.picks)
        self.arcade.line.text = f"Arcade as {ROSTER[self.picks['p1']].name}"

    def _hint(self, seat: int) -> str:
        if self.picks.locked[seat]:
            return "Locked · block or heavy unlocks"
        if seat == 1 and self.picks.solo:
            return LOCK_HINTS[0] if self.picks.locked[0] else "P1 locks in, then picks for P2"
        return LOCK_HINTS[seat]
