"""Shows the samurai, and the cream arc of his swing."""

import math
from functools import cache

import numpy as np

from common import Session, gfx
from common.engine import Entity, ursina
from common.gfx import Figure, Flat, Glide, Group, Pose, Shape, Trail, blend, ease, keyframes
from common.sim import clamp
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Hero, Phase, World
from hoja_del_alba.view import poses
from hoja_del_alba.view.cast import hero as samurai
from hoja_del_alba.view.palette import LAMPLIGHT

SQUASH_TICKS = 9
RECOIL_TICKS = 14
FLASH_TICKS = 8
FLICKER_TICKS = 4
COLLAPSE = [(0, poses.RECOIL), (10, poses.RECOIL), (34, samurai.KNEELING)]
SETTLING_TICKS = 24  # Into a prayer or a salute.
CEREMONIES = {Phase.SHRINE: (0, samurai.PRAYING), Phase.DAWN: (150, samurai.SALUTING)}  # From when.

CREAM = "#fff6d8"
ARC_X, ARC_Y = 18, 44
ARC_RADII = (tuning.SWORD_REACH - ARC_X - 4, 56)  # It reaches as far as the sword hits.
SWEEPS = ((100, 20), (96, -42), (80, -58), (46, -64), (0, -68), (-36, -70))  # Tail and head.
FIRST_FRAME = 1.5
FRAMES_A_SWEEP = 1.5


def cuts_downward(hero: Hero) -> bool:
    return hero.swings % 2 == 1


@cache
def crescent(tail: float, head: float) -> Shape:
    along = np.linspace(0, 1, 16)
    thickness = (np.sin(np.pi * along**1.7) * min(1, (tail - head) / 130))[:, None]
    edge = gfx.arc(tail, head, len(along)) * ARC_RADII
    warm_rows = [edge * (1 - depth * thickness) for depth in (-0.12, 0, 0.5)]
    cream_rows = [edge * (1 - depth * thickness) for depth in (0, 0.13, 0.3)]
    warmth = gfx.strip(warm_rows, ["#ff9a4000", "#ffb86090", "#ff7a4000"]).as_light()
    cream = gfx.strip(cream_rows, [CREAM, gfx.fade(CREAM, 0.9), gfx.fade(CREAM, 0)])
    return warmth + cream + gfx.stroke(edge, thickness * 2.5, "#ffffff")


class KeenEdge(Flat):
    """The gold on his blade, while it can parry."""

    def __init__(self, parent: Entity) -> None:
        length = math.hypot(*samurai.BUILD.tip)
        light = gfx.halo(length * 0.72, 13, "#ffb030d0", falloff=LAMPLIGHT).moved(length * 0.58)
        path = [(7, -0.4), (length * 0.5, -1.2), (length * 0.85, -0.6), (length + 1, 0)]
        super().__init__(light + gfx.stroke(path, (3.4, 3.6, 3, 0.4), "#ffdf6a"), parent)

    def lay_on(self, figure: Figure) -> None:
        x, y = figure.locate("near_hand")
        tip_x, tip_y = figure.locate("near_hand", *samurai.BUILD.tip)
        self.position = x, y
        self.rotation_z = -math.degrees(math.atan2(tip_y - y, tip_x - x))


class SlashArc(Flat):
    def __init__(self, parent: Entity) -> None:
        super().__init__(gfx.EMPTY, parent)
        self.crescents = [crescent(tail, head) for tail, head in SWEEPS]

    def sweep(self, hero: Hero, frame: float | None, height: float) -> None:
        progress = -1.0 if frame is None else (frame - FIRST_FRAME) / FRAMES_A_SWEEP
        self.visible = 0 <= progress < len(SWEEPS)
        if self.visible:
            downward = cuts_downward(hero)
            self.shape = self.crescents[int(progress)]
            self.position = ARC_X * hero.facing, ARC_Y + height + (0 if downward else 6)
            length = 1 + hero.extra_reach / ARC_RADII[0]
            self.scale = hero.facing * length, 1 if downward else -0.85
            self.alpha = 1 - 0.8 * ease((progress - 3) / 3)


