"""What each event looks, sounds and feels like."""

from dataclasses import dataclass
from math import atan2, cos, degrees, inf, sin

import numpy as np

from blade_rush.music import DAYBREAK, tune_name
from blade_rush.rules import events
from blade_rush.rules.roster import ATTACKS
from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import BLOW_HEIGHT, FLARE_RADIUS, MOVES
from blade_rush.rules.world import Place, World
from blade_rush.view import order
from blade_rush.view.arcs import SWEEPS
from blade_rush.view.bursts import DUST, FLASH, MOTES, NOVA, SPARKS, STREAKS, UPDRAFT, varied
from blade_rush.view.cast import CAST
from blade_rush.view.cast.hero import BLADE_TIP, MUZZLE
from blade_rush.view.emblems import color_of
from blade_rush.view.hero import HeroView
from blade_rush.view.look import Blast
from blade_rush.view.palette import CYAN, DANGER, EMBER, GOLD, ICE, MINT, ORANGE, PINK, rgb
from blade_rush.view.power_looks import POWER_LOOKS
from blade_rush.view.stamps import Stamps, floor_rings
from common import Session
from common.engine import ursina
from common.gfx import Burst, FollowCamera, Group, Particles, Point, see_through
from common.hud import FloatingText

AZURE = "#2468e8"  # The rings of dashes come too often to be as bright as cyan.
UP = 90.0  # A burst toward an angle stays in the plane of the screen, and is cheaper to start.
SKYWARD = (0, 1, 0)
CHEST, OVERHEAD = 1.2, 2.7  # Heights on the hero.
FULL_HITS = 2  # In one frame. More flashes in a crowd would only add up to white.
DODGES_APART = 0.3  # Seconds. One dash may dodge a dozen blows.
ARRANGEMENT_HELD = 2.5  # Seconds before the music follows the rank down.
ARC_MOTES = 10
RANK_SEMITONES = (0, 0, 3, 5, 7, 12)


@dataclass
class Ripple:
    at: Place
    radius: float
    color: str
    seconds: float
    rise: float = 0.0
    age: float = 0.0


