"""Reads the command line, and runs its command."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from common.cli import commands
from common.core.errors import Parser, need_a_working_directory, one_line_errors
from common.core.flags import file_to_write, seed_number, whole_number, window_size
from common.core.processes import INTERRUPTED
from common.sim import ticks

MOST_MATCHES = 100_000


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A title may be more than a terminal can show.
    try:
        with one_line_errors():
            args = make_parser().parse_args(words)
            need_a_working_directory()
            return int(args.run(args))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # Whoever was reading has had enough.
        return 0


def make_parser() -> Parser:
    parser = Parser(description="With no command, opens the menu of games.")
    parser.set_defaults(run=commands.open_menu)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    listing = subparsers.add_parser("list", help="list the games")
    listing.add_argument("--json", action="store_true", help="print JSON")
    listing.set_defaults(run=commands.list_games)

    playing = subparsers.add_parser("play", help="run a game, a folder or any Ursina script")
    _take_game_and_flags(playing)
    playing.set_defaults(run=commands.play)

    new = subparsers.add_parser("new", help="start a game of your own, in the current directory")
    new.add_argument("name", metavar="NAME")
    templates = ("2d", "3d", "ursina", "platformer", "fps")
    new.add_argument("--template", type=str.lower, choices=templates, default="2d")
    new.set_defaults(run=commands.new)

    dev = subparsers.add_parser("dev", help="play with live reload and the inspector (F1)")
    _take_game_and_flags(dev)
    dev.set_defaults(run=commands.dev)

    replay = subparsers.add_parser("replay", help="watch or check a recording, or make a GIF of it")
    replay.add_argument("file", metavar="FILE", type=Path)
    mode = replay.add_mutually_exclusive_group()
    mode.add_argument("--verify", action="store_true", help="with no window; exit 1 if it differs")
    mode.add_argument("--gif", type=file_to_write, metavar="OUT", help="of up to 60 seconds")
    replay.add_argument("--from", dest="start", type=_moment, metavar="SECONDS")
    replay.add_argument("--to", dest="end", type=_moment, metavar="SECONDS", help="a window loops")
    replay.add_argument("--game", metavar="GAME|PATH", help="for a game that the hub does not list")
    replay.add_argument("--size", type=window_size, metavar="WxH", help="a GIF is half of this")
    replay.set_defaults(run=commands.replay)

    sim = subparsers.add_parser("sim", help="play matches between CPUs, with no window")
    sim.add_argument("game", metavar="GAME")
    matches = whole_number(1, MOST_MATCHES)
    sim.add_argument("--matches", type=matches, metavar="N", help="20 by default")
    sim.add_argument("--bots", action="store_true", help="look for ways to win without thinking")
    seconds = whole_number(0, 86_400)
    sim.add_argument("--seconds", type=seconds, metavar="N", help="of that search; 30 by default")
    sim.add_argument("--seed", type=seed_number, default=0, metavar="N", help="the first match's")
    sim.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="as in a game")
    sim.add_argument("--json", action="store_true", help="print JSON")
    sim.set_defaults(run=commands.sim)

    bench = subparsers.add_parser("bench", help="time the games against an empty Ursina window")
    bench.add_argument("game", metavar="GAME", nargs="?", help="the hub and all games by default")
    rounds = whole_number(1, 99)
    bench.add_argument("--rounds", type=rounds, default=1, metavar="N", help="take the median of N")
    bench.add_argument("--arcade", metavar="PYTHON", help="the path of one that has Arcade")
    bench.add_argument("--json", action="store_true", help="print JSON")
    bench.set_defaults(run=commands.bench)

    export = subparsers.add_parser("export", help="make a zip that runs without Python")
    export.add_argument("game", metavar="GAME")
    platforms = ("linux", "windows", "macos")
    export.add_argument("--platform", type=str.lower, choices=platforms, help="this one by default")
    export.set_defaults(run=commands.export)
    return parser


def _take_game_and_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", metavar="GAME|PATH")
    flags = command.add_argument("flags", nargs=argparse.REMAINDER, help="passed on to the game")
    flags.required = False


def _moment(text: str) -> int:
    """Seconds, or minutes and seconds, as a tick."""
    if not (parts := re.fullmatch(r"(?:(\d{1,3}):)?(\d{1,6}\.?\d*|\.\d+)", text.strip())):
        raise argparse.ArgumentTypeError(f"{text!r} is not a time such as 12, 7.5 or 1:30")
    return ticks(seconds=60 * int(parts[1] or 0) + float(parts[2]))
