"""What each event looks and sounds like."""

from dataclasses import replace
from functools import cache

import numpy as np

from common import Session, gfx
from common.engine import ursina
from common.gfx import Burst, FlatCamera, Glow, Group, Particles, Shape, polygon, stroke
from rumble_row.rules.events import Called, Dashed, Event, Hit, Jumped, Landed, Swung
from rumble_row.rules.tuning import LANDING, WALL
from rumble_row.rules.world import Fighter, Phase, State, World
from rumble_row.view.cast import CAST
from rumble_row.view.fighter import IN_FRONT
from rumble_row.view.palette import GOLD
from rumble_row.view.posing import STRIDE

FRONT = -10.0
UNDER_THE_BLOW = 1.5 * IN_FRONT  # Over whoever is hit, and behind the fist or weapon that hits.
HEAVY = 8  # Damage from which a blow looks and sounds heavy.
LAST_SECONDS = 5
IMPACT_SECONDS = 0.2
REDUCED_IMPACT = 0.3
LIGHT_ATTACKS = ("light_punch", "light_kick", "crouch_jab")
WEAPON_ATTACKS = ("heavy_punch", "air_punch", "special")
CALLS = {
    Phase.CALL: "round", Phase.FIGHT: "fight", Phase.KO: "ko", Phase.TIME: "time", Phase.OVER: "win"
}  # fmt: skip

# fmt: off
SPARKS = Burst(("#ffffff", "#fff1a8", GOLD), speed=8, size=0.075, life=0.45, spread=150,
               gravity=14, spin=500)
STREAKS = Burst(("#fff6d0",), count=7, size=0.035, life=0.2, spread=200, drag=5, stretch=12,
                light=True)
FLARE = Burst(("#ffc86080",), count=1, speed=0, life=0.16, grow=0.4, soft=True, light=True)
DUST = Burst(("#9488b868", "#746a9868"), count=6, speed=3.2, size=0.42, life=0.45, spread=40,
             drag=5, grow=0.8, soft=True)
AURA = Burst(("#ffffff",), count=16, speed=9, size=0.045, life=0.45, spread=70, drag=3, stretch=8,
             light=True)
GUARD_SPARKS = replace(SPARKS, colors=("#4aa8ff", "#8fd4ff", "#2f7bff"), count=14, speed=6,
                       gravity=6)
GUARD_FLARE = replace(FLARE, colors=("#2f8cff90",), size=1.2)
HEAVY_DUST = replace(DUST, count=9, speed=6, size=0.6)
FOOTFALL = replace(DUST, count=1, speed=1, size=0.26)
# fmt: on


@cache
def star() -> Shape:
    spikes = np.resize((100, 26, 62, 24, 84, 28), 18)[:, None]
    outline = gfx.circle(18) * spikes
    return (polygon(outline, GOLD) + polygon(outline * 0.66, "#ffffff")).scaled(0.01).as_light()


@cache
def shield() -> Shape:
    """A ripple that faces the attacker, who is on the left."""
    curve = gfx.arc(115, 245, 11) * (70, 105) + (55, 0)
    taper = np.sin(np.linspace(0.1, 3.04, 11))
    ripples = stroke(curve, taper * 24, "#2f8cffd0") + stroke(curve, taper * 8, "#d8f0ff")
    return (ripples + stroke(curve * 0.7 - (30, 0), taper * 6, "#6cc0ff")).scaled(0.01)


def _footfall(fighter: Fighter) -> int:
    return round(2 * fighter.x / (STRIDE * CAST[fighter.name].build.leg))


class Impact(Glow):
    """A shape that pops where a blow lands."""

    def __init__(self, session: Session[World], shape: Shape) -> None:
        super().__init__(shape, draw_order=3, visible=False)
        self.session = session

    def pop(self, x: float, y: float, size: float, facing: int = 1, turn: float = 0) -> None:
        self._seconds_left = IMPACT_SECONDS
        self._size = size
        self._facing = facing
        self.position = x, y, UNDER_THE_BLOW
        self.rotation_z = turn
        self.visible = True
        self.update()

    def on_jump(self) -> None:
        self.visible = False

    def update(self) -> None:
        if self.visible:
            self._seconds_left -= ursina.time.dt
            fresh = max(0.0, self._seconds_left / IMPACT_SECONDS)
            size = self._size * (1.2 - 0.55 * fresh**3)
            self.scale = size * self._facing, size, 1
            most = REDUCED_IMPACT if self.session.settings.reduced_flashing else 1.0
            self.alpha = min(most, 2.2 * fresh**2)
            self.visible = fresh > 0


