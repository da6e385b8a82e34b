"""What each event looks and sounds like."""

from dataclasses import replace
from functools import cache

import numpy as np
from ursina import Entity, time

from common import Session
from common.gfx import (
    Burst,
    FlatCamera,
    Particles,
    Shape,
    arc,
    draw_glow,
    polygon,
    see_through,
    stroke,
)
from rumble_row.rules.tuning import WALL
from rumble_row.rules.world import (
    Called,
    Dashed,
    Fighter,
    Jumped,
    Landed,
    Phase,
    State,
    Struck,
    Swung,
    World,
)
from rumble_row.view.models import LOOKS
from rumble_row.view.posing import STRIDE

FRONT = -10.0
HEAVY = 8  # Damage from which a blow looks and sounds heavy.
LAST_SECONDS = 5
IMPACT_SECONDS = 0.2
REDUCED_IMPACT = 0.3
WEAPON_SOUNDS = {
    "hobo_king": "slash",
    "reaper_on_wheels": "slash",
    "the_shart": "smash",
    "the_brick": "smash",
}
WEAPON_ATTACKS = ("heavy_punch", "air_punch", "special")
CALLS = {
    Phase.CALL: "round",
    Phase.FIGHT: "fight",
    Phase.KO: "ko",
    Phase.TIME: "time",
    Phase.OVER: "win",
}

SPARKS = Burst(
    ("#ffffff", "#fff1a8", "#ffd23f"), 10, 8, 0.075, 0.45, spread=150, gravity=14, spin=500
)
STREAKS = Burst(("#fff6d0",), 7, 13, 0.035, 0.2, spread=200, drag=5, stretch=12, light=True)
FLARE = Burst(("#ffc86080",), 1, 0, 1.3, 0.16, grow=0.4, soft=True, light=True)
GUARD_SPARKS = replace(
    SPARKS, colors=("#4aa8ff", "#8fd4ff", "#2f7bff"), count=14, speed=6, gravity=6
)
GUARD_FLARE = replace(FLARE, colors=("#2f8cff90",), size=1.2)
DUST = Burst(("#9488b868", "#746a9868"), 6, 3.2, 0.42, 0.45, spread=40, drag=5, grow=0.8, soft=True)
FOOTFALL = replace(DUST, count=1, speed=1, size=0.26)
AURA = Burst(("#ffffff",), 16, 9, 0.045, 0.45, spread=70, drag=3, stretch=8, light=True)


@cache
def star() -> Shape:
    spikes = np.resize((100, 26, 62, 24, 84, 28), 18)[:, None]
    outline = arc(0, 360, 19)[:-1] * spikes
    return (
        (polygon(outline, "#ffd23f") + polygon(outline * 0.66, "#ffffff")).scaled(0.01).as_light()
    )


@cache
def shield() -> Shape:
    """A ripple that faces the attacker, who is on the left."""
    curve, taper = arc(115, 245, 11) * (70, 105) + (55, 0), np.sin(np.linspace(0.1, 3.04, 11))
    ripples = stroke(curve, taper * 24, "#2f8cffd0") + stroke(curve, taper * 8, "#d8f0ff")
    return (ripples + stroke(curve * 0.7 - (30, 0), taper * 6, "#6cc0ff")).scaled(0.01)


def _footfall(fighter: Fighter) -> int:
    return round(2 * fighter.x / (STRIDE * LOOKS[fighter.name].build.leg))


class Impact(Entity):
    """A shape that pops where a blow lands."""

    def __init__(self, session: Session[World], shape: Shape) -> None:
        super().__init__(shader=None)
        self.session = session
        self._shape = draw_glow(shape, self, 3)
        self._shape.hide()
        self._left = self._size = 0.0
        self._facing = 1

    def pop(self, x: float, y: float, size: float, facing: int, turn: float = 0) -> None:
        self._left, self._size, self._facing = IMPACT_SECONDS, size, facing
        self._shape.set_pos_hpr(x, y, FRONT, 0, 0, turn)
        self._shape.show()
        self.update()

    def update(self) -> None:
        if self._left > 0:
            self._left -= time.dt
            fresh = max(0.0, self._left / IMPACT_SECONDS)
            size = self._size * (1.2 - 0.55 * fresh**3)
            self._shape.set_scale(size * self._facing, size, 1)
            most = REDUCED_IMPACT if self.session.settings.reduced_flashing else 1.0
            self._shape.set_alpha_scale(min(most, 2.2 * fresh**2))
            if not fresh:
                self._shape.hide()


