"""The Entities that show shots and hazards, and the warnings that come before them."""

import math
from collections import defaultdict

from common import Session
from common.engine import Entity
from common.gfx import Flat, Glide, Group, Layer, Particles, Shape, ease
from neon_smash.rules import tuning
from neon_smash.rules.hazard_kinds import HAZARDS
from neon_smash.rules.hazards import EDGE, WAVE_REACH
from neon_smash.rules.shot_kinds import SHOTS
from neon_smash.rules.shots import quarry_of
from neon_smash.rules.world import Hazard, Shot, World
from neon_smash.view.camera import MatchCamera
from neon_smash.view.colors import look_of
from neon_smash.view.look import Sprite
from neon_smash.view.marks import TETHER, reticle, tether, warning_lane, warning_sign
from neon_smash.view.stages import STAGE_LOOKS

LOCK_TICKS = 10  # In which a missile's lock closes in.
SIGN_INSET = 44  # From the edge of the view.
BLINK = math.tau / 24  # A tick: two and a half times a second.


class FlyingView(Group):
    """It is kept, once its shot or hazard has gone, for the next with the same sprite."""

    glide: Glide

    def __init__(self, parent: Entity, sprite: Sprite, *marks: Shape) -> None:
        super().__init__(parent)
        self.sprite = sprite
        self.marks = [Flat(mark, self) for mark in marks]
        self.body = Flat(sprite.shape, self)

    def place(self, thing: Shot | Hazard, x: float, y: float, age: float) -> None:
        way = -1 if thing.vx < 0 else 1
        self.body.position = x, y
        if self.sprite.spin:
            self.body.rotation_z = self.sprite.spin * age * way
        elif not self.sprite.upright:
            self.body.rotation_z = -math.degrees(math.atan2(thing.vy, thing.vx))
        if self.sprite.mirrors:
            self.body.scale_x = way


