"""The on-screen pad and buttons. They always show, light up with their keys, and show cooldowns."""

from functools import lru_cache

from common import Session
from common.gfx import Shape, block, join, shade
from common.hud import Batch, Hud, Label, RoundButton, Row, Size, TouchLayout, Widget, hint_text
from common.input import InputEvent, Pointer
from retro_rumble.rules import tuning
from retro_rumble.rules.moves import ULTIMATE_SLOT
from retro_rumble.rules.passives import cooldown_of
from retro_rumble.rules.world import Fighter, World
from retro_rumble.view.blocks import Blocks, lettering
from retro_rumble.view.hud import leave
from retro_rumble.view.palette import CYAN, INK, MAGENTA, PINK, PURPLE, RED, WHITE, YELLOW
from retro_rumble.view.widgets import framed, shine

PAD = {"jump": "W", "left": "A", "down": "S", "right": "D"}
PAD_SIZE = 52
BUTTON_SIZE = 66
GAP = 7
BORDER = 3
ONE_ROW_NEEDS = 752  # The window's width.
MOST_LETTERS = 3  # That fit a key in whole pixels of lettering.
LONGEST_CAPTION = 8


@lru_cache(maxsize=64)
def _face(size: float, color: str, *, down: bool, ready: bool, glows: bool) -> Shape:
    lift = 0.2 if down else 0
    edge = WHITE if down else color
    top, low = shade(INK, color, 0.42 + lift), shade(INK, color, 0.2 + lift)
    face = framed(size, size, top, low, edge if ready else "#6a5890", line=BORDER)
    return shine(size, size, color, spread=12) + face if glows else face


@lru_cache(maxsize=256)
def _shutter(size: float, height: float) -> Shape:
    return block(BORDER, size - BORDER - height, size - 2 * BORDER, height, "#06020ee0")


@lru_cache(maxsize=32)
def _letters(middle: float, text: str, caption: str) -> Shape:
    letters = Blocks()
    if len(text) <= MOST_LETTERS:
        letters.sprite(lettering(text), WHITE, (middle + 1, middle), 2)
    if caption:
        pixel = min(1, (LONGEST_CAPTION - 1) / len(caption))
        letters.sprite(lettering(caption), WHITE, (middle, 12), pixel)
    return letters.shape()


class Key(RoundButton):
    """A square one. While it is `waiting`, from 1 down to 0, a shutter covers that much of it."""

    batched = True

    def __init__(self, action: str, text: str, color: str, caption: str = "") -> None:
        """The `caption` of a button names its key. On the pad, the `text` does."""
        long = len(text) > MOST_LETTERS
        content = Label(text, 12, title=True, align="centre") if long else Widget()
        self.size = BUTTON_SIZE if caption else PAD_SIZE
        super().__init__(action, content, radius=self.size / 2)
        self.text = text
        self.caption = caption
        self.color = color
        self.waiting = 0.0
        self._usual_key = caption or text
        self._shown = False, True, 0.0  # Whether it is down and ready, and its shutter's height.

    def name_key(self, session: Session[World], player: int = 1) -> None:
        """Show the key that works it, which the player may have changed."""
        device = "" if self.caption else "key"  # A stick has no letters.
        keys = hint_text(session, f"{{{self._usual_key}|{device}{player}:{self.action}}}")
        name = (keys.split("/")[0] or keys or " ").upper()
        if self.caption:
            self.caption = name[:LONGEST_CAPTION]
        else:
            self.text = name[:MOST_LETTERS]
        self.repaint()

    def distance_outside(self, x: float, y: float) -> float:
        across, down = self.box.centre
        return max(abs(x - across), abs(y - down)) - self.radius

    def show_state(self, *, down: bool, waiting: float = 0.0) -> None:
        self.waiting = waiting
        state = down, not waiting, self.hud.snap((self.size - 2 * BORDER) * waiting)
        if state != self._shown:
            self._shown = state
            self.repaint()

    def paint(self, width: float, height: float) -> Shape:
        down, ready, shut = self._shown
        glows = down or (self.action == "ultimate" and ready)
        face = _face(self.size, self.color, down=down, ready=ready, glows=glows)
        letters = _letters(self.radius, self.text, self.caption)
        return join([face, _shutter(self.size, shut), letters])


def attack_keys() -> list[Key]:
    return [
        Key("attack", "ATK", RED, caption="J"),
        Key("special1", "S1", CYAN, caption="U"),
        Key("special2", "S2", PINK, caption="I"),
        Key("special3", "S3", YELLOW, caption="O"),
        Key("ultimate", "ULT", MAGENTA, caption="K"),
    ]


def show_cooldowns(keys: list[Key], fighter: Fighter, held: frozenset[str]) -> None:
    for slot, key in enumerate(keys):
        if slot == ULTIMATE_SLOT:
            waiting = 1 - fighter.meter / tuning.FULL_METER
        else:
            waiting = fighter.cooldowns[slot] / max(1, cooldown_of(fighter, slot))
        key.show_state(down=key.action in held, waiting=waiting)


class KeyRows(Row):
    """One row, or two where the window is narrow."""

    def measure(self, width: float) -> Size:
        is_narrow = self.hud.area.width <= ONE_ROW_NEEDS
        return super().measure(3 * BUTTON_SIZE + 2 * GAP if is_narrow else width)


class Touch(TouchLayout):
    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self.pad = [Key(action, text, PURPLE) for action, text in PAD.items()]
        self.attacks = attack_keys()
        self.menu = Key("menu", "MENU", "#9a88c8", caption="ESC")
        buttons = KeyRows(*self.attacks, self.menu, gap=GAP)
        super().__init__(session, left=[self.pad[:1], self.pad[1:]], right=[[buttons]], gap=GAP)
        self._named_for: object = None  # The controls and pads that the keys were last named for.

    @property
    def wanted(self) -> bool:
        return True  # After a KO too, for its MENU.

    def handle(self, event: InputEvent) -> bool:
        used = super().handle(event)
        if isinstance(event, Pointer) and event.phase == "down" and self.menu.held:
            leave(self.session)
        return used

    def update(self) -> None:
        super().update()
        seat = self.session.own_seat
        if self._named_for != (self.session.controls, self.session.pads_in_use):
            self._named_for = self.session.controls, self.session.pads_in_use
            for key in (*self.pad, *self.attacks, self.menu):
                key.name_key(self.session, seat + 1)
        player = self.session.world.fighters[seat]
        held = self.session.match.buttons[seat].held
        for key in self.pad:
            key.show_state(down=key.action in held)
        show_cooldowns(self.attacks, player, held)


class KeysForTwo(Hud):
    """Each player's attacks, in that player's corner. They are only to be read."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme)
        self.session = session
        self.keys = attack_keys(), attack_keys()
        corners = (Row(*keys, gap=GAP) for keys in self.keys)
        self.add(Batch(Row(*corners, gap=GAP, align="fill")), "bottom-wide")
        self._named_for: object = None

    def update(self) -> None:
        super().update()
        session = self.session
        is_renamed = self._named_for != (session.controls, session.pads_in_use)
        self._named_for = session.controls, session.pads_in_use
        for fighter, keys in zip(session.world.fighters, self.keys, strict=True):
            for key in keys if is_renamed else ():
                key.name_key(session, fighter.seat + 1)
            show_cooldowns(keys, fighter, session.match.buttons[fighter.seat].held)
