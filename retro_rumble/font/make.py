# /// script
# dependencies = ["fonttools"]
# ///
"""Makes rumble.ttf from letters.txt: `uv run retro_rumble/font/make.py`.

A line of letters.txt is a character and then its rows from the top. Those after a | hang below.
"""

import re
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder  # type: ignore[import-not-found]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-not-found]

FOLDER = Path(__file__).parent
PIXEL = 100
EM = 10 * PIXEL
SMEAR = 25  # Each run is this much wider, as on a picture tube, so that small text holds together.
SPACE = 3 * PIXEL


def glyph(rows: list[str], hanging: int) -> Any:
    pen = TTGlyphPen(None)
    for height, row in enumerate(reversed(rows), start=-hanging):
        low, high = height * PIXEL, (height + 1) * PIXEL
        for run in re.finditer("#+", row):
            left, right = run.start() * PIXEL, run.end() * PIXEL + SMEAR
            pen.moveTo((left, low))
            for corner in ((left, high), (right, high), (right, low)):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


def main() -> None:
    glyphs = {".notdef": glyph([], 0), "space": glyph([], 0)}
    metrics = dict.fromkeys(glyphs, (SPACE, 0))
    names = {ord(" "): "space"}
    for line in (FOLDER / "letters.txt").read_text(encoding="utf-8").splitlines():
        above, _, below = line[2:].partition("|")
        rows = above.split() + below.split()
        name = names[ord(line[0])] = f"uni{ord(line[0]):04X}"
        glyphs[name] = glyph(rows, hanging=len(below.split()))
        left = min(row.index("#") for row in rows if "#" in row)
        metrics[name] = (len(rows[0]) + 1) * PIXEL + SMEAR, left * PIXEL
    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=8 * PIXEL, descent=-2 * PIXEL)
    font.setupNameTable({"familyName": "Retro Rumble", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(FOLDER / "rumble.ttf")


if __name__ == "__main__":
    main()
