"""Rectangles of a texture as one mesh, which sprites and tiles both are."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import Geom, SamplerState, TransparencyAttrib
from PIL import Image

from common.engine import NodePath, Texture
from common.gfx.mesh import Columns, make_geom, quads
from common.gfx.shaders import PREMULTIPLIED, shader

COLUMNS: Columns = (("vertex", 3), ("texel", 2), ("cell", 4), ("paint", 4))
CORNERS = np.array(((0, 0), (1, 0), (1, 1), (0, 1)), np.float32)  # From the bottom left, y up.

type Floats = NDArray[np.floating]


def texture_of(picture: Image.Image, *, crisp: bool = True) -> Texture:
    """Premultiplied, and with its top row first, so that v runs down as in a picture's file."""
    texture = Texture("picture")
    texture.setup_2d_texture(*picture.size, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_auto_texture_scale(0)
    texture.set_ram_image_as(picture.convert("RGBa").tobytes(), "RGBA")
    texture.minfilter = texture.magfilter = (
        SamplerState.FT_nearest if crisp else SamplerState.FT_linear
    )
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def dress_quads(node: NodePath, texture: Texture) -> None:
    """Under a Layer it is painted in order, and elsewhere by its distance, as Ursina's are."""
    node.set_shader(shader("sprite"))
    node.set_texture(texture)
    node.set_two_sided(True)
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.set_attrib(PREMULTIPLIED)


def quads_geom(
    corners: Floats,
    sources: Floats,
    texture: Texture,
    colors: ArrayLike = 1.0,
    shares: Floats = CORNERS,
) -> Geom:
    """Each quad has 4 corners, and a source of left, top, width and height in pixels.

    `shares` says where in its source each corner lies, which flips or turns the picture.
    """
    size = np.array((texture.get_x_size(), texture.get_y_size()), np.float32)
    starts = sources[:, None, :2]
    extents = sources[:, None, 2:]
    vertices = np.zeros((len(sources), 4, 13), np.float32)
    vertices[..., : corners.shape[-1]] = corners
    vertices[..., 3:5] = (starts + extents * (shares * (1, -1) + (0, 1))) / size
    # The shader reads no further than the middles of its outer pixels, so that none bleeds in.
    vertices[..., 5:7] = (starts + 0.5) / size
    vertices[..., 7:9] = (starts + extents - 0.5) / size
    vertices[..., 9:] = colors
    return make_geom(COLUMNS, vertices, quads(len(sources)))


def turned(corners: Floats, degrees: Floats) -> Floats:
    """Each quad's, clockwise about the origin."""
    if not degrees.any():
        return corners
    angles = np.radians(degrees)[:, None]
    cos, sin = np.cos(angles), np.sin(angles)
    x, y = corners[..., 0], corners[..., 1]
    return np.stack([x * cos + y * sin, y * cos - x * sin], axis=-1)
