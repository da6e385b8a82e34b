"""The Sovereign: an ivory knight under a halo. It takes up a shield, and then spreads its wings."""

from math import inf, sin

from blade_rush.instruments import chime, edge, horn, swish, zap
from blade_rush.rules.roster import ATTACKS
from blade_rush.view.bursts import FLASH, NOVA, SHARDS, varied
from blade_rush.view.look import AttackLook, Blast, Look, Voice
from blade_rush.view.palette import DANGER, EMBER, GOLD, ORANGE, PINK
from blade_rush.view.solids import around, column, eye, scowl, sheet, skeleton, spike, strut
from common.audio import boom, tone
from common.gfx import EMPTY, Joint, Pose, Shape, SolidSkeleton, join, prism, torus

IVORY, GILT, WINE, NIGHT = "#ece4f0", "#e0a030", "#a01c50", "#34204c"
SEAMS = ORANGE, PINK, GOLD
WING_SPANS = 1.3, 1.6, 2.7


def _trunk(seam: str) -> Shape:
    waist = column(NIGHT, (-0.2, 0.3), (0.2, 0.22), sides=6)
    chest = column(
        IVORY,
        (0.16, 0.22, 0.28, 0),
        (0.6, 0.44, 0.56, 0.04),
        (0.88, 0.3, 0.6, 0),
        (0.98, 0.1),
        sides=6,
    )
    heart = column(seam, (-0.2, 0), (0, 0.15), (0.2, 0), sides=4).glowing().moved(0.45, 0.58)
    belt = column(GILT, (-0.16, 0.38), (0, 0.32), sides=6)
    plate = sheet(
        [
            (0.62, -0.95, 0),
            (0.5, -0.5, -0.27),
            (0.3, -0.08, -0.16),
            (0.3, -0.08, 0.16),
            (0.5, -0.5, 0.27),
        ],
        IVORY,
    )
    robe = column(WINE, (-1.25, 0.6), (-0.1, 0.28), sides=10)
    hem = column(seam, (-1.32, 0.62), (-1.25, 0.6), sides=10).glowing()
    return waist + chest + heart + belt + around(plate, count=5) + robe + hem


def _head() -> Shape:
    helm = column(IVORY, (0, 0.1), (0.14, 0.24), (0.44, 0.25), (0.6, 0.1), (0.62, 0), sides=6)
    face = eye(0.13, sides=6).moved(0.24, 0.3) + scowl(0.14, GILT).moved(0.29, 0.31)
    crown = around(spike((0.17, 0.46, 0), (0.3, 0.88, 0), 0.08, GILT, sides=3), count=5)
    return helm + face + crown.glowing(0.3)


def _halo(seam: str, phase: int) -> Shape:
    rays = around(
        spike((0.66, 0, 0), (0.8 + 0.13 * phase, 0, 0), 0.07, seam, sides=3), count=4 * phase
    )
    return (torus(0.64, 0.04, seam, sides=14) + rays).glowing().rotated(z=90)


def _wing(seam: str, span: float) -> Shape:
    """Four blades that fan out along +z."""
    blade = sheet([(0, 0, 0), (-0.05, 0.1, 0.62), (0.03, -0.1, 0.55)], IVORY).glowing(0.6)
    blade += sheet([(0, 0, 1), (-0.05, 0.1, 0.62), (0.03, -0.1, 0.55)], seam).glowing()
    fan = zip((-48, -24, 0, 26), (0.92, 1.0, 0.88, 0.7), strict=True)
    return join(blade.scaled(span * share).rotated(x=tilt) for tilt, share in fan)


def _sword(seam: str) -> Shape:
    """It points along +x from its grip."""
    steel = prism([(0.3, 0.17), (1.9, 0.2), (2.4, 0), (1.9, -0.2), (0.3, -0.17)], 0.07, IVORY)
    fuller = prism([(0.3, 0.06), (1.85, 0.07), (2.1, 0), (1.85, -0.07), (0.3, -0.06)], 0.11, seam)
    guard = spike((0.24, 0, 0), (0.42, 0.52, 0), 0.12, GILT).with_twin("y")
    return steel + fuller.glowing() + guard + strut((-0.36, 0, 0), (0.3, 0, 0), (0.07, 0.06), NIGHT)


