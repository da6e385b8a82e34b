"""The Entity that shows a fighter, with its shield and the light of its strikes."""

import math
from functools import cache

from common import Session, gfx
from common.engine import Entity, ursina
from common.gfx import Pose, Shape
from common.sim import DT, Area
from neon_smash.rules import tuning
from neon_smash.rules.attacks import Move, Strike
from neon_smash.rules.events import Did, Event, Hit
from neon_smash.rules.physics import platform_under
from neon_smash.rules.sides import are_rivals, is_a_crowd
from neon_smash.rules.world import NOTHING, Fighter, World
from neon_smash.view import poses
from neon_smash.view.colors import is_champion, look_of, seat_color
from neon_smash.view.look import Light
from neon_smash.view.marks import (
    champions_halo,
    cloud,
    dizzy_stars,
    dome,
    name_tag,
    pointer,
    respawn_pad,
)
from neon_smash.view.models import skeleton_of
from neon_smash.view.palette import GOLD, WHITE

SCALE = 1.08  # From a costume's units to the arena's.
AFTERGLOW = 8  # Ticks for which a strike's light outlasts its hit box.
FLIP_SECONDS = 0.34
CROWN_HEIGHT = 16
FAST = 9.5  # A fighter who is launched or dashes faster than this leaves a trail.
DODGING_ALPHA = 0.5
TRAIT_GLOWS = {"ghost": WHITE, "armour": GOLD, "counter": GOLD}


@cache
def light_art(light: Light, area: Area, color: str) -> Shape:
    return light.art(area.half_width, area.half_height, color)


class StrikeView(gfx.Flat):
    def __init__(self, strike: Strike, light: Light, color: str, parent: Entity) -> None:
        super().__init__(light_art(light, strike.area, color), parent, visible=False)
        self.strike = strike
        self.light = light

    def shine(self, frame: float, facing: int, *, may_flash: bool) -> None:
        area = self.strike.area
        age = frame - self.strike.startup
        left = self.strike.active + AFTERGLOW - age
        self.visible = age >= 0 and left > 0
        if not self.visible:
            return
        size = 0.9 + 0.1 * min(1.0, age / 2)
        width = 1 if area.half_width > 70 and area.x else size  # A beam stays on its source.
        flipped = may_flash and self.light.crackles and age % 6 >= 3
        self.position = area.x * facing, area.y
        mirror = 1 if self.light.lettered else facing
        self.scale = width * mirror, -size if flipped else size
        self.alpha = min(1.0, left / AFTERGLOW) ** 2


