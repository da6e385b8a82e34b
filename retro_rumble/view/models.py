"""The five block fighters. Each is built facing the camera; its far side is +x."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from common.gfx import Joint, Shape, SolidSkeleton, shade
from retro_rumble.view import sprites
from retro_rumble.view.blocks import Blocks, art, mirrored, sprite
from retro_rumble.view.sprites import CYAN, GREEN, ORANGE, PINK, PURPLE, RED, WHITE, YELLOW

MIDDLE = 1.3  # The height that a figure turns about.
HIP, THIGH = 0.92, 0.44
FACE_AT, FACE_PIXEL = (0.03, 0.4, -0.462), 0.075
RIBBON_LINKS = 8
ORBITERS = 3
BROAD_FACE = 0.085  # Its area.
HURT_FACE = art(
    "........... .kk.....kk. ...k...k... .kk.....kk. ........... ....kkk.... ....kkk...."
)


def part() -> Blocks:
    return Blocks(turns=True)


@dataclass(frozen=True)
class Outfit:
    edge: str
    skin: str
    top: str
    forearm: str
    hand: str
    trousers: str
    shoe: str
    sole: str
    width: float = 1.05
    depth: float = 0.62
    limb: float = 0.34
    ink: str = "#1a0a20"


class Figure:
    """A plain block body, whose parts are then dressed. "_n" is the near side and "_f" the far."""

    def __init__(self, outfit: Outfit) -> None:
        self.outfit = o = outfit
        self.front = -o.depth / 2
        self.extras: list[Joint] = []
        self.hips, self.face = part(), part()
        self.head = self._block(0.45, (1.0, 0.9, 0.9), o.skin)
        self.torso = self._block(0.45, (o.width, 0.9, o.depth), o.top)
        self.arms, self.forearms, self.thighs, self.shins = [], [], [], []
        for _ in "nf":
            self.arms.append(self._block(-0.14, (o.limb + 0.06, 0.52, o.limb + 0.06), o.top))
            forearm = self._block(-0.14, (o.limb, 0.34, o.limb), o.forearm)
            fist = (o.limb + 0.08, 0.32, o.limb + 0.08)
            self.forearms.append(forearm.box((0, -0.44, 0), fist, o.hand, edge=o.edge))
            self.thighs.append(self._block(-0.2, (o.limb + 0.08, 0.52, o.limb + 0.08), o.trousers))
            shin = self._block(-0.12, (o.limb + 0.03, 0.32, o.limb + 0.03), o.trousers)
            shin.box((0, -0.32, -0.09), (o.limb + 0.1, 0.2, 0.62), o.shoe, glow=0.4, edge=o.edge)
            self.shins.append(
                shin.box((0, -0.45, -0.09), (o.limb + 0.13, 0.07, 0.66), o.sole, glow=1)
            )

    def _block(self, y: float, size: tuple[float, float, float], color: str) -> Blocks:
        low = shade(color, "#200838", 0.22)
        return part().box((0, y, 0), size, color, low, edge=self.outfit.edge)

    def joints(self) -> list[Joint]:
        o = self.outfit
        hurt = part().sprite(HURT_FACE, o.ink, (0.03, 0.34, FACE_AT[2]), FACE_PIXEL)
        joints = [
            Joint("root", None, (0, MIDDLE)),
            Joint("hips", "root", (0, HIP - MIDDLE), self.hips.shape()),
            Joint("torso", "hips", (0, 0), self.torso.shape()),
            Joint("head", "torso", (0, 0.92), self.head.shape()),
            Joint("face", "head", (0, 0), self.face.shape()),
            Joint("wince", "head", (0, 0), hurt.shape()),
        ]
        for n, (side, way) in enumerate((("n", -1), ("f", 1))):
            shoulder = (way * (o.width + o.limb + 0.04) / 2, 0.74)
            joints += [
                Joint(f"arm_{side}", "torso", shoulder, self.arms[n].shape()),
                Joint(f"fore_{side}", f"arm_{side}", (0, -0.38), self.forearms[n].shape()),
                Joint(f"leg_{side}", "hips", (way * o.width * 0.26, 0), self.thighs[n].shape()),
                Joint(f"shin_{side}", f"leg_{side}", (0, -THIGH), self.shins[n].shape()),
            ]
        return joints + self.extras

    def orbit(self, shape: Shape) -> None:
        self.extras += [Joint(f"orbit{n}", "root", (0, 0), shape) for n in range(ORBITERS)]


def astronaut() -> Shape:
    """One unit tall, standing on the origin."""
    suit = part().box((0, 0.76, 0), (0.54, 0.48, 0.48), WHITE, glow=0.4)
    suit.box((0, 0.36, 0), (0.42, 0.34, 0.32), "#e3e9ff", glow=0.3)
    suit.box((0, 0.42, 0.24), (0.36, 0.4, 0.18), "#8d97c8")
    suit.flat((0, 0.75, -0.25), 0.42, 0.28, "#10206a", "#2f9dff").flat(
        (-0.11, 0.81, -0.26), 0.1, 0.07, WHITE
    )
    suit.flat((0, 0.38, -0.17), 0.18, 0.12, RED).box(
        (0.18, 1.08, 0), (0.06, 0.18, 0.06), RED, glow=1
    )
    for way in (-1, 1):
        suit.box((way * 0.12, 0.1, 0), (0.17, 0.2, 0.24), "#c8d0f4")
        suit.box((way * 0.3, 0.42 + way * 0.08, 0), (0.16, 0.24, 0.18), WHITE, glow=0.3)
    return suit.shape()


def holo_hacker() -> Figure:
    black = "#25243c"
    f = Figure(Outfit(CYAN, "#f6c9a4", "#17b4d8", black, RED, black, RED, CYAN))
    face = art(
        "kkkk...kkkk .wcc...wcc. .wck...wck. .wcc...wcc. ........... .......k... ....kkk...."
    )
    f.face.sprite(
        face, {"k": "#1a0a20", "w": WHITE, "c": "#00b4e8"}, (0.03, 0.36, FACE_AT[2]), FACE_PIXEL
    )
    f.head.box((0, 0.88, 0.02), (1.1, 0.26, 1.02), black, edge=CYAN)
    f.head.box((0, 0.55, 0.34), (1.08, 0.6, 0.38), black)
    for x, height, z, color in (
        (-0.42, 0.3, -0.2, RED), (-0.2, 0.5, 0.1, black), (0.0, 0.62, -0.25, RED),
        (0.22, 0.42, 0.15, black), (0.42, 0.34, -0.3, RED), (-0.36, 0.44, 0.36, RED),
    ):  # fmt: skip
        f.head.box((x, 0.92 + height / 2, z), (0.26, height, 0.34), color, glow=0.3)
    f.head.voxels(
        art("rrrkkrrrkkr rr..k.rr..r r......r..."), {"r": RED, "k": black}, (0, 0.8, -0.5), 0.1, 0.1
    )
    f.head.box((-0.54, 0.4, -0.04), (0.1, 0.3, 0.3), CYAN, glow=1)
    f.torso.box((0, 0.45, f.front), (0.56, 0.9, 0.05), black)
    f.torso.box((0, 0.56, f.front - 0.02), (1.07, 0.1, 0.06), "#b8fcff", glow=1)
    f.torso.flat((0, 0.33, f.front - 0.04), 0.09, 0.4, CYAN)
    f.torso.box((0, 0.05, 0), (1.09, 0.13, 0.7), RED, glow=0.4)
    for forearm, thigh in zip(f.forearms, f.thighs, strict=True):
        forearm.box((0, -0.2, 0), (0.38, 0.07, 0.38), CYAN, glow=1)
        thigh.flat((0, -0.24, -0.22), 0.07, 0.4, CYAN)
    f.extras.append(Joint("pal", "torso", (-0.9, 0.88, -0.08), astronaut().scaled(0.62)))
    f.orbit(sprite(sprites.SCREEN, sprites.SCREEN_COLORS, 0.05))
    return f


def snack_shadow() -> Figure:
    black, pale = "#2b2838", "#fff0c8"
    f = Figure(
        Outfit(
            ORANGE,
            "#34303f",
            black,
            black,
            "#454058",
            "#211f2e",
            pale,
            ORANGE,
            1.45,
            0.9,
            0.42,
            pale,
        )
    )
    face = art(
        "oooo...oooo wwkw...wwkw .www...www. ........... ..w.....ww. ..wwwwwww.. ...wwwwr..."
    )
    f.face.sprite(
        face, {"o": "#9a8fb0", "w": pale, "k": "#100818", "r": ORANGE}, FACE_AT, FACE_PIXEL
    )
    f.head.box((0, 0.92, 0), (1.14, 0.24, 1.04), "#23202f", edge=ORANGE)
    f.head.box((0, 0.84, -0.8), (1.06, 0.08, 0.7), "#3b3650", edge=ORANGE)
    f.head.box((0, 1.07, 0), (0.18, 0.07, 0.18), ORANGE, glow=0.6)
    f.torso.box((0, 0.88, 0), (1.3, 0.2, 1.08), pale, glow=0.4)
    f.torso.voxels(
        art("############# .###.###.###. ..#...#...#.."), pale, (0, 0.71, -0.52), 0.1, 0.08
    )
    f.torso.box((0, 0.24, f.front - 0.06), (1.1, 0.46, 0.16), "#3a364c")
    f.torso.sprite(art("#....... ....#..# ..#....."), ORANGE, (0.05, 0.3, f.front - 0.15), 0.08)
    bag = part().box((0, 0.2, 0), (0.66, 0.74, 0.3), ORANGE, "#ff6a10", glow=0.6, edge="#5a2400")
    bag.voxels(art("#.#.#.# #######"), YELLOW, (0, 0.65, 0), 0.1, 0.1, glow=0.8)
    bag.flat((0, 0.2, -0.16), 0.5, 0.46, "#d81e2c")
    bag.sprite(sprites.NACHO, sprites.NACHO_COLORS, (0, 0.2, -0.17), 0.042)
    can = part().box((0, 0.2, 0), (0.36, 0.62, 0.36), GREEN, "#12b83a", glow=0.6, edge="#064a18")
    can.box((0, 0.54, 0), (0.3, 0.07, 0.3), "#e8f0f4", glow=0.5)
    can.sprite(art("..## .##. #### .##. ##.."), WHITE, (0, 0.24, -0.19), 0.06)
    f.extras += [
        Joint("held_n", "fore_n", (0, -0.72, 0), bag.shape()),
        Joint("held_f", "fore_f", (0, -0.7, 0), can.shape()),
    ]
    return f


def rosie() -> Figure:
    skin, hair, dress = "#ffd9c2", "#8a4a2a", "#ff62bb"
    f = Figure(
        Outfit("#ffc4ea", skin, dress, skin, WHITE, "#fff0fa", "#ff2f9c", WHITE, 0.92, 0.56, 0.28)
    )
    face = art(
        ".kk.....kk. kwek...kwek .eee...eee. .lll...lll. pp.......pp ...m...m... ....mmm...."
    )
    colors = {
        "k": "#3a1420",
        "w": WHITE,
        "e": "#7a2860",
        "l": "#ff9be0",
        "p": "#ff86ae",
        "m": "#c8285c",
    }
    f.face.sprite(face, colors, (0.03, 0.34, FACE_AT[2]), FACE_PIXEL)
    f.head.box((0, 0.88, 0.02), (1.12, 0.26, 1.04), "#a05a32", edge="#ffc4ea")
    f.head.box((0, 0.34, 0.3), (1.14, 1.0, 0.52), hair, "#5e2c1c", edge="#ffc4ea")
    f.head.voxels(
        art("########### ####.###.## #.........#"), hair, (0, 0.76, -0.49), 0.1, 0.1, glow=0.1
    )
    for way in (-1, 1):
        f.head.box((way * 0.55, 0.36, -0.2), (0.14, 0.84, 0.3), hair)
    f.torso.box((0, 0.42, f.front), (0.5, 0.84, 0.06), WHITE, glow=0.5)
    f.torso.sprite(sprites.HEART, sprites.HEART_COLORS, (0, 0.56, f.front - 0.04), 0.036)
    f.hips.box((0, 0.03, 0), (1.14, 0.22, 0.8), dress).box(
        (0, -0.15, 0), (1.4, 0.2, 1.02), "#ff84cd", edge="#ffc4ea"
    )
    f.hips.box((0, -0.28, 0), (1.5, 0.09, 1.1), WHITE, glow=0.5)
    f.hips.box((0, -0.08, -0.36), (0.62, 0.38, 0.34), WHITE, glow=0.5)
    bow = part().voxels(sprites.BOW[:7], sprites.BOW_COLORS, (0, 0.26, 0), 0.115, 0.26, glow=0.7)
    f.extras.append(Joint("bow", "head", (0, 1.02, -0.05), bow.shape()))
    for n in range(RIBBON_LINKS):
        color = (PINK, "#ffc4ea")[n % 2]
        link = part().box((-0.14, 0, 0), (0.32, 0.24 - n * 0.015, 0.06), color, glow=0.9).shape()
        at = (-0.27, 0, 0) if n else (-0.35, -0.2, 0.3)
        f.extras.append(Joint(f"ribbon{n}", f"ribbon{n - 1}" if n else "root", at, link))
    return f


def void_banker() -> Figure:
    suit, gold = "#2a2548", "#ffcf3d"
    f = Figure(Outfit(PURPLE, "#f0c0a0", suit, suit, "#f4eeff", "#6a24d8", "#f08cff", WHITE, 1.15))
    face = art(
        "kkk.....kkk .kkk...kkk. .wpk...wpk. .wpp...wpp. ........... ...kkkkk... ....www...."
    )
    f.face.sprite(
        face, {"k": "#241028", "w": WHITE, "p": "#9a2bff"}, (0.03, 0.37, FACE_AT[2]), FACE_PIXEL
    )
    f.head.box((0, 0.88, 0.02), (1.08, 0.28, 1.0), gold, "#d8961a", glow=0.4, edge=PURPLE)
    f.head.box((0.14, 0.98, -0.4), (0.84, 0.36, 0.42), "#ffe680", gold, glow=0.5)
    f.head.box((0.44, 1.16, -0.46), (0.32, 0.16, 0.3), "#ffe680", glow=0.5)
    f.head.box((0, 0.56, 0.36), (1.06, 0.56, 0.3), gold, "#b87810")
    f.head.box((0, 1.12, 0.08), (1.3, 0.13, 0.24), "#c46bff", glow=0.9)
    for way in (-1, 1):
        f.head.box((way * 0.63, 0.86, 0.08), (0.1, 0.5, 0.2), "#c46bff", glow=0.9)
        f.head.box(
            (way * 0.62, 0.44, 0.04), (0.26, 0.56, 0.56), "#9a2bff", glow=0.8, edge="#f0c8ff"
        )
        f.head.box((way * 0.76, 0.44, 0.04), (0.05, 0.26, 0.26), "#ffd8ff", glow=1)
    f.torso.voxels(
        art("####### ####### ####### .#####. .#####. .#####. ..###.. ..###.."),
        WHITE,
        (0, 0.52, f.front),
        0.095,
        0.05,
    )
    f.torso.voxels(
        art("### .#. ### ### ### ### ### .#."),
        RED,
        (0, 0.56, f.front - 0.04),
        0.075,
        0.05,
        glow=0.7,
    )
    f.torso.box((0, 0.04, 0), (1.18, 0.12, 0.66), "#15112a").flat(
        (0, 0.05, f.front - 0.04), 0.22, 0.14, gold
    )
    galaxy = art("w...p ..p.. .pp.c p..w. .c...")
    for leg, y in zip((*f.thighs, *f.shins), (-0.24, -0.24, -0.08, -0.08), strict=True):
        leg.sprite(galaxy, {"w": WHITE, "p": "#e46bff", "c": CYAN}, (0, y, -0.215), 0.065)
        for n in range(3):
            leg.box(
                (0, y + 0.12 - n * 0.12, 0.13 - n * 0.37 % 0.3), (0.43, 0.05, 0.05), WHITE, glow=1
            )
    for forearm in f.forearms:
        forearm.box((0, -0.24, 0), (0.38, 0.08, 0.38), gold, glow=0.6)
    return f


def void_incident() -> Figure:
    black, edge = "#191228", "#e2b8ff"
    f = Figure(
        Outfit(
            edge,
            "#120c1e",
            black,
            "#3a1a6a",
            WHITE,
            black,
            "#3a1a6a",
            edge,
            0.98,
            0.56,
            0.29,
            WHITE,
        )
    )
    f.face.sprite(
        mirrored("ww.... wwww.. wwww.. .www.. ...... w..... ww.w.w .wwwww ...w.w"),
        WHITE,
        FACE_AT,
        FACE_PIXEL,
    )
    hat = part().box((0, 0.04, 0), (1.46, 0.1, 1.3), black, edge=edge)
    hat.box((0, 0.52, 0), (0.86, 0.92, 0.8), "#2a2040", black, edge=edge)
    hat.box((0, 0.22, 0), (0.9, 0.2, 0.84), "#b44dff", glow=1)
    f.torso.sprite(
        mirrored("p... pp.. .pp. ..pp ...p .... ...w .... ...w"),
        {"p": "#b44dff", "w": WHITE},
        (0, 0.5, f.front - 0.01),
        0.085,
    )
    for x in (-0.28, 0.28):
        f.hips.box((x, -0.26, 0.36), (0.42, 0.72, 0.08), "#5a1fb0", black, edge=edge)
    aura = (
        part().frame((0, 0), 2.3, 4.0, 0.07, "#c26bff").frame((0, 0), 2.55, 4.25, 0.04, "#6a24c8")
    )
    for x, y in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        aura.flat((x * 1.12, y * 1.97, -0.01), 0.2, 0.2, WHITE)
    f.extras += [
        Joint("hat", "head", (0, 0.9), hat.shape()),
        Joint("aura", "root", (0, 0.55, 1.0), aura.shape()),
    ]
    f.orbit(sprite(sprites.OPEN_EYE, sprites.EYE_COLORS, 0.048))
    return f


FIGURES: dict[str, Callable[[], Figure]] = {
    "holo": holo_hacker,
    "snack": snack_shadow,
    "rosie": rosie,
    "banker": void_banker,
    "incident": void_incident,
}


@cache
def _joints_of(key: str) -> list[Joint]:
    return FIGURES[key]().joints()


@cache
def skeleton_of(key: str) -> SolidSkeleton:
    return SolidSkeleton(_joints_of(key))


@cache
def outline_of(key: str) -> SolidSkeleton:
    """Only the broad, lit faces, which is all that shows in an afterimage."""

    def broad(shape: Shape) -> Shape:
        a, b, c = shape.points[shape.triangles.T]
        wide = np.linalg.norm(np.cross(b - a, c - a), axis=1) > BROAD_FACE
        lit = shape.normals[shape.triangles[:, 0]].any(axis=1)
        return replace(shape, triangles=shape.triangles[wide & lit])

    return SolidSkeleton([replace(joint, shape=broad(joint.shape)) for joint in _joints_of(key)])
