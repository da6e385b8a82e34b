"""The arena in its place: a city that rises out of the fog, and all that drifts in it."""

from functools import cache
from math import cos, radians, sin
from random import Random, choice, uniform

import numpy as np

from blade_rush.rules.world import World
from blade_rush.view.arena import BRAZIER_HEIGHT, BRAZIERS, RIM, arena, ring_glow
from blade_rush.view.camera import INTRO_EYES, RUN_EYES
from blade_rush.view.facets import column, seen_from, triangles
from blade_rush.view.palette import CYAN, EMBER, FOG, GOLD, NIGHT, ORANGE, PINK
from common import Session
from common.engine import Entity, ursina
from common.gfx import (
    Burst,
    Particles,
    Shape,
    draw_glow,
    draw_solid,
    ellipse,
    glow,
    join,
    shade,
    strip,
)

EMBERS = Burst(
    (ORANGE, EMBER, GOLD), 2, 1.6, 0.07, 2.2, spread=70, gravity=-0.5, drag=0.6, light=True
)
EMBER_SECONDS = 0.1
SHARD = "#4b5c8c"
SLOWED = (0.45, 0.75, 1.25)  # The scenery's tint in slow motion.


def _pane(x: float, y: float, width: float, height: float, z: float, color: str) -> Shape:
    a, b, c, d = (x, y, z), (x + width, y, z), (x + width, y + height, z), (x, y + height, z)
    return triangles(np.array([(a, b, c), (a, c, d)]), color).glowing()


def _tower(rng: Random, width: float, top: float) -> Shape:
    """Its lit side faces -z."""
    wall, half = shade("#0d1226", "#1b2140", rng.random()), width / 2
    corner = half * 2**0.5
    levels = (-48, corner), (top, corner), (top, corner * 0.6), (top + 1.6, corner * 0.55)
    parts = [column(wall, *levels, (top + 1.6, 0), sides=4)]
    light = rng.choice((CYAN, "#ffc27a", "#7fa4ff", "#ffc27a"))
    for floor in range(13):
        if rng.random() < 0.72:
            length = rng.uniform(0.12, 0.5) * width
            x = rng.uniform(-half + 0.25, half - 0.25 - length)
            y = min(top, 9) - 0.9 - floor * 1.3
            parts.append(
                _pane(x, y, length, 0.22, -half - 0.05, shade(light, wall, rng.random() * 0.6))
            )
    if rng.random() < 0.6:
        neon, y = rng.choice((PINK, CYAN, PINK, EMBER)), min(top, 2) - rng.uniform(1, 6)
        parts.append(_pane(half - 0.1, y - 5, 0.14, 6, -half - 0.1, neon))
        parts += [_pane(half - 0.9, y - n * 0.95, 0.6, 0.6, -half - 0.1, neon) for n in range(3)]
    return join(parts)


@cache
def city() -> Shape:
    """Only the half that the camera, which never turns, can see."""
    rng, towers = Random(11), []
    for out, count, low, high in ((27, 14, -9, 0), (39, 13, -7, 6), (55, 13, -2, 15)):
        for index in range(count):
            seen = 225 - out * 1.9  # Degrees of this row that can come into view.
            angle = radians(90 + seen * ((index + rng.uniform(0.2, 0.8)) / count - 0.5))
            tower = _tower(rng, rng.uniform(2.6, 4.2) + out / 40, rng.uniform(low, high))
            away = out + rng.uniform(-3, 3)
            turned = tower.rotated(y=-cos(angle) * 50 + rng.uniform(-15, 15))
            towers.append(turned.moved(cos(angle) * away, 0, sin(angle) * away))
    return join(towers)


@cache
def backdrop(*, low: bool) -> Shape:
    return seen_from(arena() + city(), INTRO_EYES if low else RUN_EYES)


@cache
def drifters() -> Shape:
    """Shards and the lights of traffic, which circle the arena."""
    rng, parts = Random(2), []
    for angle in range(0, 360, 30):
        size = rng.uniform(0.3, 0.6)
        shard = column("#39466e", (-2.2, 0), (0, 1), sides=4) + column(
            SHARD, (0.2, 1), (1.2, 0), sides=4
        )
        shard += column(CYAN, (0, 1), (0.2, 1), sides=4).glowing()
        parts.append(
            shard.scaled(size).moved(rng.uniform(18, 21), rng.uniform(-1, 2.5)).rotated(y=angle)
        )
    return join(parts)


@cache
def traffic() -> Shape:
    rng = Random(6)
    return join(
        column(color, (0, 0.1), (rng.uniform(1, 2.4), 0.1), sides=3)
        .rotated(x=90)
        .moved(out, height + rng.uniform(-0.3, 0.3))
        .rotated(y=rng.uniform(0, 360))
        for out, height, color in ((23, -3.5, "#ffd9a0"), (33, 0.5, PINK))
        for _ in range(12)
    ).glowing()


@cache
def sky() -> Shape:
    """Seen only from low down, in the intro."""
    rows = [[(-260, y), (260, y)] for y in (0, 30, 110)]
    night = strip(rows, [FOG, "#111a44", "#050716"])
    moon = glow(0, 0, 330, "#5f8cff90") + ellipse(0, 0, 110, 110, "#c4d8ff")
    craters = ((-30, 40, 24), (42, -8, 16), (-8, -48, 20), (30, 60, 9), (-66, -12, 10))
    moon += join(ellipse(x, y, size, size, "#aac0f2") for x, y, size in craters)
    return (night + moon.scaled(0.13).moved(50, 22)).moved(0, 0, 110)


class Scenery(Entity):
    def __init__(self, session: Session[World], particles: Particles, *, low: bool = False) -> None:
        super().__init__(shader=None)
        self.session = session
        self._particles = particles
        self._ember_due = self._slowed = 0.0
        NIGHT.shine_on(ursina.scene)
        ursina.window.color = ursina.color.hex(FOG)
        draw_solid(backdrop(low=low), self)
        self._drifters = draw_solid(drifters(), self)
        self._traffic = draw_solid(traffic(), self)
        fires = (glow(0, 0, 9, "#ff7a2ab0").scaled(0.14).moved(x, BRAZIER_HEIGHT + 0.2, z - 0.3)
                 for x, z in BRAZIERS)  # fmt: skip
        self._glow = draw_glow(ring_glow() + join(fires), self, -3)
        if low:
            backdrop(low=False)  # Made now, so that the run opens at once.
            draw_glow(sky(), self, -4)

    def update(self) -> None:
        time, dt = self.session.time, ursina.time.dt
        self._drifters.set_h(time * 1.5)
        self._drifters.set_y(sin(time * 0.8) * 0.3)
        self._traffic.set_h(-time * 11)
        self._glow.set_alpha_scale(0.88 + 0.12 * sin(time * 2.2))
        wanted = 1.0 if self.session.world.slow_motion else 0.0
        if self._slowed != wanted:
            self._slowed += max(-3 * dt, min(7 * dt, wanted - self._slowed))
            self.set_color_scale(*(1 + (part - 1) * self._slowed for part in SLOWED), 1)
        if time > self._ember_due:
            self._ember_due = time + EMBER_SECONDS
            angle, (x, z) = uniform(0, 6.283), choice(BRAZIERS)
            places = (cos(angle) * RIM, 0.1, sin(angle) * RIM), (x, BRAZIER_HEIGHT + 0.3, z)
            self._particles.emit(EMBERS, choice(places), (0, 1, 0))
