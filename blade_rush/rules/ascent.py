"""Ascent's course: each wave's surges, the offer after it, the lift to a new arena, and the top."""

from blade_rush.rules import tuning
from blade_rush.rules.events import Event, Progressed
from blade_rush.rules.hero import control_hero
from blade_rush.rules.progress import Ascent, Offer
from blade_rush.rules.roster import ASCENT, ROSTER, Surge
from blade_rush.rules.style import rank_of
from blade_rush.rules.upgrades import UPGRADES
from blade_rush.rules.waves import age_wave, clear_wave, let_in
from blade_rush.rules.world import Hero, World
from common.sim import Buttons, clamp

MODE = "ascent"
WAVES = len(ASCENT)
TAKES = frozenset({"slash", "jump"})
BROWSES = {"left": -1, "up": -1, "right": 1, "down": 1}  # A narrow window stacks the cards.
ARRIVES_ABOVE = 7.0  # The floor of a new arena.


def kinds_in(*, ascent: bool) -> list[str]:
    """The rows that can be met in Ascent, or else outside it."""
    named = {key for wave in ASCENT for surge in wave for key in surge}
    return [key for key, row in ROSTER.items() if (key in named if ascent else row.entrance)]


def begin(world: World) -> None:
    """One who begins at a later wave is dealt the upgrades that he would have earned."""
    world.wave = min(world.wave, WAVES)
    world.ascent = run = Ascent()
    run.upgrades = _draw(world, run, world.wave - 1)
    _begin_wave(world, run, [])


def keep_tally(world: World, run: Ascent) -> None:
    if world.hero.health and not run.is_between_waves:
        run.fought += 1
        run.style_sum += world.style.points


def advance(world: World, run: Ascent, events: list[Event]) -> None:
    age_wave(world)
    to_come = ASCENT[world.wave - 1][run.surges :]
    if world.wave_break:
        world.wave_break -= 1
        if not world.wave_break:
            run.offer = Offer(_draw(world, run, tuning.OFFERED))
            events.append(Progressed("offer"))
    elif to_come:
        if len(world.enemies) <= (0 if _bosses_in(to_come[0]) else tuning.STRAGGLERS):
            _let_surge_in(world, run, events)
    elif not world.enemies:
        _finish_wave(world, run, events)


def wait(world: World, run: Ascent, buttons: Buttons, events: list[Event]) -> None:
    """A tick between waves. The hero stands by, and keeps his style."""
    world.hero.presses.waiting.clear()
    world.bullets.clear()
    world.bolts.clear()
    control_hero(world, Buttons(), events)
    if run.offer:
        _browse(world, run, run.offer, buttons, events)
    elif run.lift:
        _lift(world, run, events)
    else:
        run.triumph += 1


def _draw(world: World, run: Ascent, count: int) -> list[str]:
    left = [key for key in UPGRADES if key not in run.upgrades]
    return [left.pop(world.rng.integer(0, len(left) - 1)) for _ in range(count)]


def _bosses_in(surge: Surge) -> list[str]:
    return [key for key, count in surge.items() for _ in range(count) if ROSTER[key].is_boss]


def _begin_wave(world: World, run: Ascent, events: list[Event]) -> None:
    world.wave_age = run.surges = 0
    _let_surge_in(world, run, events)


def _let_surge_in(world: World, run: Ascent, events: list[Event]) -> None:
    surge, *later = ASCENT[world.wave - 1][run.surges :]
    crowd = [key for key, count in surge.items() for _ in range(count) if not ROSTER[key].is_boss]
    let_in(world, _bosses_in(surge), crowd, events)
    run.surges += 1
    world.waiting = sum(sum(each.values()) for each in later)


def _ends_an_arena(wave: int) -> bool:
    return wave % tuning.WAVES_AN_ARENA == 0


def _finish_wave(world: World, run: Ascent, events: list[Event]) -> None:
    world.clear_threats()
    if world.wave == WAVES:
        run.triumph = 1
        events.append(Progressed("triumph"))
    else:
        heal = tuning.ASCENT_HEALS[rank_of(world.style.points)]
        clear_wave(world, heal * (tuning.BOSS_HEALS if _ends_an_arena(world.wave) else 1), events)


def _browse(world: World, run: Ascent, offer: Offer, buttons: Buttons, events: list[Event]) -> None:
    steps = sum(step for action, step in BROWSES.items() if action in buttons.pressed)
    cursor = int(clamp(offer.cursor + steps, 0, len(offer.upgrades) - 1))
    if cursor != offer.cursor:
        offer.cursor = cursor
        events.append(Progressed("browse"))
    offer.time_left -= 1
    offer.deaf = max(0, offer.deaf - 1)
    is_pressed = bool(TAKES & buttons.pressed)
    is_fresh = tuning.OFFER_TIME - offer.time_left < tuning.OFFER_DEAFEST
    if is_pressed and offer.deaf and is_fresh:  # He is still mashing.
        offer.deaf = max(offer.deaf, tuning.OFFER_QUIET)
    if not offer.time_left or (is_pressed and not offer.deaf):
        _take(world, run, offer.upgrades[offer.cursor], events)


def _take(world: World, run: Ascent, upgrade: str, events: list[Event]) -> None:
    run.upgrades.append(upgrade)
    run.offer = None
    events.append(Progressed("take"))
    if _ends_an_arena(world.wave):
        run.lift = tuning.LIFT
        events.append(Progressed("lift"))
    else:
        world.wave += 1
        _begin_wave(world, run, events)


def _lift(world: World, run: Ascent, events: list[Event]) -> None:
    run.lift -= 1
    if run.lift > tuning.LIFT // 2:
        world.hero.vy = tuning.LIFT_SPEED
    elif run.lift == tuning.LIFT // 2:
        world.wave += 1
        world.hero = Hero(y=ARRIVES_ABOVE, z=-2.0, health=world.hero.health)
    elif not run.lift:
        _begin_wave(world, run, events)
