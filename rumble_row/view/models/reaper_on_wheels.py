"""A hooded skeleton with burning eyes, a long scythe, and a bike wheel at its back."""

from common.gfx import Joint, Shape, arc, join, lathe, prism, shade
from rumble_row.view.models.parts import (
    INK,
    Build,
    Figure,
    ball,
    band,
    block,
    bone,
    fist,
    pair,
    pillow,
    rod,
    shut_eye,
    spike,
    tail,
)

BUILD = Build(
    leg=1.04, torso=0.7, arm=0.9, shoulders=0.33, hips=0.14, neck=0.3, fist=0.1, weapon=1.55
)
BONE, CHROME = "#d8d3c4", "#b0bcd4"
WHEEL_RADIUS = 0.72


def hoop(radius: float, thickness: float, color: str, sides: int) -> Shape:
    return lathe(arc(-180, 180, 6) * thickness + (radius, 0), color, sides)


def wheel(fire: str) -> Shape:
    tyre = hoop(WHEEL_RADIUS - 0.1, 0.105, "#3a3850", 18).rotated(x=90)
    rim = lathe([(0.48, -0.06), (0.55, -0.06)], fire, 18).rotated(x=90).glowing()
    spokes = (block((0, 0, 0), (1.0, 0.03, 0.03), CHROME, 36 * n) for n in range(5))
    studs = (
        block((WHEEL_RADIUS, 0, 0), (0.08, 0.11, 0.14), "#77749a").turned(36 * n) for n in range(10)
    )
    return join([tyre, pair(rim), ball((0, 0, 0), (0.12, 0.12, 0.08), CHROME, 6), *spokes, *studs])


def scythe(fire: str) -> Shape:
    back = [(1.5, 0.12), (1.57, -0.12), (1.55, -0.42), (1.42, -0.72), (1.16, -0.98)]
    middle = [(1.34, -0.66), (1.41, -0.38), (1.39, -0.1), (1.36, 0.1)]
    edge = [(1.27, -0.6), (1.32, -0.34), (1.29, -0.06)]
    blade = prism([*back, *middle], 0.04, CHROME).glowing(0.5)
    burning = prism([back[-1], *edge, *middle[2::-1]], 0.03, fire).glowing()
    return join(
        [
            rod(-0.6, 1.5, 0.035, "#8a6a58"),
            blade,
            burning,
            ball((1.42, 0.03, 0), 0.09, BONE, 6),
            spike((1.42, 0.08, 0), 90, 0.2, 0.05, CHROME),
        ]
    )


def head(cloak: str, fire: str) -> Shape:
    teeth = (block((0.275, -0.15, z), (0.03, 0.08, 0.012), INK) for z in (-0.06, -0.02, 0.02, 0.06))
    opening = hoop(0.27, 0.055, shade(cloak, fire, 0.3), 12).turned(-98).scaled(1, 1.15, 1)
    return join(
        [
            ball((-0.07, 0.03, 0), (0.3, 0.35, 0.31), cloak, 12),
            opening.moved(0.1, 0.01),
            spike((-0.13, 0.2, 0), 148, 0.46, 0.19, cloak),
            ball((0.1, 0.03, 0), 0.215, BONE, 12).glowing(0.35),
            pillow((0.17, -0.15, 0), (0.11, 0.075, 0.11), BONE, 8).glowing(0.35),
            pair(ball((0.255, 0.035, -0.092), (0.055, 0.078, 0.075), INK).glowing()),
            ball((0.3, -0.06, 0), (0.02, 0.035, 0.025), INK, 6),
            *teeth,
        ]
    )


def ribcage(cloak: str) -> Shape:
    def rib(y: float, radius: float) -> Shape:
        return (
            lathe([(radius - 0.03, -0.035), (radius + 0.01, 0), (radius - 0.03, 0.035)], BONE, 10)
            .turned(-10)
            .moved(0.02, y)
        )

    ribs = [
        rib(y, radius) for y, radius in ((0.24, 0.19), (0.35, 0.24), (0.46, 0.265), (0.57, 0.26))
    ]
    return join(
        [
            ball((0, 0.44, 0), (0.22, 0.3, 0.22), INK, 9).glowing(),
            join(ribs).glowing(0.3),
            block((0.265, 0.43, 0), (0.04, 0.3, 0.06), BONE, -6),
            band(0.12, 0.055, 0.26, BONE, 6),
            ball((-0.04, 0.71, 0), (0.27, 0.13, 0.42), cloak, 10),
        ]
    )


def figure(*, alternate: bool) -> Figure:
    cloak, fire = ("#8a2440", "#ffb02e") if alternate else ("#4a5878", "#3df2ff")
    lining = shade(cloak, fire, 0.14)
    cape = [
        prism([(-0.12, 0.05), (0.16, 0.05), (0.2, -0.5), (-0.2, -0.5)], 0.44, cloak),
        prism([(-0.2, 0.06), (0.2, 0.06), (0.2, -0.42), (-0.24, -0.42)], 0.42, lining),
        prism(
            [
                (-0.24, 0.06),
                (0.2, 0.06),
                (0.2, -0.3),
                (0.08, -0.1),
                (-0.02, -0.42),
                (-0.12, -0.12),
                (-0.3, -0.36),
            ],
            0.4,
            lining,
        ),
    ]
    rags = (spike((0.15, -0.04, 0), -72, 0.42, 0.11, cloak).rotated(y=60 * n) for n in range(6))
    knob = ball((0, 0, 0), 0.085, BONE, 6)
    return Figure(
        pelvis=join(
            [band(0, 0.22, 0.11, lining), ball((0.22, 0, 0), 0.06, fire, 6).glowing(), *rags]
        ),
        chest=ribcage(cloak),
        head=head(cloak, fire),
        eyes=pair(ball((0.29, 0.035, -0.098), (0.035, 0.047, 0.045), "#3df2ff").glowing()),
        wince=pair(shut_eye((0.305, 0.035, -0.098), 0.045, "#3df2ff")),
        upper_arm=bone(0.45, 0.055, 0.05, BONE, 6)
        + lathe([(0.15, -0.2), (0.15, 0.02), (0.09, 0.12), (0, 0.14)], cloak, 8),
        forearm=knob
        + bone(0.4, 0.055, 0.045, BONE, 6)
        + band(-0.3, 0.08, 0.1, lining, 6)
        + fist(-0.45, 0.1, BONE),
        thigh=bone(0.52, 0.075, 0.06, BONE, 6),
        shin=knob.scaled(1.15)
        + bone(0.3, 0.06, 0.05, BONE, 6)
        + lathe([(0.09, -0.52), (0.125, -0.24), (0, -0.24)], cloak, 8)
        + band(-0.36, 0.122, 0.04, CHROME),
        foot=pillow((0.08, -0.04, 0), (0.21, 0.08, 0.1), cloak, 8)
        + ball((0.25, -0.05, 0), 0.07, CHROME, 6),
        weapon=scythe(fire),
        extras=[
            Joint("wheel", "base", (0, 0, 0.5), wheel(fire)),
            *tail("neck", (-0.2, 0, 0.12), cape, 0.42),
        ],
    )
