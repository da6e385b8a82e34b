"""Practice against the dummy: endless health, and a read-out of each blow."""

from rumble_row.rules import tuning
from rumble_row.rules.events import Event, Hit
from rumble_row.rules.world import Training, World

DUMMY = "dummy"  # The value of the `cpu` key that starts training.
ORDERS = {"stand": "stands", "crouch": "crouches", "block": "blocks", "fight": "fights back"}


def next_order(training: Training) -> None:
    orders = list(ORDERS)
    training.dummy = orders[(orders.index(training.dummy) + 1) % len(orders)]


def watch_recovery(world: World, training: Training) -> None:
    """Frame advantage is measured, not looked up: who could act first, and by how much."""
    for seat, fighter in enumerate(world.fighters):
        if fighter.free and training.free_at[seat] is None:
            training.free_at[seat] = world.tick
        rested = world.tick - world.fighters[1 - seat].last_hit > tuning.TRAINING_REFILL
        if fighter.free and rested:
            fighter.health = fighter.character.health
    player, dummy = training.free_at
    if training.damage and player is not None and dummy is not None:
        training.advantage = dummy - player


def note_hits(world: World, training: Training, events: list[Event]) -> None:
    for event in events:
        if isinstance(event, Hit):
            defender = world.fighters[1 - event.seat]
            training.damage = event.damage
            training.combo, training.combo_damage = defender.combo, defender.combo_damage
            training.advantage = None
            training.free_at = [None, None]