def _shield(seam: str) -> Shape:
    """A sun, which faces +x."""
    boss = column(GILT, (-0.06, 0), (-0.06, 0.92), (0.04, 0.92), (0.06, 0.8), sides=10)
    boss += column("#9fb0d4", (0.06, 0.8), (0.2, 0.3), sides=10)
    boss += column(seam, (0.2, 0.3), (0.4, 0), sides=10).glowing()
    return (boss + around(spike((0.88, 0, 0), (1.2, 0, 0), 0.12, GILT, sides=3), count=10)).rotated(
        z=-90
    )


def model(phase: int) -> SolidSkeleton:
    seam = SEAMS[phase - 1]
    arm = column(GILT, (-0.2, 0.3), (-0.12, 0.32), sides=6)
    arm += column(IVORY, (-0.12, 0.32), (0.14, 0.27), (0.26, 0), sides=6)
    arm += spike((0, 0.08, 0.12), (-0.1, 0.42, 0.56), 0.14, GILT)
    arm += strut((0, 0, 0), (-0.04, -0.6, 0.1), (0.13, 0.1), NIGHT)
    arm += strut((-0.04, -0.56, 0.1), (0.24, -1.0, 0.12), (0.16, 0.11), IVORY, sides=5)
    arm += column(GILT, (-0.14, 0), (-0.08, 0.13), (0.08, 0.13), (0.14, 0), sides=5).moved(
        0.3, -1.08, 0.12
    )
    sword = _sword(seam).rotated(x=35).rotated(z=-26).moved(0.3, -1.08, -0.12)
    leg = strut((0, 0, 0), (0.1, -0.8, 0), (0.16, 0.14), NIGHT) + spike(
        (0.1, -0.8, 0), (0.06, -1.6, 0), 0.18, IVORY
    )
    wing = _wing(seam, WING_SPANS[phase - 1])
    return skeleton(
        Joint("body", None, (0, 1.85), _trunk(seam)),
        Joint("head", "body", (0.02, 0.95), _head()),
        Joint("halo", "head", (-0.36, 0.4), _halo(seam, phase)),
        Joint("l_wing", "body", (-0.4, 0.6, 0.2), wing),
        Joint("r_wing", "body", (-0.4, 0.6, -0.2), wing.scaled(1, 1, -1)),
        Joint("shield", "body", (0.85, -0.15, 0.3), _shield(seam) if phase == 2 else EMPTY),
        Joint("l_arm", "body", (0, 0.76, 0.7), arm),
        Joint("r_arm", "body", (0, 0.76, -0.7), arm.scaled(1, 1, -1) + sword),
        Joint("l_leg", "body", (0, -0.2, 0.18), leg),
        Joint("r_leg", "body", (0, -0.2, -0.18), leg),
    )


def glide(beat: float, give: float) -> Pose:
    swing = sin(beat)
    body = {"body": -7, "body.y": 0.14 + 0.08 * swing, "body.ry": -10, "head.ry": 10}
    arms = {"l_arm": 14 + 4 * swing, "l_arm.rx": -12, "r_arm": 6 - 4 * swing, "r_arm.rx": 20}
    return body | arms | {"l_leg": -8 + 6 * swing, "r_leg": -14 - 6 * swing}


def flourish(beat: float, phase: int) -> Pose:
    swept = 26 - 5 * phase * sin(beat)
    return {"halo.rx": beat * 9 * phase, "l_wing.ry": swept, "r_wing.ry": -swept}


def voice() -> Voice:
    crash = boom(85, 0.7)
    hum = tone("triangle", 330, 0.5, to=660) + tone("sine", 495, 0.5, to=990)
    return {
        "raise": (hum.envelope(attack=0.3, release=0.1), 0.24),
        "cut": (swish(3000, 260, 0.3) + edge() * 0.5, 0.46),
        "cast": (chime("B5 F6", gap=0.03) + zap(400, 1600, 0.2) * 0.6, 0.34),
        "crash": (crash + edge(), 0.64),
        "wrath": (horn() + chime("E5 A#5 E6", gap=0.09, ring=0.6) * 0.6, 0.6),
        "death": (crash + crash.after(0.25) + chime("E6 B5 G5 E5", gap=0.1, ring=0.5) * 0.4, 0.7),
    }


