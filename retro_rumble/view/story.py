"""The story of the Rift, as the ladder's cards tell it."""

from functools import partial

from common.gfx import Figure, Pose, SolidFigure, added, blend
from common.hud import Likeness
from common.sim import Setup
from retro_rumble.rules.roster import ROSTER
from retro_rumble.view import poses
from retro_rumble.view.cast import CAST
from retro_rumble.view.depth import TILT
from retro_rumble.view.dressing import LIGHTING
from retro_rumble.view.look import Look
from retro_rumble.view.palette import REFLECTION, REFLECTION_SHARE

OPENING = "We were allies until someone let the Rift in. "
REFLECTION_LINE = "Three friends, and you finished every one. Who is the betrayer now?"
REFLECTION_BEATEN = "I only showed you what it wanted. Look up. It has been watching."
OWN_SHADOW_LINE = "You whispered to each of them, and they fell. Now only I am left to betray."
OWN_SHADOW_BEATEN = "So that is how it feels."


def sitting(look: Look, time: float, cheer: float) -> Pose:
    pose = poses.bobbing(blend(look.ready, look.victory, cheer), time)
    facing_us = added(pose, {"hips.ry": -12 * (1 - cheer)})
    return poses.dressed(look, facing_us, time)


def likeness(setup: Setup, seat: int) -> Likeness:
    key = setup[f"p{seat + 1}"]
    look, character = CAST[key], ROSTER[key]
    is_a_reflection = seat == 1 and key == setup["p1"]
    line, beaten = look.story.accusation, look.story.confession
    if is_a_reflection and character.is_rare:
        line, beaten = OWN_SHADOW_LINE, OWN_SHADOW_BEATEN
    elif is_a_reflection:
        line, beaten = REFLECTION_LINE, REFLECTION_BEATEN

    def turn(figure: Figure | SolidFigure) -> None:
        assert isinstance(figure, SolidFigure)
        figure.rotation_x = -TILT
        figure.scale_x = -1 if seat else 1
        if is_a_reflection:
            figure.tint(REFLECTION, REFLECTION_SHARE)

    return Likeness(
        name="Your Reflection" if is_a_reflection and "rung" in setup else character.name,
        color=REFLECTION if is_a_reflection else look.color,
        skeleton=look.skeleton,
        sitting=partial(sitting, look),
        span=(-0.25, look.portrait_height + 0.3),
        lighting=LIGHTING,
        turn=turn,
        line=OPENING + line if setup.get("rung") == "1" else line,
        beaten=beaten,
        ending=look.story.ending,
    )
