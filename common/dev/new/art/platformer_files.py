"""What the platformer's art shares: pixels from letters, sheets, and XML as Tiled lays it out."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image, ImageColor

CELL = 16
COLUMNS = 8
VERSIONS = {"version": "1.10", "tiledversion": "1.10.2"}
PALETTE = {
    "k": "#2a1a33",
    "w": "#fff6e0",
    "o": "#ff9a3c",
    "d": "#d9602b",
    "p": "#ff9fb2",
    "r": "#e83f5b",
    "t": "#3ee0d0",
    "y": "#ffe066",
    "g": "#4fb84e",
    "l": "#a4e65a",
    "b": "#6b3f36",
    "n": "#c98a52",
    "s": "#a9b4d0",
}


def blank() -> Image.Image:
    return Image.new("RGBA", (CELL, CELL))


def stamp(picture: Image.Image, rows: str, left: int, top: int) -> Image.Image:
    """Paints a letter of the palette to a pixel. Spaces part the rows, and dots are clear."""
    for y, row in enumerate(rows.split()):
        for x, letter in enumerate(row):
            if letter != ".":
                picture.putpixel((left + x, top + y), ImageColor.getrgb(PALETTE[letter]))
    return picture


def outlined(picture: Image.Image) -> Image.Image:
    result = blank()
    for shift in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        result.paste(PALETTE["k"], shift, picture)
    return Image.alpha_composite(result, picture)


def corner_of(number: int) -> tuple[int, int]:
    return number % COLUMNS * CELL, number // COLUMNS * CELL


def save_sheet(cells: Sequence[Image.Image], path: Path) -> Element:
    """Returns the start of a Tiled tileset for it."""
    rows = -(-len(cells) // COLUMNS)
    sheet = Image.new("RGBA", (COLUMNS * CELL, rows * CELL))
    for number, cell in enumerate(cells):
        sheet.paste(cell, corner_of(number))
    sheet.save(path)
    tileset = Element("tileset", VERSIONS, name=path.stem)
    give(tileset, tilewidth=CELL, tileheight=CELL, tilecount=rows * COLUMNS, columns=COLUMNS)
    add(tileset, "image", source=path.name, width=sheet.width, height=sheet.height)
    return tileset


def give(element: Element, **attributes: object) -> Element:
    element.attrib |= {name: str(value) for name, value in attributes.items()}
    return element


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return give(SubElement(parent, tag), **attributes)


def save_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    text = tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")