class FighterView(gfx.Layer):
    def __init__(self, session: Session[World], beneath: gfx.Layer, seat: int) -> None:
        """Its trail and its widest lights go `beneath` the fighters, so that they hide none."""
        self.look = look = look_of(session.match.setup, seat)
        self.trail = gfx.Trail(beneath, gfx.fade(look.color, 0.9), width=9, seconds=0.3)
        super().__init__()
        self.session = session
        self.seat = seat
        color = seat_color(session.match.setup, seat)
        patch = gfx.polygon(gfx.circle(14) * (36, 5), gfx.fade(color, 0.55))
        self.shadow = gfx.Flat(patch, self)
        self.body = gfx.Group(self)
        self.backlight = gfx.Group(beneath)
        self.pad = gfx.Flat(respawn_pad(color), self.body)
        self.figures = {way: gfx.Figure(skeleton_of(look, way), self.body) for way in (1, -1)}
        tag = name_tag(seat, color, is_a_person=seat not in session.match.cpus)
        self.marker = gfx.Flat(tag if is_a_crowd(session.world) else pointer(color), self.body)
        self.halo = gfx.Flat(champions_halo(), self.backlight, y=tuning.CHEST + 8, visible=False)
        self._is_champion = is_champion(session.match.setup, seat)
        self.dome = gfx.Flat(dome(look.color, fluffy=look.fluffy_shield), self.body)
        self.cloud = gfx.Flat(cloud(), self.body)
        orbit = gfx.Group(self.body, position=(0, tuning.HEIGHT + 8), scale=(1, 0.6))
        self.stars = gfx.Flat(dizzy_stars(), orbit)
        self._shown: list[tuple[gfx.Group, bool]] = []
        self.lights: list[tuple[int, StrikeView]] = []  # Each with its move's slot.
        self.lifted: list[tuple[int, gfx.Flat]] = []
        for slot, move in enumerate(self.fighter.character.moves):
            self._prepare(slot, move)
        self.on_jump()

    def _prepare(self, slot: int, move: Move) -> None:
        for strike in move.strikes:
            light = self.look.lights[strike.light]
            parent = self.backlight if light.behind else self.body
            self.lights.append((slot, StrikeView(strike, light, self.look.color, parent)))
        for thrown in move.throws:
            sprite = self.look.shots[thrown.shot]
            if sprite.lifted:
                self.lifted.append((slot, gfx.Flat(sprite.shape, self.body, visible=False)))

    @property
    def fighter(self) -> Fighter:
        return self.session.world.fighters[self.seat]

    @property
    def figure(self) -> gfx.Figure:
        return self.figures[self.fighter.facing]

    def on_jump(self) -> None:
        self._glide = gfx.Glide(self.session)
        self._stride = self._flutter = self._squash = self._flash = self._flip = 0.0
        self._was_alive = self._was_attacking = True
        self._stance = self._goal(self.fighter, self.fighter.frame)

    def on_event(self, event: Event) -> None:
        match event:
            case Did(self.seat, "land"):
                self._squash = 0.2
            case Did(self.seat, "jump"):
                self._squash = -0.14
            case Did(self.seat, "air_jump") if not self.look.winged:
                self._flip = FLIP_SECONDS
            case Hit(self.seat):
                self._flash = 1.0

    def update(self) -> None:
        fighter = self.fighter
        frozen = self.session.world.freeze > 0
        if fighter.alive and not self._was_alive:
            self._glide = gfx.Glide(self.session)  # It must not be seen to cross the arena.
        self._was_alive = fighter.alive
        self.visible = self.backlight.visible = fighter.stocks > 0 or fighter.dying > 0
        if not self.visible:
            return
        x, y = self._glide(fighter.x, fighter.y)
        frame = fighter.frame + (0 if frozen else self.session.fraction)
        rattle = 3 * math.sin(self.session.time * 90) if frozen and fighter.stun else 0
        self.body.position = x + rattle, y
        self.backlight.position = x, y
        self._pose(fighter, frame)
        self._tint(fighter)
        self._show_state(fighter, x, y)
        attacking = fighter.slot != NOTHING
        if attacking or self._was_attacking:
            self._show_move(fighter, frame)
        self._was_attacking = attacking
        driven = fighter.stun or fighter.dying or attacking
        is_nimble = fighter.dodge.safe or fighter.is_diving
        if (driven or is_nimble) and math.hypot(fighter.vx, fighter.vy) > FAST:
            self.trail.follow(x, y + tuning.CHEST)

    def _pose(self, fighter: Fighter, frame: float) -> None:
        dt = ursina.time.dt
        self._stride += fighter.vx * fighter.facing * dt / DT
        self._flip = max(0.0, self._flip - dt) if fighter.slot == NOTHING else 0.0
        self._squash *= math.exp(-14 * dt)
        goal = self._goal(fighter, frame)
        if fighter.dodge.safe and fighter.dodge.way:
            self._stance = goal
        elif fighter.slot != NOTHING:
            self._stance = goal if frame > 1 else gfx.blend(self._stance, goal, 0.6)
        else:
            unwound = {name: goal.get(name, 0) for name in ("spin", "turn")}
            unwound["aim"] = (self._stance.get("aim", 0) + 180) % 360 - 180
            self._stance = gfx.blend({**self._stance, **unwound}, goal, gfx.catch_up(30, dt))
        wind = min(1.0, abs(fighter.vx) / 7)
        flapping = self.look.winged and fighter.ground == NOTHING
        self._flutter += dt * (20 if flapping else 4 + 9 * wind)
        pose = poses.posed(self.look.build, self._stance, self._flutter, wind)
        if flapping:
            pose["back"] += 24 * math.sin(self._flutter)
        self.figure.pose(pose)
        twirl = math.cos(math.radians(self._stance.get("turn", 0)))
        across = fighter.facing * math.copysign(max(0.35, abs(twirl)), twirl)
        size = SCALE * self.look.size
        self.figure.scale = size * across * (1 + self._squash), size * (1 - self._squash)

    def _goal(self, fighter: Fighter, frame: float) -> Pose:
        look = self.look
        now = self.session.time
        in_the_air = fighter.ground == NOTHING
        if move := fighter.move:
            stance = gfx.keyframes(frame, poses.move_keys(look, fighter.slot, move.timing.total))
            return {"far_y": 12, "near_y": 6, **stance} if in_the_air else stance
        if fighter.dying:
            return {**look.stance, **poses.REELING, "spin": (tuning.DYING - fighter.dying) * 13}
        if fighter.stun:
            spin = min(80, fighter.stun * 3) if in_the_air and abs(fighter.vx) > 6 else 0
            return {**look.stance, **poses.REELING, "spin": spin}
        if fighter.shield.broken:
            return {**look.stance, **poses.DAZED, "hip_x": 5 * math.sin(now * 7)}
        if fighter.dodge.left:
            share = (tuning.DODGE - fighter.dodge.left) / tuning.DODGE_SAFETY
            return poses.dodging(look, share, fighter.dodge.way * fighter.facing)
        if fighter.is_diving:
            return {**look.stance, **poses.DIVING}
        if fighter.shield.held:
            return {**look.stance, **poses.GUARDING}
        if self._flip:
            return {**look.stance, **poses.TUCKED, "spin": 360 * self._flip / FLIP_SECONDS}
        if in_the_air and not fighter.hover:
            return poses.airborne(look, fighter.vy)
        world = self.session.world
        if world.winner and not are_rivals(world, self.seat, world.winner - 1):
            return poses.cheering(look, now)
        pace = abs(fighter.vx) / 4
        if pace < 0.01:
            return poses.idle(look, now + self.seat)
        if pace >= 1:
            return poses.running(look, self._stride)
        return gfx.blend(poses.idle(look, now + self.seat), poses.running(look, self._stride), pace)

    def _tint(self, fighter: Fighter) -> None:
        self._flash = max(0.0, self._flash - 7 * ursina.time.dt)
        trait = fighter.trait
        if self._flash or fighter.dying:
            self.figure.flash(WHITE, max(self._flash * 0.6, 0.3 if fighter.dying else 0))
        elif trait in TRAIT_GLOWS:
            self.figure.flash(TRAIT_GLOWS[trait], 0.2)
        else:
            self.figure.flash(WHITE, 0)
        alpha = 0.75 if trait == "ghost" else 1.0
        if fighter.dodge.safe:
            alpha *= DODGING_ALPHA
        if fighter.safe > tuning.HIT_SAFETY:
            alpha *= 0.7 + 0.2 * math.sin(fighter.safe * 0.3)
        if fighter.dying:
            alpha *= min(1.0, fighter.dying / 20)
        self.figure.alpha = alpha

    def _show_state(self, fighter: Fighter, x: float, y: float) -> None:
        shield = fighter.shield
        now = self.session.time
        under = platform_under(self.session.world, fighter.x, fighter.y) if fighter.alive else None
        shown: list[tuple[gfx.Group, bool]] = [
            (self.figures[1], fighter.facing > 0),
            (self.figures[-1], fighter.facing < 0),
            (self.shadow, under is not None),
            (self.marker, fighter.alive),
            (self.halo, self._is_champion and fighter.alive),
            (self.dome, shield.held),
            (self.cloud, fighter.cloud > 0),
            (self.stars, shield.broken > 0),
            (self.pad, fighter.hover > 0),
        ]
        if shown != self._shown:
            self._shown = shown
            for part, visible in shown:
                part.visible = visible
        if under:
            self.shadow.position = x, under.top(x)
            self.shadow.scale = max(0.3, 1 - (y - under.top(x)) / 400)
        self.marker.position = 0, (tuning.HEIGHT + 34) * self.look.size + 2 * math.sin(now * 4)
        if self._is_champion:
            self.marker.y += CROWN_HEIGHT
            self.halo.rotation_z = now * 40
        if shield.held:
            self.dome.scale = 1 + 0.01 * shield.parry + 0.012 * math.sin(now * 12)
            self.dome.alpha = 1.15 if shield.parry else 0.35 + 0.55 * shield.health / tuning.SHIELD
        if fighter.cloud:
            self.cloud.scale = 1 + 0.04 * math.sin(now * 6)
            self.cloud.alpha = min(0.85, fighter.cloud / 20)
        if shield.broken:
            self.stars.rotation_z = now * 300

    def _show_move(self, fighter: Fighter, frame: float) -> None:
        may_flash = not self.session.settings.reduced_flashing
        for slot, light in self.lights:
            if slot == fighter.slot:
                light.shine(frame, fighter.facing, may_flash=may_flash)
            else:
                light.visible = False
        for slot, held in self.lifted:
            startup = fighter.character.moves[slot].timing.startup
            held.visible = slot == fighter.slot and 4 < fighter.frame < startup
            held.position = self.figure.locate("far_hand", 22)
