"""The four swordsmen. Each faces right with its feet at the origin, and its limbs hang down."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from common.gfx import (
    Joint,
    Shape,
    Skeleton,
    ellipse,
    glow,
    gradient,
    join,
    limb,
    polygon,
    rect,
    shade,
    stroke,
)

NIGHT = "#140c26"
SUNLIGHT = "#ffd9a8"
SKIN, SKIN_SHADOW = "#fde8d2", "#e2b299"
HAIR, HAIR_SHEEN = "#120c1e", "#9a78b8"
GOLD = "#ffc94f"


@dataclass(frozen=True)
class Build:
    bone: float  # Half a leg.
    arm: float  # Half an arm.
    torso: float
    girth: float  # Half the width of the chest.
    blade: float
    two_handed: bool = True


@dataclass(frozen=True)
class Outfit:
    coat: str
    sash: str
    trousers: str
    shoes: str


@dataclass(frozen=True)
class Model:
    build: Build
    skeleton: Skeleton


@cache
def model(name: str) -> Model:
    return {"hero": hero, "ronin": ronin, "shade": shade_runner, "brute": brute}[name]()


def hero() -> Model:
    build = Build(bone=15, arm=11.5, torso=23, girth=10, blade=50)
    outfit = Outfit(coat="#f4532f", sash="#fff0d2", trousers="#27244d", shoes=GOLD)
    crest = ellipse(-4.5, 14.5, 2.4, 2.4, outfit.sash) + ellipse(-4.5, 14.5, 1, 1, outfit.coat)
    return swordsman(
        build,
        outfit,
        head=topknot() + face() + swept_hair() + headband("#fff6e4"),
        torso=kimono(build, outfit) + crest,
        sword=katana(build.blade, "#ffffff", shine="#ffe9b060"),
        streamer=("#fff6e4", 3.2, (-9.5, 14.5)),
    )


def ronin() -> Model:
    build = Build(bone=15, arm=11.5, torso=23, girth=10.5, blade=42)
    outfit = Outfit(coat="#22b59b", sash="#e3d29a", trousers="#17494f", shoes="#b99c68")
    return swordsman(
        build,
        outfit,
        head=face(stern=True) + swept_hair() + straw_hat(),
        torso=kimono(build, outfit) + ragged_cape("#13806f"),
        sword=katana(build.blade, "#d6ecec"),
        streamer=(HAIR, 5, (-9, 11)),
    )


def shade_runner() -> Model:
    build = Build(bone=14, arm=10.5, torso=20, girth=7.5, blade=32, two_handed=False)
    outfit = Outfit(coat="#9b5cf6", sash="#f0d8ff", trousers="#47278c", shoes="#b79af0")
    return swordsman(
        build,
        outfit,
        head=(spiked_hair() + face(stern=True, eye="#c21fff") + fringe() + mask("#6a35d0")).scaled(
            0.93
        ),
        torso=kimono(build, outfit) + limb((-5, 20), (5, 19), 3.4, 3.4, "#d9a2ff"),
        sword=katana(build.blade, "#ecdcff"),
        streamer=("#d9a2ff", 5.5, (-5, 0)),
    )


def brute() -> Model:
    build = Build(bone=15.5, arm=13.5, torso=29, girth=17, blade=52)
    outfit = Outfit(coat="#c22a48", sash="#e6c9a0", trousers="#481a32", shoes="#8d7f94")
    return swordsman(
        build,
        outfit,
        head=mane() + face(stern=True) + swept_hair() + beard() + horned_browplate(),
        torso=kimono(build, outfit)
        + plates(-15, 5, 31, 4, outfit.coat)
        + plates(-17, -12, 34, 3, "#9a1f3c"),
        sword=katana(build.blade, "#d8cfdc", width=6),
        streamer=(HAIR, 7, (-11, 12)),
        shoulder=plates(-9, -11, 18, 4, "#e0405a"),
    )


def swordsman(
    build: Build,
    outfit: Outfit,
    *,
    head: Shape,
    torso: Shape,
    sword: Shape,
    streamer: tuple[str, float, tuple[float, float]],
    shoulder: Shape | None = None,
) -> Model:
    color, width, knot = streamer
    near_sleeve = sleeve(build, outfit.coat) + (shoulder or join([]))
    shoulder_at, elbow_at = (0, build.torso - 4), (0, -build.arm)
    joints = [
        Joint("hips"),
        Joint("streamer", "head", knot, _ribbon(color, width * 0.7, width)),
        Joint("streamer_mid", "streamer", (-8, 0), _ribbon(color, width, width * 0.9)),
        Joint("streamer_end", "streamer_mid", (-8, 0), _ribbon(color, width * 0.9, 0.4)),
        Joint("far_arm", "torso", shoulder_at, sleeve(build, shade(outfit.coat, NIGHT, 0.4))),
        Joint("far_forearm", "far_arm", elbow_at, forearm(build, SKIN_SHADOW)),
        *leg("far", build, shade(outfit.trousers, NIGHT, 0.3), shade(outfit.shoes, NIGHT, 0.2)),
        Joint("scabbard", "hips", (0, 3), scabbard(build)),
        *leg("near", build, outfit.trousers, outfit.shoes),
        Joint("torso", "hips", (0, 0), torso),
        Joint("head", "torso", (1.5, build.torso - 0.5), head),
        Joint("sword", "near_forearm", elbow_at, sword),
        Joint("near_forearm", "near_arm", elbow_at, forearm(build, SKIN)),
        Joint("near_arm", "torso", shoulder_at, near_sleeve),
    ]
    return Model(build, Skeleton(joints))


def backlit(corners: list[tuple[float, float]], color: str, edge: str = HAIR_SHEEN) -> Shape:
    """A dark shape with a lit edge, which keeps it apart from the dark hills."""
    points = np.array(corners, np.float32)
    outward = points - points.mean(axis=0)
    grown = points + 0.9 * outward / np.hypot(*outward.T)[:, None]
    return polygon(grown, edge) + polygon(points, color)


def leg(side: str, build: Build, cloth: str, shoes: str) -> list[Joint]:
    bone, wide = build.bone, 2.5 + build.girth * 0.4
    edge = shade(cloth, "#d8b0e8", 0.4)
    thigh = [(-wide, 3), (wide - 1, 3), (wide + 1, -bone + 1), (2, -bone - 3), (-wide - 1, -bone)]
    hem = [(-wide, 2), (wide, 2), (wide + 0.5, -bone * 0.5), (-wide - 1.5, -bone * 0.55)]
    shin = rect(-2.6, -bone + 1, 5.2, bone * 0.6, shade(cloth, NIGHT, 0.35))
    foot = polygon([(-3.6, 3), (2, 3), (4, 0.4), (8.4, -1), (8.8, -3), (-4, -3)], shoes)
    return [
        Joint(f"{side}_shin", f"{side}_thigh", (0, -bone), shin + backlit(hem, cloth, edge)),
        Joint(f"{side}_foot", f"{side}_shin", (0, -bone), foot),
        Joint(f"{side}_thigh", "hips", (0, 0), backlit(thigh, cloth, edge)),
    ]


def sleeve(build: Build, color: str) -> Shape:
    arm, wide = build.arm, 2.2 + build.girth * 0.28
    lit = gradient((-wide, -arm), (wide, 2), shade(color, NIGHT, 0.18), shade(color, SUNLIGHT, 0.3))
    cloth = [(-wide + 1, 3), (0, 4.6), (wide - 0.6, 3), (wide, -arm - 1), (-wide - 4, -arm - 2.5)]
    return backlit(cloth, color, shade(color, NIGHT, 0.55)) + polygon(cloth, lit)


def forearm(build: Build, skin: str) -> Shape:
    thick = 1.5 + build.girth * 0.13
    bracer = rect(-thick, -build.arm + 2, 2 * thick, build.arm * 0.45, "#2c2140")
    fist = ellipse(0, -build.arm, thick + 0.7, thick + 0.7, skin)
    return limb((0, 0), (0, -build.arm), thick + 0.3, thick - 0.4, skin) + bracer + fist


def kimono(build: Build, outfit: Outfit) -> Shape:
    wide, tall, coat = build.girth, build.torso, outfit.coat
    lit = gradient(
        (-wide, 0), (wide, tall * 0.6), shade(coat, NIGHT, 0.35), coat, shade(coat, SUNLIGHT, 0.25)
    )
    body = [
        (-wide - 1, -5), (wide, -4), (wide * 0.82, 3), (wide + 0.5, tall * 0.62),
        (wide * 0.6, tall - 1), (-wide * 0.4, tall + 1), (-wide, tall - 4), (-wide * 0.85, 3),
    ]  # fmt: skip
    collar = stroke([(-1, tall), (wide * 0.55, tall * 0.6), (wide * 0.45, 5)], 2.2, outfit.sash)
    throat = polygon(
        [(0, tall + 1), (wide * 0.62, tall - 1), (wide * 0.62, tall * 0.62)], SKIN_SHADOW
    )
    sash = rect(-wide * 0.9, 0.5, wide * 1.78, 5, outfit.sash)
    knot = polygon(
        [(-wide * 0.8, 4), (-wide - 5, 7), (-wide - 6, -2)], shade(outfit.sash, NIGHT, 0.15)
    )
    return knot + polygon(body, lit) + throat + collar + sash


def ragged_cape(color: str) -> Shape:
    hem = [
        (2, 24),
        (-8, 24.5),
        (-15, 17),
        (-20, 3),
        (-15, 7),
        (-14, 0),
        (-10, 7),
        (-7, 4),
        (-3, 15),
    ]
    return polygon(hem, gradient((0, 24), (-16, 0), shade(color, SUNLIGHT, 0.2), color))


def plates(x: float, y: float, width: float, rows: int, color: str) -> Shape:
    """Lacquered strips of armour, each with a gilt lower edge."""
    lit = gradient((x, 0), (x + width, 0), shade(color, NIGHT, 0.35), shade(color, SUNLIGHT, 0.15))
    backing = rect(x - 0.6, y - 0.6, width + 1.2, rows * 4 + 0.6, "#3a0f24")
    strips = join(rect(x, y + 4 * row, width, 3.1, lit) for row in range(rows))
    return backing + strips + rect(x, y, width, 1, "#e8b25a")


def scabbard(build: Build) -> Shape:
    end = (-build.girth - build.blade * 0.4, -9)
    return stroke([(4, 1), (-12, -2), end], 3, "#5a3558") + ellipse(*end, 1.8, 1.8, "#d8a24a")


def katana(length: float, steel: str, width: float = 3.6, shine: str | None = None) -> Shape:
    """It points right from the leading hand, with its edge downward."""
    along = np.linspace(0, 1, 6)
    spine = np.column_stack([4 + along * length, along**2 * length * 0.1])
    widths = width * np.array((1, 1, 0.95, 0.9, 0.8, 0.15))
    blade = stroke(spine, widths, shade(steel, "#7f8fc0", 0.4))
    edge = stroke(spine - np.outer(widths, (0, 0.22)), widths * 0.55, steel)
    hilt = rect(-10, -1.6, 13, 3.2, "#2a1630") + rect(-11, -1.8, 2, 3.6, GOLD)
    guard = rect(3, -1.8 - width * 0.6, 2, 3.6 + width * 1.2, GOLD)
    halo = (
        [glow(0, 0, 10, shine).scaled(length / 15, 1).turned(5).moved(length * 0.58, 1.5)]
        if shine
        else []
    )
    return join([*halo, hilt, blade, edge, guard])


def face(*, stern: bool = False, eye: str = HAIR) -> Shape:
    skull = [
        (-8, 15),
        (-3, 20),
        (5, 20),
        (9.6, 15),
        (10, 9.6),
        (11.6, 6.6),
        (9.8, 5.6),
        (8.4, 1.4),
        (4, -0.4),
        (-3, 1.6),
        (-8, 7),
    ]
    brow = [(3, 13), (8.8, 10.8)] if stern else [(3, 12.6), (8.8, 11.6)]
    return join(
        [
            polygon(skull, gradient((-6, 4), (5, 9), SKIN_SHADOW, SKIN)),
            polygon([(3.4, 10.4), (8.2, 9.9), (7.8, 7.4), (4.2, 7.6)], "#ffffff"),
            ellipse(6.7, 8.9, 1.4, 1.8, eye),
            stroke(brow, 1.5, HAIR),
            stroke([(5.6, 3.4), (8.6, 3.7)], 0.7, "#a8604f"),
        ]
    )


def swept_hair() -> Shape:
    hair = [
        (9.8, 15),
        (7, 20.4),
        (0, 22.4),
        (-7, 20),
        (-10.6, 13),
        (-9.4, 5),
        (-5.4, 2.6),
        (-4.6, 10),
        (-1.6, 9.6),
        (-0.6, 6),
        (1, 14),
    ]
    return backlit(hair, HAIR) + ellipse(-3, 8, 1.7, 2.4, SKIN_SHADOW)


def topknot() -> Shape:
    tuft = [
        (-5, 20),
        (-0.5, 21),
        (-1, 26),
        (-4, 30),
        (-10, 30.5),
        (-14, 26),
        (-8, 26.6),
        (-6, 24.6),
    ]
    return backlit(tuft, HAIR) + stroke([(-5.8, 23.4), (-0.4, 24.2)], 1.8, "#f4532f")


def headband(color: str) -> Shape:
    return stroke([(-10.4, 14), (-1, 16), (10, 15.4)], 3, color)


def straw_hat() -> Shape:
    straw = gradient((-20, 14), (16, 24), "#97713f", "#dfba72", "#ffe6a6")
    ribs = (stroke([(0, 27), (x, 14.6)], 0.6, "#7c5730a0") for x in (-12, -4, 5, 13))
    brim = [(-21, 14.6), (0, 13), (22, 14), (11, 21), (0, 28), (-10, 21.6)]
    return (polygon(brim, straw) + join(ribs)).turned(-4).moved(-1, 0.6)


def spiked_hair() -> Shape:
    spikes = [
        (8, 18),
        (3, 26),
        (0, 22),
        (-8, 28),
        (-7, 21),
        (-18, 22),
        (-12, 16),
        (-20, 11),
        (-11, 9),
        (-13, 2),
        (-3, 2),
    ]
    return backlit(spikes, HAIR, "#c49aff")


def fringe() -> Shape:
    return polygon(
        [
            (11, 13),
            (8, 20),
            (0, 22),
            (-9, 18),
            (-9, 5),
            (-2, 5),
            (0, 13),
            (4, 15.6),
            (5.6, 13.4),
            (8, 15.6),
        ],
        HAIR,
    )


def mask(color: str) -> Shape:
    return polygon([(-7, 6), (3, 6.2), (12, 7), (9.6, 0.6), (4, -1.6), (-5, 0)], color)


def mane() -> Shape:
    locks = [
        (6, 21),
        (0, 26),
        (-4, 23),
        (-12, 25),
        (-11, 19),
        (-19, 16),
        (-14, 11),
        (-19, 3),
        (-12, 3),
        (-12, -4),
        (-2, 0),
    ]
    return backlit(locks, HAIR, "#b86a88")


def beard() -> Shape:
    whiskers = [(-2, 7), (3, 4.6), (10.6, 5.6), (10.6, 0), (7, -6), (4, -3), (0, -4), (-4, 1)]
    return polygon(whiskers, HAIR) + rect(5.4, 2, 4.4, 1.4, "#fff4e4")


def horned_browplate() -> Shape:
    horn = stroke([(0, 0), (5, 3), (8, 8), (7.6, 14)], (3.6, 3.2, 2.2, 0.3), GOLD)
    band = stroke([(-10, 15), (0, 17), (10.4, 16)], 3.6, "#8e1c38")
    return (
        horn.scaled(-1, 1).moved(2, 17)
        + band
        + horn.moved(5, 17)
        + ellipse(4, 17.4, 2.6, 2.6, GOLD)
    )


def _ribbon(color: str, start: float, end: float) -> Shape:
    return stroke([(0.8, 0), (-8.6, 0)], (start, end), color)
