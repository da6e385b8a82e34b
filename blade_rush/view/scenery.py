"""The arena that the world is in: what moves there, and how its colour follows the fight."""

from dataclasses import replace
from math import sin
from random import choice

from blade_rush.rules.world import World
from blade_rush.view import order
from blade_rush.view.camera import dawn, dusk
from blade_rush.view.palette import Rgb, rgb
from blade_rush.view.stages import STAGES
from blade_rush.view.stages.floors import KERB
from common import Session
from common.engine import ursina
from common.gfx import Bloom, Flat, Glow, Group, Particles, Solid, ViewCuller, see_through
from common.sim import clamp

MOTE_SECONDS = 0.1
SLOWED = (0.62, 0.7, 1.25)  # The scenery's tint in slow motion.
MOURNING = (1.0, 0.6, 0.62)  # Its tint after the fall.
BLOOD_MOON = (1.3, 0.82, 0.62)  # The moon's tint then.
MOON_SINKS = 8
DAYBREAK = (1.7, 1.5, 1.2)  # The scenery's tint once Ascent is won.
SUN_RISES = 13
SHADOW_REACH = 18


class Scenery(Group):
    def __init__(self, session: Session[World], *, low: bool = False) -> None:
        """Make it after the camera. One that is `low` sees the sky."""
        super().__init__()
        self.session = session
        self.particles = Particles(self)
        see_through(self.particles, order.SPARKS)
        self._low = low
        if session.high_quality:
            Bloom(strength=0.5, threshold=0.65)
        self._set_stage()
        self.on_jump()
        self.update()

    def _set_stage(self) -> None:
        self.stage = stage = STAGES[self.session.world.arena]
        self._mood: tuple[float, float, float] | None = None
        is_high = self.session.high_quality
        lighting = replace(stage.lighting, soft_shadows=is_high, shadow_reach=SHADOW_REACH)
        lighting.shine_on(ursina.scene)
        self._parts = Group(self)
        self._parts.cast_no_shadow()  # A tower's would hide the fight.
        self._pulse = Glow(stage.pulse(), self._parts, draw_order=order.FIRELIGHT, visible=is_high)
        self.solids = Group(self._parts, draw_order=order.SCENERY)
        still = ViewCuller(Solid(stage.still(), self.solids), floor=KERB - 0.05)
        self._drifters = Solid(stage.drifters(), self.solids)
        self._traffic = Solid(stage.traffic(), self.solids)
        self._fires = Glow(stage.lamplight(), self._parts, draw_order=order.FIRELIGHT)
        self._cullers = still, ViewCuller(self._drifters), ViewCuller(self._fires)
        self._sky = Flat(stage.sky(), self._parts, opaque=True, draw_order=order.SKY)
        self._sky.double_sided = True
        self._moon = Glow(stage.moon(), self._sky, draw_order=order.MOON)

    def on_jump(self) -> None:
        self._mote_due = 0.0
        self._slowed = 1.0 if self.session.world.slow_motion else 0.0

    def update(self) -> None:
        if self.stage is not STAGES[self.session.world.arena]:  # The lift's veil hides the hitch.
            ursina.destroy(self._parts)
            self._set_stage()
        time = self.session.time
        self._drifters.y = sin(time * 0.8) * 0.3
        self._drifters.rotation_y = -time * 1.5
        self._traffic.rotation_y = time * self.stage.traffic_speed
        self._fires.alpha = 0.88 + 0.12 * sin(time * 2.2)
        self._pulse.alpha = 0.6 + 0.4 * sin(time * 2.2)
        for culler in self._cullers:
            culler.update()
        self._set_mood(self.session.world, ursina.time.dt)
        if time > self._mote_due:
            self._mote_due = time + MOTE_SECONDS
            self.particles.emit(self.stage.motes, choice(self.stage.mote_places))

    def _set_mood(self, world: World, dt: float) -> None:
        wanted = 1.0 if world.slow_motion else 0.0
        self._slowed += clamp(wanted - self._slowed, -3 * dt, 7 * dt)
        red, gold = dusk(world.hero), dawn(world)
        if self._mood != (self._slowed, red, gold):
            self._mood = self._slowed, red, gold
            tint = _toward(SLOWED, self._slowed) * _toward(MOURNING, red) * _toward(DAYBREAK, gold)
            self.solids.color = self._sky.color = tint
            self._sky.visible = red > 0 or gold > 0 or self._low
            self._moon.y = SUN_RISES * gold - MOON_SINKS * red
            self._moon.color = _toward(BLOOD_MOON, red)
            ursina.window.color = ursina.color.rgb(*tint * rgb(self.stage.lighting.fog))


def _toward(color: Rgb, share: float) -> ursina.Vec3:
    return ursina.Vec3(*(1 + (part - 1) * share for part in color))
