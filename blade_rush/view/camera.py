"""Where the camera stands: over the hero, over a duel, or low and close beside a card."""

from collections.abc import Callable
from math import cos, radians, sin, tan

import numpy as np

from blade_rush.rules import tuning
from blade_rush.rules.bodies import distance
from blade_rush.rules.world import Hero, Place, World
from blade_rush.view.cast import CAST
from common import Session
from common.engine import ursina
from common.gfx import FollowCamera, catch_up, ease

FOV = 38
PITCH = 31.0  # Degrees below level.
RISE, RUN = sin(radians(PITCH)), cos(radians(PITCH))
SPREAD = tan(radians(FOV / 2))
NEAREST, WITH_BOSS = 9.9, 12.0
FURTHER_IN_ASCENT = 1.7  # Its enemies strike from further off, and from above.
PEERING = 15.0  # Degrees added to see over the hero.
PEERING_PACE = 2.2
# In a crowd it stands further back and higher, so that the hero is not lost in it.
CROWD = range(4, 14)
CROWD_AWAY, CROWD_PITCH = 5.5, 12.0
DODGE_ZOOM = 0.92
MARGIN = 1.0  # Left round a duel.
UNDER_EDGE = 0.31  # The slope from the view's middle to its top.
CLEARANCE = 0.025  # A slope, kept between a boss's top and its bar.
JUGGLE_NEAR = 6.5
MOST_HEADROOM = 2.0
WIDE = 1.1  # In a window wider than this, a card stands beside the hero and not under him.
DESCENT = 45  # Ticks, from the fall to the close shot.
SAVOURS = 40  # Ticks from the win until the camera begins to come down.
SUNRISE = 110  # Ticks.
WINNER_ROOM = 1.2  # Further back, for the raised dagger.
ASIDE_AN_OFFER = 1.5  # It looks this much lower, so that the hero stands above the cards.


def dusk(hero: Hero) -> float:
    """From 0 to 1 after the fall, as the camera comes down and the light goes."""
    return 0.0 if hero.health else ease(hero.frame / DESCENT)


def dawn(world: World) -> float:
    """From 0 to 1 once Ascent is won, as the camera comes down and the sun comes up."""
    return ease((world.triumph - SAVOURS) / SUNRISE)


def _headroom(world: World, y: float, z: float, away: float, pitch: float, bar: float) -> float:
    """How far a launched enemy, or a boss under the slope to its `bar`, is above the clear view."""
    rise, run = sin(pitch), cos(pitch)
    most = 0.0
    for enemy in world.enemies:
        if enemy.character.is_boss:
            look = CAST[enemy.kind]
            feet = max(enemy.y, enemy.current_phase.hovers)  # Or it would bob with each dive.
            up, ahead = feet + look.top - y, enemy.z + look.top_radius - z
            slope = bar
        elif enemy.y and distance(world.hero, enemy) < JUGGLE_NEAR:
            still_to_rise = max(0.0, enemy.vy) ** 2 / (2 * tuning.GRAVITY)
            up, ahead = enemy.y + still_to_rise + enemy.character.height - y, enemy.z - z
            slope = UNDER_EDGE
        else:
            continue
        most = max(most, up * run + ahead * rise - slope * (away + ahead * run - up * rise))
    return most


def _target_hidden(world: World) -> float:
    """From 0 to 1, as the hero comes between the camera and a small locked enemy on the ground."""
    hero, target = world.hero, world.enemy(world.target)
    if target and not target.character.is_boss and target.y < 1 and 0 < target.z - hero.z < 3.2:
        return ease(2 - abs(target.x - hero.x) / 0.6)
    return 0.0


def _close_shot(hero: Hero, time: float, room: float = 1.0) -> tuple[Place, Place]:
    """An eye and its target, with room for a card. The card of the fall is the taller."""
    aspect = ursina.window.aspect_ratio
    if aspect > WIDE:
        aside, y, away = max(0.72 * aspect, 2 / aspect), 1.3 * room, max(5.0, 8 / aspect)
    else:
        aside, y, away = (-0.1, 0.0, 5.2) if hero.health else (0.1, -0.75, 5.9)
    aside, away = aside * room, away * room
    x = hero.x - aside
    sway = sin(time * 0.35) * 0.25
    return (x - 0.8 + sway, 1.3, hero.z - away), (x, y, hero.z)


class MatchCamera(FollowCamera):
    def __init__(self, session: Session[World], covered: Callable[[], float]) -> None:
        """`covered` gives the share of the window's height that is above the boss bar's foot."""
        super().__init__(FOV, easing=5.5)
        self.session = session
        self._covered = covered
        self.on_jump()
        self.update()

    def on_jump(self) -> None:
        super().on_jump()
        self._peering = _target_hidden(self.session.world)

    def update(self) -> None:
        world = self.session.world
        share = catch_up(PEERING_PACE, ursina.time.dt)
        self._peering += (_target_hidden(world) - self._peering) * share
        shot = self._play_shot(world)
        if closing := dusk(world.hero) or dawn(world):
            close = _close_shot(world.hero, self.session.time, WINNER_ROOM if world.triumph else 1)
            shot = (np.array(shot) + np.subtract(close, shot) * closing).tolist()
        self.follow(*shot)
        super().update()

    def _play_shot(self, world: World) -> tuple[Place, Place]:
        hero, target, boss = world.hero, world.enemy(world.target), world.boss
        x, y, z = hero.x + hero.walk_x * 0.15, 1.45 + hero.y * 0.75, hero.z + hero.walk_z * 0.15
        if world.ascent and world.ascent.offer:
            y -= ASIDE_AN_OFFER
        crowded = ease((len(world.enemies) - CROWD.start) / len(CROWD))
        away = max(WITH_BOSS if boss else 0, NEAREST + CROWD_AWAY * crowded)
        if world.ascent:
            away += FURTHER_IN_ASCENT
        aspect = ursina.window.aspect_ratio
        if target:
            x, z = (hero.x + target.x) / 2, (hero.z + target.z) / 2
            y = 0.95 + target.character.height * 0.3 + (hero.y + target.y) * 0.45
            across, deep = abs(hero.x - x) + target.character.radius, abs(hero.z - z)
            tall = deep * RISE + abs(hero.y - target.y) / 2.6 + 1.1
            wanted = (across + MARGIN) / max(1, aspect), (tall + MARGIN) * min(1, aspect)
            away = max(away, max(wanted) / SPREAD + deep * RUN)
        bar = (1 - 2 * self._covered()) * SPREAD / min(1, aspect) - CLEARANCE if boss else 0
        pitch = radians(PITCH + max(PEERING * self._peering, CROWD_PITCH * crowded))
        most = MOST_HEADROOM + (boss.current_phase.hovers if boss else 0)
        room = min(_headroom(world, y, z, away, pitch, bar), most / min(1, aspect))
        y += room * 0.75
        away = (away + room * 1.3) * (DODGE_ZOOM if world.slow_motion else 1)
        return (x, y + away * sin(pitch), z - away * cos(pitch)), (x, y, z)


class MenuCamera(FollowCamera):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(FOV, easing=4)
        self.session = session
        self.update()

    def update(self) -> None:
        self.follow(*_close_shot(self.session.world.hero, self.session.time))
        super().update()
