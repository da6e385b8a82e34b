"""What each event looks and sounds like."""

import math
from dataclasses import replace
from typing import Any

from ursina import color as ursina_color
from ursina import time

from common import Session
from common.gfx import Burst, Layer, Particles, draw, fade
from common.hud import FloatingText
from neon_smash.rules import tuning
from neon_smash.rules.attacks import Move
from neon_smash.rules.events import (
    Attacked,
    Did,
    HazardChanged,
    Hit,
    KnockedOut,
    PropHit,
    ShotChanged,
)
from neon_smash.rules.hazard_kinds import HAZARDS
from neon_smash.rules.moves import SHOTS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.world import World
from neon_smash.view.camera import ArenaCamera
from neon_smash.view.flying_art import sprite
from neon_smash.view.furniture import FINISHES
from neon_smash.view.ink import CYAN, GOLD, RAINBOW, WHITE, circle, neon
from neon_smash.view.looks import LOOKS

type Place = tuple[float, float]

HEAVY = 10  # A blow of this much damage sounds and shakes like a smash.
RING_SECONDS, RING_RADIUS, RINGS = 0.26, 100, 5
ELEMENTS = {
    "impact": ("#ffb08a", GOLD),
    "blade": ("#e0d4ff", "#b8ffd8"),
    "plasma": (CYAN, "#8fa8ff"),
    "shock": ("#ffe94a", "#7ff6ff"),
    "magic": ("#c07bff", "#ff8ade"),
    "fire": ("#ff6a1c", "#ffc040", "#ff3c28"),
    "stone": ("#d9a066", "#a88464"),
    "rainbow": RAINBOW,
    "cloud": ("#ffe0f8", "#e4d4ff"),
    "number": ("#ffdf3a", "#b45cff"),
    "ice": ("#9fe8ff", "#d8f6ff"),
}

SPARKS = Burst((WHITE,), 12, speed=620, size=3.4, life=0.32, spread=130, drag=5, stretch=6)
SHARDS = Burst((WHITE,), 16, speed=460, size=10, life=0.8, gravity=800, spin=600)
FLASH = Burst((WHITE,), 1, speed=0, size=130, life=0.2, grow=0.5, soft=True, light=True)
DUST = Burst(("#c8d4ff70",), 6, speed=170, size=20, life=0.36, spread=180, drag=6, soft=True)
FLAMES = Burst(ELEMENTS["fire"], 12, speed=300, size=54, life=0.45, drag=5, soft=True, light=True)
BLAST = Burst((WHITE,), 44, speed=1700, size=8, life=0.7, spread=44, drag=3, stretch=12, light=True)
STREAK = Burst((WHITE,), 1, 90, size=44, life=0.36, spread=6, stretch=2.6, soft=True, light=True)
GLITTER = Burst((WHITE,), 2, speed=110, size=7, life=0.4, spin=400, light=True)


def pan(x: float) -> float:
    return x / tuning.BLAST_SIDE


def element_of(move: Move) -> str:
    return move.strikes[0].blow.element if move.strikes else SHOTS[move.throws[0].shot].blow.element


