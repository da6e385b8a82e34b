"""The dodge, the fast fall, and dropping through a ledge."""

from common.sim import Buttons
from neon_smash.rules import tuning
from neon_smash.rules.events import Did, Event
from neon_smash.rules.physics import platform_under, toward
from neon_smash.rules.world import NOTHING, Fighter, World

LEAN = 0.3  # A stick that is tilted less than this dodges on the spot.
CLEAR_OF_A_LEDGE = 3  # In pixels under its top, and in speed: more than any ledge moves in a tick.


def can_dodge(fighter: Fighter) -> bool:
    is_busy = fighter.stun or fighter.shield.broken or fighter.slot != NOTHING
    return not (is_busy or fighter.dodge.rest)


def work_dodge(fighter: Fighter, buttons: Buttons, events: list[Event]) -> None:
    dodge = fighter.dodge
    if dodge.rest:
        dodge.rest -= 1
        dodge.left = max(0, dodge.left - 1)
    if fighter.presses.waiting and can_dodge(fighter) and fighter.presses.take("dodge"):
        dodge.left = tuning.DODGE
        dodge.rest = tuning.DODGE_REST
        dodge.way = toward(buttons.x, LEAN)
        events.append(Did(fighter.seat, "dodge"))


def can_drop(world: World, fighter: Fighter) -> bool:
    """Through any ledge. Gyro World's wide platform too, while there is another under it."""
    if fighter.ground == NOTHING or world.platforms[fighter.ground].solid:
        return False
    return fighter.ground > 0 or has_ground_below(world, fighter)


def has_ground_below(world: World, fighter: Fighter) -> bool:
    below = fighter.y - tuning.SLAB_DEPTH
    return platform_under(world, fighter.x, below, margin=tuning.HALF_WIDTH) is not None


def drop(world: World, fighter: Fighter, events: list[Event]) -> None:
    """A press in the air is used up, so that a fast fall does not go on through the next ledge."""
    if fighter.presses.take("drop") and fighter.vy <= 0 and can_drop(world, fighter):
        fighter.ground = NOTHING
        fighter.coyote = 0
        fighter.y -= CLEAR_OF_A_LEDGE
        fighter.vy = -CLEAR_OF_A_LEDGE
        events.append(Did(fighter.seat, "drop"))


def dive(fighter: Fighter, events: list[Event]) -> None:
    """In place of a tick's usual gravity."""
    fall, was_diving = fighter.character.fall, fighter.is_diving
    fighter.vy = max(-tuning.FASTEST_DIVE * fall, fighter.vy - tuning.DIVE_GRAVITY * fall)
    if fighter.is_diving and not was_diving:
        events.append(Did(fighter.seat, "dive"))
