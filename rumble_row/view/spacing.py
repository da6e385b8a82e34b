"""Keeps two figures from being drawn through each other. The models are wider than their bodies.

The rules know none of this: a hit box stays where it is when a fist stops short of it.
"""

import math

from common.gfx import Pose, ease
from rumble_row.rules import tuning
from rumble_row.rules.world import FLOORED, Fighter, State
from rumble_row.view.models import LOOKS
from rumble_row.view.posing import tip

FACE = 0.36  # Metres from the neck to the nose.
DAYLIGHT = 0.34  # Between two who are chest to chest.
SINKS_IN = 0.8  # The share of the other's half width that a fist or foot is drawn into.
DRAWN_BACK = {"l": 0.1, "r": -0.3, "f": 0.3, "b": 0.3}  # The least that each limb is put out.
ADVANCING = (State.ATTACK, State.DASH)


def spaced(pose: Pose, fighter: Fighter, foe: Fighter) -> tuple[Pose, float]:
    """The pose with no limb out through the other's back, and how far forward to draw it."""
    if fighter.state in FLOORED:
        sprawl = min(1.0, pose.get("tumble", 0) / 90)
        return pose, sprawl * max(0.0, -fighter.x * fighter.facing - (tuning.WALL - 1))
    ahead = (foe.x - fighter.x) * fighter.facing
    if not 0 < ahead < 3.5:
        return pose, 0.0
    step = -_crowding(pose, fighter, foe, ahead)
    if foe.state in FLOORED and not foe.airborne:
        return pose, step
    return _stopped(pose, fighter, foe, ahead - step), step


def _crowding(pose: Pose, fighter: Fighter, foe: Fighter, ahead: float) -> float:
    """How far its chest or face is past its share of the room between them."""
    build, half_width = LOOKS[fighter.name].build, fighter.profile.half_width
    face = (build.torso + build.neck) * math.sin(math.radians(pose["lean"])) + FACE
    room = ahead - half_width - foe.profile.half_width - DAYLIGHT
    share = 0.5 if room < 0 or foe.state in ADVANCING else 1.0
    past = pose.get("x", 0) + max(0.0, face - half_width) - room * share
    return max(0.0, past) * ease(2 - abs(foe.y - fighter.y)) * ease(ahead / 0.5)


def _stopped(pose: Pose, fighter: Fighter, foe: Fighter, ahead: float) -> Pose:
    build, stopped = LOOKS[fighter.name].build, dict(pose)
    limit = ahead - foe.profile.half_width * (1 - SINKS_IN)
    height = tuning.CROUCH_HEIGHT if foe.crouched else foe.profile.height
    for limb, least in DRAWN_BACK.items():
        end, channel = tip(limb, pose, build), limb + "x"
        if end.real > limit and pose[channel] > least:
            up = fighter.y + end.imag - foe.y
            through = (end.real - limit) * ease((height - up) / 0.2 + 0.5) * ease(up / 0.2 + 1)
            length = build.arm if limb in "lr" else build.leg
            stopped[channel] = max(least, pose[channel] - through / length)
    return stopped
