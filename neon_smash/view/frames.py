"""The rounded cards and lit edges that the screens share."""

from common.gfx import Shape, ellipse, fade, gradient, join, rounded_rect, shade
from common.hud import outline
from neon_smash.rules import tuning
from neon_smash.view.ink import WHITE, ring

NIGHT = "#0b1230"
RADIUS = 11


def card(width: float, height: float, tint: str, strength: float = 0.6) -> Shape:
    fill = gradient((0, 0), (width * 0.8, height * 0.3), shade(NIGHT, tint, strength), NIGHT)
    return rounded_rect(0, 0, width, height, RADIUS, fill)


def lit_edge(width: float, height: float, color: str, inset: float = 0) -> Shape:
    def loop(out: float, line: float, paint: str) -> Shape:
        return outline(width + 2 * out, height + 2 * out, RADIUS + out, line, paint).moved(
            -out, -out
        )

    glows = (loop(out - inset, 2 * out, fade(color, 0.15)).as_light() for out in (2, 4, 6, 8))
    return join([*glows, loop(-inset, 2.6, color)])


def stock_pips(stocks: int, color: str) -> Shape:
    """Filled and empty circles, about the middle one."""
    full = ellipse(0, 0, 8.6, 8.6, WHITE) + ellipse(0, 0, 7.2, 7.2, color)
    empty = ring(7.6, 1.6, "#8f9cc4", 14)
    return join((full if n < stocks else empty).moved(22 * (n - 1)) for n in range(tuning.STOCKS))
