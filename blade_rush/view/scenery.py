"""The arena in its place: a city that rises out of the fog, and all that drifts in it."""

from functools import cache
from math import cos, radians, sin, tau
from random import Random, choice, uniform

from blade_rush.rules.world import World
from blade_rush.view import order
from blade_rush.view.arena import BRAZIER_HEIGHT, BRAZIERS, KERB, RIM, arena
from blade_rush.view.camera import dusk
from blade_rush.view.culling import Culled
from blade_rush.view.facets import Quad, column, quads, welded
from blade_rush.view.palette import CYAN, EMBER, FOG, GOLD, NIGHT, ORANGE, PINK, Tint, tint
from common import Session
from common.engine import Entity, ursina
from common.gfx import (
    Burst,
    Particles,
    Shape,
    arc,
    draw,
    draw_glow,
    draw_solid,
    ellipse,
    glow,
    join,
    see_through,
    shade,
    strip,
)

EMBERS = Burst(
    (ORANGE, EMBER, GOLD),
    2,
    1.6,
    0.15,
    2.2,
    spread=70,
    gravity=-0.5,
    drag=0.6,
    soft=True,
    light=True,
)
EMBER_SECONDS = 0.1
SHARD = "#4b5c8c"
SLOWED = (0.62, 0.7, 1.25)  # The scenery's tint in slow motion,
MOURNING, BLOOD_MOON = (1.0, 0.6, 0.62), (1.3, 0.82, 0.62)  # and its and the moon's after the fall.
MOON_SINKS = 8


def _pane(x: float, y: float, width: float, height: float, z: float, color: str) -> Quad:
    return ((x, y, z), (x + width, y, z), (x + width, y + height, z), (x, y + height, z)), color


def _tower(rng: Random, width: float, top: float) -> Shape:
    """Its lit side faces -z."""
    wall, half = shade("#0d1226", "#1b2140", rng.random()), width / 2
    corner = half * 2**0.5
    levels = (-48, corner), (top, corner), (top, corner * 0.6), (top + 1.6, corner * 0.55)
    parts = []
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
    return quads(parts).glowing() + column(wall, *levels, (top + 1.6, 0), sides=4)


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
def backdrop() -> Shape:
    return welded(arena() + city())


@cache
def firelight() -> Shape:
    circle = arc(0, 360, 11)[:-1]
    rings = [circle * radius for radius in (0, 0.55, 1.15)]
    fire = strip(rings, ["#ff7a2aa0", "#ff7a2a28", "#ff7a2a00"], closed=True).as_light()
    return join(fire.moved(x, BRAZIER_HEIGHT + 0.2, z - 0.3) for x, z in BRAZIERS)


@cache
def drifters() -> Shape:
    """Shards that circle the arena."""
    rng = Random(2)
    shard = column("#39466e", (-2.2, 0), (0, 1), sides=4)
    shard += column(SHARD, (0.2, 1), (1.2, 0), sides=4)
    shard += column(CYAN, (0, 1), (0.2, 1), sides=4).glowing()
    return join(
        shard.scaled(rng.uniform(0.3, 0.6))
        .moved(rng.uniform(18, 21), rng.uniform(-1, 2.5))
        .rotated(y=angle)
        for angle in range(0, 360, 30)
    )


@cache
def traffic() -> Shape:
    """Streaks of light, on two ring roads. Each faces the arena."""
    rng, streaks = Random(6), []
    for out, height, color in ((23, -3.5, "#ffd9a0"), (33, 0.5, PINK)):
        for _ in range(12):
            start, y = rng.uniform(0, tau), height + rng.uniform(-0.3, 0.3)
            end = start - rng.uniform(1, 2.4) / out
            corners = (start, y), (end, y), (end, y + 0.17), (start, y + 0.17)
            streaks.append(([(cos(a) * out, up, sin(a) * out) for a, up in corners], color))
    return quads(streaks).glowing()


@cache
def sky() -> Shape:
    """Seen only from low down, in the intro and after the fall."""
    rows = [[(-260, y), (260, y)] for y in (0, 30, 110)]
    return strip(rows, [FOG, "#111a44", "#050716"]).moved(0, 0, 110)


@cache
def moon() -> Shape:
    disc = glow(0, 0, 300, "#5f8cff38", core=105) + ellipse(0, 0, 110, 110, "#c4d8ff")
    craters = ((-30, 40, 24), (42, -8, 16), (-8, -48, 20), (30, 60, 9), (-66, -12, 10))
    disc += join(ellipse(x, y, size, size, "#aac0f2") for x, y, size in craters)
    return disc.scaled(0.13).moved(50, 22, 109)


class Scenery(Entity):
    def __init__(self, session: Session[World], *, low: bool = False) -> None:
        """Make it after the camera."""
        super().__init__(shader=None)
        self.session = session
        self.particles = Particles(self)
        see_through(self.particles, order.SPARKS)
        self._low = low
        self._ember_due = 0.0
        self._slowed = 1.0 if session.world.slow_motion else 0.0
        self._mood: tuple[float, float] | None = None
        NIGHT.shine_on(ursina.scene)
        self._solids = solids = self.attach_new_node("solids")
        solids.set_bin("fixed", order.SCENERY)
        self._still = Culled(draw_solid(backdrop(), solids), backdrop(), floor=KERB - 0.05)
        self._drifters = Culled(draw_solid(drifters(), solids), drifters())
        self._traffic = draw_solid(traffic(), solids)
        self._glow = Culled(draw_glow(firelight(), self, order.FIRELIGHT), firelight())
        self._sky = draw(sky(), self, opaque=True)
        self._sky.set_bin("fixed", order.SKY)
        self._sky.set_two_sided(True)
        self._moon = draw_glow(moon(), self._sky, order.MOON)
        self.update()

    def update(self) -> None:
        time = self.session.time
        self._drifters.node.set_pos_hpr(0, sin(time * 0.8) * 0.3, 0, time * 1.5, 0, 0)
        self._traffic.set_h(-time * 11)
        self._glow.node.set_alpha_scale(0.88 + 0.12 * sin(time * 2.2))
        for part in (self._still, self._drifters, self._glow):
            part.update()
        self._set_mood(self.session.world, ursina.time.dt)
        if time > self._ember_due:
            self._ember_due = time + EMBER_SECONDS
            angle, (x, z) = uniform(0, tau), choice(BRAZIERS)
            places = (cos(angle) * RIM, 0.1, sin(angle) * RIM), (x, BRAZIER_HEIGHT + 0.3, z)
            self.particles.emit(EMBERS, choice(places))

    def _set_mood(self, world: World, dt: float) -> None:
        wanted = 1.0 if world.slow_motion else 0.0
        if self._slowed != wanted:
            self._slowed += max(-3 * dt, min(7 * dt, wanted - self._slowed))
        red = dusk(world.hero)
        if self._mood != (self._slowed, red):
            self._mood = self._slowed, red
            scale = [
                a * b
                for a, b in zip(_toward(SLOWED, self._slowed), _toward(MOURNING, red), strict=True)
            ]
            self._solids.set_color_scale(*scale, 1)
            self._sky.set_color_scale(*scale, 1)
            (self._sky.show if red or self._low else self._sky.hide)()
            self._moon.set_y(-MOON_SINKS * red)
            self._moon.set_color_scale(*_toward(BLOOD_MOON, red), 1)
            fog = [a * b for a, b in zip(tint(FOG), scale, strict=True)]
            ursina.window.color = ursina.color.rgb(*fog)


def _toward(color: Tint, share: float) -> list[float]:
    return [1 + (part - 1) * share for part in color]
