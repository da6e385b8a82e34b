import compileall
import gc
import os
import signal
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, settings

from tests.support.desktop import ROOT, Desktop, start_xvfb

os.environ["ALSOFT_DRIVERS"] = "null"  # Tests make no noise.
# A run in the background, or under `nohup`, would hand every child these signals ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support.screen")


def pytest_configure(config):
    """Where bytecode caching is off, each of some hundreds of processes would compile it all."""
    if not hasattr(config, "workerinput"):
        for package in (ROOT / "common", *(toml.parent for toml in ROOT.glob("*/game.toml"))):
            compileall.compile_dir(package, quiet=2)


@pytest.fixture(autouse=True, scope="module")
def garbage_of_the_last_module():
    gc.unfreeze()
    gc.collect()


@pytest.fixture(autouse=True)
def frozen_heap():
    """Each change of scene collects, and would spend most of its time on pytest's own objects."""
    gc.freeze()


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test may touch the settings and records of whoever runs it."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / ".local/share"))


@pytest.fixture
def desktop(tmp_path):
    """A screen with a window manager, for programs that are played with real keys."""
    with Desktop(tmp_path) as screen:
        yield screen


@pytest.fixture(scope="session")
def window():
    """Ursina allows one window in a process, so the tests that run in this one share it."""
    # The server must outlast this process's connection, so it ends by itself when that closes.
    _, os.environ["DISPLAY"] = start_xvfb("-terminate")
    from panda3d.core import ExecutionEnvironment

    # Panda read the environment when it was imported, and would open on another screen.
    ExecutionEnvironment.set_environment_variable("DISPLAY", os.environ["DISPLAY"])
    from common.app.window import Window
    from common.core.flags import Flags
    from common.input.devices import devices

    opened = Window("tests", Flags(fps=0))
    devices().ignore("window-event")  # With no window manager, its focus means nothing.
    return opened


@pytest.fixture
def drive(window):
    """`drive(game, **flags)` runs a game in this process, a frame at a time."""
    from common.core.flags import Flags
    from tests.support.screen import Screen

    opened = []

    def start(game, storage=None, *, counts_down=False, **flags):
        if game.countdown and not counts_down:
            game = replace(game, countdown=0)
        while opened:
            opened.pop().close()
        opened.append(Screen(game, Flags(**{"seed": 1} | flags), window, storage))
        return opened[0]

    yield start
    while opened:
        opened.pop().close()


@pytest.fixture
def workshop(window):
    """`workshop(script, **flags)` runs a game as `dev` does, in this process."""
    from tests.support.workshop import Workshop

    opened = []

    def start(script, **options):
        while opened:
            opened.pop().close()
        opened.append(Workshop(script, window, **options))
        return opened[0]

    yield start
    while opened:
        opened.pop().close()


@pytest.fixture
def open_hub(drive, window):
    """`open_hub(games, storage)` opens the hub's menu, on a list or a function that gives one."""
    from common.engine import ursina
    from common.input.devices import devices
    from common.launcher.menu import Menu
    from common.storage.folders import Storage
    from tests.support.tiny_game import GAME

    listeners = list(devices().listeners)
    screen = drive(GAME)
    screen.app.close()
    ursina.time.dt = ursina.time.dt_unscaled = 1 / 60
    screen.close = screen.unplug_all

    def start(games, storage=None):
        find = games if callable(games) else lambda: games
        screen.menu = Menu(window, find, storage or Storage())
        screen.frames(2)
        return screen

    yield start
    screen.menu.close()
    ursina.scene.clear()
    devices().listeners[:] = listeners
    window.fps = 0
