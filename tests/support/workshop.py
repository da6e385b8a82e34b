"""`dev` and `replay` in the tests' own window, on a fake clock."""

from common.core.flags import Flags
from common.dev.live.host import Host
from common.dev.live.reloader import Reloader
from common.engine import ursina
from common.engine.patches.updates import use_main_module
from common.input import Press
from common.input.devices import devices
from common.sim import DT
from common.storage.folders import Storage
from tests.support.desktop import wait_until
from tests.support.screen import Screen

COUNTER = """\
from dataclasses import dataclass, field

from common import Game, run
from common.audio import tone
from common.engine import Entity
from common.hud import Hud, Label
from common.sim import Area, Outcome, press

SPEED = 1
CAPTION = "at"


@dataclass
class Walker:
    x: float = 0
    y: float = 0
    state: str = "idle"
    frame: int = 0

    @property
    def hit_boxes(self):
        return [Area(self.x + 1, 0, 0.5, 0.5)] if self.state == "walk" else []

    @property
    def hurt_boxes(self):
        return [Area(self.x, 0, 0.5, 1)]


@dataclass
class World:
    walker: Walker = field(default_factory=Walker)
    age: int = 0


def step(world, buttons):
    world.age += 1
    world.walker.x += SPEED * buttons[0].x
    world.walker.state = "walk" if buttons[0].x else "idle"
    world.walker.frame = world.age % 10
    return []


class View(Entity):
    def __init__(self, session):
        super().__init__()
        self.session, self.label = session, Hud().add(Label())

    def update(self):
        self.label.text = f"{CAPTION} {self.session.world.walker.x:.0f}"


run(
    Game(
        title="Counter",
        new_world=lambda seed, setup: World(),
        step=step,
        outcome=lambda world: Outcome(over=False),
        cpu=lambda seat: lambda world: press(hold=("right",)),
        controls=[{"left": "a", "right": "d"}],
        view=View,
        sounds=lambda: {"beep": tone("sine", 440, 0.1)},
    )
)
"""


def write_counter(parent):
    (folder := parent / "counter").mkdir()
    (folder / "game.toml").write_text('title = "Counter"')
    (script := folder / "__main__.py").write_text(COUNTER)
    return script


def rewrite(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


class Workshop(Screen):
    def __init__(self, script, window, storage=None, recording=None, **flags):
        self.now, self.script, self.base = 0.0, script, window.base
        self._main = ursina.main.__main__
        flags = Flags(**{"seed": 1} | flags)
        self.host = Host(
            Reloader(script),
            lambda game: flags,
            window,
            storage or Storage(),
            recording,
            clock=lambda: self.now,
        )
        self.reload(script)
        self.resize(*flags.size)

    def close(self):
        self.host.close()
        self.host.reloader.close()
        use_main_module(self._main)

    @property
    def app(self):
        return self.host.app

    @property
    def source(self):
        return self.host.source

    @property
    def tick(self):
        return self.source.timeline.tick

    def frames(self, count=1, seconds=DT, *, draw=False):
        self.base.win.set_active(draw)
        for _ in range(count):
            self.now += seconds
            self.host.frame()
        self.base.win.set_active(True)

    def keys(self, *names):
        """As F1 names them. No time passes."""
        for name in names:
            key, shift = name.lower().removeprefix("shift+"), name.startswith("Shift+")
            self.press(key, shift=shift)
            self.press(key, down=False)

    def press(self, name, **how):
        devices().send(Press(name, **how))
        self.frames(1, 0)

    def edit(self, old, new, path=None):
        rewrite(path or self.script, old, new)
        self.reload(path or self.script)

    def reload(self, path):
        self.host.reload({path})
        wait_until(lambda: self.frames(1, 0) or not (self.app and self.app.mixer._expected))

    def shows(self, phrase):
        return any(phrase in text for text in self.texts())
