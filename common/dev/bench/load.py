"""How a game bears load: `python -m common.dev.bench.load SCRIPT [flags]` prints JSON."""

import json
import os
import random
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from common.app.window import Window
from common.core.flags import Flags, parse_flags
from common.dev.bench.rollback import rollback_ms
from common.dev.driver import Driver
from common.dev.live.host import Host
from common.dev.live.reloader import Reloader
from common.dev.sim.worker import play_match
from common.engine.access import entities_of
from common.gfx import Particles
from common.sim import DT, Choice, ticks
from common.sim.carry import carry
from common.storage.folders import Storage

FACTORS = (1, 5, 10)
BUSY_TICK = ticks(seconds=10)
LAPS, LAP_FRAMES = 4, 30  # Too short for ten times the enemies to end the match.
MATCHES = 50
RELOADS = 5


def crowded[W](world: W, factor: int) -> W:
    """With each of its `enemies`, if it has any, there `factor` times, a little apart."""
    world, jitter = carry(world, {}), random.Random(0)
    enemies = getattr(world, "enemies", [])
    for number, enemy in enumerate([carry(e, {}) for e in enemies * (factor - 1)]):
        for axis in ("x", "z"):
            if hasattr(enemy, axis):
                setattr(enemy, axis, getattr(enemy, axis) * jitter.uniform(0.8, 1))
        if hasattr(enemy, "id"):
            enemy.id = 1_000_000 + number
        enemies.append(enemy)
    return world


def growth[W](driver: Driver[W]) -> list[dict[str, float]]:
    """The same half second over and over, with more and more enemies and particles."""
    driver.frames(BUSY_TICK, draw=False)
    usual = driver.app.world
    rows = []
    for factor in FACTORS:
        for swarm in entities_of(Particles):
            swarm.density = factor
        times = []
        particles = 0
        for _ in range(LAPS):
            driver.app.match.world = world = crowded(usual, factor)
            enemies = len(getattr(world, "enemies", ()))
            for _ in range(LAP_FRAMES):
                began = time.perf_counter()
                driver.frames()
                times.append((time.perf_counter() - began) * 1000)
            particles = sum(swarm.count for swarm in entities_of(Particles))
        rows.append(dict(factor=factor, enemies=enemies, particles=particles, ms=median(times)))
    return rows


def memory_gained[W](driver: Driver[W]) -> float:
    """MB over 50 rematches, after the first few have filled the caches."""

    def after(matches: int) -> float:
        for _ in range(matches):
            driver.app.start()
            driver.frames(12, 5 * DT, draw=False)
            driver.frames(1)
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    before = after(5)
    return after(MATCHES) - before


def reload_seconds(reloader: Reloader, flags: Flags, window: Window) -> float:
    """From a save being noticed to the first frame that shows it."""
    host = Host(reloader, lambda game: flags, window, Storage())
    times = []
    for _ in range(1 + RELOADS):
        began = time.perf_counter()
        host.reload({reloader.script})
        host.frame()
        times.append(time.perf_counter() - began)
        for _ in range(LAP_FRAMES * 2):
            host.frame()
    return median(times[1:])


def main() -> None:
    script, *words = sys.argv[1:]
    reloader = Reloader(Path(script))
    game = reloader.load()
    flags = parse_flags(words, game.title, game.options)
    began = time.process_time()
    played = sum(play_match(game, seed, flags.setup)["ticks"] for seed in range(3))
    rules_speed = played * DT / (time.process_time() - began)
    driver = Driver(game, flags, Window(game.title, replace(flags, fits_the_screen=False)))
    results: dict[str, object] = {"rules_speed": rules_speed, "growth": growth(driver)}
    stages = game.options.get("stage")
    results["stages"] = list(stages.names) if isinstance(stages, Choice) else []
    results["modes"] = list(game.modes)
    results["rollback_ms"] = rollback_ms(game, flags.setup)
    results["memory_gained_mb"] = memory_gained(driver)
    driver.app.close()
    results["reload_s"] = reload_seconds(reloader, flags, driver.app.window)
    print(f"\n{json.dumps(results)}")


if __name__ == "__main__":
    main()
