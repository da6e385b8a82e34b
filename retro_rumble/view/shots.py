"""Shows the world's shots and puddles, and the props of a finisher."""

import math
from abc import abstractmethod
from collections.abc import Hashable
from typing import Any

from common import Session
from common.engine import Entity
from common.gfx import ease
from common.sim import DT
from retro_rumble.rules import tuning
from retro_rumble.rules.moves import SHOTS, TETHER_REACH
from retro_rumble.rules.shots import DROPPED, HAND_X, HAND_Y
from retro_rumble.rules.world import Shot, World
from retro_rumble.view.art import piece
from retro_rumble.view.depth import FRONT, RISE, at_depth
from retro_rumble.view.maps.multiverses import nearest_eye
from retro_rumble.view.maps.parts import RECESSION, WALL
from retro_rumble.view.scenery import Director
from retro_rumble.view.staging import (
    LENGTH,
    RIBBON_PULL,
    VOID_AT,
    act_of,
    between,
    crunch_height,
    show_time,
)

RING_TICKS = 7


class Pieces(Entity):
    """Each frame, `put` all that should be seen. What was not put is taken away."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(shader=None)
        self.session = session
        self.shown: dict[tuple[str, Hashable], Any] = {}
        self._stale: dict[tuple[str, Hashable], Any] = {}

    def update(self) -> None:
        self._stale, self.shown = self.shown, {}
        self.arrange(self.session.world)
        for node in self._stale.values():
            node.remove_node()

    @abstractmethod
    def arrange(self, world: World) -> None: ...

    def put(
        self,
        name: str,
        key: Hashable,
        x: float,
        y: float,
        across: float = 1.0,
        up: float | None = None,
        *,
        turn: float = 0.0,
        alpha: float = 1.0,
        z: float = FRONT,
    ) -> None:
        if (node := self._stale.pop((name, key), None)) is None:
            node = piece(name, self)
            node.set_depth_test(z >= 0)  # What is in front is not cut off by the floor.
            if z > 0:
                node.set_bin("fixed", -1)  # What is behind comes before the afterimages.
        self.shown[name, key] = node
        up = abs(across) if up is None else up
        node.set_pos_hpr_scale(*at_depth(x, y, z), 0, 0, -turn, across or 1e-3, up or 1e-3, 1)
        node.set_alpha_scale(alpha)

    def stretch(
        self,
        name: str,
        key: Hashable,
        start: tuple[float, float],
        end: tuple[float, float],
        up: float = 1.0,
    ) -> None:
        turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        self.put(name, key, *start, math.dist(start, end), up, turn=turn)


class Shots(Pieces):
    def __init__(self, session: Session[World], director: Director) -> None:
        super().__init__(session)
        self.director = director

    def arrange(self, world: World) -> None:
        fraction = 0.0 if world.hitstop else self.session.fraction
        for puddle in world.puddles:
            size = 1.0 if puddle.left is None else ease(puddle.left / 15)
            wobble = 1 + math.sin(self.session.time * 3) * 0.03
            self.put("puddle", puddle.id, puddle.x, 0, puddle.half_width * size * wobble, 1, z=0)
        for shot in world.shots:
            if shot.age >= 0:
                self._show(world, shot, shot.age + fraction, fraction)

    def _show(self, world: World, shot: Shot, age: float, fraction: float) -> None:
        kind, (x, y) = SHOTS[shot.kind], shot.place
        ending = min(1.0, (kind.life - age) / 8)
        if shot.kind in TETHER_REACH:
            owner = world.fighters[shot.owner]
            hand = owner.x + owner.facing * HAND_X, owner.y + HAND_Y
            self.stretch(f"{shot.kind}_rope", shot.id, hand, (x, y), 1 + math.sin(age * 0.9) * 0.3)
            self.put(shot.kind, shot.id, x, y, shot.facing, z=FRONT - 0.1)
        elif shot.kind == "black_hole":
            size = kind.half_width * 1.15 * ease(age / 12) * ease((kind.life - age) / 12)
            self.put(shot.kind, shot.id, x, y + 0.3, size, turn=age * 1.1, z=0.9)
        elif kind.pulses:
            # One ring that holds: a ring for each pulse would flash too often.
            radius = kind.half_width * (1 - (1 - min(1.0, age / RING_TICKS)) ** 3)
            self.put(shot.kind, shot.id, x, y, radius, turn=age * 0.25, alpha=ending)
        elif shot.kind == "sky_beam":
            self._show_beam(shot, age - kind.warning, ending)
        else:
            if shot.kind in DROPPED and shot.index == 0:
                self.put("target", shot.id, x, 0, alpha=0.8)
            if shot.age > kind.warning:
                x, y = x + shot.vx * DT * (fraction - 1), y + shot.vy * DT * (fraction - 1)
            turn = age * -24 * shot.facing if shot.kind == "chip" else 0
            echo = shot.kind == "wave" and shot.index % 2  # Four bright ones would strobe.
            beat = 1 + math.sin(age * 0.5) * 0.12 * (shot.kind == "heart")
            self.put(
                shot.kind,
                shot.id,
                x,
                y,
                shot.facing * beat,
                turn=turn,
                alpha=ending * (0.22 if echo else 1),
            )

    def _show_beam(self, shot: Shot, since_fired: float, ending: float) -> None:
        eye_x, eye_y = nearest_eye(shot.x)
        eye = eye_x + RECESSION * WALL * self.director.middle, eye_y + WALL * RISE
        if since_fired < 0:
            self.put("target", shot.id, shot.x, 0, alpha=0.7 + math.sin(since_fired * 0.25) * 0.3)
            self.put("incident_ring", shot.id, *eye, -since_fired / 30)
        else:
            self.put("sky_beam", shot.id, shot.x, 0, ending, 1)
        self.stretch("sight", shot.id, eye, (shot.x, 0.1), 1 if since_fired < 0 else 6 * ending)


class FinisherProps(Pieces):
    def arrange(self, world: World) -> None:
        time = show_time(world, self.session.fraction)
        if world.phase == "fight" or time < 0:
            return
        winner = world.fighters[world.winner]
        loser, way = world.rival_of(winner), winner.facing
        if time > LENGTH:
            spread = 11 * between(time, LENGTH, LENGTH + 1.2)
            self.put(f"{winner.key}_rays", 0, winner.x, 1.7, spread, turn=time * 7, z=2.0)
        size = between(time, 0, 0.35) * (1 - between(time, LENGTH, LENGTH + 0.3))
        if winner.key == "rosie" and time >= LENGTH - 0.2:
            bounce = abs(math.sin(time * 5)) * 0.15
            self.put(
                "gift", 0, loser.x - way * RIBBON_PULL, bounce, between(time, LENGTH - 0.2, LENGTH)
            )
        if not size:
            return
        act = act_of(world, loser.seat, self.session.fraction)
        x, y = loser.x + way * act.x, act.y + tuning.BODY.y
        match winner.key:
            case "holo":
                self.put("cage", 0, loser.x, 0, size)
                self.put(
                    "progress",
                    0,
                    loser.x - 1.3 * size,
                    3.92 * size,
                    min(1, time / LENGTH) * size,
                    size,
                )
                self.put("scanline", 0, loser.x, 1.7 + math.sin(time * 2.5) * 1.6, size)
                self.put("screen", 0, winner.x + way * 1.35, 1.5, 1.2 * size, turn=way * 10)
            case "snack":
                size *= 1 - between(time, LENGTH - 0.75, LENGTH - 0.5)  # Out of the loser's way.
                self.put(
                    "big_nacho", 0, loser.x, crunch_height(time), size, turn=math.sin(time * 2) * 4
                )
            case "rosie" if time < LENGTH:
                for n in (-1, 1):
                    hand = winner.x + way * 0.8, HAND_Y + 0.2 + n * 0.15
                    self.stretch(
                        "ribbon_rope", n, hand, (x, y + n * 0.5), math.sin(time * 2.5 + n) * 1.2
                    )
                wound = between(time, 0.6, 2.2) * act.up
                self.put("coil", 0, x, act.y + 0.4, act.across, wound)
            case "banker":
                void = loser.x + way * VOID_AT[0], VOID_AT[1]
                self.put("black_hole", 0, *void, 2.9 * size, turn=time * 60, z=1.6)
                for n in range(6):
                    left = 1 - (time * 0.4 + n / 6) % 1
                    angle = n * 2.4 + left * 3
                    at = (
                        void[0] + math.cos(angle) * left * 4,
                        void[1] + math.sin(angle) * left * 2.8,
                    )
                    self.put("regen", n, *at, size * (0.3 + left))
            case "incident":
                self.put(
                    "great_eye",
                    0,
                    loser.x,
                    3.0,
                    1,
                    size * (1 - between(time, LENGTH - 0.3, LENGTH)),
                    z=0.25,
                )
