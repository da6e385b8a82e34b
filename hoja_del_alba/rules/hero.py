"""Running, jumping and swinging."""

from common.sim import DT, Buttons, clamp
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import Event, Jumped, Landed, Swung
from hoja_del_alba.rules.world import Hero

DIRECTIONS = {"left": -1, "right": 1}


def control_hero(hero: Hero, buttons: Buttons, events: list[Event]) -> None:
    _run(hero, direction=sum(DIRECTIONS.get(action, 0) for action in buttons.held))
    _jump(hero, events)
    _rest_the_sword(hero)
    _swing(hero, "attack" in buttons.held, events)
    hero.invulnerable = max(0, hero.invulnerable - 1)
    hero.presses.age()


def collapse(hero: Hero) -> None:
    hero.since_falling += 1
    if hero.y > 0:
        _fly(hero)


def _run(hero: Hero, direction: int) -> None:
    hero.facing = direction or hero.facing
    wanted = hero.x + direction * tuning.RUN_SPEED * DT
    x = clamp(wanted, tuning.EDGE_MARGIN, tuning.ARENA_WIDTH - tuning.EDGE_MARGIN)
    hero.running = x != hero.x
    hero.pace += (x - hero.x - hero.pace) * tuning.PACE_EASING
    hero.x = x


def _jump(hero: Hero, events: list[Event]) -> None:
    hero.since_landing += 1
    if hero.y == 0 and hero.presses.take("jump"):
        hero.rise = tuning.JUMP_SPEED
        events.append(Jumped(hero.x))
    if hero.y > 0 or hero.rise > 0:
        _fly(hero)
        if hero.y == 0:
            hero.since_landing = 0
            events.append(Landed(hero.x))


def _fly(hero: Hero) -> None:
    hero.y += (hero.rise - tuning.GRAVITY * DT / 2) * DT
    hero.rise -= tuning.GRAVITY * DT
    if hero.y <= 0:
        hero.y = hero.rise = 0.0


def _rest_the_sword(hero: Hero) -> None:
    """It grows keen while he stands. A short step costs as long a wait."""
    if hero.running and hero.dull <= tuning.SWORD_REST:
        hero.dull = min(hero.dull + 1, tuning.SWORD_REST)
    else:
        hero.dull = max(0, hero.dull - 1)


def _swing(hero: Hero, held: bool, events: list[Event]) -> None:
    hero.cooldown = max(0, hero.cooldown - 1)
    if hero.swing is not None:
        hero.swing = hero.swing + 1 if hero.swing + 1 < tuning.SWING else None
    if hero.cooldown == 0 and (hero.presses.take("attack") or held):
        hero.swing = 0
        hero.cooldown = tuning.SWING_COOLDOWN
        hero.parries = hero.is_keen
        hero.dull = tuning.SWING_COOLDOWN + tuning.SWORD_REST
        hero.swings += 1
        events.append(Swung(hero.x))
