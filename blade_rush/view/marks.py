"""What is drawn about the figures: shadows, warning rings, shots, health and the lock's marker."""

from functools import cache
from math import atan2, hypot, inf, sin

from blade_rush.rules.bodies import distance, heading
from blade_rush.rules.world import Bolt, Enemy, Place, Shot, World
from blade_rush.view import order, telegraphs
from blade_rush.view.camera import PITCH
from blade_rush.view.emblems import color_of
from blade_rush.view.enemy import Crowd
from blade_rush.view.hero import HeroView, hides
from blade_rush.view.palette import CYAN, GOLD, PINK, rgb
from blade_rush.view.stamps import FLOOR, Stamps, floor_rings
from common import Session
from common.engine import ursina
from common.gfx import Group, Point, Shape, block, catch_up, join, polygon, rings, star, strip
from common.sim import DT

POINTED_BEYOND = 6.5  # An enemy this far off gets an arrow at the hero's feet.
CROWDED = 8  # With this many enemies, or behind a boss, a pin shows where the hero is.
PIN_HEIGHT = 2.6
PIN_PACE = 8.0
STREAKS_FROM = 12.0  # An orb that is faster has a tail.
FURY = (7, 0.6, 0.05)  # It turns the blue of an aura orange.


@cache
def _art() -> dict[str, Shape]:
    """What is turned by `PITCH` faces the camera."""
    lines = [[(-1.3, y * 0.1), (0, y), (0.25, y * 0.1)] for y in (-0.16, -0.04, 0.04, 0.16)]
    tracer = strip(lines, ["#ffb02000", "#ffe48a", "#ffe48a", "#ffb02000"])
    edge = (0.45, "#ff5fb800"), (0.88, PINK), (0.95, "#ffffff"), (1.02, "#ff5fb800")
    spark = (0, "#ffffffe0"), (0.3, "#ffffff60"), (1, "#ffffff00")
    return {
        "aura": floor_rings((0, "#2fb8ff3c"), (1, "#2fb8ff00"), sides=10).as_light(),
        "shadow": floor_rings((0, "#02030aa8"), (0.55, "#02030a80"), (1, "#02030a00"), sides=9),
        **telegraphs.art(),
        "crescent": rings(edge, sides=12, span=(-65, 65)).moved(-0.6).rotated(x=90),
        "bullet": tracer.rotated(x=90) + tracer,
        "spark": rings(spark, sides=10).rotated(x=PITCH).as_light(),
        "arrow": polygon([(1.55, 0), (1.3, 0.13), (1.36, 0), (1.3, -0.13)], PINK).rotated(x=90),
    }


@cache
def _art_on_top() -> dict[str, Shape]:
    bracket = [(1.0, 0), (0.8, 0.2), (0.76, 0.16), (0.92, 0), (0.76, -0.16), (0.8, -0.2)]
    lock = join(map(polygon(bracket, CYAN).turned, (45, 135, 225, 315)))
    # A dark rim parts an orb from the enemies, who have its colours.
    core = (0, "#ffffff"), (0.18, "#ffe4f2"), (0.31, PINK)
    rim = (0.33, "#2a0418e0"), (0.36, "#2a0418e0"), (0.39, "#ff6cbac0"), (0.62, "#ff2a5a00")
    pin = polygon([(0, 0), (0.24, 0.36), (0, 0.26), (-0.24, 0.36)], CYAN)
    pin_edge = polygon([(0, -0.09), (0.34, 0.45), (0, 0.33), (-0.34, 0.45)], "#06101e")
    return {
        **telegraphs.art_on_top(),
        "feet": floor_rings((0.9, CYAN), (1, CYAN), sides=16),
        "bar": block(0, -0.04, 1, 0.08, "#ffffff").rotated(x=PITCH),
        "lock": lock.rotated(x=PITCH),
        "brand": (star(4, 0.36, 0.14, "#2a1404") + star(4, 0.28, 0.08, GOLD)).rotated(x=PITCH),
        "pin": (pin_edge + pin).rotated(x=PITCH),
        "orb": rings((*core, *rim), sides=14).rotated(x=PITCH),
    }


