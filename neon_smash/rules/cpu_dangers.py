"""The shots and hazards that are coming at a CPU. It sees each late, and then knows its path."""

from typing import NamedTuple

from common.sim import Rng
from neon_smash.rules import tuning
from neon_smash.rules.cpu_footwork import Plan, step_aside
from neon_smash.rules.cpu_levels import Level
from neon_smash.rules.hazard_kinds import HAZARDS
from neon_smash.rules.hazards import WAVE_REACH
from neon_smash.rules.physics import toward
from neon_smash.rules.shot_kinds import SHOTS
from neon_smash.rules.sides import are_rivals
from neon_smash.rules.world import NOTHING, Fighter, Shot, World

FORESIGHT = 24  # Ticks.
HAZARD_FORESIGHT = 9
SLACK = 6
STRIDE = 4  # Ticks.
LEVEL_FLIGHTS = ("weave", "ground", "orbit", "mine")
LEAST_SHIELD = 30  # With less, an everyday blow may break it.


class Danger(NamedTuple):
    """It is dodged if there is a plan for that, and otherwise met with a shield."""

    due: float
    lasts: float = 0
    wear: float = LEAST_SHIELD
    dodge: Plan | None = None
    can_be_stopped: bool = False  # By a blow that lands first.


class Lookout:
    def __init__(self, level: Level, rng: Rng) -> None:
        self.level = level
        self.rng = rng
        self._heeded: dict[int, bool] = {}

    def _heeds(self, thing: int, chance: float) -> bool:
        if thing not in self._heeded:
            self._heeded[thing] = self.rng.chance(chance)
        return self._heeded[thing]

    def hazard(self, world: World, me: Fighter) -> Danger | None:
        for hazard in world.hazards:
            kind = HAZARDS[hazard.kind]
            noticed = kind.warning - hazard.warning + hazard.age >= self.level.reaction
            if not noticed or not self._heeds(hazard.id, self.level.wary):
                continue
            across, up = hazard.x - me.x, hazard.y - me.y - tuning.CHEST
            if kind.path == "flood":
                if me.x < WAVE_REACH + 60 and me.y < 2 * kind.half_height + 20:
                    return Danger(0, dodge=(1, ""))
            elif kind.path in ("fall", "erupt"):
                if abs(across) < kind.half_width + 42 and up > -kind.half_height - 50:
                    return Danger(0, dodge=(step_aside(world, me, hazard.x), ""))
            elif not hazard.warning and me.seat not in hazard.struck:
                across += hazard.vx * HAZARD_FORESIGHT
                if abs(across) < 70 and abs(up + hazard.vy * HAZARD_FORESIGHT) < 84:
                    leaps = up < 0 and me.ground != NOTHING
                    return Danger(0, lasts=18, dodge=(0, "jump") if leaps else None)
        return None

    def shot(self, world: World, me: Fighter, chance: float, *, saw_a_throw: bool) -> Danger | None:
        """The first that will hit it. One whose wind-up it saw is no surprise."""
        first = None
        for shot in world.shots:
            is_seen = saw_a_throw or shot.age >= self.level.reaction
            if not (is_seen and are_rivals(world, me.seat, shot.owner)):
                continue
            danger = _danger_of(world, me, shot)
            if danger and (not first or danger.due < first.due) and self._heeds(shot.id, chance):
                first = danger
        return first


def _danger_of(world: World, me: Fighter, shot: Shot) -> Danger | None:
    kind = SHOTS[shot.kind]
    across, up = shot.x - me.x, shot.y - me.y - tuning.CHEST
    wide = kind.half_width + tuning.HALF_WIDTH + SLACK
    tall = kind.half_height + tuning.CHEST + SLACK
    is_near = abs(across - me.vx * STRIDE) < wide + tuning.HALF_WIDTH and abs(up) < tall
    if kind.flight == "column":
        return Danger(0, dodge=(step_aside(world, me, shot.x), "")) if is_near else None
    is_aloft = me.ground == NOTHING
    if kind.flight == "mine" and not is_aloft and not shot.vx and abs(across) > wide:
        return Danger(0, dodge=(toward(across), "jump")) if is_near and across * me.vx > 0 else None
    closing = shot.vx - me.vx / 2
    keeps_level = kind.bounce is not None or kind.flight in LEVEL_FLIGHTS
    for ticks in range(max(1, kind.fuse - shot.age), min(FORESIGHT, kind.life - shot.age), 2):
        if abs(across + closing * ticks) < wide:
            rise = 0.0 if keeps_level else (shot.vy - kind.gravity * ticks / 2) * ticks
            own_rise = (me.vy - tuning.GRAVITY * ticks / 2) * ticks if is_aloft else 0.0
            if abs(up + rise - max(own_rise, min(0.0, world.platforms[0].y - me.y))) < tall:
                return Danger(ticks, lasts=3)
    return None