class Effects(Entity):
    def __init__(self, session: Session[World], camera: FlatCamera) -> None:
        super().__init__(shader=None)
        self.session, self.camera = session, camera
        self.particles = Particles(self)
        see_through(self.particles, 4)
        self.stars = [Impact(session, star()), Impact(session, star())]
        self.shields = [Impact(session, shield()), Impact(session, shield())]
        self._footfalls = [_footfall(fighter) for fighter in session.world.fighters]
        self._second = session.world.seconds_left
        self._play_music()
        if not session.world.tick:
            session.audio.play("round")

    def update(self) -> None:
        world = self.session.world
        for seat, fighter in enumerate(world.fighters):
            footfall = _footfall(fighter)
            if footfall != self._footfalls[seat] and fighter.state == State.WALK:
                self.particles.emit(FOOTFALL, (fighter.x, 0.05, FRONT))
                self._play("step", fighter.x, 1 / fighter.profile.weight)
            self._footfalls[seat] = footfall
        second = world.seconds_left
        if second != self._second and 0 < second <= LAST_SECONDS:
            self._play("tick", 0)
        self._second = second

    def on_event(self, event: object) -> None:
        fighters = self.session.world.fighters
        match event:
            case Jumped(seat) | Landed(seat, False):
                self._dust(fighters[seat].x)
                self._play("jump" if isinstance(event, Jumped) else "land", fighters[seat].x)
            case Landed(seat, True):
                self._dust(fighters[seat].x, replace(DUST, count=9, speed=6, size=0.6))
                self.camera.shake(0.06)
                self._play("floored", fighters[seat].x)
            case Dashed(seat):
                x, direction = fighters[seat].x, fighters[seat].dash_direction
                self.particles.emit(DUST, (x, 0.1, FRONT), 90 + 70 * direction)
                self._play("dash", x)
            case Swung(seat, "special"):
                name, x = fighters[seat].name, fighters[seat].x
                self.particles.emit(replace(AURA, colors=(LOOKS[name].color,)), (x, 0.1, FRONT))
                self._dust(x)
                self._play(name, x)
            case Swung(seat, attack):
                light = attack.startswith(("light", "crouch"))
                self._play(
                    "swing" if light else "heavy_swing",
                    fighters[seat].x,
                    fighters[seat].profile.weight ** -0.5,
                )
            case Struck():
                (self._guard if event.blocked else self._hit)(event)
            case Called(phase):
                self.session.audio.play(CALLS[phase])
                self._play_music()
                if phase == Phase.KO:
                    self.camera.shake(0.24)

    def _hit(self, blow: Struck) -> None:
        attacker = self.session.world.fighters[blow.seat]
        at, weight = (blow.x, blow.y, FRONT), min(1.5, 0.4 + blow.damage / 16)
        toward = 90 - 65 * attacker.facing
        self.particles.emit(replace(FLARE, size=2.2 * weight), at)
        self.particles.emit(replace(SPARKS, count=round(16 * weight)), at, toward)
        self.particles.emit(replace(STREAKS, speed=14 * weight), at, toward)
        self.stars[blow.seat].pop(blow.x, blow.y, 0.62 * weight, 1, self.session.world.tick * 47)
        self.camera.shake(0.025 + blow.damage * 0.008)
        sound = "heavy_hit" if blow.damage >= HEAVY else "hit"
        if blow.attack in WEAPON_ATTACKS:
            sound = WEAPON_SOUNDS.get(attacker.name, sound)
        self._play(sound, blow.x)

    def _guard(self, blow: Struck) -> None:
        facing, at = self.session.world.fighters[blow.seat].facing, (blow.x, blow.y, FRONT)
        self.particles.emit(GUARD_FLARE, at)
        self.particles.emit(GUARD_SPARKS, at, 90 + 60 * facing)
        self.shields[blow.seat].pop(blow.x - 0.15 * facing, blow.y, 0.7, facing)
        self.camera.shake(0.02)
        self._play("guard", blow.x)

    def _dust(self, x: float, burst: Burst = DUST) -> None:
        for toward in (12, 168):
            self.particles.emit(burst, (x, 0.08, FRONT), toward)

    def _play_music(self) -> None:
        fighting = self.session.world.phase in (Phase.CALL, Phase.FIGHT)
        self.session.audio.music("brawl", 0.6 if fighting else 0.25)

    def _play(self, sound: str, x: float, pitch: float = 1.0) -> None:
        self.session.audio.play(sound, pan=0.7 * x / WALL, pitch=pitch)
