"""How each fighter is presented: its words, its colours and its icon."""

from dataclasses import dataclass
from functools import cache

from common.gfx import Shape, arc, ellipse, join, polygon, rect, stroke
from neon_smash.view.ink import (
    CYAN,
    INK,
    PINK,
    RAINBOW,
    digit_path,
    flat,
    line,
    ring,
    smooth,
    star_outline,
)

SEAT_COLORS = (CYAN, PINK)


@dataclass(frozen=True)
class Look:
    archetype: str
    description: str
    color: str
    second: str


# fmt: off
LOOKS = {
    "gunner": Look("Ranged control", "Blasters, mines, and rail bursts", "#2fe0ff", "#2b6bff"),
    "brawler": Look("Power bruiser", "Heavy punches and shockwaves", "#ff7a68", "#f0283c"),
    "fencer": Look("Precision duelist", "Lunges, ripostes, and crescents", "#cdb8ff", "#8672e8"),
    "mage": Look("Arcane caster", "Orbs, blink magic, and starfall", "#b56bff", "#6a2be0"),
    "spear": Look("Reach fighter", "Long pokes and spinning sweeps", "#4df08c", "#12a060"),
    "astra": Look("Lightning god", "Thunder dashes and sky bolts", "#ffe94a", "#e8a514"),
    "slugger": Look("Diamond bruiser", "Throws baseballs and swings a heavy bat",
                    "#ff9d33", "#e85d10"),
    "strongman": Look("Boulder titan", "Throws boulders and crushing punches",
                      "#d9a066", "#8f552b"),
    "unicorn": Look("Rainbow mystic", "Rainbow beams and fluffy cloud shields",
                    "#ff8ade", "#a45cff"),
    "robot": Look("Lock-on machine", "Guided missiles and electrocute punches",
                  "#a5dcff", "#62799e"),
    "dragon": Look("Skyfire brawler", "Infinite jumps, fire breath, and dragon punches",
                   "#ff5a3c", "#ff9a1f"),
    "67": Look("Number blaster", "Shaped like 6 and 7, firing number blasts", "#ffdf3a", "#a24bff"),
}
# fmt: on


def flame_outline(size: float) -> Shape:
    corners = (0, 13, 0, 13, 3, 5, 7, 7, 10, -4, 4, -11, -5, -11, -10, -3, -6, 6, -4, 1)
    return polygon(smooth(corners) * size, "#ff7a2a")


@cache
def icon(kind: str) -> Shape:
    """About the origin, within 11 units of it."""
    color = LOOKS[kind].color
    match kind:
        case "gunner":
            hairs = join(line(color, 2, 4, 0, 11, 0).turned(90 * n) for n in range(4))
            return ring(7, 2, color, 16) + hairs
        case "brawler":
            knuckles = join(rect(-8 + 4.3 * n, 0, 3.4, 8 - abs(n - 1.5), color) for n in range(4))
            return knuckles + flat(color, -8, -1, 8.4, -1, 6, -6, 4, -9, -5, -9, -8, -5)
        case "fencer":
            sword = line(color, 1.8, -11, 0, 12, 0) + line(color, 2, -6, -4, -6, 4)
            return sword.turned(48) + sword.turned(132)
        case "mage":
            return polygon(star_outline(5, 11, 4.6), color)
        case "spear":
            head = flat(color, 0, 0, 4, -4.5, 13, 0, 4, 4.5)
            return (line(color, 2.2, -12, 0, 3, 0) + head).turned(45)
        case "astra":
            return flat(color, 4, 11, -7, -2, -1, -2, -4, -11, 7, 3, 1, 3)
        case "slugger":
            seam = stroke(arc(-48, 48, 7) * 8 - (11.5, 0), 1.6, INK)
            return ellipse(0, 0, 9.5, 9.5, color) + seam + seam.scaled(-1, 1)
        case "strongman":
            plates = rect(4, -8, 3.5, 16, color) + rect(8.2, -5, 2.6, 10, color)
            return line(color, 3, -6, 0, 6, 0) + plates + plates.scaled(-1, 1)
        case "unicorn":
            bows = enumerate(RAINBOW[::2])
            return join(stroke(arc(0, 180, 11) * (9.5 - 3 * n) - (0, 4), 2.6, c) for n, c in bows)
        case "robot":
            teeth = join(rect(6, -2, 4.6, 4, color).turned(45 * n) for n in range(8))
            return ring(5.6, 4, color, 16) + teeth
        case "dragon":
            return flame_outline(0.95) + ellipse(0, -4.5, 3.2, 4.2, "#ffe45a")
    six, seven = digit_path(6) * 7 - (5, 0), digit_path(7) * 7 + (5.5, 0)
    return stroke(six, 2.3, color) + stroke(seven, 2.3, "#c58bff")
