"""The Entities that show the samurai and his enemies."""

import math
from functools import cache

from ursina import Entity, destroy, time

from common import Session
from common.gfx import (
    Glide,
    Layer,
    Pose,
    Rig,
    Shape,
    Trail,
    blend,
    draw,
    ease,
    ellipse,
    glow,
    keyframes,
)
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Enemy, Killed, World
from hoja_del_alba.view import poses
from hoja_del_alba.view.models import model
from hoja_del_alba.view.scenery import ROAD_Y
from hoja_del_alba.view.slash import SlashArc

LANES = (9, -4, 5, -8, 1)  # Enemies stand at slightly different depths, so a crowd can be read.
STEP_PAIR = {"hero": 132, "ronin": 62, "shade": 78, "brute": 58}  # Pixels for two steps.
STRIDE = {"hero": 0.72, "ronin": 0.48, "shade": 0.64, "brute": 0.44}
DYING_SECONDS = 0.32


@cache
def glint() -> Shape:
    star = ellipse(0, 0, 11, 1, "#ffffff") + ellipse(0, 0, 1, 11, "#ffffff")
    return glow(0, 0, 18, "#ff6a5a") + star


class Figure(Entity):
    def __init__(self, session: Session[World], parent: Layer, name: str) -> None:
        super().__init__(parent=parent)
        self.session = session
        self.build = model(name).build
        self.rig = Rig(model(name).skeleton, self)
        self.glide = Glide(session)
        self.moving = 0.0  # Eases from 0, standing, to 1.
        self.flutter = 0.0

    def ease_into(self, moving: bool) -> None:
        self.moving += (moving - self.moving) * (1 - math.exp(-22 * time.dt))

    def strike_pose(self, stance: Pose, wind: float, height: float = 0) -> None:
        self.flutter += time.dt * (5 + 11 * wind)
        angles = poses.joint_angles(stance, self.build, self.flutter, wind)
        angles["hips.y"] += height  # The shadow stays on the road.
        self.rig.pose(angles)

    def blade_tip(self) -> tuple[float, float]:
        return self.rig.locate("sword", self.build.blade + 3, self.build.blade * 0.1)


class HeroView(Figure):
    def __init__(self, session: Session[World], parent: Layer) -> None:
        super().__init__(session, parent, "hero")
        self.arc = SlashArc(self)
        self.gleam = Trail(parent, "#fff1c8b0", width=3, seconds=0.14)

    def update(self) -> None:
        world = self.session.world
        hero = world.hero
        x, y = self.glide(hero.x, hero.y)
        self.set_pos(x, ROAD_Y, 0)
        fraction = 0.0 if world.hit_stop else self.session.fraction
        frame = None if hero.swing is None or not hero.health else hero.swing + fraction
        self.ease_into(hero.running and hero.health > 0)
        stretch = 1 + 0.08 * max(0, hero.rise) / tuning.JUMP_SPEED - 0.1 * self._squash()
        wind = max(self.moving, 0.9 if y else 0.35)
        self.strike_pose(self._stance(x, frame), wind, y / stretch)
        self.rig.node.set_scale(hero.facing / stretch, stretch, 1)
        self.arc.pose(frame, y, hero.facing, downward=hero.swings % 2 == 1)
        self._flicker()
        if hero.health and y > 0 and frame is None:
            tip_x, tip_y = self.blade_tip()
            self.gleam.follow(x + tip_x, ROAD_Y + tip_y)

    def _squash(self) -> float:
        return 1 - ease(self.session.world.hero.since_landing / 9)

    def _wound_age(self) -> int:
        hero = self.session.world.hero
        return tuning.INVULNERABLE - hero.invulnerable + hero.since_falling

    def _stance(self, x: float, frame: float | None) -> Pose:
        hero = self.session.world.hero
        if not hero.health:
            keys = [(0, poses.RECOIL), (10, poses.RECOIL), (34, poses.KNEELING)]
            return keyframes(hero.since_falling + self.session.fraction, keys)
        if hero.y:
            rest = poses.airborne(hero.rise)
        else:
            run = poses.stride("hero", x * hero.facing / STEP_PAIR["hero"], STRIDE["hero"])
            rest = blend(poses.idle(self.session.time), run, self.moving)
            rest = blend(rest, poses.SQUAT, 0.8 * self._squash())
        if frame is None:
            return blend(poses.RECOIL, rest, ease(self._wound_age() / 14))
        swing = poses.hero_swing(frame, rest, downward=hero.swings % 2 == 1)
        return blend(swing, poses.on_legs_of(swing, rest), 1 if hero.y else self.moving)

    def _flicker(self) -> None:
        hero = self.session.world.hero
        self.rig.flash("#ffd8d0", 0.85 * (1 - ease(self._wound_age() / 8)))
        dimmed = hero.health and hero.invulnerable // 4 % 2 == 1
        self.rig.node.set_alpha_scale(0.35 if dimmed else 1)


