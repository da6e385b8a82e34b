"""Warden Prime: a great crowned drum with hammers for arms."""

from math import inf
from typing import NamedTuple

from blade_rush.instruments import chime, horn, zap
from blade_rush.rules.roster import ATTACKS
from blade_rush.rules.tuning import ORB_DAMAGE
from blade_rush.view.bursts import FLASH, NOVA, SHARDS, varied
from blade_rush.view.look import AttackLook, Blast, Look, Voice
from blade_rush.view.palette import DANGER, EMBER, GOLD, ORANGE, PINK
from blade_rush.view.poses import stance, waddle
from blade_rush.view.solids import around, column, eye, quads, scowl, skeleton, spike
from common.audio import boom, tone
from common.gfx import EMPTY, Joint, Pose, Shape, SolidSkeleton, box, shade, without_faces

MAROON, BLOOD, IRON = "#64142a", "#8e1c30", "#3a2c42"


class Livery(NamedTuple):
    dark: str = MAROON
    light: str = BLOOD
    seams: tuple[str, str] = (EMBER, PINK)  # In each phase.
    on_body: Shape = EMPTY
    on_arm: Shape = EMPTY


PRIME = Livery()


def model(phase: int, livery: Livery = PRIME) -> SolidSkeleton:
    dark, light, seam = livery.dark, livery.light, livery.seams[min(phase, 2) - 1]
    drum = column(IRON, (-1.0, 0.6), (-0.75, 1.0), (-0.5, 1.1))
    drum += column(seam, (-0.5, 1.1), (-0.4, 1.12)).glowing()
    drum += column(dark, (-0.4, 1.0), (-0.4, 1.24), (0.2, 1.2), (0.3, 1.32))
    drum += column(light, (0.3, 1.32), (1.2, 1.36), (1.5, 1.05), (1.55, 0))
    rib = without_faces(box(0.16, 1.5, 0.2, IRON), (-1, 0, 0), (0, -1, 0))
    ribs = around(rib.moved(1.29, 0.45), count=8, first=22.5)
    slit = (-0.29, -0.05), (-0.29, 0.05), (0.13, 0.05), (0.13, -0.05)
    vents = quads([([(1.17, y, z + at) for y, z in slit], seam) for at in (-0.24, 0, 0.24)])
    drum += livery.on_body
    face = eye(0.36, sides=8).moved(1.27, 0.74) + scowl(0.4, IRON).moved(1.42, 0.8)
    band = column(IRON, (0, 0.85), (0.3, 1.0), (0.3, 0.8))
    band += column(seam, (0.1, 0.93), (0.19, 0.97)).glowing()
    gilt = shade(GOLD, EMBER, 0.3)
    points = around(spike((0.88, 0.25, 0), (1.15, 1.15, 0), 0.2, gilt), count=4)
    points += around(spike((0.88, 0.25, 0), (1.08, 0.8, 0), 0.17, gilt), count=4, first=45)
    gem = column(seam, (0.25, 0), (0.65, 0.26), (1.2, 0), sides=4).glowing(0.7)
    shoulder = column(light, (-0.35, 0.55), (0.15, 0.6), (0.45, 0.3), (0.5, 0), sides=6)
    shoulder += spike((0, 0.3, 0.15), (0, 1.0, 0.55), 0.2, gilt)
    shoulder += column(IRON, (-1.0, 0.22), (-0.3, 0.3), sides=6)
    hammer = column(dark, (-1.85, 0), (-1.85, 0.5), (-1.6, 0.64), (-1.0, 0.5), (-0.9, 0), sides=6)
    hammer += column(seam, (-1.5, 0.63), (-1.38, 0.6), sides=6).glowing()
    arm = (shoulder + hammer + livery.on_arm).moved(0, 0, 0.2)
    leg = column(IRON, (-0.75, 0.5), (-0.5, 0.42), (0.1, 0.3), sides=5)
    return skeleton(
        Joint("body", None, (0, 1.55), drum + ribs + around(vents.glowing(), count=4) + face),
        Joint("crown", "body", (0, 1.5), band + points.glowing(0.25) + gem),
        Joint("l_arm", "body", (0, 0.85, 1.5), arm),
        Joint("r_arm", "body", (0, 0.85, -1.5), arm.scaled(1, 1, -1)),
        Joint("l_leg", "body", (0, -0.8, 0.55), leg),
        Joint("r_leg", "body", (0, -0.8, -0.55), leg),
    )


def voice() -> Voice:
    crash = boom(95, 0.8)
    knell = chime("E4 B4 E5 G5 B5", gap=0.1, ring=0.6)
    growl = tone("saw", 55, 0.6, to=190).lowpass(900)
    return {
        "charge": (growl.envelope(attack=0.3, release=0.1), 0.34),
        "slam": (crash + boom(200, 0.16), 0.66),
        "volley": (zap(340, 1100, 0.18).echo(0.06, gain=0.6), 0.32),
        "roar": (horn() + crash + zap(120, 700, 0.8) * 0.5, 0.66),
        "death": (crash + crash.after(0.22) + knell * 0.4, 0.7),
    }


# fmt: off
def throw(attack: str, wound: Pose) -> AttackLook:
    blast = Blast(sound="volley", radius=ATTACKS[attack].radius, color=PINK, seconds=0.35)
    landed = stance(lean=10, lift=-0.1, arms=90, spread=10)
    return AttackLook(warning="charge", wound=wound, landed=landed, blast=blast)


SLAM = AttackLook(
    warning="charge", wound=stance(lean=-16, lift=0.35, arms=175),
    landed=stance(lean=24, lift=-0.5, arms=62, spread=-20),
    blast=Blast(sound="slam", radius=ATTACKS["slam"].radius, color=EMBER, seconds=0.45, shake=0.3,
                debris=varied(SHARDS, "#59627c", EMBER, ORANGE, count=40, speed=14)),
)
LOOK = Look(
    blurb=f"Slams for {ATTACKS['slam'].damage}, and from half health throws orbs for "
          f"{ORB_DAMAGE}, each 1 more with each wave. Cuts do not stop its windup.",
    model=model, voice=voice, walk=waddle, tempo=5, arrival_radius=5,
    top=4.3, top_radius=0.9, hides_aside=2.8, hides_behind=inf,
    flash=0.16,  # It is too large to strobe white.
    flourish=lambda beat, phase: {"crown.ry": beat * 8 * phase},
    attacks={"slam": SLAM, "fast_slam": SLAM,
             "volley": throw("volley", stance(lean=-12, lift=0.2, arms=15, spread=80)),
             "roar": throw("roar", stance(lean=-20, lift=0.6, arms=20, spread=130))},
    phase_change=Blast(sound="roar", radius=9, color=PINK, seconds=0.8, shake=0.4,
                       lights=(varied(NOVA, PINK, DANGER, GOLD, count=120, speed=24),
                               varied(FLASH, PINK, size=5.5, life=0.45))),
    death=Blast(
        sound="death", radius=8, color=PINK, seconds=0.8, shake=0.4,
        debris=varied(SHARDS, BLOOD, EMBER, GOLD, PINK, count=90, speed=15, size=0.4, life=1.6),
        lights=(varied(FLASH, PINK, size=5.5, life=0.3), varied(NOVA, PINK, ORANGE, count=60))),
)
