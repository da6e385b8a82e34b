"""The grunts and Warden Prime: faceted drums, each with one burning eye."""

from functools import cache

from blade_rush.view.facets import column, mirrored, quads, sheet, skeleton, spike, without
from blade_rush.view.palette import EMBER, GOLD, ORANGE, PINK
from common.gfx import Joint, Shape, SolidSkeleton, box, join, shade

MAGENTA, CRIMSON, PLUM = "#b81e76", "#c81e44", "#5a1a48"
LIMB = "#a8327c"  # Lighter than the floor, or the claws would seem to float.
MAROON, BLOOD, IRON, BONE = "#64142a", "#8e1c30", "#3a2c42", "#ffd9e6"


def eye(radius: float, sides: int) -> Shape:
    """It looks along +x."""
    socket = column("#1c0616", (-0.4, 1.5), (0.12, 1.32), (0.12, 0), sides=sides)
    iris = column(ORANGE, (0.13, 1), (0.4, 0.5), sides=sides)
    pupil = column("#fff3c4", (0.4, 0.5), (0.5, 0), sides=sides)
    return (socket + (iris + pupil).glowing()).scaled(radius).rotated(z=-90)


def scowl(x: float, y: float, size: float, color: str) -> Shape:
    lid = [(0.25, 0.35, 0), (-0.1, 1.3, 1.7), (-0.7, 1.6, 1.2), (-0.3, 1.2, 0)]
    return mirrored(sheet(lid, color)).scaled(size).moved(x, y)


@cache
def grunt_skeleton() -> SolidSkeleton:
    drum = column(CRIMSON, (-0.36, 0.3), (-0.2, 0.5), (-0.04, 0.52), sides=6)
    drum += column("#ff7a5c", (-0.04, 0.52), (0.03, 0.52), sides=6).glowing()
    drum += column(MAGENTA, (0.03, 0.54), (0.5, 0.49), (0.64, 0.3), sides=6)
    drum += column("#e2509c", (0.64, 0.3), (0.7, 0), sides=6)
    horns = mirrored(spike((0, 0.52, 0.3), (0.08, 0.98, 0.5), 0.12, PLUM, 3))
    fangs = mirrored(spike((0.46, 0.03, 0.15), (0.5, -0.2, 0.13), 0.06, BONE, 3))
    tail = spike((-0.4, 0.3, 0), (-0.8, 0.55, 0), 0.14, PLUM, 3)
    tail += spike((-0.2, 0.6, 0), (-0.45, 0.92, 0), 0.12, PLUM, 3)
    face = eye(0.17, 6).moved(0.48, 0.28) + scowl(0.54, 0.3, 0.17, PLUM)
    claw = spike((0.2, -0.08, 0.24), (-0.06, 0.02, -0.25), 0.17, LIMB, 3)
    claw += spike((0.16, -0.08, 0.24), (0.78, -0.2, 0.12), 0.13, BONE, 3)
    leg = spike((0, 0.05, 0), (0.08, -0.42, 0.2), 0.2, LIMB, 3)
    return skeleton(
        [
            Joint("body", None, (0, 0.62), drum + horns + fangs + tail + face),
            Joint("l_arm", "body", (0.05, 0.05, 0.48), claw),
            Joint("r_arm", "body", (0.05, 0.05, -0.48), claw.scaled(1, 1, -1)),
            Joint("l_leg", "body", (0, -0.22, 0.24), leg),
            Joint("r_leg", "body", (0, -0.22, -0.24), leg.scaled(1, 1, -1)),
        ]
    )


def _around(shape: Shape, count: int, first: float = 0.0) -> Shape:
    return join(shape.rotated(y=first + 360 * n / count) for n in range(count))


@cache
def warden_skeleton(phase: int) -> SolidSkeleton:
    """In its second phase the seams burn pink."""
    seam = EMBER if phase == 1 else PINK
    drum = column(IRON, (-1.0, 0.6), (-0.75, 1.0), (-0.5, 1.1))
    drum += column(seam, (-0.5, 1.1), (-0.4, 1.12)).glowing()
    drum += column(MAROON, (-0.4, 1.0), (-0.4, 1.24), (0.2, 1.2), (0.3, 1.32))
    drum += column(BLOOD, (0.3, 1.32), (1.2, 1.36), (1.5, 1.05), (1.55, 0))
    ribs = _around(
        without(box(0.16, 1.5, 0.2, IRON), (-1, 0, 0), (0, -1, 0)).moved(1.29, 0.45), 8, 22.5
    )
    slit = (-0.29, -0.05), (-0.29, 0.05), (0.13, 0.05), (0.13, -0.05)
    vents = quads([([(1.17, y, z + at) for y, z in slit], seam) for at in (-0.24, 0, 0.24)])
    face = eye(0.36, 8).moved(1.27, 0.74) + scowl(1.42, 0.8, 0.4, IRON)
    band = column(IRON, (0, 0.85), (0.3, 1.0), (0.3, 0.8))
    band += column(seam, (0.1, 0.93), (0.19, 0.97)).glowing()
    gilt = shade(GOLD, EMBER, 0.3)
    points = _around(spike((0.88, 0.25, 0), (1.15, 1.15, 0), 0.2, gilt), 4)
    points += _around(spike((0.88, 0.25, 0), (1.08, 0.8, 0), 0.17, gilt), 4, 45)
    gem = column(seam, (0.25, 0), (0.65, 0.26), (1.2, 0), sides=4).glowing(0.7)
    shoulder = column(BLOOD, (-0.35, 0.55), (0.15, 0.6), (0.45, 0.3), (0.5, 0), sides=6)
    shoulder += spike((0, 0.3, 0.15), (0, 1.0, 0.55), 0.2, gilt)
    shoulder += column(IRON, (-1.0, 0.22), (-0.3, 0.3), sides=6)
    hammer = column(MAROON, (-1.85, 0), (-1.85, 0.5), (-1.6, 0.64), (-1.0, 0.5), (-0.9, 0), sides=6)
    hammer += column(seam, (-1.5, 0.63), (-1.38, 0.6), sides=6).glowing()
    arm = (shoulder + hammer).moved(0, 0, 0.2)
    leg = column(IRON, (-0.75, 0.5), (-0.5, 0.42), (0.1, 0.3), sides=5)
    return skeleton(
        [
            Joint("body", None, (0, 1.55), drum + ribs + _around(vents.glowing(), 4) + face),
            Joint("crown", "body", (0, 1.5), band + points.glowing(0.25) + gem),
            Joint("l_arm", "body", (0, 0.85, 1.5), arm),
            Joint("r_arm", "body", (0, 0.85, -1.5), arm.scaled(1, 1, -1)),
            Joint("l_leg", "body", (0, -0.8, 0.55), leg),
            Joint("r_leg", "body", (0, -0.8, -0.55), leg),
        ]
    )
