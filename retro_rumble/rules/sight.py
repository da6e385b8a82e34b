"""What a CPU sees of its rival, and where it reckons that the rival has got to since."""

import math
from typing import NamedTuple

from common.sim import DT, clamp
from retro_rumble.rules import tuning
from retro_rumble.rules.moves import BASIC_SLOT, Move
from retro_rumble.rules.roster import Character
from retro_rumble.rules.shot_kinds import ShotKind
from retro_rumble.rules.world import Fighter, World

SLIDE = 7  # A fighter out of control goes as far as it would in this many ticks.
SKID = 2  # The same, after a dash.
LONGEST_WALK = 36  # Ticks for which a rival is expected to keep going.


class SeenShot(NamedTuple):
    row: ShotKind
    x: float
    y: float
    vx: float
    age: int


class Soda(NamedTuple):
    x: float
    half_width: float
    dries: bool


class Sight(NamedTuple):
    age: int  # The world's. Each `later` is in ticks from then.
    x: float
    y: float
    vx: float
    vy: float
    grounded: bool
    facing: int
    away: float  # From it to the CPU, along x.
    move: Move | None
    frame: int
    busy: int  # Ticks until it can act.
    off_balance: int
    shots: list[SeenShot]
    puddles: list[Soda]

    def x_at(self, later: float) -> float:
        move = self.move
        if move and move.speed:
            dashed = clamp(self.frame + later - move.timing.startup, 0, move.timing.active)
            dashed -= clamp(self.frame - move.timing.startup, 0, dashed)
            is_over = self.frame + later > move.timing.startup + move.timing.active > self.frame
            gone = self.facing * move.speed * (dashed + (SKID if is_over else 0))
        else:
            gone = self.vx * min(later, SLIDE if self.busy and self.grounded else LONGEST_WALK)
        return clamp(self.x + gone * DT, -tuning.EDGE, tuning.EDGE)

    def y_at(self, later: float, rebound: float = 0.0) -> float:
        """With a `rebound`, it jumps at that speed as soon as it can."""
        y, vy, seconds = self.y, self.vy, later * DT
        if rebound:
            takes_off = max(self.busy * DT, 0 if self.grounded else seconds_to_land(y, vy))
            if seconds > takes_off:
                return _height(y if self.grounded else 0, rebound, seconds - takes_off)
        return y if self.grounded else _height(y, vy, seconds)

    def is_invulnerable_at(self, later: float) -> bool:
        return self.move is not None and self.move.is_invulnerable_at(self.frame + later)


def sight_of(world: World, me: Fighter) -> Sight:
    rival = world.rival_of(me)
    busy = max(rival.move_length - rival.frame, rival.hitstun, rival.stun, rival.slip, rival.charm)
    shots = [
        SeenShot(shot.row, shot.x, shot.y, shot.vx, shot.age)
        for shot in world.shots
        if shot.owner != me.seat and not shot.spent
    ]
    puddles = [
        Soda(puddle.x, puddle.half_width, puddle.left is not None) for puddle in world.puddles
    ]
    return Sight(
        world.age, rival.x, rival.y, rival.vx, rival.vy, rival.grounded, rival.facing,
        me.x - rival.x, rival.move, rival.frame, busy, rival.off_balance, shots, puddles,
    )  # fmt: skip


def _height(y: float, vy: float, seconds: float) -> float:
    return max(0.0, y + (vy - tuning.GRAVITY * seconds / 2) * seconds)


def seconds_to_land(y: float, vy: float) -> float:
    return (vy + math.sqrt(vy * vy + 2 * tuning.GRAVITY * y)) / tuning.GRAVITY


def reach_of(move: Move) -> float:
    """The furthest that two fighters can stand apart for its box to hit."""
    return move.box.x + move.box.half_width + tuning.BODY.half_width


def jab_reach(character: Character) -> float:
    return reach_of(character.moves[BASIC_SLOT])
