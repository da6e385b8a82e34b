"""A swordsman's body. He faces right with his feet at the origin, and his limbs hang down."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from common import gfx
from common.gfx import EMPTY, Joint, Point, Shape, diamonds, gradient, join, rect, shade, stroke
from hoja_del_alba.view.look import Build, Outfit
from hoja_del_alba.view.palette import GOLD, NIGHT, SKIN, SKIN_SHADOW, SUNLIGHT
from hoja_del_alba.view.sketch import lobed, oval


def swordsman(
    build: Build,
    outfit: Outfit,
    *,
    head: Shape,
    sword: Shape,
    streamer: list[Joint],
    on_torso: Shape = EMPTY,
    on_shoulder: Shape = EMPTY,
) -> list[Joint]:
    shoulder = -1.5, build.torso - 4.5
    arm_end = 0, -build.half_arm
    return [
        Joint("shadow", shape=gfx.ellipse(0, 0, 19 + build.girth, 5.5, "#03020890")),
        Joint("hips"),
        *streamer,
        Joint("far_arm", "torso", shoulder, sleeve(build, shade(outfit.coat, NIGHT, 0.4))),
        Joint("far_forearm", "far_arm", arm_end, forearm(build, SKIN_SHADOW)),
        *leg("far", build, shade(outfit.trousers, NIGHT, 0.3), shade(outfit.shoes, NIGHT, 0.2)),
        Joint("scabbard", "hips", (0, 3), scabbard(build)),
        *leg("near", build, outfit.trousers, outfit.shoes),
        Joint("torso", "hips", (0, 0), kimono(build, outfit) + on_torso),
        Joint("head", "torso", (1.5, build.torso - 0.5), head),
        Joint("near_hand", "near_forearm", arm_end, sword),
        Joint("near_forearm", "near_arm", arm_end, forearm(build, SKIN)),
        Joint("near_arm", "torso", shoulder, sleeve(build, outfit.coat) + on_shoulder),
    ]


def refitted(
    joints: list[Joint],
    *,
    behind: Sequence[Joint] = (),
    before: Sequence[Joint] = (),
    **shapes: Shape,
) -> list[Joint]:
    """With more joints behind the body or before it, and other shapes for those that are named."""
    shadow, *rest = (replace(joint, shape=shapes.get(joint.name, joint.shape)) for joint in joints)
    sword_arm = next(place for place, joint in enumerate(rest) if joint.name == "near_hand")
    return [shadow, *behind, *rest[:sword_arm], *before, *rest[sword_arm:]]


def in_the_far_hand(build: Build, shape: Shape) -> Joint:
    return Joint("far_hand", "far_forearm", (0, -build.half_arm), shape)


def plates(x: float, y: float, color: str, *, width: float, rows: int) -> Shape:
    """Lacquered strips of armour, over a gilt lower edge."""
    lit = gradient((x, 0), (x + width, 0), shade(color, NIGHT, 0.35), shade(color, SUNLIGHT, 0.15))
    backing = rect(x - 0.6, y - 0.6, width + 1.2, rows * 4 + 0.6, "#3a0f24")
    strips = join(rect(x, y + 4 * row, width, 3.1, lit) for row in range(rows))
    return backing + strips + rect(x, y, width, 1, "#e8b25a")


def streamer(color: str, *, width: float, knot: Point) -> list[Joint]:
    """A ribbon, a scarf or a tail of hair, which trails from a point of the head."""

    def length(start_width: float, end_width: float) -> Shape:
        return gfx.limb((0, 0), (-8, 0), start_width / 2, end_width / 2, color)

    return [
        Joint("streamer", "head", knot, length(width * 0.7, width)),
        Joint("streamer_mid", "streamer", (-8, 0), length(width, width * 0.9)),
        Joint("streamer_end", "streamer_mid", (-8, 0), length(width * 0.9, 0.4)),
    ]


def leg(side: str, build: Build, cloth: str, shoes: str) -> list[Joint]:
    length = build.half_leg
    wide = 2.6 + build.girth * 0.34
    lit = gradient((-wide, 0), (wide + 1, 0), cloth, cloth, shade(cloth, "#d8b0e8", 0.3))
    dark = shade(cloth, NIGHT, 0.45)
    pleats = [(-2, -length * 0.5, 0.4, length * 0.5), (2, -length * 0.55, 0.4, length * 0.45)]
    pleat = diamonds(pleats, dark)
    thigh = gfx.limb((0, 0), (0, -length), wide, wide - 0.4, lit) + pleat
    hem = [
        (-wide + 0.4, 0),
        (wide - 0.4, 0),
        (wide + 1, -length * 0.6),
        (-wide - 2, -length * 0.66),
    ]
    gaiter = rect(-2.6, -length + 1, 5.2, length * 0.6, dark)
    shin = gaiter + gfx.polygon(hem, lit) + pleat.scaled(1.3, 0.6)
    shoe = [(-3.4, 3.6), (-4.4, -3), (9.6, -3), (8.6, -0.4), (3.6, 0.8), (2.4, 3.6)]
    leather = shade(shoes, NIGHT, 0.55)
    straps = stroke([(-3, 1), (2.6, 1.4), (5, -2.4)], 0.7, leather) + rect(-4, -3, 13, 1, leather)
    polish = gradient((-4, -3), (5, 2), shade(shoes, NIGHT, 0.2), shoes)
    foot = lobed(gfx.smoothed(shoe, times=1), polish) + straps
    return [
        Joint(f"{side}_thigh", "hips", (0, 0), thigh),
        Joint(f"{side}_shin", f"{side}_thigh", (0, -length), shin),
        Joint(f"{side}_foot", f"{side}_shin", (0, -length), foot),
    ]


def sleeve(build: Build, color: str) -> Shape:
    arm = build.half_arm
    wide = 2.2 + build.girth * 0.28
    lit = gradient((-wide, -arm), (wide, 2), shade(color, NIGHT, 0.18), shade(color, SUNLIGHT, 0.3))
    cuff = [(-wide - 4, -arm - 2.5), (wide, -arm - 1)]
    outline = [cuff[1], (wide, 4.4), (-wide + 0.6, 4.8), (-wide - 1.4, -arm / 2), cuff[0]]
    top = gfx.smoothed(outline, closed=False)
    seam = shade(color, NIGHT, 0.5)
    fold = diamonds([(-wide * 0.5, -arm * 0.75, 0.45, arm * 0.3)], shade(color, NIGHT, 0.35))
    trim = stroke(cuff, 1.5, shade(color, "#fff0d2", 0.75))
    return stroke(top, 1, seam) + lobed(top, lit) + fold + trim


def forearm(build: Build, skin: str) -> Shape:
    arm = build.half_arm
    thick = 1.5 + build.girth * 0.13
    bracer = rect(-thick, -arm + 2, 2 * thick, arm * 0.45, "#2c2140")
    laces = diamonds([(0, -arm + up, thick, 0.35) for up in (4, 5.8)], "#d8a24a")
    fist = oval(0, -arm, thick + 0.5, thick + 0.3, skin)
    fingers = diamonds([(x, -arm - 1.4, 0.2, 1.5) for x in (-1.4, 0, 1.4)], "#b07c68")
    bare = gfx.limb((0, 0), (0, -arm), thick + 0.3, thick - 0.4, skin)
    return join([bare, bracer, laces, fist, fingers])


def kimono(build: Build, outfit: Outfit) -> Shape:
    wide, tall = build.girth, build.torso
    tones = shade(outfit.coat, NIGHT, 0.35), outfit.coat, shade(outfit.coat, SUNLIGHT, 0.25)
    lit = gradient((-wide, 0), (wide, tall * 0.6), *tones)
    chest = [(-wide * 0.8, 0), (wide * 0.78, 0), (wide + 1.6, tall * 0.62), (wide * 0.6, tall),
             (-wide * 0.4, tall + 1.6), (-wide - 1, tall - 3)]  # fmt: skip
    skirt = [(-wide - 1.4, -5), (wide + 0.4, -4), (wide * 0.8, 4), (-wide * 0.85, 4)]
    lapel = [(-3, tall + 0.6), (wide * 0.66, tall * 0.7), (wide * 0.45, 5)]
    throat = [(-2, tall + 2), (wide * 0.62, tall * 0.62), (wide * 0.62, tall + 1)]
    silk = gradient((-wide, 0), (wide * 0.4, 0), shade(outfit.sash, NIGHT, 0.28), outfit.sash)
    loop = lobed(gfx.smoothed([(1, 0), (-6, 4.6), (-7, -0.6)]), shade(outfit.sash, NIGHT, 0.15))
    bow = (loop.turned(-14) + loop.turned(62)).moved(-wide * 0.8, 3)
    crease = shade(outfit.coat, NIGHT, 0.45)
    folds = diamonds([(x * wide, -2, 0.4, 2.8) for x in (-0.5, 0.3)], crease)
    coat = gfx.polygon(skirt, lit) + folds + lobed(gfx.smoothed(chest), lit)
    collar = stroke(gfx.smoothed(lapel, closed=False), 2.2, outfit.sash)
    sash = rect(-wide * 0.9, 0.5, wide * 1.78, 5, silk)
    cord = rect(-wide * 0.9, 2.6, wide * 1.78, 0.8, shade(outfit.coat, NIGHT, 0.3))
    return join([bow, coat, gfx.polygon(throat, SKIN_SHADOW), collar, sash, cord])


def scabbard(build: Build) -> Shape:
    end = (-build.girth - build.blade * 0.4, -9)
    path = gfx.smoothed([(4, 1), (-12, -1.4), end], closed=False)
    lacquer = stroke(path, 3, "#42244a") + stroke(np.add(path, (0, 0.8)), 0.6, "#a06c9c")
    return lacquer + oval(*end, 1.3, 1.7, "#d8a24a")


def katana(length: float, steel: str, *, width: float = 3.2, shine: str | None = None) -> Shape:
    """It points right from the leading hand, with its edge downward."""
    along = np.array((0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 0.96, 1))
    spine = np.column_stack([4 + along * length, along**2 * length * 0.1])
    widths = width * np.array((1, 1, 1, 0.97, 0.94, 0.9, 0.82, 0.55, 0.05))
    blade = stroke(spine, widths, shade(steel, "#7f8fc0", 0.55))
    edge = stroke(spine - np.outer(widths, (0, 0.22)), widths * 0.55, steel)
    wrap = diamonds([(x, 0, 0.8, 1) for x in range(-8, 3, 2)], "#e8d8c0")
    hilt = rect(-10, -1.6, 13, 3.2, "#2a1630") + wrap + oval(-10.2, 0, 1.1, 1.9, GOLD)
    guard = rect(4, -width / 2, 2.6, width, "#d8a24a") + oval(3.8, 0, 1.1, 1.8 + width * 0.7, GOLD)
    sword = join([hilt, blade, edge, guard])
    if shine is None:
        return sword
    light = gfx.glow(0, 0, 10, shine).scaled(length / 15, 1).turned(5)
    return light.moved(length * 0.58, 1.5) + sword
