"""What each event looks, sounds and feels like."""

import math
from dataclasses import replace

from common import Session
from common.engine import ursina
from common.gfx import Burst, Flat, Layer, Particles, Point, circle, fade
from common.hud import FloatingText
from common.sim import clamp
from neon_smash.rules import events, tuning
from neon_smash.rules.attacks import SLOTS, Move
from neon_smash.rules.hazard_kinds import HAZARDS
from neon_smash.rules.shot_kinds import SHOTS
from neon_smash.rules.verdict import last_to_fall
from neon_smash.rules.world import Fighter, Hazard, World
from neon_smash.view.camera import MatchCamera
from neon_smash.view.colors import look_of
from neon_smash.view.neon import neon
from neon_smash.view.palette import ELEMENTS, GOLD, MINT, RED, WHITE
from neon_smash.view.stages import STAGE_LOOKS

HEAVY = 10  # A blow of this much damage sounds and shakes like a smash.
RING_SECONDS = 0.26
RING_RADIUS = 100
SLOT_PITCHES = (1.15, 0.8, 1, 0.9)
BORROWED_SOUNDS = {"counter": "parry", "absorb": "cloud", "burn": "fire"}  # Others have theirs.
FELT_DEEDS = ("block", "break", "burn")

# Each is given its colours as it is emitted.
SPARKS = Burst((), count=12, speed=620, size=3.4, life=0.32, spread=130, drag=5, stretch=6)
SHARDS = Burst((), count=16, speed=460, size=10, life=0.8, gravity=800, spin=600)
FLASH = Burst((), count=1, speed=0, life=0.2, grow=0.5, soft=True, light=True)
DUST = Burst((), count=6, speed=170, size=20, life=0.36, spread=180, drag=6, soft=True)
FLAMES = Burst((), count=12, speed=300, size=54, life=0.45, drag=5, soft=True, light=True)
BLAST = Burst((), count=44, speed=1700, size=8, life=0.7, spread=44, drag=3, stretch=12, light=True)
STREAK = replace(FLASH, speed=90, size=44, life=0.36, spread=6, stretch=2.6, grow=-0.6)
GLITTER = Burst((), count=2, speed=110, size=7, life=0.4, spin=400, light=True)


def element_of(move: Move) -> str:
    return move.strikes[0].blow.element if move.strikes else SHOTS[move.throws[0].shot].blow.element


class Ring(Flat):
    """It spreads to its `radius` and fades."""

    radius = 0.0
    age = math.inf

    def spread(self, brightness: float) -> None:
        left = 1 - self.age / RING_SECONDS
        self.visible = left > 0
        self.scale = self.radius / RING_RADIUS * (1 - 0.8 * left**2)
        self.alpha = min(1.0, 1.8 * left) * brightness
        self.age += ursina.time.dt


