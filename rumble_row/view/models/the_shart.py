"""A tall bruiser in brown and orange, with a tower of hair, gold wrist bands and a sledgehammer."""

from common.gfx import Joint, Shape, join, lathe, shade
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
    rod,
    shut_eye,
    spike,
)

BUILD = Build(
    leg=1.02, torso=0.84, arm=0.98, shoulders=0.55, hips=0.22, neck=0.33, fist=0.17, weapon=1.25
)
SKIN, HAIR, GOLD, IRON = "#e09a66", "#322d40", "#ffc933", "#9aa3ba"
SHEEN = "#8580b4"


def hair() -> Shape:
    """Three rolls, each swept further forward than the one below, and a quiff on top."""
    rolls = ((-0.03, 0.04, 0.3), (0.02, 0.3, 0.34), (0.1, 0.57, 0.39))
    return join(
        [
            *(ball((x, y, 0), (size, 0.21, size * 0.85), HAIR, 10, 14) for x, y, size in rolls),
            *(
                ball(
                    (x + 0.1, y + 0.09, -size * 0.72), (size * 0.5, 0.025, 0.06), SHEEN, 6, 14
                ).glowing()
                for x, y, size in rolls
            ),
            spike((0.25, 0.66, 0), 38, 0.42, 0.17, HAIR),
            spike((0.02, 0.68, 0), 66, 0.32, 0.16, HAIR),
            ball((-0.12, -0.16, 0), (0.19, 0.24, 0.25), HAIR),
        ]
    )


def hammer(stripe: str) -> Shape:
    faces = (block((1.04, y, 0), (0.44, 0.1, 0.42), "#dfe6f5") for y in (-0.34, 0.34))
    return join(
        [
            rod(-0.3, 1.28, 0.05, "#b9834a"),
            rod(-0.34, -0.24, 0.07, GOLD),
            block((1.04, 0, 0), (0.38, 0.62, 0.36), IRON),
            block((1.04, 0, 0), (0.4, 0.16, 0.38), stripe).glowing(0.3),
            *faces,
        ]
    )


def head() -> Shape:
    return join(
        [
            ball((0, 0.02, 0), (0.26, 0.28, 0.26), SKIN, 12),
            pillow((0.08, -0.17, 0), (0.23, 0.13, 0.22), shade(SKIN, INK, 0.2), 10),
            ball((0.28, -0.02, 0), (0.07, 0.06, 0.075), shade(SKIN, "#ff6040", 0.3)),
            block((0.29, -0.15, 0), (0.04, 0.075, 0.23), INK),
            block((0.3, -0.145, 0), (0.04, 0.045, 0.19), "#ffffff").glowing(0.7),
            pair(brow((0.24, 0.145, -0.105), (0.07, 0.055, 0.19), HAIR, 22)),
            pair(block((0, -0.02, -0.25), (0.1, 0.3, 0.04), HAIR, 8)),
            pair(ball((-0.1, -0.02, -0.255), (0.05, 0.075, 0.04), SKIN, 6)),
            band(-0.3, 0.18, 0.2, SKIN),
        ]
    )


def figure(*, alternate: bool) -> Figure:
    vest, trousers = ("#22b8a0", "#4a4f7a") if alternate else ("#ff7414", "#7c4c2a")
    trunk = lathe(
        [(0.37, 0), (0.46, 0.18), (0.48, 0.42), (0.49, 0.66), (0.38, 0.88), (0, 0.98)], vest, 14
    )
    chest = join(
        [
            trunk.scaled(0.88, 1, 1.05),
            pair(
                block((0, 0.46, -0.22), (0.85, 0.74, 0.11), trousers)
                + ball((0.43, 0.2, -0.22), 0.05, GOLD, 6)
            ),
            pair(block((0, 0.86, -0.22), (0.66, 0.13, 0.11), trousers)),
        ]
    )
    belt = band(0, 0.42, 0.12, "#33241f", 12) + block(
        (0.42, 0, 0), (0.07, 0.17, 0.22), GOLD
    ).glowing(0.3)
    return Figure(
        pelvis=ball((0, -0.08, 0), (0.38, 0.27, 0.41), trousers, 10) + belt,
        chest=chest,
        head=head(),
        eyes=pair(eye((0.22, 0.07, -0.105), 0.055)),
        wince=pair(shut_eye((0.24, 0.07, -0.105), 0.055)),
        upper_arm=bone(0.47, 0.23, 0.15, SKIN, 10),
        forearm=bone(0.3, 0.17, 0.13, SKIN)
        + band(-0.26, 0.18, 0.17, GOLD, 10).glowing(0.4)
        + fist(-0.49, 0.17, SKIN),
        thigh=bone(0.5, 0.24, 0.19, trousers),
        shin=bone(0.3, 0.185, 0.16, trousers)
        + band(-0.38, 0.18, 0.24, "#4a3430")
        + band(-0.26, 0.195, 0.06, vest),
        foot=pillow((0.1, -0.01, 0), (0.28, 0.11, 0.17), "#4a3430", 9)
        + block((0.1, -0.1, 0), (0.56, 0.05, 0.33), "#d9b27c"),
        weapon=hammer(vest),
        extras=[Joint("hair", "head", (-0.03, 0.22, 0), hair())],
    )
