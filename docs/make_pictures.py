"""Makes the docs' pictures and the games' previews: `python docs/make_pictures.py`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from common.app.screenshot import picture
from common.app.sources import TickSource
from common.app.window import Window
from common.core.catalog import PREVIEWS, find_games, find_script
from common.core.flags import Flags, parse_flags
from common.dev.driver import Driver
from common.dev.inspector.inspector import Inspector
from common.dev.load import load_game
from common.dev.rewind.sources import RewindableTicks
from common.engine import ursina
from common.launcher.menu import Menu
from common.storage.folders import Storage

PICTURES = Path(__file__).resolve().with_name("pictures")
REEL_SIZE = (576, 324)
REEL_FRAMES = 20
PREVIEW_SIZE = (512, 288)
PREVIEW_FRAMES = 56
FRAME_MS = 70
COLORS = 128
# Each game's demo, and the tick at which its clip begins.
CLIPS = {
    "blade_rush": ("--set wave=9", 440),
    "rumble_row": ("--set p1=reaper_on_wheels --set p2=the_brick", 470),
    "neon_smash": ("--set stage=skyline --set p1=unicorn --set p2=mage", 480),
    "hoja_del_alba": ("--set wave=12", 480),
    "retro_rumble": ("--set stage=pretty_palace --set p1=holo --set p2=rosie", 300),
}


def demo(window: Window, name: str, source: TickSource[Any] | None = None) -> Driver[Any]:
    game = load_game(find_script(name))
    (words, tick) = CLIPS[name]
    flags = parse_flags(words.split(), game.title, game.options)
    flags = replace(flags, seed=0, demo=True, mute=True, quality="high")
    driver = Driver(game, flags, window, source=source)
    driver.frames(tick, draw=False)
    driver.frames(3, 0)
    return driver


def make_reel(window: Window) -> None:
    frames = []
    for name in CLIPS:
        driver = demo(window, name)
        clip = []
        for _ in range(REEL_FRAMES):
            driver.frames(1, FRAME_MS / 1000)
            clip.append(driver.last_picture().resize(REEL_SIZE, Image.Resampling.BOX))
        palette = clip[REEL_FRAMES // 2].quantize(COLORS, Image.Quantize.FASTOCTREE, kmeans=2)
        frames += [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in clip]
        driver.app.close()
    first, *rest = frames
    first.save(PICTURES / "games.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def make_previews(window: Window) -> None:
    """What each game's card plays in the hub."""
    for name in CLIPS:
        driver = demo(window, name)
        ursina.camera.ui.hide()
        driver.frames(2, 0)
        frames = []
        for _ in range(PREVIEW_FRAMES):
            driver.frames(1, FRAME_MS / 1000)
            frames.append(driver.last_picture().resize(PREVIEW_SIZE, Image.Resampling.LANCZOS))
        ursina.camera.ui.show()
        driver.app.close()
        first, *rest = frames
        path = find_script(name).with_name(PREVIEWS[0])
        first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, quality=62)


def make_inspector(window: Window) -> None:
    source = RewindableTicks[Any]()
    driver = demo(window, "rumble_row", source)
    inspector = Inspector(driver.app, source, PICTURES, lambda: True)
    inspector.shown = {"boxes", "states", "buttons"}
    world = driver.app.world
    while world.freeze or not any(fighter.hit_boxes for fighter in world.fighters):
        driver.frames(draw=False)
    source.held = True
    driver.picture().save(PICTURES / "inspector.jpg", quality=85)
    ursina.destroy(inspector, force_destroy=True)
    driver.app.close()


def make_menu(window: Window) -> None:
    Menu(window, find_games, Storage())
    ursina.time.dt = ursina.time.dt_unscaled = 0.1
    for _ in range(20):
        window.base.taskMgr.step()
    picture().save(PICTURES / "menu.jpg", quality=85)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    opened = Window("pictures", Flags())
    for make in (make_reel, make_previews, make_inspector, make_menu):
        make(opened)
