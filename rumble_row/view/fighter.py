"""A fighter on screen: its figure, shadow, afterimages, and the arcs of its attacks."""

import math
from functools import cache, cached_property

from common import Session, gfx
from common.engine import ursina
from common.gfx import Afterimages, Glide, Glow, Group, Pose, Shape, SolidFigure, blend, ease
from common.sim import DT, clamp
from rumble_row.rules.events import Event, Hit, Landed
from rumble_row.rules.world import Fighter, Phase, State, World
from rumble_row.view import poses, posing
from rumble_row.view.arcs import arc_strength, attack_arc
from rumble_row.view.cast import CAST
from rumble_row.view.figures import (
    LOOK_DOWN,
    near_side,
    silhouette,
    skeleton,
    steps_to_the_near_side,
)
from rumble_row.view.look import Motion
from rumble_row.view.moon_shadow import MoonShadow
from rumble_row.view.spacing import spaced

IN_FRONT = -2.0  # A step toward the camera. P1 takes one, and whoever attacks takes two more.
AFTERIMAGES_Z = 4
SHADOW_Z = 5
CROSSFADES = {State.ATTACK: 2, State.HIT: 0, State.LAUNCHED: 2, State.DASH: 3}  # Ticks.
CROSSFADE = 5
FLASH_SECONDS = 0.11
SQUASH_SECONDS = 0.16
TRAILS_ABOVE = 6.4  # Metres a second.
CHEERS_AFTER = 95  # Ticks from the end of a round.


@cache
def shadow() -> Shape:
    stops = [(0, "#000000cc"), (0.55, "#00000060"), (1, gfx.CLEAR)]
    return gfx.rings(stops, sides=14).scaled(1.25, 0.24)


