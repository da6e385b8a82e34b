"""Shows the world's shots and puddles."""

import math

from common import Session
from common.gfx import Shape, ease
from common.sim import DT
from retro_rumble.rules.shot_kinds import SHOTS
from retro_rumble.rules.world import NOBODY, Fighter, Shot, World
from retro_rumble.view import art, sprites
from retro_rumble.view.blocks import Blocks, neon, sprite
from retro_rumble.view.camera import MatchCamera
from retro_rumble.view.depth import FRONT, RISE
from retro_rumble.view.dressing import RECESSION, WALL
from retro_rumble.view.palette import GREEN, PALE, WHITE
from retro_rumble.view.pieces import Pieces
from retro_rumble.view.shot_looks import SHOT_LOOKS
from retro_rumble.view.stages import STAGE_LOOKS

VORTEX_TICKS = 12  # That it takes to open.
GHOST_ALPHA, GHOST_AHEAD = 0.3, 2.4
FADING_TICKS, DRYING_TICKS = 8, 15
_MARKS = Blocks().flat((0, 0.06), 1.7, 0.12, WHITE).flat((0, 4), 1.1, 8, "#ffffff00", "#ffffff38")
TARGET = _MARKS.sprite(sprites.ARROW, WHITE, (0, 0.55), 0.12).shape()
_FILM = sprite(sprites.PUDDLE, {"#": "#2fe03c", "o": "#c4ff8a"}, 1 / 11).scaled(1, 5.5)
_FILM_LIGHT = neon((0, 0), GREEN + "60", spread=1.1, around=(1.2, 1))
SODA = (_FILM_LIGHT + _FILM).rotated(x=90).moved(0, 0.04)  # Of half width 1.


class Shots(Pieces):
    def __init__(self, session: Session[World], camera: MatchCamera) -> None:
        super().__init__(session)
        self.camera = camera

    def arrange(self, world: World) -> None:
        wobble = 1 + math.sin(self.session.time * 3) * 0.03
        for puddle in world.puddles:
            size = 1.0 if puddle.left is None else ease(puddle.left / DRYING_TICKS)
            self.put(SODA, puddle.x, 0, across=puddle.half_width * size * wobble, up=1, z=0)
        for fighter in world.fighters:
            self._foreshadow(fighter)
        for shot in world.shots:
            if shot.age >= 0:
                self._show(world, shot, fraction=0.0 if world.hitstop else self.session.fraction)

    def _foreshadow(self, caster: Fighter) -> None:
        """While an ultimate winds up, a ghost of it shows where it will strike."""
        move = caster.move
        if move is None or move.style != "ultimate" or caster.frame >= move.timing.startup:
            return
        row, shape = SHOTS[move.casts], SHOT_LOOKS[move.casts].shape
        launch = row.volley[0]
        x, y = caster.x + caster.facing * launch.ahead, caster.y + launch.up
        if row.both_ways:
            for way in (-1, 1):
                self.put(shape, x + way * GHOST_AHEAD, y, across=way, alpha=GHOST_ALPHA)
        else:
            self.put(shape, x, y, across=row.half_width, alpha=GHOST_ALPHA)

    def _show(self, world: World, shot: Shot, fraction: float) -> None:
        row, look = shot.row, SHOT_LOOKS[shot.kind]
        x, y = shot.place
        age = shot.age + fraction
        alpha = min(1.0, (row.life - age) / FADING_TICKS)
        if look.rope:
            hand = world.fighters[shot.owner].hand
            self.stretch(look.rope, hand, (x, y), up=1 + math.sin(age * 0.9) * 0.3)
            self.put(look.shape, x, y, across=shot.facing, z=FRONT - 0.1)
        elif row.drag:
            opened = ease(age / VORTEX_TICKS) * ease((row.life - age) / VORTEX_TICKS)
            radius = row.half_width * 1.15 * opened
            self.put(look.shape, x, y + 0.3, across=radius, turn=age * 1.1, z=0.9)
        elif row.pulses:
            # One shape that holds: a new one for each pulse would flash too often.
            radius = row.half_width * (1 - (1 - min(1.0, age / row.pulses[0])) ** 3)
            radius *= 1 + math.sin(age * 0.5) * look.throb
            self.put(look.shape, x, y, across=radius, alpha=alpha)
        elif shot.owner == NOBODY:
            self._show_beam(look.shape, x, since_fired=age - row.warning, width=alpha)
        else:
            if row.warning and shot.index == 0:
                self.put(TARGET, x, 0, alpha=0.8)
            if shot.age > row.warning:
                x += shot.vx * DT * (fraction - 1)
                y += shot.vy * DT * (fraction - 1)
            size = shot.facing * (1 + math.sin(age * 0.5) * look.throb)
            turn = age * look.spin * shot.facing
            self.put(look.shape, x, y, across=size, turn=turn, alpha=alpha)

    def _show_beam(self, beam: Shape, x: float, *, since_fired: float, width: float) -> None:
        sources = STAGE_LOOKS[self.session.world.stage].beam_sources
        wall_x, wall_y = min(sources, key=lambda source: abs(source[0] - x))
        eye = wall_x + RECESSION * WALL * self.camera.middle, wall_y + WALL * RISE
        if since_fired < 0:
            self.put(TARGET, x, 0, alpha=0.7 + math.sin(since_fired * 0.25) * 0.3)
            self.put(art.ring(PALE), *eye, across=-since_fired / 30)
        else:
            self.put(beam, x, 0, across=width, up=1)
        thickness = 0.07 if since_fired < 0 else 0.42 * width
        self.stretch(art.bar("#ffffffb0"), eye, (x, 0.1), up=thickness)
