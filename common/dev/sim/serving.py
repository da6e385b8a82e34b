"""A worker's side of `pool`: it loads the game, then answers each line of JSON with one."""

import json
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from common.core.errors import one_line_errors
from common.core.game import Game, name_of
from common.dev.load import load_game
from common.sim import Setup
from common.sim.setup import parse_setup


def serve(answer: Callable[[Game[Any], str, Setup, Mapping[str, Any]], object]) -> None:
    order = json.loads(sys.argv[1])
    script = Path(order["script"])
    # The game must neither read the jobs nor print among the answers.
    jobs = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    with one_line_errors():
        game = load_game(script)
        setup = parse_setup(order["set"], game.options)
        for job in jobs:
            reply = answer(game, name_of(script), setup, json.loads(job))
            answers.write(msgspec.json.encode(reply) + b"\n")
            answers.flush()
