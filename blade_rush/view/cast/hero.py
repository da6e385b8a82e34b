"""The hooded cyber-warrior. His right side, the metal one, is the near side, toward -z."""

from dataclasses import replace
from functools import cache

import numpy as np

from blade_rush.view.palette import CYAN, GOLD, ICE
from blade_rush.view.solids import column, loft, sheet, skeleton, spike
from common.gfx import (
    Biped,
    Joint,
    Shape,
    SolidSkeleton,
    box,
    cylinder,
    join,
    prism,
    sphere,
    without_faces,
)

HOOD, HOOD_TRIM, CLOAK = "#8f2c24", "#c4523a", "#d3202f"
SKIN, INK = "#e6a67c", "#7c4a44"
STEEL, CHROME, GUNMETAL = "#66748f", "#919fba", "#323a4e"
ARMOR, CLOTH, SHADOW = "#3b4056", "#34324a", "#08070d"
WRAP, LEATHER = "#b5a58f", "#5c3a2c"

THIGH = 0.48  # The shin is as long.
BUILD = Biped(leg=2 * THIGH, arm=0.66, ankle=0.09, standing=0.95, head_lift=0.3)
BLADE_TIP = (0.0, -0.95, 0.0)  # From the right hand,
MUZZLE = (0.07, -0.56, 0.0)  # and from the left.
# In his outline: shares of a part's height, each with the share of its width there.
PROFILES = {
    "head": ((0, 0.8), (0.6, 1), (1, 0)), "torso": ((0, 0.6), (0.65, 1), (1, 0.5)),
    "near_hand": ((0, 0), (1, 0.8)), "far_hand": ((0, 0), (1, 0.8)), "sash": ((0, 0), (1, 1)),
}  # fmt: skip


def neon(width: float, height: float, depth: float, color: str = CYAN) -> Shape:
    return box(width, height, depth, color).glowing()


def cross_of_light(height: float, deep: float, wide: float, line: float) -> Shape:
    """Two slabs through a limb, whose ends show as four strips."""
    slabs = neon(line, height, wide) + neon(deep, height, line)
    return without_faces(slabs, (0, 1, 0), (0, -1, 0))


def wrappings(top: float, bottom: float, upper: float, lower: float, turns: int) -> Shape:
    """Bandages, wound at a slant, over a limb that tapers from one radius to another."""
    half = (top - bottom) / turns * 0.56
    places = np.linspace((top - half, upper), (bottom + half, lower), turns).tolist()
    return join(
        column(WRAP if turn % 2 else "#857868", (-half, radius), (half, radius + 0.012), sides=6)
        .rotated(z=9 if turn % 2 else -7)
        .moved(0, y)
        for turn, (y, radius) in enumerate(places)
    )


def hood() -> Shape:
    half = [(0.0, 0.43), (0.12, 0.37), (0.2, 0.22), (0.205, 0.05), (0.13, -0.07)]
    arch = np.array([*half, (0, -0.1), *[(-z, y) for z, y in half[:0:-1]]])
    brim = np.array((0.1, 0.03, -0.03, -0.04, -0.01, 0.0, -0.01, -0.04, -0.03, 0.03))

    def ring(x: float, size: float, lift: float = 0.0, peak: float = 0.0) -> list[list[float]]:
        return [
            [x + jut * peak, 0.16 + (y - 0.16) * size + lift, z * size]
            for (z, y), jut in zip(arch, brim, strict=True)
        ]

    lip, edge = ring(0.175, 0.84, peak=1), ring(0.17, 0.97, peak=1)
    brow = ring(0.12, 1.02, peak=0.9)
    shell = loft([brow, ring(-0.06, 1.1, 0.01), ring(-0.22, 0.78), ring(-0.4, 0, -0.02)], HOOD)
    lining = loft([lip, ring(0.0, 0.7), ring(-0.02, 0)], SHADOW, inward=True).glowing()
    return shell + loft([lip, edge, brow], HOOD_TRIM) + lining


