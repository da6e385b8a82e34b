"""Practice against the dummy: endless stocks, and a read-out of each blow."""

from common.sim import Buttons
from neon_smash.rules.events import Event, Hit
from neon_smash.rules.world import Training, World

ORDERS = {"stand": "stands", "shield": "shields", "jump": "jumps", "fight": "fights back"}
DUMMY_SEAT = 1


def take_orders(training: Training, buttons: Buttons) -> None:
    if "next_dummy" in buttons.pressed:
        orders = list(ORDERS)
        training.dummy = orders[(orders.index(training.dummy) + 1) % len(orders)]


def note_hits(world: World, training: Training, events: list[Event]) -> None:
    """A combo lasts for as long as the dummy cannot act between its hits."""
    for event in events:
        if isinstance(event, Hit) and event.seat == DUMMY_SEAT and event.by is not None:
            if not training.is_reeling:
                training.combo = 0
                training.combo_damage = 0.0
            training.damage = event.damage
            training.combo += 1
            training.combo_damage += event.damage
            training.is_reeling = True
    if not world.fighters[DUMMY_SEAT].stun:
        training.is_reeling = False