class Effects(Layer):
    def __init__(self, session: Session[World], camera: ArenaCamera, floats: FloatingText) -> None:
        super().__init__()
        self.session, self.camera, self.floats = session, camera, floats
        self.particles = Particles(self)
        hoop = neon(circle(RING_RADIUS, 32), 4, WHITE, closed=True).as_light()
        self._idle_rings = [draw(hoop, self) for _ in range(RINGS)]
        self._rings: list[tuple[Any, float, float]] = []  # With its final radius and its age.
        for node in self._idle_rings:
            node.hide()
        self._tick = session.world.tick

    def update(self) -> None:
        rings, self._rings = self._rings, []
        brightness = 0.4 if self.session.settings.reduced_flashing else 1.0
        for node, radius, age in rings:
            if age >= RING_SECONDS:
                node.hide()
                self._idle_rings.append(node)
                continue
            left = 1 - age / RING_SECONDS
            node.set_scale(radius / RING_RADIUS * (1 - 0.8 * left**2))
            node.set_alpha_scale(min(1.0, 1.8 * left) * brightness)
            self._rings.append((node, radius, age + time.dt))
        world = self.session.world
        if world.tick // 2 != self._tick // 2:
            self._glitter()
        self._tick = world.tick

    def _glitter(self) -> None:
        """Power gathers in a slow move's wind-up, and spills from a dash or a geyser."""
        for fighter in self.session.world.fighters:
            move = fighter.move
            if move and fighter.frame < move.timing.total - move.timing.recovery:
                charging = move.timing.startup > 12
                if (charging and fighter.frame < move.timing.startup) or move.travel:
                    at = fighter.x + 30 * fighter.facing * charging, fighter.y + tuning.CHEST
                    self._emit(GLITTER, ELEMENTS[element_of(move)], at)
            driven = fighter.launched or (move and move.surges)
            if driven and not self.session.world.freeze and math.hypot(fighter.vx, fighter.vy) > 7:
                heading = math.degrees(math.atan2(-fighter.vy, -fighter.vx))
                color = fade(LOOKS[fighter.kind].color, 0.6)
                self._emit(STREAK, (color,), (fighter.x, fighter.y + tuning.CHEST), heading)
        for hazard in self.session.world.hazards:
            if hazard.kind == "geyser":
                y = hazard.y + HAZARDS["geyser"].half_height * (-1 if hazard.warning else 0.8)
                self._emit(
                    replace(SHARDS, count=2, size=7, spread=90), ELEMENTS["fire"], (hazard.x, y)
                )

    def on_event(self, event: object) -> None:
        play = self.session.audio.play
        match event:
            case Did():
                self._deed(event)
            case Attacked(seat, slot):
                fighter = self.session.world.fighters[seat]
                move = ROSTER[fighter.kind].moves[slot]
                play(element_of(move), pan=pan(fighter.x), pitch=(1.15, 0.8, 1, 0.9)[slot])
                if slot >= 2:
                    play("special", pan=pan(fighter.x))
                for thrown in move.throws[:1]:
                    if thrown.x < 100 and thrown.y < 200:
                        at = fighter.x + thrown.x * fighter.facing, fighter.y + thrown.y
                        self._flash(sprite(thrown.shot).color, at, 90)
            case Hit():
                self._hit(event)
            case KnockedOut():
                self._knockout(event)
            case ShotChanged("sky_bolt", x, _, "armed"):
                play("shock", pan=pan(x), pitch=0.6)
                self.camera.shake(7)
            case ShotChanged(kind, x, y, "burst"):
                self._shatter(SHOTS[kind].blow.element, SHOTS[kind].blow.damage, (x, y))
            case HazardChanged(kind, x, y, "burst"):
                self._shatter(HAZARDS[kind].blow.element, HEAVY, (x, y))
            case HazardChanged(_, x, _, "warned"):
                play("warning", pan=pan(x))
            case HazardChanged(kind, x, _, "began"):
                play(HAZARDS[kind].blow.element, pan=pan(x), pitch=0.7)
                self.camera.shake(5 if kind in ("geyser", "wave") else 0)
            case PropHit(x, y, broke):
                finish = FINISHES[self.session.world.stage]
                shards = SHARDS if broke else replace(SHARDS, count=4, size=6)
                self._emit(shards, (finish.trim, finish.second), (x, y))
                play("block", 0.7, pan(x), 0.6)
                if broke:
                    self._flash(finish.trim, (x, y), 260)
                    self._ring(WHITE, (x, y), 110)

    def _deed(self, did: Did) -> None:
        fighter = self.session.world.fighters[did.seat]
        feet, chest = (fighter.x, fighter.y), (fighter.x, fighter.y + tuning.CHEST)
        color, above = LOOKS[fighter.kind].color, (fighter.x, fighter.y + tuning.HEIGHT + 30)
        sound = {"counter": "parry", "absorb": "cloud"}.get(did.deed, did.deed)
        self.session.audio.play(sound, pan=pan(fighter.x))
        match did.deed:
            case "jump" | "land":
                self.particles.emit(DUST, feet)
            case "air_jump":
                self._ring(color, feet, 44)
            case "block":
                self._emit(replace(SPARKS, spread=360), (color, WHITE), chest)
                self.camera.shake(2)
            case "parry" | "counter":
                self._ring(GOLD, chest, 140)
                self._emit(replace(SPARKS, spread=360, count=20), (GOLD, WHITE), chest)
                self.floats.show("PARRY!" if did.deed == "parry" else "RIPOSTE!", above, GOLD)
                self.camera.shake(5)
            case "absorb":
                self._emit(replace(FLAMES, light=False), ELEMENTS["cloud"], chest)
            case "break":
                self._emit(replace(SHARDS, count=46, speed=760, size=14), (color, WHITE), chest)
                self._flash(color, chest, 380)
                self._ring(color, chest, 240)
                self.floats.show("BREAK!", above, "#ff6b7a")
                self.camera.shake(15)
            case "respawn":
                self._ring(color, chest, 120)
            case "reward":
                self._emit(
                    replace(GLITTER, count=22, speed=300, life=0.7), ("#6bffb0", WHITE), chest
                )
                self._ring("#6bffb0", chest, 100)
                self.floats.show(f"-{tuning.PROP_HEAL}% · SHIELD FULL", above, "#6bffb0")

    def _hit(self, hit: Hit) -> None:
        fighter, blow = self.session.world.fighters[hit.seat], hit.blow
        colors, at = ELEMENTS[blow.element], (fighter.x - hit.direction * 12, fighter.y + 60)
        sparks = replace(SPARKS, count=round(6 + blow.damage * 1.4), speed=480 + blow.damage * 30)
        self._emit(sparks, (*colors, WHITE), at, 90 - hit.direction * (90 - blow.angle))
        self._flash(colors[0], at, 90 + blow.damage * 7)
        if blow.damage >= HEAVY:
            self._ring(colors[0], at, 60 + blow.damage * 3)
        self.camera.shake(1.5 + blow.damage * 0.6)
        play = self.session.audio.play
        play("smash" if blow.damage >= HEAVY else "hit", pan=pan(fighter.x))
        if blow.element == "shock":
            play("shock", pan=pan(fighter.x))

    def _knockout(self, out: KnockedOut) -> None:
        look = LOOKS[self.session.world.fighters[out.seat].kind]
        left, right, bottom, top = self.camera.edges
        at = max(left, min(right, out.x)), max(bottom, min(top, out.y + tuning.CHEST))
        colors = look.color, look.second, WHITE
        inward = math.degrees(math.atan2(tuning.ARENA_HEIGHT / 2 - at[1], -at[0]))
        blast = BLAST if out.off_screen else replace(BLAST, spread=360, speed=1100)
        self._emit(blast, colors, at, inward)
        self._emit(replace(SHARDS, count=26, speed=700), colors, at)
        self._flash(look.color, at, 420)
        self._ring(look.color, at, 280)
        self.floats.show("KO!", (at[0], max(bottom + 150, min(top - 190, at[1] + 130))), GOLD)
        self.camera.shake(18)
        self.session.audio.play("fall", pan=pan(out.x))

    def _shatter(self, element: str, damage: float, at: Place) -> None:
        colors = ELEMENTS[element]
        if element in ("stone", "ice"):
            self._emit(SHARDS, colors, at)
            self.session.audio.play(element, pan=pan(at[0]))
            self.camera.shake(3)
        elif element == "fire" and damage > 5:
            self.particles.emit(FLAMES, at)
            self._ring(colors[0], at, 80)
            self.session.audio.play("boom", pan=pan(at[0]))
        else:
            self._emit(replace(GLITTER, count=7, speed=240), colors, at)

    def _emit(self, burst: Burst, colors: tuple[str, ...], at: Place, toward: float = 90) -> None:
        self.particles.emit(replace(burst, colors=colors), at, toward)

    def _flash(self, color: str, at: Place, size: float) -> None:
        self._emit(replace(FLASH, size=size), (fade(color, 0.55),), at)

    def _ring(self, color: str, at: Place, radius: float) -> None:
        node = self._idle_rings.pop() if self._idle_rings else self._rings.pop(0)[0]
        node.set_pos(*at, 0)
        node.set_color_scale(ursina_color.hex(color))
        node.show()
        self._rings.append((node, radius, 0.0))
