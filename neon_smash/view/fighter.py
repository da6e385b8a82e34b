"""The Entity that shows a fighter, with its shield and the light of its strikes."""

import math
from typing import Any

from ursina import time

from common import Session
from common.gfx import Glide, Layer, Pose, Rig, Trail, blend, draw, fade, keyframes, polygon
from neon_smash.rules import tuning
from neon_smash.rules.attacks import Strike
from neon_smash.rules.events import Did, Hit
from neon_smash.rules.physics import platform_under
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.world import NOTHING, Fighter, World
from neon_smash.view import poses, strike_art
from neon_smash.view.flying_art import sprite
from neon_smash.view.ink import GOLD, WHITE, circle, inked, poly
from neon_smash.view.looks import LOOKS, SEAT_COLORS
from neon_smash.view.models import SCALE, model
from neon_smash.view.move_poses import move_keys

AFTERGLOW = 8  # Ticks for which a strike's light outlasts its hit box.
FLIP_SECONDS = 0.34
TRAIL_SECONDS = 0.3
GLOWING_TRAITS = ("ghost", "armour", "counter")
FAST = 9.5  # A fighter who is launched or dashes faster than this leaves a trail.


def show_if(node: Any, wanted: object) -> bool:
    (node.show if wanted else node.hide)()
    return bool(wanted)


