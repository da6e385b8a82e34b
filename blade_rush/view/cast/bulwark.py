"""The bulwark: a horned brute behind a tower shield, with a soft core in its back."""

from math import sin

from blade_rush.instruments import edge, swish, zap
from blade_rush.rules.roster import ATTACKS
from blade_rush.view.bursts import FLASH, NOVA, SHARDS, varied
from blade_rush.view.look import AttackLook, Blast, Look, Voice
from blade_rush.view.palette import EMBER, ORANGE, PINK
from blade_rush.view.poses import stance
from blade_rush.view.solids import around, column, eye, scowl, skeleton, spike, strut
from common.audio import boom, tone
from common.gfx import Joint, Pose, Shape, SolidSkeleton, prism

RUST, COPPER, IRON, STEEL, BONE = "#b8402c", "#e87a3c", "#4a3648", "#9fb0d4", "#ffe6d0"


def _shield() -> Shape:
    """Two leaves that meet in a prow, which points along +x."""
    outline = [(0, -0.86), (0.5, -0.66), (0.74, -0.1), (0.8, 0.8), (0.46, 0.68), (0, 0.46)]
    face = [(0, -0.72), (0.42, -0.56), (0.63, -0.08), (0.68, 0.64), (0.46, 0.56), (0, 0.34)]
    stripe = [(0, -0.4), (0.5, 0.06), (0.5, 0.22), (0, -0.2)]
    leaf = prism(outline, 0.1, COPPER) + prism(face, 0.16, STEEL)
    leaf += prism(stripe, 0.2, EMBER).glowing()
    return leaf.rotated(y=110).with_twin("z") + spike((0, 0.06, 0), (0.42, 0.06, 0), 0.15, BONE)


def model(phase: int) -> SolidSkeleton:
    trunk = column(IRON, (-0.5, 0), (-0.46, 0.36), (-0.2, 0.46), sides=6)
    trunk += column(RUST, (-0.2, 0.5), (0.3, 0.64), (0.56, 0.56), (0.68, 0.2), sides=6)
    core = column(PINK, (-0.34, 0), (0, 0.26), (0.34, 0), sides=5).glowing().moved(-0.6, 0.2)
    cage = spike((-0.4, 0.5, 0.3), (-0.9, 0.3, 0.26), 0.1, IRON).with_twin("z")
    helm = column(COPPER, (0, 0.28), (0.26, 0.3), (0.42, 0.16), (0.44, 0), sides=6)
    helm += eye(0.12, sides=6).moved(0.28, 0.17) + scowl(0.12, IRON).moved(0.33, 0.18)
    horn = strut((0, 0.26, 0.2), (0.02, 0.36, 0.52), (0.1, 0.08), BONE)
    horn += spike((0.02, 0.33, 0.5), (0.2, 0.78, 0.56), 0.09, BONE)
    pad = column(COPPER, (-0.14, 0.3), (0.12, 0.3), (0.26, 0), sides=6)
    upper = pad + strut((0, 0, 0), (0.04, -0.44, 0.1), (0.15, 0.14), IRON)
    left = upper + strut((0.04, -0.44, 0.1), (0.62, -0.46, -0.3), (0.15, 0.19), RUST)
    right = upper + strut((0.04, -0.44, 0.1), (0.2, -0.66, 0.2), (0.15, 0.19), RUST)
    right += strut((0.26, -0.8, 0.2), (-0.02, 0.16, 0.42), (0.05, 0.05), STEEL)
    club = column(IRON, (-0.2, 0), (-0.12, 0.17), (0.12, 0.17), (0.2, 0), sides=5)
    club += around(spike((0.1, 0, 0), (0.34, 0, 0), 0.08, BONE, sides=3), count=5)
    right += club.moved(-0.05, 0.3, 0.45)
    leg = column(IRON, (-0.56, 0.26, 0.22, 0.06), (-0.36, 0.18), (0.06, 0.22), sides=5)
    return skeleton(
        Joint("body", None, (0, 0.96), trunk + core + cage),
        Joint("head", "body", (0.14, 0.6), helm + horn.with_twin("z")),
        Joint("shield", "body", (0.9, 0.0, 0), _shield()),
        Joint("l_arm", "body", (0, 0.42, 0.66), left),
        Joint("r_arm", "body", (0, 0.42, -0.66), right.scaled(1, 1, -1)),
        Joint("l_leg", "body", (0, -0.4, 0.28), leg),
        Joint("r_leg", "body", (0, -0.4, -0.28), leg),
    )


def plod(beat: float, give: float) -> Pose:
    swing = sin(beat)
    body = {"body": -3, "body.y": abs(swing) * 0.07, "body.rx": swing * 4, "body.ry": swing * 4}
    return body | {"l_leg": 30 * swing, "r_leg": -30 * swing, "r_arm": 12 * swing}


def voice() -> Voice:
    snort = tone("saw", 70, 0.45, to=130).lowpass(700)
    return {
        "brace": (snort.envelope(attack=0.15, release=0.1), 0.24),
        "bash": (swish(900, 220, 0.26) + boom(130, 0.2) * 0.7, 0.38),
        "death": (zap(500, 50, 0.35) * 0.5 + boom(120, 0.4) + edge().after(0.08), 0.5),
    }


# fmt: off
BASH = AttackLook(
    warning="brace",
    wound=stance(lean=-10, lift=-0.1, arms=0) | {"body.x": -0.3, "r_arm": 70, "shield": -10,
                                                 "l_leg": 36, "r_leg": -20},
    landed=stance(lean=20, arms=0) | {"shield.x": 0.15, "shield": 14, "r_arm": -50, "l_arm": 15,
                                      "l_leg": 50, "r_leg": -30},
    blast=Blast(sound="bash", radius=1.4, color=EMBER, seconds=0.25),
)
LOOK = Look(
    blurb=f"Charges down a lane for {ATTACKS['bash'].damage}. Its shield stops slashes and bullets "
          "from the front. Launch it, or get behind it.",
    tips=("Bulwark: knock its shield aside with {L|launch}, or dash past it and cut from behind.",),
    model=model, voice=voice, walk=plod, tempo=7, arrival_radius=1.8, flash=0.5,
    top=2.3, top_radius=0.6, hides_aside=1.1, hides_behind=2.6, attacks={"bash": BASH},
    exposed={"shield.ry": 115, "shield": 28, "shield.x": -1.0, "shield.z": 1.25, "shield.y": -0.1,
             "l_arm.ry": 100, "l_arm": 0},
    death=Blast(
        sound="death", radius=2.2, color=ORANGE, seconds=0.4, shake=0.16,
        debris=varied(SHARDS, RUST, COPPER, STEEL, IRON, count=34),
        lights=(varied(FLASH, ORANGE, size=2.0, life=0.3), varied(NOVA, ORANGE, PINK, count=12))),
)
