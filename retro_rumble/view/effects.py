"""Sparks, stamps, lettering, shake and sound: all that an event sets off."""

import random
from dataclasses import dataclass, replace

from common import Session
from common.engine import ursina
from common.gfx import Burst, Particles
from common.hud import FloatingText
from retro_rumble.rules import events as ev
from retro_rumble.rules import tuning
from retro_rumble.rules.moves import SHOTS, TETHER_REACH
from retro_rumble.rules.roster import BASIC_SLOT, ULTIMATE_SLOT
from retro_rumble.rules.world import NOBODY, Fighter, World
from retro_rumble.view.depth import FRONT, at_depth
from retro_rumble.view.scenery import Director
from retro_rumble.view.shots import Pieces
from retro_rumble.view.sprites import (
    BLUE,
    COLORS,
    CYAN,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RAINBOW,
    RED,
    WHITE,
    YELLOW,
)
from retro_rumble.view.staging import act_of

PALETTES = {
    "holo": (CYAN, BLUE, WHITE),
    "snack": (ORANGE, YELLOW, "#ff6a10"),
    "rosie": (PINK, "#ffc4ea", WHITE),
    "banker": (PURPLE, "#f0a8ff", YELLOW),
    "incident": (WHITE, WHITE, PURPLE),
}
SHOT_OWNERS = {
    "holo": ("screen", "astronaut", "overload"),
    "snack": ("chip", "rage"),
    "rosie": ("heart", "ribbon", "kawaii"),
    "banker": ("star", "grab", "black_hole"),
    "incident": ("eye_beam", "grasp", "wave", "sky_beam"),
}
SHOT_PALETTES = {kind: PALETTES[key] for key, kinds in SHOT_OWNERS.items() for kind in kinds}
SPARKS = Burst((WHITE,), 14, speed=13, size=0.19, life=0.45, gravity=16, drag=3)
BLAST = Burst((WHITE,), 46, speed=19, size=0.26, life=0.8, gravity=5, drag=3)
TRAIL = Burst((WHITE,), 1, speed=1.2, size=0.2, life=0.45)
DUST = Burst(("#b8a0e0", "#7a60b0"), 7, speed=4, size=0.2, life=0.35, spread=170)
SODA = Burst(
    (GREEN, "#c4ff8a", "#12b83a"), 5, speed=9, size=0.22, life=0.5, spread=26, gravity=26, drag=1
)
FIZZ = Burst((GREEN, "#c4ff8a"), 1, speed=1.4, size=0.13, life=0.7, spread=20)
FLAME = Burst((RED, RED, ORANGE), 1, speed=4, size=0.24, life=0.5, spread=25)
ROSES = ("#ff2f9c", "#d01c80", PINK)
PETALS = Burst(ROSES, 4, speed=4, size=0.2, life=0.9, gravity=3, spin=400, stretch=1.7)
NEBULA = Burst(("#8a2bff", "#5a1cb8", "#7a2ce0", PURPLE), 5, speed=4, size=0.36, life=0.7)
STATIC = Burst((WHITE, PURPLE), 3, speed=2, size=0.09, life=0.35, spread=0, stretch=9)
CONFETTI = Burst(RAINBOW, 1, speed=3, size=0.2, life=2.2, gravity=5, drag=1, spin=200, grow=0)
BEHIND = 1.2  # The z of the rainbow, which would otherwise hide its maker.
TRAIL_SECONDS = 1 / 40

PASSIVES = {  # Its words, its colour, and how high its stamp goes.
    "shield": ("PIXEL SHIELD", CYAN, 1.5),
    "armor": ("COUCH ARMOR", ORANGE, 0.7),
    "landing": ("SOFT LANDING", "#ffc4ea", 0.25),
    "regen": ("", GREEN, 3.3),
    "veil": ("PHASED", "#d8b0ff", None),
    "sure_feet": ("NO SLIP", GREEN, None),
}
AFFLICTIONS = {
    "stun": ("STUNNED", YELLOW),
    "glitch": ("GLITCHED", WHITE),
    "charm": ("CHARMED", PINK),
    "slip": ("SLIP!", GREEN),
    "rage": ("DAMAGE UP", "#ff7a5c"),
}
BEAT_SOUNDS = {
    "holo": "error",
    "snack": "crunch",
    "rosie": "charm",
    "banker": "star",
    "incident": "glitch",
}
BRIGHT_GAPS = {"impact": 0.5, "blast": 1.0}  # Seconds.
COMBO_CALLED_EVERY = 5
REPEAT_SECONDS = 0.75  # The same words over the same fighter wait this long.


