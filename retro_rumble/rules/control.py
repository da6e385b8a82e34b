"""Turns buttons into walking, jumping and moves."""

from common.sim import Buttons
from retro_rumble.rules import tuning
from retro_rumble.rules.bodies import sign, toward
from retro_rumble.rules.events import (
    Afflicted,
    Blinked,
    Event,
    Jumped,
    Missed,
    MoveBegan,
    MoveStruck,
)
from retro_rumble.rules.hazards import spray_soda
from retro_rumble.rules.moves import ATTACKS, ULTIMATE_SLOT
from retro_rumble.rules.passives import cooldown_of, gain_meter
from retro_rumble.rules.shots import cast
from retro_rumble.rules.world import NOBODY, Fighter, World

BLINK_LEAD = 7  # Ticks between the teleport and its hit.
BLINK_GAP = 1.55


def control(world: World, fighter: Fighter, buttons: Buttons, events: list[Event]) -> None:
    rival = world.rival_of(fighter)
    fighter.diving = False
    if fighter.helpless:
        fighter.vx *= tuning.SLIP_FRICTION if fighter.slip else tuning.FRICTION
        return
    if fighter.charm:
        fighter.facing = toward(fighter, rival)
        near = abs(rival.x - fighter.x) < tuning.PULLED_TO
        fighter.vx = 0.0 if near else fighter.facing * tuning.CHARM_DRIFT
        return
    if fighter.slot == NOBODY:
        fighter.facing = sign(buttons.x) or toward(fighter, rival)
        _jump(fighter, events)
        _begin_move(world, fighter, events)
    move = fighter.move
    if move is None or (not fighter.grounded and move.style == "strike"):
        grip = tuning.GRIP if fighter.grounded else tuning.AIR_GRIP
        speed = fighter.character.speed * fighter.bonus.speed_share
        fighter.vx += (buttons.x * speed - fighter.vx) * grip
        fighter.diving = buttons.y < -tuning.STICK_PUSHED
    else:
        fighter.vx *= tuning.DASH_FRICTION if move.style == "dash" else tuning.FRICTION


def advance_moves(world: World, events: list[Event]) -> None:
    places = [(fighter.x, fighter.y) for fighter in world.fighters]  # So that no seat goes first.
    for fighter in world.fighters:
        if (move := fighter.move) is None:
            continue
        fighter.frame += 1
        rival_x, rival_y = places[1 - fighter.seat]
        if move.style == "blink" and fighter.frame == move.timing.startup - BLINK_LEAD:
            _blink(fighter, rival_x, rival_y, events)
        if fighter.frame == move.timing.startup:
            events.append(MoveStruck(fighter.seat, fighter.slot))
            if move.casts:
                cast(world, fighter, move.casts, rival_x)
            if move.sprays_soda:
                spray_soda(world, fighter)
            if move.enrages:
                fighter.rage = tuning.RAGE
                events.append(Afflicted(fighter.seat, "rage"))
        if fighter.dashing:
            fighter.vx, fighter.vy = fighter.facing * move.speed, 0.0
        is_spent = fighter.frame == move.timing.startup + move.timing.active
        if is_spent and move.can_miss and not fighter.connected:
            fighter.off_balance = tuning.OFF_BALANCE
            events.append(Missed(fighter.seat))
        if fighter.frame >= fighter.move_length:
            fighter.slot = NOBODY


def is_ready(fighter: Fighter, slot: int) -> bool:
    if slot == ULTIMATE_SLOT:
        return fighter.meter >= tuning.FULL_METER
    return not fighter.cooldowns[slot]


def _jump(fighter: Fighter, events: list[Event]) -> None:
    if (fighter.grounded or fighter.coyote) and fighter.presses.take("jump"):
        fighter.leave_the_ground(fighter.character.jump)
        fighter.coyote = 0
        events.append(Jumped(fighter.seat))


def _begin_move(world: World, fighter: Fighter, events: list[Event]) -> None:
    if not fighter.presses.waiting:
        return
    for slot in reversed(range(len(ATTACKS))):
        if is_ready(fighter, slot) and fighter.presses.take(ATTACKS[slot]):
            fighter.slot = slot
            fighter.frame = 0
            fighter.connected = False
            fighter.cooldowns[slot] = cooldown_of(fighter, slot)
            events.append(MoveBegan(fighter.seat, slot))
            if slot == ULTIMATE_SLOT:
                fighter.meter = 0.0
                world.hitstop = tuning.ULTIMATE_FREEZE
            else:
                gain_meter(fighter, tuning.METER_FOR_ATTACKING, events)
            return


def _blink(fighter: Fighter, rival_x: float, rival_y: float, events: list[Event]) -> None:
    """To the rival's far side, or to the near side where a wall is in the way."""
    events.append(Blinked(fighter.seat, fighter.x, fighter.y))
    side = sign(rival_x - fighter.x) or fighter.facing
    if abs(rival_x + side * BLINK_GAP) > tuning.EDGE:
        side = -side
    fighter.x, fighter.y = rival_x + side * BLINK_GAP, rival_y
    fighter.facing = -side
    fighter.vx = fighter.vy = 0.0
    fighter.grounded = rival_y == 0
    fighter.platform = NOBODY
