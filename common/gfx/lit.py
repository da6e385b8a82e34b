"""Lit scenes: the light and fog, still solids, and the flat glows that lie among them."""

from dataclasses import dataclass

import numpy as np
from panda3d.core import NodePath

from common.engine import ursina
from common.engine.access import entities_of
from common.gfx.flat import glow
from common.gfx.mesh import draw, mesh_node, shape_geom
from common.gfx.paint import Point, rgba
from common.gfx.shaders import LIT_TAG, PREMULTIPLIED, SUNS_MASK, shader
from common.gfx.shadows import SunShadows
from common.gfx.shape import Shape


@dataclass(frozen=True)
class Lighting:
    toward_sun: Point = (-0.4, 0.8, -0.6)
    sun: str = "#d8d0c0"
    sky: str = "#8088a8"  # The ambient light on what faces up.
    ground: str = "#484058"  # The ambient light on what faces down.
    rim: str = "#5060a0"  # Added at the edges of a figure, which lifts it off the backdrop.
    fog: str = "#000000"
    fog_range: tuple[float, float] = (1e5, 2e5)  # From the camera: where it begins, and is whole.
    shadows: bool = False  # The sun casts them, from all that is opaque.
    shadow_reach: float = 20  # Half the side of the square that they cover, ahead of the camera.
    soft_shadows: bool = False  # Finer ones with blurred edges, for a GPU.
    dims_glow: float = 0  # The share of its own light that `glowing` scenery loses in a shadow.

    def shine_on(self, node: NodePath) -> None:
        """Light all the solids under a node, such as Ursina's `scene`."""
        colors = {name: rgba(getattr(self, name))[:3] for name in ("sun", "sky", "ground", "rim")}
        direction = np.array(self.toward_sun) / np.linalg.norm(self.toward_sun)
        NodePath.set_shader_inputs(
            node,
            toward_sun=tuple(direction.tolist()),
            fog=rgba(self.fog)[:3],
            fog_range=self.fog_range,
            flash=(0.0, 0.0, 0.0, 0.0),
            **colors,
        )
        if self.shadows or self.soft_shadows:
            for older in entities_of(SunShadows):
                ursina.destroy(older)
            SunShadows(
                self.toward_sun, self.shadow_reach, soft=self.soft_shadows, dims_glow=self.dims_glow
            )


def use_lit_shader(node: NodePath, name: str) -> None:
    """Where there are shadows, the camera swaps it for the one that takes them."""
    node.set_shader(shader(name))
    node.set_tag(LIT_TAG, name)


def draw_solid(shape: Shape, parent: NodePath) -> NodePath:
    """Show opaque solids as one batch. Join all that stands still into one."""
    node = mesh_node(shape_geom(shape), parent)
    use_lit_shader(node, "solid")
    return node


def draw_glow(shape: Shape, parent: NodePath, order: int = 0) -> NodePath:
    """Show a flat shape, unlit and see-through, among solids: a halo, a ring, an arc, a shadow."""
    node = draw(shape, parent)
    see_through(node, order)
    return node


def see_through(node: NodePath, order: int = 0) -> None:
    """Draw it after the solids, hidden by them but hiding nothing. A higher `order` is later."""
    node.set_bin("fixed", order)
    node.set_depth_write(False)
    node.set_two_sided(True)
    node.set_attrib(PREMULTIPLIED)
    NodePath.hide(node, SUNS_MASK)


def blob_shadow(radius: float, darkness: float = 0.6) -> Shape:
    """A soft patch that lies on the ground, for `draw_glow`."""
    patch = glow(0, 0, 100, "#ffffff")
    patch.colors[:, 3] = darkness * patch.colors[:, 0] ** 0.4
    patch.colors[:, :3] = 0
    return patch.scaled(radius / 100).rotated(x=90)
