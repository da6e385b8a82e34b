"""The slanted bars, markers and portraits that the HUD and the menus share."""

from common.gfx import (
    Pose,
    Shape,
    SolidRig,
    blend,
    ease,
    ellipse,
    fade,
    glow,
    gradient,
    join,
    polygon,
    rounded_rect,
    shade,
)
from common.gfx.paint import Paint
from common.hud import Bar, Drawing, Portrait, Widget
from common.hud.widget import Box, Size
from rumble_row.view import posing
from rumble_row.view.figures import PORTRAIT_HEADING, bust
from rumble_row.view.models import LOOKS, MOONLIGHT

SEAT_COLORS = ("#ff6b81", "#52c8ff")
INK = "#0a0818"
GOLD = "#ffd23f"
LOW_HEALTH = 0.25
PORTRAIT_MARGIN = 0.08  # Metres.


def slanted(
    x: float, y: float, width: float, height: float, paint: Paint, slant: float = 0.35
) -> Shape:
    """A parallelogram that fits in its box. A negative slant leans it to the left."""
    lean = min(abs(slant) * height, width / 2)
    low, high = (0, lean) if slant > 0 else (lean, 0)
    right = x + width - lean
    return polygon(
        [(x + low, y), (right + low, y), (right + high, y + height), (x + high, y + height)], paint
    )


class HealthBar(Bar):
    """It empties toward the timer, and shows in red the chunk just lost."""

    def __init__(self, seat: int, value: float) -> None:
        super().__init__(("#ffe95c", "#ff9d2e"), value, width=2000, height=30)
        self.seat = seat

    def paint(self, width: float, height: float) -> Shape:
        value, loss_edge = self.shown
        inner, tall = width - 10, height - 8
        lean = 0.35 * tall
        colors = ("#ff8a5c", "#ff5a2e") if value <= LOW_HEALTH else self.colors
        parts = [
            slanted(0, 0, width, height, SEAT_COLORS[self.seat]),
            slanted(2.5, 2, width - 5, height - 4, INK),
        ]
        fills = ((loss_edge, "#d81e48"), (value, gradient((0, height - 4), (0, 4), *colors)))
        for share, paint in fills:
            if share > 0:
                parts.append(slanted(5, 4, lean + max(2, (inner - lean) * share), tall, paint))
        shape = join(parts)
        return shape if self.seat else shape.scaled(-1, 1).moved(width)


class RoundMarkers(Drawing):
    def __init__(self, seat: int, count: int) -> None:
        super().__init__(24 * count - 4, 20, self._art)
        self.seat, self.count, self.won = seat, count, 0

    def show(self, won: int) -> None:
        if won != self.won:
            self.won = won
            self.repaint()

    def _art(self, width: float, height: float) -> Shape:
        markers = []
        for n in range(self.count):
            won = n < self.won
            marker = ellipse(0, 0, 9.5, 9.5, "#fff6d8" if won else "#a9a2d0") + ellipse(
                0, 0, 7.5, 7.5, GOLD if won else INK
            )
            if won:
                marker = glow(0, 0, 22, GOLD) + marker
            markers.append(
                marker.moved(10 + 24 * n if self.seat else width - 10 - 24 * n, height / 2)
            )
        return join(markers)


class FighterPortrait(Widget):
    """The real model, on a block of its own colours."""

    def __init__(self, name: str, height: float, *, alternate: bool = False) -> None:
        self.bust, top = bust(name, alternate), LOOKS[name].top + 0.25
        self.portrait = Portrait(2000, height, self.bust.bottom, top, MOONLIGHT)
        self._tall = self._wide = top - self.bust.bottom
        super().__init__(self.portrait)
        self.name, self.look, self.height = name, LOOKS[name], height
        self.rig = SolidRig(self.bust.skeleton, self.portrait.stage)
        self.rig.node.set_h(PORTRAIT_HEADING)
        self.cheering = False
        self._seconds = len(name) * 0.37
        self._cheer = 0.0
        self.animate(0)

    def measure(self, width: float) -> Size:
        return width, self.height

    def arrange(self, box: Box) -> None:
        self.portrait.place(box)
        self._wide = self._tall * box.width / box.height
        self._fit()

    def _fit(self) -> None:
        """It steps back as far as it must to keep fists and weapon in the frame."""
        share, bottom = ease(self._cheer), self.bust.bottom
        ends = zip(self.bust.idle, self.bust.cheering, strict=True)
        left, right, top = (idle + (cheering - idle) * share for idle, cheering in ends)
        across = (self._wide - 2 * PORTRAIT_MARGIN) / (right - left)
        size = min(1.0, across, (self._tall - PORTRAIT_MARGIN) / (top - bottom))
        self.rig.node.set_scale(size)
        self.rig.node.set_pos(-size * (left + right) / 2, bottom * (1 - size), 0)

    def animate(self, dt: float) -> None:
        self._seconds += dt
        self._cheer = max(0.0, min(1.0, self._cheer + dt * (7 if self.cheering else -7)))
        pose: Pose = posing.idle(self.name, self._seconds)
        if self._cheer:
            pose = blend(pose, posing.cheer(self.name, self._seconds), ease(self._cheer))
        self.rig.pose(posing.joint_angles(pose, self.look.build, self._seconds))
        self._fit()

    def paint(self, width: float, height: float) -> Shape:
        color, deep = self.look.color, self.look.deep
        sky = gradient((0, 0), (0, height), shade(deep, color, 0.6), shade(deep, color, 0.06))
        radius = min(width, height) * 0.42
        disc = ellipse(
            width / 2, height * 0.52, radius, radius, fade(shade(color, "#ffffff", 0.3), 0.2)
        )
        return rounded_rect(0, 0, width, height, 8, sky) + disc
