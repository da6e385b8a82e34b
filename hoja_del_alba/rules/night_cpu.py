"""The CPU in the night. It gives each blow the answer that it asks for, and cuts in between."""

from dataclasses import dataclass
from typing import NamedTuple

from common.sim import DT, Buttons, Reaction, Seat, press, ticks
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.moves import TALL, Answer
from hoja_del_alba.rules.threats import Threat, threats_in
from hoja_del_alba.rules.world import Enemy, Hero, Night, Phase, World

HOME_X = 420
FARTHEST_X = 780  # Nearer the edge, enemies would enter on top of it.
RETHINK = 40  # Ticks for which a misjudgement or a lapse lasts.
DEFLECTS_AT = 8  # Ticks before a blow.
JUMPS_AT = 14
STANDS_FOR = 18  # It goes nowhere with a blow this near.
CLEAR_BY = 14  # Pixels, of a blow that it flees.
CUTS_BELOW = 80  # On the way down from a jump.
WORTH_THE_SPECIAL = 6  # Health, ahead of it.
LETS_THEM_COME = 240
READS_FOR = ticks(seconds=1.6)  # At a shrine.
POINTS_EVERY = ticks(seconds=0.4)
RUN = {-1: "left", 1: "right"}


@dataclass(frozen=True, kw_only=True)
class NightLevel:
    reaction: int  # Ticks.
    mistimes: float  # The most, in ticks, that its sense of time is out.
    alertness: float  # The share of the time that it minds its guard.


NIGHT_LEVELS = {
    "rookie": NightLevel(reaction=22, mistimes=9, alertness=0.6),
    "rival": NightLevel(reaction=16, mistimes=7, alertness=0.73),
    "elite": NightLevel(reaction=11, mistimes=7, alertness=0.77),
}


class Foe(NamedTuple):
    """Where it will be, if it walks on, by the time that this is acted on."""

    id: int
    x: float
    health: int
    is_open: bool  # To a cut from where he stood.
    comes_to_him: bool


class NightCpu:
    def __init__(self, seat: Seat) -> None:
        self._level = NIGHT_LEVELS[seat.level]
        self._rng = seat.rng
        self._eyes: Reaction[tuple[list[Foe], list[Threat]]] = Reaction(self._level.reaction)
        self._error = 0.0
        self._alert = True
        self._fancies = 0  # One of a shrine's offers.

    def __call__(self, world: World, night: Night) -> Buttons:
        hero = world.hero
        if night.phase is Phase.SHRINE:
            return self._pray(night)
        if world.hit_stop:
            return press()
        if world.elapsed % RETHINK == 0:
            self._error = self._rng.uniform(-1, 1) * self._level.mistimes
            self._alert = self._rng.chance(self._level.alertness)
        foes, threats = self._look(world, night)
        if self._alert and (answer := _answer(hero, threats)):
            return answer
        ahead = sum(foe.health for foe in foes if (foe.x - hero.x) * hero.facing > 0)
        if night.is_charged and not hero.y and ahead >= WORTH_THE_SPECIAL:
            return press("special")
        return _fight(hero, foes, may_run=not _is_pinned(hero, threats))

    def _look(self, world: World, night: Night) -> tuple[list[Foe], list[Threat]]:
        """It sees late, but knows whom its own sword has just felled or stopped."""
        hero = world.hero
        sights = [self._sight(enemy, hero) for enemy in world.enemies if enemy.has_entered]
        foes, threats = self._eyes.see((sights, threats_in(world, night)))
        felled = {foe.id for foe in foes} - {foe.id for foe in sights}
        just_cut = [enemy for enemy in world.enemies if enemy.cut_by == hero.swings]
        stopped = {enemy.id for enemy in just_cut if _is_done_for(enemy)}
        lag = self._level.reaction + self._error
        coming = [
            threat._replace(lands_in=threat.lands_in - lag)
            for threat in threats
            if threat.enemy_id not in felled | stopped
        ]
        coming.sort(key=lambda threat: threat.lands_in)
        return [foe for foe in foes if foe.id not in felled], coming

    def _sight(self, enemy: Enemy, hero: Hero) -> Foe:
        seconds = self._level.reaction * DT if enemy.walking else 0
        x = enemy.x + enemy.facing * enemy.character.speed * seconds
        only_pauses = not (enemy.dazed or enemy.character.plans)  # As a swordsman who reels.
        comes_to_him = (enemy.walking or only_pauses) and (hero.x - enemy.x) * enemy.facing > 0
        return Foe(enemy.id, x, enemy.health, not enemy.blocks(hero.x), comes_to_him)

    def _pray(self, night: Night) -> Buttons:
        if night.age == 1:
            self._fancies = self._rng.integer(0, len(night.offers) - 1)
        if night.age < READS_FOR or night.age % POINTS_EVERY:
            return press()
        if night.pointed == self._fancies:
            return press("attack")
        return press("right" if self._fancies > night.pointed else "left")


