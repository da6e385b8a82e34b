"""F12."""

from common.app.window import Window
from common.core.words import Message
from common.storage.folders import Storage


def save_screenshot(window: Window, name: str, storage: Storage) -> Message:
    """Returns what to tell the user."""
    try:
        path = storage.new_file("screenshots", name, ".png")
        window.picture().save(path, compress_level=1)
    except OSError as error:
        return Message("The screenshot cannot be saved ({cause}).", cause=error.strerror or error)
    return Message("The screenshot is saved in {path}", path=path)
