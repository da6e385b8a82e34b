"""What each event looks and sounds like."""

from dataclasses import replace

from common import Session
from common.gfx import Burst, FlatCamera, Particles
from common.hud import FloatingText
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import (
    Cut,
    EnemySwung,
    Fell,
    Jumped,
    Killed,
    Landed,
    Leaked,
    Swung,
    WaveBegan,
    World,
    Wounded,
)
from hoja_del_alba.view.poses import STEP_PAIR

CHEST = 44
OVERHEAD = 100
RED = "#ffb3b0"
STREAK_EVERY = 10
SCALE_STEPS = (0, 1, 5, 7, 8, 12, 13, 17, 19, 20)  # Each kill of a streak climbs the tune's scale.

SPARKS = Burst(("#ffffff", "#fff1b8", "#ffc964"), 10, speed=380, life=0.35, spread=120, gravity=600)
STREAKS = Burst(("#fff6d8",), 5, speed=620, size=2, life=0.16, spread=90, stretch=11, light=True)
FLASH = Burst(("#ffd9a0b0",), 1, speed=0, size=84, life=0.14, grow=0.4, soft=True, light=True)
DUST = Burst(("#b79ab8c0", "#7e668ec0"), 9, speed=130, size=5.5, life=0.42, spread=170, drag=5)
FOOTFALL = replace(DUST, count=2, speed=60, size=4, spread=50)
BLOOD = Burst(("#ff2f45", "#ff6b5e", "#c81838"), 20, speed=320, size=6, life=0.6, gravity=800)
ALARM = replace(FLASH, colors=("#ff2a40c0",), size=200, life=0.5)
REMAINS = {
    kind: Burst(colors, count, speed=330, size=7.5, life=0.7, spread=200, gravity=640, spin=500)
    for kind, colors, count in (
        ("ronin", ("#22b59b", "#8ff5d8", "#dfba72"), 20),
        ("shade", ("#9b5cf6", "#d9a2ff", "#f0d8ff"), 16),
        ("brute", ("#e0405a", "#ff8f8a", "#e8b25a"), 30),
    )
}


def pan(x: float) -> float:
    return 2 * x / tuning.ARENA_WIDTH - 1


class Effects:
    def __init__(
        self,
        session: Session[World],
        particles: Particles,
        camera: FlatCamera,
        floats: FloatingText,
    ) -> None:
        self.session = session
        self.camera = camera
        self.floats = floats
        self.particles = particles
        self._footfall = round(2 * session.world.hero.x / STEP_PAIR["hero"])
        self._kills: list[Killed] = []

    def update(self) -> None:
        hero = self.session.world.hero
        footfall = round(2 * hero.x / STEP_PAIR["hero"])
        if footfall != self._footfall and hero.running and not hero.y:
            self.particles.emit(FOOTFALL, (hero.x, 0), 90 + 55 * hero.facing)
            self.session.audio.play("step", pan=pan(hero.x))
        self._footfall = footfall
        if kills := self._kills:  # Those of one cut share a label, where theirs would pile up.
            at = sum(kill.x for kill in kills) / len(kills), OVERHEAD
            points = sum(kill.points for kill in kills)
            self.floats.show(f"+{points}", at, self.session.theme.accent)
            kills.clear()

    def start(self, event: object) -> None:
        hero, play, emit = self.session.world.hero, self.session.audio.play, self.particles.emit
        match event:
            case Jumped(x) | Landed(x):
                emit(DUST, (x, 2))
                play("jump" if isinstance(event, Jumped) else "land", pan=pan(x))
            case Swung(x):
                play("swing", pan=pan(x), pitch=1 if hero.swings % 2 else 1.15)
            case EnemySwung(x, kind):
                play("enemy_swing", pan=pan(x), pitch=tuning.KINDS[kind].speed / 92)
            case Cut(x, kind, direction):
                for burst in (FLASH, STREAKS, SPARKS):
                    emit(burst, (x - direction * 10, CHEST), 90 - direction * 70)
                self.camera.shake(2.5)
                play("cut", pan=pan(x), pitch=0.8 if kind == "brute" else 1)
            case Killed():
                self._kill(event)
            case Wounded(damage):
                self._harm(damage, hero.x, CHEST + hero.y)
                play("wound", pan=pan(hero.x))
            case Leaked(damage):
                emit(ALARM, (10, CHEST))
                self._harm(damage, 30, CHEST)
                emit(BLOOD, (hero.x, CHEST + hero.y))
                play("leak", pan=-1)
            case WaveBegan():
                play("wave")
            case Fell():
                self.camera.shake(10)
                self.session.audio.music(None)
                play("fall")

    def _kill(self, kill: Killed) -> None:
        play, stats = self.session.audio.play, tuning.KINDS[kill.kind]
        self.particles.emit(REMAINS[kill.kind], (kill.x, CHEST), 90 - kill.direction * 30)
        self._kills.append(kill)
        self.camera.shake(3 + stats.health)
        play("kill", pan=pan(kill.x), pitch=1.25 - 0.15 * stats.health)
        if kill.racha % STREAK_EVERY:
            play("racha", pitch=2 ** (SCALE_STEPS[kill.racha % STREAK_EVERY - 1] / 12))
        else:
            play("streak")

    def _harm(self, damage: int, x: float, y: float) -> None:
        self.particles.emit(BLOOD, (x, y))
        self.particles.emit(replace(ALARM, size=120, life=0.2), (x, y))
        self.floats.show(f"-{damage}", (x, y + 36), RED)
        self.camera.shake(4 + damage / 4)
