"""A compact, bright-blue sprinter with a white scarf and headband, and loud sneakers."""

from common.gfx import Shape, join, lathe, prism, shade
from rumble_row.view.models.parts import (
    INK,
    Build,
    Figure,
    ball,
    band,
    block,
    bone,
    brow,
    eye,
    fist,
    pair,
    pillow,
    shut_eye,
    spike,
    tail,
)

BUILD = Build(leg=0.92, torso=0.5, arm=0.72, shoulders=0.27, hips=0.13, neck=0.35, fist=0.12)
SKIN, CLOTH, BOLT = "#f7c49c", "#f8fbff", "#ffe433"
QUILLS = (
    ((0.12, 0.22, 0), 78, 0.26),
    ((0, 0.22, -0.08), 118, 0.38),
    ((-0.08, 0.2, 0.06), 142, 0.46),
    ((-0.14, 0.12, -0.08), 165, 0.42),
    ((-0.16, -0.04, 0), 195, 0.3),
)


def head(hair: str) -> Shape:
    return join(
        [
            ball((0.01, -0.01, 0), (0.27, 0.28, 0.27), SKIN, 14),
            ball((-0.06, 0.07, 0), (0.27, 0.26, 0.28), hair, 10),
            *(spike(at, degrees, length, 0.14, hair) for at, degrees, length in QUILLS),
            lathe([(0.3, 0), (0.275, 0.09), (0, 0.1)], CLOTH, 14)
            .turned(10)
            .moved(-0.005, 0.11)
            .glowing(0.4),
            pair(brow((0.26, 0.1, -0.105), (0.04, 0.03, 0.14), INK, 16)),
            ball((0.28, -0.06, 0), 0.032, shade(SKIN, "#ff6040", 0.25), 6),
            ball((0.215, -0.145, 0), (0.04, 0.05, 0.11), "#8a2030"),
            ball((0.232, -0.125, 0), (0.04, 0.025, 0.1), CLOTH).glowing(),
            pair(ball((-0.02, -0.04, -0.27), (0.05, 0.07, 0.04), SKIN, 6)),
        ]
    )


def sneaker(color: str) -> Shape:
    return join(
        [
            pillow((0.09, 0, 0), (0.23, 0.095, 0.12), color, 10).glowing(0.4),
            pillow((0.1, -0.085, 0), (0.255, 0.04, 0.135), CLOTH, 8).glowing(0.4),
            band(0.09, 0.115, 0.12, color).glowing(0.4),
            block((0.08, 0.015, 0), (0.06, 0.17, 0.25), BOLT, -35).glowing(0.6),
        ]
    )


def figure(*, alternate: bool) -> Figure:
    suit, shoes = ("#ff4fa8", "#4dff7a") if alternate else ("#1e9bff", "#ff3d48")
    dark = shade(suit, "#201070", 0.4)
    bolt = [
        (0.04, 0.16),
        (-0.08, -0.02),
        (-0.01, -0.02),
        (-0.05, -0.16),
        (0.08, 0.04),
        (0.01, 0.04),
    ]
    chest = join(
        [
            lathe([(0.18, -0.02), (0.2, 0.14), (0.255, 0.36), (0.21, 0.52), (0, 0.58)], suit, 12),
            prism(bolt, 0.05, BOLT).rotated(y=90, x=-8).moved(0.235, 0.27).glowing(),
            ball((0, 0.56, 0), (0.25, 0.1, 0.26), CLOTH, 10).glowing(0.3),
        ]
    )

    def ribbon(top: float, bottom: float, length: float) -> Shape:
        outline = [(-top, 0.02), (top, 0.02), (bottom, -length), (-bottom, -length)]
        return prism(outline, 0.06, CLOTH).glowing(0.55)

    scarf = [ribbon(0.05, 0.085, 0.3), ribbon(0.085, 0.09, 0.3), ribbon(0.09, 0.02, 0.36)]
    knot = [ribbon(0.025, 0.04, 0.2), ribbon(0.04, 0.01, 0.24)]
    return Figure(
        pelvis=ball((0, -0.04, 0), (0.21, 0.17, 0.23), dark, 10)
        + band(0.04, 0.205, 0.06, CLOTH, 10),
        chest=chest,
        head=head(shade(suit, "#ffffff", 0.15)),
        eyes=pair(eye((0.225, 0.02, -0.11), 0.075, "#123a8c")),
        wince=pair(shut_eye((0.25, 0.02, -0.11), 0.06)),
        upper_arm=bone(0.36, 0.115, 0.08, suit),
        forearm=bone(0.26, 0.082, 0.075, suit)
        + band(-0.23, 0.1, 0.06, BOLT)
        + fist(-0.36, 0.12, CLOTH),
        thigh=bone(0.46, 0.14, 0.1, suit) + block((0, -0.22, 0), (0.04, 0.4, 0.245), CLOTH),
        shin=bone(0.42, 0.1, 0.075, dark),
        foot=sneaker(shoes),
        extras=[
            *tail("neck", (-0.18, 0.06, 0), scarf, 0.29),
            *tail("head", (-0.27, 0.1, -0.12), knot, 0.19, "knot"),
        ],
    )