class Shots(Layer):
    def __init__(self, session: Session[World], camera: MatchCamera, wakes: Particles) -> None:
        super().__init__()
        self.session = session
        self.camera = camera
        self.wakes = wakes
        self.hazards = STAGE_LOOKS[session.world.stage].hazards
        self.shown: dict[int, FlyingView] = {}
        self._kinds: dict[int, str] = {}  # Of those, by id.
        self._spare: defaultdict[Sprite, list[FlyingView]] = defaultdict(list)
        self._tick = session.world.tick
        owns = [look_of(session.match.setup, each.seat).shots for each in session.world.fighters]
        anyones = {kind: sprite for own in owns for kind, sprite in own.items()}
        self.by_owner = [{**anyones, **own} for own in owns]  # A shot sent back keeps its art.
        sprites = [sprite for own in (self.hazards, *owns) for sprite in own.values()]
        self._prepared = [sprite.shape for sprite in sprites]  # So that no first flight stalls.

    def on_jump(self) -> None:
        self._put_away(set(self.shown))  # An id may now be another thing's.
        self._tick = self.session.world.tick

    def update(self) -> None:
        world = self.session.world
        things: list[Shot | Hazard] = [*world.hazards, *world.shots]
        kinds = {thing.id: thing.kind for thing in things}
        # After an online correction too, an id may be another thing's.
        self._put_away({key for key in self.shown if kinds.get(key) != self._kinds[key]})
        self._kinds = kinds
        for thing in things:
            if thing.id not in self.shown:
                self._bring_out(thing)
            view = self.shown[thing.id]
            x, y, age = view.glide(thing.x, thing.y, thing.age)
            view.place(thing, x, y, age)
            if isinstance(thing, Shot):
                self._show_shot(thing, view, age)
            elif thing.warning:
                self._show_warning(thing, view)
            else:
                self._show_hazard(thing, view, age)
            if view.sprite.wake and thing.age and world.tick // 2 != self._tick // 2:
                behind = math.degrees(math.atan2(-thing.vy, -thing.vx))
                self.wakes.emit(view.sprite.wake, (x, y), behind)
        self._tick = world.tick

    def _put_away(self, ids: set[int]) -> None:
        for view in map(self.shown.pop, ids):
            view.visible = False
            self._spare[view.sprite].append(view)

    def _bring_out(self, thing: Shot | Hazard) -> None:
        sprites = self.by_owner[thing.owner] if isinstance(thing, Shot) else self.hazards
        sprite = sprites[thing.kind]
        spare = self._spare[sprite]
        view = spare.pop() if spare else FlyingView(self, sprite, *_marks(thing, sprite.color))
        view.glide = Glide(self.session)
        view.order = thing.id
        view.visible = True
        self.shown[thing.id] = view

    def _show_shot(self, shot: Shot, view: FlyingView, age: float) -> None:
        kind = SHOTS[shot.kind]
        alpha = min(1.0, (kind.life - age) / 5)
        match kind.flight:
            case "column":
                [lane] = view.marks
                lane.position = shot.x, tuning.ARENA_HEIGHT + 160
                lane.alpha = 0.5 + age / kind.life
                view.body.visible = shot.age >= kind.fuse
            case "homing":
                self._show_lock(shot, view, age)
            case "mine":
                alpha *= 0.55 if shot.age < kind.fuse else 0.9 + 0.1 * math.sin(age * BLINK)
        if view.sprite.grows:
            view.body.scale = 0.5 + age / kind.life
        view.body.alpha = alpha

    def _show_lock(self, shot: Shot, view: FlyingView, age: float) -> None:
        line, lock = view.marks
        target = quarry_of(self.session.world, shot)
        x, y = target.x, target.y + tuning.CHEST
        closing = 1 - ease(age / LOCK_TICKS)
        line.visible = lock.visible = target.alive
        lock.position = x, y
        lock.rotation_z = 90 * closing
        lock.scale = 1 + 0.7 * closing + 0.03 * math.sin(age * BLINK)
        across, up = x - view.body.x, y - view.body.y
        line.position = view.body.x, view.body.y
        line.rotation_z = -math.degrees(math.atan2(up, across))
        line.scale = max(1, math.hypot(across, up)) / TETHER, 1

    def _show_hazard(self, hazard: Hazard, view: FlyingView, age: float) -> None:
        kind = HAZARDS[hazard.kind]
        lane, sign = view.marks
        lane.visible = sign.visible = False
        view.body.visible = True
        view.body.alpha = min(1.0, (kind.life - age) / 6)
        if kind.path == "erupt":
            way = -1 if hazard.age // 12 % 2 else 1
            height = ease(0.3 + age / 5) * (1 + 0.03 * math.sin(age))
            view.body.scale = way * (1 + 0.07 * math.sin(age * 0.7)), height
            view.body.position = hazard.x, hazard.y - kind.half_height * (1 - height)

    def _show_warning(self, hazard: Hazard, view: FlyingView) -> None:
        path = HAZARDS[hazard.kind].path
        lane, sign = view.marks
        view.body.visible = False
        sign.visible = True
        lane.visible = path != "orbit"
        floor = self.session.world.platforms[0].y
        x, y = hazard.x, hazard.y
        match path:
            case "cross":
                lane.position = x, y
                lane.rotation_z = math.copysign(90, hazard.vx)
                lane.scale = 1, 2.4
            case "flood":
                x, y = (WAVE_REACH - EDGE) / 2, floor + 50
                lane.position = x, 0
            case "fall" | "erupt":
                y = floor + 150
                lane.position = x, floor
        sign.position = self.camera.in_sight(x, y, inset=SIGN_INSET)
        sign.scale = 1 + 0.12 * math.sin(hazard.warning * BLINK)
        lane.alpha = 0.8 + 0.2 * math.sin(hazard.warning * BLINK)


def _marks(thing: Shot | Hazard, color: str) -> list[Shape]:
    """A hazard's lane and sign, or a shot's lane or lock-on."""
    if isinstance(thing, Hazard):
        hazard = HAZARDS[thing.kind]
        if hazard.path == "flood":
            return [warning_lane((EDGE + WAVE_REACH) / 2, 340, color), warning_sign()]
        return [warning_lane(hazard.half_width, 420, color), warning_sign()]
    shot = SHOTS[thing.kind]
    if shot.flight == "column":
        return [warning_lane(shot.half_width, 800, color).scaled(1, -1)]
    return [tether(), reticle()] if shot.flight == "homing" else []
