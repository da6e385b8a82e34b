"""The title, the keys, and the hero under the moon."""

from blade_rush.music import ARRANGEMENTS
from blade_rush.rules.ascent import MODE, WAVES
from blade_rush.rules.world import World
from blade_rush.view.camera import MenuCamera
from blade_rush.view.hero import HeroView
from blade_rush.view.marks import Marks
from blade_rush.view.palette import CYAN, GOLD, PINK
from blade_rush.view.scenery import Scenery
from blade_rush.view.widgets import BesideTheHero, DarkPanel, Prompt, underline
from common import Session
from common.hud import Batch, Column, Grid, Hint, Hud, Label, Row, Widget
from common.input import InputEvent, Pointer, Press

TAGLINE = "Cut, launch and chase them into the air. Mix your moves to climb from D to SS."
MOUSE = "{Click|key:slash} slashes, {right click|key:launch} launches, {Shift|key:dash} dashes."
ASCENT = "Nine waves, three arenas, eight upgrades, one throne."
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


def _ascent_record(session: Session[World]) -> str:
    bests = session.records_of(MODE).bests
    if "Grade" in bests:
        return f"Best grade {bests['Grade']}"
    return f"Best wave {bests['Wave']} / {WAVES}" if "Wave" in bests else ""


def _ascent_panel(session: Session[World]) -> Widget:
    name = Row(_key_cap(session, "{L|launch}"), Label("Ascent", 22, GOLD, title=True))
    heading = Row(name, Label(_ascent_record(session), 14, session.theme.muted), align="fill")
    content = Column(heading, Label(ASCENT, 15, shrink=True), gap=2)
    return DarkPanel(content, (14, 8), fill="#2a1e3ce0", border="#c89a3cf0")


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
        self.ascent = _ascent_panel(session)
        content = Column(heading, tagline, keys, self._prompt, self.ascent, gap=13)
        card = DarkPanel(content, (26, 20), radius=22, width=490, fill="#070b18e8")
        self.add(Batch(BesideTheHero(card)), "wide-tall")

    def handle(self, event: InputEvent) -> bool:
        if not self._prompt.is_answered_by(event):
            return False
        self.session.audio.play("menu_confirm")
        self.session.start({"mode": MODE} if self._asks_for_ascent(event) else None)
        return True

    def _asks_for_ascent(self, event: InputEvent) -> bool:
        if isinstance(event, Pointer):
            return self.ascent.contains(event.x / self.unit, event.y / self.unit)
        if isinstance(event, Press) and event.name != "enter":
            return (0, "launch") in self.session.actions_of(event)
        return False
