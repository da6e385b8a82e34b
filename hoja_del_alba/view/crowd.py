"""Shows the enemies. Each pose is worked out once, and shared by all who strike it."""

import math
from functools import cache, lru_cache
from typing import Any

from panda3d.core import NodePath
from ursina import time

from common import Session
from common.gfx import Glide, Pose, Rig, Shape, blend, draw, ease
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Enemy, Killed, World
from hoja_del_alba.view import poses
from hoja_del_alba.view.models import model
from hoja_del_alba.view.sketch import diamonds, halo

LANES = (9, -4, 5, -8, 1)  # Enemies stand at slightly different depths, so a crowd can be read.
STEPS = 32  # Poses in a pair of steps.
GLINTS = range(11, tuning.SWORD_RAISED + 2)  # On the attack timer.
DYING_SECONDS = 0.32
DYING_POSES = 20
# In a wide window the arena's ends are in view, so they come and go as if through mist.
MIST_IN, MIST_OUT = 36, 24

type Frame = tuple[Any, tuple[float, float]]  # A posed rig's state, and the tip of its sword.


@cache
def glint() -> Shape:
    return halo(18, 18, "#ff6a5a") + diamonds([(0, 0, 12, 1.4), (0, 0, 1.4, 12)], "#ffffff")


def _frame(kind: str, stance: Pose, flutter: float, wind: float, flash: float) -> Frame:
    figure = model(kind)
    rig = Rig(figure.skeleton, NodePath("unseen"))
    rig.pose(poses.joint_angles(stance, figure.build, flutter, wind))
    rig.flash("#ffffff", flash)
    return rig.node.get_state(), rig.locate("sword", *figure.build.tip)


@lru_cache(maxsize=1024)
def fighting(kind: str, step: int | None, attack: int, knockback: int, calm: bool) -> Frame:
    """`step` is None for one who stands. `calm`, for reduced flashing, only tells frames apart."""
    if step is None:
        stance, flutter, wind = poses.enemy_attack(attack, poses.GUARD), attack * math.tau / 60, 0.4
    else:
        legs = poses.stride(kind, step / STEPS)
        stance = poses.on_legs_of(poses.enemy_attack(attack, legs), legs)
        flutter, wind = step / STEPS * 2 * math.tau, 0.9
    stance = blend(stance, poses.RECOIL, knockback * 0.18)
    return _frame(kind, stance, flutter, wind, knockback * 0.2)


@cache
def dying(kind: str, step: int, calm: bool) -> Frame:
    share = step / DYING_POSES
    stance = blend(poses.RECOIL, poses.THROWN, ease(share * 1.5))
    return _frame(kind, stance, share * 5, 1, 0.9 * (1 - ease(share * 2.5)))


class EnemyView:
    def __init__(self, session: Session[World], parent: Any, enemy: Enemy) -> None:
        self.lane = LANES[enemy.id % len(LANES)]
        self.node = parent.attach_new_node("enemy", -self.lane)
        self.body = Rig(model(enemy.kind).skeleton, self.node).node
        self.warning = draw(glint(), self.node)
        self.warning.hide()
        self.glide = Glide(session)
        self.dying = 0.0
        self._frame: Frame | None = None
        self._faded = self._glinting = False

    def fight(self, enemy: Enemy, seconds: float, calm: bool) -> None:
        (x,) = self.glide(enemy.x)
        kind, attack, facing = enemy.kind, enemy.attack, enemy.facing
        self.node.set_pos_hpr_scale(x, self.lane, 0, 0, 0, 0, facing, 1, 1)
        if enemy.knockback:
            frame = fighting(kind, None, attack // 6 * 6, abs(enemy.knockback), calm)
        elif enemy.walking:
            step = int(x * facing / poses.STEP_PAIR[kind] % 1 * STEPS) % STEPS
            frame = fighting(kind, step // 2 * 2 if attack else step, attack // 3 * 3, 0, False)
        else:
            frame = fighting(kind, None, attack, 0, False)
        if frame is not self._frame:
            self._frame = frame
            self.body.set_state(frame[0])
        misty = not tuning.LEAK_X + MIST_OUT < x < tuning.SPAWN_X - MIST_IN
        if misty or self._faded:
            self._faded = misty
            inside = min((tuning.SPAWN_X - x) / MIST_IN, (x - tuning.LEAK_X) / MIST_OUT)
            self.node.set_alpha_scale(ease(inside))
        if self._glinting != (attack in GLINTS):
            self._glinting = not self._glinting
            (self.warning.show if self._glinting else self.warning.hide)()
        if self._glinting:
            size = ease((attack - 10) / 10)
            self.warning.set_pos_hpr_scale(*frame[1], 0, 0, 0, seconds * 160, size, size, 1)

    def fall(self, blow: Killed, calm: bool) -> None:
        x = blow.x + blow.direction * 44 * (1 - (1 - self.dying) ** 2)
        y = self.lane + 10 * math.sin(self.dying * math.pi)
        self.node.set_pos_hpr_scale(x, y, 0, 0, 0, 0, -blow.direction, 1, 1)
        self.node.set_alpha_scale(1 - self.dying**2)
        self.warning.hide()
        self.body.set_state(dying(blow.kind, int(self.dying * DYING_POSES), calm)[0])


class Crowd:
    """Keeps a view for each enemy in sight, and lets those that are cut down fall."""

    def __init__(self, session: Session[World], parent: Any) -> None:
        self.session = session
        self.node = parent.attach_new_node("crowd")
        self.views: dict[int, EnemyView] = {}
        self.falling: list[tuple[EnemyView, Killed]] = []
        for kind in tuning.KINDS:
            fighting(
                kind, None, 0, 0, False
            )  # Now, so that the first of each kind causes no hitch.

    def cut_down(self, blow: Killed) -> None:
        if blow.id in self.views:
            self.falling.append((self.views.pop(blow.id), blow))

    def show(self, world: World) -> None:
        session, views = self.session, self.views
        calm = session.settings.reduced_flashing
        seen = {enemy.id: enemy for enemy in world.enemies if enemy.x < tuning.SPAWN_X}
        for gone in views.keys() - seen.keys():
            views.pop(gone).node.remove_node()
        for number, enemy in seen.items():
            if number not in views:
                views[number] = EnemyView(session, self.node, enemy)
            views[number].fight(enemy, session.time, calm)
        for view, blow in self.falling:
            if not world.hit_stop or view.dying:
                view.dying += time.dt / DYING_SECONDS
            if view.dying < 1:
                view.fall(blow, calm)
            else:
                view.node.remove_node()
        self.falling = [pair for pair in self.falling if pair[0].dying < 1]
