"""Reads a picture, within limits."""

import io
import warnings
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from common.sim.files import DAMAGE, FileError

LONGEST_SIDE = 16_384
MOST_PIXELS = 8192 * 8192
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TGA")
TOO_LARGE = f"it is over 8192 × 8192 pixels in all, or {LONGEST_SIDE} on a side, the limits"


def decode_picture(content: bytes, path: Path) -> Image.Image:
    """As RGBA. `path` is what an error names."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(content), formats=FORMATS)
            if max(picture.size) > LONGEST_SIDE or picture.width * picture.height > MOST_PIXELS:
                raise FileError(path, TOO_LARGE)
            if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would clip.
                return picture.point(lambda level: level / 257).convert("RGBA")
            return picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise FileError(path, TOO_LARGE) from None
    except UnidentifiedImageError:
        raise FileError(path, f"it is not a picture in {', '.join(FORMATS)}") from None
    except (OSError, EOFError, *DAMAGE) as error:
        raise FileError(path, f"it is a damaged picture ({error})") from None
