"""Paints what stands still into a texture, so that any number of layers cost one a frame."""

import weakref
from functools import cache
from typing import Any

from panda3d.core import (
    Camera,
    CardMaker,
    ColorBlendAttrib,
    FrameBufferProperties,
    NodePath,
    OrthographicLens,
    PythonCallbackObject,
    SamplerState,
    Shader,
    Texture,
)
from ursina import application

from common.gfx import canvas
from common.hud import Box

BEFORE_DRAWING = 49  # A task sort.
VERTEX = """#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
attribute vec4 p3d_Vertex;
attribute vec2 p3d_MultiTexCoord0;
varying vec2 uv;
void main() { gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex; uv = p3d_MultiTexCoord0; }
"""
FRAGMENT = """#version 120
uniform sampler2D p3d_Texture0;
varying vec2 uv;
void main() { gl_FragColor = texture2D(p3d_Texture0, uv); }
"""


@cache
def _shader() -> Any:
    return Shader.make(Shader.SL_GLSL, VERTEX, FRAGMENT)


class Plate:
    """`frame` it, draw under its `scene`, `expose` it, and `show` it. Its boxes have y up.

    One with a lower `order` is painted first, and so may be shown in the scene of a higher.
    """

    def __init__(self, order: int) -> None:
        self.scene: Any = NodePath("plate")
        self.view = Box()
        self.subject: object = None  # For its user, to tell what it holds.
        self._order = order
        self._buffer: Any = None
        self._texture: Any = None
        self._camera: Any = NodePath(Camera("plate", OrthographicLens()))
        self._waiting = self._painted = False
        self._close: Any = None

    def frame(self, view: Box, width: int, height: int) -> None:
        """Start on an empty scene, of which `view` will fill this many texels."""
        if self._buffer is None or tuple(self._buffer.size) != (width, height):
            self._open(width, height)
        self.view, self.scene = view, canvas(width, height)
        self._camera.reparent_to(self.scene)
        self._camera.set_pos(*view.centre, -5)
        self._camera.node().get_lens().set_film_size(view.width, view.height)

    def expose(self) -> None:
        """Paint it before the next frame. Its scene is then let go."""
        self._painted = False
        self._buffer.remove_all_display_regions()
        region = self._buffer.make_display_region()
        region.set_camera(self._camera)
        region.set_draw_callback(PythonCallbackObject(self._paint))
        if not self._waiting:
            self._waiting = True
            application.base.taskMgr.add(self._mind, "plate", sort=BEFORE_DRAWING)

    def show(self, parent: Any, box: Box | None = None, *, opaque: bool = False) -> Any:
        """Where its view was, or cropped about its middle to fill a `box`."""
        view, card = self.view, CardMaker("plate")
        box = box or view
        zoom = max(box.width / view.width, box.height / view.height)
        u, v = box.width / view.width / zoom / 2, box.height / view.height / zoom / 2
        card.set_frame(box.x, box.x + box.width, box.y, box.y + box.height)
        card.set_uv_range((0.5 - u, 0.5 - v), (0.5 + u, 0.5 + v))
        node = NodePath.attach_new_node(parent, card.generate())
        node.set_shader(_shader())
        node.set_texture(self._texture)
        if opaque:
            node.set_attrib(ColorBlendAttrib.make_off())
        return node

    def smooth(self, smooth: bool) -> None:
        """Blending four texels for each pixel costs a software renderer a tenth of its frame."""
        wanted = SamplerState.FT_linear if smooth else SamplerState.FT_nearest
        if self._texture.magfilter != wanted:
            self._texture.minfilter = self._texture.magfilter = wanted

    def _open(self, width: int, height: int) -> None:
        base = application.base
        if self._buffer is not None:
            self._close()
            self._texture.release_all()
        self._texture = Texture("plate")
        self._texture.wrap_u = self._texture.wrap_v = SamplerState.WM_clamp
        self._texture.minfilter = self._texture.magfilter = SamplerState.FT_linear
        colors_only = FrameBufferProperties()
        colors_only.set_rgba_bits(8, 8, 8, 8)
        self._buffer = base.win.make_texture_buffer(
            "plate", width, height, self._texture, False, colors_only
        )
        # The engine would keep the buffer of a plate that a live reload has replaced.
        self._close = weakref.finalize(self, base.graphicsEngine.remove_window, self._buffer)
        self._close.atexit = False
        self._buffer.set_sort(self._order)
        self._buffer.set_clear_color((0, 0, 0, 0))

    def _paint(self, drawing: Any) -> None:
        drawing.upcall()
        self._painted = True

    def _mind(self, task: Any) -> Any:
        if not self._painted:  # Nothing is drawn while the window is hidden or being resized.
            self._buffer.set_active(application.base.win.is_active())
            return task.cont
        self._waiting = False
        self._buffer.set_active(False)
        self._buffer.remove_all_display_regions()  # A region holds on to all that it last drew.
        self.scene.node().remove_all_children()
        return task.done


SCREEN = Plate(order=-20)  # The select screen and a stage take turns at it, to save memory.
