"""Seeds for the generators that a plain app leaves to the system, which no tape could repeat."""

import random
import sys
from collections.abc import Callable
from typing import Any

import numpy as np


def supply_seeds(next_seed: Callable[[], int], is_the_games: Callable[[str], bool]) -> None:
    """To `random.seed()`, `Random()` and numpy's like, where the game's own code calls them."""
    seed_python = random.Random.seed

    def chosen(seed: Any) -> Any:
        caller: Any = sys._getframe(2)
        while caller.f_code.co_filename == random.__file__:
            caller = caller.f_back
        return next_seed() if seed is None and is_the_games(caller.f_code.co_filename) else seed

    def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
        seed_python(generator, chosen(a), version)

    def with_a_seed(usual: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def seeded(seed: Any = None) -> Any:
            return usual(chosen(seed))

        return seeded

    setattr(random.Random, "seed", seed)  # noqa: B010 (mypy refuses to assign a method)
    vars(random)["seed"] = vars(random)["_inst"].seed
    for name in ("seed", "default_rng"):
        setattr(np.random, name, with_a_seed(getattr(np.random, name)))
