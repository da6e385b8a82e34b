"""The arena in its city: what moves there, and how its colour follows the fight."""

from functools import cache
from math import cos, sin, tau
from random import choice, uniform

from blade_rush.rules.world import World
from blade_rush.view import order
from blade_rush.view.bursts import EMBERS
from blade_rush.view.camera import dusk
from blade_rush.view.palette import FOG, NIGHT, Rgb, rgb
from blade_rush.view.stages.arena import BRAZIER_HEIGHT, BRAZIERS, KERB, RIM, arena, firelight
from blade_rush.view.stages.city import city, drifters, moon, sky, traffic
from common import Session
from common.engine import ursina
from common.gfx import Flat, Glow, Group, Particles, Shape, Solid, ViewCuller, see_through, welded
from common.sim import clamp

EMBER_SECONDS = 0.1
SLOWED = (0.62, 0.7, 1.25)  # The scenery's tint in slow motion.
MOURNING = (1.0, 0.6, 0.62)  # Its tint after the fall.
BLOOD_MOON = (1.3, 0.82, 0.62)  # The moon's tint then.
MOON_SINKS = 8


@cache
def backdrop() -> Shape:
    return welded(arena() + city())


class Scenery(Group):
    def __init__(self, session: Session[World], *, low: bool = False) -> None:
        """Make it after the camera. One that is `low` sees the sky."""
        super().__init__()
        self.session = session
        self.particles = Particles(self)
        see_through(self.particles, order.SPARKS)
        self._low = low
        self._mood: tuple[float, float] | None = None
        NIGHT.shine_on(ursina.scene)
        self.solids = Group(self, draw_order=order.SCENERY)
        still = ViewCuller(Solid(backdrop(), self.solids), floor=KERB - 0.05)
        self._drifters = Solid(drifters(), self.solids)
        self._traffic = Solid(traffic(), self.solids)
        self._fires = Glow(firelight(), self, draw_order=order.FIRELIGHT)
        self._cullers = still, ViewCuller(self._drifters), ViewCuller(self._fires)
        self._sky = Flat(sky(), self, opaque=True, draw_order=order.SKY)
        self._sky.double_sided = True
        self._moon = Glow(moon(), self._sky, draw_order=order.MOON)
        self.on_jump()
        self.update()

    def on_jump(self) -> None:
        self._ember_due = 0.0
        self._slowed = 1.0 if self.session.world.slow_motion else 0.0

    def update(self) -> None:
        time = self.session.time
        self._drifters.y = sin(time * 0.8) * 0.3
        self._drifters.rotation_y = -time * 1.5
        self._traffic.rotation_y = time * 11
        self._fires.alpha = 0.88 + 0.12 * sin(time * 2.2)
        for culler in self._cullers:
            culler.update()
        self._set_mood(self.session.world, ursina.time.dt)
        if time > self._ember_due:
            self._ember_due = time + EMBER_SECONDS
            angle = uniform(0, tau)
            x, z = choice(BRAZIERS)
            places = (cos(angle) * RIM, 0.1, sin(angle) * RIM), (x, BRAZIER_HEIGHT + 0.3, z)
            self.particles.emit(EMBERS, choice(places))

    def _set_mood(self, world: World, dt: float) -> None:
        wanted = 1.0 if world.slow_motion else 0.0
        self._slowed += clamp(wanted - self._slowed, -3 * dt, 7 * dt)
        red = dusk(world.hero)
        if self._mood != (self._slowed, red):
            self._mood = self._slowed, red
            tint = _toward(SLOWED, self._slowed) * _toward(MOURNING, red)
            self.solids.color = self._sky.color = tint
            self._sky.visible = red > 0 or self._low
            self._moon.y = -MOON_SINKS * red
            self._moon.color = _toward(BLOOD_MOON, red)
            ursina.window.color = ursina.color.rgb(*tint * rgb(FOG))


def _toward(color: Rgb, share: float) -> ursina.Vec3:
    return ursina.Vec3(*(1 + (part - 1) * share for part in color))