class Effects(Layer):
    def __init__(self, session: Session[World], camera: MatchCamera, floats: FloatingText) -> None:
        super().__init__()
        self.session = session
        self.camera = camera
        self.floats = floats
        seats = range(len(session.world.fighters))
        self.looks = [look_of(session.match.setup, seat) for seat in seats]
        self.particles = Particles(self)
        hoop = neon(circle(32) * RING_RADIUS, 4, WHITE, closed=True).as_light()
        self.rings = [Ring(hoop, self) for _ in range(5)]
        self.on_jump()

    def on_jump(self) -> None:
        self._tick = self.session.world.tick
        for each in self.rings:
            each.visible = False
            each.age = math.inf

    def update(self) -> None:
        for each in self.rings:
            if each.visible:
                each.spread(brightness=0.4 if self.session.settings.reduced_flashing else 1.0)
        world = self.session.world
        if world.tick // 2 != self._tick // 2:
            for fighter in world.fighters:
                self._glitter(fighter)
            for hazard in world.hazards:
                self._spit(hazard)
        self._tick = world.tick

    def _glitter(self, fighter: Fighter) -> None:
        """Power gathers in a slow move's wind-up, and spills from a dash."""
        move = fighter.move
        chest = fighter.y + tuning.CHEST
        if move and fighter.frame < move.timing.total - move.timing.recovery:
            slow = move.timing.startup > 12
            if (slow and fighter.frame < move.timing.startup) or move.travel:
                ahead = 30 * fighter.facing if slow else 0
                self._emit(GLITTER, ELEMENTS[element_of(move)], (fighter.x + ahead, chest))
        driven = fighter.launched or (move and move.surges)
        if driven and not self.session.world.freeze and math.hypot(fighter.vx, fighter.vy) > 7:
            heading = math.degrees(math.atan2(-fighter.vy, -fighter.vx))
            color = fade(self.looks[fighter.seat].color, 0.6)
            self._emit(STREAK, (color,), (fighter.x, chest), heading)

    def _spit(self, hazard: Hazard) -> None:
        kind = HAZARDS[hazard.kind]
        if kind.path == "erupt":
            at = hazard.x, hazard.y + kind.half_height * (-1 if hazard.warning else 0.8)
            self._emit(replace(SHARDS, count=2, size=7, spread=90), ELEMENTS[kind.blow.element], at)

    def on_event(self, event: events.Event) -> None:
        match event:
            case events.Did():
                self._deed(event)
            case events.Attacked(seat, slot):
                self._attack(self.session.world.fighters[seat], slot)
            case events.Hit():
                self._hit(event)
            case events.KnockedOut():
                self._knockout(event)
            case events.ShotChanged(kind, x, _, "armed") if SHOTS[kind].flight == "column":
                self._play("shock", x, pitch=0.6)
                self.camera.shake(7)
            case events.ShotChanged(kind, x, y, "burst"):
                self._shatter(SHOTS[kind].blow.element, SHOTS[kind].blow.damage, (x, y))
            case events.HazardChanged(kind, x, y, "burst"):
                self._shatter(HAZARDS[kind].blow.element, HEAVY, (x, y))
            case events.HazardChanged(_, x, _, "warned"):
                self._play("warning", x)
            case events.HazardChanged(kind, x, _, "began"):
                self._play(HAZARDS[kind].blow.element, x, pitch=0.7)
                self.camera.shake(5 if HAZARDS[kind].path in ("erupt", "flood") else 0)
            case events.PropHit(x, y, broke):
                look = STAGE_LOOKS[self.session.world.stage]
                shards = SHARDS if broke else replace(SHARDS, count=4, size=6)
                self._emit(shards, (look.trim, look.second), (x, y))
                self._play("block", x, volume=0.7, pitch=0.6)
                if broke:
                    self._flash(look.trim, (x, y), size=260)
                    self._ring(WHITE, (x, y), radius=110)

    def _attack(self, fighter: Fighter, slot: int) -> None:
        move = fighter.character.moves[slot]
        self._play(element_of(move), fighter.x, pitch=SLOT_PITCHES[slot])
        if SLOTS[slot] in ("special", "extra"):
            self._play("special", fighter.x)
        for thrown in move.throws[:1]:
            if SHOTS[thrown.shot].flight == "homing":
                self._play("lock", fighter.x)
            if thrown.x < 100 and thrown.y < 200:  # It leaves the hand, and not the sky.
                at = fighter.x + thrown.x * fighter.facing, fighter.y + thrown.y
                self._flash(self.looks[fighter.seat].shots[thrown.shot].color, at, size=90)

    def _deed(self, did: events.Did) -> None:
        fighter = self.session.world.fighters[did.seat]
        feet, chest = (fighter.x, fighter.y), (fighter.x, fighter.y + tuning.CHEST)
        below = fighter.x, fighter.y - 70
        above = fighter.x, fighter.y + tuning.HEIGHT + 30
        color = self.looks[did.seat].color
        self._play(BORROWED_SOUNDS.get(did.deed, did.deed), fighter.x)
        if did.deed in FELT_DEEDS:
            self.session.rumble(did.seat)
        match did.deed:
            case "jump" | "land":
                self._emit(DUST, ("#c8d4ff70",), feet)
            case "drop":
                self._emit(DUST, ("#c8d4ff70",), feet, toward=270)
            case "dive":
                self._emit(replace(SPARKS, count=5, spread=20), (color, WHITE), chest)
            case "dodge":
                self._ring(WHITE, chest, radius=64)
            case "air_jump":
                self._ring(color, feet, radius=44)
            case "block":
                self._emit(replace(SPARKS, spread=360), (color, WHITE), chest)
                self.camera.shake(2)
            case "parry" | "counter":
                self._ring(GOLD, chest, radius=140)
                self._emit(replace(SPARKS, spread=360, count=20), (GOLD, WHITE), chest)
                self.floats.show("PARRY!" if did.deed == "parry" else "RIPOSTE!", above, GOLD)
                self.camera.shake(5)
            case "absorb":
                self._emit(replace(FLAMES, light=False), ELEMENTS["cloud"], chest)
            case "break":
                self._emit(replace(SHARDS, count=46, speed=760, size=14), (color, WHITE), chest)
                self._flash(color, chest, size=380)
                self._ring(color, chest, radius=240)
                self.floats.show("BREAK!", above, RED)
                self.camera.shake(15)
            case "burn":
                self._emit(FLAMES, ELEMENTS["fire"], chest)
                self.floats.show(f"+{tuning.STALEMATE_DAMAGE}%", below, RED)
            case "respawn":
                self._ring(color, chest, radius=120)
            case "reward":
                self._emit(replace(GLITTER, count=22, speed=300, life=0.7), (MINT, WHITE), chest)
                self._ring(MINT, chest, radius=100)
                self.floats.show(f"-{tuning.PROP_HEAL}% · SHIELD FULL", above, MINT)

    def _hit(self, hit: events.Hit) -> None:
        fighter = self.session.world.fighters[hit.seat]
        blow = hit.blow
        colors = ELEMENTS[blow.element]
        at = fighter.x - hit.direction * 12, fighter.y + 60
        sparks = replace(SPARKS, count=round(6 + blow.damage * 1.4), speed=480 + blow.damage * 30)
        self._emit(sparks, (*colors, WHITE), at, 90 - hit.direction * (90 - blow.angle))
        self._flash(colors[0], at, size=90 + blow.damage * 7)
        if blow.damage >= HEAVY:
            self._ring(colors[0], at, radius=60 + blow.damage * 3)
        self.camera.shake(1.5 + blow.damage * 0.6)
        self.session.rumble(hit.seat)
        self._play("smash" if blow.damage >= HEAVY else "hit", fighter.x)
        if blow.element == "shock":
            self._play("shock", fighter.x)

    def _knockout(self, out: events.KnockedOut) -> None:
        look = self.looks[out.seat]
        _, _, bottom, top = self.camera.edges
        at = self.camera.in_sight(out.x, out.y + tuning.CHEST)
        colors = look.color, look.second, WHITE
        inward = math.degrees(math.atan2(tuning.ARENA_HEIGHT / 2 - at[1], -at[0]))
        blast = BLAST if out.off_screen else replace(BLAST, spread=360, speed=1100)
        if last_to_fall(self.session.world):  # Close up and slowed, more would strobe.
            blast = replace(blast, count=16)
        else:
            self._flash(look.color, at, size=420)
            self.camera.shake(18)
        self._emit(blast, colors, at, inward)
        self._emit(replace(SHARDS, count=26, speed=700), colors, at)
        self._ring(look.color, at, radius=280)
        self.floats.show("KO!", (at[0], clamp(at[1] + 130, bottom + 150, top - 190)), GOLD)
        self.session.rumble(out.seat)
        self._play("fall", out.x)

    def _shatter(self, element: str, damage: float, at: Point) -> None:
        colors = ELEMENTS[element]
        if element in ("stone", "ice"):
            self._emit(SHARDS, colors, at)
            self._play(element, at[0])
            self.camera.shake(3)
        elif element == "fire" and damage > 5:
            self._emit(FLAMES, colors, at)
            self._ring(colors[0], at, radius=80)
            self._play("boom", at[0])
        else:
            self._emit(replace(GLITTER, count=7, speed=240), colors, at)

    def _emit(self, burst: Burst, colors: tuple[str, ...], at: Point, toward: float = 90) -> None:
        self.particles.emit(replace(burst, colors=colors), at, toward)

    def _flash(self, color: str, at: Point, size: float) -> None:
        self._emit(replace(FLASH, size=size), (fade(color, 0.55),), at)

    def _ring(self, color: str, at: Point, radius: float) -> None:
        oldest = max(self.rings, key=lambda each: each.age)
        oldest.position = at
        oldest.color = color
        oldest.radius = radius
        oldest.age = 0.0
        oldest.visible = True

    def _play(self, sound: str, x: float, *, volume: float = 1, pitch: float = 1) -> None:
        self.session.audio.play(sound, volume, pan=x / tuning.BLAST_SIDE, pitch=pitch)
