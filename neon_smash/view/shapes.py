"""Art that several fighters or stages use. It is about its middle, and points to the right."""

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Shape, arc, circle, ellipse, fade, gradient, join, polygon, star, strip
from neon_smash.view.ink import Art, flat, inked, points, poly
from neon_smash.view.neon import aura, neon, ring, zigzag
from neon_smash.view.palette import INK, WHITE


def thunderbolt(color: str) -> Shape:
    return flat(color, 4, 11, -7, -2, -1, -2, -4, -11, 7, 3, 1, 3)


def comet(length: float, radius: float, color: str) -> Shape:
    def drop(scale: float, paint: str) -> Shape:
        outline = np.vstack([arc(-90, 90, 7) * radius * scale, [(-length * scale, 0)]])
        return polygon(outline, gradient((-length, 0), (-radius, 0), fade(paint, 0.1), paint))

    return aura(radius * 3, fade(color, 0.8)) + drop(1, color) + drop(0.6, WHITE)


def crescent(radius: float, thickness: float, color: str, span: float = 75) -> Shape:
    """Bulging to the right of the origin, and thin at its tips."""
    rim = arc(-span, span, 15)
    belly = np.sin(np.linspace(0, np.pi, 15))[:, None]
    rows = [rim * (radius - belly * thickness * share) for share in (-0.3, 0, 0.25, 1)]
    return strip(rows, [fade(color, 0), WHITE, color, fade(color, 0)])


def rock(radius: float, color: str, edge: str) -> Shape:
    outline = circle(9) * radius * np.vstack((1, 0.9, 1.08, 0.95, 1.05, 0.88, 1.06, 1, 0.92))
    chips = (
        flat(fade(WHITE, 0.25), -0.7, 0.3, -0.2, 0.85, 0.45, 0.7, 0.1, 0.25),
        flat(fade(INK, 0.3), 0.85, 0.1, 0.3, -0.1, 0.05, -0.55, -0.45, -0.7, 0.2, -0.9, 0.7, -0.55),
        flat(fade(INK, 0.4), -0.6, -0.05, -0.35, 0.05, -0.25, -0.2, -0.5, -0.28),
    )
    art: Art = [poly(color, *outline.ravel()), join(chips).scaled(radius)]
    return aura(radius * 2.1, "#ffa640a0") + inked(art, edge, 5)


def orb(radius: float, color: str) -> Shape:
    body = ellipse(0, 0, radius, radius, color) + aura(radius, "#ffffffe0")
    return aura(radius * 2.8, color) + body + ring(radius, 2.4, WHITE, sides=20)


def blaze(length: float, radius: float, seed: int = 0) -> Shape:
    """A round front, and tongues of flame that stream back from it."""

    def layer(scale: float, paint: str) -> Shape:
        lengths = np.array((0.55, 0.22, 0.85, 0.4, 1, 0.36, 0.75, 0.2, 0.5))
        lengths *= np.random.default_rng(seed + int(scale * 10)).uniform(0.8, 1.1, len(lengths))
        tongues = np.column_stack([-lengths * length, np.linspace(1.15, -1.15, 9) * radius])
        outline = np.vstack([arc(-90, 90, 8) * radius, tongues]) * scale
        return polygon(outline, paint).moved(radius * (1 - scale) * 0.5)

    layers = layer(1, "#ff3c1c") + layer(0.78, "#ff9a1f") + layer(0.5, "#fff08a")
    return aura(radius * 3, "#ff6a1cb0") + layers


def needle(length: float, width: float, color: str) -> Shape:
    """Centred, and widest near its point."""
    outline = points((-1, 0, 0.6, 1, 1, 0, 0.6, -1)) * (length, width)
    return polygon(outline, fade(color, 0.7)).as_light() + polygon(outline * (1, 0.35), WHITE)


def flare(tips: int, radius: float, color: str) -> Shape:
    outer = star(tips, radius, radius * 0.38, fade(color, 0.85))
    inner = star(tips, radius * 0.6, radius * 0.2, WHITE)
    return aura(radius * 1.5, fade(color, 0.6)) + outer + inner


def arcs(near: float, far: float, color: str, *, count: int, span: float = 360) -> Shape:
    """Lightning that fans out from the origin."""
    angles = np.linspace(-span / 2, span / 2, count, endpoint=span < 360).tolist()
    bolts = []
    for seed, angle in enumerate(angles):
        path = zigzag((near, 0), (far, 0), kinks=4, wander=(far - near) * 0.14, seed=seed)
        bolts.append(neon(path, 2.6, color).turned(angle))
    return join(bolts)


def puffs(places: ArrayLike, radius: float) -> Shape:
    middles = enumerate(points(places).tolist())
    sized = [(x, y, radius * (1.25, 0.75)[n % 2]) for n, (x, y) in middles]
    rims = join(ellipse(x, y, r + 2.5, r + 2.5, "#ff9ae4") for x, y, r in sized)
    shadows = join(ellipse(x, y, r, r, "#e4d4ff") for x, y, r in sized)
    return rims + shadows + join(ellipse(x - 1, y + 2, r - 3, r - 3, WHITE) for x, y, r in sized)


def haymaker(across: float, up: float, color: str) -> Shape:
    waves = join(crescent(up + 14 - 9 * n, 14, color).moved(-18 * n) for n in range(3))
    return waves + flare(7, up, color).moved(across - 16)


def crater(across: float, up: float, color: str) -> Shape:
    blades = (needle(26 + n % 2 * 16, 6, color).moved(40) for n in range(5))
    spikes = join(blade.turned(80 - 14 * n).moved(across * n / 6) for n, blade in enumerate(blades))
    hoop = neon(circle(24) * (across, 12), 3, color, closed=True)
    return (hoop + spikes.with_twin()).moved(0, 6 - up)


def thrust(across: float, up: float, color: str) -> Shape:
    return needle(across + 8, 8, color) + crescent(22, 6, color).moved(across - 34)
