"""A fighter on screen, with its shadow, its afterimages and the sign of what ails it."""

import math

from common import Session
from common.engine import ursina
from common.gfx import Afterimages, Glide, Glow, Group, Pose, SolidFigure, catch_up, ease
from retro_rumble.rules.bodies import PLATFORM_HALF_WIDTH, platform_top
from retro_rumble.rules.events import Event, Hit, Jumped, Landed, PassiveFired
from retro_rumble.rules.finisher import is_gone
from retro_rumble.rules.moves import ULTIMATE_SLOT
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.world import Fighter, World
from retro_rumble.view import art, depth
from retro_rumble.view.acts import Act, jitter
from retro_rumble.view.cast import CAST
from retro_rumble.view.finisher import act_of
from retro_rumble.view.palette import PINK, RED, REFLECTION, REFLECTION_SHARE, WHITE
from retro_rumble.view.poses import dressed, eased, pose_for

AFTERIMAGE_SECONDS, HOME_AFTERIMAGE_SECONDS = 0.28, 0.8
ECHO_SPEED = 5  # A ghostly fighter that is faster than this leaves afterimages.
FLASH_SECONDS = 0.14
FLASH_GAP = 0.7  # A volley must not strobe.
VEIL_SECONDS = 0.4
POSE_RATE, SQUASH_RATE = 26, 13
ELBOW_ROOM = 0.3


def _in_front(world: World) -> int:
    """Whoever attacks; or else whoever has no aura, which would hide the other."""
    if world.phase != "fight":
        return world.winner
    return max(world.fighters, key=lambda one: (bool(one.move), not CAST[one.key].aura)).seat


def _elbow_room(fighter: Fighter, rival: Fighter) -> float:
    """The models are wider than the rules' bodies, so up close they are drawn a little apart."""
    apart = abs(fighter.x - rival.x)
    share = ease(apart / 0.8) * ease((2.9 - apart) / 1.4) * ease(3 - abs(fighter.y - rival.y))
    return math.copysign(ELBOW_ROOM * share, fighter.x - rival.x)


def _ground_under(world: World, x: float, y: float) -> float:
    for index, (middle, _) in enumerate(STAGES[world.stage].platforms):
        top = platform_top(world.stage, index, world.age)
        if abs(x - middle) < PLATFORM_HALF_WIDTH and y > top - 0.1:
            return top
    return 0.0


