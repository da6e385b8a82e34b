"""The title, the keys, and the hero under the moon."""

from blade_rush.music import ARRANGEMENTS
from blade_rush.rules.world import World
from blade_rush.view.camera import MenuCamera
from blade_rush.view.hero import HeroView
from blade_rush.view.marks import Marks
from blade_rush.view.palette import CYAN, PINK
from blade_rush.view.scenery import Scenery
from blade_rush.view.widgets import BesideTheHero, DarkPanel, Prompt, underline
from common import Session
from common.hud import Batch, Column, Grid, Hint, Hud, Label, Row, Widget
from common.input import InputEvent

TAGLINE = "Cut, launch and chase them into the air. Mix your moves to climb from D to SS."
MOUSE = "{Click|key:slash} slashes, {right click|key:launch} launches, {Shift|key:dash} dashes."
KEYS = {
    "{WASD|up left down right}": "Move", "{J|slash}": "Slash combo", "{L|launch}": "Launcher",
    "{G|gun}": "Pistol (hold)", "{K|dash}": "Dash", "{I|lock}": "Lock on",
    "{Space|jump}": "Jump, air chase", "{P|=pad_start}": "Pause",
}  # fmt: skip


def show_menu(session: Session[World]) -> None:
    MenuCamera(session)
    Scenery(session, low=True)
    Marks(session, HeroView(session, posing=True), crowd=None)
    Menu(session)
    session.audio.music(ARRANGEMENTS[0], volume=0.55)


def _key_cap(session: Session[World], template: str) -> Widget:
    letters = Hint(session, template, 14, CYAN, title=True, align="centre", shrink=True)
    return DarkPanel(letters, (6, 4), radius=6, width=72, fill="#16243ce0", border="#3a547a")


class Menu(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self._prompt = Prompt(session, "Tap anywhere or press any key to start.", size=19)
        title = Label("Blade Rush", 82, title=True, shrink=True, lead="Blade")
        heading = Column(title, underline(CYAN, PINK), gap=-8)
        tagline = Label(TAGLINE, 16, session.theme.muted)
        rows = (Row(_key_cap(session, keys), Label(job, 15)) for keys, job in KEYS.items())
        mouse = Hint(session, MOUSE, 15, session.theme.muted)
        keys = Column(Grid(*rows, narrowest=190, gap=6), mouse)
        content = Column(heading, tagline, keys, self._prompt, gap=16)
        card = DarkPanel(content, (26, 20), radius=22, width=490, fill="#070b18e8")
        self.add(Batch(BesideTheHero(card)), "wide-tall")

    def handle(self, event: InputEvent) -> bool:
        if begins := self._prompt.is_answered_by(event):
            self.session.audio.play("menu_confirm")
            self.session.start()
        return begins
