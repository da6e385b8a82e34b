"""The hero on screen: his pose, his cloak, his slash arcs and his afterimages."""

from math import cos, degrees, hypot, inf, radians, remainder, sin

from blade_rush.rules import tuning
from blade_rush.rules.bodies import turn_between
from blade_rush.rules.events import Acted, Event, Wounded
from blade_rush.rules.world import Enemy, Hero, World
from blade_rush.view import hero_poses as poses
from blade_rush.view import order
from blade_rush.view.arcs import SlashArc
from blade_rush.view.camera import dawn
from blade_rush.view.cast import CAST
from blade_rush.view.cast.hero import model, outline
from blade_rush.view.cloak import Cloak
from blade_rush.view.palette import DANGER, LIMELIGHT
from blade_rush.view.xray import XRay
from common import Session
from common.engine import ursina
from common.gfx import Afterimages, Glide, Group, Pose, SolidFigure, blend, catch_up, ease
from common.sim import DT

SIZE = 1.12
STRIDE = 3.1  # Units covered by a pair of steps.
AIM_SECONDS = 0.4
SQUASH_SECONDS = 0.16
FLASH_SECONDS = 0.22
GHOST_SECONDS = 0.25
EAGER, RELAXED = 55.0, 20.0  # How fast the figure takes up a pose, in a move and out of one.
INTRO_FACING, FALLEN_FACING = radians(-112), radians(-150)
TURNS_IN_FALLING = 36  # Ticks.
WIND = (-2.4, 0, -0.6)  # In the intro and after the fall, his cloak flies as at this velocity.


def hides(enemy: Enemy, hero: Hero) -> bool:
    look = CAST[enemy.kind]
    in_front = 0 < hero.z - enemy.z < look.hides_behind
    in_line = abs(enemy.x - hero.x) < look.hides_aside
    return in_front and in_line and (hero.health > 0 or enemy.character.is_boss)


