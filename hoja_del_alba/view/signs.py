"""What warns of the night's blows and shows them: signs, marked ground, missiles and trails."""

from functools import cache

import numpy as np

from common import Session, gfx
from common.engine import Entity
from common.gfx import EMPTY, Flat, Shape, ease, fade, join, stroke
from common.sim import DT
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.moves import Answer, Move
from hoja_del_alba.rules.threats import Threat, threat_of, threat_of_missile
from hoja_del_alba.rules.world import Enemy, Missile, World
from hoja_del_alba.view.cast import CAST
from hoja_del_alba.view.cast.archer import arrow
from hoja_del_alba.view.palette import LAMPLIGHT, NIGHT

COLORS = {Answer.DEFLECT: "#ffd24a", Answer.JUMP: "#52dcff", Answer.FLEE: "#ff3c4c"}
CHEVRON = np.array([(-10, -5), (0, 5), (10, -5)])
CROSS = np.array([(-9, -9), (9, 9)])
SPIKES = [(-34, 0), (-26, 10), (-20, 5), (-12, 19), (-6, 9), (4, 30), (10, 12), (15, 17), (20, 0)]
OVER_ITS_HEAD = 12
BEFORE_ITS_FACE = 34
TRAIL_TICKS = 9
FLIGHT_HEIGHT = 46


@cache
def sign(answer: Answer) -> Shape:
    """Each has a shape of its own, so that none depends on its colour."""
    color = COLORS[answer]
    light = gfx.halo(30, 30, fade(color, 0.75), falloff=LAMPLIGHT)
    if answer is Answer.DEFLECT:
        return light + gfx.star(4, 19, 5.4, color) + gfx.star(4, 14, 2.8, "#ffffff")
    lines = [np.add(CHEVRON, (0, lift)) for lift in (5, -5)]
    if answer is Answer.FLEE:
        lines = [CROSS, CROSS * (1, -1)]
    coats = ((8, NIGHT), (5.4, color), (1.8, "#ffffff"))
    return light + join(stroke(line, width, paint) for width, paint in coats for line in lines)


@cache
def marked_ground(answer: Answer) -> Shape:
    """From x = 0 to 1."""
    color = COLORS[answer]
    rows = [[(0, y), (1, y)] for y in (-14, -12, -11.9, 11.9, 12, 14)]
    alphas = (0.9, 0.9, 0.34, 0.34, 0.9, 0.9)
    return gfx.strip(rows, [fade(color, alpha) for alpha in alphas])


def sickle(start: float, end: float, radii: tuple[float, float], color: str) -> Shape:
    edge = gfx.arc(start, end, 14) * radii
    thickness = np.sin(np.linspace(0, np.pi, len(edge)))[:, None]
    rows = [edge * (1 - depth * thickness) for depth in (-0.06, 0, 0.1, 0.42)]
    return gfx.strip(rows, [fade(color, 0), "#ffffff", fade(color, 0.85), fade(color, 0)])


@cache
def missile_shape(kind: str, is_returned: bool) -> Shape:
    """It flies to the right."""
    color = "#ffb030" if is_returned else "#b890ff"
    wake = gfx.halo(46, 7, fade(color if is_returned else "#fff0c0", 0.6), falloff=LAMPLIGHT)
    ice = gfx.gradient((0, 0), (0, 28), "#2f74b8", COLORS[Answer.JUMP], "#ffffff")
    shapes = {
        "arrow": (wake.moved(-20) + arrow(44).moved(-32)).moved(0, FLIGHT_HEIGHT),
        "tremor": gfx.halo(50, 26, "#52dcff80", falloff=LAMPLIGHT) + gfx.polygon(SPIKES, ice),
        "crescent": sickle(-84, 84, (50, 84), color).moved(-36, 76),
    }
    return shapes[kind]


@cache
def trail(kind: str, move: Move) -> Shape:
    """Of one who faces right. It ends where the blow does."""
    color = COLORS[move.answer or Answer.DEFLECT]
    if kind == "low":
        return sickle(-110, 60, (move.reach, 20), color).moved(0, 10)
    if kind == "arc":
        return sickle(-40, 95, (move.reach - 14, move.reach * 0.66), color).moved(10, 50)
    streak = gfx.diamonds([(0, 0, move.reach, 6)], fade(color, 0.7))
    return (streak + gfx.diamonds([(20, 0, move.reach - 20, 2)], "#ffffff")).moved(0, FLIGHT_HEIGHT)


class Signs:
    """One batch under the fighters, and one over them."""

    def __init__(self, session: Session[World], under: Entity, over: Entity) -> None:
        self.session = session
        self.ground = Flat(EMPTY, under)
        self.air = Flat(EMPTY, over)

    def follow_world(self) -> None:
        world = self.session.world
        assert world.night is not None
        ground, air = [], []
        for enemy in world.enemies:
            if move := enemy.move:
                air += _trail_of(enemy, move)
                if threat := threat_of(enemy, world.hero):
                    air += _sign_of(enemy, threat)
                    ground += _ground_of(move, threat)
        for missile in world.night.missiles:
            air += self._in_flight(missile)
        for batch, shapes in ((self.ground, ground), (self.air, air)):
            batch.visible = bool(shapes)
            if shapes:
                batch.shape = join(shapes)

    def _in_flight(self, missile: Missile) -> list[Shape]:
        world = self.session.world
        haste = tuning.RETURN_HASTE if missile.is_returned else 1
        behind = 0 if world.hit_stop else 1 - self.session.fraction
        x = missile.x - missile.facing * missile.shot.speed * haste * DT * behind
        shape = missile_shape(missile.kind, missile.is_returned)
        shapes = [shape.scaled(missile.facing, 1).moved(x)]
        threat = threat_of_missile(missile, world.hero)
        if threat and threat.lands_in <= tuning.TELL:
            shapes.append(_popped(threat).moved(x, FLIGHT_HEIGHT + 30))
        return shapes


def _popped(threat: Threat) -> Shape:
    return sign(threat.answer).scaled(1.4 - 0.4 * ease((tuning.TELL - threat.lands_in) / 6))


def _sign_of(enemy: Enemy, threat: Threat) -> list[Shape]:
    if threat.answer is Answer.FLEE:  # There is no moment to wait for.
        return [sign(threat.answer).moved((threat.left + threat.right) / 2, 30)]
    if threat.lands_in > tuning.TELL:
        return []
    x = enemy.x + enemy.facing * BEFORE_ITS_FACE
    return [_popped(threat).moved(x, enemy.character.height + OVER_ITS_HEAD)]


def _ground_of(move: Move, threat: Threat) -> list[Shape]:
    if move.answer not in (Answer.JUMP, Answer.FLEE):
        return []
    strength = 1 - 0.6 * threat.lands_in / move.timing.startup
    stretch = marked_ground(threat.answer).scaled(threat.right - threat.left, 1)
    return [stretch.moved(threat.left).faded(strength)]


def _trail_of(enemy: Enemy, move: Move) -> list[Shape]:
    kind = CAST[enemy.kind].moves[enemy.plan[0]].trail
    age = (enemy.frame or 0) - move.timing.startup + 1
    if not kind or not 0 <= age < TRAIL_TICKS:
        return []
    shape = trail(kind, move).scaled(enemy.facing, 1).moved(enemy.x)
    return [shape.faded(1 - ease(age / TRAIL_TICKS))]
