"""The scenery of the stages that somebody built."""

import numpy as np

from common.gfx import (
    Shape,
    arc,
    ellipse,
    gradient,
    join,
    polygon,
    rect,
    stroke,
)
from neon_smash.rules.stages import GYRO_CENTRE
from neon_smash.view.backdrop import (
    FAR,
    WIDE,
    Backdrop,
    Sheet,
    beam,
    dashes,
    mirrored,
    motes,
    peaks,
    ridge,
    stars,
    tiles,
    wash,
)
from neon_smash.view.ink import CYAN, PINK, circle, flat, halo, line, neon, ring


def city(seed: int, tallest: float, wall: str, haze: str, edge: str, windows: float) -> Shape:
    rng, x = np.random.default_rng(seed), -WIDE
    towers, panes = [wash(-FAR, -FAR, 2 * FAR, FAR + 1, haze, haze)], []
    lines: list[tuple[float, ...]] = []
    while x < WIDE:
        width = int(rng.integers(52, 104))
        height = tallest * rng.uniform(0.5, 1) * (0.6 + 0.4 * min(1, abs(x + 40) / 420))
        towers.append(wash(x, 0, width, height, haze, wall))
        towers.append(wash(x + width * 0.2, height, width * 0.5, rng.uniform(0, 26), wall, wall))
        lines += [(x, height - 2, width, 2), (x, height * 0.4, 1.5, height * 0.6)]
        lines.append((x + width * 0.45, height, 1.5, float(rng.choice((0, 30, 54)))))
        panes += [
            (across, up, 6, 3.5)
            for across in range(x + 9, x + width - 10, 13)
            for up in range(30, int(height) - 12, 13)
            if rng.random() < windows
        ]
        x += width + int(rng.integers(0, 16))
    return join(towers) + tiles(lines, [edge]) + tiles(panes, (edge, "#ffd24a70", "#3ee6ff60"))


def skyline() -> Backdrop:
    glow = gradient((0, -170), (0, 170), "#64147a", "#a02878", "#c8644e")
    levels = [(40 - 25 * n, 3 + 1.6 * n) for n in range(8)]
    slats = [
        (-half, y, 2 * half, up) for y, up in levels for half in [(175**2 - (y + up) ** 2) ** 0.5]
    ]
    disc = ellipse(0, 0, 172, 172, glow)
    sun = disc + tiles(slats, ["#341056"]) + halo(330, "#ff3fa838", 20)
    signs = join(
        [
            neon(circle(20, 14), 2.5, PINK, closed=True).moved(-548, 232),
            neon((-566, 190, -530, 190, -566, 172, -530, 172), 2.5, CYAN),
            neon((530, 250, 574, 250, 552, 212), 2.5, CYAN, closed=True),
            neon((538, 190, 538, 120), 2.5, PINK) + neon((562, 190, 562, 140), 2.5, "#ffd24a"),
        ]
    )
    traffic = [(x * 173 % 1700 - 850, 470 + x * 37 % 120, 16, 2) for x in range(12)]
    return Backdrop(
        ("#531468", "#3a115c", "#1b0d44", "#060720"),
        [
            Sheet(stars(130, 380, 1400) + sun.moved(0, 400), 0.7),
            Sheet(beam(720, 90, "#3ee6ff48"), 0.5, (-400, 60), sway=20),
            Sheet(beam(720, 90, "#ff4fb848"), 0.5, (420, 60), sway=-24),
            Sheet(tiles(traffic, ("#3ee6ffa0", "#ff4fb8a0")), 0.5, drift=380),
            Sheet(city(3, 480, "#221356", "#5c1a78", "#ff4fb860", 0.09), 0.45),
            Sheet(city(8, 330, "#0b0f36", "#1a1450", "#3ea0ff90", 0.2) + signs, 0.2),
        ],
        motes("#ff8ad890", "#8ff0ff90", size=3),
        80,
    )


