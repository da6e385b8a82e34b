"""The skeleton that every figure is dressed on. A figure faces right, with its feet at 0, 0."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from common.gfx import Biped, Joint, Shape, ellipse, shade
from neon_smash.view.ink import Art, Piece, blob, bone, contour, curve, inked, line, oval, points
from neon_smash.view.palette import INK, SKIN, WHITE

ANKLE = 6
HIP_SPREAD = 4
FULL_REACH = 28  # In a stance, whatever the length of the arm.


@dataclass(frozen=True, kw_only=True)
class Build:
    half_leg: float = 16
    half_arm: float = 14
    torso: float = 30
    shoulder: float = 7  # From the spine, on each side.

    @cached_property
    def biped(self) -> Biped:
        leg, arm = 2 * self.half_leg, 2 * self.half_arm
        size = Biped(leg=leg, arm=arm, ankle=ANKLE, standing=leg - 1)
        return replace(size, reach_unit=arm / FULL_REACH, head_lift=0.3)


@dataclass(frozen=True, kw_only=True)
class Costume:
    """Limbs hang down from their origins. A hand is about its grip, with its weapon to the right.

    The head is about its own middle, and the torso rises from the hips.
    """

    head: Art
    torso: Art
    upper_arm: Art
    forearm: Art
    hand: Art
    far_hand: Art
    thigh: Art
    shin: Art
    foot: Art
    back: Art = field(default_factory=list)  # From between the shoulders; it sways.
    tail: Art = field(default_factory=list)  # From the hips.


def joints_of(costume: Costume, build: Build, color: str) -> list[Joint]:
    top = build.torso - 5
    arm, leg = (0, -build.half_arm), (0, -build.half_leg)
    parts: list[tuple[str, str, tuple[float, float], Art]] = [
        ("back", "torso", (-4, top + 2), costume.back),
        ("tail", "hips", (-7, 2), costume.tail),
        ("far_arm", "torso", (build.shoulder, top), costume.upper_arm),
        ("far_forearm", "far_arm", arm, costume.forearm),
        ("far_hand", "far_forearm", arm, costume.far_hand),
        ("far_thigh", "hips", (HIP_SPREAD, 0), costume.thigh),
        ("far_shin", "far_thigh", leg, costume.shin),
        ("far_foot", "far_shin", leg, costume.foot),
        ("near_thigh", "hips", (-HIP_SPREAD, 0), costume.thigh),
        ("near_shin", "near_thigh", leg, costume.shin),
        ("near_foot", "near_shin", leg, costume.foot),
        ("torso", "hips", (0, 0), costume.torso),
        ("head", "torso", (2, build.torso + 13), costume.head),
        ("near_arm", "torso", (-build.shoulder, top), costume.upper_arm),
        ("near_forearm", "near_arm", arm, costume.forearm),
        ("near_hand", "near_forearm", arm, costume.hand),
    ]
    parts = [(name, parent, at, art) for name, parent, at, art in parts if art]
    arts = {id(art): art for _, _, _, art in parts}  # Both arms, and both legs, share theirs.
    contours = {key: contour(art, color) for key, art in arts.items()}
    shapes = {key: inked(art) for key, art in arts.items()}
    glows = [
        Joint(f"{name}_glow", name, shape=contours[id(art)])
        for name, _, _, art in parts
        if name != "far_arm"  # One joint too many, and the torso's glow covers it.
    ]
    joints = [Joint(name, parent, at, shapes[id(art)]) for name, parent, at, art in parts]
    return [Joint("hips"), *glows, *joints]


def face(skin: str = SKIN) -> Piece:
    return blob(skin, -15, 16, 15, 17, 18, 2, 16, -11, 6, -17, -9, -13, -17, -2)


def eyes(iris: str, *, y: float = 0) -> Shape:
    def eye(x: float, width: float, slant: float) -> Shape:
        ball = ellipse(x, y, width, 4.2, WHITE) + ellipse(x + 1, y - 0.2, width * 0.66, 3.4, iris)
        pupil = ellipse(x + 1.2, y - 0.2, width * 0.36, 2.1, INK)
        brow = line(INK, 2, x - width - 0.8, y + 4 + slant, x + width + 0.8, y + 4 - slant)
        return ball + pupil + ellipse(x + 0.2, y + 1, 0.9, 0.9, WHITE) + brow

    return eye(2, 3.7, slant=1.5) + eye(12, 2.7, slant=-1.2)


def smirk(y: float = -9) -> Shape:
    return curve(INK, 1.3, 3, y + 1, 7, y - 1.4, 11.5, y + 0.6)


def fist(color: str, size: float = 5.4) -> Art:
    crease = shade(color, INK, 0.55)
    fingers = [line(crease, 0.9, size * 0.3, y, size, y) for y in (-size * 0.3, size * 0.3)]
    return [oval(color, 1, 0, size * 1.08, size), *fingers]


def boot(color: str, sole: str, size: float = 1.0) -> Art:
    outline = points((-6, 5, 4, 5, 6, 0, 14, -1, 14, -6, 14, -6, -7, -6, -7, -6)) * (size, 1)
    return [blob(color, *outline.ravel()), line(sole, 2, -6.5 * size, -5, 13.5 * size, -5)]


def sleeve(color: str, length: float, top: float, bottom: float, cuff: str = "") -> Art:
    band = [line(cuff, 3, -bottom, 4.5 - length, bottom, 4.5 - length)] if cuff else []
    return [bone(color, length, top, bottom), *band]


def trunk(color: str, chest: float, waist: float, height: float = 30) -> Piece:
    right = waist, -5, waist, 6, chest + 1, height - 10, chest, height + 1
    left = -chest, height + 1, -chest - 1, height - 10, -waist, 6, -waist, -5
    return blob(color, *right, *left)


def belt(color: str, half: float, buckle: str) -> Art:
    return [line(color, 4.4, -half, 4, half, 4), ellipse(3, 4, 3, 3, buckle)]
