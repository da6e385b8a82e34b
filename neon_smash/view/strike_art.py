"""The light that a strike leaves, drawn to the size of its hit box, and the shields."""

from functools import cache

import numpy as np

from common.gfx import Shape, arc, ellipse, fade, join, polygon, strip, stroke
from neon_smash.rules import tuning
from neon_smash.view.backdrop import dashes, mirrored, tiles
from neon_smash.view.flying_art import ORANGE, PURPLE, blaze, crescent
from neon_smash.view.ink import (
    GOLD,
    RAINBOW,
    WHITE,
    circle,
    digit,
    halo,
    haze,
    line,
    neon,
    ring,
    star_outline,
    zigzag,
)

DOME = 98
WIDE = ("rainbow", "rail", "lunge", "lightning", "uppercut", "slide", "crater")
ELECTRIC = ("fork", "lightning", "spark", "pulse", "clap", "drill")  # These flicker.


def needle(length: float, width: float, color: str) -> Shape:
    """Centred, and widest near its point."""
    outline = np.array((-1, 0, 0.6, 1, 1, 0, 0.6, -1)).reshape(-1, 2) * (length, width)
    return polygon(outline, fade(color, 0.7)).as_light() + polygon(outline * (1, 0.35), WHITE)


def flare(tips: int, radius: float, color: str) -> Shape:
    outer = polygon(star_outline(tips, radius, radius * 0.38), fade(color, 0.85))
    inner = polygon(star_outline(tips, radius * 0.6, radius * 0.2), WHITE)
    return halo(radius * 1.5, fade(color, 0.6)) + outer + inner


def arcs(count: int, near: float, far: float, color: str, span: float = 360) -> Shape:
    """Lightning that fans out from the origin."""
    angles = np.linspace(-span / 2, span / 2, count, endpoint=span < 360).tolist()
    bolts = (zigzag((near, 0), (far, 0), 4, (far - near) * 0.14, seed) for seed in range(count))
    return join(neon(bolt, 2.6, color).turned(a) for bolt, a in zip(bolts, angles, strict=True))


def bands(path: np.ndarray, width: float) -> Shape:
    steps = enumerate(RAINBOW)
    return join(stroke(path - (0, width * (n - 2.5)), width + 0.6, color) for n, color in steps)


def puffs(places: np.ndarray, radius: float) -> Shape:
    sized = [(x, y, radius * (1 + 0.25 * (-1) ** n)) for n, (x, y) in enumerate(places.tolist())]
    rims = join(ellipse(x, y, r + 2.5, r + 2.5, "#ff9ae4") for x, y, r in sized)
    shadows = join(ellipse(x, y, r, r, "#e4d4ff") for x, y, r in sized)
    return rims + shadows + join(ellipse(x - 1, y + 2, r - 3, r - 3, WHITE) for x, y, r in sized)


