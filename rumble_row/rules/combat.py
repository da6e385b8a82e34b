"""Hit boxes against hurt boxes, and what a blow does."""

from dataclasses import dataclass

from common.sim import clamp, power
from rumble_row.rules import tuning
from rumble_row.rules.events import Event, Hit
from rumble_row.rules.moves import AERIAL, Guard, Move
from rumble_row.rules.world import GUARDING, Fighter, State, World


@dataclass(frozen=True, slots=True)
class Contact:
    """All that is needed of the attacker, who may be hit on the same tick."""

    seat: int
    attack: str
    move: Move
    direction: int
    x: float
    y: float


def find_contacts(world: World) -> list[Contact]:
    contacts = []
    for seat, attacker in enumerate(world.fighters):
        if attacker.connected:
            continue
        for box in attacker.hit_boxes:
            hurt = next(filter(box.overlaps, world.fighters[1 - seat].hurt_boxes), None)
            if hurt is None:
                continue
            x = hurt.x - attacker.facing * hurt.half_width * 0.7
            x = clamp(x, box.x - box.half_width, box.x + box.half_width)
            y = min(box.y, hurt.y + hurt.half_height - 0.1)
            contacts.append(Contact(seat, attacker.attack, attacker.move, attacker.facing, x, y))
    return contacts


def stops(defender: Fighter, guard: Guard) -> bool:
    wrong_height = Guard.HIGH if defender.crouched else Guard.LOW
    return defender.state in GUARDING and guard != wrong_height


def apply_contacts(world: World, contacts: list[Contact], events: list[Event]) -> None:
    for contact in contacts:
        attacker, defender = world.fighters[contact.seat], world.fighters[1 - contact.seat]
        blocked = stops(defender, contact.move.blow.guard)
        damage = _damage(contact.move, defender, blocked)
        least = 1.0 if world.training else 0.0
        defender.health = max(least, round(defender.health - damage, 1))
        attacker.dealt = round(attacker.dealt + damage, 1)
        attacker.last_hit = world.tick
        attacker.connected = True
        attacker.confirmed = not blocked
        if not defender.health:
            _knock_out(defender, contact)
        elif blocked:
            _block(defender, contact)
        else:
            _hit(defender, contact, damage)
        if len(contacts) == 1:
            _recoil(attacker, defender, contact)
        freeze = 3 + round(damage / 3) if defender.health else tuning.KO_FREEZE
        world.freeze = max(world.freeze, freeze)
        events.append(Hit(contact.seat, contact.attack, contact.x, contact.y, damage, blocked))


def _damage(move: Move, defender: Fighter, blocked: bool) -> float:
    scaling = tuning.COMBO_DAMAGE[min(defender.combo, len(tuning.COMBO_DAMAGE) - 1)]
    share = tuning.BLOCKED_DAMAGE if blocked else scaling
    return round(move.damage * share / defender.character.defense, 1)


def _block(defender: Fighter, contact: Contact) -> None:
    defender.frame = 0
    defender.stun = contact.move.stun(blocked=True)
    push = contact.move.blow.knockback * tuning.BLOCKED_KNOCKBACK
    defender.vx = contact.direction * push / defender.character.weight


def _hit(defender: Fighter, contact: Contact, damage: float) -> None:
    blow = contact.move.blow
    weight = defender.character.weight
    lift = max(blow.lift, tuning.AIR_HIT_LIFT if defender.airborne else 0)
    worn = tuning.COMBO_STUN_LOSS * max(0, defender.combo - 1)
    defender.enter(State.LAUNCHED if lift else State.HIT)
    defender.attack = ""
    defender.facing = -contact.direction
    defender.crouched = defender.crouched and not lift
    defender.stun = 0 if lift else max(1, contact.move.stun(blocked=False) - worn)
    defender.invulnerable = tuning.INVULNERABLE
    defender.vx = contact.direction * blow.knockback / weight
    defender.vy = lift / power(weight, 0.3)
    defender.combo += 1
    defender.combo_damage = round(defender.combo_damage + damage, 1)


def _knock_out(defender: Fighter, contact: Contact) -> None:
    defender.enter(State.KO)
    defender.attack = ""
    defender.crouched = False
    defender.stun = 0
    defender.facing = -contact.direction
    defender.vx = contact.direction * tuning.KO_KNOCKBACK
    defender.vy = max(tuning.KO_LIFT, contact.move.blow.lift)


def _recoil(attacker: Fighter, defender: Fighter, contact: Contact) -> None:
    """A blow stops the attacker's advance, and a wall hands its knockback back."""
    if contact.attack in AERIAL:
        return
    cornered = defender.x * contact.direction > tuning.WALL - 0.3
    bounces = cornered and contact.attack != "special"  # That stays where it can be punished.
    attacker.vx = -contact.direction * contact.move.blow.knockback if bounces else 0.0
