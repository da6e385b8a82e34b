"""The light of "Hasta el alba": the sun sets, the moon crosses, and the sun comes up again."""

from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

from common.gfx import shade
from hoja_del_alba.view.stages.moods import MATCH, MENU, Mood, Sun

STEPS_AN_HOUR = 200  # The sky is painted afresh at each, and the sun moves about a pixel.
HIDDEN = -0.14  # A height at which the hills hide the sun.


def _with_sun(mood: Mood, x: float, height: float, size: float, **changes: Any) -> Mood:
    sun = Sun(x=x, height=height, size=size)
    return replace(mood, sun=sun, tall_sun=sun, **changes)


# fmt: off
SUNSET = _with_sun(
    MATCH, 760, 0.2, 1.05, disc=("#ffe0a0", "#ff7a48"), tint=(0.9, 0.72, 0.8), stars=1.2,
    sky=("#ff8450", "#f86c4c", "#e0505a", "#b03c66", "#7c2c6c",
         "#522466", "#321c58", "#1e1648", "#11113a", "#0a0c2e"))
AFTERGLOW = _with_sun(
    SUNSET, 770, HIDDEN, 1.05, tint=(0.6, 0.56, 0.84), lamp_tint=(0.9, 0.86, 0.96), stars=1.7,
    glints=("#ffe2a800", "#ff8a6000"), water=("#1c1440", "#58346c", "#34245e", "#12123c"),
    sky=("#c0587a", "#9c4878", "#723a78", "#4e2e70", "#342664",
         "#241e56", "#181848", "#11123c", "#0b0d30", "#070924"))
MOONRISE = _with_sun(
    AFTERGLOW, 800, HIDDEN, 0.7, disc=("#fff8e0", "#ffe0b0"), glow=(0.12, 0.13, 0.17), craters=1)
MOONLIGHT = _with_sun(
    MOONRISE, 776, 0.5, 0.7, disc=("#ffffff", "#d4e0ff"), glow=(0.1, 0.16, 0.24), stars=2,
    tint=(0.38, 0.58, 0.9), lamp_tint=(0.86, 0.86, 1), glints=("#e8f0ffe0", "#88a8ff60"),
    water=("#0e1438", "#284480", "#1a2a62", "#0c1034"),
    sky=("#44589c", "#3a4e92", "#304284", "#263674", "#1e2c66",
         "#172256", "#111a48", "#0c133a", "#080d2e", "#050822"))
MIDNIGHT = _with_sun(
    MOONLIGHT, 712, 0.7, 0.66, tint=(0.26, 0.54, 0.72),
    water=("#081428", "#1a4a66", "#10304e", "#071026"),
    sky=("#23607c", "#1e5472", "#184666", "#133858", "#0f2c4c",
         "#0b2240", "#081934", "#06122a", "#040c20", "#030718"))
SMALL_HOURS = _with_sun(
    MIDNIGHT, 300, 0.56, 0.78, disc=("#ffe8d8", "#ff9c88"), glow=(0.22, 0.08, 0.12),
    tint=(0.44, 0.42, 0.66), glints=("#ffd0c0d0", "#e0708060"),
    water=("#120c2c", "#40285c", "#261a48", "#0c0a26"),
    sky=("#54346c", "#482e66", "#3a285c", "#2e2052", "#241a46",
         "#1b143c", "#140f32", "#0e0b28", "#09081e", "#050516"))
MOONSET = _with_sun(SMALL_HOURS, 200, HIDDEN, 0.8, glints=AFTERGLOW.glints, glow=(0, 0, 0))
UNDER_THE_HILLS = _with_sun(MOONSET, 742, HIDDEN, 1.2, craters=0, disc=("#fffdf0", "#ffbe50"))
FIRST_LIGHT = _with_sun(
    UNDER_THE_HILLS, 742, HIDDEN, 1.2, glow=(0.5, 0.3, 0.1), tint=(0.56, 0.66, 0.86), stars=0.9,
    water=("#1a1a44", "#6c5484", "#363870", "#141a44"),
    sky=("#ffb488", "#f0a08c", "#c4849c", "#86689c", "#545290",
         "#384080", "#26306c", "#1a2458", "#121a48", "#0c1238"))
SUNRISE = _with_sun(
    FIRST_LIGHT, 742, 0.46, 1.2, glow=(0.3, 0.24, 0.08), tint=(1.25, 1.36, 1.3), stars=0,
    lamp_tint=(1.15, 1.15, 1.1), glints=("#fffbe0f0", "#ffd080a0"),
    water=("#5a4478", "#f0b090", "#a888b0", "#5070b0"),
    sky=("#ffe6a0", "#ffd890", "#ffc488", "#f8b090", "#e0a4a4",
         "#b8a0c0", "#8c9cd0", "#6890d0", "#4c7cc4", "#3868b4"))
BY_THE_CLOCK = (
    (0, MATCH), (0.9, SUNSET), (1.35, AFTERGLOW), (1.4, MOONRISE), (2.2, MOONLIGHT), (4, MIDNIGHT),
    (5, SMALL_HOURS), (5.6, MOONSET), (5.65, UNDER_THE_HILLS), (6, FIRST_LIGHT), (7, SUNRISE),
)

VICTORY = replace(SUNRISE, is_poster=True, gate_x=MENU.gate_x, tint=(1.2, 1.32, 1.2),
                  sun=Sun(x=830, height=0.62, size=1.4), tall_sun=MENU.tall_sun)
DEFEAT = replace(MOONLIGHT, is_poster=True, gate_x=MENU.gate_x, lamp_tint=(0.6, 0.6, 0.8),
                 sun=Sun(x=830, height=0.7, size=0.9), tall_sun=Sun(x=770, height=0.86, size=0.8))
# fmt: on


def light_at(clock: float) -> Mood:
    return _light_at(round(clock * STEPS_AN_HOUR) / STEPS_AN_HOUR)


@lru_cache(maxsize=1)
def _light_at(clock: float) -> Mood:
    for (begins, before), (ends, after) in pairwise(BY_THE_CLOCK):
        if clock < ends:
            mood: Mood = _between(before, after, (clock - begins) / (ends - begins))
            return mood
    return SUNRISE


def _between(start: Any, end: Any, share: float) -> Any:
    """Of two moods, or of any of their parts."""
    if start == end:
        return start
    if is_dataclass(start) and not isinstance(start, type):
        names = [field.name for field in fields(start)]
        parts = {name: _between(getattr(start, name), getattr(end, name), share) for name in names}
        return replace(start, **parts)
    if isinstance(start, tuple):
        return tuple(_between(*pair, share) for pair in zip(start, end, strict=True))
    return shade(start, end, share) if isinstance(start, str) else start + (end - start) * share
