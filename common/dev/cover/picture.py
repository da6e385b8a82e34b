"""Saves what a window shows as a game's cover."""

from pathlib import Path

from PIL import Image, ImageOps

from common.app.window import Window
from common.core.catalog import COVER, COVER_SIZE
from common.core.words import Message
from common.engine import ursina


def save_cover(window: Window, folder: Path) -> Message:
    """The scene without its HUD. Returns what to tell the user."""
    ursina.camera.ui.hide()
    for _ in range(2):  # The second brings the first to the front.
        window.base.graphicsEngine.render_frame()
    ursina.camera.ui.show()
    try:
        cover = ImageOps.fit(window.picture(), COVER_SIZE, Image.Resampling.LANCZOS)
        cover.save(folder / COVER, quality=90)
    except OSError as error:
        return Message("The cover cannot be saved ({cause}).", cause=error.strerror or error)
    return Message("The cover is saved in {path}", path=folder / COVER)