def face() -> Shape:
    skull = sphere(0.15, "#14151f", sides=6, faceted=True).scaled(1, 1.2, 1).moved(0.02, 0.17)
    eye = sheet([(0.178, 0.2, 0.018), (0.172, 0.228, 0.03), (0.138, 0.262, 0.128),
                 (0.146, 0.205, 0.108)], "#7dfaff").glowing()  # fmt: skip
    muzzle = column(GUNMETAL, (-0.03, 0.05, 0.04, 0.13), (0.06, 0.13, 0.12, 0.1),
                    (0.17, 0.07, 0.1, 0.1), (0.19, 0, 0, 0.14), sides=6)  # fmt: skip
    slat = without_faces(box(0.02, 0.075, 0.012, STEEL), (-1, 0, 0), (0, 1, 0), (0, -1, 0))
    vent = join(slat.moved(0.213, 0.07, z) for z in (-0.028, 0, 0.028))
    canister = cylinder(0.048, 0.075, STEEL, sides=6, faceted=True)
    canister += cylinder(0.026, 0.08, CYAN, sides=4).glowing()
    canister = canister.rotated(z=-105, y=52).moved(0.15, 0.05, 0.08)
    return skull + muzzle + vent + (eye + canister).with_twin("z")


def torso() -> Shape:
    """Bare on the left and plated on the right, with a strap between."""
    levels = [(-0.06, 0.125, 0.165, 0.0), (0.12, 0.135, 0.175, 0.01), (0.26, 0.165, 0.225, 0.015),
              (0.41, 0.175, 0.27, 0.015), (0.53, 0.1, 0.2, 0.0), (0.55, 0, 0, 0.0)]  # fmt: skip
    trunk = column(SKIN, *levels, sides=10)
    plated = np.repeat(trunk.points.reshape(-1, 3, 3)[:, :, 2].mean(axis=1) < 0.01, 3)[:, None]
    trunk = replace(trunk, colors=np.where(plated, trunk.painted(ARMOR).colors, trunk.colors))
    breast = sphere(0.12, SKIN, sides=6, faceted=True).scaled(0.6, 0.75, 1).moved(0.14, 0.34, 0.115)
    muscle = spike((0.125, 0, 0.055), (0.172, 0, 0.055), 0.062, SKIN)
    belly = join(muscle.moved(0, y) for y in (0.05, 0.13, 0.21))
    plate = sphere(0.14, STEEL, sides=6, faceted=True)
    plate = plate.scaled(0.6, 0.85, 1).moved(0.135, 0.33, -0.125)
    core = sphere(0.042, ICE, sides=5).glowing().moved(0.205, 0.33, -0.12)
    ribs = join(neon(0.02, 0.018, 0.1).rotated(y=-25).moved(0.14, y, -0.09) for y in (0.09, 0.16))
    strap = column(LEATHER, (-0.03, 0.19, 0.3, 0.015), (0.03, 0.19, 0.3, 0.015))
    strap = strap.rotated(x=48).moved(0, 0.25)
    return trunk + breast + belly + plate + core + ribs + strap


def mantle() -> Shape:
    """The cowl that the hood and the cloak both come from."""
    scarf = column(CLOAK, (0.47, 0.19, 0.2, 0.0), (0.54, 0.2, 0.22, -0.01), (0.63, 0.1, 0.12, 0))
    bib = sheet([(0.225, 0.42, 0.0), (0.15, 0.54, 0.14), (0.2, 0.54, 0), (0.15, 0.54, -0.15)], HOOD)
    return scarf + bib + sphere(0.032, GOLD, sides=4).moved(0.17, 0.5, -0.14)


def waist() -> Shape:
    hips = column(CLOTH, (-0.17, 0.1, 0.16, 0), (-0.05, 0.15, 0.22, 0), (0.08, 0.13, 0.17, 0))
    belt = column(LEATHER, (0.0, 0.168, 0.215, 0), (0.09, 0.15, 0.19, 0), (0.09, 0.1, 0.1, 0))
    buckle = box(0.04, 0.09, 0.1, STEEL).moved(0.16, 0.045)
    buckle += neon(0.02, 0.04, 0.05).moved(0.18, 0.045)
    pouch = box(0.13, 0.14, 0.08, LEATHER).moved(-0.03, -0.03, 0.23)
    return hips + belt + buckle + pouch


