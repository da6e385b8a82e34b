"""Finds all of a tick's hits, and then applies them, so that no seat wins a trade."""

import math
from dataclasses import dataclass, replace

from common.sim import Area, cos, sin
from neon_smash.rules import tuning
from neon_smash.rules.attacks import Blow, Strike
from neon_smash.rules.events import Did, Event, Hit
from neon_smash.rules.hazard_kinds import HAZARDS
from neon_smash.rules.hazards import LAVA, LAVA_LEVEL, shatter
from neon_smash.rules.physics import toward
from neon_smash.rules.props import damage_prop, reward
from neon_smash.rules.shield import wear_shield
from neon_smash.rules.shot_kinds import SHOTS
from neon_smash.rules.shots import burst, reflect
from neon_smash.rules.sides import are_rivals, is_a_crowd, rivals_of
from neon_smash.rules.stages import STAGES
from neon_smash.rules.stalemate import put_off_stalemate
from neon_smash.rules.world import NOTHING, Fighter, Prop, Shot, World

RIVAL = 7  # In a move's list of what it has hit, where props are 0 to 5.
TARGETS = 8  # Each strike has this many numbers in that list.
NEXT_RIVAL = 10_000  # Added for each further seat round from the attacker's.
PARRY_STOP = 9
CROWD_STOP = 0.6  # Of the hit-stop, which also holds up those who had no part in the hit.
BLOCK_PUSH = 0.5
LAVA_STUN = 8
WIDEST_TARGET = max(tuning.HALF_WIDTH, tuning.PROP_HALF_WIDTH)

type Knock = tuple[Prop, Fighter, float, int]  # A prop, who hit it, how hard and which way.


@dataclass(frozen=True, slots=True)
class Contact:
    target: Fighter
    blow: Blow
    power: float
    direction: int
    trait: str = ""  # The target's, before any of this tick's hits stopped its move.
    striker: Fighter | None = None
    shot: Shot | None = None
    by: int | None = None  # The seat whose hit it is.


def resolve_hits(world: World, events: list[Event]) -> None:
    contacts: list[Contact] = []
    knocks: list[Knock] = []
    for fighter in world.fighters:
        if fighter.slot == NOTHING:
            continue
        for strike in fighter.strikes:
            _find_strike(world, fighter, strike, contacts, knocks)
        if fighter.trait in ("reflect", "erase"):
            _sweep_shots(world, fighter, events)
    for shot in world.shots:
        for area in shot.hit_boxes:
            _find_shot(world, shot, area, contacts, knocks)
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


def _reaches(area: Area, target: Fighter | Prop) -> bool:
    near = abs(target.x - area.x) < area.half_width + WIDEST_TARGET  # Spares making its box.
    return near and any(area.overlaps(box) for box in target.hurt_boxes)


def _mark(world: World, seat: int, rival: Fighter) -> int:
    """What stands for a rival among the things that this seat's move or shot has hit."""
    return RIVAL + NEXT_RIVAL * ((rival.seat - seat) % len(world.fighters) - 1)


def _find_strike(
    world: World, fighter: Fighter, strike: Strike, contacts: list[Contact], knocks: list[Knock]
) -> None:
    area = strike.area.placed(fighter.x, fighter.y, fighter.facing)
    key, seat = strike.startup * TARGETS, fighter.seat
    for rival in rivals_of(world, seat):
        mark = key + _mark(world, seat, rival)
        if mark not in fighter.struck and _reaches(area, rival):
            fighter.struck.append(mark)
            side = toward(rival.x - fighter.x) or fighter.facing
            away = fighter.facing if strike.area.x else side
            blow, power = strike.blow, fighter.power
            contacts.append(Contact(rival, blow, power, away, rival.trait, fighter, by=seat))
    for index, prop in enumerate(world.props):
        if _reaches(area, prop) and key + index not in fighter.struck:
            fighter.struck.append(key + index)
            knocks.append((prop, fighter, strike.blow.damage, fighter.facing))


def _sweep_shots(world: World, fighter: Fighter, events: list[Event]) -> None:
    for area in fighter.hit_boxes:
        for shot in world.shots:
            if not are_rivals(world, shot.owner, fighter.seat) or not area.overlaps(shot.area):
                continue
            if fighter.trait == "erase":
                burst(shot, events)
            else:
                reflect(world, shot, fighter.seat)
                events.append(Did(fighter.seat, "parry"))


def _find_shot(
    world: World, shot: Shot, area: Area, contacts: list[Contact], knocks: list[Knock]
) -> None:
    kind = SHOTS[shot.kind]
    seat, owner = shot.owner, world.fighters[shot.owner]
    for rival in rivals_of(world, seat):
        if _reaches(area, rival) and _mark(world, seat, rival) not in shot.struck:
            heading = rival.x - owner.x if kind.flight == "orbit" else shot.vx
            away = toward(heading) or toward(rival.x - shot.x) or shot.facing
            blow, power = kind.blow, shot.power
            contacts.append(Contact(rival, blow, power, away, rival.trait, shot=shot, by=seat))
    for index, prop in enumerate(world.props):
        if _reaches(area, prop) and index not in shot.struck:
            shot.struck.append(index)
            knocks.append((prop, owner, kind.blow.damage, toward(shot.vx) or shot.facing))


