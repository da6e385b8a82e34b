"""The harrier: a beaked dart on wings of blades, which circles out of the dagger's reach."""

from math import cos, sin

from blade_rush.instruments import edge, swish, zap
from blade_rush.rules.roster import ATTACKS
from blade_rush.view.bursts import FLASH, NOVA, SHARDS, varied
from blade_rush.view.look import AttackLook, Blast, Look, Voice
from blade_rush.view.palette import DANGER, GOLD, ORANGE
from blade_rush.view.solids import column, eye, scowl, sheet, skeleton, spike, strut
from common.audio import boom, tone
from common.gfx import Joint, Pose, Shape, SolidSkeleton, join

AMBER, SCARLET, SOOT, BONE = "#f0b028", "#e8402e", "#4a2034", "#fff0d8"


def _feather(root: tuple[float, float], tip: tuple[float, float], color: str) -> Shape:
    """Flat, between two points of x and z, with a burning end."""
    (x, z), (end_x, end_z) = root, tip
    wide_x, wide_z = x + (end_x - x) * 0.6, z + (end_z - z) * 0.6
    aside_x, aside_z = (end_z - z) * 0.17, (x - end_x) * 0.17
    one, other = (
        (wide_x + aside_x, 0.03, wide_z + aside_z),
        (wide_x - aside_x, -0.03, wide_z - aside_z),
    )
    return sheet([(x, 0, z), one, other], color) + sheet(
        [(end_x, 0, end_z), one, other], SCARLET
    ).glowing(0.6)


def model(phase: int) -> SolidSkeleton:
    hull = column(SCARLET, (-0.62, 0.06), (-0.2, 0.28), (0.1, 0.34), sides=6)
    hull += column(ORANGE, (0.1, 0.35), (0.17, 0.35), sides=6).glowing()
    hull += column(AMBER, (0.17, 0.34), (0.44, 0.27), (0.5, 0), sides=6)
    face = eye(0.15, sides=6).moved(0.5, 0.05) + scowl(0.15, SOOT).moved(0.55, 0.07)
    face += spike((0.4, -0.16, 0), (0.95, -0.3, 0), 0.12, BONE, sides=3)
    crest = spike((0.24, 0.24, 0), (-0.26, 0.68, 0), 0.11, SOOT, sides=3)
    tail = _feather((-0.45, 0), (-1.3, 0.3), AMBER).with_twin("z")
    inner = strut((0, 0, 0), (0.24, 0, 0.52), (0.1, 0.07), SOOT)
    inner += _feather((0.08, 0.1), (-0.55, 0.3), AMBER) + _feather(
        (0.2, 0.38), (-0.52, 0.62), AMBER
    )
    outer = spike((0, 0, 0), (0.04, 0, 0.9), 0.08, BONE, sides=3)
    outer += join(
        _feather((0, 0.03), tip, AMBER) for tip in ((-0.7, 0.4), (-0.55, 0.74), (-0.26, 0.98))
    )
    talon = strut((0, 0, 0), (-0.12, -0.22, 0.03), (0.08, 0.04), SOOT, sides=3)
    talon += spike((-0.12, -0.2, 0.03), (0.2, -0.36, 0.03), 0.06, BONE, sides=3)
    return skeleton(
        Joint("body", None, (0, 0.52), hull.rotated(z=-90) + face + crest + tail),
        Joint("l_arm", "body", (0.05, 0.14, 0.24), inner),
        Joint("r_arm", "body", (0.05, 0.14, -0.24), inner.scaled(1, 1, -1)),
        Joint("l_tip", "l_arm", (0.24, 0, 0.52), outer),
        Joint("r_tip", "r_arm", (0.24, 0, -0.52), outer.scaled(1, 1, -1)),
        Joint("l_leg", "body", (0, -0.2, 0.15), talon),
        Joint("r_leg", "body", (0, -0.2, -0.15), talon.scaled(1, 1, -1)),
    )


def wings(raised: float, tips: float, swept: float = 0) -> dict[str, float]:
    left = {"l_arm.rx": -raised, "l_tip.rx": -tips, "l_arm.ry": swept}
    return left | {"r_arm.rx": raised, "r_tip.rx": tips, "r_arm.ry": -swept}


def flap(beat: float, give: float) -> Pose:
    return wings(14 + 30 * sin(beat), -24 * cos(beat)) | {"body": -8, "body.y": -0.09 * sin(beat)}


def voice() -> Voice:
    cry = tone("saw", 1500, 0.3, to=900, vibrato=0.04).lowpass(3200)
    return {
        "cry": (cry.envelope(attack=0.03, release=0.2), 0.14),
        "dive": (swish(4200, 500, 0.16) + boom(180, 0.2).after(0.02), 0.36),
        "death": (zap(2000, 200, 0.3) * 0.5 + boom(200, 0.2) + edge() * 0.6, 0.42),
    }


# fmt: off
DIVE = AttackLook(
    warning="cry", wound=wings(58, 16) | {"body": 28, "body.y": 0.35, "l_leg": 60, "r_leg": 60},
    in_flight=wings(24, 0, swept=52) | {"body": -42},
    landed=wings(8, -34) | {"body": -26, "body.y": -0.05},
    blast=Blast(sound="dive", radius=ATTACKS["dive"].radius, color=DANGER, seconds=0.25),
)
LOOK = Look(
    blurb=f"Flies above your blade, and dives at its ring for {ATTACKS['dive'].damage}. Chase it, "
          "down it with three shots, or cut it where it lands.",
    tips=("Harrier: {Space|jump} twice chases it · shoot it down with {G|gun}.",),
    model=model, voice=voice, walk=flap, tempo=12, arrival_radius=1.4, flash=0.7,
    top=1.2, top_radius=0.5, hides_aside=1.2, hides_behind=4, attacks={"dive": DIVE},
    death=Blast(
        sound="death", radius=1.8, color=GOLD, seconds=0.35, shake=0.12,
        debris=varied(SHARDS, AMBER, SCARLET, BONE, SOOT),
        lights=(varied(FLASH, ORANGE, size=1.9, life=0.3), varied(NOVA, GOLD, DANGER, count=10))),
)
