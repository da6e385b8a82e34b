"""Sparks, flourishes, lettering, shake, rumble and sound: all that an event sets off."""

import random
from dataclasses import dataclass, replace
from functools import partial

from common import Session
from common.engine import ursina
from common.gfx import Group, Particles, Shape
from common.hud import FloatingText, Hud
from retro_rumble.rules import events, tuning
from retro_rumble.rules.moves import BASIC_SLOT, ULTIMATE_SLOT
from retro_rumble.rules.world import NOBODY, Fighter, World
from retro_rumble.view import art, bursts, palette
from retro_rumble.view.camera import MatchCamera
from retro_rumble.view.cast import CAST
from retro_rumble.view.finisher import act_of
from retro_rumble.view.palette import BLUSH, CYAN, GREEN, ORANGE, PINK, WHITE, YELLOW
from retro_rumble.view.pieces import Flourish, Flourishes
from retro_rumble.view.shot_looks import SHOT_LOOKS
from retro_rumble.view.widgets import Tag


@dataclass(frozen=True, kw_only=True)
class Callout:
    """How a passive or an affliction shows. Its sound has its name."""

    words: str = ""
    color: str = WHITE
    flourish: Shape | None = None
    ahead: float = 0.0  # The flourish's place, from the fighter's feet.
    up: float = 0.0


CALLOUTS = {
    "shield": Callout(words="PIXEL SHIELD", color=CYAN, flourish=art.SHIELD, ahead=0.85, up=1.5),
    "armor": Callout(words="COUCH ARMOR", color=ORANGE, flourish=art.COUCH, up=0.7),
    "landing": Callout(words="SOFT LANDING", color=BLUSH, flourish=art.CLOUD, up=0.25),
    "regen": Callout(flourish=art.COIN, up=3.3),
    "veil": Callout(words="PHASED", color="#d8b0ff"),
    "sure_feet": Callout(words="NO SLIP", color=GREEN),
    "stun": Callout(words="STUNNED", color=YELLOW),
    "glitch": Callout(words="GLITCHED"),
    "charm": Callout(words="CHARMED", color=PINK),
    "slip": Callout(words="SLIP!", color=GREEN),
    "rage": Callout(words="DAMAGE UP", color="#ff7a5c"),
}
TRAIL_SECONDS = 1 / 40
IMPACT_GAP, BLAST_GAP = 0.5, 1.0  # Seconds between bright effects, or a volley would strobe.
REPEAT_GAP = 0.75  # Between the same words over the same fighter.
HEAVY_DAMAGE = 8
HEAVIEST = 14  # Damage, beyond which a hit looks no larger.
COMBO_CALLED_EVERY = 5


