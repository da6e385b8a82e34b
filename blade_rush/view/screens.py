"""The intro and "Fallen". On both, a tap or nearly any key begins a run."""

import re
from math import sin

from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import RANKS
from blade_rush.rules.world import World
from blade_rush.view.palette import CYAN, EMBER, PINK, RANK_COLORS
from common import Session
from common.gfx import Shape, gradient, polygon
from common.hud import Column, Drawing, Grid, Hint, Hud, Label, Modal, Panel, Row, Widget
from common.hud.widget import Box
from common.input import InputEvent, Pointer, Press

DEAF_SECONDS = 0.5
OWN_JOBS = re.compile(r"escape|p|f\d+|[lr](alt|meta)")  # The last two switch windows.
# After a fall, Start is a pad's only way to the menu, and a thumb may still be on the stick.
NO_RESTART = re.compile(r"pad_(start|left|right|up|down)")
TAGLINE = "Cut, launch and chase them into the air. Mix your moves to climb from D to SS."
KEYS = (
    ("{WASD|up left down right}", "Move"),
    ("{J|slash}", "Slash combo"),
    ("{L|launch}", "Launcher"),
    ("{G|gun}", "Pistol (hold)"),
    ("{K|dash}", "Dash"),
    ("{I|lock}", "Lock on"),
    ("{Space|jump}", "Jump, air chase"),
    ("P", "Pause"),
)


def _begins_a_run(session: Session[World], event: InputEvent) -> bool:
    if session.paused:
        return False
    if isinstance(event, Press):
        return event.down and not OWN_JOBS.fullmatch(event.name)
    return isinstance(event, Pointer) and event.phase == "down"


def _slash(start: str, end: str) -> Drawing:
    def art(width: float, height: float) -> Shape:
        paint = gradient((0, 0), (width, 0), start, end)
        return polygon(
            [(0, 0), (width * 0.3, 1), (width, height), (width * 0.22, height - 2)], paint
        )

    return Drawing(420, 10, art)


class BesideTheHero(Widget):
    """At the left of a wide window, and at the foot of a tall one."""

    def arrange(self, box: Box) -> None:
        card, wide = self.children[0], box.width > 1.1 * box.height
        width, height = card.measure(box.width * 0.55 if wide else box.width)
        x = max(0.0, box.width * 0.225 - width / 2) if wide else (box.width - width) / 2
        card.place(
            Box(box.x + x, box.y + (box.height - height) * (0.5 if wide else 1), width, height)
        )


class Intro(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        muted = session.theme.muted

        def key(name: str, job: str) -> Widget:
            cap = Hint(session, name, 14, CYAN, title=True, align="centre", shrink=True)
            return Row(Panel(cap, (6, 4), radius=6, width=72, fill="#16243ce0"), Label(job, 15))

        self._prompt = Label("Tap anywhere or press any key to start.", 19, title=True, shrink=True)
        title = Label("Blade Rush", 82, title=True, shrink=True, lead="Blade")
        content = Column(
            Column(title, _slash(CYAN, PINK), gap=-8),
            Label(TAGLINE, 16, muted),
            Grid(*(key(*entry) for entry in KEYS), narrowest=190, gap=6),
            self._prompt,
            gap=16,
        )
        card = Panel(content, (26, 20), radius=22, width=490, fill="#070b18e8")
        self.add(BesideTheHero(card), "wide-tall")

    def update(self) -> None:
        self._prompt.node.set_alpha_scale(0.82 + 0.18 * sin(self.session.time * 4))
        super().update()

    def handle(self, event: InputEvent) -> bool:
        if begins := _begins_a_run(self.session, event):
            self.session.audio.play("menu_confirm")
            self.session.start()
        return begins


class Fallen(Modal):
    def __init__(self, session: Session[World]) -> None:
        world, theme = session.world, session.theme
        best = rank_of(world.style.best)
        result = f"You reached wave {world.wave} with a score of {world.score}."
        style = f"Best style this run: {RANKS[best].letter} — {RANKS[best].label}."
        title = Label("Fallen", 84, "#ff5560", title=True, align="centre")
        content = Column(
            Column(title, _slash(EMBER, PINK), gap=-8, align="centre"),
            Label(result, 21, align="centre"),
            Label(style, 21, RANK_COLORS[best], title=True, align="centre"),
            Label(
                "Tap anywhere or press any key to dive back in.", 16, theme.muted, align="centre"
            ),
            gap=14,
        )
        super().__init__(
            content, theme, session.audio, width=600, dim="#14030a38", delay=DEAF_SECONDS
        )
        self.session = session
        self._deaf_until = session.time + DEAF_SECONDS

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and NO_RESTART.fullmatch(event.name):
            return False
        if begins := self.session.time >= self._deaf_until and _begins_a_run(self.session, event):
            self.session.start()
        return begins
