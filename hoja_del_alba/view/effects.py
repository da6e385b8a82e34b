"""What each event looks, sounds and feels like."""

from dataclasses import replace

from common import Session
from common.gfx import Burst, Group
from common.hud import FloatingText
from hoja_del_alba.rules import events, tuning
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.cast import CAST
from hoja_del_alba.view.cast.hero import LOOK as HERO
from hoja_del_alba.view.hero import cuts_downward
from hoja_del_alba.view.landscape import Landscape

CHEST = 44
OVERHEAD = 112
RED = "#ffb3b0"
PRAISE = "#fff3e2"
STREAK_EVERY = 10
SCALE_STEPS = (0, 1, 5, 7, 8, 12, 13, 17, 19, 20)  # Each kill of a streak climbs the tune's scale.

# fmt: off
SPARKS = Burst(("#ffffff", "#fff1b8", "#ffc964"), count=10, speed=380, life=0.35, spread=120,
               gravity=600)
STREAKS = Burst(("#fff6d8",), count=5, speed=620, size=2, life=0.16, spread=90, stretch=11,
                light=True)
FLASH = Burst(("#ffd9a0b0",), count=1, speed=0, size=84, life=0.14, grow=0.4, soft=True, light=True)
ALARM = replace(FLASH, colors=("#ff2a40c0",), size=200, life=0.5)
STING = replace(ALARM, size=120, life=0.2)
CLASH = Burst(("#ffffff", "#ffdf6a", "#ffb030"), count=16, speed=520, size=2.6, life=0.3, drag=7,
              stretch=7, light=True)
DUST = Burst(("#b79ab8c0", "#7e668ec0"), count=9, speed=130, size=5.5, life=0.42, spread=170,
             drag=5)
FOOTFALL = replace(DUST, count=2, speed=60, size=4, spread=50)
# fmt: on


def pan(x: float) -> float:
    return 2 * x / tuning.ARENA_WIDTH - 1


class Effects(Group):
    def __init__(self, session: Session[World], landscape: Landscape) -> None:
        super().__init__()
        self.session = session
        self.audio = session.audio
        self.camera = landscape.camera
        self.particles = landscape.particles
        self.floats = landscape.hud.add(FloatingText(size=24, most=6))
        self.on_jump()

    def on_jump(self) -> None:
        self._footfall = self._footfall_now()
        self._kills: list[events.Killed] = []
        self._praise = ""  # Said once, however many blows it is for.

    def follow_world(self) -> None:
        hero = self.session.world.hero
        footfall = self._footfall_now()
        if footfall != self._footfall and hero.running and not hero.y:
            self.particles.emit(FOOTFALL, (hero.x, 0), toward=90 + 55 * hero.facing)
            self.audio.play("step", pan=pan(hero.x))
        self._footfall = footfall
        if self._kills:  # Those of one cut share a label, where theirs would pile up.
            x = sum(kill.x for kill in self._kills) / len(self._kills)
            points = sum(kill.points for kill in self._kills)
            self.floats.show(f"+{points}", (x, OVERHEAD), self.session.theme.accent)
            self._kills.clear()
        if self._praise:
            height = 0 if hero.y else OVERHEAD
            self.floats.show(self._praise, (hero.x - 24 * hero.facing, height), PRAISE)
            self._praise = ""

    def on_event(self, event: events.Event) -> None:
        hero = self.session.world.hero
        match event:
            case events.Jumped(x) | events.Landed(x):
                self.particles.emit(DUST, (x, 2))
                self.audio.play("jump" if isinstance(event, events.Jumped) else "land", pan=pan(x))
            case events.Swung(x):
                pitch = HERO.voice.swing * (1 if cuts_downward(hero) else 1.15)
                self.audio.play("swing", pan=pan(x), pitch=pitch)
            case events.EnemySwung(x, key):
                self.audio.play("enemy_swing", pan=pan(x), pitch=CAST[key].voice.swing)
            case events.Cut(x, key, direction):
                for burst in (FLASH, STREAKS, SPARKS):
                    self.particles.emit(burst, (x - direction * 10, CHEST), 90 - direction * 70)
                self._jolt(2.5)
                self.audio.play("cut", pan=pan(x), pitch=CAST[key].voice.hurt)
            case events.Parried(x, direction):
                self.particles.emit(CLASH, (x - direction * 30, CHEST + 18))
                self._praise = "¡Parada!"
                self._jolt(4)
                self.audio.play("parry", pan=pan(x))
            case events.Dodged(x):
                self.particles.emit(DUST, (x, 2))
                self._praise = "¡Esquiva!"
                self.audio.play("dodge", pan=pan(x))
            case events.Killed():
                self._kill(event)
            case events.Wounded(damage):
                self._harm(damage, hero.x, CHEST + hero.y)
                self.audio.play("wound", pan=pan(hero.x), pitch=HERO.voice.hurt)
            case events.Leaked(damage):
                self.particles.emit(ALARM, (10, CHEST))
                self._harm(damage, 30, CHEST)
                self.particles.emit(HERO.spray, (hero.x, CHEST + hero.y))
                self.audio.play("leak", pan=-1)
            case events.WaveBegan():
                self.audio.play("wave")
            case events.Fell():
                self._jolt(HERO.fall_shake)
                self.audio.music(None)
                self.audio.play("fall", pitch=HERO.voice.fall)

    def _footfall_now(self) -> int:
        return round(2 * self.session.world.hero.x / HERO.gait.step_pair)

    def _kill(self, kill: events.Killed) -> None:
        look = CAST[kill.key]
        self.particles.emit(look.spray, (kill.x, CHEST), toward=90 - kill.direction * 30)
        self._kills.append(kill)
        self._jolt(look.fall_shake)
        self.audio.play("kill", pan=pan(kill.x), pitch=look.voice.fall)
        if step := kill.racha % STREAK_EVERY:
            self.audio.play("racha", pitch=2 ** (SCALE_STEPS[step - 1] / 12))
        else:
            self.audio.play("streak")

    def _harm(self, damage: int, x: float, y: float) -> None:
        self.particles.emit(HERO.spray, (x, y))
        self.particles.emit(STING, (x, y))
        self.floats.show(f"-{damage}", (x, y + 36), RED)
        self._jolt(4 + damage / 4)

    def _jolt(self, pixels: float) -> None:
        self.camera.shake(pixels)
        self.session.rumble(seat=0)