class HeroView(Group):
    def __init__(self, session: Session[World], *, posing: bool = False) -> None:
        super().__init__(draw_order=order.HERO)
        self.session = session
        self._posing = posing
        LIMELIGHT.shine_on(self)
        self.figure = SolidFigure(model(), self, scale=SIZE)
        self.arc = SlashArc(self)
        self._cloak = Cloak(self.figure, self)
        ghosts = 6 if session.high_quality else 4
        self._ghosts = Afterimages(
            self.figure, "#2cc4ff", GHOST_SECONDS, most=ghosts, strength=0.38, outline=outline()
        )
        self._ghosts.parent = Group(color=(2, 2, 2.4))  # More light than they hide.
        self._xray = XRay(outline(), order.HERO_XRAY, body="#90c8e0", edge="#b0ffff", opaque=True)
        self._glide = Glide(session)
        self.on_jump()
        self.update()

    def on_jump(self) -> None:
        hero = self.session.world.hero
        self.cycle = 0.0  # Pairs of steps taken.
        self.place = [hero.x, hero.y, hero.z]
        self._facing = self._shown_facing(hero)
        self._landed = self._shot = self._wounded = self._dashed = -inf
        if hero.gun_cooldown:
            self._shot = self.session.time - (tuning.GUN_COOLDOWN - hero.gun_cooldown) * DT
        self._pose = self._wanted(hero, hero.frame)

    def on_event(self, event: Event) -> None:
        match event:
            case Acted("land"):
                self._landed = self.session.time
            case Acted("shot"):
                self._shot = self.session.time
            case Wounded():
                self._wounded = self.session.time

    def update(self) -> None:
        world, dt = self.session.world, ursina.time.dt
        hero = world.hero
        place = self._glide(hero.x, hero.y, hero.z)
        velocity = [(now - was) / max(dt, 1e-3) for now, was in zip(place, self.place, strict=True)]
        self.figure.position = self.place = place
        self._facing += turn_between(self._facing, self._shown_facing(hero)) * catch_up(40, dt)
        self.figure.rotation_y = -degrees(self._facing)
        frame: float = hero.frame
        if not world.hit_stop:
            frame += self.session.fraction
            self.cycle += hypot(hero.walk_x, hero.walk_z) * dt / STRIDE
        self._ease_toward(self._wanted(hero, frame), hero, dt)
        self.figure.pose(poses.pose_of(self._pose))
        self.figure.flash(DANGER, max(0.0, 0.8 * (1 - self._since(self._wounded) / FLASH_SECONDS)))
        self.arc.follow(hero.move, frame, place, self._facing)
        if hero.dash or hero.chase:
            self._ghosts.leave()
            self._dashed = self.session.time
        self._ghosts.ignore = self._since(self._dashed) > 2 * GHOST_SECONDS
        is_hidden = any(hides(enemy, hero) for enemy in world.enemies)
        self._xray.reveal(self.figure if is_hidden else None, outline())
        is_at_rest = self._posing or not hero.health or dawn(world)
        self._cloak.flutter(WIND if is_at_rest else velocity, dt)

    def _since(self, moment: float) -> float:
        return self.session.time - moment

    def _shown_facing(self, hero: Hero) -> float:
        if self._posing:
            return INTRO_FACING
        if won := dawn(self.session.world):
            return hero.facing + turn_between(hero.facing, INTRO_FACING) * won
        share = 0 if hero.health else ease(hero.frame / TURNS_IN_FALLING)
        return hero.facing + turn_between(hero.facing, FALLEN_FACING) * share

    def _ease_toward(self, wanted: Pose, hero: Hero, dt: float) -> None:
        """From the last pose, so that no change of move snaps."""
        shown = dict(self._pose)
        if not (hero.move and poses.CUTS[hero.move].spin):
            shown["spin"] = remainder(shown.get("spin", 0), 360)  # Never unwind a whole turn.
        eager = hero.move or hero.dash or hero.stagger or hero.gun_cooldown
        self._pose = blend(shown, wanted, catch_up(EAGER if eager else RELAXED, dt))

    def _wanted(self, hero: Hero, frame: float) -> Pose:
        if self._posing:
            return poses.idle(self.session.time, poses.HEROIC)
        if won := dawn(self.session.world):
            return poses.idle(self.session.time, blend(poses.GUARD, poses.TRIUMPHANT, won))
        if not hero.health:
            return poses.idle(self.session.time, poses.falling(frame))
        if hero.stagger:
            return poses.REELING
        if hero.dash or hero.chase:
            return poses.DASHING if hero.dash else poses.CHASING
        if hero.move:
            pose = poses.cutting(hero.move, frame)
            return dict(pose) | poses.TUCKED_LEGS if hero.y else pose
        pose = poses.airborne(hero.vy) if hero.y else self._on_foot(hero)
        if self._since(self._shot) < AIM_SECONDS:
            kick = max(0.0, 1 - abs(self._since(self._shot) - 0.05) / 0.08)
            aside = turn_between(hero.facing, hero.shot_heading)
            return poses.aiming(pose, degrees(aside), degrees(hero.shot_pitch), kick)
        return pose

    def _on_foot(self, hero: Hero) -> Pose:
        pose = poses.idle(self.session.time)
        if speed := hypot(hero.walk_x, hero.walk_z):
            ahead = (hero.walk_x * cos(hero.facing) + hero.walk_z * sin(hero.facing)) / speed
            left = (hero.walk_z * cos(hero.facing) - hero.walk_x * sin(hero.facing)) / speed
            effort = min(1.0, 0.3 + speed / tuning.WALK_SPEED)
            pose = blend(pose, poses.running(self.cycle, ahead, left), effort)
        squash = 1 - self._since(self._landed) / SQUASH_SECONDS
        return blend(pose, poses.SQUASHED, squash) if squash > 0 else pose
