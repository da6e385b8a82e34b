"""The on-screen pad and buttons. They always show, light up with their keys, and show cooldowns."""

from common import Session
from common.gfx import Shape, draw, join, shade
from common.hud import Column, Label, RoundButton, Row, TouchControls, hint_text
from common.hud.widget import Size
from common.input import InputEvent, Pointer
from retro_rumble.rules import tuning
from retro_rumble.rules.passives import cooldown_of
from retro_rumble.rules.roster import ATTACKS, ULTIMATE_SLOT
from retro_rumble.rules.world import World
from retro_rumble.view.blocks import Blocks, lettering, sprite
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


class Key(RoundButton):
    """A square one. While it is `waiting`, from 1 down to 0, a shutter covers that much of it."""

    def __init__(self, action: str, text: str, color: str, size: float, hint: str = "") -> None:
        self.label = Label(text, 16 if len(text) < 4 else 12, title=True, align="centre")
        super().__init__(action, self.label, size / 2)
        self.color = color
        self._usual_key, self._captioned = hint or text, bool(hint)
        self._hint = join(())
        self.waiting = 0.0
        self._look = False, False
        self._shutter = draw(Blocks().flat((0.5, -0.5), 1, 1, "#06020ee0").shape(), self.node)
        self._shutter.reparent_to(self.node, 1)
        self.label.node.reparent_to(self.node, 2)
        self._shutter.hide()

    def name_key(self, session: Session[World]) -> None:
        """Show the key that works it, which the player may have changed."""
        keys = hint_text(session, f"{{{self._usual_key}|{self.action}}}")
        name = (keys.split("/")[0] or keys or " ").upper()
        if self._captioned:
            self._hint = sprite(lettering(name[:7]), WHITE, 1).moved(self.radius, 12)
            self.repaint()
        else:
            self.label.text = name[:3]

    def distance_outside(self, x: float, y: float) -> float:
        across, down = self.box.centre
        return max(abs(x - across), abs(y - down)) - self.radius

    def show_state(self, *, down: bool, waiting: float) -> None:
        if (down, bool(waiting)) != self._look:
            self._look = down, bool(waiting)
            self.label.color = "#b0a0d0" if waiting else WHITE
            (self._shutter.show if waiting else self._shutter.hide)()
            self.repaint()
        if waiting != self.waiting:
            self.waiting, inner = waiting, 2 * self.radius - 6
            self._shutter.set_pos_hpr_scale(
                3, inner + 3, 0, 0, 0, 0, inner, max(1e-3, inner * waiting), 1
            )

    def paint(self, width: float, height: float) -> Shape:
        down, waiting = self._look
        top, low = (shade(INK, self.color, amount + 0.2 * down) for amount in (0.42, 0.2))
        face = plate(
            width, height, top, low, "#6a5890" if waiting else WHITE if down else self.color, 3
        )
        face += self._hint
        glows = down or (self.action == "ultimate" and not waiting)
        return shine(width, height, self.color, 12) + face if glows else face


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
            for key in (*self.pad, *self.attacks, self.menu):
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
