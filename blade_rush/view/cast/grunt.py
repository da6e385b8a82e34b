"""The grunt: a small faceted drum with claws and one burning eye."""

from blade_rush.instruments import edge, swish, zap
from blade_rush.rules.roster import ATTACKS
from blade_rush.view.bursts import FLASH, NOVA, SHARDS, varied
from blade_rush.view.look import AttackLook, Blast, Look, Voice
from blade_rush.view.palette import DANGER, ORANGE, PINK
from blade_rush.view.poses import stance, waddle
from blade_rush.view.solids import column, eye, scowl, skeleton, spike
from common.audio import boom, tone
from common.gfx import Joint, SolidSkeleton

MAGENTA, CRIMSON, PLUM, BONE = "#b81e76", "#c81e44", "#5a1a48", "#ffd9e6"
LIMB = "#a8327c"  # Lighter than the floor, or the claws would seem to float.


def model(phase: int) -> SolidSkeleton:
    drum = column(CRIMSON, (-0.36, 0.3), (-0.2, 0.5), (-0.04, 0.52), sides=6)
    drum += column("#ff7a5c", (-0.04, 0.52), (0.03, 0.52), sides=6).glowing()
    drum += column(MAGENTA, (0.03, 0.54), (0.5, 0.49), (0.64, 0.3), sides=6)
    drum += column("#e2509c", (0.64, 0.3), (0.7, 0), sides=6)
    horns = spike((0, 0.52, 0.3), (0.08, 0.98, 0.5), 0.12, PLUM, sides=3).with_twin("z")
    fangs = spike((0.46, 0.03, 0.15), (0.5, -0.2, 0.13), 0.06, BONE, sides=3).with_twin("z")
    tail = spike((-0.4, 0.3, 0), (-0.8, 0.55, 0), 0.14, PLUM, sides=3)
    tail += spike((-0.2, 0.6, 0), (-0.45, 0.92, 0), 0.12, PLUM, sides=3)
    face = eye(0.17, sides=6).moved(0.48, 0.28) + scowl(0.17, PLUM).moved(0.54, 0.3)
    claw = spike((0.2, -0.08, 0.24), (-0.06, 0.02, -0.25), 0.17, LIMB, sides=3)
    claw += spike((0.16, -0.08, 0.24), (0.78, -0.2, 0.12), 0.13, BONE, sides=3)
    leg = spike((0, 0.05, 0), (0.08, -0.42, 0.2), 0.2, LIMB, sides=3)
    return skeleton(
        Joint("body", None, (0, 0.62), drum + horns + fangs + tail + face),
        Joint("l_arm", "body", (0.05, 0.05, 0.48), claw),
        Joint("r_arm", "body", (0.05, 0.05, -0.48), claw.scaled(1, 1, -1)),
        Joint("l_leg", "body", (0, -0.22, 0.24), leg),
        Joint("r_leg", "body", (0, -0.22, -0.24), leg.scaled(1, 1, -1)),
    )


def voice() -> Voice:
    beep = tone("square", 440, 0.16, to=700).lowpass(1800)
    return {
        "warn": (beep.envelope(attack=0.02, release=0.06), 0.13),
        "swipe": (swish(1700, 380, 0.18), 0.26),
        "death": (zap(900, 70, 0.28) * 0.5 + boom(170, 0.3) + edge().after(0.04) * 0.5, 0.44),
    }


SWIPE = AttackLook(
    warning="warn",
    wound=stance(lean=-24, lift=0.16, arms=95, spread=25, twist=-50),
    landed=stance(lean=28, lift=-0.08, arms=-15, twist=65) | {"body.x": 0.5},
    blast=Blast(sound="swipe", radius=ATTACKS["swipe"].radius, color=DANGER, seconds=0.2),
)
LOOK = Look(
    blurb=f"Swipes for {ATTACKS['swipe'].damage}, and more in later waves. "
          "It runs at you as it winds up, and a cut stops it.",
    model=model, voice=voice, walk=waddle, tempo=11, arrival_radius=1.4, flash=0.75,
    top=1.6, top_radius=0.5, hides_aside=0.8, hides_behind=1.6, attacks={"swipe": SWIPE},
    death=Blast(
        sound="death", radius=1.8, color=PINK, seconds=0.35, shake=0.12,
        debris=varied(SHARDS, MAGENTA, CRIMSON, "#ff6cba", PLUM, ORANGE),
        lights=(varied(FLASH, PINK, size=1.9, life=0.3), varied(NOVA, PINK, ORANGE, count=10))),
)  # fmt: skip
