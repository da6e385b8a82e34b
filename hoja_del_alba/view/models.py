"""The four swordsmen. Each faces right with its feet at the origin, and its limbs hang down."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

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
from hoja_del_alba.view import heads
from hoja_del_alba.view.heads import GOLD, HAIR, SKIN, SKIN_SHADOW
from hoja_del_alba.view.sketch import circle, diamonds, lobed, oval, rounded

NIGHT = "#140c26"
SUNLIGHT = "#ffd9a8"


@dataclass(frozen=True)
class Build:
    bone: float  # Half a leg.
    arm: float  # Half an arm.
    torso: float
    girth: float  # Half the width of the chest.
    blade: float
    two_handed: bool = True

    @property
    def tip(self) -> tuple[float, float]:
        """Of the sword, from the hand."""
        return self.blade + 3, self.blade * 0.1


@dataclass(frozen=True)
class Outfit:
    coat: str
    sash: str
    trousers: str
    shoes: str


@dataclass(frozen=True)
class Model:
    build: Build
    joints: list[Joint]
    density: float = 3

    @cached_property
    def skeleton(self) -> Skeleton:
        return Skeleton(self.joints, self.density)


@cache
def model(name: str) -> Model:
    return {"hero": hero, "ronin": ronin, "shade": shade_runner, "brute": brute}[name]()


@cache
def large_hero(*, spent: bool) -> Model:
    """The same man for a poster: painted more finely, and with no shadow."""
    figure = hero(spent=spent)
    return replace(figure, joints=figure.joints[1:], density=7.5)


def hero(*, spent: bool = False) -> Model:
    build = Build(bone=15, arm=11.5, torso=23, girth=10, blade=50)
    outfit = Outfit(coat="#f4532f", sash="#fff0d2", trousers="#35346e", shoes=GOLD)
    petals = join(oval(x, y, 1, 1, outfit.sash) for x, y in circle(5) * 1.6)
    return swordsman(
        build,
        outfit,
        head=heads.topknot()
        + heads.face(shut=spent)
        + heads.swept_hair()
        + heads.headband("#fff6e4"),
        torso=kimono(build, outfit),
        sword=katana(build.blade, "#ffffff", shine="#ffe9b060"),
        streamer=("#fff6e4", 3.2, (-10.5, 14.2)),
        shoulder=petals.moved(-0.6, -2.4),
    )


def ronin() -> Model:
    build = Build(bone=15, arm=11.5, torso=23, girth=10.5, blade=42)
    outfit = Outfit(coat="#22b59b", sash="#e3d29a", trousers="#185a5c", shoes="#b99c68")
    return swordsman(
        build,
        outfit,
        head=heads.face(stern=True) + heads.swept_hair() + heads.straw_hat(),
        torso=kimono(build, outfit) + ragged_cape("#13806f"),
        sword=katana(build.blade, "#d6ecec"),
        streamer=(HAIR, 5, (-9, 11)),
    )


def shade_runner() -> Model:
    build = Build(bone=14, arm=10.5, torso=20, girth=7.5, blade=32, two_handed=False)
    outfit = Outfit(coat="#9b5cf6", sash="#f0d8ff", trousers="#5630a8", shoes="#b79af0")
    return swordsman(
        build,
        outfit,
        head=(
            heads.spiked_hair()
            + heads.face(stern=True, eye="#c21fff")
            + heads.fringe()
            + heads.mask("#6a35d0")
        ).scaled(0.93),
        torso=kimono(build, outfit) + limb((-5, 20), (5, 19), 3.4, 3.4, "#d9a2ff"),
        sword=katana(build.blade, "#ecdcff"),
        streamer=("#d9a2ff", 5.5, (-5, 0)),
    )


def brute() -> Model:
    build = Build(bone=15.5, arm=13.5, torso=29, girth=17, blade=52)
    outfit = Outfit(coat="#c22a48", sash="#e6c9a0", trousers="#5e2038", shoes="#8d7f94")
    return swordsman(
        build,
        outfit,
        head=heads.mane()
        + heads.face(stern=True)
        + heads.swept_hair()
        + heads.beard()
        + heads.horned_browplate(),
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
    shoulder_at, elbow_at = (-1.5, build.torso - 4.5), (0, -build.arm)
    joints = [
        Joint("shadow", shape=ellipse(0, 0, 19 + build.girth, 5.5, "#03020890")),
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
    return Model(build, joints)


def leg(side: str, build: Build, cloth: str, shoes: str) -> list[Joint]:
    bone, wide = build.bone, 2.6 + build.girth * 0.34
    lit = gradient((-wide, 0), (wide + 1, 0), cloth, cloth, shade(cloth, "#d8b0e8", 0.3))
    dark = shade(cloth, NIGHT, 0.45)
    pleat = diamonds(
        [(-2, -bone * 0.5, 0.4, bone * 0.5), (2, -bone * 0.55, 0.4, bone * 0.45)], dark
    )
    thigh = limb((0, 0), (0, -bone), wide, wide - 0.4, lit) + pleat
    hem = [(-wide + 0.4, 0), (wide - 0.4, 0), (wide + 1, -bone * 0.6), (-wide - 2, -bone * 0.66)]
    shin = rect(-2.6, -bone + 1, 5.2, bone * 0.6, dark) + polygon(hem, lit) + pleat.scaled(1.3, 0.6)
    shoe = rounded([(-3.4, 3.6), (-4.4, -3), (9.6, -3), (8.6, -0.4), (3.6, 0.8), (2.4, 3.6)], 1)
    leather = shade(shoes, NIGHT, 0.55)
    straps = stroke([(-3, 1), (2.6, 1.4), (5, -2.4)], 0.7, leather) + rect(-4, -3, 13, 1, leather)
    foot = lobed(shoe, gradient((-4, -3), (5, 2), shade(shoes, NIGHT, 0.2), shoes)) + straps
    return [
        Joint(f"{side}_thigh", "hips", (0, 0), thigh),
        Joint(f"{side}_shin", f"{side}_thigh", (0, -bone), shin),
        Joint(f"{side}_foot", f"{side}_shin", (0, -bone), foot),
    ]


def sleeve(build: Build, color: str) -> Shape:
    arm, wide = build.arm, 2.2 + build.girth * 0.28
    lit = gradient((-wide, -arm), (wide, 2), shade(color, NIGHT, 0.18), shade(color, SUNLIGHT, 0.3))
    cuff = [(-wide - 4, -arm - 2.5), (wide, -arm - 1)]
    top = rounded(
        [cuff[1], (wide, 4.4), (-wide + 0.6, 4.8), (-wide - 1.4, -arm / 2), cuff[0]], closed=False
    )
    seam = shade(color, NIGHT, 0.5)
    fold = diamonds([(-wide * 0.5, -arm * 0.75, 0.45, arm * 0.3)], shade(color, NIGHT, 0.35))
    trim = stroke(cuff, 1.5, shade(color, "#fff0d2", 0.75))
    return stroke(top, 1, seam) + lobed(top, lit) + fold + trim


def forearm(build: Build, skin: str) -> Shape:
    thick, arm = 1.5 + build.girth * 0.13, build.arm
    bracer = rect(-thick, -arm + 2, 2 * thick, arm * 0.45, "#2c2140")
    laces = diamonds([(0, -arm + up, thick, 0.35) for up in (4, 5.8)], "#d8a24a")
    fist = oval(0, -arm, thick + 0.5, thick + 0.3, skin)
    fingers = diamonds([(x, -arm - 1.4, 0.2, 1.5) for x in (-1.4, 0, 1.4)], "#b07c68")
    return join(
        [limb((0, 0), (0, -arm), thick + 0.3, thick - 0.4, skin), bracer, laces, fist, fingers]
    )


def kimono(build: Build, outfit: Outfit) -> Shape:
    wide, tall, coat = build.girth, build.torso, outfit.coat
    lit = gradient(
        (-wide, 0), (wide, tall * 0.6), shade(coat, NIGHT, 0.35), coat, shade(coat, SUNLIGHT, 0.25)
    )
    chest = [
        (-wide * 0.8, 0), (wide * 0.78, 0), (wide + 1.6, tall * 0.62), (wide * 0.6, tall),
        (-wide * 0.4, tall + 1.6), (-wide - 1, tall - 3),
    ]  # fmt: skip
    skirt = [(-wide - 1.4, -5), (wide + 0.4, -4), (wide * 0.8, 4), (-wide * 0.85, 4)]
    lapel = rounded([(-3, tall + 0.6), (wide * 0.66, tall * 0.7), (wide * 0.45, 5)], closed=False)
    throat = [(-2, tall + 2), (wide * 0.62, tall * 0.62), (wide * 0.62, tall + 1)]
    silk = gradient((-wide, 0), (wide * 0.4, 0), shade(outfit.sash, NIGHT, 0.28), outfit.sash)
    loop = lobed(rounded([(1, 0), (-6, 4.6), (-7, -0.6)]), shade(outfit.sash, NIGHT, 0.15))
    return join(
        [
            *(loop.turned(turn).moved(-wide * 0.8, 3) for turn in (-14, 62)),
            polygon(skirt, lit),
            diamonds([(x * wide, -2, 0.4, 2.8) for x in (-0.5, 0.3)], shade(coat, NIGHT, 0.45)),
            lobed(rounded(chest), lit),
            polygon(throat, SKIN_SHADOW),
            stroke(lapel, 2.2, outfit.sash),
            rect(-wide * 0.9, 0.5, wide * 1.78, 5, silk),
            rect(-wide * 0.9, 2.6, wide * 1.78, 0.8, shade(coat, NIGHT, 0.3)),
        ]
    )


def ragged_cape(color: str) -> Shape:
    hem = [
        (2, 24), (-8, 24.5), (-15, 17), (-20, 3), (-15, 7), (-14, 0), (-10, 7), (-7, 4), (-3, 15),
    ]  # fmt: skip
    return polygon(hem, gradient((0, 24), (-16, 0), shade(color, SUNLIGHT, 0.2), color))


def plates(x: float, y: float, width: float, rows: int, color: str) -> Shape:
    """Lacquered strips of armour, each with a gilt lower edge."""
    lit = gradient((x, 0), (x + width, 0), shade(color, NIGHT, 0.35), shade(color, SUNLIGHT, 0.15))
    backing = rect(x - 0.6, y - 0.6, width + 1.2, rows * 4 + 0.6, "#3a0f24")
    strips = join(rect(x, y + 4 * row, width, 3.1, lit) for row in range(rows))
    return backing + strips + rect(x, y, width, 1, "#e8b25a")


def scabbard(build: Build) -> Shape:
    end = (-build.girth - build.blade * 0.4, -9)
    path = rounded([(4, 1), (-12, -1.4), end], closed=False)
    lacquer = stroke(path, 3, "#42244a") + stroke(np.add(path, (0, 0.8)), 0.6, "#a06c9c")
    return lacquer + oval(*end, 1.3, 1.7, "#d8a24a")


def katana(length: float, steel: str, width: float = 3.2, shine: str | None = None) -> Shape:
    """It points right from the leading hand, with its edge downward."""
    along = np.array((0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 0.96, 1))
    spine = np.column_stack([4 + along * length, along**2 * length * 0.1])
    widths = width * np.array((1, 1, 1, 0.97, 0.94, 0.9, 0.82, 0.55, 0.05))
    blade = stroke(spine, widths, shade(steel, "#7f8fc0", 0.55))
    edge = stroke(spine - np.outer(widths, (0, 0.22)), widths * 0.55, steel)
    wrap = diamonds([(x, 0, 0.8, 1) for x in range(-8, 3, 2)], "#e8d8c0")
    hilt = rect(-10, -1.6, 13, 3.2, "#2a1630") + wrap + oval(-10.2, 0, 1.1, 1.9, GOLD)
    guard = rect(4, -width / 2, 2.6, width, "#d8a24a") + oval(3.8, 0, 1.1, 1.8 + width * 0.7, GOLD)
    halo = (
        [glow(0, 0, 10, shine).scaled(length / 15, 1).turned(5).moved(length * 0.58, 1.5)]
        if shine
        else []
    )
    return join([*halo, hilt, blade, edge, guard])


def _ribbon(color: str, start: float, end: float) -> Shape:
    return limb((0, 0), (-8, 0), start / 2, end / 2, color)
