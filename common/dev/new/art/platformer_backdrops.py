"""The skies, peaks and woods behind the platformer's levels. Each repeats from side to side."""

from dataclasses import dataclass
from math import sin, tau
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from common.sim import Rng

WIDTH = 512
HEIGHTS = {"sky": 320, "peaks": 210, "woods": 170}
SKY_BAND = 8


@dataclass(frozen=True)
class Hour:
    sky: tuple[str, str, str]  # From the top.
    sun: str
    cloud: str
    peaks: tuple[str, str, str]  # Snow, the lit side and the shaded side.
    woods: tuple[str, str]  # Far and near.
    stars: int = 0


HOURS = {
    "day": Hour(
        sky=("#3b7ddd", "#7cc4f5", "#ffefd0"),
        sun="#fffbe0",
        cloud="#eef8ff",
        peaks=("#eaf3ff", "#94b4e6", "#7f9fd8"),
        woods=("#5c9fb4", "#3f8496"),
    ),
    "dusk": Hour(
        sky=("#15123a", "#45408c", "#ff9468"),
        sun="#ffe2b8",
        cloud="#9a5490",
        peaks=("#e6a0b0", "#5a5299", "#474284"),
        woods=("#33396e", "#232a52"),
        stars=160,
    ),
}


def _sky(hour: Hour) -> Image.Image:
    height = HEIGHTS["sky"]
    stops = np.array([ImageColor.getrgb(color) for color in hour.sky])
    rows = np.arange(height) // SKY_BAND * SKY_BAND
    channels = [np.interp(rows, (0, 160, 260), stops[:, each]) for each in range(3)]
    column = np.stack(channels, axis=-1).astype(np.uint8)[:, None]
    sky = Image.fromarray(column.repeat(WIDTH, axis=1))
    pen = ImageDraw.Draw(sky, "RGBA")
    rng = Rng(3)
    for _ in range(hour.stars):
        pen.point((rng.integer(0, WIDTH), rng.integer(0, 190)), rng.choice(("#fff", "#fff6")))
    for radius, alpha in ((20, "20"), (14, "38"), (9, "ff")):
        pen.ellipse((140 - radius, 164 - radius, 140 + radius, 164 + radius), hour.sun + alpha)
    for left in range(8, WIDTH - 60, 44):
        base = rng.integer(50, 195)
        for along, radius in ((8, 6), (19, 11), (32, 8), (42, 5)):
            x = left + along
            pen.pieslice((x - radius, base - radius, x + radius, base + radius), 180, 0, hour.cloud)
    return sky


def _peaks(hour: Hour) -> Image.Image:
    peaks = Image.new("RGBA", (WIDTH, HEIGHTS["peaks"]))
    pen = ImageDraw.Draw(peaks)
    snow, lit, shaded = hour.peaks
    foot = peaks.height
    for middle, top in ((40, 10), (230, 2), (400, 16), (130, 36), (320, 42), (470, 46)):
        for x in (middle - WIDTH, middle, middle + WIDTH):
            reach = foot - top
            pen.polygon([(x, top), (x + reach, foot), (x - reach, foot)], lit)
            ridge = [(x, top), (x + 3, top + 20), (x - 8, top + 38), (x + 10, foot)]
            pen.polygon([*ridge, (x - reach, foot)], shaded)
            cap = ((0, 0), (14, 14), (7, 11), (3, 17), (-3, 11), (-8, 15), (-12, 12))
            pen.polygon([(x + across, top + down) for across, down in cap], snow)
    return peaks


def _woods(hour: Hour) -> Image.Image:
    woods = Image.new("RGBA", (WIDTH, HEIGHTS["woods"]))
    pen = ImageDraw.Draw(woods)
    rng = Rng(5)
    for color, floor, gap in zip(hour.woods, (40, 62), (9, 17), strict=True):
        for middle in range(0, WIDTH, gap):
            base = floor + round(7 * sin(tau * 3 * middle / WIDTH + floor))
            top = base - rng.integer(14, 24 + gap // 2)
            for x in (middle - WIDTH, middle, middle + WIDTH):
                for tier, y in enumerate(range(top, base, 6)):
                    reach = 4 + 2 * tier
                    pen.polygon([(x, y), (x + reach, y + 10), (x - reach, y + 10)], color)
                pen.rectangle((x - gap, base, x + gap, woods.height), color)
    return woods


def write_backdrops(folder: Path) -> None:
    folder.mkdir()
    for name, hour in HOURS.items():
        for part, paint in (("sky", _sky), ("peaks", _peaks), ("woods", _woods)):
            paint(hour).save(folder / f"{name}_{part}.png")
