"""The longshot: a thin marksman on stilts, under a wide hat, with a rail gun as long as itself."""

from math import sin

from blade_rush.instruments import edge, zap
from blade_rush.rules.tuning import ORB_DAMAGE
from blade_rush.view.bursts import FLASH, NOVA, SHARDS, varied
from blade_rush.view.look import AttackLook, Blast, Look, Voice
from blade_rush.view.palette import ORANGE, PINK
from blade_rush.view.solids import column, eye, sheet, skeleton, spike, strut
from common.audio import boom, tone
from common.gfx import Joint, Pose, Shape, SolidSkeleton, box

VIOLET, LILAC, DUSK, STEEL = "#b058ff", "#dcc0ff", "#603c9c", "#dcd8f0"
SHOULDER = 0.34


def _gun() -> Shape:
    """It points along +x from its grip."""
    stock = strut((-0.55, -0.08, 0), (0.5, 0.04, 0), (0.13, 0.15), DUSK)
    rail = strut((0.35, 0.14, 0), (1.75, 0.1, 0), (0.07, 0.04), STEEL)
    core = strut((0.4, 0.02, 0), (1.6, 0.02, 0), (0.05, 0.04), PINK).glowing()
    coils = box(0.09, 0.36, 0.2, LILAC).moved(0.7, 0.02) + box(0.09, 0.32, 0.18, LILAC).moved(
        1.0, 0.02
    )
    sight = strut((0, 0.24, 0), (0.36, 0.24, 0), (0.05, 0.07), ORANGE).glowing()
    return stock + rail + rail.moved(0, -0.2) + core + coils + sight


def model(phase: int) -> SolidSkeleton:
    trunk = column(DUSK, (-0.3, 0), (-0.26, 0.2), (0, 0.15), sides=6)
    trunk += column(VIOLET, (0, 0.15), (0.3, 0.32), (0.46, 0.3), (0.52, 0.08), sides=6)
    trunk += column(PINK, (-0.03, 0.19), (0.04, 0.19), sides=6).glowing()
    cape = sheet(
        [
            (-0.22, 0.48, 0),
            (-0.16, 0.46, 0.3),
            (-0.6, -0.55, 0.36),
            (-0.5, -0.2, 0.14),
            (-0.68, -0.7, 0),
        ],
        VIOLET,
    )
    head = column(DUSK, (0, 0.1), (0.1, 0.21), (0.36, 0.21), sides=6) + eye(0.12, sides=6).moved(
        0.2, 0.15
    )
    hat = column(LILAC, (0.3, 0), (0.3, 0.62), (0.46, 0.22), (0.66, 0))
    hat += column(PINK, (0.28, 0.62), (0.33, 0.63)).glowing()
    pad = spike((0, 0, 0), (-0.08, 0.14, 0.26), 0.15, LILAC)
    upper = strut((0, 0, 0), (0.1, -0.34, 0.08), (0.08, 0.06), VIOLET)
    left = pad + upper + strut((0.1, -0.34, 0.08), (0.75, -0.42, -0.4), (0.06, 0.08), LILAC)
    right = pad + upper + strut((0.1, -0.34, 0.08), (0.3, -0.42, -0.2), (0.06, 0.08), LILAC)
    leg = strut((0, 0, 0), (0.3, -0.34, 0.16), (0.12, 0.07), VIOLET)
    leg += strut((0.3, -0.34, 0.16), (-0.14, -0.62, 0.22), (0.07, 0.06), DUSK)
    leg += spike((-0.14, -0.58, 0.22), (0.08, -1.0, 0.26), 0.08, STEEL)
    return skeleton(
        Joint("body", None, (0, 1.2), trunk + cape.with_twin("z")),
        Joint("head", "body", (0.02, 0.5), head + hat.rotated(z=12)),
        Joint("l_arm", "body", (0, 0.36, SHOULDER), left),
        Joint(
            "r_arm",
            "body",
            (0, 0.36, -SHOULDER),
            right.scaled(1, 1, -1) + _gun().moved(0.3, -0.34, 0.24),
        ),
        Joint("l_leg", "body", (0, -0.2, 0.12), leg),
        Joint("r_leg", "body", (0, -0.2, -0.12), leg.scaled(1, 1, -1)),
    )


def stalk(beat: float, give: float) -> Pose:
    swing = sin(beat)
    body = {"body": -5, "body.y": abs(swing) * 0.07, "head.ry": 14 * sin(beat / 2)}
    return body | {"l_leg": 30 * swing, "r_leg": -30 * swing, "l_arm": 32, "r_arm": 32}


def voice() -> Voice:
    whine = tone("sine", 700, 0.8, to=2100) + tone("triangle", 350, 0.8, to=1050) * 0.4
    return {
        "aim": (whine.envelope(attack=0.5, release=0.1), 0.13),
        "shot": (zap(3000, 160, 0.22) + boom(210, 0.14), 0.36),
        "death": (zap(1500, 110, 0.3) * 0.5 + boom(190, 0.25) + edge() * 0.5, 0.44),
    }


# fmt: off
BRACED = {"body.y": -0.16, "l_leg": 34, "r_leg": -30, "l_leg.rx": -14, "r_leg.rx": 14}
SNIPE = AttackLook(
    warning="aim", wound=BRACED | {"head": -12},
    landed=BRACED | {"body": 16, "body.x": -0.3, "l_arm": 16, "r_arm": 16, "head": 14},
    blast=Blast(sound="shot", radius=1.1, color=PINK, seconds=0.2),
)
LOOK = Look(
    blurb=f"Keeps its distance, and shoots down a lane for {ORB_DAMAGE}. The lane stops following "
          "you when it turns gold.",
    tips=("Longshot: step out of its lane, or dash with {K|dash} when the lane turns gold.",),
    model=model, voice=voice, walk=stalk, tempo=8, arrival_radius=1.4, flash=0.7,
    top=2.4, top_radius=0.5, hides_aside=0.6, hides_behind=2.2, attacks={"snipe": SNIPE},
    death=Blast(
        sound="death", radius=1.8, color=LILAC, seconds=0.35, shake=0.12,
        debris=varied(SHARDS, VIOLET, LILAC, DUSK, STEEL),
        lights=(varied(FLASH, LILAC, size=1.9, life=0.3), varied(NOVA, LILAC, PINK, count=10))),
)