class FighterView(Layer):
    def __init__(self, session: Session[World], beneath: Layer, seat: int) -> None:
        """Its trail and its widest lights go `beneath` both fighters, so that they hide neither."""
        kind = session.world.fighters[seat].kind
        color, seat_color = LOOKS[kind].color, SEAT_COLORS[seat]
        self.trail = Trail(beneath, fade(color, 0.9), width=9, seconds=TRAIL_SECONDS)
        super().__init__()
        self.session, self.seat, self.frame = session, seat, model(kind).frame
        self.shadow = draw(polygon(circle(1, 14) * (36, 5), fade(seat_color, 0.55)), self)
        self.body = self.attach_new_node("body")
        self.backlight = beneath.attach_new_node("backlight")
        self.pad = draw(strike_art.respawn_pad(seat_color), self.body)
        self.rigs = {way: Rig(model(kind, way).skeleton, self.body) for way in (1, -1)}
        self.rig = self.rigs[1]
        self.marker = draw(inked([poly(seat_color, -9, 10, 9, 10, 0, -1)], WHITE, 3), self.body)
        self.dome = draw(strike_art.dome(color, kind == "unicorn"), self.body)
        self.cloud = draw(strike_art.cloud(), self.body)
        self.stars = draw(strike_art.dizzy_stars(), self.body.attach_new_node("halo"))
        self.stars.get_parent().set_pos_hpr_scale(0, tuning.HEIGHT + 8, 0, 0, 0, 0, 1, 0.6, 1)
        self.lights = [
            (slot, strike, self._light(strike, color))
            for slot, move in enumerate(ROSTER[kind].moves)
            for strike in move.strikes
        ]
        self.boulder = draw(sprite("boulder").shape, self.body) if kind == "strongman" else None
        self._lit = NOTHING
        self.glide = Glide(session)
        self._stride = self._flutter = self._squash = self._flash = self._flip = 0.0
        self._was_alive = True
        self._extras: tuple[bool, ...] = ()
        self._facing, self._trail_ends = 0, -1.0
        fighter = self.fighter
        self.stance = (
            self._move_stance(fighter, fighter.frame)
            if fighter.move
            else self._free_stance(fighter)
        )

    def _light(self, strike: Strike, color: str) -> Any:
        art = strike_art.strike_art(
            strike.look, strike.area.half_width, strike.area.half_height, color
        )
        node = draw(art, self.backlight if strike.look in strike_art.WIDE else self.body)
        node.hide()
        return node

    @property
    def fighter(self) -> Fighter:
        return self.session.world.fighters[self.seat]

    def on_event(self, event: object) -> None:
        match event:
            case Did(self.seat, "land"):
                self._squash = 0.2
            case Did(self.seat, "jump"):
                self._squash = -0.14
            case Did(self.seat, "air_jump") if self.fighter.kind != "dragon":
                self._flip = FLIP_SECONDS
            case Hit(self.seat):
                self._flash = 1.0

    def update(self) -> None:
        fighter, world = self.fighter, self.session.world
        if fighter.alive and not self._was_alive:
            self.glide = Glide(self.session)  # It must not be seen to cross the arena.
        self._was_alive = fighter.alive
        if not show_if(self, fighter.stocks or fighter.dying):
            return
        x, y = self.glide(fighter.x, fighter.y)
        frame = fighter.frame + (0 if world.freeze else self.session.fraction)
        rattle = 3 * math.sin(self.session.time * 90) if world.freeze and fighter.stun else 0
        self.body.set_pos(x + rattle, y, 0)
        self.backlight.set_pos(x, y, 0)
        if fighter.facing != self._facing:
            self._facing, self.rig = fighter.facing, self.rigs[fighter.facing]
            self.rig.node.show()
            self.rigs[-fighter.facing].node.hide()
        self._pose(fighter, frame)
        self._tint(fighter)
        self._show_extras(fighter, x, y)
        self._show_strikes(fighter, frame)
        driven = fighter.stun or fighter.dying or fighter.slot != NOTHING
        if driven and math.hypot(fighter.vx, fighter.vy) > FAST:
            self.trail.follow(x, y + tuning.CHEST)
            self._trail_ends = self.session.time + 2 * TRAIL_SECONDS
        self.trail.ignore = self.session.time > self._trail_ends  # Idle, it needs no update.

    def _pose(self, fighter: Fighter, frame: float) -> None:
        dt, kind = time.dt, fighter.kind
        self._stride += fighter.vx * fighter.facing * 60 * dt
        self._flip = max(0.0, self._flip - dt) if fighter.slot == NOTHING else 0.0
        self._squash *= math.exp(-14 * dt)
        if fighter.slot != NOTHING:
            goal = self._move_stance(fighter, frame)
            self.stance = goal if frame > 1 else blend(self.stance, goal, 0.6)
        else:
            goal = self._free_stance(fighter)
            unwound = {name: goal.get(name, 0) for name in ("spin", "turn")}
            unwound["w"] = (self.stance.get("w", 0) + 180) % 360 - 180
            self.stance = blend(dict(self.stance) | unwound, goal, 1 - math.exp(-30 * dt))
        wind = min(1.0, abs(fighter.vx) / 7)
        flapping = kind == "dragon" and fighter.ground == NOTHING
        self._flutter += dt * (20 if flapping else 4 + 9 * wind)
        angles = dict(poses.joint_angles(self.stance, self.frame, self._flutter, wind))
        angles["back"] += 24 * flapping * math.sin(self._flutter)
        self.rig.pose(angles)
        twirl = math.cos(math.radians(self.stance.get("turn", 0)))
        across = fighter.facing * math.copysign(max(0.35, abs(twirl)), twirl)
        self.rig.node.set_scale(SCALE * across * (1 + self._squash), SCALE * (1 - self._squash), 1)

    @staticmethod
    def _move_stance(fighter: Fighter, frame: float) -> Pose:
        stance = keyframes(frame, move_keys(fighter.kind, fighter.slot))
        return {"fy": 12, "by": 6} | dict(stance) if fighter.ground == NOTHING else stance

    def _free_stance(self, fighter: Fighter) -> Pose:
        kind, now = fighter.kind, self.session.time
        stance = dict(poses.STANCES[kind])
        if fighter.dying:
            return stance | poses.REELING | {"spin": (tuning.DYING - fighter.dying) * 13}
        if fighter.stun:
            tumbling = fighter.ground == NOTHING and abs(fighter.vx) > 6
            return stance | poses.REELING | {"spin": min(80, fighter.stun * 3) * tumbling}
        if fighter.shield.broken:
            return stance | poses.DAZED | {"x": 5 * math.sin(now * 7)}
        if fighter.shield.held:
            return stance | poses.GUARDING
        if self._flip:
            return stance | poses.TUCKED | {"spin": 360 * self._flip / FLIP_SECONDS}
        if fighter.ground == NOTHING and not fighter.hover:
            return poses.airborne(kind, fighter.vy)
        if self.session.world.winner:
            return poses.cheering(kind, now)
        pace = abs(fighter.vx) / 4
        if pace < 0.01:
            return poses.idle(kind, now + self.seat)
        if pace >= 1:
            return poses.running(kind, self._stride)
        return blend(poses.idle(kind, now + self.seat), poses.running(kind, self._stride), pace)

    def _tint(self, fighter: Fighter) -> None:
        self._flash = max(0.0, self._flash - 7 * time.dt)
        trait = fighter.trait
        if self._flash or fighter.dying:
            self.rig.flash(WHITE, max(self._flash * 0.6, 0.3 * bool(fighter.dying)))
        else:
            self.rig.flash(WHITE if trait == "ghost" else GOLD, 0.2 * (trait in GLOWING_TRAITS))
        shimmer = (
            0.7 + 0.2 * math.sin(fighter.safe * 0.3) if fighter.safe > tuning.HIT_SAFETY else 1
        )
        fading = min(1.0, fighter.dying / 20) if fighter.dying else 1
        self.rig.node.set_alpha_scale(shimmer * fading * (0.75 if trait == "ghost" else 1))

    def _show_extras(self, fighter: Fighter, x: float, y: float) -> None:
        shield, now = fighter.shield, self.session.time
        under = platform_under(self.session.world, fighter.x, fighter.y) if fighter.alive else None
        wanted = under, fighter.alive, shield.held, fighter.cloud, shield.broken, fighter.hover
        if (extras := tuple(map(bool, wanted))) != self._extras:
            self._extras = extras
            nodes = self.shadow, self.marker, self.dome, self.cloud, self.stars, self.pad
            for node, shown in zip(nodes, extras, strict=True):
                show_if(node, shown)
        if under:
            self.shadow.set_pos(x, under.top(x), 0)
            self.shadow.set_scale(max(0.3, 1 - (y - under.top(x)) / 400))
        self.marker.set_y(tuning.HEIGHT + 34 + 2 * math.sin(now * 4))
        if shield.held:
            self.dome.set_scale(1 + 0.01 * shield.parry + 0.012 * math.sin(now * 12))
            self.dome.set_alpha_scale(1.15 if shield.parry else 0.35 + 0.55 * shield.health / 100)
        if fighter.cloud:
            self.cloud.set_scale(1 + 0.04 * math.sin(now * 6))
            self.cloud.set_alpha_scale(min(0.85, fighter.cloud / 20))
        if shield.broken:
            self.stars.set_r(now * 300)
        if self.boulder is not None:
            move = fighter.move
            lifting = (
                move and move.name == "Boulder Toss" and 4 < fighter.frame < move.timing.startup
            )
            if show_if(self.boulder, lifting):
                self.boulder.set_pos(*self.rig.locate("far_hand", 22), 0)

    def _show_strikes(self, fighter: Fighter, frame: float) -> None:
        if fighter.slot == self._lit == NOTHING:
            return
        self._lit = fighter.slot
        crackles = not self.session.settings.reduced_flashing
        for slot, strike, node in self.lights:
            age = frame - strike.frame
            if show_if(node, slot == fighter.slot and 0 <= age < strike.length + AFTERGLOW):
                size = 0.9 + 0.1 * min(1.0, age / 2)
                flip = -1 if crackles and strike.look in strike_art.ELECTRIC and age % 6 >= 3 else 1
                width = 1 if strike.area.half_width > 70 and strike.area.x else size
                node.set_pos(strike.area.x * fighter.facing, strike.area.y, 0)
                mirror = 1 if strike.look in ("six", "seven") else fighter.facing
                node.set_scale(mirror * width, size * flip, 1)
                node.set_alpha_scale(min(1.0, (strike.length + AFTERGLOW - age) / AFTERGLOW) ** 2)
