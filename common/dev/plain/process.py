"""Sets a plain app up for the tool that a job names."""

import argparse
import gc
import random
import shlex
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from common.core.catalog import game_name
from common.core.errors import Parser, UsageError, one_line_errors
from common.core.flags import file_to_write, seed_number, window_size
from common.core.jobs import RESTART_STATUS, Job
from common.core.processes import INTERRUPTED, end_on_sigterm
from common.core.scripts import read_script
from common.dev.live.modules import GameModules
from common.dev.plain.deck import Deck
from common.dev.plain.keeping import cannot_repeat, record_on_exit
from common.dev.plain.play import play
from common.dev.plain.runner import Runner
from common.dev.plain.tape import PlainRecording, read_plain_recording
from common.sim import DT


def run_job(job: Job) -> int:
    with one_line_errors(), ExitStack() as leaving:
        flags, job = _our_flags(job)
        deck = Deck(_recording_for(job, flags.seed), is_recording=not job.recording)
        end_on_sigterm()
        try:
            return _run(job, deck, flags, leaving)
        except KeyboardInterrupt:
            return INTERRUPTED
        finally:
            if job.record:
                record_on_exit(deck, job.record)


def _run(job: Job, deck: Deck, flags: argparse.Namespace, leaving: ExitStack) -> int:
    """Each tool is loaded before the game's folder is on the path, where it could hide a module."""
    new_runner = partial(_runner, job, deck, flags, leaving)
    if job.mode == "play":
        return play(new_runner())
    if job.mode in ("dev", "replay"):
        return _work_on(job, deck, new_runner)
    from common.dev.plain.unattended import make_gif, verify

    runner = new_runner()
    return verify(runner) if job.mode == "verify" else make_gif(runner, job, flags.size)


def _work_on(job: Job, deck: Deck, new_runner: Callable[[], Runner]) -> int:
    from common.dev.live.saves import KitChanged, Saves
    from common.dev.plain.workbench import Workbench

    recording = deck.recording
    start = len(recording.frames) if deck.is_recording else recording.position_at(job.start * DT)
    end = None if job.end is None else recording.position_at(job.end * DT)
    runner = new_runner()
    with closing(Saves(runner.modules)) as saves:
        bench = Workbench(runner, saves, start, end)
        gc.freeze()  # A patch searches all other objects for the game's functions.
        try:
            return bench.run()
        except KitChanged:
            if deck.is_recording and deck.position and not deck.recording.unrepeatable:
                deck.so_far().write(Path(job.resume))
                runner.save_files.undo()
            return RESTART_STATUS


def _runner(job: Job, deck: Deck, flags: argparse.Namespace, leaving: ExitStack) -> Runner:
    def on_unrepeatable(cause: str) -> None:
        if deck.is_recording and not deck.recording.unrepeatable:
            deck.recording.unrepeatable = cause
            if job.record or job.mode == "dev":
                print(cannot_repeat(cause), file=sys.stderr)

    runner = Runner(GameModules(Path(job.script)), deck, unseen=job.mode == "verify")
    runner.tracker.on_unrepeatable = on_unrepeatable
    if job.mode == "play":  # `dev` puts such a file back before it replays.
        runner.save_files.on_read_back = lambda name: on_unrepeatable(
            f"it reads and rewrites {name}"
        )
    # Watching a recording must not change the player's saves.
    leaving.callback(runner.save_files.settle if deck.is_recording else runner.save_files.undo)
    runner.size = runner.size or flags.size
    runner.is_muted |= flags.mute
    return runner


def _our_flags(job: Job) -> tuple[argparse.Namespace, Job]:
    """The script gets them too, if it can. One that its code names is its own, and not ours."""
    script = read_script(Path(job.script))
    named = set() if job.recording else script.strings
    parser = Parser(prog=job.script, add_help=False, allow_abbrev=False)
    parser.set_defaults(seed=None, size=None, mute=False)
    if "--seed" not in named:
        parser.add_argument("--seed", type=seed_number)
    if "--size" not in named:
        parser.add_argument("--size", type=window_size)
    if "--mute" not in named:
        parser.add_argument("--mute", action="store_true")
    ours, others = argparse.ArgumentParser.parse_known_args(parser, job.flags)
    try:
        if job.record:
            file_to_write(job.record)
    except argparse.ArgumentTypeError as fault:
        raise UsageError(f"--record: {fault}") from None
    return ours, replace(job, flags=others) if script.refuses_flags else job


def _recording_for(job: Job, seed: int | None) -> PlainRecording:
    left = Path(job.resume)
    if job.recording and (recording := read_plain_recording(Path(job.recording))):
        if recording.flags:
            print(f"With the recorded flags: {shlex.join(recording.flags)!r}", file=sys.stderr)
        if recording.unrepeatable:
            print(cannot_repeat(f"{recording.unrepeatable!r:.200}"[1:-1]), file=sys.stderr)
        return recording
    if job.resume and left.exists() and (recording := read_plain_recording(left)):
        left.unlink()
        return recording
    seed = random.randrange(2**31) if seed is None else seed
    return PlainRecording(game_name(Path(job.script)), seed, job.flags)
