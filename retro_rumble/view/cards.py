"""The menu's title and its cards, which show the real models and the real maps."""

from collections.abc import Callable
from typing import Any

from panda3d.core import NodePath

from common.gfx import (
    Pose,
    Shape,
    SolidRig,
    blend,
    draw,
    draw_glow,
    draw_solid,
    fade,
    join,
    shade,
    snapshot,
)
from common.hud import Box, Column, Grid, Label, Picture, Portrait, Pressable, Size, Widget
from retro_rumble.rules.roster import INCIDENT, MAPS, MULTIVERSES, RESIDENTS, ROSTER
from retro_rumble.rules.world import World
from retro_rumble.view import poses, sprites
from retro_rumble.view.blocks import Blocks, halo, lettering, sprite
from retro_rumble.view.depth import TILT
from retro_rumble.view.maps import map_model
from retro_rumble.view.maps.multiverses import platform_pose
from retro_rumble.view.models import skeleton_of
from retro_rumble.view.scenery import LIGHTING, platform_skeleton
from retro_rumble.view.sprites import COLORS, CYAN, PINK, PURPLE, WHITE, YELLOW
from retro_rumble.view.widgets import INK, NARROW, Inset, Plate, border, shine

TITLE = "RETRO RUMBLE"
SHORT = 700  # In a shorter window the pictures shrink, so that the maps are in sight.
BORDER, SIDEWAYS_FROM, SIDEWAYS_WINDOW = 4, 300, 66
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
        glow = halo((x - across * 0.29, y), across * 0.34, 0, pixel * 10, CYAN + "58")
        glow += halo((x + across * 0.25, y), across * 0.42, 0, pixel * 10, PINK + "70")
        shadows = Blocks()
        for depth, color in ((1.6, "#2a0860"), (1.1, "#7a1cd8"), (0.55, "#ff2fb0")):
            shadows.sprite(
                lettering(TITLE), color, (x + depth * pixel * 0.6, y - depth * pixel), pixel
            )
        return glow + shadows.shape()


class CardGrid(Grid):
    """Upright cards side by side, or in a narrow window a list of sideways ones."""

    def measure(self, width: float) -> Size:
        narrow = self.hud.area.width < NARROW
        self.narrowest, self.widest, self.gap = (400, 560, 4) if narrow else (140, 270, 10)
        return super().measure(width)


class Window(Widget):
    """A card's picture, which can be locked."""

    def __init__(self, picture: Widget, height: float, color: str) -> None:
        super().__init__(picture)
        self.picture, self.height, self.color = picture, height, color
        self.padlock = draw(sprite(sprites.LOCK, {"#": WHITE, "o": YELLOW}, 1), self.node)
        self.padlock.reparent_to(self.node, 2)

    def lock(self, locked: bool) -> None:
        (self.padlock.show if locked else self.padlock.hide)()
        self.picture.node.set_color_scale(*[0.6 if locked else 1] * 3, 1)

    def measure(self, width: float) -> Size:
        return width, self.height * (0.6 if self.hud.area.height < SHORT else 1)

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.padlock.set_pos(box.width / 2, box.height / 2, 0)
        self.padlock.set_scale(4 if box.height > 70 else 2)

    def paint(self, width: float, height: float) -> Shape:
        if not self.color:
            return join(())
        back = Blocks().flat(
            (width / 2, height / 2), width, height, INK, shade(INK, self.color, 0.42)
        )
        for n in range(1, 6):
            at = width / 2, n * n * height / 94
            back.flat(at, width, 1.5, shade(INK, self.color, 0.6 - n * 0.04))
        return back.shape()


