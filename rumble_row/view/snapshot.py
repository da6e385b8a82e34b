"""Draws a scene once into a texture. A software renderer pays for each triangle, each frame."""

from typing import Any

from panda3d.core import Camera, OrthographicLens, SamplerState, Texture

from common.engine import ursina

OVERSAMPLING = 2
DEPTH = 1000


def snapshot(scene: Any, width: float, height: float, pixels: tuple[int, int]) -> Any:
    """A view of `width` by `height` about the scene's origin. It is ready by the next frame."""
    base, texture = ursina.application.base, Texture("snapshot")
    size = [OVERSAMPLING * max(1, side) for side in pixels]
    scene.set_shader_input("viewport", tuple(map(float, pixels)))
    lens = OrthographicLens()
    lens.set_film_size(width, height)
    lens.set_near_far(-DEPTH, DEPTH)
    buffer = base.win.make_texture_buffer("snapshot", *size, texture, True)
    buffer.set_clear_color((0, 0, 0, 1))
    buffer.make_display_region().set_camera(scene.attach_new_node(Camera("snapshot", lens)))
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)

    def tidy(task: Any) -> Any:
        if not texture.has_ram_image():
            return task.cont
        base.graphicsEngine.remove_window(buffer)
        scene.remove_node()  # Until now this has kept it alive.
        return task.done

    base.taskMgr.add(tidy, "tidy-snapshot")
    return texture
