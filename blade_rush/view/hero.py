"""The hero on screen: his pose, his cloak, his slash arcs and his afterimages."""

from math import cos, degrees, exp, hypot, radians, remainder, sin

from blade_rush.rules import tuning
from blade_rush.rules.bodies import turn_between
from blade_rush.rules.world import Acted, Enemy, Hero, World, Wounded
from blade_rush.view import hero_poses as poses
from blade_rush.view import order
from blade_rush.view.arcs import SlashArcs
from blade_rush.view.cloak import Cloak
from blade_rush.view.hero_model import ghost_skeleton, hero_skeleton
from blade_rush.view.palette import DANGER, LIMELIGHT
from blade_rush.view.xray import XRay
from common import Session
from common.engine import Entity, ursina
from common.gfx import Afterimages, Glide, Pose, SolidRig, blend, ease, keyframes
from common.sim import DT

SIZE = 1.12
STRIDE = 3.1  # Units covered by a pair of steps.
AIM_SECONDS = 0.4
SQUASH_SECONDS = 0.16
FLASH_SECONDS = 0.22
GHOST_SECONDS = 0.25
EAGER, RELAXED = 55.0, 20.0  # How fast the rig takes up a pose, in a move and out of one.
INTRO_FACING, FALLEN_FACING = radians(-112), radians(-150)
TURNS_IN_FALLING = 36  # Ticks.
WIND = (-2.4, 0, -0.6)  # In the intro and after the fall, his cloak flies as at this velocity.
GRUNT_HIDES = 1.6
WARDEN_HIDES = 2.8  # To either side of its middle.


def _shown_facing(hero: Hero, posing: bool) -> float:
    if posing:
        return INTRO_FACING
    if hero.health:
        return hero.facing
    share = ease(hero.frame / TURNS_IN_FALLING)
    return hero.facing + turn_between(hero.facing, FALLEN_FACING) * share


def _hides(enemy: Enemy, hero: Hero) -> bool:
    aside, before = abs(enemy.x - hero.x), hero.z - enemy.z
    if enemy.kind == "warden":
        return before > 0 and aside < WARDEN_HIDES
    return hero.health > 0 and 0 < before < GRUNT_HIDES and aside < GRUNT_HIDES / 2


class HeroView(Entity):
    def __init__(self, session: Session[World], *, posing: bool = False) -> None:
        super().__init__(shader=None)
        self.session = session
        self.cycle = 0.0  # Pairs of steps taken.
        self.set_bin("fixed", order.HERO)
        LIMELIGHT.shine_on(self)
        self.rig = SolidRig(hero_skeleton(), self)
        self.rig.node.set_scale(SIZE)
        self._posing = posing
        self._cloak = Cloak(self.rig, self)
        self.arcs = SlashArcs(self)
        self._outline = SolidRig(ghost_skeleton(), self.rig.node)
        self._outline.node.hide()
        self._ghosts = Afterimages(self._outline, "#2cc4ff", GHOST_SECONDS, most=4, strength=0.38)
        self._ghosts.set_color_scale(2, 2, 2.4, 1)  # More light than they hide.
        self._xray = XRay(ghost_skeleton(), self, order.HERO_XRAY, "#608898", "#206070")
        self._glide = Glide(session)
        hero = session.world.hero
        self._facing, self._place = _shown_facing(hero, posing), (hero.x, hero.y, hero.z)
        self._landed = self._shot = self._wounded = self._dashed = session.time - 9
        if hero.gun_cooldown:
            self._shot = session.time - (tuning.GUN_COOLDOWN - hero.gun_cooldown) * DT
        self._pose = self._wanted(hero, hero.frame)
        self.update()

    def on_event(self, event: object) -> None:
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
        x, y, z = self._glide(hero.x, hero.y, hero.z)
        frame = hero.frame + (0 if world.hit_stop else self.session.fraction)
        self._facing += turn_between(self._facing, _shown_facing(hero, self._posing)) * (
            1 - exp(-40 * dt)
        )
        self.rig.node.set_pos_hpr(x, y, z, degrees(self._facing), 0, 0)
        if not world.hit_stop:
            self.cycle += hypot(hero.walk_x, hero.walk_z) * dt / STRIDE
        angles = poses.joint_angles(self._settle(self._wanted(hero, frame), hero, dt))
        self.rig.pose(angles)
        self.rig.flash(DANGER, max(0.0, 0.8 * (1 - self._since(self._wounded) / FLASH_SECONDS)))
        self.arcs.show(hero.move, frame, (x, y, z), degrees(self._facing))
        if hero.dash or hero.chase:
            self._outline.pose(angles)
            self._ghosts.leave()
            self._dashed = self.session.time
        self._ghosts.ignore = self._since(self._dashed) > 2 * GHOST_SECONDS
        hidden = any(_hides(enemy, hero) for enemy in world.enemies)
        self._xray.reveal(self.rig if hidden else None)
        before, self._place, seconds = self._place, (x, y, z), max(dt, 1e-3)
        moved = (x - before[0]) / seconds, (y - before[1]) / seconds, (z - before[2]) / seconds
        self._cloak.flutter(WIND if self._posing or not hero.health else moved, dt)

    def _since(self, moment: float) -> float:
        return self.session.time - moment

    def _settle(self, wanted: Pose, hero: Hero, dt: float) -> Pose:
        """Eases from the last pose, so that no change of move snaps."""
        shown = dict(self._pose)
        if hero.move != "slash3":
            shown["spin"] = remainder(shown.get("spin", 0), 360)  # Never unwind a whole turn.
        eager = hero.move or hero.dash or hero.stagger or hero.gun_cooldown
        self._pose = blend(shown, wanted, 1 - exp(-(EAGER if eager else RELAXED) * dt))
        return self._pose

    def _wanted(self, hero: Hero, frame: float) -> Pose:
        if self._posing:
            return poses.idle(self.session.time, poses.HEROIC)
        if not hero.health:
            return poses.idle(self.session.time, keyframes(frame, poses.FALL))
        if hero.stagger:
            return poses.REELING
        if hero.dash:
            return poses.DASHING
        if hero.chase:
            return poses.CHASING
        if hero.move:
            pose = poses.cut(hero.move, frame)
            return dict(pose) | poses.TUCKED_LEGS if hero.y else pose
        pose = poses.airborne(hero.vy) if hero.y else self._on_foot(hero)
        if self._since(self._shot) < AIM_SECONDS:
            kick = max(0.0, 1 - abs(self._since(self._shot) - 0.05) / 0.08)
            return poses.aiming(
                pose, turn_between(hero.facing, hero.shot_heading), hero.shot_pitch, kick
            )
        return pose

    def _on_foot(self, hero: Hero) -> Pose:
        pose, speed = poses.idle(self.session.time), hypot(hero.walk_x, hero.walk_z)
        if speed:
            ahead = (hero.walk_x * cos(hero.facing) + hero.walk_z * sin(hero.facing)) / speed
            left = (hero.walk_z * cos(hero.facing) - hero.walk_x * sin(hero.facing)) / speed
            effort = min(1.0, 0.3 + speed / tuning.WALK_SPEED)
            pose = blend(pose, poses.run(self.cycle, ahead, left), effort)
        squash = 1 - self._since(self._landed) / SQUASH_SECONDS
        return blend(pose, poses.SQUASHED, squash) if squash > 0 else pose
