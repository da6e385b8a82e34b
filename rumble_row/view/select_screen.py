"""The character-select screen: five cards, two cursors, and who plays P2."""

from dataclasses import replace
from functools import partial

from ursina import time

from common import Session
from common.gfx import Chores, ease
from common.hud import Box, Column, Grid, Hint, Hud, Label, Panel, Pressable, Scroll, Size, Widget
from common.input import InputEvent, Press
from rumble_row.picks import NAMES, LastPicks, Picks
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.world import World
from rumble_row.view.cards import ONE_ROW_FROM, Card, CardGrid
from rumble_row.view.widgets import GOLD, SEAT_COLORS

TITLE = "RUMBLE ROW"
SUBTITLE = "Pick your fighter. First to 2 rounds wins."
GUIDANCE = {
    "Gamepads": "{stick or D-pad|pad:left pad:right} move"
    " · {X / Y|pad:light_punch pad:heavy_punch} punch"
    " · {A / B|pad:light_kick pad:heavy_kick} kick · {RB|pad:block} block"
    " · {RT|pad:special} special · {LB|pad:dash} dash · {A|pad:confirm} or Start confirm",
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
UNLOCKS = ("block", "heavy_punch", "heavy_kick")
READY_SECONDS = 0.7  # Time to see both choices, and to take one back.
FADE_SECONDS = 0.2
WIDEST = 1300


class Title(Label):
    """Smaller where the cards need the room."""

    def measure(self, width: float) -> Size:
        return super().measure(width if width >= ONE_ROW_FROM else min(width, 280))


class Page(Widget):
    """The cursors' panels stay in sight under whatever scrolls."""

    def __init__(self, scroll: Scroll, footer: Widget) -> None:
        super().__init__(scroll, footer)
        self.scroll, self.footer = scroll, footer

    def arrange(self, box: Box) -> None:
        width = min(box.width, WIDEST)
        x, footer = box.centre[0] - width / 2, self.footer.measure(width - 24)[1]
        height = min(box.height - footer - 12, self.scroll.measure(width)[1])
        y = (box.height - height - footer - 12) / 2
        self.scroll.place(Box(x, y, width, height))
        self.footer.place(Box(x + 12, y + height, width - 24, footer))


class SelectScreen(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme)
        self.session, theme = session, session.theme
        self.picks = Picks.after(session.recall("picks", LastPicks()))
        self._ready_for = 0.0
        self.cards = [Card(name) for name in NAMES]
        portraits = [card.portrait for card in self.cards]
        Chores([*(p.develop for p in portraits), *(p.trim for p in portraits)])
        clickable = (
            Pressable(card, partial(self._click, n), focusable=False)
            for n, card in enumerate(self.cards)
        )
        self.grid = CardGrid(*clickable, narrowest=190, gap=14)
        heading = Column(
            Title(TITLE, 58, title=True, align="centre", shrink=True, lead="RUMBLE"),
            Label(SUBTITLE, 19, align="centre"),
            gap=-6,
        )
        lines = (
            Hint(session, f"{who}: {keys}", 14, theme.muted, align="centre", lead=f"{who}:")
            for who, keys in GUIDANCE.items()
        )
        self.guidance = guidance = Panel(Column(*lines, gap=2), (14, 8))
        self.scroll = Scroll(Column(heading, self.grid, guidance, gap=12), margin=12)
        self.cursors = [
            Label("", 18, color, title=True, align="centre", shrink=True) for color in SEAT_COLORS
        ]
        self.hints = [Hint(session, "", 13, theme.muted, align="centre") for _ in SEAT_COLORS]
        self.opponent = Label("", 18, GOLD, title=True, align="centre", shrink=True)
        first, second = (
            Panel(Column(cursor, hint, gap=0), (8, 5), border=color)
            for cursor, hint, color in zip(self.cursors, self.hints, SEAT_COLORS, strict=True)
        )
        how = Hint(session, OPPONENT_HINT, 13, theme.muted, align="centre")
        switch = Pressable(
            Panel(Column(self.opponent, how, gap=0), (8, 5)), self._next_opponent, focusable=False
        )
        self.page = self.add(
            Page(self.scroll, Grid(first, second, switch, narrowest=215, gap=8)),
            "wide-tall",
            (0, 0),
        )
        self._show_picks()

    def update(self) -> None:
        super().update()
        self.page.node.set_alpha_scale(ease(self.session.time / FADE_SECONDS))
        self._ready_for = self._ready_for + time.dt if all(self.picks.locked) else 0.0
        if self._ready_for >= READY_SECONDS:
            self.session.keep("picks", self.picks.to_keep)
            self.session.start(self.picks.setup)

    def handle(self, event: InputEvent) -> bool:
        if not isinstance(event, Press):
            return super().handle(event)
        if not event.down:
            return False
        actions = self.session.actions_of(event)
        if event.name == "pad_start" and not actions:
            actions = [(seat, "confirm") for seat in self._seats_of(event)]
        if any(action == "next_dummy" for _, action in actions):
            self._next_opponent()
            return True
        for seat, action in actions:
            self._act(seat, action)
        return bool(actions)

    def _seats_of(self, press: Press) -> list[int]:
        """Who holds the gamepad that this came from, whatever its buttons are bound to."""
        bound = {name for table in self.session.controls for name in table["confirm"].split()}
        presses = (replace(press, name=name) for name in bound if name.startswith("pad_"))
        return sorted({seat for other in presses for seat, _ in self.session.actions_of(other)})

    def _act(self, seat: int, action: str) -> None:
        picks, row = self.picks, self.grid.columns % len(NAMES)
        steps = {"left": -1, "right": 1, "up": -row, "down": row}.get(action)
        if steps and picks.move(seat, steps):
            self.session.audio.play("menu_move")
            card = self.cards[picks.cursors[picks.steered_by(seat)]]
            if card is self.cards[-1]:  # In a narrow window the guidance is under it.
                self.scroll.reveal(self.guidance)
            self.scroll.reveal(card)
        elif action == "confirm" and picks.lock(seat):
            self.session.audio.play("lock")
        elif action in UNLOCKS and picks.unlock(seat):
            self.session.audio.play("unlock")
        self._show_picks()

    def _click(self, card: int) -> None:
        """A pointer picks for whoever has yet to lock in."""
        if False in self.picks.locked:
            seat = self.picks.locked.index(False)
            self.picks.cursors[seat] = card
            self._act(seat, "confirm")

    def _next_opponent(self) -> None:
        self.picks.next_opponent()
        self.session.audio.play("menu_move")
        self._show_picks()

    def _show_picks(self) -> None:
        picks = self.picks
        for number, card in enumerate(self.cards):
            marks = tuple((s, picks.locked[s]) for s in (0, 1) if picks.cursors[s] == number)
            if marks != card.marks:
                card.mark(marks)
        for seat in (0, 1):
            profile = ROSTER[NAMES[picks.cursors[seat]]]
            self.cursors[seat].text = f"P{seat + 1} Cursor: {profile.name}"
            if picks.locked[seat]:
                hint = "Locked · block or heavy unlocks"
            elif seat and picks.solo:
                hint = LOCK_HINTS[0] if picks.locked[0] else "P1 locks in, then picks for P2"
            else:
                hint = LOCK_HINTS[seat]
            self.hints[seat].template = hint
            self.hints[seat].color = GOLD if picks.locked[seat] else self.theme.muted
        self.opponent.text = f"P2 is: {picks.opponent}"
