"""Draws a scene once into a texture. A software renderer pays for each triangle, each frame."""

from typing import Any

from panda3d.core import Camera, FrameBufferProperties, OrthographicLens, SamplerState, Texture

from common.engine import ursina
from common.gfx.shaders import set_viewport

OVERSAMPLING = 2
DEPTH = 1000


def snapshot(scene: Any, width: float, height: float, pixels: tuple[int, int]) -> Any:
    """A texture of `width` by `height` about a loose node's origin, ready by the next frame."""
    set_viewport(scene, *pixels)
    across, up = (OVERSAMPLING * max(1, side) for side in pixels)
    texture = draw_once(scene, (width, height), (across, up), clear=False)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def draw_once(
    scene: Any, film: tuple[float, float], pixels: tuple[int, int], *, clear: bool
) -> Any:
    """On black, or if `clear` on nothing. The scene is then removed."""
    base, texture, lens = ursina.application.base, Texture("snapshot"), OrthographicLens()
    lens.set_film_size(*film)
    lens.set_near_far(-DEPTH, DEPTH)
    properties = FrameBufferProperties()
    properties.set_rgba_bits(8, 8, 8, 8)
    properties.set_depth_bits(0 if clear else 16)
    buffer = base.win.make_texture_buffer("snapshot", *pixels, texture, True, properties)
    buffer.set_clear_color((0, 0, 0, 0 if clear else 1))
    buffer.make_display_region().set_camera(scene.attach_new_node(Camera("snapshot", lens)))

    def tidy(task: Any) -> Any:
        """The buffer is drawn just before the window's next frame, and once is enough."""
        if not texture.has_ram_image():
            return task.cont
        base.graphicsEngine.remove_window(buffer)
        scene.remove_node()  # Until now this has kept it alive.
        return task.done

    base.taskMgr.add(tidy, "tidy-snapshot")
    return texture
