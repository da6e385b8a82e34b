"""A fighter's portrait: the real model, which moves while a cursor is on it."""

from functools import lru_cache, partial

from common import gfx
from common.engine import Texture
from common.gfx import Group, Pose, Shape, SolidFigure, blend, ease, shade
from common.hud import Box, FigurePortrait, Likeness, Picture, Widget
from common.sim import Setup
from rumble_row.ladder import rungs
from rumble_row.rules.roster import ROSTER
from rumble_row.view import posing
from rumble_row.view.cast import CAST
from rumble_row.view.figures import MOONLIGHT, PORTRAIT_TURN, bust, extent, skeleton
from rumble_row.view.look import Look, Motion
from rumble_row.view.palette import SEAT_COLORS

MARGIN = 0.08  # Metres.
RADIUS = 14
TALLEST = 3.1
STANDS_BACK = 0.2  # To leave room for a weapon.
DOUBLES_LINE = "The Row has room for just one of us, and I like mine better."


def _span(look: Look) -> tuple[float, float]:
    return look.bust_from, look.top + 0.25


def _backing(look: Look, width: float, height: float, radius: float) -> Shape:
    dusk = (shade(look.deep, look.color, amount) for amount in (0.6, 0.06))
    sky = gfx.rounded_rect(0, 0, width, height, radius, gfx.gradient((0, 0), (0, height), *dusk))
    size = min(width, height) * 0.42
    light = gfx.fade(shade(look.color, "#ffffff", 0.3), 0.2)
    return sky + gfx.ellipse(width / 2, height * 0.52, size, size, light)


def _sitting(look: Look, seconds: float, cheer: float) -> Pose:
    stance = posing.idle(look, seconds)
    if cheer:
        stance = blend(stance, posing.cheer(look, seconds), ease(cheer))
    return posing.pose_of(stance, look, Motion(seconds))


def _frame(figure: Group, key: str, aspect: float, cheer: float) -> None:
    """It steps back as far as it must to keep fists and weapon in the frame."""
    low, high = _span(CAST[key])
    ends = blend(extent(key, cheering=False), extent(key, cheering=True), ease(cheer))
    across = ((high - low) * aspect - 2 * MARGIN) / (ends["right"] - ends["left"])
    size = min(1.0, across, (high - low - MARGIN) / (ends["top"] - low))
    figure.rotation_y = PORTRAIT_TURN
    figure.scale = size
    figure.position = -size * (ends["left"] + ends["right"]) / 2, low * (1 - size)


def likeness(setup: Setup, seat: int) -> Likeness:
    """The whole figure, for the ladder's cards."""
    key = setup[f"p{seat + 1}"]
    look, name = CAST[key], ROSTER[key].name
    is_a_double = seat == 1 and key == setup["p1"]
    before = rungs(setup["p1"])[: int(setup.get("rung", 1)) - 1]
    has_met = any(rung.rival == key for rung in before)
    line = look.lines.return_match if has_met else look.lines.challenge

    def turn(figure: Group) -> None:
        figure.rotation_y = -PORTRAIT_TURN if seat else PORTRAIT_TURN
        figure.scale_x = -1 if seat else 1
        figure.x = STANDS_BACK if seat else -STANDS_BACK

    return Likeness(
        name=f"The Other {name.removeprefix('The ')}" if is_a_double and before else name,
        color=SEAT_COLORS[seat] if is_a_double else look.color,
        skeleton=skeleton(key, alternate=is_a_double),
        sitting=partial(_sitting, look),
        span=(-0.1, max(TALLEST, extent(key, cheering=True)["top"] + MARGIN)),
        lighting=MOONLIGHT,
        turn=turn,
        line=DOUBLES_LINE if is_a_double else line,
        beaten=look.lines.beaten,
        ending=look.lines.ending,
    )


@lru_cache(maxsize=len(CAST))
def _still(key: str, width: int, height: int) -> Texture:
    """The portrait at rest. The sizes are pixels."""
    look = CAST[key]
    scene = gfx.lit_stage(MOONLIGHT)
    backing = _backing(look, width, height, radius=0).moved(-width / 2, -height / 2)
    gfx.Glow(backing, scene).send_to_back()
    low, high = _span(look)
    scale = height / (high - low)
    stage = Group(scene, scale=scale, y=-scale * (low + high) / 2)
    figure = SolidFigure(skeleton(key, alternate=False), stage)
    figure.pose(_sitting(look, seconds=0, cheer=0))
    _frame(figure, key, width / height, cheer=0)
    return gfx.snapshot(scene, width, height, (width, height))


class FighterPortrait(Widget):
    """It is only a block of its colours until `develop` has built the model, which is slow."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.look = CAST[key]
        self.live = FigurePortrait(0, 0, *_span(self.look), MOONLIGHT)
        self.still = Picture(None, radius=RADIUS)
        super().__init__(self.live, self.still)
        self.still.visible = False
        self.awake = False

    def develop(self) -> None:
        self.live.show(skeleton(self.key, alternate=False), partial(_sitting, self.look))
        self.changed()

    def trim(self) -> None:
        """Leave out of the developed model what the portrait never shows."""
        assert isinstance(self.live.figure, SolidFigure)
        self.live.figure.wear(bust(self.key))

    def arrange(self, box: Box) -> None:
        self.live.place(box)
        self._frame_the_figure()
        if self.still.visible:
            pixels = (round(side * self.hud.unit) for side in (box.width, box.height))
            self.still.texture = _still(self.key, *pixels)
            self.still.place(box)

    def animate(self, dt: float) -> None:
        moving = self.awake or self.live.cheer > 0
        if self.live.figure is not None and self.still.visible == moving:
            self.live.visible = moving
            self.still.visible = not moving
            self.live.seconds = 0.0  # It wakes in the pose of the still.
            self.live.animate(dt)
            self.repaint()
        if moving:
            self.hud.before_drawing(self._frame_the_figure)  # By then its cheer has moved on.

    def _frame_the_figure(self) -> None:
        if self.live.figure is not None:
            _frame(self.live.figure, self.key, self.box.width / self.box.height, self.live.cheer)

    def paint(self, width: float, height: float) -> Shape:
        return gfx.EMPTY if self.still.visible else _backing(self.look, width, height, RADIUS)