def _find_hazards(world: World, contacts: list[Contact], events: list[Event]) -> None:
    for hazard in world.hazards:
        if not (areas := hazard.hit_boxes):
            continue
        kind = HAZARDS[hazard.kind]
        for fighter in world.fighters:
            touched = any(_reaches(area, fighter) for area in areas)
            if touched and fighter.seat not in hazard.struck:
                hazard.struck.append(fighter.seat)
                side = toward(fighter.x - hazard.x) or -fighter.facing
                away = 1 if kind.path == "flood" else side
                contacts.append(Contact(fighter, kind.blow, 1.0, away, fighter.trait))
        if kind.bursts and hazard.struck:
            shatter(hazard, events)


def _burn(world: World, events: list[Event]) -> None:
    """No shield helps against the lava, which throws everyone to the same height."""
    for fighter in world.fighters:
        if fighter.y < LAVA_LEVEL and fighter.alive and fighter.vy <= 0:
            _hurt(Contact(fighter, LAVA, power=1.0, direction=0), events)
            fighter.vy = LAVA.force
            fighter.stun = LAVA_STUN
            fighter.launched = False


def _apply(world: World, contact: Contact, events: list[Event]) -> None:
    target, blow, shot = contact.target, contact.blow, contact.shot
    if target.shield.parry:
        _parry(world, contact, events)
        return
    if shot and SHOTS[shot.kind].flight == "column":
        shot.struck.append(_mark(world, shot.owner, target))
    elif shot:
        burst(shot, events)
    if target.shield.held:
        events.append(Did(target.seat, "block"))
        target.vx = contact.direction * blow.force * BLOCK_PUSH
        wear = blow.damage * contact.power * blow.wear * tuning.SHIELD_A_DAMAGE
        wear_shield(target, wear, events)
        if contact.striker and target.shield.held and not blow.chains:
            _rebound(contact.striker)
    elif contact.trait == "counter" and (move := target.move):
        target.frame = move.strikes[-1].startup - 1
        target.facing = -contact.direction
        target.safe = tuning.HIT_SAFETY
        events.append(Did(target.seat, "counter"))
    elif target.cloud:
        target.cloud = 0
        target.safe = tuning.HIT_SAFETY
        events.append(Did(target.seat, "absorb"))
    else:
        _hurt(contact, events)
        if contact.by is not None:
            put_off_stalemate(world, contact.by, target.seat)
    if contact.striker and not blow.chains:
        _stop(world, 3 + blow.damage / 3)


def _stop(world: World, ticks: float) -> None:
    world.freeze = max(world.freeze, round(ticks * (CROWD_STOP if is_a_crowd(world) else 1)))


def _rebound(striker: Fighter) -> None:
    """For long enough that whoever blocked can see it, and hit back."""
    striker.slot = NOTHING
    striker.stun = max(striker.stun, tuning.REBOUND)
    striker.vx, striker.vy = 0.0, min(0.0, striker.vy)


def _parry(world: World, contact: Contact, events: list[Event]) -> None:
    seat = contact.target.seat
    events.append(Did(seat, "parry"))
    if contact.shot:
        reflect(world, contact.shot, seat)
    elif contact.striker:
        returned = replace(contact.blow, force=contact.blow.force * 0.7, chains=False)
        back = Contact(contact.striker, returned, contact.power, -contact.direction, by=seat)
        _hurt(back, events)
        _stop(world, PARRY_STOP)
        put_off_stalemate(world, seat, contact.striker.seat)


def _hurt(contact: Contact, events: list[Event]) -> None:
    target, blow, direction = contact.target, contact.blow, contact.direction
    damage = blow.damage * contact.power
    target.damage += damage
    events.append(Hit(target.seat, blow, damage, direction, contact.by))
    if not blow.chains:
        target.safe = tuning.HIT_SAFETY
    if contact.trait == "armour":
        return
    growth = tuning.KNOCKBACK_AT_ZERO + tuning.KNOCKBACK_A_PERCENT * target.damage
    speed = blow.force if blow.chains else blow.force * growth / target.character.weight
    angle = math.radians(blow.angle)
    target.vx, target.vy = speed * cos(angle) * direction, speed * sin(angle)
    stun = min(tuning.LONGEST_STUN, 6 + round(speed * tuning.STUN_A_SPEED))
    target.stun = (max(stun, 14) if blow.chains else stun) + blow.daze
    target.slot = NOTHING
    target.launched = True
    target.coyote = target.dodge.left = 0
    target.shield.lower()
    target.air_jumps = target.character.air_jumps
