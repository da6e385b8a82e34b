"""The hub's command line."""

import argparse
import io
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from common.errors import Parser, UsageError, one_line_errors
from common.flags import file_to_write, seed_number, whole_number, window_size
from common.launcher.catalog import find_games, find_script, read_listing
from common.launcher.children import run_python
from common.sim import ticks

MOST_MATCHES = 100_000


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A title may be more than a terminal can show.
    with one_line_errors():
        args = _parser().parse_args(words)
        return int(args.run(args))


def _parser() -> Parser:
    parser = Parser(description="With no command, opens the menu of games.")
    parser.set_defaults(run=_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    listing = commands.add_parser("list", help="list the games")
    listing.add_argument("--json", action="store_true", help="print JSON")
    listing.set_defaults(run=_list)

    playing = commands.add_parser("play", help="run a game, a folder or any Ursina script")
    _take_game_and_flags(playing)
    playing.set_defaults(run=lambda args: run_python([find_script(args.game), *args.flags]))

    new = commands.add_parser("new", help="start a game of your own, in the current directory")
    new.add_argument("name", metavar="NAME")
    new.add_argument("--template", type=str.lower, choices=("2d", "3d"), default="2d")
    new.set_defaults(run=_new)

    dev = commands.add_parser("dev", help="play with live reload and the inspector (F1)")
    _take_game_and_flags(dev)
    dev.set_defaults(run=_dev)

    replay = commands.add_parser("replay", help="watch or check a recording, or make a GIF of it")
    replay.add_argument("file", metavar="FILE", type=Path)
    mode = replay.add_mutually_exclusive_group()
    mode.add_argument("--verify", action="store_true", help="with no window; exit 1 if it differs")
    mode.add_argument("--gif", type=file_to_write, metavar="OUT", help="of up to 60 seconds")
    replay.add_argument("--from", dest="start", type=_moment, metavar="SECONDS")
    replay.add_argument("--to", dest="end", type=_moment, metavar="SECONDS", help="a window loops")
    replay.add_argument("--game", metavar="GAME|PATH", help="for a game that the hub does not list")
    replay.add_argument("--size", type=window_size, metavar="WxH", help="a GIF is half of this")
    replay.set_defaults(run=_replay)

    sim = commands.add_parser("sim", help="play matches between CPUs, with no window")
    sim.add_argument("game", metavar="GAME")
    matches = whole_number(1, MOST_MATCHES)
    sim.add_argument("--matches", type=matches, default=20, metavar="N", help="20 by default")
    sim.add_argument("--seed", type=seed_number, default=0, metavar="N", help="the first match's")
    sim.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="as in a game")
    sim.add_argument("--json", action="store_true", help="print JSON")
    sim.set_defaults(run=_sim)

    bench = commands.add_parser("bench", help="time the games against an empty Ursina window")
    bench.add_argument("game", metavar="GAME", nargs="?", help="the hub and all games by default")
    rounds = whole_number(1, 99)
    bench.add_argument("--rounds", type=rounds, default=1, metavar="N", help="take the median of N")
    bench.add_argument("--json", action="store_true", help="print JSON")
    bench.set_defaults(run=_bench)

    export = commands.add_parser("export", help="make a zip that runs without Python")
    export.add_argument("game", metavar="GAME")
    platforms = ("linux", "windows", "macos")
    export.add_argument("--platform", type=str.lower, choices=platforms, help="this one by default")
    export.set_defaults(run=_export)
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


def _menu(args: argparse.Namespace) -> int:
    from common.launcher.menu import open_menu

    open_menu()
    return 0


def _list(args: argparse.Namespace) -> int:
    games = find_games()
    if args.json:
        print(json.dumps([{"name": game.name} | vars(game) for game in games], default=str))
        return 0
    widths = [max((len(getattr(g, key)) for g in games), default=0) for key in ("name", "title")]
    for game in games:
        about = f"cannot start: {game.problem}" if game.problem else game.tagline
        line = f"{game.name:{widths[0]}}  {game.title:{widths[1]}}  {about}".rstrip()
        print("".join(letter if letter.isprintable() else " " for letter in line))
    return 0


def _new(args: argparse.Namespace) -> int:
    from common.dev.new import new_game

    script = new_game(args.name, args.template).relative_to(Path.cwd())
    hub = "game-hub" if Path(sys.argv[0]).stem == "game-hub" else f"python {sys.argv[0]}"
    print(f"Wrote {script}. Edit it while this runs:\n  {hub} dev {args.name}")
    return 0


def _dev(args: argparse.Namespace) -> int:
    from common.dev.jobs import Job, run_live

    return run_live(Job(str(find_script(args.game)), args.flags))


def _replay(args: argparse.Namespace) -> int:
    from common.dev.jobs import replay_job, run_live

    if args.verify and (args.start, args.end) != (None, None):
        raise UsageError("--verify checks the whole recording, so it takes no --from or --to")
    job = replay_job(args.file, args.game, args.start or 0, args.end, args.gif, args.size)
    return job.run("common.dev.replay") if args.verify or args.gif else run_live(job)


def _export(args: argparse.Namespace) -> int:
    from common.dev.export import export

    try:
        print(export(find_script(args.game), args.platform))
    except KeyboardInterrupt:
        return 130
    return 0


def _sim(args: argparse.Namespace) -> int:
    from common.dev.sim import GameFailed, simulate
    from common.dev.sim_report import print_table

    try:
        results = simulate(find_script(args.game), args.matches, args.seed, args.set)
    except GameFailed as failure:
        print(failure, end="", file=sys.stderr)
        return failure.status
    except KeyboardInterrupt:
        return 130
    if args.json:
        print(json.dumps(results))
    else:
        print_table(results)
    return 0


def _bench(args: argparse.Namespace) -> int:
    from common.dev.bench import bench, print_bench

    if args.game:
        games = [read_listing(find_script(args.game).parent)]
    else:
        games = [game for game in find_games() if not game.problem]
    results = bench(games, with_hub=not args.game, rounds=args.rounds)
    if args.json:
        print(json.dumps(results))
    else:
        print_bench(results)
    return 0
