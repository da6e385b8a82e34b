"""Captures a game's hub cover from a demo: `python -m common.dev.cover GAME TICK [flags]`."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, ImageOps

from common.dev.load import load_game
from common.errors import Parser, one_line_errors
from common.flags import parse_flags, whole_number
from common.launcher.catalog import COVER, COVER_SIZE, find_script

if TYPE_CHECKING:
    from common.window import Window


def save_cover(window: Window, folder: Path) -> str:
    """The scene without its HUD. Returns what to tell the user."""
    from common.engine import ursina

    ursina.camera.ui.hide()
    for _ in range(2):  # The second brings the first to the front.
        window.base.graphicsEngine.render_frame()
    ursina.camera.ui.show()
    try:
        cover = ImageOps.fit(window.picture(), COVER_SIZE, Image.Resampling.LANCZOS)
        cover.save(folder / COVER, quality=90)
    except OSError as error:
        return f"The cover cannot be saved ({error.strerror or error})."
    return f"The cover is saved in {folder / COVER}"


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("tick", type=whole_number(1, 36_000))
    parser.add_argument("flags", nargs=argparse.REMAINDER)
    with one_line_errors():
        args = parser.parse_args()
        script = find_script(args.game)
        game = load_game(script)
        flags = parse_flags(["--seed", "0", *args.flags], game.title, game.options)
        from common.dev.driver import Driver
        from common.window import Window

        flags = replace(flags, demo=True, mute=True, quality="high")
        driver = Driver(game, flags, Window(game.title, flags))
    driver.frames(args.tick, draw=False)
    driver.frames(2, 0)
    print(save_cover(driver.app.window, script.parent))


if __name__ == "__main__":
    main()
