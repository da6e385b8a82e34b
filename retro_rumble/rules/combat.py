"""Finds a tick's hits, then applies them, so that no seat wins a trade."""

from dataclasses import dataclass
from operator import attrgetter

from retro_rumble.rules import passives, tuning
from retro_rumble.rules.bodies import sign
from retro_rumble.rules.events import Afflicted, Event, Healed, Hit, PassiveFired
from retro_rumble.rules.moves import BASIC_SLOT, Blow
from retro_rumble.rules.shots import end_shot, touches
from retro_rumble.rules.world import NOBODY, Fighter, World

BLOCK_STOP = 4
CONDITION_TIMERS = (
    "hitstun", "stun", "slip", "charm", "pulled", "glitch", "rage", "off_balance", "combo_left"
)  # fmt: skip
TIMERS = (*CONDITION_TIMERS, "stun_immunity", "slip_immunity", "coyote")  # Fields of a Fighter.
_timers_of = attrgetter(*TIMERS)


@dataclass(frozen=True, slots=True)
class Strike:
    by: int
    victim: int
    blow: Blow
    direction: int
    feeds_meter: bool = True


def find_strikes(world: World, events: list[Event]) -> list[Strike]:
    strikes = []
    for fighter in world.fighters:
        move, rival = fighter.move, world.rival_of(fighter)
        if move and move.blow and not fighter.connected and rival.is_hurt_by(fighter.hit_boxes):
            fighter.connected = True
            strikes.append(Strike(fighter.seat, rival.seat, move.blow, fighter.facing))
    for shot in world.shots:
        row = shot.row
        rivals = (fighter for fighter in world.fighters if fighter.seat != shot.owner)
        caught = [victim for victim in rivals if touches(shot, victim)]
        for victim in caught:
            outward = sign(victim.x - shot.x) or -victim.facing
            direction = shot.facing if shot.vx else outward
            feeds_meter = not row.is_ultimate
            strikes.append(Strike(shot.owner, victim.seat, row.blow, direction, feeds_meter))
        if caught and not row.pulses:
            shot.spent = True
            if row.is_tether:
                world.fighters[shot.owner].connected = True
            if not row.lingers:
                end_shot(shot, events)
    return strikes


def apply_strikes(world: World, strikes: list[Strike], events: list[Event]) -> None:
    if not strikes:
        return
    landed = [strike for strike in strikes if _land(world, strike, events)]
    hitters = {strike.by for strike in landed} - {NOBODY}
    if hitters:
        world.last_hitter = min(hitters)  # A trade counts as the player's.
    for strike in landed:
        if not strike.blow.heal:
            continue
        if amount := passives.heal(world.fighters[strike.by], strike.blow.heal):
            events.append(Healed(strike.by, amount))


def _land(world: World, strike: Strike, events: list[Event]) -> bool:
    victim, blow = world.fighters[strike.victim], strike.blow
    attacker = None if strike.by == NOBODY else world.fighters[strike.by]
    if passives.phases_through(world, victim):
        events.append(PassiveFired(victim.seat, "veil"))
        return False
    shielded = passives.shield_is_up(victim)
    victim.combo_left = tuning.COMBO
    victim.combo_hits += 1
    if shielded:
        events.append(PassiveFired(victim.seat, "shield"))
        world.hitstop = max(world.hitstop, 0 if blow.rapid else BLOCK_STOP)
        return False
    force = blow.damage * (tuning.RAGE_DAMAGE if attacker and attacker.rage else 1)
    is_punish = bool(attacker and victim.off_balance)
    force *= tuning.PUNISH_DAMAGE if is_punish else 1
    damage = passives.absorb(victim, force, events)
    victim.health = max(0.0, victim.health - damage)
    if attacker:
        attacker.dealt += damage
        if strike.feeds_meter:
            passives.gain_meter(attacker, force * tuning.METER_PER_DAMAGE, events)
    victim.slot = NOBODY
    victim.cooldowns[BASIC_SLOT] = 0  # Or whoever jabs first would be first for ever.
    victim.charm = 0
    is_swatted = victim.vy < 0 and not (victim.hitstun or blow.rapid)
    victim.hitstun = max(victim.hitstun, blow.hitstun + (tuning.SWATTED if is_swatted else 0))
    _knock_back(victim, strike, events)
    if attacker:
        _afflict(victim, attacker, blow, events)
    if not blow.rapid:
        world.hitstop = max(world.hitstop, 3 + round(force / 3))
    events.append(
        Hit(victim.seat, strike.by, damage, strike.direction, victim.combo_hits, is_punish)
    )
    return True


def _knock_back(victim: Fighter, strike: Strike, events: list[Event]) -> None:
    blow = strike.blow
    if not (blow.push or blow.lift) or passives.cushions(victim, events):
        victim.vx = 0.0
        return
    victim.vx = strike.direction * blow.push
    if blow.lift:
        victim.leave_the_ground(blow.lift)


def _afflict(victim: Fighter, attacker: Fighter, blow: Blow, events: list[Event]) -> None:
    match blow.effect:
        case "pull":
            victim.pulled = tuning.PULL_TICKS
        case "charm":
            victim.charm = round(blow.effect_ticks * attacker.bonus.charm_share)
            events.append(Afflicted(victim.seat, "charm"))
        case "stun" | "glitch" if not victim.stun_immunity:
            victim.stun = blow.effect_ticks
            victim.stun_immunity = blow.effect_ticks + tuning.IMMUNITY
            victim.glitch = blow.effect_ticks if blow.effect == "glitch" else 0
            events.append(Afflicted(victim.seat, blow.effect))


def wear_off(fighter: Fighter) -> None:
    """One tick less of every cooldown and condition."""
    fighter.cooldowns = [left - 1 if left else 0 for left in fighter.cooldowns]
    for timer, left in zip(TIMERS, _timers_of(fighter), strict=True):
        if left:
            setattr(fighter, timer, left - 1)
    if not fighter.combo_left:
        fighter.combo_hits = 0
        fighter.combo_absorbed = 0.0
        fighter.combo_cushioned = False