def sash() -> Shape:
    rag = [(0, 0, 0), (0, 0, 0.09), (0.02, -0.4, 0.09), (0.03, -0.3, 0.04), (0.04, -0.52, -0.01),
           (0.03, -0.33, -0.05), (0.02, -0.38, -0.09), (0, 0, -0.09)]  # fmt: skip
    return sheet(rag, CLOAK)


def metal_upper_arm() -> Shape:
    cap = column(CHROME, (-0.06, 0.165), (0.05, 0.155), (0.13, 0.09), (0.15, 0), sides=6)
    skirt = column(STEEL, (-0.15, 0.145), (-0.05, 0.135), sides=6)
    light = column(CYAN, (-0.085, 0.158), (-0.05, 0.17), sides=6).glowing()
    fin = spike((0, 0.08, -0.05), (-0.12, 0.26, -0.16), 0.055, STEEL)
    pauldron = (cap + skirt + light + fin).rotated(x=-18).moved(0, 0, -0.03)
    bone = column(GUNMETAL, (-0.35, 0.06), (-0.2, 0.085), (0, 0.08), sides=6)
    return pauldron + bone + neon(0.03, 0.16, 0.175).moved(0, -0.23)


def metal_forearm() -> Shape:
    elbow = cylinder(0.07, 0.17, GUNMETAL, sides=6).moved(0, -0.085).rotated(x=90)
    guard = column(CHROME, (-0.31, 0.062), (-0.11, 0.112), (-0.04, 0.08), (-0.04, 0), sides=6)
    strips = cross_of_light(0.2, 0.18, 0.19, 0.035).moved(0, -0.2)
    return elbow + guard + strips + spike((-0.06, -0.1, 0), (-0.17, 0.13, 0), 0.045, STEEL)


def fist(color: str, fingers: str) -> Shape:
    thumb = box(0.035, 0.08, 0.04, fingers).rotated(z=20).moved(0.065, -0.06)
    knuckles = box(0.115, 0.05, 0.105, fingers).moved(0, -0.11)
    return box(0.1, 0.1, 0.09, color).moved(0, -0.04) + knuckles + thumb


def dagger() -> Shape:
    spine = [(-0.04, -0.17), (0.03, -0.17), (0.05, -0.52), (0.0, -0.86), (-0.06, -0.56),
             (-0.03, -0.5), (-0.055, -0.3)]  # fmt: skip
    edge = [(0.0, -0.18), (0.065, -0.2), (0.098, -0.55), BLADE_TIP[:2], (-0.03, -0.7)]
    guard = prism([(-0.1, -0.12), (0.1, -0.13), (0.15, -0.23), (0, -0.18)], 0.05, GUNMETAL)
    return prism(spine, 0.035, ICE).glowing(0.4) + prism(edge, 0.018, CYAN).glowing() + guard


def sidearm() -> Shape:
    """A pistol with a bayonet's edge under its barrel."""
    slide = box(0.085, 0.46, 0.065, "#59627c").moved(0.085, -0.29)
    grip = box(0.17, 0.07, 0.05, LEATHER).rotated(z=-15).moved(-0.02, -0.1)
    bayonet = prism([(0.05, -0.2), (0.05, -0.72), (-0.04, -0.5), (-0.02, -0.22)], 0.02, CHROME)
    coil = neon(0.03, 0.26, 0.075, GOLD).moved(0.09, -0.33)
    return slide + grip + bayonet + coil + neon(0.06, 0.03, 0.05, GOLD).moved(0.085, -0.53)


def bare_upper_arm() -> Shape:
    biceps = (-0.36, 0.058), (-0.22, 0.095), (-0.12, 0.085)
    shoulder = (-0.03, 0.118), (0.06, 0.085), (0.09, 0)
    tattoo = column(INK, (-0.19, 0.096), (-0.155, 0.093), sides=7)
    return column(SKIN, *biceps, *shoulder, sides=7) + tattoo


def bare_forearm() -> Shape:
    muscle = column(SKIN, (-0.31, 0.048), (-0.09, 0.085), (0.02, 0.06), (0.05, 0), sides=7)
    return muscle + wrappings(-0.16, -0.32, 0.078, 0.062, turns=3)