def sun_temple() -> Backdrop:
    stone, dark = "#3c1c1c", "#1c0d16"
    rays = join(beam(620, 62, "#ffb43c58").turned(30 * n) for n in range(12))
    sun = ellipse(0, 0, 96, 96, gradient((0, -96), (0, 96), "#b04c14", "#d8942c"))
    sun = halo(250, "#ff9a2c70", 20) + sun + ring(76, 2, "#fff0b070")
    tiers = []
    for step in range(6):
        half, y = 430 - step * 62, 60 + step * 52
        face = gradient((0, y), (0, y + 52), dark, stone)
        tiers.append(
            polygon([(-half, y), (half, y), (half - 16, y + 52), (16 - half, y + 52)], face)
        )
        tiers.append(line("#ffc84a80", 2, 16 - half, y + 52, half - 16, y + 52))
        glyphs = [(x, y + 26, 12, 9) for x in range(60, half - 30, 30)]
        tiers.append(mirrored(tiles(glyphs, ("#ffc84a28", "#ffc84a48"))))
    stairs = tiles(
        [(-44 + n * 0.6, 60 + n * 13, 88 - n * 1.2, 7) for n in range(24)], ["#8a4c2060"]
    )
    shrine = rect(-62, 372, 124, 62, stone) + flat(
        dark, -84, 432, 84, 432, 58, 456, 0, 474, -58, 456
    )
    shrine += wash(-18, 372, 36, 46, "#ffd870", "#c8681c") + line("#ffc84a80", 2, -84, 432, 84, 432)
    flutes = tiles([(-20 + 11 * n, 0, 2, 430) for n in range(4)], ["#ffc84a30"])
    column = wash(-28, -FAR, 56, FAR + 440, "#0c060e", dark) + flutes
    column += flat(stone, -30, 430, 30, 430, 44, 462, -44, 462) + line(
        "#ffc84a80", 2, -44, 462, 44, 462
    )
    column += halo(80, "#ff8a2ca0").moved(0, 486)
    column += flat("#ff9a2c", -20, 464, -14, 496, -6, 486, 2, 520, 12, 490, 16, 498, 20, 464)
    column += flat("#fff0a0", -9, 464, 1, 494, 10, 464)
    obelisk = flat("#34161e", -20, 60, -13, 330, 0, 356, 13, 330, 20, 60) + line(
        "#ffc84a70", 1.6, -13, 330, 0, 356, 13, 330
    )
    return Backdrop(
        ("#8a4414", "#642818", "#32122a", "#0e0718"),
        [
            Sheet(rays + dashes(122, 7, 18, 0.5, "#ffc84a90"), 0.6, (0, 500), spin=3),
            Sheet(
                stars(60, 640, 1400)
                + sun.moved(0, 500)
                + ridge(peaks(13, 170, 270, 6), 0, "#4c2020", "#7c3c18", "#ffb45c50"),
                0.6,
            ),
            Sheet(
                mirrored(obelisk.moved(460))
                + join(tiers)
                + stairs
                + shrine
                + ridge(peaks(14, 60, 74, 1), -40, "#2a1216", "#0e070e", "#ffc84a60"),
                0.35,
            ),
            Sheet(mirrored(column.moved(585) + column.moved(800, -70)), 0.1),
        ],
        motes("#ffd870b0", speed=40),
        90,
    )


