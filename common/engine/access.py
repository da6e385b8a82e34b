"""What several parts read from the running engine."""

import itertools
from functools import cache

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AudioManager,
    Filename,
    MouseWatcher,
    Point2,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
)

from common.core.errors import UsageError
from common.engine import silenced, ursina

MEMORY_FOLDER = "/in-memory"

_file_numbers = itertools.count()


def open_app() -> ShowBase:
    if ursina.application.base is None:
        raise UsageError(
            "call Ursina() before making any of the kit's Entities, Actions or a Speaker"
        )
    return ursina.application.base


@cache
def audio_manager() -> AudioManager:
    """The mixer's own, so that what it stops and turns down is never Ursina's `Audio`."""
    with silenced():
        return AudioManager.create_AudioManager()


def audio_managers() -> list[AudioManager]:
    """The mixer's, Ursina's and Panda's."""
    base = open_app()
    return [audio_manager(), ursina.audio._audio_manager, base.musicManager, *base.sfxManagerList]


def in_memory_file(content: bytes, suffix: str) -> Filename:
    """For Panda to load. It caches by name, so none is used twice."""
    files = VirtualFileSystem.get_global_ptr()
    if not files.is_directory(MEMORY_FOLDER):
        files.mount(VirtualFileMountRamdisk(), MEMORY_FOLDER, 0)
    path = Filename(f"{MEMORY_FOLDER}/{next(_file_numbers)}{suffix}")
    files.write_file(path, content, False)
    return path


def entities_of[T](kind: type[T]) -> list[T]:
    """Those in the scene. Ursina lists a destroyed Entity until the next frame."""
    return [entity for entity in ursina.scene.entities if isinstance(entity, kind) and entity]


def window_size() -> tuple[int, int]:
    width, height = ursina.application.base.win.size
    return width, height


def pointer_pixel() -> tuple[int, int] | None:
    """From the top left, while it is over the window. In a replay it is the taped one."""
    return _pixel_of(ursina.mouse._mouse_watcher)


def real_pointer_pixel() -> tuple[int, int] | None:
    return _pixel_of(ursina.application.base.mouseWatcherNode)  # The window would have to ask X.


def _pixel_of(watcher: MouseWatcher | None) -> tuple[int, int] | None:
    if watcher is None or not watcher.has_mouse():
        return None
    across, up = watcher.get_mouse()
    width, height = window_size()
    return round((1 + across) * width / 2), round((1 - up) * height / 2)


def place_in_window(x: float, y: float, z: float) -> tuple[float, float]:
    """Where a point of the scene is seen, as shares of the window from its top left."""
    eye = ursina.application.base.cam
    seen = Point2()
    eye.node().get_lens().project(eye.get_relative_point(ursina.scene, (x, y, z)), seen)
    return (seen.x + 1) / 2, (1 - seen.y) / 2
