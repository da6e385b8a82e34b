"""Bloom: the scene is drawn again, small, and what is bright in it is blurred and laid on top."""

from panda3d.core import (
    AntialiasAttrib,
    AsyncTask,
    Camera,
    CardMaker,
    ColorBlendAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    OmniBoundingVolume,
    SamplerState,
    Shader,
)

from common.core.tasks import TaskOrder
from common.engine import Entity, NodePath, Texture, ursina
from common.engine.access import open_app

# Whatever the window's size, so that the glow keeps its share of the picture.
SCENE_PIXELS, NEAR_PIXELS, FAR_PIXELS = (640, 360), (320, 180), (160, 90)
NEAR_STEP, FAR_STEP = 1 / 220, 1 / 75  # Between a blur's samples, in heights of the window.
SAMPLES = 4  # Without them a thin line's glow would flicker as it moved.
FIRST_PASS = -5  # Of five, after the sun's shadows and before the window.
UNDER_THE_HUD = 5

_VERTEX = """#version 120
attribute vec4 p3d_Vertex;
varying vec2 uv;
void main() {
    uv = p3d_Vertex.xy * 0.5 + 0.5;
    gl_Position = vec4(p3d_Vertex.xy, 0.0, 1.0);
}"""
_BLUR = """#version 120
uniform sampler2D source;
uniform vec2 stride;
uniform float threshold;
varying vec2 uv;
vec3 bright(float strides) {
    vec3 seen = texture2D(source, uv + stride * strides).rgb;
    float peak = max(seen.r, max(seen.g, seen.b));
    float vivid = peak - min(seen.r, min(seen.g, seen.b));  // Or pale faces would wash out.
    float share = smoothstep(threshold, 1.001, peak) * mix(0.3, 1.0, min(1.0, 1.5 * vivid));
    return threshold > 0.0 ? seen * share : seen;
}
void main() {
    vec3 sum = 0.20 * bright(0.0);
    sum += 0.175 * (bright(-1.0) + bright(1.0));
    sum += 0.125 * (bright(-2.0) + bright(2.0));
    sum += 0.070 * (bright(-3.0) + bright(3.0));
    sum += 0.030 * (bright(-4.0) + bright(4.0));
    gl_FragColor = vec4(sum, 1.0);
}"""
_LAY_ON = """#version 120
uniform sampler2D near_glow, far_glow;
uniform float strength;
varying vec2 uv;
void main() {
    vec3 glow = 0.5 * texture2D(near_glow, uv).rgb + 0.6 * texture2D(far_glow, uv).rgb;
    gl_FragColor = vec4(min(glow * strength, 1.0), 0.0);
}"""
# As two projectors add up: what is bright already keeps its colour.
_SCREEN = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_color
)


class Bloom(Entity):
    """All in the scene that is brighter than `threshold`, from 0 to 1, glows, and colours most.

    It is for a GPU: make it where `session.high_quality` holds. The HUD stays sharp.
    """

    def __init__(self, strength: float = 0.6, threshold: float = 0.6) -> None:
        base = open_app()
        super().__init__(shader=None)
        self.strength = strength
        self.threshold = threshold
        self._buffers: list[GraphicsOutput] = []
        self._blurs: list[NodePath] = []
        scene = self._open_buffer(SCENE_PIXELS, base.cam, is_the_scene=True)
        near = self._blurred(self._blurred(scene, NEAR_PIXELS), NEAR_PIXELS)
        far = self._blurred(self._blurred(near, FAR_PIXELS), FAR_PIXELS)
        self._sheet = _sheet(_LAY_ON)
        self._sheet.set_shader_inputs(near_glow=near, far_glow=far)
        self._sheet.set_attrib(_SCREEN)
        self._region = base.win.make_display_region()
        self._region.sort = UNDER_THE_HUD
        self._region.camera = self._sheet.attach_new_node(Camera("bloom"))
        self._task = base.taskMgr.add(self._tune, "bloom", sort=TaskOrder.BEFORE_DRAWING)

    def on_destroy(self) -> None:
        base = ursina.application.base
        self._task.remove()
        base.win.remove_display_region(self._region)
        for buffer in self._buffers:
            buffer.remove_all_display_regions()
            base.graphicsEngine.remove_window(buffer)

    def _blurred(self, source: Texture, pixels: tuple[int, int]) -> Texture:
        sheet = _sheet(_BLUR)
        sheet.set_shader_inputs(source=source, threshold=0.0)
        self._blurs.append(sheet)
        return self._open_buffer(pixels, sheet.attach_new_node(Camera("blur")))

    def _open_buffer(
        self, pixels: tuple[int, int], camera: NodePath, *, is_the_scene: bool = False
    ) -> Texture:
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 0)
        if is_the_scene:
            wanted.depth_bits = 24
            wanted.multisamples = SAMPLES
        texture = Texture("bloom")
        texture.minfilter = texture.magfilter = SamplerState.FT_linear
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        window = ursina.application.base.win
        buffer = window.make_texture_buffer("bloom", *pixels, texture, False, wanted)
        buffer.sort = FIRST_PASS + len(self._buffers)
        buffer.make_display_region().camera = camera
        self._buffers.append(buffer)
        return texture

    def _tune(self, task: AsyncTask) -> object:
        window = ursina.application.base.win
        self._region.active = self.enabled
        for buffer in self._buffers:
            buffer.set_active(self.enabled and window.is_active())
        self._buffers[0].set_clear_color(ursina.window.color)
        narrowing = window.size.y / max(1, window.size.x)
        strides = [
            stride
            for step in (NEAR_STEP, FAR_STEP)
            for stride in ((step * narrowing, 0), (0, step))
        ]
        for blur, stride in zip(self._blurs, strides, strict=True):
            blur.set_shader_input("stride", stride)
        self._blurs[0].set_shader_input("threshold", float(self.threshold))
        self._sheet.set_shader_input("strength", float(self.strength))
        return task.cont


def _sheet(fragment: str) -> NodePath:
    """It covers whatever it is drawn into."""
    card = CardMaker("sheet")
    card.set_frame((-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0))
    sheet = NodePath(card.generate())
    sheet.node().set_bounds(OmniBoundingVolume())
    sheet.node().final = True
    sheet.set_shader(Shader.make(Shader.SL_GLSL, _VERTEX, fragment))
    sheet.set_two_sided(True)
    sheet.set_depth_test(False)
    sheet.set_depth_write(False)
    sheet.set_antialias(AntialiasAttrib.M_none)
    return sheet
