"""What shows a fighter's state, and what warns of a danger."""

from functools import cache

from common import gfx
from common.gfx import Shape
from neon_smash.rules import tuning
from neon_smash.view.ink import Art, brick, inked, line, oval, poly
from neon_smash.view.neon import around, aura, dashes, neon, ring
from neon_smash.view.palette import CYAN, GOLD, INK, MINT, PINK, WHITE
from neon_smash.view.shapes import puffs

DOME = 98
LOCK = "#ff2f55"
TETHER = 160
GLASS = (0.2, 0.05), (0.75, 0.16), (1, 0.55)  # Shares of its radius, each with its alpha.
# The strokes of a name tag's letters, so that a tag is one small shape that stays with its fighter.
TAG_P = (-9, -6, -9, 6, -3.5, 6, -2, 3, -3.5, 0, -9, 0)
TAG_DIGITS = (
    (3, 4, 6.5, 6, 6.5, -6),
    (2.5, 4.5, 4, 6, 8.5, 6, 9.5, 2.5, 2.5, -6, 10, -6),
    (2.5, 6, 9.5, 6, 5.5, 1, 9.5, -1.5, 8.5, -6, 2.5, -6),
    (8, -6, 8, 6, 2, -2.5, 10.5, -2.5),
)


@cache
def pointer(color: str) -> Shape:
    return inked([poly(color, -9, 10, 9, 10, 0, -1)], WHITE, 3)


@cache
def name_tag(seat: int, color: str, *, is_a_person: bool) -> Shape:
    """A person's is filled and larger, so that they can find themselves in a crowd."""
    fill, ink = (color, INK) if is_a_person else (INK, color)
    badge: Art = [poly(color, -7, 9, 7, 9, 0, -1), brick(fill, -17, 8, 34, 22, 6)]
    letters = line(ink, 2.6, *TAG_P) + line(ink, 2.6, *TAG_DIGITS[seat])
    tag = inked(badge, WHITE if is_a_person else color, 3) + letters.moved(0, 19)
    return tag.scaled(1.1 if is_a_person else 0.85)


@cache
def crown() -> Shape:
    art: Art = [
        poly(GOLD, -26, -14, -34, 16, -15, 2, 0, 22, 15, 2, 34, 16, 26, -14),
        brick("#f0a818", -28, -22, 56, 9),
        *(oval(WHITE, x, y, 3.6) for x, y in ((-34, 17), (0, 23), (34, 17))),
        *(oval(color, x, -5, 4) for color, x in ((CYAN, -15), (PINK, 0), (CYAN, 15))),
    ]
    return inked(art)


@cache
def worn_crown() -> Shape:
    return crown().scaled(0.5).turned(10)


@cache
def champions_halo() -> Shape:
    return aura(110, gfx.fade(GOLD, 0.7)) + around(gfx.star(4, 9, 3, GOLD).moved(78), 8)


@cache
def dome(color: str, *, fluffy: bool = False) -> Shape:
    """The shield: half a circle that stands on the fighter's feet."""
    rim = gfx.arc(0, 180, 25) * DOME
    stops = [(DOME * out, gfx.fade(color, alpha)) for out, alpha in GLASS]
    glass = gfx.rings(stops, sides=24, span=(0, 180))
    cell = gfx.stroke(gfx.arc(6, 20, 3) * DOME * 0.86, 3, color)
    cells = gfx.join(cell.turned(22 * n) for n in range(8))
    shape = glass.as_light() + cells + neon(rim, 3.4, color)
    return shape + puffs(gfx.arc(4, 176, 13) * (DOME - 4), 10) if fluffy else shape


@cache
def cloud() -> Shape:
    return (aura(100, "#ff8ade50") + puffs(gfx.circle(14) * (54, 62), 12)).moved(0, tuning.CHEST)


@cache
def reticle() -> Shape:
    """Wider than any fighter, so that it stands clear of the one that it is locked on."""
    corner = 38, 70, 70, 70, 70, 38
    bracket = line(INK, 12, *corner) + line(LOCK, 8, *corner) + line(WHITE, 2.4, *corner)
    glow = aura(34, gfx.fade(LOCK, 0.7)).moved(62, 62)
    hair = line(LOCK, 3.4, 9, 0, 26, 0)
    return around(glow + bracket + hair, 4) + ring(16, 6, INK) + ring(16, 3, LOCK)


@cache
def tether() -> Shape:
    """From a missile to its target, if that is `TETHER` to the right."""
    return gfx.blocks([(x, -1.5, 6, 3) for x in range(8, TETHER - 6, 11)], LOCK)


@cache
def beacon() -> Shape:
    arrows = (neon((-26, y + 20, 0, y, 26, y + 20), 4, MINT) for y in (150, 182, 214))
    hoop = neon(gfx.circle(24) * (70, 10), 3.4, MINT, closed=True)
    return warning_lane(70, 340, MINT) + hoop + gfx.join(arrows)


@cache
def heat() -> Shape:
    return aura(120, "#ff3c28d0") + dashes(76, 5, "#ff6a3c", count=8, share=0.6)


@cache
def dizzy_stars() -> Shape:
    return around(gfx.star(5, 9, 4, GOLD).moved(28), 3)


@cache
def respawn_pad(color: str) -> Shape:
    rays = [(x, 0, 2, 130 - abs(x) * 2) for x in range(-36, 37, 12)]
    hoop = neon(gfx.circle(20) * (46, 8), 3, color, closed=True)
    return gfx.blocks(rays, gfx.fade(color, 0.3)).as_light() + hoop


@cache
def warning_sign() -> Shape:
    sign = inked([poly(GOLD, -19, -14, 19, -14, 0, 20)], WHITE, 4)
    mark = line(INK, 4, 0, 9, 0, -3) + gfx.ellipse(0, -8.5, 2.4, 2.4, INK)
    return aura(48, "#ff4040c0") + sign + mark


@cache
def warning_lane(half_width: float, height: float, color: str) -> Shape:
    """Up from the origin."""
    side = gfx.block(half_width - 1, 0, 2, height, color, top=gfx.CLEAR)
    middle = gfx.block(-half_width, 0, 2 * half_width, height, gfx.fade(color, 0.4), top=gfx.CLEAR)
    return (middle + side.with_twin()).as_light()
