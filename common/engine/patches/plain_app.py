"""Takes over the window and the loop of a plain Ursina app, which its own script starts."""

import builtins
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from typing import Any

from direct.showbase.ShowBase import ShowBase
from panda3d.core import AsyncTask, ButtonMap, GraphicsBuffer, LVecBase2i, WindowProperties

type Options = dict[str, Any]
type Opener = Callable[[Options], ShowBase]

POSITIONAL_OPTIONS = (
    *("title", "icon", "borderless", "fullscreen", "size", "forced_aspect_ratio", "position"),
    *("vsync", "editor_ui_enabled", "window_type", "development_mode", "render_mode"),
)


def intercept_ursina(open_window: Opener) -> Opener:
    """`Ursina(…)` then calls `open_window`. Returns the way to call the real one."""
    import ursina

    usual = ursina.Ursina.__new__
    ursina.application.print_info = False  # A normal run prints nothing.

    def new(kind: type, *arguments: Any, **options: Any) -> ShowBase:
        return open_window(dict(zip(POSITIONAL_OPTIONS, arguments, strict=False)) | options)

    ursina.Ursina.__new__ = staticmethod(new)
    return lambda options: usual(ursina.Ursina, **options)


@contextmanager
def keeping_print_to_files() -> Iterator[None]:
    """Ursina's in-game console takes every `print`, even an error that is meant for stderr."""
    usual = builtins.print
    yield
    if (to_the_console := builtins.print) is not usual:

        def print_as_meant(*words: object, **options: Any) -> None:
            chosen = usual if "file" in options else to_the_console
            chosen(*words, **options)

        vars(builtins)["print"] = print_as_meant


def take_the_loop(base: ShowBase, next_frame: Callable[[], None]) -> None:
    """`app.run()` and `app.step()` then play frames when we choose."""

    def run_for_ever() -> None:
        while True:
            next_frame()

    run = partial(base.run, info=False)  # Its greeting searches every installed package.
    base.run = lambda info=True: run()
    base.taskMgr.run = run_for_ever
    base.step = next_frame


def take_the_update(base: ShowBase, instead: Callable[[], None]) -> Callable[[], object]:
    """Returns Ursina's call of each `on_window_ready`, which its own task would make only once."""

    def update(task: AsyncTask) -> object:
        instead()
        return task.cont

    base._update_task.set_function(update)
    [waiting] = base.taskMgr.getTasksNamed("wait_for_window")
    announce = partial(waiting.get_function(), None)
    waiting.remove()
    return announce


def time_frames_by(frame_seconds: Callable[[], float]) -> None:
    """Ursina takes `time.dt` from Panda's clock, which a tape cannot set."""
    import ursina

    ursina.main.globalClock = SimpleNamespace(getDt=frame_seconds)


def watch_births(on_birth: Callable[[Any], None]) -> None:
    """Ursina's own `trace_entity_definition` reads every caller's source, and renames Entities."""
    import ursina

    usual = ursina.Entity.__post_init__

    def post_init(entity: Any) -> None:
        on_birth(entity)
        usual(entity)

    ursina.Entity.__post_init__ = post_init


def pretend_to_be_a_window(size: Callable[[], tuple[int, int]]) -> None:
    """Off screen, Ursina has a buffer that cannot be resized, and no monitor. Apps expect both."""
    monitor = SimpleNamespace(x=0, y=0, width=size()[0], height=size()[1], is_primary=True)
    vars(sys.modules["ursina.window"])["get_monitors"] = lambda: [monitor]
    methods: Options = {
        "size": property(lambda buffer: LVecBase2i(*size())),
        "getSize": lambda buffer: LVecBase2i(*size()),
        "getProperties": lambda buffer: WindowProperties(size=size(), origin=(0, 0)),
        "get_keyboard_map": lambda buffer: ButtonMap(),
    }
    for name in ("request_properties", "requestProperties", "move_pointer", "movePointer"):
        methods[name] = lambda *anything: None
    GraphicsBuffer.DtoolClassDict.update(methods)