class EnemyView(Figure):
    def __init__(self, session: Session[World], parent: Layer, enemy: Enemy) -> None:
        super().__init__(session, parent, enemy.kind)
        self.enemy = enemy
        self.lane = LANES[enemy.id % len(LANES)]
        self.reparent_to(parent, -self.lane)
        self.warning = draw(glint(), self)
        self.moving = float(enemy.walking)
        self.flutter = enemy.id
        self.thrown: Killed | None = None
        self.dying = 0.0
        self.presence = 1.0

    def update(self) -> None:
        if self.thrown:
            self._die(self.thrown)
            return
        enemy, over = self.enemy, self.session.match.outcome.over
        (x,) = self.glide(enemy.x)
        self.set_pos(x, ROAD_Y + self.lane, 0)
        # In a wide window the arena's ends are in view, so they come and go as if through mist.
        presence = ease((tuning.SPAWN_X - x) / 36) * ease((x - tuning.LEAK_X) / 24)
        if presence != self.presence:
            self.presence = presence
            self.set_alpha_scale(presence)
        self.ease_into(enemy.walking and not over)
        self.rig.node.set_sx(enemy.facing)
        self.strike_pose(self._stance(x), 0.3 + 0.6 * self.moving)
        self.rig.flash("#ffffff", 0 if over else abs(enemy.knockback) * 0.2)
        self._warn(0 if over else enemy.attack)

    def _stance(self, x: float) -> Pose:
        enemy, kind = self.enemy, self.enemy.kind
        rest = poses.stride(kind, x * enemy.facing / STEP_PAIR[kind], STRIDE[kind])
        if self.moving < 0.99:
            rest = blend(poses.idle(self.session.time + enemy.id), rest, self.moving)
        stance = rest
        if enemy.attack:
            stance = poses.enemy_attack(enemy.attack, rest)
            stance = blend(stance, poses.on_legs_of(stance, rest), self.moving)
        if enemy.knockback:
            stance = blend(stance, poses.RECOIL, abs(enemy.knockback) * 0.18)
        if fallen := self.session.world.hero.since_falling:
            stance = blend(stance, rest, ease((fallen - 12) / 30))
        return stance

    def _warn(self, timer: int) -> None:
        """The tip of a raised sword glints."""
        size = ease((timer - 10) / 10) if timer <= tuning.SWORD_RAISED + 1 else 0
        (self.warning.show if size else self.warning.hide)()
        if size:
            self.warning.set_pos(*self.blade_tip(), 0)
            self.warning.set_scale(size)
            self.warning.set_r(self.session.time * 160)

    def _die(self, blow: Killed) -> None:
        if not self.session.world.hit_stop or self.dying:
            self.dying += time.dt / DYING_SECONDS
        if self.dying >= 1:
            destroy(self)
            return
        self.warning.hide()
        self.set_x(blow.x + blow.direction * 44 * (1 - (1 - self.dying) ** 2))
        self.rig.node.set_sx(-blow.direction)
        self.rig.flash("#ffffff", 0.9 * (1 - ease(self.dying * 2.5)))
        self.set_alpha_scale(1 - self.dying**2)
        stance = blend(poses.RECOIL, poses.THROWN, ease(self.dying * 1.5))
        self.strike_pose(stance, 1, 12 * math.sin(self.dying * math.pi))


class Crowd(Layer):
    """Keeps a view for each enemy in the world, and lets those that are cut down fall."""

    def __init__(self, session: Session[World], parent: Layer) -> None:
        super().__init__(parent)
        self.session = session
        self.views: dict[int, EnemyView] = {}
        for kind in tuning.KINDS:
            model(kind)  # Now, so that the first of each kind causes no hitch.

    def on_event(self, event: object) -> None:
        if isinstance(event, Killed) and event.id in self.views:
            self.views.pop(event.id).thrown = event

    def update(self) -> None:
        living = {enemy.id: enemy for enemy in self.session.world.enemies}
        for gone in self.views.keys() - living.keys():
            destroy(self.views.pop(gone))
        for number, enemy in living.items():
            if number not in self.views:
                self.views[number] = EnemyView(self.session, self, enemy)
            self.views[number].enemy = enemy