class Effects(Group):
    def __init__(
        self, session: Session[World], hero: HeroView, camera: FollowCamera, particles: Particles,
        floats: FloatingText,
    ) -> None:  # fmt: skip
        super().__init__()
        self.session = session
        self._hero = hero
        self._camera = camera
        self._floats = floats
        self._particles = particles
        over_solids = Group(self)
        over_solids.ignore_depth()  # Or the floor would cut a flash off in a hard line.
        self._flashes = Particles(over_solids)
        see_through(self._flashes, order.FLASHES)
        ring = floor_rings((0.84, "#ffffff00"), (0.975, "#ffffffd0"), (1, "#ffffff00"), sides=24)
        self._rings = Stamps({"ring": ring.as_light()}, self, order.RIPPLES)
        self.on_jump()
        if session.match.tick == 0:  # The first wave enters before any tick can announce it.
            for enemy in session.world.enemies:
                self.on_event(events.Arrived(enemy.kind, (enemy.x, 0, enemy.z)))

    def on_jump(self) -> None:
        self._ripples: list[Ripple] = []
        self._rings.flush()
        self._footfall = self._arrangement = self._hits = 0
        self._tick = self.session.match.tick
        self._arranged_at = self._dodged_at = -inf
        self._flash_muzzle = False

    def update(self) -> None:
        if self._ripples:
            self._spread_ripples(ursina.time.dt)
        self._follow_rank()
        self._hits = 0
        if self._tick != self.session.match.tick:
            self._tick = self.session.match.tick
            self._trail_hero()
        self._flashes.visible = self._flashes.count > 0
        self._flashes.ignore = not self._flashes.count

    def on_event(self, event: events.Event) -> None:
        play = self.session.audio.play
        match event:
            case events.Acted(action):
                self._act(action)
            case events.Hit():
                self._hit(event)
            case events.Styled(rank, promoted=True):
                play("promoted", pitch=2 ** (RANK_SEMITONES[rank] / 12))
            case events.Arrived(key, at):
                self._emit(varied(UPDRAFT, PINK, EMBER), at)
                self._ripples.append(Ripple(at, CAST[key].arrival_radius, PINK, seconds=0.8))
                self._play("horn" if self.session.world.boss else "arrive", at)
            case events.WoundUp(key, attack, at):
                self._play(f"{key}.{CAST[key].attacks[attack].warning}", at)
            case events.Struck(key, attack, at):
                self._strike(key, attack, at)
            case events.PhaseChanged(key, at) if blast := CAST[key].phase_change:
                self._blast(key, blast, at)
            case events.Killed(key, points, (x, y, z)):
                self._blast(key, CAST[key].death, (x, y, z))
                self._floats.show(f"+{points}", (x, y + 1.1, z), GOLD)
            case events.Dodged() if self.session.time - self._dodged_at > DODGES_APART:
                self._dodged_at = self.session.time
                self._emit(varied(NOVA, count=16), self._on_hero())
                self._ripples.append(Ripple(self._on_hero(), radius=4, color=AZURE, seconds=0.55))
                play("dodge")
            case events.Wounded(damage):
                self._emit(varied(FLASH, DANGER), self._on_hero())
                self._emit(varied(SPARKS, DANGER, ORANGE, count=22, spread=360), self._on_hero())
                self._floats.show(f"-{damage}", self._on_hero(OVERHEAD), "#ffb4b4")
                self._shake(0.1 + damage * 0.007)
                play("wound")
            case events.WaveCleared(healed):
                self._emit(varied(UPDRAFT, MINT, speed=7, spread=70), self._on_hero(0.2))
                self._ripples.append(Ripple(self._on_hero(), radius=3, color=MINT, seconds=0.6))
                if healed:
                    self._floats.show(f"+{healed} HP", self._on_hero(OVERHEAD), MINT)
                play("cleared")
            case events.Fell():
                self._emit(varied(NOVA, DANGER, CYAN), self._on_hero())
                play("fall")
            case events.Blocked(by, at):
                self._block(by, at)
            case events.Opened((x, y, z)):
                self._emit(varied(NOVA, GOLD, ICE, count=18), (x, y, z))
                self._play("opened", (x, y, z))
            case events.Erupted(at):
                self._emit(varied(UPDRAFT, ORANGE, GOLD, count=26, size=0.08, speed=17), at)
                self._ripples.append(Ripple(at, FLARE_RADIUS, ORANGE, 0.35, rise=BLOW_HEIGHT))
                self._play("erupt", at)
            case events.Triggered():
                self._trigger(event)
            case events.Progressed(step):
                self._progress(step)

    def _emit(self, burst: Burst, at: Place, toward: Point | float = UP) -> None:
        swarm = self._particles if burst.speed else self._flashes
        swarm.emit(burst, at, toward)

    def _play(self, name: str, at: Place, pitch: float = 1.0) -> None:
        self.session.audio.play(name, pan=(at[0] - self.session.world.hero.x) / 7, pitch=pitch)

    def _shake(self, size: float) -> None:
        self._camera.shake(size)
        self.session.rumble(seat=0)

    def _on_hero(self, height: float = CHEST) -> Place:
        hero = self.session.world.hero
        return hero.x, hero.y + height, hero.z

    def _spread_ripples(self, dt: float) -> None:
        self._ripples = [ripple for ripple in self._ripples if ripple.age < ripple.seconds]
        for ripple in self._ripples:
            x, _, z = ripple.at
            left = 1 - ripple.age / ripple.seconds
            size = ripple.radius * (1 - 0.85 * left**3)
            y = 0.05 + ripple.rise * (1 - left**3)
            self._rings.add("ring", (x, y, z), size, alpha=left, color=rgb(ripple.color))
            ripple.age += dt
        self._rings.flush()

    def _follow_rank(self) -> None:
        world, time = self.session.world, self.session.time
        wanted = rank_of(world.style.points) // 2
        if wanted >= self._arrangement or time - self._arranged_at > ARRANGEMENT_HELD:
            self._arrangement = wanted
            self._arranged_at = time
        music = self.session.audio.music
        if world.triumph:
            music(DAYBREAK, volume=0.8)
        elif world.hero.health:
            is_resting = world.ascent and world.ascent.is_between_waves
            music(tune_name(world.arena, self._arrangement), volume=0.35 if is_resting else 0.8)
        else:
            music(tune_name(world.arena, 0), volume=0.3)

    def _trail_hero(self) -> None:
        hero, locate = self.session.world.hero, self._hero.figure.locate
        if self._flash_muzzle:  # Only now is the arm raised.
            self._flash_muzzle = False
            self._emit(varied(FLASH, GOLD, size=0.9, life=0.1), locate("far_hand", MUZZLE))
        if self.session.world.hit_stop:
            return
        for enemy in self.session.world.enemies:
            if enemy.is_rushing:
                self._emit(varied(DUST, count=3), (enemy.x, 0.2, enemy.z))
        if (run := self.session.world.ascent) and run.lift and hero.y:
            self._emit(varied(UPDRAFT, CYAN, GOLD, count=3, spread=25), self._on_hero(-2.5))
        if hero.dash or hero.chase:
            self._emit(MOTES, self._on_hero(0.9))
        elif hero.move and MOVES[hero.move].timing.is_active(hero.frame):
            self._emit(varied(MOTES, SWEEPS[hero.move].color), locate("near_hand", BLADE_TIP))
        footfall = int(self._hero.cycle * 2 + 0.5)
        if footfall != self._footfall and not hero.y:
            self._emit(varied(DUST, count=2, speed=1, size=0.3), self._on_hero(0.1))
            self.session.audio.play("step")
        self._footfall = footfall

    def _act(self, action: str) -> None:
        hero = self.session.world.hero
        self.session.audio.play(action)
        if action in ("jump", "land"):
            self._emit(DUST, self._on_hero(0.1))
        elif action in ("dash", "chase"):
            behind = (-cos(hero.facing), 0.15, -sin(hero.facing))
            self._emit(varied(STREAKS, CYAN, ICE, spread=50), self._on_hero(0.9), behind)
            self._ripples.append(Ripple(self._on_hero(), radius=1.2, color=AZURE, seconds=0.25))
        elif action == "shot":
            self._flash_muzzle = True

    def _hit(self, hit: events.Hit) -> None:
        hero = self.session.world.hero
        x, y, z = hit.at
        at = x - (x - hero.x) * 0.3, y + 0.15, z - (z - hero.z) * 0.3
        if hit.by == "gun":
            self._emit(varied(FLASH, GOLD, size=1.0), at)
            self._emit(varied(SPARKS, GOLD, "#fff2c0", count=7, spread=360), at)
            self._play("ping", at)
            return
        if hit.by not in SWEEPS:
            self._emit(varied(SPARKS, color_of(hit.by), ICE, spread=360), at)
            self._play("ping", at, pitch=0.7)
            return
        sweep = SWEEPS[hit.by]
        away = degrees(atan2(0.8, x - hero.x))
        self._emit(varied(SPARKS, sweep.color, ORANGE), at, away)
        self._hits += 1
        if self._hits > FULL_HITS:
            return
        self._emit(varied(FLASH, sweep.color), at)
        self._emit(varied(STREAKS, sweep.color, ICE), at, away)
        launching = MOVES[hit.by].lift > 0
        if launching:
            self._emit(varied(UPDRAFT, sweep.color, ICE), hit.at)
            self._ripples.append(Ripple(hit.at, radius=1.6, color=sweep.color, seconds=0.35))
        self._shake(0.03 + hit.damage * 0.005)
        self._play("heavy_cut" if launching else "cut", at, sweep.pitch)

    def _block(self, by: str, at: Place) -> None:
        hero = self.session.world.hero
        x, y, z = at
        at = x - (x - hero.x) * 0.4, y, z - (z - hero.z) * 0.4
        self._emit(varied(SPARKS, ICE, "#8fb4ff", spread=360), at if by in MOVES else (x, y, z))
        self._play("clang", at, pitch=1.0 if by in MOVES else 1.6)
        if by in MOVES:
            self._floats.show("Blocked", (x, y + 1.3, z), ICE)
            self._shake(0.06)

    def _trigger(self, power: events.Triggered) -> None:
        look, color = POWER_LOOKS[power.upgrade], color_of(power.upgrade)
        if look.burst:
            self._emit(varied(look.burst, color, ICE), power.at)
        if look.ripple:
            self._ripples.append(Ripple(power.at, look.ripple, color, seconds=0.4))
        if look.shake:
            self._shake(look.shake)
        if power.to:
            for at in np.linspace(power.at, power.to, ARC_MOTES).tolist():
                self._emit(varied(MOTES, color, ICE, count=2, speed=1.5, size=0.2, life=0.3), at)
        self._play(look.sound, power.at, look.pitch)

    def _progress(self, step: str) -> None:
        self.session.audio.play(step)
        if step in ("take", "lift"):
            self._emit(varied(UPDRAFT, CYAN, GOLD, count=30, spread=50), self._on_hero(0.2))
            self._ripples.append(Ripple(self._on_hero(), 1.8, CYAN, seconds=0.7, rise=3))

    def _strike(self, key: str, attack: str, at: Place) -> None:
        blast = CAST[key].attacks[attack].blast
        self._blast(key, blast, at)
        if ATTACKS[attack].damage and not ATTACKS[attack].rush:
            # A second ring leaps, to show that no jump clears it.
            self._ripples.append(Ripple(at, blast.radius, blast.color, blast.seconds, BLOW_HEIGHT))

    def _blast(self, key: str, blast: Blast, at: Place) -> None:
        if blast.debris:
            self._emit(blast.debris, at, SKYWARD)
        for light in blast.lights:
            self._emit(light, at)
        self._ripples.append(Ripple(at, blast.radius, blast.color, blast.seconds))
        if blast.shake:
            self._shake(blast.shake)
        self._play(f"{key}.{blast.sound}", at)
