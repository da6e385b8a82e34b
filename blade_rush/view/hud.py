"""The panels over a run: status, style, lock, the Warden's bar, the banner and the hint."""

from blade_rush.rules import tuning
from blade_rush.rules.waves import is_boss_wave
from blade_rush.rules.world import Dodged, Enemy, Styled, World
from blade_rush.view.controls import BUTTONS_HEIGHT, BUTTONS_WIDTH
from blade_rush.view.palette import CYAN, EMBER, GOLD, MINT, PINK
from blade_rush.view.plates import Gauge, Mural, Plate, Readout
from blade_rush.view.style_card import StyleCard
from common import Session
from common.engine import ursina
from common.gfx import Shape, ease, rect
from common.hud import Box, Column, FloatingText, Hint, Hud, Label, Pressable, Row, Widget
from common.sim import DT, ticks

HINT = (
    "Chain {J|slash} for a 3-hit combo · launch with {L|launch} · "
    "dash cancels danger and keeps pressure on."
)
PHASES = ("Phase 1 · Iron Verdict", "Phase 2 · Crimson Barrage")
BANNER = ticks(seconds=1.8)
BANNER_FADE = ticks(seconds=0.25)
BANNER_LETTERS = "WAVE CLEAR PERFECT DODGE 0123456789"
LEAVES = ticks(seconds=0.4)
GAP = 12
MIDDLE_NARROWEST, MIDDLE_WIDEST = 300, 560
STATUS_WIDTH, LOCK_WIDTH = 222, 178


class PauseSign(Plate):
    def __init__(self) -> None:
        super().__init__(Widget(), (19, 19))

    def paint(self, width: float, height: float) -> Shape:
        bar = rect(width / 2 - 2, height / 2 - 7, 4, 14, self.hud.theme.text)
        return super().paint(width, height) + bar.moved(-4) + bar.moved(4)


class TopBar(Widget):
    """Two corners and a middle, which drops below them where the window is narrow."""

    def __init__(self, left: Widget, middle: Widget, right: Widget, pause: Widget) -> None:
        super().__init__(left, middle, right, pause)

    def arrange(self, box: Box) -> None:
        left, middle, right, pause = self.children
        left.place(Box(box.x, box.y, *left.measure(box.width)))
        width, height = right.measure(box.width)
        right.place(Box(box.x + box.width - width, box.y, width, height))
        size = pause.measure(box.width)
        pause.place(Box(right.box.x - 8 - size[0], box.y, *size))
        width, top = min(MIDDLE_WIDEST, box.width - 2 * (left.box.width + GAP)), box.y
        if width < MIDDLE_NARROWEST:
            width = min(MIDDLE_WIDEST, box.width)
            top += max(left.box.height, right.box.height) + GAP
        middle.place(Box(box.centre[0] - width / 2, top, width, middle.measure(width)[1]))


class Footer(Widget):
    """Keeps the hint clear of the touch controls: between them, or else above."""

    def __init__(self, hint: Widget) -> None:
        super().__init__(hint)
        self.touch = False

    def arrange(self, box: Box) -> None:
        room, bottom = box.width, box.y + box.height
        if self.touch and room - 2 * BUTTONS_WIDTH > MIDDLE_NARROWEST:
            room -= 2 * BUTTONS_WIDTH
        elif self.touch:
            bottom -= BUTTONS_HEIGHT + GAP
        width, height = self.children[0].measure(room)
        self.children[0].place(Box(box.centre[0] - width / 2, bottom - height, width, height))


