"""What the samurai can do only in the night: deflect, make the dawn cut, and jump in the air."""

from common.sim import Buttons, press
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import Event, Guarded, Jumped, Sheathed
from hoja_del_alba.rules.world import Hero, Night

ACTIONS = frozenset({"parry", "special"})
STILL = press()


def use_arts(hero: Hero, night: Night, buttons: Buttons, events: list[Event]) -> Buttons:
    """Returns the buttons that are left for running, jumping and swinging."""
    hero.guard = 0 if hero.y else max(0, hero.guard - 1)
    hero.guard_wait = max(0, hero.guard_wait - 1)
    if hero.special is not None:
        hero.special = hero.special + 1 if hero.special + 1 < tuning.SPECIAL.total else None
    if hero.y:
        _jump_again(hero, night, events)
    elif hero.special is None:
        hero.air_jumps = 0
        if night.is_charged and hero.presses.take("special"):
            _sheathe(hero, night, events)
        elif not hero.guard_wait and hero.presses.take("parry"):
            _guard(hero, night, events)
    if hero.special is not None:
        hero.presses.take("jump")
        return STILL
    return STILL if hero.is_braced else buttons


def _guard(hero: Hero, night: Night, events: list[Event]) -> None:
    """It cuts a swing short, so that it always comes when it is asked for."""
    hero.guard = tuning.GUARD + night.gift("guard_ticks")
    hero.guard_wait = tuning.GUARD_COOLDOWN
    hero.swing = None
    hero.cooldown = tuning.BRACED + 1
    events.append(Guarded(hero.x))


def _sheathe(hero: Hero, night: Night, events: list[Event]) -> None:
    night.charge = 0
    hero.special = 0
    hero.guard = hero.guard_wait = 0
    hero.swing = None
    hero.cooldown = tuning.SPECIAL.total + 1
    events.append(Sheathed(hero.x))


def _jump_again(hero: Hero, night: Night, events: list[Event]) -> None:
    if hero.air_jumps < night.gift("air_jumps") and hero.presses.take("jump"):
        hero.air_jumps += 1
        hero.rise = tuning.AIR_JUMP_SPEED
        events.append(Jumped(hero.x))
