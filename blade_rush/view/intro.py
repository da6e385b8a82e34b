"""The title, the keys, and the hero under the moon."""

from math import sin

from blade_rush.music import ARRANGEMENTS
from blade_rush.rules.world import World
from blade_rush.view.camera import IntroCamera
from blade_rush.view.cards import BesideTheHero, begins_a_run, slash
from blade_rush.view.hero import HeroView
from blade_rush.view.marks import Marks
from blade_rush.view.palette import CYAN, PINK
from blade_rush.view.plates import Mural, Plate
from blade_rush.view.scenery import Scenery
from common import Session
from common.hud import Column, Grid, Hint, Hud, Label, Row, Widget
from common.input import InputEvent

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


def show_intro(session: Session[World]) -> None:
    IntroCamera(session)
    Scenery(session, low=True)
    Marks(session, HeroView(session, posing=True), None)
    Intro(session)
    session.audio.music(ARRANGEMENTS[0], 0.55)


class Intro(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        muted = session.theme.muted

        def key(name: str, job: str) -> Widget:
            cap = Hint(session, name, 14, CYAN, title=True, align="centre", shrink=True)
            return Row(
                Plate(cap, (6, 4), radius=6, width=72, fill="#16243ce0", border="#3a547a"),
                Label(job, 15),
            )

        self._prompt = Label("Tap anywhere or press any key to start.", 19, title=True, shrink=True)
        title = Label("Blade Rush", 82, title=True, shrink=True, lead="Blade")
        content = Column(
            Column(title, slash(CYAN, PINK), gap=-8),
            Label(TAGLINE, 16, muted),
            Grid(*(key(*entry) for entry in KEYS), narrowest=190, gap=6),
            self._prompt,
            gap=16,
        )
        card = Plate(content, (26, 20), radius=22, width=490, fill="#070b18e8")
        self.add(Mural(BesideTheHero(card)), "wide-tall")

    def update(self) -> None:
        self._prompt.node.set_alpha_scale(0.82 + 0.18 * sin(self.session.time * 4))
        super().update()

    def handle(self, event: InputEvent) -> bool:
        if begins := begins_a_run(self.session, event):
            self.session.audio.play("menu_confirm")
            self.session.start()
        return begins
