"""Saves what a window shows as a game's cover."""

from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageOps

from common.app.screenshot import picture
from common.core.catalog import COVER_SIZE
from common.core.words import Message
from common.engine import NodePath, ursina


def save_cover(path: Path, without: Iterable[NodePath]) -> Message:
    """Returns what to tell the user."""
    shown = [node for node in without if not node.is_hidden()]
    for node in shown:
        node.hide()
    for _ in range(2):  # The second brings the first to the front.
        ursina.application.base.graphicsEngine.render_frame()
    for node in shown:
        node.show()
    try:
        ImageOps.fit(picture(), COVER_SIZE, Image.Resampling.LANCZOS).save(path, quality=90)
    except OSError as error:
        return Message("The cover cannot be saved ({cause}).", cause=error.strerror or error)
    return Message("The cover is saved in {path}", path=path)
