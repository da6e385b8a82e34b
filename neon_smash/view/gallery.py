"""The select screen's small pictures: a set shares one texture, and is drawn as one batch."""

import cmath
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from panda3d.core import PTA_LVecBase4f

from common.gfx import Shape, ease, join, rect
from common.gfx.atlas import CORNERS, bake
from common.gfx.mesh import make_geom, mesh_node, quads
from common.gfx.paint import Floats
from common.gfx.rig import COLUMNS, parents_first
from common.gfx.shaders import MOST_JOINTS, shader
from common.hud import Box, Widget
from neon_smash.rules import tuning
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.view import poses
from neon_smash.view.backdrop import sky
from neon_smash.view.backdrops import backdrop
from neon_smash.view.backing import corner_in
from neon_smash.view.body import joints_of
from neon_smash.view.furniture import platform_art
from neon_smash.view.looks import LOOKS
from neon_smash.view.models import COSTUMES

FADE_SECONDS = 0.15
BUST_VIEW = Box(-38, 44, 88, 78)  # Off centre, since heads lean forward.
STAGE_VIEW = Box(-tuning.ARENA_WIDTH / 2 + 12, 70, tuning.ARENA_WIDTH - 24, 540)


def trimmed(shape: Shape, box: Box) -> Shape:
    """What juts out is pressed flat, so that an album fits a texture of 512 × 512."""
    low, high = (box.x, box.y, 0), (box.x + box.width, box.y + box.height, 0)
    kept = shape.cropped(low[0], high[0], low[1], high[1])
    return replace(kept, points=np.clip(kept.points, low, high, dtype=np.float32))


def bust(kind: str) -> Shape:
    costume, view = COSTUMES[kind](), BUST_VIEW
    pose = poses.joint_angles(poses.idle(kind, 0), costume.frame, 0)
    joints = joints_of(costume, LOOKS[kind].color)
    places: dict[int | None, tuple[complex, float]] = {None: (0j, 0.0)}
    for index, parent, joint in parents_first(joints):
        origin, angle = places[parent]
        shift = complex(pose.get(f"{joint.name}.x", 0), pose.get(f"{joint.name}.y", 0))
        origin += cmath.rect(1, math.radians(angle)) * (complex(*joint.at) + shift)
        places[index] = origin, angle + pose.get(joint.name, 0)
    figure = join(
        joint.shape.turned(places[n][1]).moved(places[n][0].real, places[n][0].imag)
        for n, joint in enumerate(joints)
    )
    room = rect(*view, "#00000000")  # So that no neighbour in the texture shows in the view.
    return room + trimmed(figure, view.inset(-14, -6))


def thumbnail(stage: str) -> Shape:
    scenery = backdrop(stage)
    ledges = (
        platform_art(stage, ledge.half, not index and not STAGES[stage].turns).moved(
            ledge.x, ledge.y
        )
        for index, ledge in enumerate(STAGES[stage].ledges)
    )
    sheets = (sheet.shape.moved(*sheet.at) for sheet in scenery.sheets)
    whole = trimmed(join([sky(scenery.sky), *sheets, *ledges]), STAGE_VIEW.inset(-12, -20))
    # At this size the soft rims, which are a pixel wide, would swamp every thin line.
    return replace(whole, normals=whole.normals * np.float32(0.5))


class Album:
    """Pictures that are made one a frame, so that the screen is there at once, and then kept."""

    def __init__(
        self, names: Iterable[str], art: Callable[[str], Shape], view: Box, density: float
    ):
        self.view, self._density = view, density
        self._to_make = map(art, names)
        self._made: list[Shape] = []
        self.baked: tuple[Any, Floats] | None = None

    def make_one_more(self) -> None:
        if (shape := next(self._to_make, None)) is not None:
            self._made.append(shape)
        else:
            self.baked = bake(self._made, self._density)
            self._made = []


BUSTS = Album(ROSTER, bust, BUST_VIEW, 1.25)
THUMBNAILS = Album(STAGES, thumbnail, STAGE_VIEW, 0.19)


class Gallery(Widget):
    """It fills each of the `frames` inside its content with the album's picture for it."""

    def __init__(self, content: Widget, frames: Sequence[Widget], album: Album) -> None:
        super().__init__(content)
        self._frames, self._album = frames, album
        self._mesh: Any = None
        self._boxes: list[Box] = []
        self._age = FADE_SECONDS if album.baked else 0.0

    def animate(self, dt: float) -> None:
        if self._album.baked is None:
            self._album.make_one_more()
        elif self._mesh is None:
            self.changed()
        elif self._age < FADE_SECONDS:
            self._age += dt
            self._mesh.set_alpha_scale(ease(self._age / FADE_SECONDS))

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        boxes = [Box(*corner_in(self, f), f.box.width, f.box.height) for f in self._frames]
        if self._album.baked is None or boxes == self._boxes:
            return
        self._boxes, (texture, corners) = boxes, self._album.baked
        vertices = np.vstack([self._quad(*pair) for pair in zip(boxes, corners, strict=True)])
        if self._mesh is not None:
            self._mesh.remove_node()
        self._mesh = mesh_node(make_geom(COLUMNS, vertices, quads(len(boxes))), self.node)
        unposed = PTA_LVecBase4f.empty_array(MOST_JOINTS)
        unposed[0] = (0, 0, 1, 0)
        self._mesh.set_shader(shader("flat_rig"))
        self._mesh.set_texture(texture)
        self._mesh.set_shader_inputs(joints=unposed, flash=(0, 0, 0, 0))
        self._mesh.set_alpha_scale(ease(self._age / FADE_SECONDS))

    def _quad(self, box: Box, corners: Floats) -> Floats:
        """The middle of the view, cropped to the box's shape."""
        view, size = self._album.view, np.array((box.width, box.height))
        seen = view.centre + (CORNERS - 0.5) * size / (size / (view.width, view.height)).max()
        low, span = corners[0], corners[2] - corners[0]
        texels = low[2:] + (seen - low[:2]) / span[:2] * span[2:]
        nothing = np.zeros(4)
        return np.column_stack([(box.x, box.y) + CORNERS * size, nothing, texels, nothing])
