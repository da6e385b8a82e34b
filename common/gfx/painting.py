"""Paints what stands still into a texture. A software renderer pays by the triangle, each frame."""

import weakref
from collections.abc import Callable

from panda3d.core import (
    AsyncTask,
    Camera,
    CardMaker,
    ColorBlendAttrib,
    DisplayRegionDrawCallbackData,
    FrameBufferProperties,
    GraphicsOutput,
    OrthographicLens,
    PythonCallbackObject,
    SamplerState,
)

from common.core.tasks import TaskOrder
from common.engine import NodePath, Texture, ursina
from common.gfx.entities import Group
from common.gfx.lit import Lighting
from common.gfx.rectangle import Box
from common.gfx.shaders import set_viewport, shader

OVERSAMPLING = 2
DEPTH = 1000


class Painting:
    """A `texture` of a loose scene: a `canvas`, or if it is `solid` a `lit_stage`, on black.

    One that `repaints` keeps its buffer, so that painting again is quick. One of a lower `order`
    is painted first, and so may be shown in the scene of a higher. Its boxes have y up.
    """

    def __init__(self, *, solid: bool = False, repaints: bool = False, order: int = -10) -> None:
        self.texture = Texture("painting")
        self.view = Box()
        self._solid = solid
        self._repaints = repaints
        self._order = order
        self._buffer: GraphicsOutput | None = None
        self._scene: NodePath | None = None  # Until it has been painted.
        self._painted = False
        self._close_buffer: Callable[[], object] = lambda: None

    def paint(self, scene: NodePath, view: Box, pixels: tuple[int, int]) -> None:
        """It is ready by the next frame, and the scene is then removed."""
        if self._buffer is None or tuple(self._buffer.size) != pixels:
            self._open_buffer(pixels)
        assert self._buffer is not None
        if self._scene is None:
            tasks = ursina.application.base.taskMgr
            tasks.add(self._wait_until_painted, "painting", sort=TaskOrder.BEFORE_DRAWING)
        else:
            self._let_go_of_the_scene()
        self.view = view
        self._scene = scene
        self._painted = False
        region = self._buffer.make_display_region()
        region.set_camera(_camera_on(scene, view))
        region.set_draw_callback(PythonCallbackObject(self._draw))

    def show(self, parent: NodePath, box: Box | None = None, *, opaque: bool = False) -> Group:
        """Where its view was, or cropped about its middle to fill a `box`. It takes no tint."""
        box = box or self.view
        zoom = max(box.width / self.view.width, box.height / self.view.height)
        half_across = box.width / self.view.width / zoom / 2
        half_up = box.height / self.view.height / zoom / 2
        card = CardMaker("painting")
        card.set_frame(box.x, box.x + box.width, box.y, box.y + box.height)
        card.set_uv_range((0.5 - half_across, 0.5 - half_up), (0.5 + half_across, 0.5 + half_up))
        shown = Group(parent)
        node = shown.attach_new_node(card.generate())
        node.set_shader(shader("painting"))
        node.set_texture(self.texture)
        if opaque:
            node.set_attrib(ColorBlendAttrib.make_off())
        return shown

    def smooth(self, smooth: bool) -> None:
        """Blending four texels for each pixel costs a software renderer a tenth of its frame."""
        wanted = SamplerState.FT_linear if smooth else SamplerState.FT_nearest
        if self.texture.magfilter != wanted:
            self.texture.minfilter = self.texture.magfilter = wanted

    def _open_buffer(self, pixels: tuple[int, int]) -> None:
        base = ursina.application.base
        if self._buffer is not None:
            self._close_buffer()
            self.texture.release_all()
            self.texture = Texture("painting")
        self.texture.wrap_u = self.texture.wrap_v = SamplerState.WM_clamp
        self.smooth(True)
        properties = FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        properties.set_depth_bits(16 if self._solid else 0)
        to_ram = not self._repaints  # Where it outlasts its buffer.
        buffer = base.win.make_texture_buffer("painting", *pixels, self.texture, to_ram, properties)
        buffer.set_sort(self._order)
        buffer.set_clear_color((0, 0, 0, 1 if self._solid else 0))
        self._buffer = buffer
        # The engine would keep the buffer of a painting that a live reload has replaced.
        closer = weakref.finalize(self, base.graphicsEngine.remove_window, buffer)
        closer.atexit = False
        self._close_buffer = closer

    def _draw(self, drawing: DisplayRegionDrawCallbackData) -> None:
        drawing.upcall()
        self._painted = True

    def _wait_until_painted(self, task: AsyncTask) -> object:
        assert self._buffer is not None
        if not self._painted:
            if self._repaints:  # Nothing is drawn while the window is hidden or being resized.
                self._buffer.set_active(ursina.application.base.win.is_active())
            return task.cont
        self._let_go_of_the_scene()
        self._buffer.set_active(False)
        if not self._repaints:
            self._close_buffer()
            self._buffer = None
        return task.done

    def _let_go_of_the_scene(self) -> None:
        assert self._buffer is not None and self._scene is not None
        self._buffer.remove_all_display_regions()  # A region holds on to all that it last drew.
        for entity in _entities_under(self._scene):
            if entity:  # A Group takes what it holds with it.
                ursina.destroy(entity)
        self._scene.remove_node()
        self._scene = None


def lit_stage(lighting: Lighting) -> NodePath:
    """A loose place for solids, for a `Painting` or a `snapshot`."""
    root = NodePath("stage")
    root.set_depth_test(True)
    root.set_depth_write(True)
    lighting.shine_on(root)
    return root


def snapshot(scene: NodePath, width: float, height: float, pixels: tuple[int, int]) -> Texture:
    """A texture of `width` by `height` about a loose node's origin, ready by the next frame."""
    set_viewport(scene, *pixels)
    across, up = (OVERSAMPLING * max(1, side) for side in pixels)
    painting = Painting(solid=True)
    painting.paint(scene, Box(-width / 2, -height / 2, width, height), (across, up))
    return painting.texture


def _camera_on(scene: NodePath, view: Box) -> NodePath:
    lens = OrthographicLens()
    lens.set_film_size(view.width, view.height)
    lens.set_near_far(-DEPTH, DEPTH)
    camera = scene.attach_new_node(Camera("painting", lens))
    camera.set_pos(*view.centre, 0)
    return camera


def _entities_under(scene: NodePath) -> list[Group]:
    nodes = scene.find_all_matches("**")
    return [node.get_python_tag("Entity") for node in nodes if node.has_python_tag("Entity")]
