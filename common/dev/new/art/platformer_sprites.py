"""The fox, slime, gem and flag: a sheet with Aseprite's JSON, and a tileset to place them from."""

import json
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image, ImageDraw

from common.dev.new.art.platformer_files import (
    CELL,
    add,
    blank,
    corner_of,
    outlined,
    save_sheet,
    save_xml,
    stamp,
)

THINGS = {"start": "idle", "slime": "slime", "gem": "gem", "flag": "flag"}  # Class and tag.
SLIME_SPEED = 0.4

HEAD = """
    .d.....d..
    .oo...oo..
    .opooopo..
    ooooooooo.
    ooookooko.
    ooookooko.
    wwooowwwwk
    .wwwwwwww.
"""
WINCE = "okkokk kookoo"
BODY = "ttttttt .dowww. .dowww. .ddoww."
TAILS = {"up": "ww... wwo.. .ooo. .dooo ..ddd", "out": "..... ..... wwoo. wwooo .dddd"}
LEGS = {
    "stand": "..d..o... ..bb.bb..",
    "stride": "bdd...oo. b......bb",
    "pass": "...do.... ...bbb...",
    "push": ".bd..o... .....bb..",
    "tuck": ".bd..obb. .b.......",
}


def _fox(legs: str, tail: str, bob: int = 0) -> Image.Image:
    fox = stamp(blank(), TAILS[tail], 1, 8)
    stamp(fox, LEGS[legs], 5, 13)
    stamp(fox, BODY, 6, 9)
    stamp(fox, "tt" if tail == "out" else ".t", 4, 9)
    stamp(fox, HEAD, 5, 1 + bob)
    return outlined(stamp(fox, "ttttttt", 6, 9 + bob))


def _wincing(red: float) -> Image.Image:
    fox = stamp(_fox("stride", "up", bob=1), WINCE, 8, 6)
    flushed = blank()
    flushed.paste("#ff2040", mask=fox)
    return Image.blend(fox, flushed, red)


def _slime(squash: int) -> Image.Image:
    slime = blank()
    pen = ImageDraw.Draw(slime)
    left, top, right = 2 - squash // 2, 3 + squash, 13 + squash // 2
    pen.rounded_rectangle((left, top, right, 14), 5, "#c2308f", corners=(True, True, False, False))
    pen.rounded_rectangle((left + 1, top, right, 12), 4, "#ff6fd0")
    stamp(slime, ".ww w..", left + 2, top + 1)
    stamp(slime, "kk...kk .wk.wk. .wk.wk. ....... ..kkk..", 6, top + 3)
    return outlined(slime)


def _gem(reach: int, lift: int) -> Image.Image:
    gem = blank()
    pen = ImageDraw.Draw(gem)
    top, middle, bottom = 3 - lift, 7 - lift, 13 - lift
    pen.polygon([(8, top), (8 + reach, middle), (8, bottom), (8 - reach, middle)], "#f5a623")
    pen.polygon([(8, top), (8, bottom), (8 - reach, middle)], "#ffd23f")
    pen.polygon([(8, top), (8 + reach, middle), (8 - reach, middle)], "#ffe987")
    return outlined(stamp(gem, "w w", 7, top + 2))


def _flag(wave: int) -> Image.Image:
    flag = stamp(blank(), "y " + "w " * 14, 5, 1)
    for x in range(8):
        stamp(flag, "t " * (6 - x // 2), 6 + x, 2 + x // 3 + (x + 2 * wave) // 3 % 2)
    return outlined(flag)


def _animations() -> dict[str, tuple[int, list[Image.Image]]]:
    """The milliseconds that each frame shows, and the frames."""
    run = [("stride", "out", 0), ("pass", "out", 1), ("push", "up", 0), ("pass", "up", 1)]
    return {
        "idle": (400, [_fox("stand", "up"), _fox("stand", "up", bob=1)]),
        "run": (80, [_fox(*pose) for pose in run]),
        "jump": (100, [_fox("tuck", "out")]),
        "fall": (100, [_fox("stride", "up")]),
        "hurt": (170, [_wincing(red) for red in (0.7, 0.2)]),
        "slime": (140, [_slime(squash) for squash in (0, 1, 2, 1)]),
        "gem": (140, [_gem(*shape) for shape in ((4, 0), (3, 1), (2, 1), (3, 0))]),
        "flag": (160, [_flag(wave) for wave in range(3)]),
    }


def first_cells() -> dict[str, int]:
    """Of each class of thing."""
    tags = [tag for tag, (_, frames) in _animations().items() for _ in frames]
    return {kind: tags.index(tag) for kind, tag in THINGS.items()}


def write_sprites(folder: Path) -> None:
    cells: list[Image.Image] = []
    frames: list[dict[str, object]] = []
    tags = []
    for name, (milliseconds, pictures) in _animations().items():
        last = len(cells) + len(pictures) - 1
        tags.append({"name": name, "from": len(cells), "to": last, "direction": "forward"})
        frames += [_frame(number, milliseconds) for number in range(len(cells), last + 1)]
        cells += pictures
    tileset = save_sheet(cells, folder / "sprites.png")
    meta = {"image": "sprites.png", "format": "RGBA8888", "scale": "1", "frameTags": tags}
    text = json.dumps({"frames": frames, "meta": meta}, indent=1)
    (folder / "sprites.json").write_text(text + "\n", encoding="utf-8")
    for kind, number in first_cells().items():
        _describe(add(tileset, "tile", id=number), kind, number)
    save_xml(tileset, folder / "sprites.tsx")


def _describe(tile: Element, kind: str, number: int) -> None:
    if kind == "flag":  # With no class it is scenery, which the level draws.
        milliseconds, pictures = _animations()["flag"]
        animation = add(tile, "animation")
        for wave in range(len(pictures)):
            add(animation, "frame", tileid=number + wave, duration=milliseconds)
    else:
        tile.set("type", kind)
    if kind == "slime":
        add(add(tile, "properties"), "property", name="speed", type="float", value=SLIME_SPEED)


def _frame(number: int, milliseconds: int) -> dict[str, object]:
    x, y = corner_of(number)
    size = {"w": CELL, "h": CELL}
    return {
        "filename": f"sprites {number}.aseprite",
        "frame": {"x": x, "y": y, **size},
        "rotated": False,
        "trimmed": False,
        "spriteSourceSize": {"x": 0, "y": 0, **size},
        "sourceSize": size,
        "duration": milliseconds,
    }
