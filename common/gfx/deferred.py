"""What a scene can open without, done a piece a frame once it is on screen."""

from collections import deque
from collections.abc import Callable, Iterable

from common.engine import Entity, ursina

type Job = Callable[[], object]
type Chore = Job  # Another name for `Job`.


class DeferredWork(Entity):
    """Calls one job a frame, once the scene is on screen: for what it can open without."""

    def __init__(self, jobs: Iterable[Job]) -> None:
        super().__init__(shader=None)
        self._waiting = deque(jobs)
        self._scene_is_shown = False

    def update(self) -> None:
        if self._waiting and self._scene_is_shown and ursina.time.dt:
            job = self._waiting.popleft()
            job()
        self._scene_is_shown = True


class Chores(DeferredWork):
    """Another name for `DeferredWork`."""

    def __init__(self, chores: Iterable[Job]) -> None:
        super().__init__(chores)
