"""What a fighter does with a tick: finish what it was doing, then obey its buttons."""

from common.sim import Buttons
from rumble_row.rules import tuning
from rumble_row.rules.events import Dashed, Event, Jumped, Swung
from rumble_row.rules.moves import AERIAL, BUTTONS, CROUCHING
from rumble_row.rules.world import GUARDING, Fighter, State


def run_timers(fighter: Fighter) -> None:
    fighter.frame += 1
    if fighter.stun:
        fighter.stun -= 1
    if fighter.invulnerable:
        fighter.invulnerable -= 1
    if fighter.dash_cooldown:
        fighter.dash_cooldown -= 1
    if _has_finished(fighter):
        resting = State.CROUCH if fighter.crouched else State.IDLE
        fighter.enter(State.AIR if fighter.airborne else resting)
        fighter.attack = ""
        fighter.combo, fighter.combo_damage = 0, 0.0
    elif fighter.attack == "special" and fighter.airborne:
        fighter.frame = min(fighter.frame, fighter.move.timing.total - tuning.SPECIAL_LANDING)


def _has_finished(fighter: Fighter) -> bool:
    match fighter.state:
        case State.ATTACK:
            return fighter.frame >= fighter.move.timing.total
        case State.DASH:
            return fighter.frame >= tuning.DASH
        case State.HIT | State.DOWN:
            return not fighter.stun
    return False


def _direction(held: frozenset[str]) -> int:
    """Left and right together are neutral."""
    return ("right" in held) - ("left" in held)


def obey(seat: int, fighter: Fighter, foe_x: float, buttons: Buttons, events: list[Event]) -> None:
    down = "down" in buttons.held and "up" not in buttons.held
    if fighter.free:
        if foe_x != fighter.x:
            fighter.facing = 1 if foe_x > fighter.x else -1
        if fighter.airborne:
            _fly(fighter, _direction(buttons.held))
        else:
            _stand(seat, fighter, buttons, down, events)
    elif fighter.state in GUARDING:
        fighter.crouched = down  # Block stun keeps the guard up, at whichever height is held.
        fighter.state = State.CROUCH_BLOCK if down else State.BLOCK
    elif fighter.state == State.ATTACK and fighter.confirmed:
        _attack(fighter, down, fighter.character.strings.get(fighter.attack, ()))
    if fighter.state == State.ATTACK:
        _carry_attack(seat, fighter, events)
    elif fighter.state == State.DASH:
        fighter.vx = fighter.dash_direction * fighter.character.speed * tuning.DASH_SPEED
    fighter.presses.age()


def _stand(seat: int, fighter: Fighter, buttons: Buttons, down: bool, events: list[Event]) -> None:
    if _attack(fighter, down):
        return
    direction = _direction(buttons.held)
    fighter.crouched = False
    if not fighter.dash_cooldown and fighter.presses.take("dash"):
        fighter.enter(State.DASH)
        fighter.dash_direction = direction or fighter.facing
        fighter.dash_cooldown = tuning.DASH_COOLDOWN
        events.append(Dashed(seat))
    elif "block" in buttons.held:
        fighter.crouched = down
        _stay(fighter, State.CROUCH_BLOCK if down else State.BLOCK)
    elif fighter.presses.take("up") or "up" in buttons.held:
        fighter.enter(State.AIR)
        fighter.vx = direction * fighter.character.speed
        fighter.vy = fighter.character.jump
        events.append(Jumped(seat))
    elif down:
        fighter.crouched = True
        _stay(fighter, State.CROUCH)
    else:
        _stay(fighter, State.WALK if direction else State.IDLE)
        fighter.vx += (direction * fighter.character.speed - fighter.vx) * tuning.GRIP


def _fly(fighter: Fighter, direction: int) -> None:
    if direction:
        fighter.vx += (direction * fighter.character.speed - fighter.vx) * tuning.AIR_GRIP
    if not fighter.air_attack_spent:
        fighter.air_attack_spent = _attack(fighter, down=False)


def _stay(fighter: Fighter, state: State) -> None:
    if fighter.state != state:
        fighter.enter(state)


def _attack(fighter: Fighter, down: bool, allowed: tuple[str, ...] | None = None) -> bool:
    if not fighter.presses.waiting:
        return False
    for button, attacks in BUTTONS.items():
        attack = attacks.made(airborne=fighter.airborne, down=down)
        if attack and (allowed is None or attack in allowed) and fighter.presses.take(button):
            fighter.enter(State.ATTACK)
            fighter.attack = attack
            fighter.crouched = attack in CROUCHING
            fighter.connected = fighter.confirmed = False
            if attack not in AERIAL:
                fighter.vx *= tuning.PLANTED
            return True
    return False


def _carry_attack(seat: int, fighter: Fighter, events: list[Event]) -> None:
    """A normal attack steps in as it winds up. A special travels while it is active."""
    blow, timing = fighter.move.blow, fighter.move.timing
    if fighter.frame == max(0, timing.startup - 3):
        events.append(Swung(seat, fighter.attack))
    if fighter.attack == "special":
        if fighter.frame == timing.startup:
            fighter.vy = blow.rise
        if timing.is_active(fighter.frame) and not fighter.connected:
            fighter.vx = fighter.facing * blow.forward
        elif fighter.airborne:
            fighter.vx *= 1 - tuning.SKID
    elif blow.forward and timing.startup // 2 <= fighter.frame <= timing.startup:
        fighter.vx = fighter.facing * blow.forward
