"""The on-screen pad and buttons. They always show, light up with their keys, and show cooldowns."""

from functools import lru_cache

from common import Session
from common.gfx import Shape, draw, join, redraw, shade
from common.hud import Column, Label, RoundButton, Row, Size, TouchControls, Widget, hint_text
from common.input import InputEvent, Pointer
from retro_rumble.rules import tuning
from retro_rumble.rules.passives import cooldown_of
from retro_rumble.rules.roster import ATTACKS, ULTIMATE_SLOT
from retro_rumble.rules.world import World
from retro_rumble.view.blocks import Blocks, lettering
from retro_rumble.view.sprites import CYAN, PINK, PURPLE, RED, WHITE, YELLOW
from retro_rumble.view.widgets import INK, plate, shine

BUTTONS = (
    ("ATK", "J", RED),
    ("S1", "U", CYAN),
    ("S2", "I", PINK),
    ("S3", "O", YELLOW),
    ("ULT", "K", "#ff3df0"),
)
PAD_SIZE, BUTTON_SIZE, GAP = 52, 66, 7
ONE_ROW_NEEDS = 720


@lru_cache(maxsize=64)
def _face(size: float, color: str, *, down: bool, ready: bool, glows: bool) -> Shape:
    top, low = (shade(INK, color, amount + 0.2 * down) for amount in (0.42, 0.2))
    face = plate(size, size, top, low, "#6a5890" if not ready else WHITE if down else color, 3)
    return shine(size, size, color, 12) + face if glows else face


class Key(RoundButton):
    """A square one. While it is `waiting`, from 1 down to 0, a shutter covers that much of it.

    `Controls` draws every key's face in one batch, and their letters in another.
    """

    def __init__(self, action: str, text: str, color: str, size: float, hint: str = "") -> None:
        self._too_long = len(text) > 3  # For whole pixels of lettering.
        content = Label(text, 12, title=True, align="centre") if self._too_long else Widget()
        super().__init__(action, content, size / 2)
        self.text, self.caption, self.color = text, hint, color
        self._usual_key = hint or text
        self.lit, self.waiting = False, 0.0
        self._shutter = draw(Blocks().flat((0.5, -0.5), 1, 1, "#06020ee0").shape(), self.node)
        self._shutter.hide()

    def name_key(self, session: Session[World]) -> None:
        """Show the key that works it, which the player may have changed."""
        keys = hint_text(session, f"{{{self._usual_key}|{self.action}}}")
        name = (keys.split("/")[0] or keys or " ").upper()
        if self.caption:
            self.caption = name[:7]
        else:
            self.text = name[:3]

    def distance_outside(self, x: float, y: float) -> float:
        across, down = self.box.centre
        return max(abs(x - across), abs(y - down)) - self.radius

    def show_state(self, *, down: bool, waiting: float) -> None:
        self.lit = down
        if waiting != self.waiting:
            self.waiting, inner = waiting, 2 * self.radius - 6
            (self._shutter.show if waiting else self._shutter.hide)()
            self._shutter.set_pos_hpr_scale(
                3, inner + 3, 0, 0, 0, 0, inner, max(1e-3, inner * waiting), 1
            )

    def repaint(self) -> None:
        """It has no batch of its own."""

    def face(self) -> Shape:
        ready = not self.waiting
        glows = self.lit or (self.action == "ultimate" and ready)
        face = _face(2 * self.radius, self.color, down=self.lit, ready=ready, glows=glows)
        return face.moved(*self._corner())

    def letters(self) -> Shape:
        letters = Blocks()
        if not self._too_long:
            letters.sprite(lettering(self.text), WHITE, (self.radius + 1, self.radius), 2)
        if self.caption:
            letters.sprite(lettering(self.caption), WHITE, (self.radius, 12), 1)
        return letters.shape().moved(*self._corner())

    def _corner(self) -> tuple[float, float]:
        return self.hud.snap(self.box.x), -self.hud.snap(self.box.y + self.box.height)


class Keys(Row):
    """One row, or two where the window is narrow."""

    def measure(self, width: float) -> Size:
        return super().measure(width if width > ONE_ROW_NEEDS else 3 * BUTTON_SIZE + 2 * GAP)


class Controls(TouchControls):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session, always=True)
        self.session = session
        self._named_for: object = None
        directions = {"W": "jump", "A": "left", "S": "down", "D": "right"}
        up, *level = self.pad = [
            Key(action, text, PURPLE, PAD_SIZE) for text, action in directions.items()
        ]
        self.attacks = [
            Key(action, name, color, BUTTON_SIZE, key)
            for action, (name, key, color) in zip(ATTACKS, BUTTONS, strict=True)
        ]
        self.menu = Key("menu", "MENU", "#9a88c8", BUTTON_SIZE, "ESC")
        self.add(Column(up, Row(*level, gap=GAP), gap=GAP, align="centre"), "bottom-left")
        self.add(Keys(*self.attacks, self.menu, gap=GAP), "bottom-right")
        self.keys = (*self.pad, *self.attacks, self.menu)
        self._faces, self._letters = (draw(join(()), self) for _ in range(2))
        self._faces.reparent_to(self, -1)
        self._faces_for: object = None
        self._letters_for: object = None

    @property
    def wanted(self) -> bool:
        return True

    def handle(self, event: InputEvent) -> bool:
        tapped = isinstance(event, Pointer) and event.phase == "down"
        used = super().handle(event)
        if tapped and self.menu.held:
            self.session.show_menu()
        return used

    def update(self) -> None:
        if self._named_for != self.session.controls:
            self._named_for = self.session.controls
            for key in self.keys:
                key.name_key(self.session)
        player, held = self.session.world.fighters[0], self.session.match.buttons[0].held
        for key in self.pad:
            key.show_state(down=key.action in held, waiting=0)
        for slot, key in enumerate(self.attacks):
            if slot == ULTIMATE_SLOT:
                waiting = 1 - player.meter / tuning.FULL_METER
            else:
                waiting = player.cooldowns[slot] / cooldown_of(player, slot)
            key.show_state(down=key.action in held, waiting=waiting)
        super().update()
        self._redraw_keys()

    def _redraw_keys(self) -> None:
        faces = [(key.box, key.lit, not key.waiting) for key in self.keys]
        if faces != self._faces_for:
            self._faces_for = faces
            redraw(self._faces, join(key.face() for key in self.keys))
        letters = [(key.box, key.text, key.caption) for key in self.keys]
        if letters != self._letters_for:
            self._letters_for = letters
            redraw(self._letters, join(key.letters() for key in self.keys))
