"""Fonts from packages and from files, and the one that stands in for letters that they lack."""

import io
import itertools
import re
from functools import cache, lru_cache
from pathlib import Path

import fontpkg
from panda3d.core import (
    DynamicTextFont,
    Filename,
    SamplerState,
    TextNode,
    TextProperties,
    TextPropertiesManager,
)

from common.core.theme import Font
from common.engine import ursina
from common.engine.access import in_memory_file
from common.sim.files import LIBRARY, FileError, Reader

LINE_HEIGHT = 1.28
LARGEST_FONT = 64 * 2**20


@cache
def fallback_font() -> Font:
    """Ursina's Open Sans, which has Cyrillic and Greek."""
    return Font(ursina.application.internal_fonts_folder / "OpenSans-Regular.ttf")


@lru_cache(maxsize=48)
def load_font(font: Font, pixels: int) -> DynamicTextFont:
    loaded = DynamicTextFont(_file_of(font), font.instance << 16)  # FreeType's way to name one.
    loaded.set_pixels_per_unit(pixels)
    loaded.set_point_size(loaded.get_point_size() * font.scale)
    loaded.set_scale_factor(1)
    loaded.set_page_size(*[256 if pixels < 28 else 512] * 2)
    loaded.set_minfilter(SamplerState.FT_linear)
    loaded.set_line_height(LINE_HEIGHT)
    return loaded


def legible(text: str, font: Font, placeholder: str = "?") -> str:
    """With a placeholder for each character that neither the font nor its stand-in has."""
    fonts = font, fallback_font()
    return "".join(c if any(has_glyph(each, c) for each in fonts) else placeholder for c in text)


@lru_cache(maxsize=4096)
def has_glyph(font: Font, character: str) -> bool:
    node = TextNode("")
    node.set_font(load_font(font, 16))
    return character.isspace() or bool(node.has_exact_character(character))


def fonts_for(text: str, font: Font) -> tuple[Font, Font | None]:
    """The one for most of it, and the one for any other characters.

    A Russian line is set whole in the stand-in, so that its stops and digits match its letters.
    """
    if (text.isascii() and font.file is None) or all(has_glyph(font, c) for c in text):
        return font, None
    letters = [character for character in text if character.isalpha()]
    lacking = sum(has_glyph(fallback_font(), c) and not has_glyph(font, c) for c in letters)
    return (fallback_font(), font) if 2 * lacking > len(letters) else (font, fallback_font())


def marked(text: str, main: Font, other: Font, pixels: int) -> str:
    """In Panda's markup, which changes the font where the main one lacks a character."""
    name = f"font-{hash((other, pixels))}"
    style = TextProperties()
    style.font = load_font(other, pixels)
    TextPropertiesManager.get_global_ptr().set_properties(name, style)
    runs = itertools.groupby(text, lambda c: has_glyph(other, c) and not has_glyph(main, c))
    return "".join(f"\1{name}\1{''.join(run)}\2" if apart else "".join(run) for apart, run in runs)


def unmarked(text: str) -> str:
    return re.sub("\1.*?\1|\2", "", text)


def _file_of(font: Font) -> Filename:
    if (path := font.file) is None:
        return Filename.from_os_specific(str(fontpkg.path(str(font.family), font.weight)))
    return LIBRARY.load((Font, path), lambda reader: _read(reader, path))


def _read(reader: Reader, path: Path) -> Filename:
    from PIL import ImageFont

    content = reader.read(path)
    if len(content) > LARGEST_FONT:
        raise FileError(path, "it is over 64 MB, the limit for a font")
    try:
        ImageFont.truetype(io.BytesIO(content), 16).getmask("Aa")  # Panda would only log a fault.
    except OSError as error:
        raise FileError(path, f"it is damaged, or is not a TTF or OTF font ({error})") from None
    return in_memory_file(content, path.suffix)
