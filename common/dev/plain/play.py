"""`play`: the app as it is, but taped."""

import sys

from common.core.errors import UsageError
from common.dev.plain.keeping import save_crash
from common.dev.plain.live_input import LiveInput
from common.dev.plain.runner import Runner
from common.dev.tracebacks import report_of
from common.engine import ursina
from common.engine.patches.updates import run_tasks
from common.sim import DT
from common.storage.folders import Storage


def play(runner: Runner) -> int:
    deck = runner.deck

    def on_open() -> None:
        live = LiveInput()

        def play_a_frame() -> None:
            # The first would last as long as the scene took to build.
            seconds = ursina.application.base.clock.get_dt() if deck.position else DT
            deck.record(live.frame(seconds, deck.held, deck.size))

        runner.on_update = play_a_frame

    runner.on_open = on_open
    runner.next_frame = run_tasks
    try:
        runner.run_script()
    except UsageError:
        raise
    except Exception as error:
        save_crash(deck, Storage.of_the_user())
        print(report_of(error), end="", file=sys.stderr)
        return 1
    return 0
