"""Made-up games for the hub's menu, and waiting for them."""

import time

from common.input import Pointer
from common.launcher.cards import Card
from common.launcher.menu import DEAF_SECONDS
from tests.support.desktop import wait_until

NOTES_ITS_START = (
    "import pathlib; open(pathlib.Path(__file__).with_name('starts'), 'a').write('x')\n"
)
WAITS = "import time\nwhile not pathlib.Path(__file__).with_name('stop').exists(): time.sleep(0.05)"


def make_game(parent, name, code=NOTES_ITS_START, toml=None):
    (folder := parent / name).mkdir()
    (folder / "__main__.py").write_text(code)
    (folder / "game.toml").write_text(f'title = "{name}"' if toml is None else toml, "utf-8")
    return folder


def wait_for_the_game_to_end(screen):
    wait_until(lambda: screen.frames(draw=False) or screen.menu.running is None)
    time.sleep(DEAF_SECONDS)


def wait_to_read(screen, text):
    wait_until(lambda: screen.frames(draw=False) or any(text in each for each in screen.texts()))


def right_click(screen, widget=None):
    """On the first card, unless told otherwise."""
    screen.send(Pointer("move", *screen.pixel(widget or screen.widgets(Card)[0])))
    screen.tap("mouse3")
