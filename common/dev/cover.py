"""Captures a game's hub cover from a demo: `python -m common.dev.cover GAME TICK [flags]`."""

import argparse
from dataclasses import replace

from PIL import Image

from common.dev.load import load_game
from common.errors import Parser, one_line_errors
from common.flags import parse_flags, whole_number
from common.launcher.catalog import find_script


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
        from common.engine import ursina
        from common.window import Window

        flags = replace(flags, demo=True, mute=True, quality="high")
        driver = Driver(game, flags, Window(game.title, flags))
    driver.frames(args.tick, draw=False)
    ursina.camera.ui.hide()
    cover = driver.picture().resize((960, 540), Image.Resampling.LANCZOS)
    cover.save(script.parent / "cover.jpg", quality=90)


if __name__ == "__main__":
    main()
