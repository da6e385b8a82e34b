"""Pictures as a GIF."""

from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from common.core.errors import UsageError

FRAME_MS = 40  # A GIF counts in hundredths of a second, so 30 a second cannot be had.


def gif_frame(picture: Image.Image) -> Image.Image:
    return picture.quantize(255, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)


def write_gif(frames: Iterable[Image.Image], path: Path) -> None:
    first, *rest = frames
    try:
        first.save(path, "GIF", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    except OSError as error:
        raise UsageError(f"{path} cannot be written ({error.strerror})") from None
