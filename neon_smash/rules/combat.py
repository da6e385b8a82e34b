"""Finds all of a tick's hits, and then applies them, so that no seat wins a trade."""

import math
from dataclasses import dataclass, replace

from neon_smash.rules import tuning
from neon_smash.rules.attacks import Blow, Strike
from neon_smash.rules.events import Did, Event, Hit
from neon_smash.rules.hazards import HAZARDS, LAVA, LAVA_LEVEL, shatter
from neon_smash.rules.moves import SHOTS
from neon_smash.rules.props import damage_prop, reward, touches
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.shield import wear_shield
from neon_smash.rules.shots import burst, reflect
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import NOTHING, Fighter, Prop, Shot, World

RIVAL = 7  # In a move's list of what it has hit, where props are 0 to 5.
PARRY_STOP = 9
BLOCK_PUSH = 0.5

type Knock = tuple[Prop, Fighter, float, int]  # A prop, who hit it, how hard and which way.


@dataclass(frozen=True, slots=True)
class Contact:
    target: Fighter
    blow: Blow
    power: float
    direction: int
    trait: str  # The target's, before any of this tick's hits stopped its move.
    striker: Fighter | None = None
    shot: Shot | None = None


def resolve_hits(world: World, events: list[Event]) -> None:
    contacts: list[Contact] = []
    knocks: list[Knock] = []
    for fighter in world.fighters:
        if move := fighter.move:
            for strike in move.strikes:
                if strike.frame <= fighter.frame < strike.frame + strike.length:
                    _find_strike(world, fighter, strike, contacts, knocks, events)
    for shot in world.shots:
        _find_shot(world, shot, contacts, knocks)
    _find_hazards(world, contacts, events)
    for contact in contacts:
        _apply(world, contact, events)
    for prop, _, damage, direction in knocks:
        damage_prop(prop, damage, direction, events)
    for prop, fighter, _, _ in knocks:
        if prop.health <= 0 and fighter.alive:
            reward(fighter, events)
    if STAGES[world.stage].lava:
        _burn(world, events)


def _reaches(target: Fighter, x: float, y: float, half_width: float, half_height: float) -> bool:
    return (
        abs(target.x - x) < half_width + tuning.HALF_WIDTH
        and abs(target.y + tuning.CHEST - y) < half_height + tuning.CHEST
        and not target.safe
        and target.alive
        and target.trait != "ghost"
    )


def _side(offset: float, otherwise: int) -> int:
    return 1 if offset > 0 else -1 if offset < 0 else otherwise


def _find_strike(
    world: World,
    fighter: Fighter,
    strike: Strike,
    contacts: list[Contact],
    knocks: list[Knock],
    events: list[Event],
) -> None:
    area = strike.area.placed(fighter.x, fighter.y, fighter.facing)
    box = area.x, area.y, area.half_width, area.half_height
    rival, power = world.fighters[1 - fighter.seat], fighter.power
    key = strike.frame * 8
    if key + RIVAL not in fighter.struck and _reaches(rival, *box):
        fighter.struck.append(key + RIVAL)
        away = fighter.facing if strike.area.x else _side(rival.x - fighter.x, fighter.facing)
        contacts.append(Contact(rival, strike.blow, power, away, rival.trait, striker=fighter))
    for index, prop in enumerate(world.props):
        if touches(prop, *box) and key + index not in fighter.struck:
            fighter.struck.append(key + index)
            knocks.append((prop, fighter, strike.blow.damage, fighter.facing))
    if (trait := fighter.trait) in ("reflect", "erase"):
        for shot in world.shots:
            kind = SHOTS[shot.kind]
            across, up = area.half_width + kind.half_width, area.half_height + kind.half_height
            near = abs(shot.x - area.x) < across and abs(shot.y - area.y) < up
            if near and shot.owner != fighter.seat and trait == "erase":
                burst(shot, events)
            elif near and shot.owner != fighter.seat:
                reflect(world, shot)
                events.append(Did(fighter.seat, "parry"))


