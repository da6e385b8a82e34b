"""Keeps figures from being drawn through each other or a wall. Models are wider than their bodies.

The rules know none of this: a hit box stays where it is when a fist stops short of it.
"""

import math

from common.gfx import Pose, added, blend, ease
from common.sim import clamp
from rumble_row.rules import tuning
from rumble_row.rules.world import FLOORED, Fighter, State
from rumble_row.view.cast import CAST
from rumble_row.view.poses import LIMBS, LYING, PROPPED, TUMBLES_ABOUT, WEAPON_AHEAD

FACE = 0.36  # Metres from the neck to the nose.
DAYLIGHT = 0.34  # Between two who are chest to chest.
SINKS_IN = 0.8  # The share of the other's half width that a fist or foot is drawn into.
BRICKS = tuning.WALL + 0.72  # Where a wall is drawn, on the fighters' line.
BACK = 0.6  # From the spine of one who sits to the wall.
FEET_AHEAD = 0.4  # Of a fallen fighter's place.
WEAPONS_ROOM = 3.0  # Nearer to a wall, one who is flung holds its weapon ahead and not behind.
ADVANCING = (State.ATTACK, State.DASH)


def spaced(stance: Pose, fighter: Fighter, foe: Fighter) -> tuple[Pose, float]:
    """The stance with no limb out through the other's back, and how far forward to draw it."""
    if fighter.state in FLOORED:
        return _clear_of_the_wall(stance, fighter)
    ahead = (foe.x - fighter.x) * fighter.facing
    if not 0 < ahead < 3.5:
        return stance, 0.0
    step = -_crowding(stance, fighter, foe, ahead)
    if foe.state in FLOORED and not foe.airborne:
        return stance, step
    return _stopped(stance, fighter, foe, ahead - step), step


def _clear_of_the_wall(stance: Pose, fighter: Fighter) -> tuple[Pose, float]:
    """One who falls is drawn behind its own feet, and sits up as far as a wall makes it."""
    look = CAST[fighter.name]
    tumble = stance.get("tumble", 0)
    sprawl = min(1.0, tumble / 90)
    room = BRICKS + fighter.x * fighter.facing
    hips_behind = clamp(room - BACK, 0, look.build.leg - FEET_AHEAD) * sprawl
    trunk = look.top - look.build.leg
    most_tilt = math.degrees(math.asin(clamp((room - hips_behind - BACK) / trunk, 0, 1)))
    fold = clamp((tumble - stance["lean"] - most_tilt) / PROPPED["lean"], 0, 1)
    if fighter.airborne:
        stance = blend(stance, {**stance, **WEAPON_AHEAD}, ease(WEAPONS_ROOM - room))
        stance = {**stance, "lean": stance["lean"] + fold * PROPPED["lean"]}
    else:
        stance = added(stance, {name: (PROPPED[name] - LYING[name]) * fold for name in PROPPED})
    past_the_middle = (look.build.waist(stance).imag - TUMBLES_ABOUT) * sprawl
    return stance, past_the_middle - hips_behind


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
