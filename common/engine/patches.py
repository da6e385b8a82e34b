"""Every change that the kit makes to Ursina, Panda3D and the standard library, and why.

Ursina is imported where it is used, since the first patches must be in place before it loads.
"""

import inspect
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from panda3d.core import load_prc_file_data

from common.core.tasks import TaskOrder


@contextmanager
def silenced() -> Iterator[None]:
    """Discards what is printed, by C libraries too: ALSA writes 70 lines if there is no device."""
    streams = {1: sys.stdout, 2: sys.stderr}
    saved = {number: os.dup(number) for number in streams}
    with Path(os.devnull).open("w") as nowhere:
        try:
            for number, stream in streams.items():
                stream.flush()
                os.dup2(nowhere.fileno(), number)
            yield
        finally:
            for number, stream in streams.items():
                stream.flush()
                os.dup2(saved[number], number)
                os.close(saved[number])


@contextmanager
def quiet_import() -> Iterator[None]:
    """Ursina prints as it loads, and half of that time goes on `inspect.stack`.

    Each of its shaders reads the source of the whole stack, only to learn its caller's file.
    """
    load_prc_file_data("", "notify-level error\ndefault-directnotify-level error")
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    usual = inspect.stack
    inspect.stack = lambda *_: [(sys._getframe(1),), (sys._getframe(2),)]
    try:
        with silenced():
            yield
    finally:
        inspect.stack = usual


def choose_frame_pacing(*, vsync: bool) -> None:
    # Ursina ignores its own `vsync=False`.
    load_prc_file_data("", f"sync-video {vsync}")
    # So that a frame is rasterized while the next one's Python runs.
    load_prc_file_data("", "gl-force-flush true")


def before_the_window_opens(samples: int) -> None:
    import ursina

    if samples:
        # Ursina has no way to ask for them, and an open window cannot be given them.
        load_prc_file_data("", f"framebuffer-multisample 1\nmultisamples {samples}")
    # Its gamepad module would swallow the pads' events.
    sys.modules["ursina.gamepad"] = ModuleType("ursina.gamepad")
    # Its editor takes F10 to F12, even outside development mode.
    ursina.window.make_editor_gui = lambda: None
    # A normal run prints nothing.
    ursina.application.print_info = False


def after_the_window_opens() -> None:
    import ursina

    # A resize looks for the editor that was never made.
    ursina.window.editor_ui = ursina.Entity(eternal=True, add_to_scene_entities=False)
    # An invisible quad over the whole window, which costs 9 ms a frame in software.
    ursina.camera.overlay.enabled = False
    # Its picking asks the X server for the pointer ten times a frame.
    ursina.mouse.enabled = False
    # Its scene has a fog even when none is asked for, and our shaders make their own.
    ursina.scene.clear_fog()
    # macOS rejects its shaders.
    ursina.Entity.default_shader = None
    # Entities would update before input and the rules, and so show the last frame's world.
    updates = ursina.application.base.taskMgr.getTasksNamed("update")[0]
    updates.set_sort(TaskOrder.ENTITY_UPDATES)


def set_frame_time(seconds: float, unscaled: float) -> None:
    """Ursina would take `time.dt` from the clock, which no pause, rewind or test can stop."""
    import ursina

    ursina.application.calculate_dt = False
    ursina.time.dt = seconds
    ursina.time.dt_unscaled = unscaled


def use_main_module(main: ModuleType) -> None:
    """Ursina calls `update` and `input` in the `__main__` that it first saw, not a reloaded one."""
    import ursina

    ursina.main.__main__ = main


def forget_assets() -> None:
    """Both engines keep textures and models by name, and would never read a saved file again."""
    import ursina
    from panda3d.core import ModelPool, TexturePool

    TexturePool.release_all_textures()
    ModelPool.release_all_models()
    ursina.texture_importer.imported_textures.clear()
    ursina.mesh_importer.imported_meshes.clear()
