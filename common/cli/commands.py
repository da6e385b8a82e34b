"""What each command does. A tool is loaded only when its command is given."""

import argparse
import json
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

from common.core.catalog import find_games, find_script, listing_of
from common.core.errors import UsageError
from common.core.jobs import Job, Mode
from common.core.processes import end_on_sigterm

MATCHES = 20
SEARCH_SECONDS = 30


def play(args: argparse.Namespace) -> int:
    return Job.of("play", find_script(args.game), args.flags).run()


def open_menu(args: argparse.Namespace) -> int:
    from common.launcher import menu

    menu.open_menu()
    return 0


def list_games(args: argparse.Namespace) -> int:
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


def new(args: argparse.Namespace) -> int:
    from common.dev.new.create import new_game

    end_on_sigterm()
    script = new_game(args.name, args.template).relative_to(Path.cwd())
    hub = "game-hub" if Path(sys.argv[0]).stem == "game-hub" else f"python {sys.argv[0]}"
    print(f"Wrote {script}. Edit it while this runs:\n  {hub} dev {args.name}")
    return 0


def dev(args: argparse.Namespace) -> int:
    from common.dev.live.supervisor import run_live

    return run_live(Job.of("dev", find_script(args.game), args.flags))


def replay(args: argparse.Namespace) -> int:
    from common.cli.replay_job import replay_job
    from common.dev.live.supervisor import run_live

    if args.verify and (args.start, args.end) != (None, None):
        raise UsageError("--verify checks the whole recording, so it takes no --from or --to")
    mode: Mode = "replay"
    if args.verify or args.gif:
        mode = "verify" if args.verify else "gif"
    job = replay_job(mode, args.file, args.game, args.start or 0, args.end, args.gif, args.size)
    return run_live(job) if mode == "replay" else job.run()


def export(args: argparse.Namespace) -> int:
    from common.dev.export.package import export_game

    end_on_sigterm()
    exported = export_game(find_script(args.game), args.platform)
    print(*exported.notes, sep="\n", file=sys.stderr)
    print(exported.zip)
    if exported.fault is not None:
        print(f"error: the exported game does not start:\n{exported.fault}", file=sys.stderr)
        return 1
    return 0


def sim(args: argparse.Namespace) -> int:
    from common.dev.sim.pool import GameFailed

    if args.seconds is not None and not args.bots:
        raise UsageError("--seconds is the length of the search, and needs --bots")
    end_on_sigterm()
    try:
        (_hunt_with_bots if args.bots else _play_cpus)(args)
    except GameFailed as failure:
        print(failure, end="", file=sys.stderr)
        return failure.status
    return 0


def _play_cpus(args: argparse.Namespace) -> None:
    from common.dev.sim.matches import simulate
    from common.dev.sim.report import print_table

    results, seats = simulate(find_script(args.game), args.matches or MATCHES, args.seed, args.set)
    if args.json:
        print(json.dumps(results))
    else:
        print_table(results, seats)


def _hunt_with_bots(args: argparse.Namespace) -> None:
    from common.dev.bots.hunt import hunt
    from common.dev.bots.report import print_findings

    seconds = SEARCH_SECONDS if args.seconds is None else args.seconds
    findings = hunt(find_script(args.game), args.matches, args.seed, args.set, seconds)
    if args.json:
        print(json.dumps(asdict(findings)))
    else:
        print_findings(findings)


def bench(args: argparse.Namespace) -> int:
    from common.dev.bench.report import print_bench
    from common.dev.bench.runs import time_games

    if (arcade := args.arcade) and not (arcade := shutil.which(Path(arcade).absolute())):
        raise UsageError(f"--arcade needs a Python to run, and {args.arcade!r} is none")
    if args.game:
        games = [listing_of(find_script(args.game))]
    else:
        games = [game for game in find_games() if not game.problem]
    end_on_sigterm()
    results = time_games(games, with_hub=not args.game, rounds=args.rounds, arcade=arcade)
    if args.json:
        print(json.dumps(results))
    else:
        print_bench(results)
    return 0
