"""A hall of pipes and tanks round a green core."""

from common.gfx import Shape, fade, glow, join, rect, shade, strip, stroke
from neon_smash.view.backdrop import (
    FAR,
    WIDE,
    Backdrop,
    Sheet,
    dashes,
    globe,
    mirrored,
    mist,
    motes,
    shine,
    sky,
    tiles,
    wash,
)
from neon_smash.view.ink import circle, halo, line, neon, ring

GREEN, STEEL, DARK = "#3dff9a", "#123038", "#050f18"
CORE = 0, 400


def pipe(length: float, radius: float) -> Shape:
    """To the right of the origin, with a collar now and then."""
    rows = [[(0, y * radius), (length, y * radius)] for y in (-1, 0.4, 1)]
    collars = [(x, -radius - 3, 9, 2 * radius + 6) for x in range(40, int(length), 110)]
    return strip(rows, [DARK, "#1c4850", "#081820"]) + tiles(collars, [STEEL])


def tunnel() -> Shape:
    """Ribs that shrink toward the core."""
    ribs = []
    for radius, lit in ((1150, 0.05), (860, 0.1), (640, 0.16), (470, 0.24), (340, 0.34)):
        rim = circle(radius, 12)
        tones = [shade(DARK, "#1c8c74", lit * share) for share in (2, 1, 0.2)]
        rib = strip([rim * 0.9, rim * 0.93, rim], tones, closed=True)
        lamps = (glow(0, radius * 0.92, radius / 14, "#3ee6ff80").turned(30 * n) for n in range(12))
        edge = stroke(rim * 0.9, 1.6, fade(GREEN, lit), closed=True)
        ribs += [rib.turned(15), edge.turned(15), *lamps]
    return join(ribs)


def tank() -> Shape:
    rows = [[(x, 110), (x, 430)] for x in (-30, -8, 30)]
    glass = rect(-48, -FAR, 96, FAR + 470, DARK) + strip(rows, ["#0a4434", "#20c878", "#083428"])
    caps = (
        rect(-56, y, 112, 20, STEEL) + line(GREEN, 1.5, -56, y + 20, 56, y + 20) for y in (92, 430)
    )
    return join(
        [
            pipe(1200, 13).turned(90).moved(0, 450),
            glass,
            *caps,
            shine(0, 270, 150, 280, "#20e88058"),
        ]
    )


def scenery() -> Backdrop:
    ducts = join(
        (pipe(1000, 19) + line("#3dff9a60", 2, 0, -6, 1000, -6)).moved(200).turned(angle)
        for angle in (25, 90, 155, 215, 325)
    )
    housing = strip(
        [circle(r, 64) for r in (200, 212, 250)], ["#1c6858", "#0a2028", DARK], closed=True
    )
    housing += ring(250, 2, "#3dff9a50", 64) + ring(201, 2, "#3dff9a70", 64)
    core = globe(62, ("#20c878", "#9cffd0", "#20c878", "#9cffd0"), "#0c7850", GREEN)
    core = glow(0, 0, 330, "#20e88080") + core + neon(circle(72), 2, GREEN, closed=True)
    vista = [
        sky(("#0a3034", "#07222c", "#051622", "#020812")),
        (tunnel() + ducts + housing + core).moved(*CORE),
        join(
            pipe(2 * WIDE, radius).moved(-WIDE, y) for y, radius in ((74, 15), (690, 17), (730, 10))
        ),
        mist(50, 110, "#14b87848"),
        mirrored(tank().moved(590) + tank().moved(780, -50)),
    ]
    bubbles = [(-20 + n * 17 % 38, 130 + n * 23, 5, 5) for n in range(12)]
    chevrons = (
        strip([[(x, 24), (x + 20, 24)], [(x + 16, 42), (x + 36, 42)]], ["#d8c83060"] * 2)
        for x in range(-WIDE, WIDE, 44)
    )
    grating = tiles([(-FAR, 16 - n**2 * 7, 2 * FAR, 1.6) for n in range(11)], ["#3dff9a28"])
    floor = wash(-FAR, -FAR, 2 * FAR, FAR + 50, DARK, DARK)
    inner = dashes(110, 12, 3, 0.7, "#3dff9a70") + dashes(228, 14, 16, 0.3, "#3dff9a48")
    outer = dashes(146, 4, 6, 0.8, "#3ee6ff70") + dashes(174, 12, 4, 0.4, "#3dff9a40")
    sheets = [
        Sheet(
            halo(60, "#9cffd0a0", 12) + mirrored(tiles(bubbles, ["#b8ffd8"]).moved(590, -400)),
            0.5,
            CORE,
            pulse=0.8,
        ),
        Sheet(inner, 0.5, CORE, spin=14),
        Sheet(outer, 0.5, CORE, spin=-24),
        Sheet(join([floor, grating, *chevrons, line(GREEN, 2, -FAR, 50, FAR, 50)]), 0.15),
    ]
    return Backdrop(join(vista), sheets, motes("#6bffb0a0", speed=60), 90, 50)
