"""The panels over a match: status, style, lock, a boss's bar, the banner and the hint."""

from math import inf

from blade_rush.rules import tuning
from blade_rush.rules.ascent import WAVES
from blade_rush.rules.events import Dodged, Event, Styled, Wasted
from blade_rush.rules.progress import Ascent
from blade_rush.rules.waves import bosses_of
from blade_rush.rules.world import Enemy, World
from blade_rush.view.cast import CAST
from blade_rush.view.emblems import Emblems
from blade_rush.view.palette import CYAN, EMBER, GOLD, MINT, PINK
from blade_rush.view.stages import STAGES
from blade_rush.view.style_card import StyleCard
from blade_rush.view.touch import BUTTONS_HEIGHT, BUTTONS_WIDTH
from blade_rush.view.widgets import DarkPanel
from common import Session
from common.engine import ursina
from common.gfx import Shape, ease, rect
from common.hud import (
    Bar,
    Batch,
    Box,
    Column,
    FloatingText,
    Hint,
    Hud,
    Label,
    Pressable,
    Readout,
    Row,
    Widget,
    batched,
)
from common.sim import DT, ticks

HINT = (
    "Chain {J|slash} for a 3-hit combo · launch with {L|launch} · "
    "dash cancels danger and keeps pressure on."
)
BANNER = ticks(seconds=1.8)
BANNER_FADE = ticks(seconds=0.25)
BANNER_LETTERS = "WAVE CLEAR PERFECT DODGE ENRAGED 0123456789"
LEAVES = ticks(seconds=0.4)
GAP = 12
FURY = "#ffb4a8"  # Pale enough to be read against the arena's rim.
MIDDLE_NARROWEST, MIDDLE_WIDEST = 300, 560


class PauseSign(DarkPanel):
    def paint(self, width: float, height: float) -> Shape:
        bar = rect(width / 2 - 2, height / 2 - 7, 4, 14, self.hud.theme.text)
        return super().paint(width, height) + bar.moved(-4) + bar.moved(4)


class TopBar(Widget):
    """A left, a middle, a right and a pause button. In a narrow window the middle drops below."""

    def arrange(self, box: Box) -> None:
        left, middle, right, pause = self.children
        left.place(Box(box.x, box.y, *left.measure(box.width)))
        width, height = right.measure(box.width)
        right.place(Box(box.x + box.width - width, box.y, width, height))
        size = pause.measure(box.width)
        pause.place(Box(right.box.x - 8 - size[0], box.y, *size))
        width = min(MIDDLE_WIDEST, box.width - 2 * (left.box.width + GAP))
        top = box.y
        if width < MIDDLE_NARROWEST:
            width = min(MIDDLE_WIDEST, box.width)
            top += max(left.box.height, right.box.height) + GAP
        middle.place(Box(box.centre[0] - width / 2, top, width, middle.measure(width)[1]))


class Footer(Widget):
    """Keeps the hint clear of the touch controls: between them, or else above."""

    touch = False

    def arrange(self, box: Box) -> None:
        room = box.width
        bottom = box.y + box.height
        if self.touch and room - 2 * BUTTONS_WIDTH > MIDDLE_NARROWEST:
            room -= 2 * BUTTONS_WIDTH
        elif self.touch:
            bottom -= BUTTONS_HEIGHT + GAP
        width, height = self.children[0].measure(room)
        self.children[0].place(Box(box.centre[0] - width / 2, bottom - height, width, height))


