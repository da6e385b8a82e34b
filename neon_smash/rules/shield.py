"""The shield that every fighter has."""

from neon_smash.rules import tuning
from neon_smash.rules.events import Did, Event
from neon_smash.rules.world import NOTHING, Fighter, Shield


def work_shield(fighter: Fighter, wanted: bool, events: list[Event]) -> None:
    shield = fighter.shield
    if shield.parry_rest:
        shield.parry_rest -= 1
    shield.spent = shield.spent and wanted
    ready = shield.held or (shield.health >= tuning.SHIELD_TO_RAISE and not shield.spent)
    if shield.broken:
        shield.broken -= 1
    elif wanted and ready and not fighter.stun and fighter.slot == NOTHING:
        _hold(fighter, events)
    else:
        shield.lower()
        if shield.wait:
            shield.wait -= 1
            if not shield.wait:
                events.append(Did(fighter.seat, "charge"))
        elif shield.health < tuning.SHIELD:
            shield.health = min(tuning.SHIELD, shield.health + tuning.SHIELD_RECHARGE)


def _hold(fighter: Fighter, events: list[Event]) -> None:
    shield = fighter.shield
    if not shield.held:
        shield.held = True
        events.append(Did(fighter.seat, "guard"))
        if not shield.parry_rest:
            shield.parry = tuning.PARRY
            shield.parry_rest = tuning.PARRY_REST
    elif shield.parry:
        shield.parry -= 1
    wear_shield(fighter, tuning.SHIELD_DRAIN, events)


def wear_shield(fighter: Fighter, amount: float, events: list[Event]) -> None:
    shield = fighter.shield
    shield.health -= amount
    shield.wait = tuning.SHIELD_DELAY
    if shield.health <= 0 and not shield.broken:
        shield.lower()
        shield.broken = tuning.BREAK_STUN
        shield.spent = True
        fighter.slot = NOTHING
        events.append(Did(fighter.seat, "break"))
    shield.health = max(0.0, shield.health)


def shield_state(shield: Shield) -> str:
    if shield.broken:
        return "break" if shield.broken > tuning.BREAK_STUN - tuning.BREAK_SHOWN else "stunned"
    if shield.held:
        return "guard"
    if shield.health >= tuning.SHIELD:
        return "ready"
    if shield.health <= 0:
        return "empty"
    return "recovering" if shield.wait else "charging"
