"""Warden Prime as Ascent meets it: it also stamps out shockwaves, and leaps."""

from dataclasses import replace

from blade_rush.rules.roster import ATTACKS
from blade_rush.view.cast import warden
from blade_rush.view.poses import stance

# fmt: off
QUAKE = replace(
    warden.SLAM,
    wound=stance(lean=-6, lift=0.3, arms=10, spread=150) | {"l_leg": 75, "body.rx": -10},
    landed=stance(lean=6, lift=-0.6, arms=10, spread=38),
    blast=replace(warden.SLAM.blast, radius=ATTACKS["quake"].radius),
)
POUNCE = replace(
    warden.SLAM,
    wound=stance(lean=18, lift=-0.55, arms=-55),
    in_flight=stance(lean=-10, arms=170, spread=20) | {"l_leg": 50, "r_leg": 30},
    blast=replace(warden.SLAM.blast, radius=ATTACKS["pounce"].radius),
)
LOOK = replace(
    warden.LOOK,
    blurb="Slams, stamps out a shockwave that you must jump, and leaps at where you stand. "
          "Cuts do not stop its windup.",
    tips=("Jump its shockwave with {Space|jump} · dash with {K|dash} when a ring turns gold.",) * 2,
    attacks={**warden.LOOK.attacks, "quake": QUAKE, "pounce": POUNCE},
)
