"""A fighter on screen, with its shadow, its afterimages and the sign of what ails it."""

import math
from functools import cache

from panda3d.core import CullFaceAttrib

from common import Session
from common.engine import Entity, ursina
from common.gfx import Afterimages, Glide, Pose, Shape, SolidRig, arc, blend, draw_glow, ease, strip
from retro_rumble.rules.bodies import PLATFORM_HALF_WIDTH, PLATFORMS, platform_top
from retro_rumble.rules.events import Hit, Jumped, Landed, PassiveFired
from retro_rumble.rules.finisher import is_gone
from retro_rumble.rules.roster import INCIDENT, MULTIVERSES, ULTIMATE_SLOT
from retro_rumble.rules.world import Fighter, World
from retro_rumble.view import sprites
from retro_rumble.view.blocks import Blocks, halo, sprite
from retro_rumble.view.depth import FRONT, RISE, UPSTAGE, at_depth
from retro_rumble.view.models import outline_of, skeleton_of
from retro_rumble.view.poses import dressed, pose_for
from retro_rumble.view.sprites import COLORS, PINK, PURPLE, RED, WHITE, YELLOW
from retro_rumble.view.staging import Act, act_of, jitter

AFTERIMAGE_SECONDS, HOME_AFTERIMAGE_SECONDS = 0.28, 0.8
FLASH_SECONDS = 0.14
FLASH_GAP = 0.7  # A volley must not strobe.
VEIL_SECONDS = 0.4
POSE_EASING = 26
ELBOW_ROOM = 0.3
CULLING = {1: CullFaceAttrib.make(), -1: CullFaceAttrib.make_reverse()}  # By facing.


@cache
def _shadow(key: str) -> Shape:
    pool = halo((0, 0), 0, 0, 1.9, COLORS[key] + "58").rotated(x=90)
    circle = arc(0, 360, 13)[:-1]
    rings = [circle * radius for radius in (0, 0.6, 1.1)]
    return pool + strip(rings, ["#000000c0", "#00000060", "#00000000"], closed=True).rotated(x=90)


@cache
def _aura() -> Shape:
    fill = Blocks().flat((0, 1.9), 2.3, 4.0, "#8a2bff60", "#c070ffb0").shape()
    return (fill + halo((0, 1.9), 2.3, 4.0, 0.5, PURPLE + "70")).moved(z=1.1)


@cache
def _dizzy_sign(name: str) -> Shape:
    if name == "charm":
        one = sprite(sprites.HEART, sprites.HEART_COLORS, 0.05)
    else:
        one = sprite(sprites.STAR, {"#": YELLOW, "o": WHITE}, 0.05)
    return one.moved(0, 0.2) + one.moved(-0.6) + one.moved(0.6)


def _in_front(world: World) -> int:
    """Whoever attacks; or else whoever is not Void Incident, whose aura would hide the other."""
    if world.phase != "fight":
        return world.winner
    return max(world.fighters, key=lambda f: (f.move is not None, f.key != INCIDENT)).seat


def _elbow_room(fighter: Fighter, rival: Fighter) -> float:
    """The models are wider than the rules' bodies, so up close they are drawn a little apart."""
    apart = abs(fighter.x - rival.x)
    share = ease(apart / 0.8) * ease((2.9 - apart) / 1.4) * ease(3 - abs(fighter.y - rival.y))
    return math.copysign(ELBOW_ROOM * share, fighter.x - rival.x)