class FighterView(Group):
    def __init__(self, session: Session[World], seat: int) -> None:
        super().__init__()
        self.session = session
        self.seat = seat
        self.key = self.fighter.name
        self.look = CAST[self.key]
        self.shadow = Glow(shadow(), self)
        self.shadow.send_to_back(order=1)  # Over the street.
        self._alternate = seat == 1 and self.key == session.world.fighters[0].name
        self._whole = self._near_side = skeleton(self.key, alternate=self._alternate)
        self.figure = SolidFigure(self._whole, self, rotation_x=-LOOK_DOWN)
        self.arc = Glow(gfx.EMPTY, self, draw_order=1)
        self.moon_shadow = None
        if session.high_quality:
            self.moon_shadow = MoonShadow(self.figure, self._whole, self)
        self._flash_color = "#ffffff"
        self.on_jump()
        self.update()

    @property
    def fighter(self) -> Fighter:
        return self.session.world.fighters[self.seat]

    @cached_property
    def afterimages(self) -> Afterimages:
        return Afterimages(
            self.figure, self.look.color, seconds=0.2, most=3, strength=0.5,
            outline=silhouette(self.key), flat_at=AFTERIMAGES_Z,
        )  # fmt: skip

    def jobs(self) -> list[gfx.Job]:
        """What the match can open without."""
        steps = steps_to_the_near_side(self.key, alternate=self._alternate)
        return [*steps, self._drop_the_far_side, lambda: self.afterimages, self._make_arcs]

    def _drop_the_far_side(self) -> None:
        self._near_side = near_side(self.key, alternate=self._alternate)

    def _make_arcs(self) -> None:
        for attack in self.look.swings:
            attack_arc(self.key, attack)

    def on_jump(self) -> None:
        self._begin_round()
        self._faded_from = self._stance
        self._doing: object = None
        self._doing_for = 0.0  # Ticks.
        self._flash_left = self._squash_left = 0.0
        self._seconds = self.session.time + 0.7 * self.seat  # So that the two are out of step.
        self._wind = self._headwind()

    def _begin_round(self) -> None:
        self._round = self.session.world.round
        self._glide = Glide(self.session)
        self._stance = posing.idle(self.look, 0)

    def on_event(self, event: Event) -> None:
        match event:
            case Hit(seat=attacker, blocked=blocked) if attacker != self.seat:
                faint = blocked or self.fighter.combo > 1  # Or a string would strobe.
                self._flash_left = FLASH_SECONDS * (0.45 if faint else 1)
                self._flash_color = "#5ab8ff" if blocked else "#ffffff"
            case Landed(seat=self.seat, floored=False):
                self._squash_left = SQUASH_SECONDS

    def update(self) -> None:
        world = self.session.world
        fighter = self.fighter
        dt = ursina.time.dt
        if world.round != self._round:
            self._begin_round()
        x, y = self._glide(fighter.x, fighter.y)
        frame = float(fighter.frame)
        if not world.freeze:
            frame += self.session.fraction
            self._seconds += dt
        self._flash_left = max(0, self._flash_left - dt)
        self._squash_left = max(0, self._squash_left - dt)
        self._wind += (self._headwind() - self._wind) * gfx.catch_up(9, dt)
        self._stance = self._crossfaded(self._wanted_stance(frame, x), frame)
        drawn, step = spaced(self._stance, fighter, world.fighters[1 - self.seat])
        motion = Motion(self._seconds, self._wind, rolled=x * fighter.facing)
        self.figure.pose(posing.pose_of(drawn, self.look, motion))
        self.figure.wear(self._whole if self._stance.get("spin") else self._near_side)
        self.figure.flash(self._flash_color, 0.6 * self._flash_left / FLASH_SECONDS)
        x += step * fighter.facing
        self._place(x, y)
        self._show_arc(frame, x, y, drawn)
        if not world.freeze and self._is_a_blur():
            self.afterimages.leave()

    def _is_a_blur(self) -> bool:
        fighter = self.fighter
        if fighter.attack == "special":
            return fighter.move.timing.is_active(fighter.frame)
        sprinting = fighter.free and math.hypot(fighter.vx, fighter.vy) > TRAILS_ABOVE
        return fighter.state == State.DASH or (self.look.trails and sprinting)

    def _headwind(self) -> float:
        return clamp(self.fighter.vx * self.fighter.facing / 7, -0.3, 1.0)

    def _takes_the_verdict(self) -> bool:
        """Whether the round is over, and it is standing still."""
        world = self.session.world
        called = world.phase in (Phase.KO, Phase.TIME) and world.phase_frame > CHEERS_AFTER
        return (called or world.phase == Phase.OVER) and self.fighter.state == State.IDLE

    def _wanted_stance(self, frame: float, x: float) -> Pose:
        if not self._takes_the_verdict():
            return posing.stance_of(self.fighter, frame, x, self._seconds)
        if self.session.world.round_winners[-1] == self.seat:
            return posing.cheer(self.look, self._seconds)
        return self.look.stance | poses.SLUMP

    def _crossfaded(self, stance: Pose, frame: float) -> Pose:
        fighter = self.fighter
        flying = fighter.airborne and not fighter.attack
        doing = fighter.state, fighter.attack, flying, self._takes_the_verdict()
        if doing != self._doing:
            self._doing_for = 0.0 if self._doing else CROSSFADE  # At first, nothing to fade from.
            self._faded_from = self._stance
            self._doing = doing
        self._doing_for += ursina.time.dt / DT
        length = CROSSFADES.get(fighter.state, CROSSFADE)
        since = max(self._doing_for, frame) if fighter.attack else self._doing_for
        return stance if since >= length else blend(self._faded_from, stance, ease(since / length))

    def _place(self, x: float, y: float) -> None:
        fighter = self.fighter
        freeze = self.session.world.freeze
        attacking = fighter.state == State.ATTACK
        tremble = 0.045 * (-1) ** freeze if freeze and not attacking else 0
        squash = 0.13 * math.sin(math.pi * self._squash_left / SQUASH_SECONDS)
        steps = 1 - self.seat + (2 if attacking else 0)
        self.figure.position = x + tremble, y, steps * IN_FRONT
        # Mirrored, and not turned, so that its chest stays toward the camera.
        self.figure.scale = fighter.facing * (1 + squash / 2), 1 - squash, 1
        size = (0.45 + fighter.character.half_width) / (1 + y * 0.22)
        self.shadow.position = x, 0, SHADOW_Z
        self.shadow.scale = size * (1 + self._stance.get("drop", 0)), size, 1
        if self.moon_shadow is not None:
            self.moon_shadow.follow()

    def _show_arc(self, frame: float, x: float, y: float, drawn: Pose) -> None:
        fighter = self.fighter
        strength = arc_strength(fighter.move.timing, frame) if fighter.attack else 0
        self.arc.visible = strength > 0
        if strength > 0:
            limb = self.look.swings[fighter.attack].limb
            short = self.look.build.tip(limb, self._stance) - self.look.build.tip(limb, drawn)
            self.arc.shape = attack_arc(self.key, fighter.attack)
            self.arc.position = x, y, self.figure.z + 0.2
            self.arc.scale_x = fighter.facing * (1 - short.real / fighter.move.reach)
            self.arc.alpha = strength
