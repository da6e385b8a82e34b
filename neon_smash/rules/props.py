"""The six things on each stage that can be broken."""

from neon_smash.rules import tuning
from neon_smash.rules.events import Did, Event, PropHit
from neon_smash.rules.physics import landing, ride
from neon_smash.rules.world import NOTHING, Fighter, Prop, World

HOP = 8.0
SHOVE = 1.1
FLIGHT_TICKS = 2 * HOP / tuning.GRAVITY


def damage_prop(prop: Prop, damage: float, direction: int, events: list[Event]) -> None:
    prop.health -= damage
    prop.ground = NOTHING
    prop.y += 2
    prop.vx, prop.vy = SHOVE * direction, HOP
    prop.spin = -direction * 360 / FLIGHT_TICKS
    events.append(PropHit(prop.x, prop.y + tuning.PROP_HEIGHT / 2, prop.health <= 0))


def reward(fighter: Fighter, events: list[Event]) -> None:
    fighter.damage = max(0.0, fighter.damage - tuning.PROP_HEAL)
    fighter.shield.health = tuning.SHIELD
    fighter.shield.wait = 0
    events.append(Did(fighter.seat, "reward"))


def move_props(world: World) -> None:
    for prop in world.props:
        if prop.health <= 0:
            continue
        if prop.ground == NOTHING:
            _tumble(world, prop)
        elif world.platforms[prop.ground].moves:
            ride(world, prop, keep_on=True)


def _tumble(world: World, prop: Prop) -> None:
    x, y = prop.x, prop.y
    prop.vy -= tuning.GRAVITY
    prop.x, prop.y = x + prop.vx, y + prop.vy
    prop.angle += prop.spin
    prop.ground = landing(world, x, y, prop.x, prop.y)
    if prop.ground != NOTHING:
        prop.y = world.platforms[prop.ground].top(prop.x)
        prop.vx = prop.vy = prop.spin = prop.angle = 0.0
    elif prop.y < tuning.BLAST_BOTTOM:
        prop.health = 0.0
