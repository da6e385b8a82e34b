"""Hit boxes against hurt boxes, and what a blow does."""

from dataclasses import dataclass

from rumble_row.rules import tuning
from rumble_row.rules.moves import AERIAL, Guard, Move
from rumble_row.rules.world import GUARDING, Event, Fighter, State, Struck, World


@dataclass(frozen=True, slots=True)
class Blow:
    """All that is needed of the attacker, who may be hit on the same tick."""

    seat: int
    attack: str
    move: Move
    direction: int
    x: float
    y: float


def find_blows(world: World) -> list[Blow]:
    blows = []
    for seat, attacker in enumerate(world.fighters):
        for box in () if attacker.connected else attacker.hit_boxes:
            hurt = next((h for h in world.fighters[1 - seat].hurt_boxes if box.overlaps(h)), None)
            if hurt is None:
                continue
            x = hurt.x - attacker.facing * hurt.half_width * 0.7
            x = max(box.x - box.half_width, min(box.x + box.half_width, x))
            y = min(box.y, hurt.y + hurt.half_height - 0.1)
            blows.append(Blow(seat, attacker.attack, attacker.move, attacker.facing, x, y))
    return blows


def stops(defender: Fighter, guard: Guard) -> bool:
    wrong_height = Guard.HIGH if defender.crouched else Guard.LOW
    return defender.state in GUARDING and guard != wrong_height


def apply_blows(world: World, blows: list[Blow], events: list[Event]) -> None:
    for blow in blows:
        attacker, defender = world.fighters[blow.seat], world.fighters[1 - blow.seat]
        blocked = stops(defender, blow.move.kind.guard)
        damage = _damage(blow.move, defender, blocked)
        left = max(1.0 if world.training else 0.0, round(defender.health - damage, 1))
        defender.health = left
        attacker.dealt = round(attacker.dealt + damage, 1)
        attacker.last_hit = world.tick
        attacker.connected, attacker.confirmed = True, not blocked
        if not left:
            _knock_out(defender, blow)
        elif blocked:
            _block(defender, blow)
        else:
            _hit(defender, blow, damage)
        if len(blows) == 1:
            _recoil(attacker, defender, blow)
        freeze = 3 + round(damage / 3) if left else tuning.KO_FREEZE
        world.freeze = max(world.freeze, freeze)
        events.append(Struck(blow.seat, blow.attack, blow.x, blow.y, damage, blocked))


def _damage(move: Move, defender: Fighter, blocked: bool) -> float:
    scaling = tuning.COMBO_DAMAGE[min(defender.combo, len(tuning.COMBO_DAMAGE) - 1)]
    share = tuning.BLOCKED_DAMAGE if blocked else scaling
    return round(move.damage * share / defender.profile.defense, 1)


def _block(defender: Fighter, blow: Blow) -> None:
    defender.frame = 0
    defender.stun = blow.move.stun(blocked=True)
    push = blow.move.kind.knockback * tuning.BLOCKED_KNOCKBACK
    defender.vx = blow.direction * push / defender.profile.weight


def _hit(defender: Fighter, blow: Blow, damage: float) -> None:
    kind, weight = blow.move.kind, defender.profile.weight
    lift = max(kind.lift, tuning.AIR_HIT_LIFT if defender.airborne else 0)
    worn = tuning.COMBO_STUN_LOSS * max(0, defender.combo - 1)
    defender.enter(State.LAUNCHED if lift else State.HIT)
    defender.attack = ""
    defender.facing = -blow.direction
    defender.crouched = defender.crouched and not lift
    defender.stun = 0 if lift else max(1, blow.move.stun(blocked=False) - worn)
    defender.invulnerable = tuning.INVULNERABLE
    defender.vx, defender.vy = blow.direction * kind.knockback / weight, lift / weight**0.3
    defender.combo += 1
    defender.combo_damage = round(defender.combo_damage + damage, 1)


def _knock_out(defender: Fighter, blow: Blow) -> None:
    defender.enter(State.KO)
    defender.attack, defender.crouched, defender.stun = "", False, 0
    defender.facing = -blow.direction
    defender.vx = blow.direction * tuning.KO_KNOCKBACK
    defender.vy = max(tuning.KO_LIFT, blow.move.kind.lift)


def _recoil(attacker: Fighter, defender: Fighter, blow: Blow) -> None:
    """A blow stops the attacker's advance, and a wall hands its knockback back."""
    if blow.attack in AERIAL:
        return
    cornered = defender.x * blow.direction > tuning.WALL - 0.3
    attacker.vx = -blow.direction * blow.move.kind.knockback if cornered else 0.0
    if cornered and blow.attack == "special":
        attacker.vx = 0.0  # It has to stay where it can be punished.
