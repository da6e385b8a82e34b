"""Pictures of the window."""

from PIL import Image

from common.core.words import Message
from common.engine import ursina
from common.storage.folders import Storage


def picture() -> Image.Image:
    """What was last drawn."""
    if (shot := ursina.application.base.win.get_screenshot()) is None:
        raise OSError("the window is not on screen")
    size = (shot.get_x_size(), shot.get_y_size())
    pixels = shot.get_ram_image_as("RGB")
    return Image.frombytes("RGB", size, bytes(pixels), "raw", "RGB", 0, -1)


def save_screenshot(name: str, storage: Storage) -> Message:
    """Returns what to tell the user."""
    try:
        path = storage.new_file("screenshots", name, ".png")
        picture().save(path, compress_level=1)
    except OSError as error:
        return Message("The screenshot cannot be saved ({cause}).", cause=error.strerror or error)
    return Message("The screenshot is saved in {path}", path=path)
