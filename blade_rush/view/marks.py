"""What is drawn about the figures: shadows, warning rings, shots, health and the lock's marker."""

from functools import cache
from math import atan2, cos, sin, tau

from blade_rush.rules import tuning
from blade_rush.rules.bodies import distance, heading
from blade_rush.rules.world import Enemy, Place, Shot, World
from blade_rush.view import order
from blade_rush.view.camera import PITCH
from blade_rush.view.enemies import Crowd
from blade_rush.view.facets import halo
from blade_rush.view.hero import HeroView
from blade_rush.view.palette import CYAN, GOLD, PINK, tint
from blade_rush.view.stamps import Stamps
from common import Session
from common.engine import Entity
from common.gfx import Shape, arc, join, polygon, strip
from common.sim import DT

PULSES = 2.8  # A second.
POINTED_BEYOND = 6.5  # An enemy this far off gets an arrow at the hero's feet.
FLOOR = 0.03


def _upright(shape: Shape) -> Shape:
    """A flat shape, turned to face the camera."""
    return shape.rotated(x=PITCH)


def _ball(*stops: tuple[float, str]) -> Shape:
    circle = arc(0, 360, 11)
    return _upright(strip([circle * radius for radius, _ in stops], [color for _, color in stops]))


@cache
def _art() -> dict[str, Shape]:
    tracer = strip(
        [[(-1.3, y * 0.1), (0, y), (0.25, y * 0.1)] for y in (-0.16, -0.04, 0.04, 0.16)],
        ["#ffb02000", "#ffe48a", "#ffe48a", "#ffb02000"],
    )
    return {
        "aura": halo(((0, "#2fb8ff3c"), (1, "#2fb8ff00")), 10).as_light(),
        "shadow": halo(((0, "#02030aa8"), (0.55, "#02030a80"), (1, "#02030a00")), 9),
        "swell": halo(((0.72, "#ff2a3c00"), (0.97, "#ff2a3c88"), (1, "#ff6a50d0")), 20),
        "limit": halo(((0.91, "#ff2a3c00"), (0.975, "#ff4450"), (1.01, "#ff2a3c00")), 28),
        "bullet": tracer.rotated(x=90) + tracer,
        "orb": _ball(
            (0, "#ffffff"), (0.17, "#ffd0ea"), (0.3, PINK), (0.35, "#ff2a5aa0"), (0.75, "#ff2a5a00")
        ),
        "spark": _ball((0, "#ffffffe0"), (0.3, "#ffffff60"), (1, "#ffffff00")).as_light(),
        "arrow": polygon([(1.55, 0), (1.3, 0.13), (1.36, 0), (1.3, -0.13)], PINK).rotated(x=90),
    }


@cache
def _art_on_top() -> dict[str, Shape]:
    bracket = polygon(
        [(1.0, 0), (0.8, 0.2), (0.76, 0.16), (0.92, 0), (0.76, -0.16), (0.8, -0.2)], CYAN
    )
    return {
        "limit": halo(((0.96, "#ff7868b0"), (0.99, "#ff7868b0")), 28),  # Seen through a crowd.
        "bar": _upright(strip([[(0, y), (1, y)] for y in (-0.04, 0.04)], ["#ffffff"] * 2)),
        "lock": _upright(join(bracket.turned(45 + 90 * n) for n in range(4))),
    }


class Marks(Entity):
    def __init__(self, session: Session[World], hero: HeroView, crowd: Crowd | None) -> None:
        super().__init__(shader=None)
        self.session = session
        self._hero, self._crowd = hero, crowd
        self._locked = session.world.target, session.time - 1  # On whom, and since when.
        self.among = Stamps(_art(), self, order.MARKS)
        self.on_top = Stamps(_art_on_top(), self, order.MARKS_ON_TOP, on_top=True)

    def update(self) -> None:
        world = self.session.world
        x, y, z = self._hero.rig.node.get_pos()
        self._shadow((x, y, z), 0.85)
        self.among.add("aura", (x, FLOOR, z), 1.35)
        if self._crowd is not None:
            for enemy in world.enemies:
                self._mark_enemy(enemy, self._crowd.figures[enemy.id].place)
                if world.hero.health and distance(world.hero, enemy) > POINTED_BEYOND:
                    self.among.add(
                        "arrow", (x, FLOOR, z), 1, 0.6, heading=heading(world.hero, enemy)
                    )
        for bullet in world.bullets:
            at = self._between_ticks(bullet, 1)
            grown = min(1.0, bullet.flown / 2.2)
            self.among.add("bullet", at, heading=atan2(bullet.vz, bullet.vx), stretch=grown)
            self.among.add("spark", at, 0.36, color=tint(GOLD))
        for orb in world.orbs:
            at = self._between_ticks(orb, world.pace)
            self.among.add("orb", at, 1 + 0.1 * sin(orb.flown * 3))
            self.among.add("aura", (at[0], FLOOR, at[2]), 0.8, 2.5, color=(6, 0.2, 0.5))
        self.among.show()
        self.on_top.show()

    def _between_ticks(self, shot: Shot, pace: float) -> Place:
        back = 0 if self.session.world.hit_stop else (1 - self.session.fraction) * DT * pace
        return shot.x - shot.vx * back, shot.y - shot.vy * back, shot.z - shot.vz * back

    def _shadow(self, at: Place, size: float) -> None:
        self.among.add(
            "shadow", (at[0], FLOOR, at[2]), size / (1 + at[1] * 0.1), 1 / (1 + at[1] * 0.15)
        )

    def _mark_enemy(self, enemy: Enemy, at: Place) -> None:
        kind, (x, y, z), time = tuning.KINDS[enemy.kind], at, self.session.time
        world = self.session.world
        self._shadow(at, kind.radius * 1.2 + 0.28)
        if enemy.state == "windup":
            radius, share = tuning.ATTACKS[enemy.attack].radius, enemy.elapsed / enemy.length
            pulse = cos(enemy.elapsed * DT * PULSES * tau)
            size, alpha = radius * (1.02 + 0.02 * pulse), 0.8 + 0.2 * pulse
            for stamps in (self.among, self.on_top):
                stamps.add("limit", (x, FLOOR, z), size, alpha)
            self.among.add(
                "swell", (x, FLOOR, z), radius * (0.25 + 0.75 * share), 0.5 + 0.5 * share
            )
        if enemy.kind == "grunt" and enemy.health < enemy.full_health and world.hero.health:
            left = (x - 0.4, y + kind.height + 0.45, z)
            self.on_top.add("bar", left, stretch=0.8, alpha=0.7, color=(0.03, 0.03, 0.08))
            self.on_top.add(
                "bar", left, stretch=0.8 * enemy.health / enemy.full_health, color=tint(PINK)
            )
        if enemy.id == world.target:
            if self._locked[0] != enemy.id:
                self._locked = enemy.id, time
            closing = max(0.0, 1 - (time - self._locked[1]) / 0.16)
            size = (0.75 + kind.radius * 0.4) * (1 + closing + 0.04 * sin(time * 7))
            self.on_top.add("lock", (x, y + kind.height * 0.55, z), size, 1 - closing)