def metal_thigh() -> Shape:
    core = column(GUNMETAL, (-0.48, 0.065), (0.03, 0.1), sides=6)
    plate = column(CHROME, (-0.4, 0.095), (-0.14, 0.142), (-0.03, 0.12), sides=6)
    strips = cross_of_light(0.24, 0.225, 0.25, 0.035).moved(0, -0.27)
    return core + plate + strips


def metal_shin() -> Shape:
    knee = cylinder(0.08, 0.19, GUNMETAL, sides=6) + neon(0.06, 0.21, 0.06).moved(0, 0.095)
    greave = column(STEEL, (-0.47, 0.055), (-0.18, 0.12, 0.1, -0.015), (-0.05, 0.08), sides=6)
    strips = cross_of_light(0.24, 0.18, 0.18, 0.03).moved(0, -0.27)
    cap = spike((0.06, -0.06, 0), (0.15, 0.14, 0), 0.07, CHROME)
    return knee.moved(0, -0.095).rotated(x=-90) + greave + strips + cap


def clothed_thigh() -> Shape:
    trouser = column(CLOTH, (-0.5, 0.085), (-0.36, 0.135), (-0.12, 0.14), (0.04, 0.11), sides=7)
    return trouser + column(LEATHER, (-0.27, 0.146), (-0.22, 0.147), sides=7)


def wrapped_shin() -> Shape:
    pad = sphere(0.1, "#59627c", sides=5, faceted=True).moved(0.035, -0.02)
    return pad + wrappings(-0.08, -0.47, 0.095, 0.065, turns=5)


def boot(color: str, sole: Shape) -> Shape:
    side = [(-0.09, -0.07), (0.24, -0.07), (0.2, -0.01), (0.07, 0.05), (-0.07, 0.06)]
    return prism(side, 0.135, color) + sole.moved(0.07, -0.075)


@cache
def joints() -> list[Joint]:
    return [
        Joint("hips", None, (0, 0.06), waist()),
        Joint("sash", "hips", (0.165, 0.01), sash()),
        Joint("torso", "hips", (0, 0.1), torso() + mantle()),
        Joint("head", "torso", (0.02, 0.6), (hood() + face()).scaled(0.94)),
        Joint("near_arm", "torso", (0, 0.44, -0.31), metal_upper_arm()),
        Joint("near_forearm", "near_arm", (0, -0.35), metal_forearm()),
        Joint("near_hand", "near_forearm", (0, -0.31), fist(GUNMETAL, STEEL) + dagger()),
        Joint("far_arm", "torso", (0, 0.44, 0.31), bare_upper_arm()),
        Joint("far_forearm", "far_arm", (0, -0.35), bare_forearm()),
        Joint("far_hand", "far_forearm", (0, -0.31), fist(ARMOR, SKIN) + sidearm()),
        Joint("near_thigh", "hips", (0, -0.06, -0.125), metal_thigh()),
        Joint("near_shin", "near_thigh", (0, -THIGH), metal_shin()),
        Joint("near_foot", "near_shin", (0, -THIGH), boot(STEEL, neon(0.32, 0.025, 0.145))),
        Joint("far_thigh", "hips", (0, -0.06, 0.125), clothed_thigh()),
        Joint("far_shin", "far_thigh", (0, -THIGH), wrapped_shin()),
        Joint("far_foot", "far_shin", (0, -THIGH), boot(ARMOR, box(0.34, 0.03, 0.15, LEATHER))),
    ]


@cache
def model() -> SolidSkeleton:
    return skeleton(*joints())


@cache
def outline() -> SolidSkeleton:
    """His outline in a tenth of the triangles, for afterimages and X-rays."""

    def block(joint: Joint) -> Shape:
        foot = joint.shape.points[:, 1].min()
        deep, tall, wide = np.ptp(joint.shape.points, axis=0) * (0.48, 1, 0.48)
        levels = PROFILES.get(joint.name, ((0, 0.65), (1, 0.95)))
        rings = [(foot + tall * up, deep * share, wide * share, 0.0) for up, share in levels]
        return column(CYAN, *rings, sides=5)

    return SolidSkeleton([replace(joint, shape=block(joint)) for joint in joints()])