def reactor() -> Backdrop:
    green, steel, dark = "#3dff9a", "#0f2c2c", "#061416"
    plates = [(x, y, 116, 86) for x in range(-WIDE - 20, WIDE, 120) for y in range(-90, 900, 90)]
    seams = [(x + 8, y + 8, 14, 3) for x, y, _, _ in plates[::3]]
    wall = tiles(seams, ("#3dff9a50", "#3ee6ff30")) + tiles(
        [(x, -FAR, 2, 2 * FAR) for x in range(-WIDE - 20, WIDE, 120)]
        + [(-FAR, y, 2 * FAR, 2) for y in range(-720, 1500, 90)],
        ["#3dff9a14"],
    )
    ducts = join(
        (rect(200, -17, 900, 34, dark) + line("#3dff9a70", 2, 200, 0, 1100, 0)).turned(angle)
        for angle in (25, 90, 155, 215, 325)
    )
    housing = (
        ring(226, 46, dark, 48) + ring(250, 2, "#3dff9a70", 48) + ring(203, 2, "#3dff9a70", 48)
    )
    core = ellipse(0, 0, 62, 62, gradient((0, -62), (0, 62), "#0c8a58", "#4ae0a0"))
    core = halo(270, "#20e88080", 20) + core + neon(circle(70), 2, green, closed=True)
    bubbles = [(-20 + n * 17 % 38, 130 + n * 23, 5, 5) for n in range(12)]
    tank = rect(-48, -FAR, 96, FAR + 470, dark) + wash(-30, 110, 60, 320, "#18b868", "#0a4434")
    tank += tiles(bubbles, ["#b8ffd880"]) + rect(-24, 116, 4, 306, "#ffffff28")
    tank += join(
        rect(-56, y, 112, 20, steel) + line(green, 1.5, -56, y + 20, 56, y + 20) for y in (92, 430)
    )
    tank += line(steel, 22, 0, 450, 0, 560, -70, 630, -70, FAR)
    chevrons = join(
        flat("#d8c83060", x, 24, x + 20, 24, x + 36, 42, x + 16, 42) for x in range(-WIDE, WIDE, 44)
    )
    floor = (
        wash(-FAR, -FAR, 2 * FAR, FAR + 50, dark, dark)
        + chevrons
        + neon((-FAR, 50, FAR, 50), 1.5, green)
    )
    centre = (0, 400)
    return Backdrop(
        ("#0a3c30", "#082c2a", "#05191e", "#020a10"),
        [
            Sheet(wall + (ducts + housing).moved(*centre), 0.5),
            Sheet(core, 0.5, centre, pulse=0.3),
            Sheet(
                dashes(110, 12, 3, 0.7, "#3dff9a80") + dashes(226, 16, 20, 0.4, "#3dff9a48"),
                0.5,
                centre,
                spin=14,
            ),
            Sheet(
                dashes(146, 4, 6, 0.8, "#3ee6ff70") + dashes(174, 14, 4, 0.4, "#3dff9a50"),
                0.5,
                centre,
                spin=-24,
            ),
            Sheet(mirrored(tank.moved(590) + tank.moved(780, -50)) + floor, 0.15),
        ],
        motes("#6bffb0a0", speed=60),
        90,
    )


def gyro_world() -> Backdrop:
    """Its sheets are about the centre of the arena, which turns them all."""
    globe = ellipse(0, 0, 120, 120, gradient((-90, 90), (70, -70), "#3a8ae0", "#1c2c80", "#090c2c"))
    bands = join(
        stroke(arc(200, 340, 9) * (116 - abs(y) * 0.3, 20) + (0, y), 7, "#8fd8ff20")
        for y in (-30, 10, 50)
    )
    belt = [stroke(arc(start, start + 180, 20) * (200, 40), 9, "#7ad8ff70") for start in (0, 180)]
    planet = (
        (halo(200, "#2c7aff60") + belt[0] + globe + bands + belt[1]).turned(20).moved(-470, 150)
    )
    moon = ellipse(500, -170, 46, 46, gradient((470, -140), (530, -200), "#d078e0", "#20104c"))
    clouds = halo(380, "#8a2cff38").moved(360, 200) + halo(340, "#14b8e030").moved(-260, -260)
    orbits = join(
        neon(circle(1, 48) * (430, 130), 1.5, "#1c8cc8", closed=True).turned(angle).faded(0.55)
        for angle in (0, 60, 120)
    )
    pods = join(
        (halo(26, CYAN) + ellipse(0, 0, 6, 6, "#d8fbff")).moved(330).turned(60 * n)
        for n in range(6)
    )
    rim = (
        ring(330, 22, "#0a1c48", 60)
        + ring(342, 1.6, "#3ee6ffa0", 60)
        + ring(318, 1.6, "#3ee6ff60", 60)
    )
    spokes = join(line("#3ee6ff38", 3, 60, 0, 318, 0).turned(60 * n) for n in range(6))
    hub = (
        halo(130, "#3ee6ff70")
        + ring(44, 12, "#123a78")
        + neon(circle(26, 20), 2, CYAN, closed=True)
    )
    centre = (0, GYRO_CENTRE)
    return Backdrop(
        ("#0a1440", "#0c1c54", "#08123a", "#030618"),
        [
            Sheet(clouds + stars(320, -WIDE, WIDE) + planet + moon, 0, centre),
            Sheet(orbits + dashes(560, 3, 36, 0.5, "#3ee6ff40"), 0, centre, spin=-12),
            Sheet(spokes + rim + pods + hub, 0, centre),
            Sheet(dashes(72, 6, 3, 0.6, "#3ee6ff90"), 0, centre, spin=40),
        ],
        motes("#8ff0ff90", speed=30, size=3),
        0,
    )
