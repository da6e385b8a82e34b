"""The sun's shadows: the scene's depth as the sun sees it, which the lit shaders then consult."""

import numpy as np
from panda3d.core import (
    AsyncTask,
    Camera,
    ColorWriteAttrib,
    CullFaceAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    LMatrix4f,
    OrthographicLens,
    PTA_LMatrix4f,
    RenderState,
    SamplerState,
    ShaderAttrib,
    WindowProperties,
)

from common.core.tasks import TaskOrder
from common.engine import Entity, Texture, ursina
from common.gfx.paint import Point
from common.gfx.shaders import LIT_SHADERS, LIT_TAG, SUNS_MASK, shader

PIXELS, SOFT_PIXELS = 1024, 2048
DEPTH = 3  # Times the reach, toward the sun and away from it.
# Pixels by which a surface is raised off itself, so that it does not shade itself.
LIFT, SOFT_LIFT = 1.5, 5.0


class SunShadows(Entity):
    """They cover a square of twice `reach` in front of the camera."""

    def __init__(
        self, toward_sun: Point, reach: float, *, soft: bool = False, dims_glow: float = 0
    ) -> None:
        super().__init__(shader=None)
        base = ursina.application.base
        self._reach = reach
        self._soft = soft
        self._dims_glow = float(dims_glow)
        self._pixels = SOFT_PIXELS if soft else PIXELS
        self._depths = Texture("shadows")
        self._buffer = _depth_buffer(self._depths, self._pixels)
        lens = OrthographicLens()
        lens.set_film_size(2 * reach)
        lens.set_near_far(-DEPTH * reach, DEPTH * reach)
        sun = Camera("sun", lens)
        sun.camera_mask = SUNS_MASK
        no_color = ColorWriteAttrib.make(ColorWriteAttrib.C_off)
        both_sides = CullFaceAttrib.make(CullFaceAttrib.M_cull_none)
        sun.set_initial_state(RenderState.make(no_color, both_sides, 1))
        self._sun = self.attach_new_node(sun)
        is_overhead = abs(toward_sun[0]) + abs(toward_sun[2]) < 1e-6
        self._sun.look_at(
            tuple(-np.array(toward_sun, float)), (0, 0, 1) if is_overhead else (0, 1, 0)
        )
        self._buffer.make_display_region().set_camera(self._sun)
        self._to_the_sun = PTA_LMatrix4f.empty_array(1)
        self._use_shadowed_shaders(base.cam.node())
        self._task = base.taskMgr.add(self._follow_the_camera, "sun", sort=TaskOrder.BEFORE_DRAWING)

    def on_destroy(self) -> None:
        base = ursina.application.base
        self._task.remove()
        base.cam.node().clear_tag_states()
        base.graphicsEngine.remove_window(self._buffer)

    def _use_shadowed_shaders(self, eye: Camera) -> None:
        """Only through the camera, so that a scene with no shadows pays nothing for them."""
        eye.set_tag_state_key(LIT_TAG)
        lift = (SOFT_LIFT if self._soft else LIFT) * 2 * self._reach / self._pixels
        for name in LIT_SHADERS:
            attrib = ShaderAttrib.make(shader(name, shadowed=True, soft=self._soft), 1)
            attrib = attrib.set_shader_input("shadows", self._depths)
            attrib = attrib.set_shader_input("to_the_sun", self._to_the_sun)
            attrib = attrib.set_shader_input("shadow_step", (1 / self._pixels, lift))
            attrib = attrib.set_shader_input("dims_glow", self._dims_glow)
            eye.set_tag_state(name, RenderState.make(attrib))

    def _follow_the_camera(self, task: AsyncTask) -> object:
        base = ursina.application.base
        self._buffer.set_active(base.win.is_active())
        # By whole pixels, or the shadows' edges would crawl.
        pixel = 2 * self._reach / self._pixels
        ahead = self._sun.get_relative_point(base.cam, (0, 0, self._distance_ahead()))
        self._sun.set_pos(self._sun, *(round(at / pixel) * pixel for at in ahead))
        to_a_texture = LMatrix4f.scale_mat(0.5) * LMatrix4f.translate_mat(0.5, 0.5, 0.5)
        projection = self._sun.node().get_lens().get_projection_mat()
        self._to_the_sun[0] = base.render.get_mat(self._sun) * projection * to_a_texture
        return task.cont

    def _distance_ahead(self) -> float:
        """To where a camera that looks well down meets the ground, and else most of the reach."""
        base = ursina.application.base
        ahead = base.render.get_relative_vector(base.cam, (0, 0, 1))
        falling = -ahead.y
        if ursina.camera.orthographic and ahead.z > 0.3:  # It stands far back from z = 0.
            return float(-base.cam.get_z(base.render) / ahead.z)
        to_the_ground = base.cam.get_y(base.render) / falling if falling > 0.3 else 0.0
        return float(max(0.7 * self._reach, to_the_ground))


def _depth_buffer(depths: Texture, pixels: int) -> GraphicsOutput:
    base = ursina.application.base
    wanted = FrameBufferProperties()
    wanted.depth_bits = 24
    size = WindowProperties(size=(pixels, pixels))
    buffer = base.graphicsEngine.make_output(
        base.pipe,
        "shadows",
        -6,
        wanted,
        size,
        GraphicsPipe.BF_refuse_window,
        base.win.gsg,
        base.win,
    )
    buffer.add_render_texture(depths, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth)
    buffer.set_clear_depth_active(True)
    depths.minfilter = depths.magfilter = SamplerState.FT_shadow
    depths.wrap_u = depths.wrap_v = SamplerState.WM_clamp
    return buffer