class MatchHud(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self._dodged_at = -inf
        self._status: tuple[int | None, ...] = ()
        self.banner = Readout(size=36, title=True, align="centre", letters=BANNER_LETTERS)
        self.banner.cast_shadow("#070b18")
        self.card = StyleCard()
        self.boss = self._boss_panel(session.world)
        pause = Pressable(PauseSign(Widget(), (19, 19)), session.pause, focusable=False)
        self.subtitle = Readout(size=18, color=CYAN, title=True, align="centre", letters="")
        self.subtitle.cast_shadow("#070b18")
        self.subtitle.visible = session.world.ascent is not None
        middle = Column(self.boss, Column(self.banner, self.subtitle, gap=-4))
        top = TopBar(self._status_panels(session.world), middle, self.card, pause)
        self._hint = Hint(session, HINT, 14, self.theme.muted, on_touch=None, align="centre")
        self._footer = Footer(DarkPanel(self._hint, (14, 6)))
        self.floats = self.add(FloatingText(most=5, label=lambda: Readout(size=20, title=True)))
        self._panels = self.add(Batch(top, self._footer), "wide-tall", (14, 14), order=1)
        self.update()

    def _status_panels(self, world: World) -> Widget:
        self.hp = Readout(size=20, title=True, lead="HP", letters="+-0123456789")
        self.health = Bar(("#ff3355", "#ff9a3c"), world.hero.health / tuning.HEALTH, height=12)
        self.score = Readout(size=17, color=GOLD, title=True)
        self.wave, self.enemies = Readout(size=15), Readout(size=15, align="end")
        self.lock = Readout(size=15, letters="Lock: none target 0123456789 HP")
        counts = Column(self.score, Widget(self.wave, self.enemies), gap=1)
        lines = Column(self.hp, batched(self.health), counts, gap=5)
        status = DarkPanel(lines, radius=16, width=222)
        self.upgrades = Emblems(size=26)
        self.upgrades.visible = world.ascent is not None
        lock = DarkPanel(self.lock, (14, 6), width=178)
        return Column(status, lock, self.upgrades, align="start")

    def _boss_panel(self, world: World) -> Widget:
        self.boss_name = Label(size=20, title=True)
        self.phase = Label(size=14, color="#ffb0c8")
        self.boss_health = batched(Bar((PINK, EMBER), _share_left(world.boss), height=15))
        heading = Row(self.boss_name, self.phase, gap=4, align="fill")
        return DarkPanel(Column(heading, self.boss_health, gap=4), radius=16, border="#a03c4cf0")

    def covered(self) -> float:
        """The share of the window's height that is above the foot of a boss's bar."""
        return (self.boss.box.y + self.boss.box.height) / self.area.height

    def on_event(self, event: Event) -> None:
        if isinstance(event, Styled):
            self.card.react(event, gently=self.session.settings.reduced_flashing)
        elif isinstance(event, Wasted):
            self.card.scold(event)
        elif isinstance(event, Dodged):
            self._dodged_at = self.session.time

    def on_jump(self) -> None:
        self._dodged_at = -inf
        self.boss.visible = True  # Or its bar would not be told.
        super().on_jump()

    def update(self) -> None:
        world = self.session.world
        if not world.hero.health or world.triumph:  # It makes way for the ending.
            since = world.triumph or world.hero.frame
            self.fade(1 - ease(since / LEAVES))
            self._panels.visible = since < LEAVES
        if world.ascent:
            self._show_ascent(world, world.ascent)
        self._show_status(world)
        self._show_boss(world.boss)
        self._show_banner(world)
        self.card.show(world.style)
        if self._footer.touch != self.session.settings.touch:
            self._footer.touch = self.session.settings.touch
            self._footer.changed()
        for widget in (self.health, self.boss_health, self.card, self._hint, self.floats):
            widget.animate(ursina.time.dt_unscaled)
        self.settle()

    def _show_ascent(self, world: World, run: Ascent) -> None:
        self.upgrades.show(run.upgrades)
        self._footer.visible = not run.is_between_waves
        self._hint.template = _tip(world) or HINT
        is_new = world.wave % tuning.WAVES_AN_ARENA == 1 and world.wave_age < BANNER
        if world.wave_break:
            self.subtitle.text, age = "Higher ranks heal more", world.wave_break
        else:
            self.subtitle.text, age = STAGES[world.arena].name if is_new else "", world.wave_age
        self.subtitle.fade(ease(min(age, BANNER - age) / BANNER_FADE))

    def _show_status(self, world: World) -> None:
        health = world.hero.health
        target = world.enemy(world.target)
        count = len(world.enemies) + world.waiting
        status = health, world.score, world.wave, count, target.health if target else None
        if status != self._status:
            self._status = status
            self.hp.text = f"HP {health} / {tuning.HEALTH}"
            self.health.value = health / tuning.HEALTH
            self.score.text = f"Score {world.score}"
            self.wave.text = f"Wave {world.wave}" + (f" / {WAVES}" if world.ascent else "")
            self.enemies.text = f"Enemies {count}"
            self.lock.text = f"Lock: target {target.health} HP" if target else "Lock: none"
            self.lock.color = CYAN if target else self.theme.muted

    def _show_boss(self, boss: Enemy | None) -> None:
        self.boss.visible = boss is not None
        self.boss_health.value = _share_left(boss)
        if boss:
            title = boss.current_phase.title
            self.boss_name.text = boss.character.name
            self.phase.text = f"Phase {boss.phase} · {title}" if title else ""

    def _show_banner(self, world: World) -> None:
        dodge_left = tuning.SLOW_MOTION - (self.session.time - self._dodged_at) / DT
        if world.wave_break:
            age = tuning.WAVE_BREAK - world.wave_break
            self._announce("WAVE CLEAR", MINT, min(age, world.wave_break))
        elif dodge_left > 0:
            self._announce("PERFECT DODGE", CYAN, dodge_left)
        elif world.wave_age < BANNER:
            color = GOLD if bosses_of(world.wave) else self.theme.text
            left = BANNER - world.wave_age
            self._announce(f"WAVE {world.wave}", color, min(world.wave_age, left))
        elif world.fury:
            self._announce("ENRAGED", FURY, world.lull - tuning.PATIENCE)
        else:
            self.banner.text = ""

    def _announce(self, text: str, color: str, ticks_from_an_end: float) -> None:
        self.banner.text = text
        self.banner.color = color
        self.banner.fade(ease(ticks_from_an_end / BANNER_FADE))


def _tip(world: World) -> str:
    """How to meet the enemy on the floor that comes latest in the roster."""
    phases = {enemy.kind: enemy.phase for enemy in world.enemies}
    key = next((key for key in reversed(CAST) if key in phases and CAST[key].tips), None)
    return CAST[key].tips[phases[key] - 1] if key else ""


def _share_left(boss: Enemy | None) -> float:
    return boss.health / boss.full_health if boss else 1.0
