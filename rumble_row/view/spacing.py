"""Keeps two figures from being drawn through each other. The models are wider than their bodies.

The rules know none of this: a hit box stays where it is when a fist stops short of it.
"""

import math

from common.gfx import Pose, ease
from rumble_row.rules import tuning
from rumble_row.rules.world import FLOORED, Fighter, State
from rumble_row.view.cast import CAST
from rumble_row.view.poses import LIMBS

FACE = 0.36  # Metres from the neck to the nose.
DAYLIGHT = 0.34  # Between two who are chest to chest.
SINKS_IN = 0.8  # The share of the other's half width that a fist or foot is drawn into.
ADVANCING = (State.ATTACK, State.DASH)


def spaced(stance: Pose, fighter: Fighter, foe: Fighter) -> tuple[Pose, float]:
    """The stance with no limb out through the other's back, and how far forward to draw it."""
    if fighter.state in FLOORED:
        sprawl = min(1.0, stance.get("tumble", 0) / 90)
        return stance, sprawl * max(0.0, -fighter.x * fighter.facing - (tuning.WALL - 1))
    ahead = (foe.x - fighter.x) * fighter.facing
    if not 0 < ahead < 3.5:
        return stance, 0.0
    step = -_crowding(stance, fighter, foe, ahead)
    if foe.state in FLOORED and not foe.airborne:
        return stance, step
    return _stopped(stance, fighter, foe, ahead - step), step


def _crowding(stance: Pose, fighter: Fighter, foe: Fighter, ahead: float) -> float:
    """How far its chest or face is past its share of the room between them."""
    build = CAST[fighter.name].build
    half_width = fighter.character.half_width
    face = (build.torso + build.neck) * math.sin(math.radians(stance["lean"])) + FACE
    room = ahead - half_width - foe.character.half_width - DAYLIGHT
    share = 0.5 if room < 0 or foe.state in ADVANCING else 1.0
    past = stance.get("shift", 0) + max(0.0, face - half_width) - room * share
    return max(0.0, past) * ease(2 - abs(foe.y - fighter.y)) * ease(ahead / 0.5)


def _stopped(stance: Pose, fighter: Fighter, foe: Fighter, ahead: float) -> Pose:
    build = CAST[fighter.name].build
    stopped = dict(stance)
    limit = ahead - foe.character.half_width * (1 - SINKS_IN)
    height = tuning.CROUCH_HEIGHT if foe.crouched else foe.character.height
    for limb in LIMBS:
        end = build.tip(limb, stance)
        if end.real > limit and stance[limb.x] > limb.drawn_back:
            up = fighter.y + end.imag - foe.y
            through = (end.real - limit) * ease((height - up) / 0.2 + 0.5) * ease(up / 0.2 + 1)
            stopped[limb.x] = max(limb.drawn_back, stance[limb.x] - through / build.length(limb))
    return stopped