class HeroView(Group):
    def __init__(self, session: Session[World], parent: Entity) -> None:
        super().__init__(parent)
        self.session = session
        self.figure = Figure(samurai.LOOK.skeleton, self)
        self.edge = KeenEdge(self)
        self.arc = SlashArc(self)
        self.gleam = Trail(parent, "#fff1c8b0", width=3, seconds=0.14)
        self.glide = Glide(session)
        self.on_jump()

    def on_jump(self) -> None:
        self.moving = float(self.session.world.hero.running)  # Eases from 0, standing, to 1.
        self.flutter = 0.0

    def follow_world(self) -> None:
        world = self.session.world
        hero = world.hero
        x, y = self.glide(hero.x, hero.y)
        self.position = x, 0  # His shadow stays on the road, so the pose has his height.
        fraction = 0.0 if world.hit_stop else self.session.fraction
        frame = None if hero.swing is None or not hero.health else hero.swing + fraction
        self._pose_figure(hero, x, y, frame)
        self.arc.sweep(hero, frame, height=y)
        self.edge.visible = is_keen = hero.is_keen and hero.health > 0
        if is_keen:
            self.edge.lay_on(self.figure)
        self.figure.flash("#ffd8d0", 0.85 * (1 - ease(_wound_age(hero) / FLASH_TICKS)))
        dimmed = hero.health and hero.invulnerable // FLICKER_TICKS % 2 == 1
        self.figure.alpha = self.edge.alpha = 0.35 if dimmed else 1
        if hero.health and y > 0 and frame is None:
            tip_x, tip_y = self.figure.locate("near_hand", *samurai.BUILD.tip)
            self.gleam.follow(x + tip_x, tip_y)

    def _pose_figure(self, hero: Hero, x: float, y: float, frame: float | None) -> None:
        pace = 1 if hero.running and hero.health else 0
        self.moving += (pace - self.moving) * gfx.catch_up(22, ursina.time.dt)
        squash = 1 - ease(hero.since_landing / SQUASH_TICKS)
        stretch = 1 + 0.08 * max(0, hero.rise) / tuning.JUMP_SPEED - 0.1 * squash
        wind = max(self.moving, 0.9 if y else 0.35)
        self.flutter += ursina.time.dt * (5 + 11 * wind)
        stance = self._stance(hero, x, frame, squash)
        pose = poses.swordsman_pose(stance, samurai.BUILD, flutter=self.flutter, wind=wind)
        pose["hips.y"] += y / stretch
        self.figure.pose(pose)
        self.figure.scale = hero.facing / stretch, stretch

    def _stance(self, hero: Hero, x: float, frame: float | None, squash: float) -> Pose:
        if not hero.health:
            return keyframes(hero.since_falling + self.session.fraction, COLLAPSE)
        rest = _airborne(hero.rise) if hero.y else self._on_foot(x * hero.facing, squash)
        if (night := self.session.world.night) and night.phase in CEREMONIES:
            begins, stance = CEREMONIES[night.phase]
            return blend(rest, stance, ease((night.age - begins) / SETTLING_TICKS))
        if frame is None and (art := _art(hero, rest)):
            return art
        if frame is None:
            recovered = ease(_wound_age(hero) / RECOIL_TICKS)
            return blend(poses.RECOIL, rest, recovered) if recovered < 1 else rest
        swing = _swinging(hero, frame, rest)
        share = 1 if hero.y else self.moving
        return blend(swing, poses.on_legs_of(swing, rest), share) if share > 0.01 else swing

    def _on_foot(self, travelled: float, squash: float) -> Pose:
        stance = samurai.idle(self.session.time)
        if self.moving > 0.01:
            gait = samurai.LOOK.gait
            stance = blend(stance, poses.striding(gait, travelled / gait.step_pair), self.moving)
        return blend(stance, samurai.SQUAT, 0.8 * squash) if squash else stance


def _airborne(rise: float) -> Pose:
    return blend(samurai.FALLING, samurai.RISING, clamp(0.5 + rise / 700, 0, 1))


def _art(hero: Hero, rest: Pose) -> Pose | None:
    """The dawn cut or the guard, if he is in one."""
    if hero.special is not None:
        cuts, ends = tuning.SPECIAL.startup, tuning.SPECIAL.total
        crouch = [(0, rest), (5, samurai.SHEATHED), (cuts - 2, samurai.SHEATHED)]
        cut = [(cuts, samurai.DRAWN_THROUGH), (ends - 6, samurai.DRAWN_THROUGH), (ends, rest)]
        return keyframes(hero.special, crouch + cut)
    if hero.is_braced and _wound_age(hero) >= RECOIL_TICKS:
        age = tuning.GUARD_COOLDOWN - hero.guard_wait
        held = [(1, samurai.BRACED), (tuning.BRACED - 6, samurai.BRACED)]
        return keyframes(age, [(-2, rest), *held, (tuning.BRACED, rest)])
    if hero.guard and not hero.guard_wait:
        return blend(rest, samurai.DEFLECTING, ease(hero.guard / tuning.GUARD_AFTER_DEFLECTING))
    return None


def _swinging(hero: Hero, frame: float, rest: Pose) -> Pose:
    start, finish = samurai.DOWNSTROKE if cuts_downward(hero) else samurai.UPSTROKE
    cut = [(tuning.SWING_CUTS[0], poses.LEVEL_CUT), (tuning.SWING_CUTS[-1], finish)]
    return keyframes(frame, [(-1, rest), (1, start), *cut, (10, finish), (tuning.SWING, rest)])


def _wound_age(hero: Hero) -> int:
    return tuning.INVULNERABLE - hero.invulnerable + hero.since_falling
