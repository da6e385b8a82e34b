"""What the night's own events look, sound and feel like, and which tune it calls for."""

from dataclasses import replace

from common.gfx import Burst
from hoja_del_alba.rules import events
from hoja_del_alba.rules.moves import MOVES
from hoja_del_alba.rules.world import Night, Phase
from hoja_del_alba.view.cast import CAST
from hoja_del_alba.view.effects import CHEST, CLASH, DUST, FLASH, OVERHEAD, Effects, pan
from hoja_del_alba.view.emblems import color_of

GREEN = "#b8ffc0"
TUNES_BY_HOUR = ("battle", "battle", "moon", "moon", "tiger", "tiger")
TUNES = {Phase.DUEL: "duel", Phase.LULL: "dusk", Phase.SHRINE: "dusk", Phase.DAWN: "dawn"}

# fmt: off
CLANG = replace(CLASH, colors=("#ffffff", "#b8d0ff"), count=8, speed=380, spread=130)
RUBBLE = Burst(("#b79ab8", "#7e668e", "#e8d8f0"), count=26, speed=420, size=8, life=0.6, spread=130,
               gravity=1100, spin=400)
SMOKE = Burst(("#8a6cf0c0", "#d0305ca0"), count=14, speed=110, size=30, life=0.5, soft=True)
MOTES = Burst(("#fff1b8", "#ffc964"), count=22, speed=170, size=7, life=1, gravity=-130, drag=3,
              soft=True, light=True)
# fmt: on


def tune_for(night: Night) -> str:
    return TUNES.get(night.phase) or TUNES_BY_HOUR[night.hour]


class NightEffects(Effects):
    def on_jump(self) -> None:
        super().on_jump()
        self._tune = ""

    def follow_world(self) -> None:
        super().follow_world()
        world = self.session.world
        assert world.night is not None
        if world.hero.health and (tune := tune_for(world.night)) != self._tune:
            self._tune = tune
            self.audio.music(tune, volume=0.8)

    def on_event(self, event: events.Event) -> None:
        super().on_event(event)
        self._on_fighting(event)
        self._on_the_nights_course(event)

    def _on_fighting(self, event: events.Event) -> None:
        match event:
            case events.Guarded(x):
                self.audio.play("guard", pan=pan(x))
            case events.Deflected(x, direction):
                for burst in (FLASH, CLASH):
                    self.particles.emit(burst, (x + direction * 34, CHEST + 10))
                self._praise = "¡Desvío!"
                self._jolt(4)
                self.audio.play("deflect", pan=pan(x))
            case events.Blocked(x, direction):
                self.particles.emit(CLANG, (x - direction * 30, CHEST), 90 + direction * 60)
                self._jolt(1.5)
                self.audio.play("clang", pan=pan(x))
            case events.WoundUp(x, key, move):
                self.audio.play(CAST[key].moves[move].warning, pan=pan(x))
                if MOVES[move].vanishes:
                    self.particles.emit(SMOKE, (x, CHEST + 14))
            case events.Struck(x, key, move):
                self._strike(x, key, move)
            case events.Sheathed(x):
                self.audio.play("sheathe", pan=pan(x))
            case events.DawnCut():
                self._jolt(10)
                self.audio.play("dawn_cut")

    def _strike(self, x: float, key: str, move: str) -> None:
        strokes = CAST[key].moves[move]
        if strokes.sound:
            self.audio.play(strokes.sound, pan=pan(x), pitch=CAST[key].voice.swing ** 0.5)
        if MOVES[move].vanishes:
            self.particles.emit(SMOKE, (x, CHEST + 14))
        elif MOVES[move].footwork:
            self.particles.emit(DUST, (x, 2))
        if strokes.shakes:
            boss = self.session.world.boss
            self.particles.emit(RUBBLE, (x + (boss.facing * strokes.shakes if boss else 0), 4))
            self._jolt(8)

    def _on_the_nights_course(self, event: events.Event) -> None:
        hero = self.session.world.hero
        at = hero.x, hero.y + CHEST
        match event:
            case events.Charged():
                self.particles.emit(MOTES, at)
                self.audio.play("charged")
            case events.Healed(health):
                self.floats.show(f"+{health} de vida", (hero.x, OVERHEAD), GREEN)
                self.audio.play("heal")
            case events.Revived():
                self.particles.emit(replace(MOTES, colors=("#ff7a98", "#ffc964"), count=50), at)
                self._praise = "¡Renaces!"
                self.audio.play("blessing")
            case events.HourBegan():
                self.audio.play("wave")
            case events.DuelBegan():
                self.audio.play("challenge")
            case events.ShrineOpened():
                self.audio.play("streak")
            case events.Pointed():
                self.audio.play("menu_move")
            case events.Blessed(blessing):
                self.particles.emit(replace(MOTES, colors=(color_of(blessing),), count=36), at)
                self.audio.play("blessing")
            case events.DawnBroke():
                self.audio.play("wave", pitch=1.5)
