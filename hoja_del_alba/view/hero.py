"""Shows the samurai."""

import math
from typing import Any

from ursina import time

from common import Session
from common.gfx import Glide, Pose, Rig, Trail, blend, ease, keyframes
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Hero, World
from hoja_del_alba.view import poses
from hoja_del_alba.view.models import model
from hoja_del_alba.view.slash import SlashArc

SQUASH, RECOIL, FLASH = 9, 14, 8  # Ticks.


class HeroView:
    def __init__(self, session: Session[World], parent: Any) -> None:
        self.session = session
        self.node = parent.attach_new_node("hero")
        self.build = model("hero").build
        self.rig = Rig(model("hero").skeleton, self.node)
        self.arc = SlashArc(self.node)
        self.gleam = Trail(parent, "#fff1c8b0", width=3, seconds=0.14)
        self.glide = Glide(session)
        self.moving = float(session.world.hero.running)  # Eases from 0, standing, to 1.
        self.flutter = 0.0

    def show(self, world: World) -> None:
        hero = world.hero
        x, y = self.glide(hero.x, hero.y)
        self.node.set_x(x)
        fraction = 0.0 if world.hit_stop else self.session.fraction
        frame = None if hero.swing is None or not hero.health else hero.swing + fraction
        running = hero.running and hero.health > 0
        self.moving += (running - self.moving) * (1 - math.exp(-22 * time.dt))
        squash = 1 - ease(hero.since_landing / SQUASH)
        stretch = 1 + 0.08 * max(0, hero.rise) / tuning.JUMP_SPEED - 0.1 * squash
        wind = max(self.moving, 0.9 if y else 0.35)
        self.flutter += time.dt * (5 + 11 * wind)
        stance = self._stance(hero, x, frame, squash)
        angles = poses.joint_angles(stance, self.build, self.flutter, wind)
        angles["hips.y"] += y / stretch  # The shadow stays on the road.
        self.rig.pose(angles)
        self.rig.node.set_scale(hero.facing / stretch, stretch, 1)
        self.arc.pose(frame, y, hero.facing, downward=hero.swings % 2 == 1)
        self.rig.flash("#ffd8d0", 0.85 * (1 - ease(_wound_age(hero) / FLASH)))
        dimmed = hero.health and hero.invulnerable // 4 % 2 == 1
        self.rig.node.set_alpha_scale(0.35 if dimmed else 1)
        if hero.health and y > 0 and frame is None:
            tip_x, tip_y = self.rig.locate("sword", *self.build.tip)
            self.gleam.follow(x + tip_x, tip_y)

    def _stance(self, hero: Hero, x: float, frame: float | None, squash: float) -> Pose:
        if not hero.health:
            keys = [(0, poses.RECOIL), (10, poses.RECOIL), (34, poses.KNEELING)]
            return keyframes(hero.since_falling + self.session.fraction, keys)
        rest = poses.airborne(hero.rise) if hero.y else self._on_foot(x * hero.facing, squash)
        if frame is None:
            age = _wound_age(hero)
            return blend(poses.RECOIL, rest, ease(age / RECOIL)) if age < RECOIL else rest
        swing = poses.hero_swing(frame, rest, downward=hero.swings % 2 == 1)
        share = 1 if hero.y else self.moving
        return blend(swing, poses.on_legs_of(swing, rest), share) if share > 0.01 else swing

    def _on_foot(self, travelled: float, squash: float) -> Pose:
        stance = poses.idle(self.session.time)
        if self.moving > 0.01:
            run = poses.stride("hero", travelled / poses.STEP_PAIR["hero"])
            stance = blend(stance, run, self.moving)
        return blend(stance, poses.SQUAT, 0.8 * squash) if squash else stance


def _wound_age(hero: Hero) -> int:
    return tuning.INVULNERABLE - hero.invulnerable + hero.since_falling
