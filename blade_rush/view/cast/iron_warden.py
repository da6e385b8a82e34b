"""Warden Reforged: the Warden in new steel, with a ram's tusks and mortars on its back."""

from dataclasses import replace

from blade_rush.view.cast import gate_warden, warden
from blade_rush.view.look import AttackLook, Blast
from blade_rush.view.palette import EMBER, ORANGE, PINK
from blade_rush.view.poses import stance
from blade_rush.view.solids import around, spike, strut
from common.gfx import SolidSkeleton

SLATE, STEEL, BONE, BORE = "#5c6498", "#94a0d0", "#ffe6d0", "#1c0616"


def model(phase: int) -> SolidSkeleton:
    tusk = strut((1.0, 0.1, 0.66), (1.75, -0.1, 0.86), (0.28, 0.2), BONE, sides=5)
    tusk += spike((1.7, -0.14, 0.86), (2.3, 0.6, 0.8), 0.21, BONE, sides=5)
    mortar = strut((-1.1, 0.3, 0.6), (-1.7, 2.3, 0.85), (0.42, 0.36), SLATE, sides=6)
    mortar += strut(
        (-1.66, 2.15, 0.83), (-1.72, 2.36, 0.86), (0.43, 0.43), ORANGE, sides=6
    ).glowing()
    mortar += strut((-1.7, 2.3, 0.85), (-1.73, 2.39, 0.865), (0.3, 0.3), BORE, sides=6)
    studs = around(spike((0.5, -1.25, 0), (1.0, -1.2, 0), 0.17, BONE), count=5)
    gear = (tusk + mortar).with_twin("z")
    return warden.model(phase, warden.Livery(SLATE, STEEL, (ORANGE, PINK), gear, studs))


# fmt: off
STAMPEDE = AttackLook(
    warning="charge", wound=stance(lean=20, lift=-0.3, arms=-50) | {"body.x": -0.4, "r_leg": -50},
    landed=stance(lean=28, lift=-0.15, arms=-65, spread=20) | {"l_leg": 55, "r_leg": -30},
    blast=Blast(sound="slam", radius=2.2, color=EMBER, seconds=0.3, shake=0.2),
)
MORTAR = replace(
    warden.throw("mortar", stance(lean=22, lift=-0.3, arms=45, spread=30)),
    landed=stance(lean=14, lift=-0.55, arms=40, spread=45),
)
NOVA = warden.throw("nova", stance(lean=-8, lift=0.5, arms=0, spread=95, twist=170))
LOOK = replace(
    gate_warden.LOOK,
    blurb="Charges down a lane, and shells the floor under you. At half health it adds a ring of "
          "orbs to all that Warden Prime could do.",
    tips=("Leave its lane · keep moving while it shells the floor.",
          "Jump the shockwave with {Space|jump} · dash through orbs with {K|dash}."),
    model=model,
    attacks={**gate_warden.LOOK.attacks, "stampede": STAMPEDE, "mortar": MORTAR, "nova": NOVA},
)