class RunHud(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        world, muted = session.world, session.theme.muted
        self._dodged_at = session.time - 9
        self._status: tuple[int | None, ...] = ()
        self.hp = Readout("HP", 20, title=True, lead="HP", letters="+-0123456789")
        self.health = Gauge(("#ff3355", "#ff9a3c"), world.hero.health / tuning.HEALTH, height=12)
        self.score = Readout("", 17, GOLD, title=True)
        self.wave, self.enemies = Readout("", 15), Readout("", 15, align="end")
        self.lock = Readout("", 15, muted, letters="Lock: none target 0123456789 HP")
        counts = Column(self.score, Widget(self.wave, self.enemies), gap=1)
        status = Plate(Column(self.hp, self.health, counts, gap=5), radius=16, width=STATUS_WIDTH)
        left = Column(status, Plate(self.lock, (14, 6), width=LOCK_WIDTH), align="start")
        self.phase = Label(PHASES[0], 14, "#ffb0c8")
        self.boss_health = Gauge((PINK, EMBER), _share_left(world.warden), height=15)
        name = Row(Label("Warden Prime", 20, title=True), self.phase, gap=4, align="fill")
        self.boss = Plate(Column(name, self.boss_health, gap=4), radius=16, border="#a03c4cf0")
        self.banner = Readout("", 36, title=True, align="centre", letters=BANNER_LETTERS)
        self.card = StyleCard()
        pause = Pressable(PauseSign(), session.pause, focusable=False)
        top = TopBar(left, Column(self.boss, self.banner), self.card, pause)
        self._hint = Hint(session, HINT, 14, muted, align="centre")
        self._footer = Footer(Plate(self._hint, (14, 6)))
        self._mural = self.add(Mural(top, self._footer), "wide-tall", (14, 14))
        self._mural.node.reparent_to(self, 1)  # Over the floating numbers.
        self.floats = self.add(FloatingText(most=5, label=lambda: Readout("", 20, title=True)))
        self.update()

    def covered(self) -> float:
        """The share of the window's height that is above the foot of the Warden's bar."""
        return (self.boss.box.y + self.boss.box.height) / self.area.height

    def on_event(self, event: object) -> None:
        if isinstance(event, Styled):
            self.card.react(event, gently=self.session.settings.reduced_flashing)
        elif isinstance(event, Dodged):
            self._dodged_at = self.session.time

    def update(self) -> None:
        world, dt = self.session.world, ursina.time.dt_unscaled
        if not world.hero.health:  # It makes way for "Fallen".
            self.set_alpha_scale(1 - ease(world.hero.frame / LEAVES))
            self._mural.visible = world.hero.frame < LEAVES
        self._show_status(world)
        self.card.show(world.style)
        warden = world.warden
        self.boss.visible = warden is not None
        self.boss_health.value = _share_left(warden)
        if warden:
            self.phase.text = PHASES[warden.phase - 1]
        self._show_banner(world)
        if self._footer.touch != self.session.settings.touch:
            self._footer.touch = self.session.settings.touch
            self._footer.changed()
        for widget in (self.health, self.boss_health, self.card, self._hint, self.floats):
            widget.animate(dt)
        self.settle()
        self._mural.refresh()

    def _show_status(self, world: World) -> None:
        health, target = world.hero.health, world.enemy(world.target)
        count = len(world.enemies) + world.waiting
        status = health, world.score, world.wave, count, target.health if target else None
        if status != self._status:
            self._status = status
            self.hp.text = f"HP {health} / {tuning.HEALTH}"
            self.health.value = health / tuning.HEALTH
            self.score.text = f"Score {world.score}"
            self.wave.text, self.enemies.text = f"Wave {world.wave}", f"Enemies {count}"
            self.lock.text = f"Lock: target {target.health} HP" if target else "Lock: none"
            self.lock.color = CYAN if target else self.theme.muted

    def _show_banner(self, world: World) -> None:
        since_dodge = (self.session.time - self._dodged_at) / DT
        if world.wave_break:
            text, color, age = "WAVE CLEAR", MINT, tuning.WAVE_BREAK - world.wave_break
            left: float = world.wave_break
        elif since_dodge < tuning.SLOW_MOTION:
            text, color, age = "PERFECT DODGE", CYAN, BANNER_FADE
            left = tuning.SLOW_MOTION - since_dodge
        else:
            color = GOLD if is_boss_wave(world.wave) else self.theme.text
            text, age, left = f"WAVE {world.wave}", world.wave_age, BANNER - world.wave_age
        if left > 0:
            self.banner.text, self.banner.color = text, color
            self.banner.node.set_alpha_scale(ease(min(age, left) / BANNER_FADE))
            self.banner.node.show()
        else:
            self.banner.text = ""
            self.banner.node.hide()


def _share_left(warden: Enemy | None) -> float:
    return warden.health / warden.full_health if warden else 1.0
