"""Shots and hazards. Each is about its middle, and flies to the right."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from common.gfx import Burst, Shape, arc, ellipse, fade, gradient, join, polygon, strip, stroke
from neon_smash.view.backdrop import dashes, wash
from neon_smash.view.ink import (
    CYAN,
    GOLD,
    INK,
    WHITE,
    Art,
    blob,
    block,
    circle,
    digit,
    flat,
    halo,
    haze,
    inked,
    line,
    neon,
    oval,
    poly,
    ring,
    smooth,
    star_outline,
    zigzag,
)

PURPLE, ORANGE = "#b45cff", "#ff7a2a"


@dataclass(frozen=True)
class Sprite:
    """It points along its flight, unless it spins or stays `upright`. `wake` is left behind it."""

    shape: Shape
    color: str
    spin: float = 0.0  # Degrees a tick.
    upright: bool = False
    wake: Burst | None = None


def wake(*colors: str, size: float = 16, life: float = 0.28) -> Burst:
    return Burst(colors, 1, 30, size * 0.8, life, spread=8, stretch=2.4, soft=True, light=True)


def comet(length: float, radius: float, color: str, core: str = WHITE) -> Shape:
    def drop(scale: float, paint: str) -> Shape:
        outline = np.vstack([arc(-90, 90, 7) * radius * scale, [(-length * scale, 0)]])
        return polygon(outline, gradient((-length, 0), (-radius, 0), fade(paint, 0.1), paint))

    return halo(radius * 3, fade(color, 0.8)) + drop(1, color) + drop(0.6, core)


def crescent(radius: float, thickness: float, color: str, span: float = 75) -> Shape:
    """Bulging to the right of the origin, and thin at its tips."""
    rim, belly = arc(-span, span, 15), np.sin(np.linspace(0, np.pi, 15))[:, None]
    rows = [rim * (radius - belly * thickness * share) for share in (-0.3, 0, 0.25, 1)]
    return strip(rows, [fade(color, 0), WHITE, color, fade(color, 0)])


def rock(radius: float, color: str, edge: str) -> Shape:
    outline = circle(radius, 9) * np.array((1, 0.9, 1.08, 0.95, 1.05, 0.88, 1.06, 1, 0.92))[:, None]
    chips = (
        flat(fade(WHITE, 0.25), -0.7, 0.3, -0.2, 0.85, 0.45, 0.7, 0.1, 0.25),
        flat(fade(INK, 0.3), 0.85, 0.1, 0.3, -0.1, 0.05, -0.55, -0.45, -0.7, 0.2, -0.9, 0.7, -0.55),
        flat(fade(INK, 0.4), -0.6, -0.05, -0.35, 0.05, -0.25, -0.2, -0.5, -0.28),
    )
    art: Art = [poly(color, *outline.ravel()), join(chips).scaled(radius)]
    return halo(radius * 2.1, "#ffa640a0") + inked(art, edge, 5)


def baseball(radius: float) -> Shape:
    seam = stroke((arc(-46, 46, 6) - (1.3, 0)) * radius * 0.9, 1.6, "#f0283c")
    ball = ellipse(0, 0, radius, radius, WHITE) + seam + seam.scaled(-1, 1)
    return halo(radius * 2.6, "#ff9d33b0") + ball


def orb(radius: float, color: str) -> Shape:
    body = ellipse(0, 0, radius, radius, color) + halo(radius, "#ffffffe0")
    return halo(radius * 2.8, color) + body + ring(radius, 2.4, WHITE, 20)


def sky_bolt() -> Shape:
    path = zigzag((0, 900), (0, -500), 24, 26, seed=4)
    forks = (
        neon(zigzag(path[n], path[n] + (s * 60, -90), 3, 12), 2, GOLD)
        for n, s in ((11, 1), (14, -1))
    )
    return (
        haze((0, 900, 0, -500), 110, "#ffe94a30")
        + join(forks)
        + neon(path, 11, "#ffd81a")
        + stroke(path, 6, WHITE)
    )


def blaze(length: float, radius: float, seed: int = 0) -> Shape:
    """A round front, and tongues of flame that stream back from it."""

    def layer(scale: float, paint: str) -> Shape:
        lengths = np.array((0.55, 0.22, 0.85, 0.4, 1, 0.36, 0.75, 0.2, 0.5))
        lengths *= np.random.default_rng(seed + int(scale * 10)).uniform(0.8, 1.1, len(lengths))
        tongues = np.column_stack([-lengths * length, np.linspace(1.15, -1.15, 9) * radius])
        outline = np.vstack([arc(-90, 90, 8) * radius, tongues]) * scale
        return polygon(outline, paint).moved(radius * (1 - scale) * 0.5)

    layers = layer(1, "#ff3c1c") + layer(0.78, "#ff9a1f") + layer(0.5, "#fff08a")
    return halo(radius * 3, "#ff6a1cb0") + layers


def geyser() -> Shape:
    # fmt: off
    half = np.array((58, 0, 34, 16, 52, 74, 28, 56, 50, 146, 24, 116, 44, 216, 15, 176)).reshape(-1,
                                                                                                 2)
    # fmt: on
    outline = np.vstack([half, [(3, 268)], half[::-1] * (-1, 0.92)])
    sizes = ((1, 1, "#ff4a1c"), (0.7, 0.86, "#ffa030"), (0.36, 0.68, "#fff0a8"))
    jet = join(polygon(outline * (across, up), paint) for across, up, paint in sizes)
    shine = halo(1, "#ff5a1cd0").scaled(130, 210).moved(0, 110)
    return (shine + stroke(outline, 7, WHITE, closed=True) + jet).moved(0, -125)


def lava_wave() -> Shape:
    swells = [(x, 104 + 16 * (-1) ** n) for n, x in enumerate(range(-900, 160, 70))]
    curl = [(210, 134), (276, 118), (292, 70), (252, 78), (240, 30), (270, -50), (310, -118)]
    crest = smooth(swells + curl, closed=False)
    fill = gradient((0, -118), (0, 120), "#d8380c", "#ff6a1c", "#ffc040")
    body = polygon(np.vstack([crest, [(-900, -118)]]), fill)
    folds = (stroke(crest[:-24] * (1, 0.8) - (30 * n, 44 * n - 10), 3, "#ffe08060") for n in (1, 2))
    return haze(crest, 70, "#ff5a1ca0") + body + join(folds) + stroke(crest, 3, WHITE)


@cache
def sprite(kind: str) -> Sprite:
    art: Art
    match kind:
        case "bolt":
            return Sprite(comet(56, 7, CYAN).moved(10), CYAN)
        case "pellet":
            return Sprite(comet(30, 6, "#ff6bd0"), "#ff6bd0")
        case "mine":
            art = [
                oval("#2452c8", 0, -8, 15, 13),
                block("#e4eeff", -22, -16, 44, 9),
                oval("#ff4d6d", 0, 2, 4.5),
            ]
            return Sprite(halo(44, "#3ee6ff90") + inked(art, CYAN, 3), ORANGE, upright=True)
        case "shockwave":
            waves = (
                crescent(62 - 12 * n, 26, "#ff5a4c", 44).turned(30).moved(-38 - 10 * n, -18 - 3 * n)
                for n in range(3)
            )
            return Sprite(
                halo(60, "#ff5a4c90") + join(waves), "#ff7a68", 0, True, wake("#ff7a68", size=26)
            )
        case "crescent":
            blade = halo(64, "#a48bff80") + crescent(48, 30, "#cdb8ff").moved(-26)
            return Sprite(blade, "#cdb8ff", wake=wake("#a48bff70", size=44))
        case "orb":
            return Sprite(
                orb(12, PURPLE) + dashes(20, 2, 3, 0.6, "#7ff6ff"),
                PURPLE,
                12,
                wake=wake(PURPLE, size=26),
            )
        case "star":
            points = polygon(star_outline(5, 24, 11), "#e0b0ff") + polygon(
                star_outline(5, 15, 7), WHITE
            )
            return Sprite(halo(56, PURPLE) + points, PURPLE, 14, wake=wake(PURPLE, GOLD, size=32))
        case "sky_bolt":
            return Sprite(sky_bolt(), "#ffe94a", upright=True)
        case "baseball":
            return Sprite(baseball(10), "#ff9d33", 24, wake=wake("#ffffff80", size=18, life=0.16))
        case "pop_fly":
            return Sprite(blaze(56, 17, 2) + baseball(11), ORANGE, wake=wake(ORANGE, size=30))
        case "boulder":
            return Sprite(rock(28, "#b08a64", "#ffd9a0"), "#d9a066", 8)
        case "slab":
            return Sprite(
                rock(41, "#8f7460", "#ffd9a0"), "#d9a066", 2, wake=wake("#d9a06660", size=60)
            )
        case "missile":
            art = [
                poly("#ff4d6d", -8, 0, -22, 13, -18, 0, -22, -13),
                blob("#cfe6ff", -18, 7, 12, 8, 26, 0, 12, -8, -18, -7),
                flat("#ff4d6d", 11, 6, 22, 0, 11, -6),
            ]
            return Sprite(
                comet(34, 6, CYAN).moved(-20) + inked(art),
                ORANGE,
                wake=wake("#a5dcff90", size=22, life=0.5),
            )
        case "fireball":
            return Sprite(blaze(72, 20), ORANGE, wake=wake(ORANGE, "#ff3c1c", size=44))
        case "flame":
            return Sprite(
                blaze(52, 17, 4).faded(0.9), ORANGE, wake=wake(ORANGE, GOLD, size=48, life=0.2)
            )
        case "six" | "orbit_six":
            return Sprite(
                digit(6, 27 if kind == "six" else 20, "#ffcf1a"), GOLD, 0, True, wake(GOLD, size=28)
            )
        case "seven" | "orbit_seven":
            return Sprite(
                digit(7, 34 if kind == "seven" else 20, PURPLE),
                PURPLE,
                0,
                True,
                wake(PURPLE, size=32),
            )
    return _hazard_sprite(kind)


def _hazard_sprite(kind: str) -> Sprite:
    art: Art
    match kind:
        case "drone":
            spikes = polygon(star_outline(8, 26, 14), WHITE)
            art = [
                block("#7a3ca8", -30, 12, 60, 5),
                oval("#ff3c9a", 0, 0, 17),
                oval(INK, 4, 0, 8),
                ellipse(5, 0, 4.4, 4.4, GOLD),
            ]
            rotors = join(ellipse(x, 22, 15, 2.4, "#bff6ff") for x in (-26, 26))
            return Sprite(
                halo(70, "#ff3c9ac0") + spikes + inked(art, WHITE, 4) + rotors,
                "#ff4fb8",
                upright=True,
            )
        case "rock":
            return Sprite(rock(30, "#e08c48", WHITE), "#ffa640", 4, wake=wake("#ffa64070", size=46))
        case "icicle":
            art = [
                poly("#7fdcff", -36, 14, -28, 0, -36, -14, -10, -10, 40, 0, -10, 10),
                line(WHITE, 1.4, -26, 0, 30, 0),
            ]
            return Sprite(
                halo(58, "#6bd0ffb0") + inked(art, WHITE, 4),
                "#9fe8ff",
                wake=wake("#9fe8ff70", size=24),
            )
        case "solar":
            corona = polygon(star_outline(12, 40, 25), "#ff8a1c")
            return Sprite(
                corona + orb(25, "#ffb42c"), GOLD, 3, wake=wake(ORANGE, GOLD, size=52, life=0.45)
            )
        case "pulse":
            waves = join(crescent(34 + 10 * n, 8, "#3dff9a", 55).faded(1 - n / 3) for n in range(2))
            return Sprite(
                orb(20, "#1ce880") + waves, "#3dff9a", wake=wake("#3dff9a", size=40, life=0.35)
            )
        case "orbiter":
            hoop = stroke(circle(1, 20) * (36, 11), 2.4, WHITE, closed=True)
            return Sprite(orb(19, "#18c0f0") + hoop, CYAN, 5, wake=wake(CYAN, size=38, life=0.6))
        case "geyser":
            return Sprite(geyser(), ORANGE, upright=True)
        case "wave":
            return Sprite(lava_wave(), ORANGE, upright=True)
    raise KeyError(kind)


@cache
def warning_sign() -> Shape:
    sign = inked([poly(GOLD, -19, -14, 19, -14, 0, 20)], WHITE, 4)
    return (
        halo(48, "#ff4040c0") + sign + line(INK, 4, 0, 9, 0, -3) + ellipse(0, -8.5, 2.4, 2.4, INK)
    )


@cache
def warning_lane(half_width: float, height: float, color: str) -> Shape:
    """Up from the origin."""
    sides = (wash(x - 1, 0, 2, height, color, fade(color, 0)) for x in (-half_width, half_width))
    middle = wash(-half_width, 0, 2 * half_width, height, fade(color, 0.4), fade(color, 0))
    return (middle + join(sides)).as_light()