class CardFace(Plate):
    """The window reaches the border, so that nothing is painted under it."""

    def __init__(self, window: Window, words: Widget) -> None:
        super().__init__(Widget(window, words), (0, 0))
        self.window, self.words = window, words

    def measure(self, width: float) -> Size:
        if width > SIDEWAYS_FROM:
            return width, self.words.measure(width - SIDEWAYS_WINDOW - 4 * BORDER)[
                1
            ] + 2 * BORDER + 4
        words = self.words.measure(width - 2 * BORDER)[1]
        return width, self.window.measure(width)[1] + words + 2 * BORDER + 12

    def _boxes(self, box: Box) -> tuple[Box, Box]:
        x, y, width, height = box.inset(BORDER, BORDER)
        if box.width > SIDEWAYS_FROM:
            words = Box(x + SIDEWAYS_WINDOW, y, width - SIDEWAYS_WINDOW, height)
            return Box(x, y, SIDEWAYS_WINDOW, height), words
        tall = round(self.window.measure(width)[1])
        return Box(x, y, width, tall), Box(x, y + tall, width, height - tall)

    def arrange(self, box: Box) -> None:
        self.content.box = box
        window, words = self._boxes(box)
        self.window.place(window)
        self.words.place(words.inset(BORDER, 2) if box.width > SIDEWAYS_FROM else words.inset(0, 7))

    def paint(self, width: float, height: float) -> Shape:
        x, y, across, up = self._boxes(Box(0, 0, width, height))[1]
        top = shade(INK, self.color, 0.3) if self.lit else "#1e0a3c"
        face = Blocks().flat((x + across / 2, height - y - up / 2), across + 2, up + 2, top, INK)
        face.frame((width / 2, height / 2), width - 2, height - 2, BORDER, INK)
        edge = border(face, width, height, self.color, BORDER if self.lit else 2).shape()
        return shine(width, height, fade(self.color, 0.85)) + edge if self.lit else edge


class Card(Pressable):
    def __init__(
        self, key: str, color: str, window: Window, words: list[Widget], pick: Callable[[str], None]
    ) -> None:
        self.key, self.color, self.window = key, color, window
        self.plate = CardFace(window, Column(*words, gap=0))
        super().__init__(self.plate, lambda: pick(key), radius=3)

    def show_state(self, *, selected: bool, locked: bool) -> None:
        self.plate.restyle(self.color if selected else "#5c4888" if locked else UNLIT, lit=selected)
        self.window.lock(locked)


class FighterCard(Card):
    def __init__(self, key: str, pick: Callable[[str], None]) -> None:
        brawler, rare = ROSTER[key], key == INCIDENT
        portrait = Portrait(0, 0, -0.25, 4.5 if rare else 3.7, LIGHTING)
        words: list[Widget] = [
            Label(brawler.name, 12, title=True, align="centre"),
            Label(brawler.title, 15, COLORS[key], align="centre"),
            Inset(Label(brawler.passive, 14, MUTED, align="centre")),
        ]
        window = Window(portrait, 164, PURPLE if rare else COLORS[key])
        super().__init__(key, COLORS[key], window, words, pick)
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


_thumbnails: dict[str, Any] = {}


def _thumbnail(key: str, world: World) -> Any:
    """The real map, drawn once. The five have twice the triangles of all the rest of the menu."""
    if key not in _thumbnails:
        model, scene = map_model(key), NodePath("thumbnail")
        scene.set_depth_test(True)
        scene.set_depth_write(True)
        LIGHTING.shine_on(scene)
        room = scene.attach_new_node("room")
        room.set_pos_hpr(0, -3.5, 0, 0, TILT, 0)
        draw_solid(model.still, room)
        draw_glow(model.lights, room)
        SolidRig(model.props, room).pose(model.motion(1.0, world))
        if key == MULTIVERSES:
            SolidRig(platform_skeleton(), room).pose(platform_pose(0))
        _thumbnails[key] = snapshot(scene, 20, 7, (300, 105))
    return _thumbnails[key]


class MapCard(Card):
    def __init__(self, key: str, pick: Callable[[str], None], world: World) -> None:
        resident, self.world = RESIDENTS[key], world
        brawler = ROSTER[resident]
        self.picture = Picture(None, radius=0)
        self.picture.visible = False
        words: list[Widget] = [
            Label(MAPS[key], 12, title=True, align="centre"),
            Inset(Label(f"{brawler.name}'s home: {brawler.home_bonus}", 13, MUTED, align="centre")),
        ]
        super().__init__(key, COLORS[resident], Window(self.picture, 90, ""), words, pick)

    def dress(self) -> None:
        """Put the map in the card's window, which is slow the first time."""
        self.picture.texture, self.picture.visible = _thumbnail(self.key, self.world), True