class FighterView(Entity):
    def __init__(self, session: Session[World], seat: int) -> None:
        super().__init__(shader=None)
        self.session, self.seat = session, seat
        fighter = self.fighter
        self.rig = SolidRig(skeleton_of(fighter.key), self)
        haunts = fighter.key == INCIDENT and fighter.at_home
        self.afterimage_seconds = HOME_AFTERIMAGE_SECONDS if haunts else AFTERIMAGE_SECONDS
        color = PURPLE if fighter.key == INCIDENT else COLORS[fighter.key]
        self.rig.node.set_bin("fixed", 1)  # Over every afterimage and aura, its rival's too.
        self._outline = SolidRig(outline_of(fighter.key), self)
        self._outline.node.hide()
        self.afterimages = Afterimages(self._outline, color, self.afterimage_seconds, 3, 0.34)
        self._shadow = draw_glow(_shadow(fighter.key), self)
        if fighter.key == INCIDENT:
            self._aura = draw_glow(_aura(), self.rig.node)
        self._signs = {name: draw_glow(_dizzy_sign(name), self, 4) for name in ("stun", "charm")}
        self._glide = Glide(session)
        self._pose: Pose = {}
        self._flash = self._next_flash = self._squash = self._veil = 0.0
        self.update()

    @property
    def fighter(self) -> Fighter:
        return self.session.world.fighters[self.seat]

    def on_event(self, event: object) -> None:
        match event:
            case Hit(self.seat) if self.session.time >= self._next_flash:
                self._flash, self._next_flash = FLASH_SECONDS, self.session.time + FLASH_GAP
            case Landed(self.seat):
                self._squash = 0.22
            case Jumped(self.seat):
                self._squash = -0.16
            case PassiveFired(self.seat, "veil"):
                self._veil = VEIL_SECONDS

    def update(self) -> None:
        world, fighter, time, dt = (
            self.session.world,
            self.fighter,
            self.session.time,
            ursina.time.dt,
        )
        self._flash, self._veil = max(0.0, self._flash - dt), max(0.0, self._veil - dt)
        self._squash *= math.exp(-13 * dt)
        x, y = self._glide(fighter.x, fighter.y)
        if world.phase == "fight":
            act, way = self._fighting_act(), 1
        else:
            act, way = (
                act_of(world, self.seat, self.session.fraction),
                world.fighters[world.winner].facing,
            )
        betrayed = world.phase != "fight" and self.seat != world.winner
        self._ease_to(act.pose, exact=betrayed or fighter.move is not None or not self._pose)
        depth = UPSTAGE if _in_front(world) == self.seat else 0
        behind_both = {"aura.z": -depth, "aura.y": depth * RISE}
        self.rig.pose(dressed(fighter.key, self._pose, time, abs(fighter.vx)) | behind_both)
        x, y, node = x + act.x * way, y + act.y, self.rig.node
        x += _elbow_room(fighter, world.rival_of(fighter))
        node.set_pos(*at_depth(x, y, depth))
        across, up = act.across * (1 + self._squash), act.up * (1 - self._squash)
        node.set_scale(fighter.facing * across, up, across)
        node.set_attrib(CULLING[fighter.facing])
        flash = 0.85 * self._flash / FLASH_SECONDS
        self.rig.flash(*((WHITE, flash) if flash > act.tinted else (act.tint, act.tinted)))
        if act.echoes:
            self._outline.uniform.set_data(self.rig.uniform.get_data())
            self._outline.node.set_mat(node.get_mat())
            self.afterimages.leave()
        gone = is_gone(world, self.seat)
        seen = act.seen or self.session.settings.reduced_flashing
        (node.show if seen and not gone else node.hide)()
        (self._shadow.hide if gone else self._shadow.show)()
        self._place_shadow(x, y)
        self._place_signs(x, y)

    def _fighting_act(self) -> Act:
        world, fighter, time = self.session.world, self.fighter, self.session.time
        pose = pose_for(fighter, 0.0 if world.hitstop else self.session.fraction, time)
        rattle = jitter(time, 45) * 0.04 if world.hitstop and fighter.hitstun else 0.0
        if fighter.glitch:
            return Act(
                pose,
                jitter(time, 2.5) * 0.25,
                across=1 + jitter(time + 6, 2.5) * 0.2,
                tint="#6a24d8",
                tinted=0.45,
                echoes=True,
            )
        if self._veil or (fighter.key == INCIDENT and fighter.dashing):
            return Act(pose, jitter(time, 6) * 0.3, tint="#e8c8ff", tinted=0.3, echoes=True)
        if fighter.slot == ULTIMATE_SLOT and world.hitstop and not fighter.frame:
            return Act(pose, tint=COLORS[fighter.key], tinted=0.35)
        if fighter.charm or fighter.rage:
            return Act(pose, rattle, tint=PINK if fighter.charm else RED, tinted=0.22)
        return Act(
            pose,
            rattle,
            echoes=fighter.dashing or (fighter.key == INCIDENT and abs(fighter.vx) > 5),
        )

    def _ease_to(self, pose: Pose, *, exact: bool) -> None:
        """A move's poses are exact, so that the fist is where the hit box is."""
        turn = (self._pose.get("hips.ry", 0) - pose.get("hips.ry", 0) + 180) // 360 * 360
        unwound = {**self._pose, "hips.ry": self._pose.get("hips.ry", 0) - turn}
        self._pose = (
            pose if exact else blend(unwound, pose, 1 - math.exp(-POSE_EASING * ursina.time.dt))
        )

    def _place_shadow(self, x: float, y: float) -> None:
        world, ground = self.session.world, 0.0
        for index, (middle, _) in enumerate(PLATFORMS if world.stage == MULTIVERSES else ()):
            top = platform_top(index, world.age)
            if abs(x - middle) < PLATFORM_HALF_WIDTH and y > top - 0.1:
                ground = top
        self._shadow.set_pos(x, ground + 0.03, 0)
        self._shadow.set_scale(1 / (1 + max(0.0, y - ground) * 0.18))

    def _place_signs(self, x: float, y: float) -> None:
        fighter, time = self.fighter, self.session.time
        for name, sign in self._signs.items():
            if fighter.charm if name == "charm" else fighter.stun and not fighter.charm:
                sign.show()
                sign.set_pos(*at_depth(x + math.sin(time * 7) * 0.15, y + 3.1, FRONT))
                sign.set_r(math.cos(time * 7) * 12)
            else:
                sign.hide()
