"""Shows the enemies. Each pose is worked out once, and shared by all who strike it."""

import math
from collections.abc import Callable
from functools import cache, partial

from common import Session, gfx
from common.engine import Entity, ursina
from common.gfx import Figure, Flat, Glide, Group, Pose, PoseCache, Shape, SolvedPose, blend, ease
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import Event, Killed
from hoja_del_alba.rules.world import Enemy, World
from hoja_del_alba.view import poses
from hoja_del_alba.view.cast import CAST
from hoja_del_alba.view.look import Look
from hoja_del_alba.view.marks import Marks
from hoja_del_alba.view.palette import LAMPLIGHT

LANES = (9, -4, 5, -8, 1)  # Enemies stand at slightly different depths, so a crowd can be read.
ORDERS_A_LANE = 1_000_000  # Within a lane, the later comer is in front.
STEPS = 32  # Poses in a pair of steps.
WAKING = 8  # The last ticks of a daze, in which it comes back to its guard.
DYING_SECONDS = 0.32
DYING_POSES = 20
MIST_IN = tuning.SPAWN_X - tuning.ENTRY_X  # An enemy is whole once it can strike and be cut.
MIST_OUT = 24


def attacking(timer: int, rest: Pose) -> Pose:
    raised, lands = tuning.SWORD_RAISED, tuning.BLOW_LANDS
    wind_up = [(0, rest), (tuning.GLINT_BEGINS - 1, poses.RAISED), (raised + 1, poses.RAISED)]
    blow = [(lands, poses.LEVEL_CUT), (lands + 4, poses.LOW_FINISH)]
    recovery = [(tuning.BLOW_ENDS, poses.LOW_FINISH), (tuning.ATTACK_PERIOD, rest)]
    return gfx.keyframes(timer, wind_up + blow + recovery)


def standing(look: Look, attack: int, knockback: int) -> Pose:
    stance = blend(attacking(attack, poses.GUARD), poses.RECOIL, knockback * 0.18)
    flutter = math.tau * attack / tuning.ATTACK_PERIOD
    return poses.swordsman_pose(stance, look.build, flutter=flutter, wind=0.4)


def slumped(look: Look, waking: int, knockback: int) -> Pose:
    stance = blend(poses.GUARD, poses.DAZED, ease(waking / WAKING))
    stance = blend(stance, poses.RECOIL, knockback * 0.25)
    return poses.swordsman_pose(stance, look.build, flutter=0, wind=0.1)


def walking(look: Look, attack: int, step: int) -> Pose:
    legs = poses.striding(look.gait, step / STEPS)
    stance = poses.on_legs_of(attacking(attack, legs), legs)
    return poses.swordsman_pose(stance, look.build, flutter=2 * math.tau * step / STEPS, wind=0.9)


def dying(look: Look, share: float) -> Pose:
    stance = blend(poses.RECOIL, poses.THROWN, ease(share * 1.5))
    return poses.swordsman_pose(stance, look.build, flutter=share * 5, wind=1)


@cache
def shared(pose_of: Callable[..., Pose], key: str) -> PoseCache:
    return PoseCache(CAST[key].skeleton, partial(pose_of, CAST[key]))


@cache
def glint() -> Shape:
    rays = gfx.diamonds([(0, 0, 12, 1.4), (0, 0, 1.4, 12)], "#ffffff")
    return gfx.halo(18, 18, "#ff6a5a", falloff=LAMPLIGHT) + rays


