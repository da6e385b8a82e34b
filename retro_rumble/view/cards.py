"""The menu's title and its cards, which show the real models and the real maps."""

from collections.abc import Callable
from functools import cache

from common.gfx import Pose, Shape, SolidRig, blend, draw, draw_solid, shade
from common.hud import Column, Label, Portrait, Pressable, Widget
from common.hud.widget import Box, Size
from retro_rumble.rules.roster import MAPS, MULTIVERSES, RESIDENTS, ROSTER
from retro_rumble.rules.world import World
from retro_rumble.view import poses, sprites
from retro_rumble.view.blocks import Blocks, halo, lettering, sprite
from retro_rumble.view.maps import map_model
from retro_rumble.view.maps.multiverses import platform_pose
from retro_rumble.view.models import skeleton_of
from retro_rumble.view.scenery import LIGHTING, TILT, platform_skeleton
from retro_rumble.view.sprites import COLORS, CYAN, PINK, PURPLE, WHITE, YELLOW
from retro_rumble.view.widgets import INK, Inset, Plate

TITLE = "RETRO RUMBLE"
SHORT = 700  # In a shorter window the pictures shrink, so that the maps are in sight.
MUTED, UNLIT = "#d4c4f4", "#e8e0ff"


class Title(Widget):
    """The words, over a neon glow and a stack of their own shadows."""

    def __init__(self) -> None:
        self.label = Label(
            TITLE, 56, "#ffd0f4", title=True, align="centre", shrink=True, lead="RETRO"
        )
        super().__init__(self.label)

    def paint(self, width: float, height: float) -> Shape:
        across = self.label.measure(self.box.width)[0]
        pixel, x = across / len(TITLE) / 8, width / 2
        y = height / 2 + pixel * 0.3
        glow = halo((x - across * 0.29, y), across * 0.34, 0, 78, CYAN + "58")
        glow += halo((x + across * 0.25, y), across * 0.42, 0, 78, PINK + "70")
        shadows = Blocks()
        for depth, color in ((1.6, "#2a0860"), (1.1, "#7a1cd8"), (0.55, "#ff2fb0")):
            shadows.sprite(
                lettering(TITLE), color, (x + depth * pixel * 0.6, y - depth * pixel), pixel
            )
        return glow + shadows.shape()


class Window(Widget):
    """A portrait, over a glow of `color`, that can be locked."""

    def __init__(self, portrait: Portrait, color: str) -> None:
        super().__init__(portrait)
        self.portrait, self.color = portrait, color
        self.padlock = draw(sprite(sprites.LOCK, {"#": WHITE, "o": YELLOW}, 4), self.node)
        self.padlock.reparent_to(self.node, 2)

    def lock(self, locked: bool) -> None:
        (self.padlock.show if locked else self.padlock.hide)()
        self.portrait.stage.set_color_scale(*[0.6 if locked else 1] * 3, 1)

    def measure(self, width: float) -> Size:
        return width, self.portrait.size[1] * (0.6 if self.hud.area.height < SHORT else 1)

    def arrange(self, box: Box) -> None:
        self.portrait.place(box)
        self.padlock.set_pos(box.width / 2, box.height / 2, 0)

    def paint(self, width: float, height: float) -> Shape:
        back = Blocks().flat(
            (width / 2, height / 2), width, height, INK, shade(INK, self.color, 0.42)
        )
        for n in range(1, 6):
            back.flat((width / 2, n * n * 1.6), width, 1.5, shade(INK, self.color, 0.6 - n * 0.04))
        return back.shape()


class Card(Pressable):
    def __init__(
        self, key: str, color: str, window: Window, words: list[Widget], pick: Callable[[str], None]
    ) -> None:
        self.key, self.color, self.window = key, color, window
        self.plate = Plate(Column(window, Column(*words, gap=1), gap=8), (6, 7))
        super().__init__(self.plate, lambda: pick(key), radius=3)

    def show_state(self, *, selected: bool, locked: bool) -> None:
        self.plate.restyle(self.color if selected else "#5c4888" if locked else UNLIT, lit=selected)
        self.window.lock(locked)


class FighterCard(Card):
    def __init__(self, key: str, pick: Callable[[str], None]) -> None:
        brawler, portrait = (
            ROSTER[key],
            Portrait(400, 150, -0.25, 4.5 if key == "incident" else 3.7, LIGHTING),
        )
        words: list[Widget] = [
            Label(brawler.name, 12, title=True, align="centre"),
            Label(brawler.title, 16, COLORS[key], align="centre"),
            Inset(Label(brawler.passive, 14, MUTED, align="centre")),
        ]
        super().__init__(
            key,
            COLORS[key],
            Window(portrait, PURPLE if key == "incident" else COLORS[key]),
            words,
            pick,
        )
        self.rig = SolidRig(skeleton_of(key), portrait.stage)
        self.rig.node.set_p(TILT)
        self._time = self._pride = 0.0

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._time += dt
        self._pride = max(0.0, min(1.0, self._pride + dt * (7 if self.plate.lit else -7)))
        pose: Pose = blend(poses.READY[self.key], poses.VICTORY[self.key], self._pride)
        facing_us = poses.plus(
            poses.bobbing(pose, self._time), {"hips.ry": -12 * (1 - self._pride)}
        )
        self.rig.pose(poses.dressed(self.key, facing_us, self._time))


@cache
def _thumbnail(key: str) -> Shape:
    return map_model(key).still.rotated(x=-TILT).cropped(-11, 11, 0, 7)


class MapCard(Card):
    def __init__(self, key: str, pick: Callable[[str], None]) -> None:
        resident, portrait = RESIDENTS[key], Portrait(400, 80, 0.2, 6.6, LIGHTING)
        brawler = ROSTER[resident]
        words: list[Widget] = [
            Label(MAPS[key], 12, title=True, align="centre"),
            Inset(Label(f"{brawler.name}'s home: {brawler.home_bonus}", 14, MUTED, align="centre")),
        ]
        super().__init__(key, COLORS[resident], Window(portrait, INK), words, pick)

    def dress(self, world: World) -> None:
        """Put the map in the card's window."""
        model, stage = map_model(self.key), self.window.portrait.stage
        draw_solid(_thumbnail(self.key), stage)
        props = SolidRig(model.props, stage)
        props.node.set_p(TILT)
        props.pose(model.motion(1.0, world))
        if self.key == MULTIVERSES:
            SolidRig(platform_skeleton(), stage).pose(platform_pose(0))
