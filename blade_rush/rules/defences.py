"""What keeps the blade from an enemy: a shield, or height."""

from math import radians, remainder, tau

from blade_rush.rules import tuning
from blade_rush.rules.bodies import drift, heading, middle, turn, turn_between
from blade_rush.rules.events import Event, Opened
from blade_rush.rules.world import Enemy, World
from common.sim import DT, clamp

TURN, KEEN_TURN = 0.14, 0.5  # Shares of the way to a new facing, in a tick.
FURIOUS_TURN = 10.0  # Radians a second.


def face(world: World, enemy: Enemy, *, keenly: bool = False) -> None:
    """Toward the hero. Until it is enraged, a shield turns slowly enough to be flanked."""
    toward, pace = heading(enemy, world.hero), world.pace
    if enemy.is_guarding:
        most = (tuning.SHIELD_TURN + FURIOUS_TURN * world.fury) * DT * pace
        turned = clamp(turn_between(enemy.facing, toward), -most, most)
        enemy.facing = remainder(enemy.facing + turned, tau)
    else:
        turn(enemy, toward, (KEEN_TURN if keenly else TURN) * pace)


def is_shielded_from(enemy: Enemy, bearing: float) -> bool:
    is_in_front = abs(turn_between(enemy.facing, bearing)) < radians(tuning.SHIELD_HALF_ARC)
    return is_in_front and enemy.is_guarding


def break_shield(enemy: Enemy, events: list[Event]) -> None:
    if enemy.is_guarding:
        enemy.exposed = tuning.SHIELD_DOWN
        events.append(Opened(middle(enemy)))


def hover(enemy: Enemy, pace: float) -> None:
    """A flier's `drift`."""
    most = tuning.CLIMB_SPEED * DT * pace
    height = enemy.y + clamp(enemy.current_phase.hovers - enemy.y, -most, most)
    drift(enemy, pace)
    enemy.y, enemy.vy = height, 0.0


def strain(enemy: Enemy, events: list[Event], shots: int = 1) -> None:
    """Enough shots bring a flier down, though an armoured one finishes its windup first."""
    if not enemy.is_flying:
        return
    enemy.strain += shots * enemy.character.give
    is_steadfast = enemy.character.is_armoured and enemy.state == "windup"
    if enemy.strain >= tuning.SHOTS_TO_DOWN and not is_steadfast:
        enemy.strain = 0.0
        enemy.begin("stunned", tuning.DOWNED)
        events.append(Opened(middle(enemy)))