@dataclass
class Stamp:
    name: str
    x: float
    y: float
    size: float = 1.0  # Negative faces left.
    seconds: float = 0.2
    first_size: float = 0.6
    age: float = 0.0


class Stamps(Pieces):
    """Pictures that pop into the air and fade."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session)
        self.live: list[Stamp] = []

    def arrange(self, world: World) -> None:
        self.live = [stamp for stamp in self.live if stamp.age < stamp.seconds]
        for stamp in self.live:
            share = stamp.age / stamp.seconds
            size = stamp.size * (1 - (1 - stamp.first_size) * (1 - share) ** 3)
            self.put(stamp.name, id(stamp), stamp.x, stamp.y, size, alpha=min(1, 2.5 * (1 - share)))
            stamp.age += ursina.time.dt


class Effects(Stamps):
    def __init__(
        self, session: Session[World], director: Director, particles: Particles, words: FloatingText
    ) -> None:
        super().__init__(session)
        self.director, self.particles, self.words = director, particles, words
        self._next_trail = 0.0
        self._due: dict[str, float] = {}
        self._said: dict[tuple[int, str], float] = {}

    def on_event(self, event: object) -> None:
        fighters = self.session.world.fighters
        match event:
            case ev.Jumped(seat) | ev.Landed(seat):
                self._spray(DUST, fighters[seat].x, fighters[seat].y + 0.1)
                self._play("jump" if isinstance(event, ev.Jumped) else "land", fighters[seat].x)
            case ev.MoveBegan(seat, slot):
                self._begin(fighters[seat], slot)
            case ev.MoveStruck(seat, slot):
                self._strike(fighters[seat], slot)
            case ev.Blinked(seat, x, y):
                smoke = replace(
                    BLAST, colors=("#14101c", "#3a364c", ORANGE), speed=7, size=0.5, count=24
                )
                self._spray(smoke, x, y + 1.3)
                self._spray(smoke, fighters[seat].x, fighters[seat].y + 1.3)
                self._play("blink", x)
            case ev.Hit():
                self._hit(event)
            case ev.PassiveFired(seat, name):
                self._passive(fighters[seat], name)
            case ev.Afflicted(seat, ailment):
                self._say(fighters[seat], *AFFLICTIONS[ailment])
                self._play(ailment, fighters[seat].x)
                if ailment == "slip":
                    self._spray(replace(SODA, count=18, spread=110), fighters[seat].x, 0.2)
            case ev.Healed(seat, amount):
                self._say(fighters[seat], f"+{amount:.0f} HP", GREEN)
                self.live.append(
                    Stamp("heal", fighters[seat].x - 0.8, fighters[seat].y + 2.4, seconds=0.5)
                )
            case ev.MeterFilled(seat):
                self._say(fighters[seat], "ULT READY", "#ff9df0")
                self._play("ready", fighters[seat].x)
            case ev.ShotEvent():
                self._shot(event)
            case ev.FinisherBegan(winner):
                self.director.camera.shake(0.08)
                self.session.audio.music("rumble", 0.25)
                self._play("heavy_hit", 0)
                self._play(f"{fighters[winner].key}.finisher", fighters[winner].x)
            case ev.FinisherBeat() | ev.Vanished():
                self._finisher_burst(event.number if isinstance(event, ev.FinisherBeat) else None)

    def arrange(self, world: World) -> None:
        super().arrange(world)
        if self.session.time >= self._next_trail and ursina.time.dt:
            self._next_trail = self.session.time + TRAIL_SECONDS
            self._leave_trails(world)

    def _leave_trails(self, world: World) -> None:
        for fighter in world.fighters:
            x, y, move = fighter.x, fighter.y, fighter.move
            if fighter.dashing:
                self._dash_trail(fighter)
            if fighter.rage:
                self._spray(FLAME, x + random.uniform(-0.8, 0.8), y + random.uniform(0.3, 2.6))
            if fighter.glitch:
                self._spray(STATIC, x + random.uniform(-0.6, 0.6), y + random.uniform(0, 2.8), 0)
            if move and move.casts == "puddle" and move.timing.is_active(fighter.frame):
                self._spray(SODA, x + fighter.facing * 1.3, y + 1.7, 90 - fighter.facing * 100)
        if world.phase == "ko":
            self._spray(CONFETTI, world.fighters[world.winner].x + random.uniform(-7, 7), 6)
        flying = [shot for shot in world.shots if shot.age > 0 and (shot.vx or shot.vy)]
        for shot in random.sample(flying, min(2, len(flying))):
            self._spray(replace(TRAIL, colors=SHOT_PALETTES[shot.kind], count=2), shot.x, shot.y)
        for puddle in world.puddles:
            if random.random() < 0.25:
                self._spray(FIZZ, puddle.x + random.uniform(-1, 1) * puddle.half_width, 0.1)

    def _dash_trail(self, fighter: Fighter) -> None:
        x, y = fighter.x - fighter.facing * 0.7, fighter.y
        if fighter.key == "holo":
            for n, color in enumerate(RAINBOW):
                stripe = Burst(
                    (color,), 1, speed=0, size=0.27, life=0.55, spread=0, stretch=4.6, grow=-0.3
                )
                self.particles.emit(stripe, (x, y + 2.0 - n * 0.26, BEHIND), 0)
        elif fighter.key == "incident":
            for _ in range(2):
                self._spray(STATIC, x, y + random.uniform(0, 3.2), 0)
        else:
            for height in (0.7, 1.8):
                self._spray(PETALS if fighter.key == "rosie" else NEBULA, x, y + height)

    def _begin(self, fighter: Fighter, slot: int) -> None:
        self._play(f"{fighter.key}.{slot}", fighter.x, 0.45 if slot == BASIC_SLOT else 0.9)
        if slot == ULTIMATE_SLOT:
            self._play("ultimate", fighter.x)
            self.live.append(Stamp(f"{fighter.key}_ring", fighter.x, fighter.y + 1.4, 0.8, 0.45, 7))

    def _strike(self, fighter: Fighter, slot: int) -> None:
        move = fighter.brawler.moves[slot]
        if move.style in ("strike", "blink"):
            x = fighter.x + fighter.facing * (move.box.x + move.box.half_width - 0.2)
            self.live.append(Stamp(f"{fighter.key}_slash", x, fighter.y + 1.55, fighter.facing))
        sound = {"strike": "swing", "blink": "swing", "dash": "dash"}.get(move.style)
        if sound := "puddle" if move.casts == "puddle" else sound:
            self._play(sound, fighter.x)

    def _hit(self, hit: ev.Hit) -> None:
        fighters = self.session.world.fighters
        victim, heavy = fighters[hit.seat], hit.damage >= 6
        x, y = victim.x - hit.direction * 0.5, victim.y + 1.6
        colors = PALETTES["incident" if hit.by == NOBODY else fighters[hit.by].key]
        sparks = replace(SPARKS, colors=colors, count=8 + round(hit.damage * 1.5), spread=160)
        if self._is_due("impact"):
            self.live.append(Stamp("impact", x, y, 0.55 + hit.damage * 0.07, 0.16, 0.4))
            self.director.camera.shake(0.025 + hit.damage * 0.008)
        else:
            sparks = replace(sparks, count=5)
        self._spray(sparks, x, y, 90 - hit.direction * 65)
        self._play("heavy_hit" if heavy else "hit", x)
        if hit.by != NOBODY and hit.combo % COMBO_CALLED_EVERY == 0:
            self._say(fighters[hit.by], f"{hit.combo} HITS!", colors[0])
        if hit.damage >= 0.5:
            at = victim.x + hit.direction * 1.7, victim.y + 2.3
            self.words.show(f"-{hit.damage:.0f}", at, YELLOW if heavy else WHITE)

    def _passive(self, fighter: Fighter, name: str) -> None:
        words, color, height = PASSIVES[name]
        if not words or self._say(fighter, words, color):
            self._play(name, fighter.x)
            if height is not None:
                x = fighter.x + fighter.facing * 0.85 * (name == "shield")
                self.live.append(Stamp(name, x, fighter.y + height, seconds=0.45))
        if name == "shield":
            self._spray(replace(SPARKS, colors=PALETTES["holo"]), fighter.x, fighter.y + 1.5)

    def _shot(self, event: ev.ShotEvent) -> None:
        kind, colors = SHOTS[event.kind], SHOT_PALETTES[event.kind]
        if event.what == "appeared":
            if event.kind in TETHER_REACH:
                self._play("tether", event.x)
            elif event.kind == "black_hole" or not kind.pulses:
                self._play(event.kind, event.x)
            if event.kind == "wave" and self._is_due("blast"):
                self.director.camera.shake(0.04)
        elif event.what == "burst":
            heavy = event.kind == "astronaut"
            self._spray(
                replace(BLAST if heavy else SPARKS, colors=colors, speed=9), event.x, event.y
            )
        elif kind.pulses or event.kind == "sky_beam":
            if self._is_due("blast"):
                self._spray(replace(BLAST, colors=colors), event.x, event.y)
                self.director.camera.shake(0.14)
            self._play("error" if event.kind == "overload" else "boom", event.x)

    def _finisher_burst(self, beat: int | None) -> None:
        """With no beat it is the last and largest."""
        world = self.session.world
        winner = world.fighters[world.winner]
        loser = world.rival_of(winner)
        if winner.key == "snack" and beat is not None and beat % 2:
            return
        act = act_of(replace(world, phase_age=world.phase_age - 1), loser.seat, 0)
        x, y = loser.x + winner.facing * act.x, act.y + tuning.BODY.y * act.up
        kind = (
            replace(PETALS, speed=14, life=1.0, size=0.16)
            if winner.key == "rosie"
            else replace(BLAST, speed=12)
        )
        self._spray(
            replace(kind, colors=PALETTES[winner.key], count=70 if beat is None else 12), x, y
        )
        if beat is None or beat % 4 == 0:
            self.live.append(
                Stamp(f"{winner.key}_ring", x, y, 5.5 if beat is None else 2.4, 0.4, 0.1)
            )
        self.director.camera.shake(0.12 if beat is None else 0.03)
        pitch = 1 + (beat or 0) * 0.05
        self.session.audio.play("boom" if beat is None else BEAT_SOUNDS[winner.key], 0.7, 0, pitch)
        if winner.key == "snack":
            self._say(winner, "GULP!" if beat is None else "CRUNCH!", COLORS["snack"])

    def _is_due(self, kind: str) -> bool:
        """Spaces out the bright effects of a volley, which would otherwise strobe."""
        if self.session.time < self._due.get(kind, 0):
            return False
        self._due[kind] = self.session.time + BRIGHT_GAPS[kind]
        return True

    def _say(self, fighter: Fighter, words: str, color: str) -> bool:
        if self.session.time < self._said.get((fighter.seat, words), 0):
            return False
        self._said[fighter.seat, words] = self.session.time + REPEAT_SECONDS
        self.words.show(words, (fighter.x, fighter.y + 3.2), color)
        return True

    def _spray(self, burst: Burst, x: float, y: float, toward: float = 90) -> None:
        self.particles.emit(burst, at_depth(x, y, FRONT), toward)

    def _play(self, sound: str, x: float, volume: float = 1.0) -> None:
        self.session.audio.play(sound, volume, (x - self.director.middle) / tuning.EDGE)
