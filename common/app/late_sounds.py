"""A game's sounds are synthesized on another thread, and its first scene does not wait for them."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from panda3d.core import AsyncTask

from common.app.memory import tidy_memory
from common.audio.mixer import Mixer
from common.core.game import Sounds
from common.core.tasks import TaskOrder
from common.core.threads import taking_turns_often
from common.engine import ursina

FRAMES_TO_SHOW = 2  # The second brings the first to the front.


class LateSounds:
    """The two threads share one interpreter, so a menu shows sooner if they are begun after it."""

    def __init__(self, make: Callable[[], Sounds]) -> None:
        self._make = make
        self._frames = 0
        self.future: Future[Sounds] | None = None

    def begin(self) -> None:
        self.future = self.future or ThreadPoolExecutor(1).submit(self._made)

    def hand_to(self, mixer: Mixer) -> None:
        def each_frame(task: AsyncTask) -> object:
            self._frames += 1
            if self._frames == FRAMES_TO_SHOW:
                self.begin()
                assert self.future is not None
                mixer.expect(self.future)
            elif not mixer.is_expecting:
                self.future = None  # Their samples can go.
                tidy_memory()
                return task.done
            return task.cont

        ursina.application.base.taskMgr.add(each_frame, "sounds", sort=TaskOrder.AFTER_DRAWING)

    def _made(self) -> Sounds:
        with taking_turns_often():
            return self._make()
