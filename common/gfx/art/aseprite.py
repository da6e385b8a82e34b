"""Reads the JSON that Aseprite writes beside a sheet, as a hash or as an array."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL.Image import Image

from common.gfx.art.animation import Animation
from common.sim.files import FileError, Reader, damage_to, within
from common.sim.pictures import decode_picture
from common.sim.timing import TICK_RATE

MOST_REPEATS = 1000


@dataclass
class Cut:
    """A picture and its cells. A trimmed cell lies somewhere inside the whole of its frame."""

    picture: Image
    sources: list[tuple[int, int, int, int]]  # Left, top, width and height in the picture.
    insets: list[tuple[int, int]]  # From its frame's top left.
    sizes: list[tuple[int, int]]  # Of the frames.
    animations: dict[str, Animation]


def read_aseprite(reader: Reader, path: Path) -> Cut:
    with damage_to(path, "Aseprite's JSON"):
        fields = json.loads(reader.read(path))
        listed = fields["frames"]
        frames = list(listed.values() if isinstance(listed, dict) else listed)
        if not frames or any(frame.get("rotated") for frame in frames):
            raise FileError(path, "it has no frames, or some that are packed on their sides")
        named = within(path.parent, fields["meta"].get("image", path.with_suffix(".png").name))
        file = named if named.exists() else within(path.parent, named.name)
        ticks = [max(1, frame.get("duration", 100)) * TICK_RATE / 1000 for frame in frames]
        tags = fields["meta"].get("frameTags", [])
        cut = Cut(
            decode_picture(reader.read(file), file),
            sources=[_numbers(frame["frame"], "xywh") for frame in frames],
            insets=[
                _numbers(frame.get("spriteSourceSize", {"x": 0, "y": 0}), "xy") for frame in frames
            ],
            sizes=[_numbers(frame.get("sourceSize", frame["frame"]), "wh") for frame in frames],
            animations={tag["name"]: _animation(tag, ticks) for tag in tags},
        )
        cut.animations.setdefault("all", Animation(range(len(frames)), ticks))
        width, height = cut.picture.size
        if any(min(x, y) < 0 or x + w > width or y + h > height for x, y, w, h in cut.sources):
            raise FileError(path, f"a frame lies outside {file.name}, which is {width} × {height}")
        return cut


def _numbers(fields: dict[str, Any], names: str) -> Any:
    return tuple(int(fields[name]) for name in names)


def _animation(tag: dict[str, Any], ticks: list[float]) -> Animation:
    if not 0 <= tag["from"] <= tag["to"] < len(ticks):
        raise ValueError(f"the tag {tag['name']!r} has frames that are not there")
    direction = tag.get("direction", "forward")
    way = list(range(tag["from"], tag["to"] + 1))[:: -1 if "reverse" in direction else 1]
    repeats = min(MOST_REPEATS, int(tag.get("repeat", 0)))
    if "pingpong" not in direction:
        cells = way * max(1, repeats)
    elif not repeats:
        cells = way + way[-2:0:-1]
    else:  # Each way counts as one.
        cells = way[:1]
        for turn in range(repeats):
            cells += way[-2::-1] if turn % 2 else way[1:]
    return Animation(cells, [ticks[cell] for cell in cells], loops=not repeats)
