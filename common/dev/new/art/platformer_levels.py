"""Turns the platformer's plans into maps, as Tiled saves them."""

from collections import defaultdict
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element

from common.dev.new.art.platformer_backdrops import HEIGHTS, WIDTH
from common.dev.new.art.platformer_files import CELL, COLUMNS, VERSIONS, add, give, save_xml
from common.dev.new.art.platformer_plans import PLANS
from common.dev.new.art.platformer_sprites import first_cells
from common.dev.new.art.platformer_tiles import ground_name, tiles
from common.sim import Rng

type Layers = dict[str, dict[tuple[int, int], str]]  # Each one's tile names, by column and row.

ROWS = 20
EARTH = "#/\\"
LETTERS = {
    "/": ("Ground", "rising"),
    "\\": ("Ground", "falling"),
    "=": ("Ledges", "ledge"),
    "^": ("Danger", "spikes"),
    "M": ("Scenery", "spring"),
}
THINGS = {"P": "start", "F": "flag", "*": "gem", "s": "slime", "S": "slime"}
QUICK_SLIME = 0.8
PLANTS = ("tuft", "tuft", "daisy", "bush")
BURIED = ("stone", "stone", "stones", "stones", "bone")
TINTS = {"dusk": "#d9bfe6"}
# Parallax across and up, and pixels from the top of the map.
BACKDROPS = {"sky": (0.05, 1, 0), "peaks": (0.2, 0.6, 88), "woods": (0.45, 0.8, 168)}


def write_levels(folder: Path) -> None:
    for name, (hour, *stretches) in PLANS.items():
        rows = ["".join(row) for row in zip(*map(str.split, stretches), strict=True)]
        sky = ["." * len(rows[0])] * (ROWS - len(rows))
        save_xml(_map(sky + rows, hour), folder / f"{name}.tmx")


def _map(rows: list[str], hour: str) -> Element:
    numbers = {name: number for number, name in enumerate(tiles(), 1)}
    first_sprite = 1 + -(-len(numbers) // COLUMNS) * COLUMNS
    width = len(rows[0])
    root = Element("map", VERSIONS, orientation="orthogonal", renderorder="right-down")
    give(root, width=width, height=ROWS, tilewidth=CELL, tileheight=CELL, infinite=0)
    add(root, "tileset", firstgid=1, source="tiles.tsx")
    add(root, "tileset", firstgid=first_sprite, source="sprites.tsx")
    for part, (across, up, top) in BACKDROPS.items():
        layer = add(root, "imagelayer", id=len(root) - 1, name=part.title(), locked=1)
        give(layer, offsetx=0, offsety=top, parallaxx=across, parallaxy=up, repeatx=1)
        add(
            layer, "image", source=f"backdrops/{hour}_{part}.png", width=WIDTH, height=HEIGHTS[part]
        )
    for name, cells in _layers(rows).items():
        layer = add(root, "layer", id=len(root) - 1, name=name, width=width, height=ROWS)
        if hour in TINTS and name == "Ground":
            give(layer, tintcolor=TINTS[hour])
        grid = ([numbers.get(cells.get((x, y), ""), 0) for x in range(width)] for y in range(ROWS))
        lines = ",\n".join(",".join(map(str, row)) for row in grid)
        add(layer, "data", encoding="csv").text = f"\n{lines}\n"
    flags = add(root, "objectgroup", id=len(root) - 1, name="Flags")
    things = add(root, "objectgroup", id=len(root) - 1, name="Things")
    _add_things(flags, things, rows, first_sprite)
    return give(root, nextlayerid=len(root) - 1, nextobjectid=len(flags) + len(things) + 1)


def _layers(rows: list[str]) -> Layers:
    layers: Layers = {"Scenery": {}, "Ground": {}, "Ledges": {}, "Danger": {}}
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    plan = defaultdict(lambda: "#", letters)  # The ground goes on past the edges.
    rng = Rng(1)
    for (x, y), letter in letters.items():
        above = plan[x, y - 1]
        if letter in LETTERS:
            layer, name = LETTERS[letter]
            layers[layer][x, y] = name
        elif letter == "#" and above in "/\\":
            layers["Ground"][x, y] = f"under {LETTERS[above][1]}"
        elif letter == "#":
            around = (above, plan[x - 1, y], plan[x + 1, y], plan[x, y + 1])
            name = ground_name(*(each not in EARTH for each in around))
            is_buried = set(around) == {"#"} and rng.chance(0.16)
            layers["Ground"][x, y] = rng.choice(BURIED) if is_buried else name
        elif letter == "~":
            layers["Danger"][x, y] = "water" if above == "~" else "wave 0"
        elif letter == "D":
            for column, row in product(range(3), repeat=2):
                layers["Scenery"][x + column - 1, y + row - 2] = f"home {column} {row}"
        elif letter == "." and plan[x, y + 1] == "#" and rng.chance(0.45):
            layers["Scenery"].setdefault((x, y), rng.choice(PLANTS))
    return layers


def _add_things(flags: Element, things: Element, rows: list[str], first_sprite: int) -> None:
    cells = first_cells()
    for x, y in product(range(len(rows[0])), range(ROWS)):
        if kind := THINGS.get(rows[y][x]):
            number = len(flags) + len(things) + 1
            layer = flags if kind == "flag" else things
            thing = add(layer, "object", id=number, gid=first_sprite + cells[kind])
            give(thing, x=x * CELL, y=(y + 1) * CELL, width=CELL, height=CELL)
            if rows[y][x] == "S":
                properties = add(thing, "properties")
                add(properties, "property", name="speed", type="float", value=QUICK_SLIME)
