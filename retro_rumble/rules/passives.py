"""Passives and home bonuses, as each fighter's row has them."""

from common.sim import DT
from retro_rumble.rules import tuning
from retro_rumble.rules.events import Event, Healed, MeterFilled, PassiveFired
from retro_rumble.rules.world import Fighter, World

REGENERATION_SHOWN = 2.0  # Health between two showings.


def cooldown_of(fighter: Fighter, slot: int) -> int:
    return round(fighter.character.moves[slot].cooldown * fighter.bonus.cooldown_share)


def gain_meter(fighter: Fighter, amount: float, events: list[Event]) -> None:
    if fighter.meter < tuning.FULL_METER:
        fighter.meter += amount * fighter.bonus.meter_share
        if fighter.meter >= tuning.FULL_METER:
            fighter.meter = tuning.FULL_METER
            events.append(MeterFilled(fighter.seat))


def heal(fighter: Fighter, amount: float) -> float:
    """Returns how much of it there was room for."""
    amount = min(amount, fighter.character.health - fighter.health) if fighter.health > 0 else 0.0
    fighter.health += amount
    return amount


def regenerate(fighter: Fighter, events: list[Event]) -> None:
    if rate := fighter.bonus.regeneration or fighter.character.passive.regeneration:
        fighter.regenerated += heal(fighter, rate * DT)
        if fighter.regenerated >= REGENERATION_SHOWN:
            fighter.regenerated -= REGENERATION_SHOWN
            events.append(PassiveFired(fighter.seat, "regen"))
            events.append(Healed(fighter.seat, REGENERATION_SHOWN))


def phases_through(world: World, victim: Fighter) -> bool:
    chance = victim.bonus.phase_chance or victim.character.passive.phase_chance
    return chance > 0 and world.rng.chance(chance)


def shield_is_up(fighter: Fighter) -> bool:
    return fighter.character.passive.blocks_first_hit and not fighter.combo_hits


def absorb(victim: Fighter, damage: float, events: list[Event]) -> float:
    """What is left of the damage after the victim's armor."""
    armor_left = victim.character.passive.armor - victim.combo_absorbed
    if armor_left <= 0:
        return damage
    absorbed = min(damage, armor_left)
    victim.combo_absorbed += absorbed
    events.append(PassiveFired(victim.seat, "armor"))
    return damage - absorbed


def cushions(victim: Fighter, events: list[Event]) -> bool:
    """Whether the victim's passive takes this knockback."""
    if not victim.character.passive.ignores_first_knockback or victim.combo_cushioned:
        return False
    victim.combo_cushioned = True
    events.append(PassiveFired(victim.seat, "landing"))
    return True