class Effects(Group):
    def __init__(self, session: Session[World], camera: MatchCamera, particles: Particles) -> None:
        super().__init__()
        self.session = session
        self.camera = camera
        self.particles = particles
        self._spray = partial(bursts.spray, particles)
        self.words = Hud(session.theme).add(FloatingText(most=4, label=Tag))
        self.flourishes = Flourishes(session)
        self._due: dict[object, float] = {}  # When each thing that is spaced out may next happen.
        self._play_music()

    def on_jump(self) -> None:
        self._due.clear()
        self._play_music()

    def on_event(self, event: events.Event) -> None:
        fighters = self.session.world.fighters
        match event:
            case events.Jumped(seat) | events.Landed(seat):
                self._spray(bursts.DUST, fighters[seat].x, fighters[seat].y + 0.1)
                self._play("jump" if isinstance(event, events.Jumped) else "land", fighters[seat].x)
            case events.MoveBegan(seat, slot):
                self._begin(fighters[seat], slot)
            case events.MoveStruck(seat, slot):
                self._strike(fighters[seat], slot)
            case events.Missed(seat):
                self._say(fighters[seat], "MISS", palette.MUTED)
                self._play("miss", fighters[seat].x)
            case events.Blinked(seat, x, y):
                self._spray(bursts.SMOKE, x, y + tuning.BODY.y)
                self._spray(bursts.SMOKE, fighters[seat].x, fighters[seat].y + tuning.BODY.y)
                self._play("blink", x)
            case events.Hit():
                self._hit(event)
            case events.PassiveFired(seat, name):
                self._passive(fighters[seat], name)
            case events.Afflicted(seat, ailment):
                self._say(fighters[seat], CALLOUTS[ailment].words, CALLOUTS[ailment].color)
                self._play(ailment, fighters[seat].x)
                if ailment == "slip":
                    self._spray(replace(bursts.SODA, count=18, spread=110), fighters[seat].x, 0.2)
            case events.Healed(seat, amount):
                healed = fighters[seat]
                self._say(healed, f"+{amount:.0f} HP", GREEN)
                self.flourishes.add(Flourish(art.PLUS, healed.x - 0.8, healed.y + 2.4, seconds=0.5))
            case events.MeterFilled(seat):
                self._say(fighters[seat], "ULT READY", palette.ULTIMATE_PINK)
                self._play("warning" if seat else "ready", fighters[seat].x)
            case events.ShotEvent():
                self._shot(event)
            case events.FinisherBegan(winner):
                self.camera.shake(0.08)
                self._play_music()
                self._play("heavy_hit", x=0)
                self._play(f"{fighters[winner].key}.finisher", fighters[winner].x)
            case events.FinisherBeat(number):
                self._beat(fighters[self.session.world.winner], number)
            case events.Vanished():
                self._vanish(fighters[self.session.world.winner])

    def update(self) -> None:
        if not ursina.time.dt or not self._is_due("trails", TRAIL_SECONDS):
            return
        world = self.session.world
        for fighter in world.fighters:
            self._leave_trails(fighter)
        if world.phase == "ko":
            self._spray(bursts.CONFETTI, world.fighters[world.winner].x + random.uniform(-7, 7), 6)
        flying = [shot for shot in world.shots if shot.age > 0 and (shot.vx or shot.vy)]
        for shot in random.sample(flying, min(2, len(flying))):
            self._spray(replace(bursts.TRAIL, colors=SHOT_LOOKS[shot.kind].sparks), shot.x, shot.y)
        for puddle in world.puddles:
            if random.random() < 0.25:
                self._spray(bursts.FIZZ, puddle.x + random.uniform(-1, 1) * puddle.half_width, 0.1)

    def _leave_trails(self, fighter: Fighter) -> None:
        x, y, facing = fighter.x, fighter.y, fighter.facing
        if fighter.dashing:
            CAST[fighter.key].dash_trail(self.particles, x - facing * 0.7, y)
        if fighter.rage:
            self._spray(bursts.FLAME, x + random.uniform(-0.8, 0.8), y + random.uniform(0.3, 2.6))
        if fighter.glitch:
            at = x + random.uniform(-0.6, 0.6), y + random.uniform(0, 2.8)
            self._spray(bursts.STATIC, *at, toward=0)
        if (move := fighter.move) and move.sprays_soda and move.timing.is_active(fighter.frame):
            self._spray(bursts.SODA, x + facing * 1.3, y + 1.7, toward=90 - facing * 100)

    def _begin(self, fighter: Fighter, slot: int) -> None:
        x, y = fighter.x, fighter.y + 1.4
        self._play(f"{fighter.key}.{slot}", x, volume=0.45 if slot == BASIC_SLOT else 0.9)
        if slot == ULTIMATE_SLOT:
            self._play("ultimate", x)
            ring = art.ring(CAST[fighter.key].color)
            self.flourishes.add(Flourish(ring, x, y, size=0.8, seconds=0.45, opens_at=7))

    def _strike(self, fighter: Fighter, slot: int) -> None:
        move = fighter.character.moves[slot]
        if move.style in ("strike", "blink"):
            x = fighter.x + fighter.facing * (move.box.x + move.box.half_width - 0.2)
            slash = art.slash(CAST[fighter.key].color)
            self.flourishes.add(Flourish(slash, x, fighter.y + tuning.HAND_Y, size=fighter.facing))
            self._play("swing", fighter.x)
        elif move.style == "dash":
            self._play("dash", fighter.x)
        elif move.sprays_soda:
            self._play("puddle", fighter.x)

    def _hit(self, hit: events.Hit) -> None:
        fighters = self.session.world.fighters
        victim = fighters[hit.seat]
        heavy = hit.damage >= HEAVY_DAMAGE
        weight = min(hit.damage, HEAVIEST)
        x, y = victim.x - hit.direction * 0.5, victim.y + 1.6
        colors = palette.WHITE_SPARKS if hit.by == NOBODY else CAST[fighters[hit.by].key].sparks
        sparks = replace(bursts.SPARKS, colors=colors, count=5, spread=160)
        if self._is_due("impact", IMPACT_GAP):
            sparks = replace(sparks, count=8 + round(weight * 1.5))
            size = 0.55 + weight * 0.05
            self.flourishes.add(Flourish(art.IMPACT, x, y, size, seconds=0.16, opens_at=0.4))
            self.camera.shake(0.025 + weight * 0.008)
        self.session.rumble(hit.seat)
        self._spray(sparks, x, y, toward=90 - hit.direction * 65)
        self._play("heavy_hit" if heavy else "hit", x)
        if hit.by != NOBODY and hit.combo % COMBO_CALLED_EVERY == 0:
            self._say(fighters[hit.by], f"{hit.combo} HITS!", colors[0])
        if hit.is_punish and self._say(fighters[hit.by], "PUNISH!", YELLOW):
            self._play("punish", x)
        if hit.damage >= 0.5:
            at = victim.x + hit.direction * 1.7, victim.y + 2.3
            self.words.show(f"-{hit.damage:.0f}", at, YELLOW if heavy else WHITE)

    def _passive(self, fighter: Fighter, name: events.PassiveName) -> None:
        callout = CALLOUTS[name]
        if not callout.words or self._say(fighter, callout.words, callout.color):
            self._play(name, fighter.x)
            if callout.flourish:
                x, y = fighter.x + fighter.facing * callout.ahead, fighter.y + callout.up
                self.flourishes.add(Flourish(callout.flourish, x, y, seconds=0.45))
        if name == "shield":  # It stands in for the sparks of a hit.
            sparks = replace(bursts.SPARKS, colors=palette.CYAN_SPARKS)
            self._spray(sparks, fighter.x, fighter.y + callout.up)

    def _shot(self, event: events.ShotEvent) -> None:
        look = SHOT_LOOKS[event.kind]
        match event.what:
            case "appeared":
                if look.sound:
                    self._play(look.sound, event.x)
                if look.shakes and self._is_due("blast", BLAST_GAP):
                    self.camera.shake(0.04)
            case "burst":
                self._spray(replace(look.burst, colors=look.sparks, speed=9), event.x, event.y)
            case "pulsed" if look.blast_sound:
                if self._is_due("blast", BLAST_GAP):
                    self._spray(replace(bursts.BLAST, colors=look.sparks), event.x, event.y)
                    self.camera.shake(0.14)
                self._play(look.blast_sound, event.x)

    def _beat(self, winner: Fighter, number: int) -> None:
        look = CAST[winner.key]
        if number % look.finisher.beat_gap == 0:
            self._shower(winner, count=12, ring_size=2.4 if number % 4 == 0 else 0)
            self.camera.shake(0.03)
            self.session.audio.play(look.finisher.sound, volume=0.7, pitch=1 + number * 0.05)
            self._say(winner, look.finisher.beat_cry, look.color)

    def _vanish(self, winner: Fighter) -> None:
        look = CAST[winner.key]
        self._shower(winner, count=70, ring_size=5.5)
        self.camera.shake(0.12)
        self.session.audio.play("boom", volume=0.7)
        self._say(winner, look.finisher.last_cry, look.color)

    def _shower(self, winner: Fighter, *, count: int, ring_size: float) -> None:
        """Over the loser, where it was last seen."""
        look = CAST[winner.key]
        loser = self.session.world.rival_of(winner)
        act = act_of(self.session.world, loser.seat, fraction=-1)
        x, y = loser.x + winner.facing * act.x, act.y + tuning.BODY.y * act.up
        self._spray(replace(look.finisher.burst, colors=look.sparks, count=count), x, y)
        self.flourishes.add(
            Flourish(art.ring(look.color), x, y, ring_size, seconds=0.4, opens_at=0.1)
        )

    def _is_due(self, what: object, gap: float) -> bool:
        """If it is, it next will be `gap` seconds from now."""
        if self.session.time < self._due.get(what, 0):
            return False
        self._due[what] = self.session.time + gap
        return True

    def _say(self, fighter: Fighter, words: str, color: str) -> bool:
        if not words or not self._is_due((fighter.seat, words), REPEAT_GAP):
            return False
        self.words.show(words, (fighter.x, fighter.y + 3.2), color)
        return True

    def _play(self, sound: str, x: float, volume: float = 1.0) -> None:
        self.session.audio.play(sound, volume, pan=(x - self.camera.middle) / tuning.EDGE)

    def _play_music(self) -> None:
        fighting = self.session.world.phase == "fight"
        self.session.audio.music("rumble", volume=0.7 if fighting else 0.25)
