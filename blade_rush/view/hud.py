"""The panels over a run: status, style, lock, the Warden's bar, the banner and the hint."""

from blade_rush.rules import tuning
from blade_rush.rules.waves import is_boss_wave
from blade_rush.rules.world import Dodged, Styled, World
from blade_rush.view.controls import BUTTONS_HEIGHT, BUTTONS_WIDTH
from blade_rush.view.palette import CYAN, EMBER, GOLD, MINT, PINK
from blade_rush.view.style_card import StyleCard
from common import Session
from common.gfx import ease
from common.hud import Bar, Column, Hint, Hud, Label, Panel, PauseButton, Row, TouchControls, Widget
from common.hud.widget import Box
from common.sim import ticks

HINT = (
    "Chain {J|slash} for a 3-hit combo · launch with {L|launch} · "
    "dash cancels danger and keeps pressure on."
)
PHASES = ("Phase 1 · Iron Verdict", "Phase 2 · Crimson Barrage")
BANNER = ticks(seconds=1.8)
BANNER_FADE = ticks(seconds=0.25)
GAP = 12
MIDDLE_NARROWEST, MIDDLE_WIDEST = 320, 560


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
    def __init__(self, session: Session[World], controls: TouchControls) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        theme = session.theme
        self._touch_controls = controls
        self._dodged_at = -9.0
        self.hp = Label("", 20, title=True, lead="HP")
        self.health = Bar(("#ff3355", "#ff9a3c"), height=12)
        self.score = Label("", 17, GOLD, title=True)
        self.wave, self.enemies = Label("", 15), Label("", 15)
        self.lock = Label("", 15, theme.muted)
        counts = Row(self.wave, self.enemies, align="fill")
        status = Column(self.hp, self.health, Column(self.score, counts, gap=1), gap=5)
        left = Column(
            Panel(status, (14, 10), radius=16, width=222), Panel(self.lock, (14, 6)), align="start"
        )
        self.phase = Label("", 14, "#ffb0c8")
        self.boss_health = Bar((PINK, EMBER), height=15)
        name = Row(Label("Warden Prime", 20, title=True), self.phase, gap=4, align="fill")
        self.boss = Panel(
            Column(name, self.boss_health, gap=4), (14, 10), radius=16, border="#ff5a6a90"
        )
        self.banner = Label("", 40, title=True, align="centre", shrink=True)
        self.card = StyleCard()
        middle = Column(self.boss, self.banner)
        self.pause = PauseButton(session)
        self.add(TopBar(left, middle, self.card, self.pause), "wide-tall", (14, 14))
        hint = Hint(session, HINT, 14, theme.muted, align="centre")
        self.footer = Footer(Panel(hint, (14, 6)))
        self.add(self.footer, "wide-tall", (14, 14))

    def on_event(self, event: object) -> None:
        if isinstance(event, Styled):
            self.card.react(event, gently=self.session.settings.reduced_flashing)
        elif isinstance(event, Dodged):
            self._dodged_at = self.session.time

    def update(self) -> None:
        world = self.session.world
        self.hp.text = f"HP {world.hero.health} / {tuning.HEALTH}"
        self.health.value = world.hero.health / tuning.HEALTH
        self.score.text = f"Score {world.score}"
        self.wave.text = f"Wave {world.wave}"
        self.enemies.text = f"Enemies {len(world.enemies) + world.waiting}"
        target = world.enemy(world.target)
        if self.lock.text != (
            lock := f"Lock: target {target.health} HP" if target else "Lock: none"
        ):
            self.lock.text, self.lock.color = lock, CYAN if target else self.theme.muted
        self.card.show(world.style)
        self.boss.visible = world.warden is not None
        if warden := world.warden:
            self.phase.text = PHASES[warden.phase - 1]
            self.boss_health.value = warden.health / warden.full_health
        self._show_banner(world)
        self.footer.visible = self.pause.visible = world.hero.health > 0
        if self.footer.touch != self._touch_controls.wanted:
            self.footer.touch = self._touch_controls.wanted
            self.footer.changed()
        super().update()
        self.card.pop()

    def _show_banner(self, world: World) -> None:
        since_dodge = ticks(self.session.time - self._dodged_at)
        if world.wave_break:
            text, color, age = "WAVE CLEAR", MINT, tuning.WAVE_BREAK - world.wave_break
            left = world.wave_break
        elif since_dodge < tuning.SLOW_MOTION:
            text, color, age = "PERFECT DODGE", CYAN, BANNER_FADE
            left = tuning.SLOW_MOTION - since_dodge
        else:
            color = EMBER if is_boss_wave(world.wave) else self.theme.text
            text, age, left = f"WAVE {world.wave}", world.wave_age, BANNER - world.wave_age
        self.banner.visible = left > 0 and world.hero.health > 0
        if self.banner.visible:
            self.banner.text, self.banner.color = text, color
            self.banner.node.set_alpha_scale(ease(min(age, left) / BANNER_FADE))