class FighterView(Group):
    def __init__(self, session: Session[World], seat: int) -> None:
        super().__init__()
        self.session = session
        self.seat = seat
        self.look = look = CAST[self.fighter.key]
        self.figure = SolidFigure(look.skeleton, self, draw_order=depth.FIGHTERS_ORDER)
        self._is_a_reflection = seat == 1 and self.fighter.key == session.world.fighters[0].key
        if look.aura:
            Glow(look.aura, self.figure)
        lingers = look.is_ghostly and self.fighter.at_home
        seconds = HOME_AFTERIMAGE_SECONDS if lingers else AFTERIMAGE_SECONDS
        self.afterimage_seconds = seconds
        self.afterimages = Afterimages(
            self.figure, look.neon, seconds, most=3, strength=0.34, outline=look.outline
        )
        self.shadow = Glow(art.shadow(look.color), self)
        self.sign = Glow(art.STARS, self, draw_order=depth.SIGNS_ORDER)
        self._glide = Glide(session)
        self.on_jump()
        self.update()

    @property
    def fighter(self) -> Fighter:
        return self.session.world.fighters[self.seat]

    def on_jump(self) -> None:
        self._pose: Pose = {}
        self._flash = 0.0
        self._next_flash = 0.0
        self._squash = 0.0
        self._veil = 0.0

    def on_event(self, event: Event) -> None:
        match event:
            case Hit(self.seat) if self.session.time >= self._next_flash:
                self._flash = FLASH_SECONDS
                self._next_flash = self.session.time + FLASH_GAP
            case Landed(self.seat):
                self._squash = 0.22
            case Jumped(self.seat):
                self._squash = -0.16
            case PassiveFired(self.seat, "veil"):
                self._veil = VEIL_SECONDS

    def update(self) -> None:
        world, fighter = self.session.world, self.fighter
        self._flash = max(0.0, self._flash - ursina.time.dt)
        self._veil = max(0.0, self._veil - ursina.time.dt)
        self._squash *= math.exp(-SQUASH_RATE * ursina.time.dt)
        x, y = self._glide(fighter.x, fighter.y)
        if world.phase == "fight":
            act = self._fighting_act()
            x += act.x
        else:
            act = act_of(world, self.seat, self.session.fraction)
            x += act.x * world.fighters[world.winner].facing
        x += _elbow_room(fighter, world.rival_of(fighter))
        y += act.y
        betrayed = world.phase != "fight" and self.seat != world.winner
        exact = betrayed or fighter.move or not self._pose  # So that a fist is at its hit box.
        share = catch_up(POSE_RATE, ursina.time.dt)
        self._pose = act.pose if exact else eased(self._pose, act.pose, share)
        self._show_figure(act, x, y, z=depth.UPSTAGE if _in_front(world) == self.seat else 0)
        self._show_sign(x, y)
        ground = _ground_under(world, x, y)
        self.shadow.position = x, ground + 0.03
        self.shadow.scale = 1 / (1 + max(0.0, y - ground) * 0.18)
        self.visible = not is_gone(world, self.seat)

    def _fighting_act(self) -> Act:
        world, fighter, time = self.session.world, self.fighter, self.session.time
        pose = pose_for(fighter, self.look, 0.0 if world.hitstop else self.session.fraction, time)
        rattle = jitter(time, rate=45) * 0.04 if world.hitstop and fighter.hitstun else 0.0
        if fighter.glitch:
            x, across = jitter(time) * 0.25, 1 + jitter(time + 6) * 0.2
            return Act(pose, x=x, across=across, tint="#6a24d8", tinted=0.45, echoes=True)
        if self._veil or (self.look.is_ghostly and fighter.dashing):
            return Act(pose, x=jitter(time, rate=6) * 0.3, tint="#e8c8ff", tinted=0.3, echoes=True)
        if fighter.slot == ULTIMATE_SLOT and world.hitstop and not fighter.frame:
            return Act(pose, tint=self.look.color, tinted=0.35)
        if fighter.charm or fighter.rage:
            return Act(pose, x=rattle, tint=PINK if fighter.charm else RED, tinted=0.22)
        drifting = self.look.is_ghostly and abs(fighter.vx) > ECHO_SPEED
        return Act(pose, x=rattle, echoes=fighter.dashing or drifting)

    def _show_figure(self, act: Act, x: float, y: float, z: float) -> None:
        fighter, figure = self.fighter, self.figure
        behind_both = {"aura.z": -z, "aura.y": z * depth.RISE}
        pose = dressed(self.look, self._pose, self.session.time, speed=abs(fighter.vx))
        figure.pose(pose | behind_both)
        figure.position = depth.at_depth(x, y, z)
        across = act.across * (1 + self._squash)
        figure.scale = fighter.facing * across, act.up * (1 - self._squash), across
        flash = 0.85 * self._flash / FLASH_SECONDS
        figure.flash(WHITE if flash > act.tinted else act.tint, max(flash, act.tinted))
        if self._is_a_reflection and max(flash, act.tinted) < REFLECTION_SHARE / 2:
            figure.tint(REFLECTION, REFLECTION_SHARE)
        figure.visible = act.seen or self.session.settings.reduced_flashing
        if act.echoes:
            self.afterimages.leave()

    def _show_sign(self, x: float, y: float) -> None:
        fighter = self.fighter
        self.sign.visible = bool(fighter.charm or fighter.stun or fighter.off_balance)
        if self.sign.visible:
            angle = self.session.time * 7
            self.sign.shape = (
                art.HEARTS if fighter.charm else art.STARS if fighter.stun else art.SWEAT
            )
            self.sign.position = depth.at_depth(x + math.sin(angle) * 0.15, y + 3.1, depth.FRONT)
            self.sign.rotation_z = math.cos(angle) * 12
