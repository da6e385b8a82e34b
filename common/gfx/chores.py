"""What a scene can open without, done a piece a frame once it is on screen."""

from collections import deque
from collections.abc import Callable, Iterable

from common.engine import Entity, ursina

type Chore = Callable[[], object]


class Chores(Entity):
    """Calls one function a frame, once the scene is on screen: for what it can open without."""

    def __init__(self, chores: Iterable[Chore]) -> None:
        super().__init__(shader=None)
        self._left, self._seen = deque(chores), False

    def update(self) -> None:
        if self._left and self._seen and ursina.time.dt:
            self._left.popleft()()
        self._seen = True
