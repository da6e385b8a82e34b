"""Captures a game's hub cover from a demo: `python -m common.dev.cover GAME TICK [flags]`."""

import argparse
from dataclasses import replace

from common.app.window import Window
from common.core.catalog import cover_of, find_script
from common.core.errors import Parser, one_line_errors
from common.core.flags import parse_flags, whole_number
from common.dev.cover.picture import save_cover
from common.dev.driver import Driver
from common.dev.load import load_game
from common.engine import ursina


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
        flags = replace(flags, demo=True, mute=True, quality="high")
        driver = Driver(game, flags, Window(game.title, replace(flags, fits_the_screen=False)))
    driver.frames(args.tick, draw=False)
    driver.frames(2, 0)
    print(save_cover(cover_of(script), without=[ursina.camera.ui]))


if __name__ == "__main__":
    main()