def _is_done_for(enemy: Enemy) -> bool:
    """Dazed, or a swordsman whom the next cut will fell before he strikes."""
    is_a_swordsman = not enemy.character.plans
    return enemy.dazed > 0 or (is_a_swordsman and enemy.health == 1)


def _answer(hero: Hero, threats: list[Threat]) -> Buttons | None:
    for threat in threats:
        if not threat.left - CLEAR_BY < hero.x < threat.right + CLEAR_BY or threat.lands_in < 0:
            continue
        if threat.answer is Answer.FLEE:
            return press(hold=(RUN[_way_out(hero, threat)],))
        if hero.y or threat.lands_in > JUMPS_AT:
            continue
        if threat.answer is Answer.JUMP:
            return press("jump")
        if hero.guard > threat.lands_in or threat.lands_in > DEFLECTS_AT:
            continue
        must_jump = hero.guard_wait > threat.lands_in and threat.height < TALL
        return press("jump" if must_jump else "parry")
    return None


def _way_out(hero: Hero, threat: Threat) -> int:
    if threat.left - CLEAR_BY < tuning.EDGE_MARGIN:
        return 1
    if threat.right + CLEAR_BY > tuning.ARENA_WIDTH - tuning.EDGE_MARGIN:
        return -1
    return -1 if hero.x - threat.left < threat.right - hero.x else 1


def _is_pinned(hero: Hero, threats: list[Threat]) -> bool:
    return any(
        each.answer is Answer.FLEE
        or (each.lands_in < STANDS_FOR and each.left < hero.x < each.right and not hero.y)
        for each in threats
    )


def _fight(hero: Hero, foes: list[Foe], *, may_run: bool) -> Buttons:
    if not foes:
        if hero.x > HOME_X + CLEAR_BY:
            return press(hold=("left",))
        return press(hold=("right",) if hero.x < HOME_X or hero.facing < 0 else ())
    rearmost = min(foes, key=lambda foe: foe.x)
    is_escaping = rearmost.x < hero.x - tuning.TURN_BACK_RANGE
    target = rearmost if is_escaping else min(foes, key=lambda foe: abs(foe.x - hero.x))
    toward = 1 if target.x >= hero.x else -1
    reach = tuning.SWORD_REACH + hero.extra_reach
    distance = abs(target.x - hero.x)
    cuts = any(foe.is_open and 0 <= (foe.x - hero.x) * toward <= reach for foe in foes)
    is_low = not hero.y or (hero.rise < 0 and hero.y < CUTS_BELOW)
    actions = ["attack"] if cuts and is_low and hero.cooldown <= 1 else []
    if distance > LETS_THEM_COME and target.comes_to_him and hero.x > HOME_X + CLEAR_BY:
        return press(hold=("left",) if may_run else ())
    closes_in = may_run and distance > reach - CLEAR_BY and not target.comes_to_him
    has_room = toward < 0 or hero.x < FARTHEST_X or distance > reach
    runs = (closes_in and has_room) or hero.facing != toward
    return press(*actions, hold=(RUN[toward],) if runs else ())