@cache
def strike_art(look: str, across: float, up: float, color: str) -> Shape:
    """About the middle of a hit box with these half sizes, for a fighter who faces right."""
    match look:
        case "jab":
            return needle(across, 9, color) + flare(4, 20, color).moved(across - 8)
        case "haymaker":
            rings = join(crescent(up + 14 - 9 * n, 14, color).moved(-18 * n) for n in range(3))
            return rings + flare(7, up, color).moved(across - 16)
        case "crater":
            spikes = (
                needle(26 + n % 2 * 16, 6, color)
                .moved(40)
                .turned(80 - 14 * n)
                .moved(across * n / 6)
                for n in range(5)
            )
            hoop = neon(circle(1, 24) * (across, 12), 3, color, closed=True)
            return (hoop + mirrored(join(spikes))).moved(0, 6 - up)
        case "crush":
            return crescent(up + 34, 44, color).moved(-50, 10) + flare(8, 46, GOLD).moved(
                10, 14 - up
            )
        case "glint":
            return flare(4, 22, color)
        case "thrust":
            return needle(across + 8, 8, color) + crescent(22, 6, color).moved(across - 34)
        case "lunge":
            streaks = (needle(70, 3, color).moved(-130 + abs(y), y) for y in (-30, 28))
            return needle(120, 15, color).moved(across - 116) + join(streaks)
        case "cross":
            return needle(across + 14, 11, color).turned(33) + needle(across + 14, 11, GOLD).turned(
                -33
            )
        case "rail":
            coils = (
                stroke(circle(1, 12) * (5, 20), 2, WHITE, closed=True).moved(x)
                for x in np.linspace(20 - across, across - 20, 9).tolist()
            )
            return (
                neon((-across, 0, across, 0), 12, color)
                + line(WHITE, 5, -across, 0, across, 0)
                + join(coils)
                + flare(6, 36, color).moved(-across)
            )
        case "nova":
            stars = (flare(4, 15, "#7ff6ff").moved(0, up).turned(60 * n) for n in range(6))
            hoop = neon(circle(1) * (across, up + 6), 6, color, closed=True)
            return halo(across * 1.2, fade(color, 0.5)) + hoop + join(stars)
        case "rune":
            star = neon(circle(up, 5)[[0, 2, 4, 1, 3]], 2, color, closed=True).turned(90)
            return (
                star
                + neon(circle(up), 3, "#7ff6ff", closed=True)
                + needle(110, 12, color).moved(-150)
            )
        case "sweep":
            return mirrored(crescent(across, 56, color, 88).scaled(1, up / across * 1.2))
        case "drill":
            turns = (
                crescent(up + 12 - 5 * n, 12, color)
                .scaled(0.5, 1)
                .turned(12)
                .moved(24 * n - across)
                for n in range(5)
            )
            return needle(across + 16, 12, color) + join(turns)
        case "vault":
            return (needle(up + 14, 16, color) + crescent(40, 14, color).moved(up - 36)).turned(88)
        case "fork":
            return arcs(3, 0, 2 * across, color, 34).moved(-across)
        case "clap":
            return arcs(8, 12, up + 8, color) + ring(up * 0.7, 3, "#9ff0ff") + flare(6, 30, color)
        case "lightning":
            return neon(zigzag((-210, 0), (across, 0), 8, 26), 6, color) + neon(
                zigzag((-150, 0), (across, 0), 6, 34, 3), 2, "#9ff0ff"
            )
        case "swing":
            return crescent(108, 60, color, 62).scaled(1, 0.62).moved(across - 108)
        case "upswing":
            return crescent(84, 36, color, 56).turned(20).moved(across - 82, -20)
        case "slide":
            return needle(80, 13, color).moved(-44, -8) + flare(5, 22, color).moved(across - 6, -4)
        case "horn":
            bows = enumerate(RAINBOW)
            return join(
                stroke(arc(-40, 70, 10) * (70 - 5 * n), np.sin(np.linspace(0.1, 3, 10)) * 6, c)
                for n, c in bows
            ).moved(-34, -14)
        case "rainbow":
            span = np.array(((-across + 26, 0), (across, 0)))
            ends = flare(5, 40, "#ff8ade").moved(22 - across) + flare(8, 38, "#fff08a").moved(
                across
            )
            return haze(span, 120, "#ff8ade90") + bands(span, 7.4) + stroke(span, 3, WHITE) + ends
        case "gallop":
            tail = np.linspace(0, 1, 8)
            return bands(np.column_stack([-50 - 130 * tail, -50 * tail**2]), 6).faded(
                0.85
            ) + crescent(up + 14, 18, color).moved(-8)
        case "puff":
            return puffs(circle(1, 10) * (across, up), 12)
        case "spark":
            return arcs(6, 6, 40, "#5dfcff").moved(8) + flare(4, 18, color).moved(8)
        case "piston":
            coil = neon(zigzag((-across - 8, 0), (across - 26, 0), 11, 13), 2, "#5dfcff")
            return (
                line("#7f95b8", 7, -across - 8, 0, across - 26, 0)
                + coil
                + arcs(5, 14, 38, "#5dfcff", 200).moved(across - 14)
            )
        case "pulse":
            return (
                arcs(9, 44, across, "#5dfcff")
                + dashes(up + 8, 5, 8, 0.7, color)
                + halo(across * 1.3, "#5dfcff50")
            )
        case "blaze":
            return blaze(50, up, 7).moved(-4).faded(0.6) + flare(6, 26, ORANGE).moved(across - 12)
        case "uppercut":
            coil = join(crescent(40, 10, GOLD).scaled(0.5, 1).moved(-36 * n) for n in (1, 2, 3))
            return (blaze(130, 24, 3) + coil).turned(80).moved(0, up - 26).faded(0.85)
        case "six":
            return digit(6, up, "#ffcf1a").moved(20)
        case "seven":
            return digit(7, up, PURPLE).moved(18)
    raise KeyError(look)


@cache
def dome(color: str, fluffy: bool) -> Shape:
    """The shield: half a circle that stands on the fighter's feet."""
    rim = arc(0, 180, 25) * DOME
    glass = strip(
        [rim * 0.2, rim * 0.75, rim], [fade(color, share) for share in (0.05, 0.16, 0.55)]
    )
    cells = join(stroke(arc(6 + 22 * n, 20 + 22 * n, 3) * DOME * 0.86, 3, color) for n in range(8))
    shape = glass.as_light() + cells + neon(rim, 3.4, color)
    return shape + puffs(arc(4, 176, 13) * (DOME - 4), 10) if fluffy else shape


@cache
def cloud() -> Shape:
    return (halo(100, "#ff8ade50") + puffs(circle(1, 14) * (54, 62), 12)).moved(0, tuning.CHEST)


@cache
def reticle() -> Shape:
    ticks = join(line("#ff4d6d", 2.4, 30, 0, 48, 0).turned(90 * n) for n in range(4))
    return dashes(40, 2.4, 4, 0.6, "#ff4d6d").turned(18) + ticks


@cache
def dizzy_stars() -> Shape:
    return join(polygon(star_outline(5, 9, 4), GOLD).moved(28).turned(120 * n) for n in range(3))


@cache
def respawn_pad(color: str) -> Shape:
    rays = tiles([(x, 0, 2, 130 - abs(x) * 2) for x in range(-36, 37, 12)], [fade(color, 0.3)])
    return rays.as_light() + neon(circle(1, 20) * (46, 8), 3, color, closed=True)
