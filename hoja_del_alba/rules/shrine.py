"""Between the hours he walks to a shrine, is healed, and takes one blessing of three."""

from common.sim import DT, Buttons, clamp, press
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.blessings import BLESSINGS
from hoja_del_alba.rules.combat import heal
from hoja_del_alba.rules.events import Blessed, Event, Pointed, ShrineOpened
from hoja_del_alba.rules.world import Hero, Night, Phase, World

TAKES = frozenset({"attack", "jump"})


def has_reached_it(hero: Hero) -> bool:
    return _is_at_it(hero) and hero.facing > 0 and not hero.y


def way_there(hero: Hero) -> Buttons:
    """The buttons that lead him there, in place of the player's."""
    if _is_at_it(hero) and hero.facing > 0:
        return press()
    return press(hold=("right" if hero.x < tuning.SHRINE_X else "left",))


def _is_at_it(hero: Hero) -> bool:
    return abs(hero.x - tuning.SHRINE_X) <= 2 * tuning.RUN_SPEED * DT


def ungiven(night: Night) -> list[str]:
    return [key for key in BLESSINGS if key not in night.blessings]


def open_shrine(world: World, night: Night, events: list[Event]) -> None:
    night.enter(Phase.SHRINE)
    left = ungiven(night)
    night.offers = [left.pop(world.rng.integer(0, len(left) - 1)) for _ in range(tuning.OFFERS)]
    night.pointed = tuning.OFFERS // 2
    night.unready = tuning.SHRINE_CALM
    events.append(ShrineOpened())
    heal(world.hero, tuning.SHRINE_HEALING, events)


def choose(world: World, night: Night, buttons: Buttons, events: list[Event]) -> bool:
    """Whether he has now chosen. Nothing is taken until the buttons have once been left alone."""
    way = ("right" in buttons.pressed) - ("left" in buttons.pressed)
    pointed = int(clamp(night.pointed + way, 0, tuning.OFFERS - 1))
    if pointed != night.pointed:
        night.pointed = pointed
        events.append(Pointed())
    takes = bool(buttons.pressed & TAKES)
    if night.unready:
        night.unready = tuning.SHRINE_CALM if takes else night.unready - 1
        takes = False
    if not takes and night.age < tuning.SHRINE_WAITS:
        return False
    bless(world, night, night.offers[night.pointed])
    night.offers = []
    events.append(Blessed(night.blessings[-1]))
    return True


def bless(world: World, night: Night, key: str) -> None:
    night.blessings.append(key)
    world.hero.extra_reach = night.gift("reach")
