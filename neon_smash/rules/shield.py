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
        shield.held, shield.parry = False, 0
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
            shield.parry, shield.parry_rest = tuning.PARRY, tuning.PARRY_REST
    elif shield.parry:
        shield.parry -= 1
    wear_shield(fighter, tuning.SHIELD_DRAIN, events)


def wear_shield(fighter: Fighter, amount: float, events: list[Event]) -> None:
    shield = fighter.shield
    shield.health -= amount
    shield.wait = tuning.SHIELD_DELAY
    if shield.health <= 0 and not shield.broken:
        shield.held, shield.parry, shield.broken = False, 0, tuning.BREAK_STUN
        shield.spent, fighter.slot = True, NOTHING
        events.append(Did(fighter.seat, "break"))
    shield.health = max(0.0, shield.health)


def shield_label(shield: Shield) -> str:
    if shield.broken:
        return "BREAK" if shield.broken > tuning.BREAK_STUN - tuning.BREAK_SHOWN else "STUNNED"
    if shield.held:
        return "GUARD"
    if shield.health >= tuning.SHIELD:
        return "READY"
    if shield.health <= 0:
        return "EMPTY"
    return "RECOVERING" if shield.wait else "CHARGING"