def _find_shot(world: World, shot: Shot, contacts: list[Contact], knocks: list[Knock]) -> None:
    kind = SHOTS[shot.kind]
    if shot.spent or shot.age < kind.fuse:
        return
    x, y, across, up = shot.x, shot.y, kind.half_width, kind.half_height
    target, owner = world.fighters[1 - shot.owner], world.fighters[shot.owner]
    if RIVAL not in shot.struck and _reaches(target, x, y, across, up):
        heading = target.x - owner.x if kind.flight == "orbit" else shot.vx
        away = _side(heading, _side(target.x - x, shot.facing))
        contacts.append(Contact(target, kind.blow, shot.power, away, target.trait, shot=shot))
    for index, prop in enumerate(world.props):
        if abs(prop.x - x) < 70 and touches(prop, x, y, across, up) and index not in shot.struck:
            shot.struck.append(index)
            knocks.append((prop, owner, kind.blow.damage, _side(shot.vx, shot.facing)))


def _find_hazards(world: World, contacts: list[Contact], events: list[Event]) -> None:
    for hazard in world.hazards:
        if hazard.warning or hazard.spent:
            continue
        kind = HAZARDS[hazard.kind]
        for fighter in world.fighters:
            touched = _reaches(fighter, hazard.x, hazard.y, kind.half_width, kind.half_height)
            if touched and fighter.seat not in hazard.struck:
                hazard.struck.append(fighter.seat)
                away = 1 if hazard.kind == "wave" else _side(fighter.x - hazard.x, -fighter.facing)
                contacts.append(Contact(fighter, kind.blow, 1.0, away, fighter.trait))
        if kind.bursts and hazard.struck:
            shatter(hazard, events)


def _burn(world: World, events: list[Event]) -> None:
    """No shield helps against the lava, which throws everyone to the same height."""
    for fighter in world.fighters:
        if fighter.y < LAVA_LEVEL and fighter.alive and fighter.vy <= 0:
            hurt(fighter, LAVA, 1.0, 0, events)
            fighter.vy, fighter.stun, fighter.launched = LAVA.force, 8, False


def _apply(world: World, contact: Contact, events: list[Event]) -> None:
    target, blow, shot = contact.target, contact.blow, contact.shot
    if target.shield.parry:
        _parry(world, contact, events)
        return
    if shot and SHOTS[shot.kind].flight == "column":
        shot.struck.append(RIVAL)
    elif shot:
        burst(shot, events)
    if target.shield.held:
        events.append(Did(target.seat, "block"))
        target.vx = contact.direction * blow.force * BLOCK_PUSH
        wear = blow.damage * contact.power * blow.wear * tuning.SHIELD_A_DAMAGE
        wear_shield(target, wear, events)
    elif contact.trait == "counter" and (move := target.move):
        target.frame, target.facing = move.strikes[-1].frame - 1, -contact.direction
        target.safe = tuning.HIT_SAFETY
        events.append(Did(target.seat, "counter"))
    elif target.cloud:
        target.cloud, target.safe = 0, tuning.HIT_SAFETY
        events.append(Did(target.seat, "absorb"))
    else:
        hurt(target, blow, contact.power, contact.direction, events, contact.trait == "armour")
    if contact.striker and not blow.chains:
        world.freeze = max(world.freeze, round(3 + blow.damage / 3))


def _parry(world: World, contact: Contact, events: list[Event]) -> None:
    events.append(Did(contact.target.seat, "parry"))
    if contact.shot:
        reflect(world, contact.shot)
    elif contact.striker:
        returned = replace(contact.blow, force=contact.blow.force * 0.7, chains=False)
        hurt(contact.striker, returned, contact.power, -contact.direction, events)
        world.freeze = max(world.freeze, PARRY_STOP)


def hurt(
    target: Fighter,
    blow: Blow,
    power: float,
    direction: int,
    events: list[Event],
    armoured: bool = False,
) -> None:
    build, damage = ROSTER[target.kind], blow.damage * power
    target.damage += damage
    events.append(Hit(target.seat, blow, damage, direction))
    if not blow.chains:
        target.safe = tuning.HIT_SAFETY
    if armoured:
        return
    growth = tuning.KNOCKBACK_AT_ZERO + tuning.KNOCKBACK_A_PERCENT * target.damage
    speed = blow.force if blow.chains else blow.force * growth / build.weight
    angle = math.radians(blow.angle)
    target.vx, target.vy = speed * math.cos(angle) * direction, speed * math.sin(angle)
    stun = min(tuning.LONGEST_STUN, 6 + round(speed * tuning.STUN_A_SPEED))
    target.stun = (max(stun, 14) if blow.chains else stun) + blow.daze
    target.slot, target.launched, target.coyote = NOTHING, True, 0
    target.shield.held, target.shield.parry = False, 0
    target.air_jumps = build.air_jumps
