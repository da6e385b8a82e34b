"""The enemies on screen, posed from their states."""

from math import degrees, exp, sin
from typing import Any

from blade_rush.rules import tuning
from blade_rush.rules.bodies import turn_between
from blade_rush.rules.world import Enemy, Hit, World
from blade_rush.view import order
from blade_rush.view.camera import dusk
from blade_rush.view.enemy_models import grunt_skeleton, warden_skeleton
from blade_rush.view.palette import ICE
from blade_rush.view.xray import XRay
from common import Session
from common.engine import Entity, ursina
from common.gfx import Glide, Pose, SolidRig, SolidSkeleton, blend, ease, keyframes

FLASH_SECONDS = 0.13
FLASHES = {"grunt": 0.9, "warden": 0.16}  # The Warden is too large to strobe white.
HERO_HIDES = 1.2, 3.4  # To either side of him, and behind him.


def _stance(
    lean: float, lift: float, raised: float, spread: float = 0, twist: float = 0
) -> dict[str, float]:
    return {
        "body": -lean,
        "body.y": lift,
        "body.ry": twist,
        "l_arm": raised,
        "r_arm": raised,
        "l_arm.rx": -spread,
        "r_arm.rx": spread,
    }


# An attack's pose at the top of its windup, and as it lands.
SLAM = _stance(-16, 0.35, 175), _stance(24, -0.5, 62, -20)
VOLLEY = _stance(-12, 0.2, 15, 80), _stance(10, -0.1, 90, 10)
STRIKES = {
    "swipe": (_stance(-24, 0.16, 95, 25, -50), _stance(28, -0.08, -15, 0, 65) | {"body.x": 0.5}),
    "slam": SLAM,
    "fast_slam": SLAM,
    "volley": VOLLEY,
    "roar": (_stance(-20, 0.6, 20, 130), VOLLEY[1]),
}


def pose_of(enemy: Enemy, elapsed: float, beat: float) -> Pose:
    """`beat` is in radians, and runs at the pace of its steps."""
    kind, share = tuning.KINDS[enemy.kind], elapsed / enemy.length
    swing = sin(beat)
    match enemy.state:
        case "arriving":
            return _stance(
                0,
                -(kind.height + 1) * (1 - ease(share)),
                70,
                30,
                200 * (1 - ease(share)) * kind.give,
            )
        case "windup":
            return dict(blend({}, STRIKES[enemy.attack][0], ease(share * 1.6))) | {
                "body.rx": sin(elapsed * 1.4) * 3 * share * kind.give
            }
        case "recovering":
            landed = STRIKES[enemy.attack][1]
            return keyframes(share, ((0.45, landed), (1, {})))
        case "stunned" if enemy.y > tuning.AIRBORNE:
            flailing = _stance((-55 + 12 * swing) * kind.give, 0, 60 + 30 * swing, 40)
            return flailing | {"body.rx": 25 * sin(beat / 2) * kind.give, "l_leg": 40 * swing}
        case "stunned":
            dazed = _stance(-32 * kind.give, -0.08, 35, 30)
            return dazed | {"body.rx": 12 * swing * kind.give}
    return {
        "body": -8,
        "body.y": abs(swing) * 0.13,
        "body.rx": swing * 9 * kind.give,
        "l_leg": 38 * swing,
        "r_leg": -38 * swing,
        "l_arm": 12 - 20 * swing,
        "r_arm": 12 + 20 * swing,
    }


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

    def follow(self, enemy: Enemy, dt: float, pace: float) -> None:
        x, y, z = self._glide(enemy.x, enemy.y, enemy.z)
        self.place = x, y, z
        self._beat += dt * pace * (11 if enemy.kind == "grunt" else 5)
        share = 1 - exp(-32 * dt)
        self._facing += turn_between(self._facing, enemy.facing) * share
        self._pose = pose = blend(self._pose, pose_of(enemy, enemy.elapsed, self._beat), share)
        pose["crown.ry"] = self._beat * 8 * enemy.phase
        if self.flashed:
            self.flashed = max(0.0, self.flashed - dt)
        flash = FLASHES[enemy.kind] * self.flashed / FLASH_SECONDS
        pose["body.grow"] = 0.14 * flash
        self.rig.pose(pose)
        self.rig.node.set_pos_hpr(x, y, z, degrees(self._facing), 0, 0)
        if enemy.state == "windup" and not flash:
            self.rig.tint("#ff7a3c", 0.5 * FLASHES[enemy.kind] * enemy.elapsed / enemy.length)
        elif flash or self._washed:
            self.rig.flash(ICE, flash)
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
        self.xray = XRay(grunt_skeleton(), self, order.GRUNT_XRAY, "#182850", "#9060c0")
        for phase in (1, 2):
            warden_skeleton(phase)  # Built now, so that its entrance does not hitch.
        self.update()

    def on_event(self, event: object) -> None:
        if isinstance(event, Hit) and event.enemy in self.figures:
            self.figures[event.enemy].flashed = FLASH_SECONDS * (0.5 if event.by == "gun" else 1)

    def update(self) -> None:
        world, old = self.session.world, self.figures
        pace = 0.0 if world.hit_stop else world.pace
        if not world.hero.health:  # They sink into the dark, and the hero stands out.
            self.set_color_scale(*(1 - 0.38 * dusk(world.hero),) * 3, 1)
        self.figures = {}
        for enemy in world.enemies:
            if enemy.id in old and old[enemy.id].rig.skeleton is _skeleton(enemy):
                figure = old.pop(enemy.id)
            else:
                figure = Figure(self.session, enemy, self)
            figure.follow(enemy, ursina.time.dt, pace)
            self.figures[enemy.id] = figure
        hidden = _behind_hero(world)
        self.xray.reveal(self.figures[hidden.id].rig if hidden else None)
        for figure in old.values():
            figure.rig.node.remove_node()