class Marks(Group):
    def __init__(self, session: Session[World], hero: HeroView, crowd: Crowd | None) -> None:
        super().__init__()
        self.session = session
        self._hero = hero
        self._crowd = crowd
        self.among = Stamps(_art(), self, order.MARKS)
        self.on_top = Stamps(_art_on_top(), self, order.MARKS_ON_TOP)
        self.on_top.ignore_depth()  # So that they are seen through a crowd.
        self.on_jump()

    def on_jump(self) -> None:
        self._locked = self.session.world.target
        self._locked_at = -inf
        self._pinned = float(self._is_hard_to_find())

    def update(self) -> None:
        world = self.session.world
        hero, add = world.hero, self.among.add
        feet = self._shadow(self._hero.place, size=0.85)
        add("aura", feet, size=1.35)
        if world.ascent and world.ascent.powers.riposte:
            self.on_top.add("feet", feet, size=0.95, color=(2.4, 0.65, 1))
        if self._crowd is not None:
            self._pin_hero(feet)
            for enemy in world.enemies:
                self._mark_enemy(world, enemy, self._crowd.views[enemy.id].place)
                if hero.health and distance(hero, enemy) > POINTED_BEYOND:
                    add("arrow", feet, alpha=0.6, heading=heading(hero, enemy))
        for bullet in world.bullets:
            at = self._between_ticks(bullet, pace=1)
            grown = min(1.0, bullet.flown / 2.2)
            add("bullet", at, heading=atan2(bullet.vz, bullet.vx), stretch=grown)
            add("spark", at, size=0.36, color=rgb(GOLD))
        for bolt in world.bolts:
            self._mark_bolt(bolt)
        telegraphs.mark_hazards(world, self.among, self.on_top)
        for orb in world.orbs:
            at = self._between_ticks(orb, world.pace)
            self.on_top.add("orb", at, size=1 + 0.1 * sin(orb.flown * 3))
            add("aura", (at[0], FLOOR, at[2]), size=0.8, alpha=2.5, color=(6, 0.2, 0.5))
            if hypot(orb.vx, orb.vz) > STREAKS_FROM:
                way, grown = atan2(orb.vz, orb.vx), min(1.0, orb.flown / 3)
                add("bullet", at, size=2.2, heading=way, stretch=grown, color=(1, 0.4, 1.3))
        self.among.flush()
        self.on_top.flush()

    def _mark_bolt(self, bolt: Bolt) -> None:
        at, way = self._between_ticks(bolt, pace=1), atan2(bolt.vz, bolt.vx)
        if bolt.target is None:
            self.among.add("crescent", at, size=1.5, heading=way)
            return
        grown = min(1.0, bolt.flown / 3)
        self.among.add("bullet", at, size=1.7, heading=way, stretch=grown)
        self.among.add("spark", at, size=0.7, color=rgb(color_of(bolt.upgrade)))

    def _is_hard_to_find(self) -> bool:
        world = self.session.world
        hero, boss = world.hero, world.boss
        is_behind_a_boss = boss is not None and hides(boss, hero)
        return hero.health > 0 and (is_behind_a_boss or len(world.enemies) >= CROWDED)

    def _pin_hero(self, feet: Place) -> None:
        share = catch_up(PIN_PACE, ursina.time.dt)
        self._pinned += (self._is_hard_to_find() - self._pinned) * share
        if self._pinned > 0.02:
            x, y, z = self._hero.place
            self.on_top.add("pin", (x, y + PIN_HEIGHT, z), alpha=self._pinned)
            self.on_top.add("feet", feet, size=0.7, alpha=0.8 * self._pinned)

    def _between_ticks(self, shot: Shot, pace: float) -> Place:
        back = 0 if self.session.world.hit_stop else (1 - self.session.fraction) * DT * pace
        return shot.x - shot.vx * back, shot.y - shot.vy * back, shot.z - shot.vz * back

    def _shadow(self, at: Point, size: float) -> Place:
        """Returns where it lies."""
        x, y, z = at
        self.among.add("shadow", (x, FLOOR, z), size / (1 + y * 0.1), 1 / (1 + y * 0.15))
        return x, FLOOR, z

    def _mark_enemy(self, world: World, enemy: Enemy, at: Point) -> None:
        character = enemy.character
        x, y, z = at
        feet = self._shadow(at, character.radius * 1.2 + 0.28)
        if world.fury:
            self.among.add("aura", feet, character.radius + 0.9, 3 * world.fury**0.5, color=FURY)
        if enemy.state == "windup":
            telegraphs.mark_windup(enemy, feet, self.among, self.on_top)
        if enemy.is_guarding and enemy.state != "arriving" and world.hero.health:
            self.among.add("guard", feet, character.radius + 0.75, heading=enemy.facing)
        if world.ascent and enemy.id in world.ascent.powers.branded:
            self.on_top.add("brand", (x, y + character.height * 0.55, z))
        if enemy.health < enemy.full_health and world.hero.health and not character.is_boss:
            left = (x - 0.4, y + character.height + 0.45, z)
            filled = 0.8 * enemy.health / enemy.full_health
            self.on_top.add("bar", left, stretch=0.8, alpha=0.7, color=(0.03, 0.03, 0.08))
            self.on_top.add("bar", left, stretch=filled, color=rgb(PINK))
        if enemy.id == world.target:
            time = self.session.time
            if self._locked != enemy.id:
                self._locked = enemy.id
                self._locked_at = time
            closing = max(0.0, 1 - (time - self._locked_at) / 0.16)
            size = (0.75 + character.radius * 0.4) * (1 + closing + 0.04 * sin(time * 7))
            self.on_top.add("lock", (x, y + character.height * 0.55, z), size, alpha=1 - closing)
