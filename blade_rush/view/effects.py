"""What each event looks and sounds like."""

from dataclasses import dataclass, replace
from functools import cache
from math import atan2, cos, degrees, sin
from typing import Any

from blade_rush.music import ARRANGEMENTS
from blade_rush.rules import world as happened
from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import ATTACKS, MOVES
from blade_rush.rules.waves import is_boss_wave
from blade_rush.rules.world import Place, World
from blade_rush.view import order
from blade_rush.view.enemy_models import BLOOD, CRIMSON, MAGENTA, PLUM
from blade_rush.view.facets import halo
from blade_rush.view.hero import HeroView
from blade_rush.view.hero_model import BLADE_TIP, MUZZLE
from blade_rush.view.palette import ARCS, CYAN, DANGER, EMBER, GOLD, ICE, MINT, ORANGE, PINK, tint
from blade_rush.view.stamps import Stamps
from common import Session
from common.engine import Entity, ursina
from common.gfx import Burst, FollowCamera, Particles, see_through
from common.hud import FloatingText

UP = 90.0  # A burst toward an angle stays in the plane of the screen, and is cheaper to start.
SKYWARD = (0, 1, 0)
FULL_HITS = 2  # In one frame. More flashes in a crowd would only add up to white.
DODGES_APART = 0.3  # Seconds. One dash may dodge a dozen blows.
ARRANGEMENT_HELD = 2.5  # Seconds before the music follows the rank down.

FLASH = Burst((ICE,), 1, speed=0, size=1.4, life=0.16, grow=0.3, soft=True, light=True)
STREAKS = Burst((ICE,), 12, speed=15, size=0.05, life=0.26, drag=6, stretch=10, light=True)
SPARKS = Burst((ICE,), 12, speed=8, size=0.09, life=0.55, spread=150, gravity=12, light=True)
DUST = Burst(("#8fa0c870",), 8, speed=3, size=0.4, life=0.4, spread=200, drag=5, grow=1, soft=True)
SHARDS = Burst(
    (MAGENTA, CRIMSON, "#ff6cba", PLUM, ORANGE), 26, speed=9, size=0.22, life=0.9, spread=190,
    gravity=16, spin=700,
)  # fmt: skip
WRECKAGE = replace(
    SHARDS, colors=(BLOOD, EMBER, GOLD, PINK), count=90, speed=15, size=0.4, life=1.6
)
UPDRAFT = Burst((CYAN, ICE), 14, speed=13, size=0.045, life=0.4, spread=35, stretch=12, light=True)
MOTES = Burst((CYAN, "#2c8cff", ICE), 3, speed=2.4, size=0.1, life=0.5, light=True)
NOVA = Burst(
    (CYAN, ICE, "#8c7cff"), 44, speed=14, size=0.06, life=0.6, drag=4, stretch=7, light=True
)


@dataclass
class Ripple:
    x: float
    z: float
    radius: float
    color: str
    seconds: float
    age: float = 0.0


@cache
def _in(burst: Burst, *colors: str, **changes: Any) -> Burst:
    return replace(burst, colors=colors or burst.colors, **changes)


