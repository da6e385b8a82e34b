"""What several parts read from the running engine."""

from panda3d.core import AudioManager, Point2

from common.engine import ursina


def audio_manager() -> AudioManager:
    """The one that Ursina opens and updates."""
    return ursina.audio._audio_manager


def entities_of[T](kind: type[T]) -> list[T]:
    """Those in the scene. Ursina lists a destroyed Entity until the next frame."""
    return [entity for entity in ursina.scene.entities if isinstance(entity, kind) and entity]


def window_size() -> tuple[int, int]:
    width, height = ursina.application.base.win.size
    return width, height


def pointer_pixel() -> tuple[int, int] | None:
    """From the top left, while it is over the window."""
    watcher = ursina.application.base.mouseWatcherNode  # The window itself would have to ask X.
    if not watcher.has_mouse():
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
