"""The training dummy."""

from dataclasses import replace

from common.sim import Buttons, Seat, press
from neon_smash.rules import tuning
from neon_smash.rules.cpu import GUARDING, WAYS, Cpu
from neon_smash.rules.cpu_footwork import is_adrift
from neon_smash.rules.options import DUMMY
from neon_smash.rules.physics import toward
from neon_smash.rules.world import NOTHING, World

SPARRING_LEVEL = "rival"
AT_HOME = 0.75  # Of the wide platform's half: from farther out it walks back in.
TIRED_SHIELD = 2 * tuning.SHIELD_TO_RAISE  # It lowers its shield before that breaks by itself.


class Dummy:
    """It does as it is told, and leaves fighting and getting back to the stage to a CPU."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat.index
        self.sparring = Cpu(replace(seat, level=SPARRING_LEVEL))

    def __call__(self, world: World) -> Buttons:
        assert world.contest.training is not None
        order = world.contest.training.dummy
        me, floor = world.fighters[self.seat], world.platforms[0]
        as_a_cpu = self.sparring(world)
        if order == "fight" or is_adrift(world, me):
            return as_a_cpu
        if me.ground <= 0 and abs(me.x - floor.x) > floor.half * AT_HOME:
            return press(hold=WAYS[toward(floor.x - me.x)])
        least = TIRED_SHIELD if me.shield.held else tuning.SHIELD
        if order == "shield" and me.shield.health >= least:
            return GUARDING
        return press("jump") if order == "jump" and me.ground != NOTHING else press()


def cpu_for(seat: Seat) -> Cpu | Dummy:
    return Dummy(seat) if seat.level == DUMMY else Cpu(seat)
