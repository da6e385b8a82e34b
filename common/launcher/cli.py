"""The hub's command line."""

import argparse
import json
import sys
from collections.abc import Sequence

from common.errors import Parser, one_line_errors
from common.flags import seed_number, whole_number
from common.launcher.catalog import find_games, find_script, read_listing
from common.launcher.children import play

MOST_MATCHES = 100_000


def main(words: Sequence[str] | None = None) -> int:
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
    playing.add_argument("game", metavar="GAME|PATH")
    flags = playing.add_argument("flags", nargs=argparse.REMAINDER, help="passed on to the game")
    flags.required = False
    playing.set_defaults(run=lambda args: play(find_script(args.game), args.flags))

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
    bench.add_argument("--json", action="store_true", help="print JSON")
    bench.set_defaults(run=_bench)
    return parser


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
    results = bench(games, with_hub=not args.game)
    if args.json:
        print(json.dumps(results))
    else:
        print_bench(results)
    return 0