# fmt: off
def _attack(
    name: str, sound: str, wound: Pose, landed: Pose, flying: Pose | None = None
) -> AttackLook:
    attack = ATTACKS[name]
    color, shake = (DANGER, 0.15) if attack.damage else (PINK, 0.0)
    blast = Blast(sound=sound, radius=attack.radius, color=color, seconds=0.3, shake=shake)
    return AttackLook(warning="raise", wound=wound, landed=landed, in_flight=flying, blast=blast)


DRAWN_BACK = {"body.ry": -70, "head.ry": 55, "r_arm": 55, "r_arm.ry": -70, "l_arm": 50, "body": 6}
SWUNG = {"body.ry": 75, "head.ry": -55, "body": -14, "body.y": -0.25, "r_arm": 38, "r_arm.ry": 30,
         "l_arm": -40}
COILED = {"body.ry": -50, "head.ry": 50, "body.y": -0.3, "body.x": -0.4, "r_arm": 28,
          "r_arm.ry": 50, "r_arm.x": -0.3, "l_arm": 80, "l_arm.ry": 40}
THRUST = {"body": -32, "head": 24, "body.y": -0.2, "r_arm": 62, "l_arm": -50,
          "l_leg": -20, "r_leg": -34}
POINTING = {"body.ry": -35, "head.ry": 35, "l_arm": 78, "l_arm.ry": 35,
            "r_arm": -10, "r_arm.rx": 25}
SPREAD = {"body": 8, "body.y": 0.3, "head": 16, "l_arm.rx": -85, "r_arm.rx": 85}
GATHERED = {"body": -14, "body.y": -0.2, "l_arm": 70, "l_arm.ry": -50, "r_arm": 85, "r_arm.ry": 45}
SALUTE = {"body": 6, "body.y": 0.25, "head": 20, "r_arm": 116, "l_arm.rx": -50}
PLANTED = {"body": -22, "body.y": -0.45, "r_arm": 8, "l_arm": -35, "l_leg": -40, "r_leg": 30}
LOOK = Look(
    blurb="First the sword: two sweeps, a lunge and shots. Then a shield to launch or flank. "
          "Last it flies, and falls on you like the sun.",
    tips=("Its sweep comes twice · dash with {K|dash} when a ring or a lane turns gold.",
          "Knock its shield aside with {L|launch}, or dash past it and cut from behind.",
          "Jump twice with {Space|jump} to chase it · jump the shockwave when it lands."),
    model=model, voice=voice, walk=glide, flourish=flourish, tempo=3.5, arrival_radius=5,
    top=4.1, top_radius=0.6, hides_aside=2.0, hides_behind=inf, flash=0.16,
    exposed={"shield.ry": 110, "shield": 25, "shield.x": -0.9, "shield.z": 1.2, "shield.y": -0.3},
    attacks={
        "sweep": _attack("sweep", "cut", DRAWN_BACK, SWUNG),
        "backhand": _attack("backhand", "cut", SWUNG | {"r_arm": 70}, DRAWN_BACK | {"r_arm": 30}),
        "lunge": _attack("lunge", "cut", COILED, THRUST),
        "lances": _attack("lances", "cast", POINTING, POINTING | {"body": 10, "l_arm": 100}),
        "fan": _attack("fan", "cast", GATHERED, SPREAD),
        "nova": _attack("nova", "cast", GATHERED, SPREAD),
        "judgement": _attack("judgement", "cast", SALUTE, SALUTE | {"l_arm.rx": -90}),
        "sunfall": _attack("sunfall", "crash", SALUTE | {"r_arm": 150}, PLANTED, flying=THRUST),
    },
    phase_change=Blast(sound="wrath", radius=9, color=GOLD, seconds=0.8, shake=0.4,
                       lights=(varied(NOVA, GOLD, PINK, IVORY, count=120, speed=24),
                               varied(FLASH, GOLD, size=4.5, life=0.45))),
    death=Blast(
        sound="death", radius=11, color=GOLD, seconds=1.1, shake=0.45,
        debris=varied(SHARDS, IVORY, GILT, WINE, GOLD, count=110, speed=15, size=0.36, life=1.8),
        lights=(varied(FLASH, GOLD, size=6, life=0.5),
                varied(NOVA, GOLD, EMBER, count=90, life=1.2))),
)
