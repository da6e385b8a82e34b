"""Sees which of a game's functions built its scene, and whether it does what cannot repeat."""

import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from types import CodeType

from common.dev.hot.codes import FunctionName, codes_in, name_of_code
from common.dev.plain.deck import Deck
from common.engine import Entity

TOOL = 4  # One of the ids that Python keeps for no debugger or profiler.
BUILDING = -1  # The frame of what is made before the first.
SMALLEST_LATE_SCENE = 5  # Entities.
HOOKS = ("update", "input", "text_input")
CLOCKS = (
    *(f"time.{name}" for name in ("time", "perf_counter", "monotonic", "process_time")),
    *("time.localtime", "time.gmtime", "datetime.now", "datetime.utcnow", "datetime.today"),
    *("ClockObject.get", "direct.task.", "direct.interval.", "direct.actor."),
)
THREADS = (
    *("threading.Thread", "threading.Timer", "_thread.start_new", "concurrent.futures."),
    *("multiprocessing.", "asyncio.", "direct.stdpy.thread"),
)
NETWORKS = ("socket.socket", "socket.create_", "ursina.networking.", "urllib.request.", "requests.")
ENTROPY = ("posix.urandom", "nt.urandom", "secrets.", "uuid.uuid", "random.SystemRandom")
UNREPEATABLE = {
    CLOCKS: "reads the clock",
    THREADS: "uses threads",
    NETWORKS: "uses the network",
    ENTROPY: "draws random numbers from the system",
}


@dataclass
class Birth:
    frame: int
    callers: list[tuple[FunctionName, int]]  # The game's own, with their lines, innermost first.


class Tracker:
    """Python calls it once for each function and each call site, so that it costs no speed."""

    def __init__(self, is_the_games: Callable[[str], bool]) -> None:
        self.on_unrepeatable: Callable[[str], None] = lambda cause: None
        self._is_the_games = is_the_games
        self._ran_in_building: set[FunctionName] = set()
        self._ran_since: set[FunctionName] = set()
        self._is_building = True
        monitoring = sys.monitoring
        monitoring.use_tool_id(TOOL, "game hub")
        monitoring.register_callback(TOOL, monitoring.events.PY_START, self._on_start)
        monitoring.register_callback(TOOL, monitoring.events.CALL, self._on_call)

    def watch(self, module: CodeType) -> None:
        events = sys.monitoring.events
        for code in codes_in(module):
            sys.monitoring.set_local_events(TOOL, code, events.PY_START | events.CALL)

    def begin_building(self) -> None:
        self._ran_in_building.clear()
        self._ran_since.clear()
        self._is_building = True
        sys.monitoring.restart_events()

    def end_building(self) -> None:
        self._is_building = False
        sys.monitoring.restart_events()

    def note_birth(self, entity: Entity, frame: int) -> None:
        # Outside a frame's play there is only the line that runs the app.
        stack = takewhile(
            lambda caller: caller[0].f_code is not Deck.play.__code__,
            traceback.walk_stack(sys._getframe(1)),
        )
        callers = [
            (name_of_code(caller.f_code), line)
            for caller, line in stack
            if self._is_the_games(caller.f_code.co_filename)
        ]
        entity._birth = Birth(BUILDING if self._is_building else frame, callers)

    def builders(self, living: Iterable[Entity]) -> set[FunctionName]:
        """The functions whose work stands in the scene, and would not be done again by itself."""
        born = [entity for entity in living if birth_of(entity)]
        counts = Counter(entity._birth.frame for entity in born)
        # Such as the level that a menu's button makes.
        least = max(SMALLEST_LATE_SCENE, len(born) / 2)
        scenes = {BUILDING, *(frame for frame, count in counts.items() if count >= least)}
        names = self._ran_in_building - self._ran_since
        names |= {name for name in self._ran_in_building if name[1].endswith(".__init__")}
        for entity in born:
            if entity._birth.frame in scenes:
                callers = (name for name, _ in entity._birth.callers)
                names |= {name for name in callers if name[1].rpartition(".")[2] not in HOOKS}
        for kind in {base for entity in born for base in type(entity).__mro__}:
            if code := getattr(vars(kind).get("__init__"), "__code__", None):
                names.add(name_of_code(code))
        return names

    def _on_start(self, code: CodeType, offset: int) -> object:
        ran = self._ran_in_building if self._is_building else self._ran_since
        ran.add(name_of_code(code))
        return sys.monitoring.DISABLE

    def _on_call(self, code: CodeType, offset: int, called: object, first: object) -> object:
        if cause := _why_it_cannot_repeat(called):
            line = sys._getframe(1).f_lineno
            self.on_unrepeatable(f"it {cause} ({Path(code.co_filename).name}, line {line})")
        return sys.monitoring.DISABLE


def birth_of(entity: Entity) -> Birth | None:
    """None for one that the game did not make."""
    birth: Birth | None = vars(entity).get("_birth")
    return birth if birth and birth.callers else None


def _why_it_cannot_repeat(called: object) -> str | None:
    if not isinstance(qualified := getattr(called, "__qualname__", None), str):
        return None
    module = getattr(called, "__module__", None)
    name = f"{module}.{qualified}" if module else qualified
    return next((cause for names, cause in UNREPEATABLE.items() if name.startswith(names)), None)
