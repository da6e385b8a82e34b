"""Short and broad: a patched coat, a great pale beard, a floating crown and a short sword."""

from common.gfx import Joint, Shape, join, lathe, prism, shade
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
    tail,
)

BUILD = Build(
    leg=0.72, torso=0.66, arm=0.76, shoulders=0.46, hips=0.2, neck=0.3, fist=0.14, weapon=0.98
)
SKIN, BEARD, GOLD, LEATHER = "#f0b088", "#f3eee2", "#ffc933", "#6b4226"


def patch(degrees: float, y: float, out: float, size: float, color: str, tilt: float) -> Shape:
    """Sewn on at an angle round the body: 0 is the front, and -90 the near side."""
    cloth = block((0, 0, 0), (0.05, size, size), color)
    stitches = join(
        block((0.012, size * s, 0), (0.05, 0.02, size * 1.2), "#f3e6c4") for s in (-0.28, 0.28)
    )
    return (cloth + stitches).rotated(x=tilt).moved(out, y).rotated(y=degrees)


def crown() -> Shape:
    ring = lathe([(0, 0.03), (0.19, 0), (0.23, 0.13), (0, 0.1)], GOLD, 10)
    point = spike((0.19, 0.1, 0), 76, 0.2, 0.075, GOLD) + ball((0.215, 0.06, 0), 0.04, "#ff3355", 6)
    return (ring + join(point.rotated(y=72 * n) for n in range(5))).glowing(0.55)


def sword() -> Shape:
    upper = prism([(0.2, 0), (0.98, 0), (0.8, 0.09), (0.2, 0.075)], 0.03, "#f4f9ff")
    blade = (upper + upper.scaled(1, -1, 1).painted("#9db4d6")).glowing(0.6)
    guard = block((0.18, 0, 0), (0.07, 0.34, 0.1), GOLD) + ball((-0.2, 0, 0), 0.06, GOLD, 6)
    return blade + guard.glowing(0.3) + rod(-0.18, 0.18, 0.04, LEATHER)


def head(muffler: str) -> Shape:
    beard = [
        ball((0.13, -0.26, 0), (0.27, 0.27, 0.3), BEARD, 12),
        spike((0.22, -0.36, 0), -72, 0.42, 0.2, BEARD),
        pair(spike((0.14, -0.3, -0.16), -88, 0.34, 0.13, "#ddd6c8")),
        pair(
            ball((0, 0, 0), (0.07, 0.06, 0.15), "#ffffff")
            .rotated(x=22, y=-20)
            .moved(0.33, -0.1, -0.11)
        ),
        ball((-0.11, -0.03, 0), (0.23, 0.21, 0.31), "#d5d0c8", 9),
    ]
    return join(
        [
            ball((0, 0.03, 0), 0.29, SKIN, 14),
            ball((0.32, -0.01, 0), (0.09, 0.075, 0.08), "#ee7d6a"),
            pair(brow((0.26, 0.185, -0.12), (0.08, 0.06, 0.19), "#ffffff")),
            ball((-0.06, -0.26, 0), (0.31, 0.12, 0.34), muffler),
            *beard,
        ]
    )


def figure(*, alternate: bool) -> Figure:
    coat, muffler = ("#7f9a4c", "#7a4ad0") if alternate else ("#6d89b4", "#c8384a")
    dark, trousers = shade(coat, INK, 0.3), "#6a5a58"
    body = lathe(
        [(0.42, -0.02), (0.47, 0.2), (0.46, 0.45), (0.37, 0.68), (0.15, 0.8), (0, 0.8)], coat, 14
    )
    chest = join(
        [
            body,
            block((0.455, 0.26, 0), (0.04, 0.42, 0.2), "#c9a56b"),
            patch(-52, 0.22, 0.455, 0.19, "#d9803a", 14),
            patch(-128, 0.4, 0.445, 0.2, "#8f5aa8", -12),
            band(0.02, 0.46, 0.1, LEATHER, 14),
            block((0.46, 0.02, 0), (0.06, 0.14, 0.16), GOLD),
        ]
    )
    skirt = lathe([(0.5, -0.24), (0.43, 0.02), (0, 0.05)], dark, 12) + patch(
        -62, -0.13, 0.47, 0.14, "#4fae8f", -18
    )
    scarf = [block((0, -0.12, 0), (0.13, 0.27, 0.1), muffler)] * 2
    return Figure(
        pelvis=skirt,
        chest=chest,
        head=head(muffler),
        eyes=pair(eye((0.245, 0.09, -0.115), 0.062)),
        wince=pair(shut_eye((0.26, 0.09, -0.115), 0.06)),
        upper_arm=bone(0.38, 0.19, 0.14, coat) + patch(-90, -0.12, 0.155, 0.15, "#e0b84c", 20),
        forearm=bone(0.18, 0.135, 0.135, coat)
        + band(-0.22, 0.155, 0.09, "#e6dcc6")
        + fist(-0.38, 0.14, SKIN),
        thigh=bone(0.36, 0.19, 0.15, trousers),
        shin=bone(0.3, 0.145, 0.12, trousers) + band(-0.24, 0.15, 0.14, "#8a5a34"),
        foot=pillow((0.08, -0.02, 0), (0.23, 0.1, 0.14), "#8a5a34", 9)
        + ball((0.3, 0, -0.04), 0.06, SKIN, 6),
        weapon=sword(),
        extras=[
            Joint("crown", "head", (0, 0.44, 0), crown()),
            *tail("neck", (-0.3, 0.08, -0.1), scarf, 0.24),
        ],
    )
