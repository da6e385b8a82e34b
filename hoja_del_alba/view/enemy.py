"""Shows the enemies."""

import math
from functools import cache, partial

from common import Session, gfx
from common.engine import Entity, ursina
from common.gfx import DeferredWork, Figure, Flat, Glide, Group, Shape, SolvedPose, ease
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import Event, Killed
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.rules.world import Enemy, World
from hoja_del_alba.view.cast import CAST
from hoja_del_alba.view.enemy_poses import (
    STEPS,
    WAKING,
    breathing,
    dying,
    moving,
    shared,
    slumped,
    standing,
    walking,
)
from hoja_del_alba.view.marks import Marks
from hoja_del_alba.view.palette import LAMPLIGHT

LANES = (9, -4, 5, -8, 1)  # Enemies stand at slightly different depths, so a crowd can be read.
ORDERS_A_LANE = 1_000_000  # Within a lane, the later comer is in front.
BREATH_SECONDS = 2.2
VANISHING = 8  # Ticks before its footwork in which one that vanishes fades.
DYING_SECONDS = 0.32
BOSS_DYING_SECONDS = 1.3
DYING_POSES = 20
MIST_IN = tuning.SPAWN_X - tuning.ENTRY_X  # An enemy is whole once it can strike and be cut.
MIST_OUT = 24


@cache
def glint() -> Shape:
    rays = gfx.diamonds([(0, 0, 12, 1.4), (0, 0, 1.4, 12)], "#ffffff")
    return gfx.halo(18, 18, "#ff6a5a", falloff=LAMPLIGHT) + rays


def _presence(enemy: Enemy) -> float:
    """From 1 to 0 and back, over a move in which it vanishes."""
    move = enemy.move
    if move is None or enemy.frame is None or not move.vanishes:
        return 1
    left = move.timing.startup - enemy.frame
    return max((left - move.travel) / VANISHING, (3 - left) / 6)


class EnemyView(Figure):
    """It is unseen until it has someone to `follow`."""

    def __init__(self, key: str, parent: Entity) -> None:
        super().__init__(CAST[key].skeleton, parent, visible=False)
        self.key = key
        self.look = CAST[key]
        self.warning = Flat(glint(), self)
        self._solved: SolvedPose | None = None

    def follow(self, enemy: Enemy, session: Session[World]) -> None:
        self.lane = LANES[0 if enemy.character.is_boss else enemy.id % len(LANES)]
        self.dying_seconds = BOSS_DYING_SECONDS if enemy.character.is_boss else DYING_SECONDS
        self.order = enemy.id - self.lane * ORDERS_A_LANE
        self.glide = Glide(session)
        self.fallen = 0.0  # The share of its fall that is done.
        self.visible = True

    def fight(self, enemy: Enemy, seconds: float) -> None:
        (x,) = self.glide(enemy.x)
        self.position = x, self.lane
        self.scale = enemy.facing * self.look.size, self.look.size
        mist = min((tuning.SPAWN_X - x) / MIST_IN, (x - tuning.LEAK_X) / MIST_OUT)
        self.alpha = ease(min(mist, _presence(enemy)))
        whitens = 0.08 if enemy.dazed else 0.2  # A parry's long stop has sparks enough.
        self._strike(self._pose_of(enemy, x, seconds), flash=abs(enemy.knockback) * whitens)
        self.warning.visible = enemy.glints
        if enemy.glints:
            self.warning.position = self.rig.locate("near_hand", *self.look.build.tip)
            self.warning.rotation_z = seconds * 160
            self.warning.scale = 0.7 + 0.6 * ease((enemy.attack - tuning.GLINT_BEGINS) / 10)

    def fall(self, kill: Killed) -> None:
        x = kill.x + kill.direction * 44 * (1 - (1 - self.fallen) ** 2)
        self.position = x, self.lane + 10 * math.sin(self.fallen * math.pi)
        self.scale_x = -kill.direction * self.look.size
        self.alpha = 1 - self.fallen**2
        self.warning.visible = False
        share = int(self.fallen * DYING_POSES) / DYING_POSES
        self._strike(shared(dying, self.key)(share), flash=0.9 * (1 - ease(share * 2.5)))

    def _pose_of(self, enemy: Enemy, x: float, seconds: float) -> SolvedPose:
        """Where two things move at once, each moves in coarser steps, to keep the poses few."""
        if enemy.frame is not None:
            return shared(moving, self.key)(enemy.plan[0], enemy.frame, enemy.y)
        if enemy.dazed and not 0 < enemy.attack < tuning.BLOW_ENDS:
            return shared(slumped, self.key)(min(enemy.dazed, WAKING), abs(enemy.knockback))
        if enemy.knockback:
            return shared(standing, self.key)(enemy.attack // 6 * 6, abs(enemy.knockback))
        if not enemy.walking and self.look.moves:
            return shared(breathing, self.key)(int(seconds / BREATH_SECONDS * STEPS) % STEPS)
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
        # One of each is made ahead, so that the first to enter causes no hitch.
        self._spare: dict[str, list[EnemyView]] = {key: [] for key in CAST}
        latecomers = [key for key, row in ROSTER.items() if not row.joins_waves]
        for key in CAST:
            if key not in latecomers:
                self._make_a_spare(key)
        if session.world.night:
            DeferredWork(partial(self._make_a_spare, key) for key in latecomers)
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
                view.fallen += ursina.time.dt / view.dying_seconds
            if view.fallen < 1:
                view.fall(kill)
            else:
                self._put_away(self._falling.pop(kill))

    def _make_a_spare(self, key: str) -> None:
        self._spare[key].append(EnemyView(key, self))

    def _put_away(self, view: EnemyView) -> None:
        view.visible = False
        self._spare[view.key].append(view)
