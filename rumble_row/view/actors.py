"""A fighter on screen: its rig, shadow, afterimages, and the arcs of its attacks."""

import math
from functools import cache, cached_property
from typing import Any

import numpy as np
from panda3d.core import ColorBlendAttrib, CullFaceAttrib, LMatrix4f
from ursina import Entity, time

from common import Session
from common.gfx import (
    Afterimages,
    Chore,
    Glide,
    Pose,
    Shape,
    SolidRig,
    arc,
    blend,
    draw_glow,
    ease,
    fade,
    keyframes,
    strip,
)
from common.sim import DT
from rumble_row.rules.moves import MOVES
from rumble_row.rules.world import Fighter, Landed, Phase, State, Struck, World
from rumble_row.view import poses, posing
from rumble_row.view.figures import LOOK_DOWN, near_side, silhouette
from rumble_row.view.models import LOOKS, skeleton
from rumble_row.view.spacing import spaced

IN_FRONT = -2.0  # Whoever attacks is drawn over the other.
CROSSFADES = {State.ATTACK: 2, State.HIT: 0, State.LAUNCHED: 2, State.DASH: 3}  # Ticks.
CROSSFADE = 5
FLASH_SECONDS = 0.11
SQUASH_SECONDS = 0.16
TRAILS_ABOVE = 6.4  # Metres a second: only Zippy walks this fast.
ARC_LINGERS = 6  # Ticks.
CHEERS_AFTER = 95
ADDED = ColorBlendAttrib.make(ColorBlendAttrib.M_add, *[ColorBlendAttrib.O_one] * 2)
# All at one depth, an afterimage's limbs do not show through each other.
FLATTENED_BEHIND = LMatrix4f.scale_mat(1, 1, 1e-7) * LMatrix4f.translate_mat(0, 0, 4)


@cache
def shadow() -> Shape:
    circle = arc(0, 360, 15)[:-1] * (1.25, 0.24)
    return strip(
        [circle * 0, circle * 0.55, circle], ["#000000cc", "#00000060", "#00000000"], closed=True
    )


@cache
def attack_arc(name: str, attack: str) -> Shape:
    """A crescent along the path that the striking tip really takes."""
    look, timing = LOOKS[name], MOVES[name][attack].timing
    keys, swing = posing.attack_keys(name, attack), posing.swing_of(name, attack)
    limb = swing.limb
    start, strike, follow = keys[2][1], keys[3][1], keys[5][1]
    path = [blend(start, strike, n / 9) for n in range(10)]
    fading = np.ones(len(path))
    if attack == "special" and not swing.held:
        path += [blend(strike, follow, n / 8) for n in range(1, 8)]
        fading = np.minimum(1, np.linspace(5, 0, len(path)))
    armed = limb == "r" and look.build.weapon
    outer = np.array([posing.tip(limb, pose, look.build) for pose in path])
    pivot = np.array([posing.root_of(limb, pose, look.build) for pose in path])
    along = np.linspace(0, 1, len(path))
    width = (0.34 if armed else 0.3) * np.sin(np.pi * along**1.7 * 0.86)
    rows = [outer + (pivot - outer) * width * share for share in (-0.12, 0, 0.22, 1)]
    if not armed and limb in "lr" and attack != "special":  # A straight punch leaves a streak.
        rows = [outer + 1j * look.build.fist * along * share for share in (1.2, 0.3, -0.3, -1.2)]
    paints = [fade(look.color, 0), "#ffffff", look.color, fade(look.color, 0)]
    shape = strip([np.column_stack([row.real, row.imag]) for row in rows], paints)
    fresh = along**0.7 * fading
    shape.colors[:] *= np.tile(fresh, len(rows))[:, None] * (0.7 if timing.startup > 8 else 0.55)
    return shape.as_light()


