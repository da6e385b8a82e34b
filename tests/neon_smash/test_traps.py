import pytest

from common.sim import press
from neon_smash.rules.roster import ROSTER
from tests.neon_smash.arena import duel, owner_of, run

MOVES = [move.name for character in ROSTER.values() for move in character.moves]


@pytest.mark.parametrize("name", MOVES)
def test_a_rival_near_the_edge_gets_to_act_however_a_move_is_repeated(name):
    kind, action = owner_of(name)
    world = duel(kind, "strongman")
    attacker, rival = world.fighters
    rival.x = world.platforms[0].x + world.platforms[0].half - 120
    attacker.x = rival.x - 70
    free = 0
    for tick in range(240):
        run(world, 1, press(action, hold=("right",) if rival.x - attacker.x > 70 else ()))
        free += tick >= 60 and rival.alive and not rival.stun and not world.freeze
    assert free >= 20
