"""A fighter as the kit's cards show it: on the ladder, and on the party's seats."""

from dataclasses import replace
from functools import partial

from common.gfx import Figure, Pose, SolidFigure, blend, ease
from common.hud import Likeness
from common.sim import Setup
from neon_smash.rules import tuning
from neon_smash.rules.roster import ROSTER
from neon_smash.view import poses
from neon_smash.view.colors import is_champion, look_of
from neon_smash.view.look import Look
from neon_smash.view.models import skeleton_of

AMBER = "#ffa52e"  # Gold turns olive when a card darkens it.
SPAN = -8, 150
CROWNED_SPAN = -8, 168


def _sitting(look: Look, seconds: float, cheer: float) -> Pose:
    stance = blend(poses.idle(look, seconds), poses.cheering(look, seconds), ease(cheer))
    return poses.posed(look.build, stance, flutter=seconds * 4)


def likeness(setup: Setup, seat: int) -> Likeness:
    look, facing = look_of(setup, seat), tuning.FACINGS[seat]
    name = ROSTER[setup[f"p{seat + 1}"]].name

    def turn(figure: Figure | SolidFigure) -> None:
        figure.scale_x = facing

    plain = Likeness(
        name=name,
        color=look.second,
        skeleton=skeleton_of(look, facing),
        sitting=partial(_sitting, look),
        span=CROWNED_SPAN if is_champion(setup, 1) else SPAN,
        turn=turn,
        line=look.lines.challenge,
        beaten=look.lines.beaten,
        ending=look.lines.ending,
    )
    if is_champion(setup, seat):
        return replace(plain, name=f"Champion {name}", color=AMBER, line=look.lines.as_champion)
    if seat == 1 and "rung" in setup and "p3" in setup:
        partner = ROSTER[setup["p3"]].name
        return replace(plain, line=f"{plain.line} Oh, and I brought {partner}. Two on one!")
    return plain