class FighterView(Entity):
    def __init__(self, session: Session[World], seat: int) -> None:
        super().__init__(shader=None)
        self.session, self.seat = session, seat
        first, name = session.world.fighters[0].name, self.fighter.name
        self.look = LOOKS[name]
        self.shadow = draw_glow(shadow(), self)
        self.shadow.set_bin("background", 1)
        self._alternate = seat == 1 and name == first
        self.rig = SolidRig(skeleton(name, self._alternate), self)
        self._near_side = self._shown = self.rig.skeleton
        self._arc = ""
        self._glide, self._round = Glide(session), session.world.round
        self._pose: Pose = posing.idle(name, 0)
        self._from, self._doing, self._since = self._pose, "", 0.0
        self._flash, self._flash_color, self._squash = 0.0, "#ffffff", 0.0
        self._seconds, self._wind, self._facing = session.time + 0.7 * seat, self._headwind(), 0
        self.update()

    @property
    def fighter(self) -> Fighter:
        return self.session.world.fighters[self.seat]

    @cached_property
    def outline(self) -> SolidRig:
        outline = SolidRig(silhouette(self.fighter.name), self)
        outline.node.hide()
        return outline

    @cached_property
    def ghosts(self) -> Afterimages:
        ghosts = Afterimages(self.outline, self.look.color, 0.2, most=3, strength=0.5)
        ghosts.set_depth_write(True, 1)
        ghosts.set_attrib(ADDED, 1)
        ghosts.set_attrib(CullFaceAttrib.make(CullFaceAttrib.M_cull_none), 1)
        return ghosts

    @cached_property
    def arcs(self) -> dict[str, Any]:
        name = self.fighter.name
        arcs = {attack: draw_glow(attack_arc(name, attack), self, 1) for attack in MOVES[name]}
        for node in arcs.values():
            node.hide()
        return arcs

    def chores(self) -> list[Chore]:
        return [self._drop_the_far_side, lambda: self.ghosts, lambda: self.arcs]

    def _drop_the_far_side(self) -> None:
        self._near_side = near_side(self.fighter.name, self._alternate)

    def on_event(self, event: object) -> None:
        match event:
            case Struck(seat=attacker, blocked=blocked) if attacker != self.seat:
                faint = blocked or self.fighter.combo > 1  # Or a string would strobe.
                self._flash = FLASH_SECONDS * (0.45 if faint else 1)
                self._flash_color = "#5ab8ff" if blocked else "#ffffff"
            case Landed(seat, floored) if seat == self.seat and not floored:
                self._squash = SQUASH_SECONDS

    def update(self) -> None:
        world, fighter = self.session.world, self.fighter
        if world.round != self._round:
            self._glide, self._round = Glide(self.session), world.round
            self._pose = posing.idle(fighter.name, 0)
        x, y = self._glide(fighter.x, fighter.y)
        frame = fighter.frame + (0 if world.freeze else self.session.fraction)
        self._seconds += 0 if world.freeze else time.dt
        self._flash, self._squash = max(0, self._flash - time.dt), max(0, self._squash - time.dt)
        self._wind += (self._headwind() - self._wind) * (1 - math.exp(-9 * time.dt))
        self._pose = self._eased(self._wanted_pose(frame, x), frame)
        rolled = x * fighter.facing
        pose, step = spaced(self._pose, fighter, world.fighters[1 - self.seat])
        self.rig.pose(posing.joint_angles(pose, self.look.build, self._seconds, self._wind, rolled))
        shown = self.rig.skeleton if self._pose.get("spin") else self._near_side
        if shown is not self._shown:
            self._shown = shown
            self.rig.node.node().set_geom(0, shown.geom)
        self.rig.flash(self._flash_color, 0.6 * self._flash / FLASH_SECONDS)
        x += step * fighter.facing
        self._place(x, y)
        self._show_arc(frame, x, y, pose)
        rushing = fighter.attack == "special" and fighter.move.timing.is_active(fighter.frame)
        sprinting = fighter.name == "zippy" and math.hypot(fighter.vx, fighter.vy) > TRAILS_ABOVE
        if (
            fighter.state == State.DASH or rushing or (sprinting and fighter.free)
        ) and not world.freeze:
            self.outline.uniform.set_data(self.rig.uniform.get_data())
            self.outline.node.set_mat(self.rig.node.get_mat() * FLATTENED_BEHIND)
            self.ghosts.leave()

    def _headwind(self) -> float:
        return max(-0.3, min(1.0, self.fighter.vx * self.fighter.facing / 7))

    def _verdict(self) -> str:
        """How it takes the end of a round, once it is standing still."""
        world = self.session.world
        settled = world.phase == Phase.OVER or (
            world.phase in (Phase.KO, Phase.TIME) and world.phase_frame > CHEERS_AFTER
        )
        if not settled or self.fighter.state != State.IDLE:
            return ""
        return "cheer" if world.round_winners[-1] == self.seat else "slump"

    def _wanted_pose(self, frame: float, x: float) -> Pose:
        name = self.fighter.name
        match self._verdict():
            case "cheer":
                return posing.cheer(name, self._seconds)
            case "slump":
                return poses.STANCES[name] | poses.SLUMP
        return posing.pose_of(self.fighter, frame, x, self._seconds)

    def _eased(self, pose: Pose, frame: float) -> Pose:
        fighter = self.fighter
        flying = fighter.airborne and not fighter.attack
        doing = f"{fighter.state} {fighter.attack} {flying} {self._verdict()}"
        if doing != self._doing:
            self._since = 0.0 if self._doing else CROSSFADE  # A new view has nothing to fade from.
            self._from, self._doing = self._pose, doing
        self._since += time.dt / DT
        length = CROSSFADES.get(fighter.state, CROSSFADE)
        since = max(self._since, frame) if fighter.attack else self._since
        return pose if since >= length else blend(self._from, pose, ease(since / length))

    def _place(self, x: float, y: float) -> None:
        world, fighter, node = self.session.world, self.fighter, self.rig.node
        if fighter.facing != self._facing:  # Mirrored, so that its chest stays toward the camera.
            self._facing = fighter.facing
            node.set_attrib(
                CullFaceAttrib.make_default()
                if fighter.facing > 0
                else CullFaceAttrib.make_reverse()
            )
        struck = world.freeze and fighter.state != State.ATTACK
        tremble = 0.045 * (-1) ** world.freeze if struck else 0
        squash = 0.13 * math.sin(math.pi * self._squash / SQUASH_SECONDS)
        depth = (2 * IN_FRONT if fighter.state == State.ATTACK else 0) + IN_FRONT * (1 - self.seat)
        node.set_pos_hpr_scale(
            (x + tremble, y, depth),
            (0, LOOK_DOWN, 0),
            (fighter.facing * (1 + squash / 2), 1 - squash, 1),
        )
        size = (0.45 + fighter.profile.half_width) / (1 + y * 0.22)
        self.shadow.set_pos(x, 0, 5)
        self.shadow.set_scale(size * (1 + self._pose.get("drop", 0)), size, 1)

    def _show_arc(self, frame: float, x: float, y: float, drawn: Pose) -> None:
        fighter, strength = self.fighter, 0.0
        if fighter.attack:
            timing = fighter.move.timing
            spent = timing.startup + timing.active
            shown: list[tuple[float, Pose]] = [
                (timing.startup - 1, {}),
                (timing.startup, {"on": 1}),
            ]
            shown.append((spent + ARC_LINGERS, {}))
            strength = keyframes(frame, shown).get("on", 0)
        attack = fighter.attack if strength else ""
        if self._arc and self._arc != attack:
            self.arcs[self._arc].hide()
        self._arc = attack
        if attack:
            node = self.arcs[attack]
            node.show()
            limb, build = posing.swing_of(fighter.name, attack).limb, self.look.build
            short = posing.tip(limb, self._pose, build) - posing.tip(limb, drawn, build)
            across = fighter.facing * (1 - short.real / fighter.move.reach)
            node.set_pos_hpr_scale((x, y, self.rig.node.get_z() + 0.2), (0, 0, 0), (across, 1, 1))
            node.set_alpha_scale(strength)