class EnemyView(Figure):
    """It is unseen until it has someone to `follow`."""

    def __init__(self, key: str, parent: Entity) -> None:
        super().__init__(CAST[key].skeleton, parent, visible=False)
        self.key = key
        self.look = CAST[key]
        self.warning = Flat(glint(), self)
        self._solved: SolvedPose | None = None

    def follow(self, enemy: Enemy, session: Session[World]) -> None:
        self.lane = LANES[enemy.id % len(LANES)]
        self.order = enemy.id - self.lane * ORDERS_A_LANE
        self.glide = Glide(session)
        self.fallen = 0.0  # The share of its fall that is done.
        self.visible = True

    def fight(self, enemy: Enemy, seconds: float) -> None:
        (x,) = self.glide(enemy.x)
        self.position = x, self.lane
        self.scale_x = enemy.facing
        self.alpha = ease(min((tuning.SPAWN_X - x) / MIST_IN, (x - tuning.LEAK_X) / MIST_OUT))
        whitens = 0.08 if enemy.dazed else 0.2  # A parry's long stop has sparks enough.
        self._strike(self._pose_of(enemy, x), flash=abs(enemy.knockback) * whitens)
        self.warning.visible = enemy.glints
        if enemy.glints:
            self.warning.position = self.rig.locate("near_hand", *self.look.build.tip)
            self.warning.rotation_z = seconds * 160
            self.warning.scale = 0.7 + 0.6 * ease((enemy.attack - tuning.GLINT_BEGINS) / 10)

    def fall(self, kill: Killed) -> None:
        x = kill.x + kill.direction * 44 * (1 - (1 - self.fallen) ** 2)
        self.position = x, self.lane + 10 * math.sin(self.fallen * math.pi)
        self.scale_x = -kill.direction
        self.alpha = 1 - self.fallen**2
        self.warning.visible = False
        share = int(self.fallen * DYING_POSES) / DYING_POSES
        self._strike(shared(dying, self.key)(share), flash=0.9 * (1 - ease(share * 2.5)))

    def _pose_of(self, enemy: Enemy, x: float) -> SolvedPose:
        """Where two things move at once, each moves in coarser steps, to keep the poses few."""
        if enemy.dazed and not 0 < enemy.attack < tuning.BLOW_ENDS:
            return shared(slumped, self.key)(min(enemy.dazed, WAKING), abs(enemy.knockback))
        if enemy.knockback:
            return shared(standing, self.key)(enemy.attack // 6 * 6, abs(enemy.knockback))
        if not enemy.walking or enemy.state == "striking":
            return shared(standing, self.key)(enemy.attack, 0)
        step = int(x * enemy.facing / self.look.gait.step_pair % 1 * STEPS) % STEPS
        if enemy.attack:
            step -= step % 2
        return shared(walking, self.key)(enemy.attack // 3 * 3, step)

    def _strike(self, solved: SolvedPose, flash: float) -> None:
        if solved is not self._solved:
            self._solved = solved
            self.take(solved)
            self.flash("#ffffff", flash)


class Crowd(Group):
    """Lends a view to each enemy in sight, and lets those that are cut down fall."""

    def __init__(self, session: Session[World], parent: Entity) -> None:
        super().__init__(parent)
        self.session = session
        self.views: dict[int, EnemyView] = {}  # By the enemy's id.
        self._falling: dict[Killed, EnemyView] = {}
        # One of each is made now, so that the first to enter causes no hitch.
        self._spare = {key: [EnemyView(key, self)] for key in CAST}
        self.marks = Marks(self)
        self.marks.order = -(max(LANES) + 1) * ORDERS_A_LANE  # A glint must show over them.

    def on_event(self, event: Event) -> None:
        if isinstance(event, Killed) and event.id in self.views:
            self._falling[event] = self.views.pop(event.id)

    def on_jump(self) -> None:
        for view in [*self.views.values(), *self._falling.values()]:
            self._put_away(view)
        self.views.clear()
        self._falling.clear()

    def follow_world(self) -> None:
        world = self.session.world
        seen = {enemy.id: enemy for enemy in world.enemies if enemy.x < tuning.SPAWN_X}
        for gone in self.views.keys() - seen.keys():
            self._put_away(self.views.pop(gone))
        for enemy in seen.values():
            if enemy.id not in self.views:
                spare = self._spare[enemy.kind]
                self.views[enemy.id] = spare.pop() if spare else EnemyView(enemy.kind, self)
                self.views[enemy.id].follow(enemy, self.session)
            self.views[enemy.id].fight(enemy, self.session.time)
        entered = [(enemy, self.views[enemy.id]) for enemy in seen.values() if enemy.has_entered]
        self.marks.show_over((enemy, view.x, view.lane) for enemy, view in entered)
        for kill, view in list(self._falling.items()):
            if view.fallen or not world.hit_stop:
                view.fallen += ursina.time.dt / DYING_SECONDS
            if view.fallen < 1:
                view.fall(kill)
            else:
                self._put_away(self._falling.pop(kill))

    def _put_away(self, view: EnemyView) -> None:
        view.visible = False
        self._spare[view.key].append(view)
