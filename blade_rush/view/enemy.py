"""The enemies on screen, posed from their states."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from math import degrees, tau

from blade_rush.rules.ascent import kinds_in
from blade_rush.rules.bodies import turn_between
from blade_rush.rules.events import Event, Hit
from blade_rush.rules.roster import ROSTER
from blade_rush.rules.world import Enemy, World
from blade_rush.view import order
from blade_rush.view.camera import dusk
from blade_rush.view.cast import CAST
from blade_rush.view.palette import ICE
from blade_rush.view.poses import pose_of
from blade_rush.view.stages import STAGES
from blade_rush.view.xray import XRay
from common import Session
from common.engine import ursina
from common.gfx import Glide, Group, PoseCache, SolidFigure, SolidSkeleton, blend, catch_up, shade

FLASH_SECONDS = 0.13
FULL_FLASHES = 1.5  # More, struck at once, share that much light, or a crowd would strobe.
STEPS = 128  # In a pair of strides: enough for slow motion.
SETTLED = 8  # Ticks, by which a figure has eased into a new state's pose.
EASING = 32
HERO_HIDES_ASIDE, HERO_HIDES_BEHIND = 1.2, 3.4


@cache
def model_of(key: str, phase: int) -> SolidSkeleton:
    return CAST[key].model(phase)


def _every_model(world: World) -> list[SolidSkeleton]:
    keys = kinds_in(ascent=world.ascent is not None)
    return [model_of(key, at + 1) for key in keys for at in range(len(ROSTER[key].phases))]


@cache
def _strides(key: str, phase: int) -> PoseCache:
    """The poses of a walk, which a crowd shares."""
    walk, give = CAST[key].walk, ROSTER[key].give
    return PoseCache(model_of(key, phase), lambda step: walk(step * tau / STEPS, give))


class EnemyView(SolidFigure):
    """It wears one model, and shows one enemy after another. Its Crowd updates it."""

    def __init__(self, key: str, phase: int, crowd: Group) -> None:
        super().__init__(model_of(key, phase), crowd, add_to_scene_entities=False)
        self.key, self.phase = key, phase
        self._look = CAST[key]
        self._strides = None if self._look.flourish else _strides(key, phase)

    def begin(self, session: Session[World], enemy: Enemy) -> None:
        self.enabled = True
        self.flashed = 0.0  # Seconds left.
        self._glide = Glide(session)
        self._facing = enemy.facing
        self._beat = enemy.id * 1.7
        self._pose = pose_of(enemy, self._look, self._beat)
        self._washed = False
        self.flash(ICE, 0)

    def follow(self, enemy: Enemy, dt: float, pace: float, share: float, brightness: float) -> None:
        """`share` is how far it eases toward its new facing and pose in this frame."""
        self.position = self.place = self._glide(enemy.x, enemy.y, enemy.z)
        self._beat += dt * pace * self._look.tempo
        self._facing += turn_between(self._facing, enemy.facing) * share
        self.rotation_y = -degrees(self._facing)
        walking = enemy.state == "hunting" and enemy.elapsed > SETTLED and not enemy.exposed
        if walking and self._strides and not (self.flashed or self._washed):
            stride = self._strides(int(self._beat / tau * STEPS) % STEPS)
            self._pose = stride.pose
            self.take(stride)
        else:
            self._act(enemy, dt, share, brightness)

    def _act(self, enemy: Enemy, dt: float, share: float, brightness: float) -> None:
        look = self._look
        self._pose = pose = blend(self._pose, pose_of(enemy, look, self._beat), share)
        if look.flourish:
            pose.update(look.flourish(self._beat, enemy.phase))
        self.flashed = max(0.0, self.flashed - dt)
        flash = look.flash * self.flashed / FLASH_SECONDS
        pose["body.grow"] = 0.14 * flash
        self.pose(pose)
        if enemy.state == "windup" and not flash:
            self.tint("#ff7a3c", 0.5 * look.flash * enemy.elapsed / enemy.length)
        elif flash or self._washed:
            self.flash(ICE, flash * brightness)
        self._washed = flash > 0 or enemy.state == "windup"


def _behind_hero(world: World) -> Enemy | None:
    """Of those whom he hides, the one most squarely behind him."""
    hero = world.hero
    found = None
    aside = HERO_HIDES_ASIDE
    for enemy in world.enemies:
        near = 0 < enemy.z - hero.z < HERO_HIDES_BEHIND and abs(enemy.x - hero.x) < aside
        if near and enemy.state != "arriving" and not enemy.character.is_boss:
            aside = abs(enemy.x - hero.x)
            found = enemy
    return found


class Crowd(Group):
    def __init__(self, session: Session[World]) -> None:
        super().__init__()
        self.session = session
        self.views: dict[int, EnemyView] = {}
        self._spare: dict[tuple[str, int], list[EnemyView]] = defaultdict(list)
        self._dusk = 0.0
        models = _every_model(session.world)  # Built now, so that no entrance hitches.
        self.xray = XRay(models[0], order.ENEMY_XRAY, body="#0c1428", edge="#504080")
        self.update()

    def on_event(self, event: Event) -> None:
        if isinstance(event, Hit) and event.enemy in self.views:
            self.views[event.enemy].flashed = FLASH_SECONDS * (0.5 if event.by == "gun" else 1)

    def on_jump(self) -> None:
        while self.views:
            self._put_away(self.views.popitem()[1])

    def update(self) -> None:
        world, dt = self.session.world, ursina.time.dt
        pace = 0.0 if world.hit_stop else world.pace * (1 + world.fury)
        share = catch_up(EASING, dt)
        dark = dusk(world.hero)
        if self._dusk != dark:
            self._dusk = dark  # They sink into the dark, all but their eyes.
            usual = STAGES[world.arena].lighting
            sun, sky = (shade(light, "#180818", 0.55 * dark) for light in (usual.sun, usual.sky))
            replace(usual, sun=sun, sky=sky).shine_on(self)
        flashing = sum(view.flashed > 0 for view in self.views.values())
        brightness = FULL_FLASHES / max(FULL_FLASHES, flashing)
        left_over, self.views = self.views, {}
        for enemy in world.enemies:
            view = left_over.get(enemy.id)
            if view is not None and view.key == enemy.kind and view.phase == enemy.phase:
                del left_over[enemy.id]
            else:
                view = self._view_for(enemy)
            view.follow(enemy, dt, pace, share, brightness)
            self.views[enemy.id] = view
        hidden = _behind_hero(world) if world.hero.health else None
        self.xray.reveal(self.views[hidden.id] if hidden else None)
        for view in left_over.values():
            self._put_away(view)

    def _view_for(self, enemy: Enemy) -> EnemyView:
        spare = self._spare[enemy.kind, enemy.phase]
        view = spare.pop() if spare else EnemyView(enemy.kind, enemy.phase, self)
        view.begin(self.session, enemy)
        return view

    def _put_away(self, view: EnemyView) -> None:
        view.enabled = False
        self._spare[view.key, view.phase].append(view)
