"""Passives and home bonuses."""

from common.sim import DT
from retro_rumble.rules import tuning
from retro_rumble.rules.events import Event, Healed, MeterFilled, PassiveFired
from retro_rumble.rules.roster import BANKER, HOLO, INCIDENT, ROSIE, SNACK
from retro_rumble.rules.world import Fighter, World

REGENERATION_SHOWN = 2.0  # Health between two showings.


def has_bonus(fighter: Fighter, key: str) -> bool:
    return fighter.at_home and fighter.key == key


def speed_of(fighter: Fighter) -> float:
    return fighter.brawler.speed * (tuning.HOME_SPEED if has_bonus(fighter, SNACK) else 1)


def cooldown_of(fighter: Fighter, slot: int) -> int:
    share = tuning.HOME_COOLDOWN if has_bonus(fighter, HOLO) else 1
    return round(fighter.brawler.moves[slot].cooldown * share)


def charm_length(charmer: Fighter, usual: int) -> int:
    return round(usual * (tuning.HOME_CHARM if has_bonus(charmer, ROSIE) else 1))


def gain_meter(fighter: Fighter, amount: float, events: list[Event]) -> None:
    if fighter.meter < tuning.FULL_METER:
        fighter.meter += amount * (tuning.HOME_METER if has_bonus(fighter, BANKER) else 1)
        if fighter.meter >= tuning.FULL_METER:
            fighter.meter = tuning.FULL_METER
            events.append(MeterFilled(fighter.seat))


def heal(fighter: Fighter, amount: float) -> float:
    """Returns how much of it there was room for."""
    amount = min(amount, fighter.brawler.health - fighter.health) if fighter.health > 0 else 0.0
    fighter.health += amount
    return amount


def regenerate(fighter: Fighter, events: list[Event]) -> None:
    if fighter.key == BANKER:
        rate = tuning.HOME_REGENERATION if fighter.at_home else tuning.REGENERATION
        fighter.regenerated += heal(fighter, rate * DT)
        if fighter.regenerated >= REGENERATION_SHOWN:
            fighter.regenerated -= REGENERATION_SHOWN
            events += [
                PassiveFired(fighter.seat, "regen"),
                Healed(fighter.seat, REGENERATION_SHOWN),
            ]


def phases_through(world: World, victim: Fighter) -> bool:
    chance = tuning.HOME_PHASE_CHANCE if victim.at_home else tuning.PHASE_CHANCE
    return victim.key == INCIDENT and world.rng.chance(chance)


def shield_is_up(fighter: Fighter) -> bool:
    return fighter.key == HOLO and not fighter.combo_hits


def absorb(victim: Fighter, damage: float, events: list[Event]) -> float:
    """What is left of the damage after Couch Armor."""
    if victim.key != SNACK or victim.combo_absorbed >= tuning.COUCH_ARMOR:
        return damage
    absorbed = min(damage, tuning.COUCH_ARMOR - victim.combo_absorbed)
    victim.combo_absorbed += absorbed
    events.append(PassiveFired(victim.seat, "armor"))
    return damage - absorbed


def cushions(victim: Fighter, events: list[Event]) -> bool:
    """Whether Soft Landing takes this knockback."""
    if victim.key != ROSIE or victim.combo_cushioned:
        return False
    victim.combo_cushioned = True
    events.append(PassiveFired(victim.seat, "landing"))
    return True