class Effects(Group):
    def __init__(self, session: Session[World], camera: FlatCamera) -> None:
        super().__init__()
        self.session = session
        self.camera = camera
        self.particles = Particles(self)
        gfx.see_through(self.particles, order=4)
        self.stars = [Impact(session, star()), Impact(session, star())]
        self.shields = [Impact(session, shield()), Impact(session, shield())]
        self.on_jump()
        if not session.world.tick:
            session.audio.play("round")

    def on_jump(self) -> None:
        self._footfalls = [_footfall(fighter) for fighter in self.session.world.fighters]
        self._second = self.session.world.seconds_left
        self._play_music()

    def update(self) -> None:
        world = self.session.world
        for seat, fighter in enumerate(world.fighters):
            footfall = _footfall(fighter)
            if footfall != self._footfalls[seat] and fighter.state == State.WALK:
                self.particles.emit(FOOTFALL, (fighter.x, 0.05, FRONT))
                self._play("step", fighter.x, pitch=1 / fighter.character.weight)
            self._footfalls[seat] = footfall
        second = world.seconds_left
        if second != self._second and 0 < second <= LAST_SECONDS:
            self.session.audio.play("tick")
        self._second = second

    def on_event(self, event: Event) -> None:
        fighters = self.session.world.fighters
        match event:
            case Landed(seat, floored=False) if fighters[seat].stun > LANDING:
                self._dust(fighters[seat].x, HEAVY_DUST)
                self._play("land", fighters[seat].x, pitch=0.7)
            case Jumped(seat) | Landed(seat, floored=False):
                self._dust(fighters[seat].x)
                self._play("jump" if isinstance(event, Jumped) else "land", fighters[seat].x)
            case Landed(seat):
                self._dust(fighters[seat].x, HEAVY_DUST)
                self._jolt(0.06, felt_by=seat)
                self._play("floored", fighters[seat].x)
            case Dashed(seat):
                behind = 90 + 70 * fighters[seat].dash_direction
                self.particles.emit(DUST, (fighters[seat].x, 0.1, FRONT), behind)
                self._play("dash", fighters[seat].x)
            case Swung(seat, "special"):
                self._special(fighters[seat])
            case Swung(seat, attack):
                sound = "swing" if attack in LIGHT_ATTACKS else "heavy_swing"
                self._play(sound, fighters[seat].x, pitch=fighters[seat].character.weight ** -0.5)
            case Hit(seat, blocked=True):
                self._guard(event, fighters[seat])
            case Hit(seat):
                self._hit(event, fighters[seat])
            case Called(phase):
                self.session.audio.play(CALLS[phase])
                self._play_music()
                if phase == Phase.KO:
                    self.camera.shake(0.24)

    def _special(self, fighter: Fighter) -> None:
        aura = replace(AURA, colors=(CAST[fighter.name].color,))
        self.particles.emit(aura, (fighter.x, 0.1, FRONT))
        self._dust(fighter.x)
        self._play(f"special_{fighter.name}", fighter.x)

    def _hit(self, hit: Hit, attacker: Fighter) -> None:
        at = hit.x, hit.y, UNDER_THE_BLOW
        weight = min(1.5, 0.4 + hit.damage / 16)
        toward = 90 - 65 * attacker.facing
        self.particles.emit(replace(FLARE, size=2.2 * weight), at)
        self.particles.emit(replace(SPARKS, count=round(16 * weight)), at, toward)
        self.particles.emit(replace(STREAKS, speed=14 * weight), at, toward)
        self.stars[hit.seat].pop(hit.x, hit.y, 0.62 * weight, turn=self.session.world.tick * 47)
        self._jolt(0.025 + hit.damage * 0.008, felt_by=1 - hit.seat)
        sound = "heavy_hit" if hit.damage >= HEAVY else "hit"
        if hit.attack in WEAPON_ATTACKS:
            sound = CAST[attacker.name].weapon_sound or sound
        self._play(sound, hit.x)

    def _guard(self, hit: Hit, attacker: Fighter) -> None:
        at = hit.x, hit.y, UNDER_THE_BLOW
        facing = attacker.facing
        self.particles.emit(GUARD_FLARE, at)
        self.particles.emit(GUARD_SPARKS, at, toward=90 + 60 * facing)
        self.shields[hit.seat].pop(hit.x - 0.15 * facing, hit.y, size=0.7, facing=facing)
        self._jolt(0.02, felt_by=1 - hit.seat)
        self._play("guard", hit.x)

    def _jolt(self, size: float, *, felt_by: int) -> None:
        self.camera.shake(size)
        self.session.rumble(felt_by)

    def _dust(self, x: float, burst: Burst = DUST) -> None:
        for toward in (12, 168):
            self.particles.emit(burst, (x, 0.08, FRONT), toward)

    def _play_music(self) -> None:
        fighting = self.session.world.phase in (Phase.CALL, Phase.FIGHT)
        self.session.audio.music("brawl", volume=0.6 if fighting else 0.25)

    def _play(self, sound: str, x: float, pitch: float = 1.0) -> None:
        self.session.audio.play(sound, pan=0.7 * x / WALL, pitch=pitch)
