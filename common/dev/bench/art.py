"""The files that the crowded scenes share: a sprite, two tiles, and a map of them."""

import random
from pathlib import Path

from PIL import Image, ImageDraw

COLUMNS, ROWS, TILE = 200, 100, 16
MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down"
 width="{0}" height="{1}" tilewidth="{2}" tileheight="{2}" infinite="0"
 nextlayerid="2" nextobjectid="1">
 <tileset firstgid="1" name="tiles" tilewidth="{2}" tileheight="{2}" tilecount="2" columns="2">
  <image source="tiles.png" width="32" height="16"/>
 </tileset>
 <layer id="1" name="Grass" width="{0}" height="{1}"><data encoding="csv">{3}</data></layer>
</map>"""


def make_art(folder: Path) -> None:
    ball = Image.new("RGBA", (TILE, TILE))
    ImageDraw.Draw(ball).ellipse((1, 1, TILE - 2, TILE - 2), "#ffd479", "#a04010")
    ball.save(folder / "ball.png")
    tiles = Image.new("RGB", (2 * TILE, TILE), "#3c8c4c")
    tiles.paste("#2c6c44", (TILE, 0, 2 * TILE, TILE))
    tiles.save(folder / "tiles.png")
    cells = ",".join(random.Random(0).choices("12", k=COLUMNS * ROWS))
    (folder / "map.tmx").write_text(MAP.format(COLUMNS, ROWS, TILE, cells))
