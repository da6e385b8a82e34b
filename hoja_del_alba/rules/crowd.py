"""Enemies keep apart, so that a crowd can be counted. It presses in on the samurai."""

from itertools import pairwise
from operator import attrgetter

from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Enemy, Hero, World


def keep_apart(world: World) -> None:
    if len(world.enemies) < 2:
        return
    from_the_left = sorted(world.enemies, key=attrgetter("x"))
    for band in _bands(from_the_left) if world.night else [from_the_left]:
        _space_out([enemy for enemy in band if enemy.facing < 0], world.hero)
        if turned_back := [enemy for enemy in band if enemy.facing > 0]:
            _space_out(turned_back[::-1], world.hero)


def _bands(enemies: list[Enemy]) -> list[list[Enemy]]:
    """One that keeps back makes room only for its own kind."""
    bands: dict[str | None, list[Enemy]] = {}
    for enemy in enemies:
        bands.setdefault(enemy.kind if enemy.character.keeps_back else None, []).append(enemy)
    return list(bands.values())


def _space_out(file: list[Enemy], hero: Hero) -> None:
    """They face one way, and are listed from the front."""
    held_up = None  # The last to have been stopped by the one before it.
    for front, rear in pairwise(file):
        overlap = tuning.ELBOW_ROOM - (front.x - rear.x) * front.facing
        if overlap < -tuning.MAKE_ROOM_STEP or _may_overlap(front, rear):
            continue
        if front is held_up or not _has_room_ahead(front, hero):
            held_up = rear
        if overlap < tuning.SLIGHTEST_OVERLAP:
            continue
        if rear is held_up:
            rear.x -= rear.facing * min(overlap, tuning.GIVE_WAY_STEP)
            rear.walking = False
        else:
            step = tuning.HURRY_STEP if front.walking else tuning.MAKE_ROOM_STEP
            front.x += front.facing * min(overlap, step)
            front.walking = True


def _may_overlap(front: Enemy, rear: Enemy) -> bool:
    """For a moment: while one reels, or the other passes it."""
    if front.knockback or rear.knockback or (front.dazed and rear.walking):
        return True
    return front.walking and rear.walking and front.character.speed != rear.character.speed


def _has_room_ahead(enemy: Enemy, hero: Hero) -> bool:
    return (hero.x - enemy.x) * enemy.facing > tuning.CLOSEST