class Effects(Entity):
    def __init__(
        self,
        session: Session[World],
        hero: HeroView,
        camera: FollowCamera,
        particles: Particles,
        floats: FloatingText,
    ) -> None:
        super().__init__(shader=None)
        self.session = session
        self._hero, self._camera, self._floats = hero, camera, floats
        self._particles, self._flashes = particles, Particles(self)
        see_through(self._flashes, order.FLASHES)
        self._flashes.set_depth_test(False)  # Or the floor would cut them off in a hard line.
        ring = halo(((0.84, "#ffffff00"), (0.975, "#ffffffd0"), (1, "#ffffff00")), 24).as_light()
        self._rings = Stamps({"ring": ring}, self, order.RIPPLES)
        self._ripples: list[Ripple] = []
        self._footfall = self._arrangement = self._hits = 0
        self._tick = session.match.tick
        self._arranged_at, self._dodged_at = 0.0, -1.0
        self._flash_muzzle = False
        for enemy in session.world.enemies if session.match.tick == 0 else ():
            self._enemy_event(happened.Arrived(enemy.kind, (enemy.x, 0, enemy.z)))

    def update(self) -> None:
        self._spread_ripples(ursina.time.dt)
        self._follow_rank()
        self._hits = 0
        if self._tick != self.session.match.tick:
            self._tick = self.session.match.tick
            self._trail_hero()
        self._flashes.ignore = idle = not self._flashes.count
        (self._flashes.hide if idle else self._flashes.show)()

    def on_event(self, event: object) -> None:
        match event:
            case happened.Acted(action):
                self._act(action)
            case happened.Hit():
                self._hit(event)
            case happened.Killed():
                self._kill(event)
            case happened.Styled(rank, promoted=True):
                self.session.audio.play("promoted", pitch=2 ** ((0, 0, 3, 5, 7, 12)[rank] / 12))
            case _:
                self._hero_event(event)
                self._enemy_event(event)

    def _emit(self, burst: Burst, at: Place, toward: Place | float = UP) -> None:
        (self._particles if burst.speed else self._flashes).emit(burst, at, toward)

    def _play(self, name: str, at: Place, pitch: float = 1.0) -> None:
        self.session.audio.play(name, pan=(at[0] - self.session.world.hero.x) / 7, pitch=pitch)

    def _ripple(self, at: Place, radius: float, color: str, seconds: float = 0.35) -> None:
        self._ripples.append(Ripple(at[0], at[2], radius, color, seconds))

    def _on_hero(self, height: float) -> Place:
        hero = self.session.world.hero
        return hero.x, hero.y + height, hero.z

    def _spread_ripples(self, dt: float) -> None:
        if not self._ripples:
            return
        self._ripples = [ripple for ripple in self._ripples if ripple.age < ripple.seconds]
        for ripple in self._ripples:
            left = 1 - ripple.age / ripple.seconds
            size = ripple.radius * (1 - 0.85 * left**3)
            self._rings.add(
                "ring", (ripple.x, 0.05, ripple.z), size, left, color=tint(ripple.color)
            )
            ripple.age += dt
        self._rings.show()

    def _follow_rank(self) -> None:
        world, time = self.session.world, self.session.time
        wanted = rank_of(world.style.points) // 2
        if wanted >= self._arrangement or time - self._arranged_at > ARRANGEMENT_HELD:
            self._arrangement, self._arranged_at = wanted, time
        alive = world.hero.health > 0
        self.session.audio.music(ARRANGEMENTS[self._arrangement * alive], 0.8 if alive else 0.3)

    def _trail_hero(self) -> None:
        world, rig = self.session.world, self._hero.rig
        hero = world.hero
        if self._flash_muzzle:  # Only now is the arm raised.
            self._flash_muzzle = False
            self._emit(_in(FLASH, GOLD, size=0.9, life=0.1), rig.locate("l_hand", MUZZLE))
        if world.hit_stop:
            return
        if hero.dash or hero.chase:
            self._emit(MOTES, self._on_hero(0.9))
        elif hero.move and MOVES[hero.move].timing.is_active(hero.frame):
            self._emit(_in(MOTES, ARCS[hero.move]), rig.locate("r_hand", BLADE_TIP))
        footfall = int(self._hero.cycle * 2 + 0.5)
        if footfall != self._footfall and not hero.y:
            self._emit(_in(DUST, count=2, speed=1, size=0.3), self._on_hero(0.1))
            self.session.audio.play("step")
        self._footfall = footfall

    def _act(self, action: str) -> None:
        hero = self.session.world.hero
        self.session.audio.play(action)
        if action in ("jump", "land"):
            self._emit(DUST, self._on_hero(0.1))
        elif action in ("dash", "chase"):
            behind = (-cos(hero.facing), 0.15, -sin(hero.facing))
            self._emit(_in(STREAKS, CYAN, ICE, spread=50), self._on_hero(0.9), behind)
            self._ripple(self._on_hero(0), 1.2, CYAN, 0.25)
        elif action == "shot":
            self._flash_muzzle = True

    def _hit(self, hit: happened.Hit) -> None:
        hero, (x, y, z) = self.session.world.hero, hit.at
        across, deep = x - hero.x, z - hero.z
        at, away = (x - across * 0.3, y + 0.15, z - deep * 0.3), degrees(atan2(0.8, across))
        if hit.by == "gun":
            self._emit(_in(FLASH, GOLD, size=1.0), at)
            self._emit(_in(SPARKS, GOLD, "#fff2c0", count=7, spread=360), at)
            self._play("ping", at)
            return
        color, launching = ARCS[hit.by], MOVES[hit.by].lift > 0
        self._emit(_in(SPARKS, color, ORANGE), at, away)
        self._hits += 1
        if self._hits > FULL_HITS:
            return
        self._emit(_in(FLASH, color), at)
        self._emit(_in(STREAKS, color, ICE), at, away)
        if launching:
            self._emit(_in(UPDRAFT, color, ICE), hit.at)
            self._ripple(hit.at, 1.6, color)
        self._camera.shake(0.03 + hit.damage * 0.005)
        self._play("heavy_cut" if launching else "cut", at, 1.1 if hit.by == "slash2" else 1)

    def _kill(self, kill: happened.Killed) -> None:
        boss = kill.kind == "warden"
        self._emit(WRECKAGE if boss else SHARDS, kill.at, SKYWARD)
        self._emit(_in(FLASH, PINK, size=5.5 if boss else 1.9, life=0.3), kill.at)
        self._emit(_in(NOVA, PINK, ORANGE, count=60 if boss else 10), kill.at)
        self._ripple(kill.at, 8 if boss else 1.8, PINK, 0.8 if boss else 0.35)
        self._floats.show(f"+{kill.points}", (kill.at[0], kill.at[1] + 1.1, kill.at[2]), GOLD)
        self._camera.shake(0.4 if boss else 0.12)
        self._play("warden_kill" if boss else "kill", kill.at)

    def _hero_event(self, event: object) -> None:
        play, chest, overhead = self.session.audio.play, self._on_hero(1.2), self._on_hero(2.7)
        match event:
            case happened.Dodged() if self.session.time - self._dodged_at > DODGES_APART:
                self._dodged_at = self.session.time
                self._emit(_in(NOVA, count=26), chest)
                self._ripple(chest, 4, CYAN, 0.55)
                play("dodge")
            case happened.Wounded(damage):
                self._emit(_in(FLASH, DANGER), chest)
                self._emit(_in(SPARKS, DANGER, ORANGE, count=22, spread=360), chest)
                self._floats.show(f"-{damage}", overhead, "#ffb4b4")
                self._camera.shake(0.1 + damage * 0.007)
                play("wound")
            case happened.WaveCleared(healed):
                self._emit(_in(UPDRAFT, MINT, speed=7, spread=70), self._on_hero(0.2))
                self._ripple(chest, 3, MINT, 0.6)
                if healed:
                    self._floats.show(f"+{healed} HP", overhead, MINT)
                play("cleared")
            case happened.Fell():
                self._emit(_in(NOVA, DANGER, CYAN), chest)
                play("fall")

    def _enemy_event(self, event: object) -> None:
        match event:
            case happened.Arrived(kind, at):
                self._emit(_in(UPDRAFT, PINK, EMBER), at)
                self._ripple(at, 1.4 if kind == "grunt" else 5, PINK, 0.8)
                self._play("horn" if is_boss_wave(self.session.world.wave) else "arrive", at)
            case happened.WoundUp(attack, at):
                self._play("warn" if attack == "swipe" else "charge", at)
            case happened.Struck("swipe", at):
                self._ripple(at, ATTACKS["swipe"].radius, DANGER, 0.2)
                self._play("swipe", at)
            case happened.Struck("slam" | "fast_slam" as attack, at):
                self._ripple(at, ATTACKS[attack].radius, EMBER, 0.45)
                self._emit(_in(SHARDS, "#59627c", EMBER, ORANGE, count=40, speed=14), at, SKYWARD)
                self._camera.shake(0.3)
                self._play("slam", at)
            case happened.Struck(attack, at):
                self._ripple(at, ATTACKS[attack].radius, PINK)
                self._play("volley", at)
            case happened.PhaseChanged(at):
                self._emit(_in(NOVA, PINK, DANGER, GOLD, count=120, speed=24), at)
                self._emit(_in(FLASH, PINK, size=5.5, life=0.45), at)
                self._ripple(at, 9, PINK, 0.8)
                self._camera.shake(0.4)
                self._play("roar", at)
