"""The enemies on screen, posed from their states."""

from dataclasses import replace
from functools import cache
from math import degrees, exp, tau
from typing import Any

from panda3d.core import NodePath

from blade_rush.rules.bodies import turn_between
from blade_rush.rules.world import Enemy, Hit, World
from blade_rush.view import order
from blade_rush.view.camera import dusk
from blade_rush.view.enemy_models import grunt_skeleton, warden_skeleton
from blade_rush.view.enemy_poses import pose_of, stride
from blade_rush.view.palette import ICE, NIGHT
from blade_rush.view.xray import XRay
from common import Session
from common.engine import Entity, ursina
from common.gfx import Glide, Pose, SolidRig, SolidSkeleton, blend, shade

FLASH_SECONDS = 0.13
FLASHES = {"grunt": 0.75, "warden": 0.16}  # The Warden is too large to strobe white.
FULL_FLASHES = 1.5  # More, struck at once, share that much light, or a crowd would strobe.
STEPS = 128  # In a pair of strides: enough for slow motion.
SETTLED = 8  # Ticks, by which a figure has eased into a new state's pose.
HERO_HIDES = 1.2, 3.4  # To either side of him, and behind him.


@cache
def _grunt_stride(step: int) -> tuple[Pose, bytes]:
    """A pose of the walk, and its joints as the shader takes them. A crowd shares these."""
    rig, pose = SolidRig(grunt_skeleton(), NodePath("unseen")), stride(step * tau / STEPS, 1.0)
    rig.pose(pose)
    return pose, rig.uniform.get_data()


class Figure:
    def __init__(self, session: Session[World], enemy: Enemy, parent: Any) -> None:
        self.rig = SolidRig(_skeleton(enemy), parent)
        self.place = enemy.x, enemy.y, enemy.z
        self.flashed = 0.0  # Seconds left.
        self._glide = Glide(session)
        self._facing = enemy.facing
        self._beat = enemy.id * 1.7
        self._pose = pose_of(enemy, enemy.elapsed, self._beat)
        self._washed = False

    def follow(self, enemy: Enemy, dt: float, pace: float, brightness: float) -> None:
        x, y, z = self._glide(enemy.x, enemy.y, enemy.z)
        self.place = x, y, z
        self._beat += dt * pace * (11 if enemy.kind == "grunt" else 5)
        share = 1 - exp(-32 * dt)
        self._facing += turn_between(self._facing, enemy.facing) * share
        self.rig.node.set_pos_hpr(x, y, z, degrees(self._facing), 0, 0)
        walking = enemy.kind == "grunt" and enemy.state == "hunting" and enemy.elapsed > SETTLED
        if walking and not (self.flashed or self._washed):
            self._pose, joints = _grunt_stride(int(self._beat / tau * STEPS) % STEPS)
            self.rig.uniform.set_data(joints)
        else:
            self._act(enemy, dt, share, brightness)

    def _act(self, enemy: Enemy, dt: float, share: float, brightness: float) -> None:
        self._pose = pose = blend(self._pose, pose_of(enemy, enemy.elapsed, self._beat), share)
        pose["crown.ry"] = self._beat * 8 * enemy.phase
        if self.flashed:
            self.flashed = max(0.0, self.flashed - dt)
        flash = FLASHES[enemy.kind] * self.flashed / FLASH_SECONDS
        pose["body.grow"] = 0.14 * flash
        self.rig.pose(pose)
        if enemy.state == "windup" and not flash:
            self.rig.tint("#ff7a3c", 0.5 * FLASHES[enemy.kind] * enemy.elapsed / enemy.length)
        elif flash or self._washed:
            self.rig.flash(ICE, flash * brightness)
        self._washed = flash > 0 or enemy.state == "windup"


def _skeleton(enemy: Enemy) -> SolidSkeleton:
    return grunt_skeleton() if enemy.kind == "grunt" else warden_skeleton(enemy.phase)


def _behind_hero(world: World) -> Enemy | None:
    hero, (aside, behind), found = world.hero, HERO_HIDES, None
    for enemy in world.enemies if hero.health else ():
        near = 0 < enemy.z - hero.z < behind and -aside < enemy.x - hero.x < aside
        if near and enemy.kind == "grunt" and enemy.state != "arriving":
            aside, found = abs(enemy.x - hero.x), enemy
    return found


class Crowd(Entity):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(shader=None)
        self.session = session
        self.figures: dict[int, Figure] = {}
        self._dusk = 0.0
        self.xray = XRay(grunt_skeleton(), self, order.GRUNT_XRAY, "#0c1428", "#504080")
        for phase in (1, 2):
            warden_skeleton(phase)  # Built now, so that its entrance does not hitch.
        self.update()

    def on_event(self, event: object) -> None:
        if isinstance(event, Hit) and event.enemy in self.figures:
            self.figures[event.enemy].flashed = FLASH_SECONDS * (0.5 if event.by == "gun" else 1)

    def update(self) -> None:
        world, old = self.session.world, self.figures
        pace = 0.0 if world.hit_stop else world.pace
        if self._dusk != (dark := dusk(world.hero)):
            self._dusk = dark  # They sink into the dark, all but their eyes.
            sun, sky = (shade(light, "#180818", 0.55 * dark) for light in (NIGHT.sun, NIGHT.sky))
            replace(NIGHT, sun=sun, sky=sky).shine_on(self)
        brightness = FULL_FLASHES / max(FULL_FLASHES, sum(f.flashed > 0 for f in old.values()))
        self.figures = {}
        for enemy in world.enemies:
            if enemy.id in old and old[enemy.id].rig.skeleton is _skeleton(enemy):
                figure = old.pop(enemy.id)
            else:
                figure = Figure(self.session, enemy, self)
            figure.follow(enemy, ursina.time.dt, pace, brightness)
            self.figures[enemy.id] = figure
        hidden = _behind_hero(world)
        self.xray.reveal(self.figures[hidden.id].rig if hidden else None)
        for figure in old.values():
            figure.rig.node.remove_node()
