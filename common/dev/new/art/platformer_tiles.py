"""The platformer's tiles, and their Tiled tileset."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from math import sin, tau
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw

from common.dev.new.art.platformer_files import (
    CELL,
    add,
    blank,
    outlined,
    save_sheet,
    save_xml,
    stamp,
)

WAVES = 4
WAVE_MILLISECONDS = 180
DEEP = 99  # Pixels under the grass, for a tile with none.
PEBBLES = ((2, 3), (10, 6), (5, 11), (13, 13))
SPIKE = "..w.. ..w.. .wws. .wws. .wws. wwsss wwsss"
MUSHROOM = """
    ....rrrrrr....
    ..rrwwrrrrrr..
    .rrrwwrrrwwrr.
    rrrrrrrrrwwrrr
    rwwrrrrrrrrrrr
    rwwrrrwwrrrrwr
    .rrrrrrrrrrrr.
    ....pppppp....
    .....wwww.....
    .....wwws.....
    ....wwwwss....
"""


@dataclass
class Tile:
    picture: Image.Image
    kind: str = ""
    shape: str = ""  # Its collision polygon, in Tiled's words.


def ground_name(top: bool, left: bool, right: bool, bottom: bool) -> str:
    """Of the tile that has these sides open to the air."""
    return "ground " + "t" * top + "l" * left + "r" * right + "b" * bottom


def _earth(depth: Callable[[int, int], int]) -> Image.Image:
    """`depth` says how far under the surface a pixel is."""
    earth = Image.new("RGBA", (CELL, CELL), "#7a4a3c")
    pen = ImageDraw.Draw(earth)
    for x, y in PEBBLES:
        pen.rectangle((x, y, x + 1 + y % 2, y + 1), "#6b3f36")
        pen.line((x, y, x + 1, y), "#8f5a44")
    for x, y in product(range(CELL), repeat=2):
        fringe = 4 + (0, 1, 2, 1, 0, 1, 1, 0)[x % 8]
        bands = ((0, "#0000"), (2, "#a4e65a"), (fringe, "#4fb84e"), (fringe + 1, "#2c7a4b"))
        for under, color in (*bands, (fringe + 3, "#573238")):
            if depth(x, y) < under:
                earth.putpixel((x, y), ImageColor.getrgb(color))
                break
    return earth


def _ground(top: bool, left: bool, right: bool, bottom: bool) -> Image.Image:
    ground = _earth(lambda x, y: y if top else DEEP)
    pen = ImageDraw.Draw(ground)
    for is_open, x, inner in ((left, 0, 1), (right, 15, 14)):
        if is_open:
            pen.line((inner, 8 * top, inner, 15), "#96603f" if x == 0 else "#573238")
            pen.line((x, 0, x, 15), "#3d2433")
            if top:
                pen.line((x, 0, x, 5), "#2c7a4b")
                pen.point((x, 0), "#0000")
    if bottom:
        pen.rectangle((0, 14, 15, 15), "#3d2433")
    return ground


def _buried(rows: str, left: int, top: int) -> Image.Image:
    earth = _earth(lambda x, y: DEEP)
    return Image.blend(earth, stamp(earth.copy(), rows, left, top), 0.45)


def _ledge() -> Image.Image:
    ledge = blank()
    pen = ImageDraw.Draw(ledge)
    pen.rectangle((0, 0, 15, 5), "#3d2433")
    pen.rectangle((0, 0, 14, 4), "#c98a52")
    pen.line((0, 0, 14, 0), "#ffd9a0")
    pen.line((0, 4, 14, 4), "#96603f")
    return stamp(ledge, "b.........b", 2, 2)


def _water(phase: float | None) -> Image.Image:
    water = Image.new("RGBA", (CELL, CELL), "#2f7fd6e0")
    pen = ImageDraw.Draw(water)
    if phase is not None:
        for x in range(CELL):
            crest = round(6 + 1.3 * sin(tau * (x / CELL + phase)))
            pen.line((x, 0, x, crest), "#0000")
            pen.line((x, crest, x, crest + 3), "#5cc0f2e0")
            pen.point((x, crest), "#ffffff")
    return water


def _spikes() -> Image.Image:
    spikes = blank()
    for left in (1, 6, 11):
        stamp(spikes, SPIKE, left, 9)
    return outlined(spikes)


def _bush() -> Image.Image:
    bush = blank()
    pen = ImageDraw.Draw(bush)
    for box in ((3, 5, 12, 15), (0, 9, 8, 18), (8, 9, 15, 18)):
        pen.ellipse(box, "#3f9e52", "#2c7a4b")
    return stamp(bush, "..ll... .l..... ....... ......l l......", 4, 7)


def _home() -> dict[str, Tile]:
    """A cottage of 3 × 3 tiles, with its door at the bottom in the middle."""
    home = Image.new("RGBA", (3 * CELL, 3 * CELL))
    pen = ImageDraw.Draw(home)
    pen.rectangle((33, 4, 38, 18), "#8a93b3", "#2a1a33")
    pen.rectangle((4, 22, 43, 48), "#f5deb3", "#2a1a33")
    pen.rectangle((5, 25, 42, 27), "#cfa884")
    pen.polygon([(0, 24), (23, 2), (24, 2), (47, 24)], "#e0505b", "#2a1a33")
    for y in (10, 15, 20):
        pen.line((26 - y, y, 21 + y, y), "#b03550")
    pen.ellipse((20, 12, 27, 19), "#ffe066", "#2a1a33")
    pen.rounded_rectangle((17, 29, 30, 54), 6, "#ffe066", "#6b3f36", width=2)
    for left in (7, 34):
        pen.rectangle((left, 32, left + 6, 39), "#ffe066", "#6b3f36")
        pen.line((left + 3, 32, left + 3, 39), "#6b3f36")
    return {
        f"home {x} {y}": Tile(
            home.crop((x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL)),
            kind="door" if (x, y) == (1, 2) else "",
        )
        for y, x in product(range(3), repeat=2)
    }


def tiles() -> dict[str, Tile]:
    """By name, in the order of the sheet."""
    sides = product((False, True), repeat=4)
    pool = "0,10 16,10 16,16 0,16"
    return {
        **{ground_name(*each): Tile(_ground(*each)) for each in sides},
        "rising": Tile(_earth(lambda x, y: x + y - 15), "slope", "0,16 16,0 16,16"),
        "falling": Tile(_earth(lambda x, y: y - x), "slope", "0,0 16,16 0,16"),
        "under rising": Tile(_earth(lambda x, y: x + y + 1)),
        "under falling": Tile(_earth(lambda x, y: y - x + 16)),
        "ledge": Tile(_ledge(), "ledge", "0,0 16,0 16,6 0,6"),
        "spikes": Tile(_spikes(), "spikes", "3,11 13,11 13,16 3,16"),
        "spring": Tile(outlined(stamp(blank(), MUSHROOM, 1, 5)), "spring"),
        "water": Tile(_water(None), "water"),
        **{f"wave {n}": Tile(_water(n / WAVES), "water", pool) for n in range(WAVES)},
        "tuft": Tile(stamp(blank(), "..l.... l.g..l. g.g.lg. .ggggg.", 4, 12)),
        "daisy": Tile(stamp(blank(), ".w..... wyw.... .w...p. .g..pyp .gl..p. .g...g.", 4, 10)),
        "bush": Tile(_bush()),
        "stone": Tile(_buried("..ssss.. .swssss. ssssssss ssssssss kssssssk .kkkkkk.", 4, 5)),
        "stones": Tile(
            _buried(".nn...... nnnn..... kkkk..... ......ss. .....ssss .....kkkk", 3, 7)
        ),
        "bone": Tile(_buried("ww.....ww .wwwwwww. wwkkkkkww kk.....kk", 3, 6)),
        **_home(),
    }


def write_tiles(folder: Path) -> None:
    named = tiles()
    tileset = save_sheet([tile.picture for tile in named.values()], folder / "tiles.png")
    for number, (name, tile) in enumerate(named.items()):
        if not tile.kind:
            continue
        entry = add(tileset, "tile", id=number, type=tile.kind)
        if tile.shape:
            shapes = add(entry, "objectgroup", draworder="index", id=2)
            add(add(shapes, "object", id=1, x=0, y=0), "polygon", points=tile.shape)
        if name == "wave 0":
            animation = add(entry, "animation")
            for wave in range(WAVES):
                add(animation, "frame", tileid=number + wave, duration=WAVE_MILLISECONDS)
    save_xml(tileset, folder / "tiles.tsx")
