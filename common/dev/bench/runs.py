"""All that `bench` times: the hub, each game's menu, stages and modes, and two crowded scenes."""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from common.core.catalog import COVER, Listing, script_in
from common.core.errors import UsageError
from common.core.manifest import MANIFEST
from common.core.scripts import Kind, read_script
from common.dev.bench.art import make_art
from common.dev.bench.timing import SCENES, Result, Stopwatch, Words

MENU_SECONDS = 3
SETUP_SECONDS = 6
HEAVIEST_SECONDS = 16
JAM = 200  # Games.
WINDOW = ("--fps=0", "--size=1280x720", "--seed=0")


def time_games(
    games: Sequence[Listing], *, with_hub: bool, rounds: int = 1, arcade: str | None = None
) -> list[Result]:
    """`arcade` is a Python that has that library."""
    if sys.platform != "linux":
        raise UsageError("bench reads memory from /proc, so it runs on Linux only")
    with tempfile.TemporaryDirectory() as temporary:
        watch = Stopwatch(Path(temporary), rounds)
        results = [*_time_the_hub(watch, games)] if with_hub else []
        for game in games:
            results += _time_a_game(watch, game)
        return [*results, *_time_the_crowds(watch, arcade)] if with_hub else results


def _time_the_hub(watch: Stopwatch, games: Sequence[Listing]) -> Iterator[Result]:
    yield watch.time("hub", MENU_SECONDS, [SCENES / "menu.py"])
    jam = watch.folder / "jam"
    for number in range(JAM - len(games)):
        (folder := jam / f"game_{number}").mkdir(parents=True)
        shutil.copy(SCENES / "stock_sprites.py", folder / "main.py")
        if cover := games[number % len(games)].cover:
            shutil.copy(cover, folder / COVER)
        if number % 2:
            (folder / MANIFEST).write_text(f'title = "Game {number}"\ntagline = "One of many."')
    jam.mkdir(exist_ok=True)
    yield watch.time(f"hub, {JAM} games", MENU_SECONDS, [SCENES / "menu.py"], start_in=jam)


def _time_a_game(watch: Stopwatch, game: Listing) -> Iterator[Result]:
    script = game.script or script_in(game.folder)

    def demo(setup: Sequence[str]) -> Words:
        return [script, "--demo", *WINDOW, *(f"--set={pair}" for pair in setup)]

    def moments(setup: Sequence[str]) -> Result:
        return watch.report_of(["-m", "common.dev.bench.moments", *demo(setup)])

    heaviest = watch.time(game.name, HEAVIEST_SECONDS, demo(game.heaviest))
    if read_script(script).kind is Kind.PLAIN:
        yield heaviest
        return
    load = watch.report_of(["-m", "common.dev.bench.load", *demo(game.heaviest)])
    yield heaviest | load | moments(game.heaviest)
    yield watch.time(f"{game.name} menu", MENU_SECONDS, [script, *WINDOW])
    from_the_hub: Words = [SCENES / "from_the_hub.py", script, *WINDOW]
    yield watch.time(f"{game.name} menu, from the hub", MENU_SECONDS, from_the_hub)
    for stage in load["stages"]:
        setup = [pair for pair in game.heaviest if not pair.startswith("stage=")]
        if (pair := f"stage={stage}") not in game.heaviest:
            yield watch.time(f"{game.name} {pair}", SETUP_SECONDS, demo([*setup, pair]))
    for pairs in (*(f"mode={mode}" for mode in load["modes"]), *game.also_timed):
        result = watch.time(f"{game.name} {pairs}", SETUP_SECONDS, demo(pairs.split()))
        yield result if pairs in game.also_timed else result | moments(pairs.split())


def _time_the_crowds(watch: Stopwatch, arcade: str | None) -> Iterator[Result]:
    (art := watch.folder / "art").mkdir()
    make_art(art)
    for scene, title in (("sprites", "5,000 sprites"), ("map", "20,000 tiles")):
        for maker in ("kit", "stock"):
            script = shutil.copy(SCENES / f"{maker}_{scene}.py", art)
            yield watch.time(f"{title}, {maker}", SETUP_SECONDS, [script], start_in=art)
        if arcade is not None:
            words: Words = [SCENES / "with_arcade.py", scene, str(SETUP_SECONDS)]
            yield watch.time_a_reporter(f"{title}, Arcade", words, art, arcade)
