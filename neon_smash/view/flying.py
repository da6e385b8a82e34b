"""The Entity that shows shots and hazards, and the warnings that come before them."""

import math
from dataclasses import dataclass
from typing import Any

from common import Session
from common.gfx import Glide, Layer, Particles, draw, ease
from neon_smash.rules import tuning
from neon_smash.rules.hazard_kinds import HAZARDS
from neon_smash.rules.hazards import EDGE, WAVE_REACH
from neon_smash.rules.moves import SHOTS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import Hazard, Shot, World
from neon_smash.view.camera import ArenaCamera
from neon_smash.view.flying_art import sprite, warning_lane, warning_sign
from neon_smash.view.strike_art import reticle

SIGN_INSET = 44  # From the edge of the view.
BLINK = math.tau / 24  # A tick: two and a half times a second.


@dataclass
class Shown:
    body: Any
    marks: list[Any]  # A sign and a lane, or a lock-on.
    glide: Glide


class Flying(Layer):
    def __init__(self, session: Session[World], camera: ArenaCamera, wakes: Particles) -> None:
        super().__init__()
        self.session, self.camera, self.wakes = session, camera, wakes
        self.shown: dict[int, Shown] = {}
        self._tick = session.world.tick
        world = session.world
        moves = [move for fighter in world.fighters for move in ROSTER[fighter.kind].moves]
        stage = STAGES[world.stage]
        kinds = [thrown.shot for move in moves for thrown in move.throws]
        for kind in [*kinds, stage.hazard, *(["wave"] if stage.lava else [])]:
            sprite(kind)  # Made now, so that its first flight does not stall.

    def update(self) -> None:
        world = self.session.world
        things: list[Shot | Hazard] = [*world.hazards, *world.shots]
        for gone in self.shown.keys() - {thing.id for thing in things}:
            shown = self.shown.pop(gone)
            for node in (shown.body, *shown.marks):
                node.remove_node()
        for thing in things:
            if thing.id not in self.shown:
                self.shown[thing.id] = self._make(thing)
            shown = self.shown[thing.id]
            x, y, age = shown.glide(thing.x, thing.y, thing.age)
            self._place(thing, shown.body, x, y, age)
            if isinstance(thing, Shot):
                self._show_shot(thing, shown, age)
            else:
                self._show_hazard(thing, shown, age)
            burst = sprite(thing.kind).wake
            if burst and thing.age and world.tick // 2 != self._tick // 2:
                self.wakes.emit(burst, (x, y), math.degrees(math.atan2(-thing.vy, -thing.vx)))
        self._tick = world.tick

    def _make(self, thing: Shot | Hazard) -> Shown:
        look, marks = sprite(thing.kind), []
        if isinstance(thing, Hazard):
            kind = HAZARDS[thing.kind]
            lane = warning_lane(kind.half_width, 420, look.color)
            if thing.kind == "wave":
                lane = warning_lane((EDGE + WAVE_REACH) / 2, 340, look.color)
            marks = [lane, warning_sign()]
        elif thing.kind == "sky_bolt":
            marks = [warning_lane(SHOTS[thing.kind].half_width, 800, look.color).scaled(1, -1)]
        elif thing.kind == "missile":
            marks = [reticle()]
        nodes = [draw(mark, self) for mark in marks]
        return Shown(draw(look.shape, self), nodes, Glide(self.session))

    @staticmethod
    def _place(thing: Shot | Hazard, body: Any, x: float, y: float, age: float) -> None:
        look, way = sprite(thing.kind), -1 if thing.vx < 0 else 1
        if look.upright:
            turn = 0.0
        elif look.spin:
            turn = look.spin * age * way
        else:
            turn = -math.degrees(math.atan2(thing.vy, thing.vx))
        body.set_pos_hpr(x, y, 0, 0, 0, turn)
        if thing.kind in ("shockwave", "drone"):
            body.set_sx(way)

    def _show_shot(self, shot: Shot, shown: Shown, age: float) -> None:
        kind = SHOTS[shot.kind]
        alpha = min(1.0, (kind.life - age) / 5)
        if shot.kind == "sky_bolt":
            shown.marks[0].set_pos(shot.x, tuning.ARENA_HEIGHT + 160, 0)
            shown.marks[0].set_alpha_scale(0.5 + age / kind.life)
            alpha *= shot.age >= kind.fuse
        elif shot.kind == "missile":
            target = self.session.world.fighters[1 - shot.owner]
            shown.marks[0].set_pos_hpr(target.x, target.y + tuning.CHEST, 0, 0, 0, age * 3)
        elif shot.kind == "mine":
            alpha *= 0.55 if shot.age < kind.fuse else 0.9 + 0.1 * math.sin(age * BLINK)
        elif shot.kind == "flame":
            shown.body.set_scale(0.5 + age / kind.life)
        shown.body.set_alpha_scale(alpha)

    def _show_hazard(self, hazard: Hazard, shown: Shown, age: float) -> None:
        kind, (lane, sign) = HAZARDS[hazard.kind], shown.marks
        if not hazard.warning:
            lane.hide()
            sign.hide()
            shown.body.show()
            shown.body.set_alpha_scale(min(1.0, (kind.life - age) / 6))
            if hazard.kind == "geyser":
                height = ease(0.3 + age / 5) * (1 + 0.03 * math.sin(age))
                shown.body.set_scale(1 + 0.07 * math.sin(age * 0.7), height, 1)
                shown.body.set_sx(shown.body.get_sx() * (-1) ** (hazard.age // 12))
                shown.body.set_y(hazard.y - kind.half_height * (1 - height))
            return
        shown.body.hide()
        floor = self.session.world.platforms[0].y
        x, y = hazard.x, hazard.y
        if hazard.vx:
            lane.set_pos_hpr(x, y, 0, 0, 0, math.copysign(90, hazard.vx))
            lane.set_sy(2.4)
        elif hazard.kind == "orbiter":
            lane.hide()
        elif hazard.kind == "wave":
            x, y = (WAVE_REACH - EDGE) / 2, floor + 50
            lane.set_pos(x, 0, 0)
        else:
            y = floor + 150
            lane.set_pos(x, floor, 0)
        left, right, bottom, top = self.camera.edges
        x = max(left + SIGN_INSET, min(right - SIGN_INSET, x))
        sign.set_pos(x, max(bottom + SIGN_INSET, min(top - SIGN_INSET, y)), 0)
        sign.set_scale(1 + 0.12 * math.sin(hazard.warning * BLINK))
        lane.set_alpha_scale(0.8 + 0.2 * math.sin(hazard.warning * BLINK))
