"""Turns arrays into Panda geometry."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    ColorBlendAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
)

from common.gfx.paint import Floats
from common.gfx.shaders import PREMULTIPLIED, set_viewport, shader
from common.gfx.shape import Shape

type Columns = tuple[tuple[str, int], ...]

SHAPE_COLUMNS: Columns = (("vertex", 3), ("push", 3), ("paint", 4))


def paint_in_order(node: NodePath) -> None:
    node.set_bin("unsorted", 0)
    node.set_depth_test(False)
    node.set_depth_write(False)
    node.set_two_sided(True)
    node.set_attrib(PREMULTIPLIED)


def canvas(width: int, height: int) -> NodePath:
    """A loose node that paints as a Layer does, for a buffer of this many pixels."""
    node = NodePath("canvas")
    paint_in_order(node)
    set_viewport(node, width, height)
    return node


def draw(shape: Shape, parent: NodePath, *, opaque: bool = False) -> NodePath:
    """Show a flat shape under a Layer, and return its node. `opaque` is faster, for a backdrop."""
    node = mesh_node(shape_geom(shape), parent)
    node.set_shader(shader("flat"))
    if opaque:
        node.set_attrib(ColorBlendAttrib.make_off())
    return node


def redraw(node: NodePath, shape: Shape) -> None:
    """Give a drawn node another shape."""
    node.node().set_geom(0, shape_geom(shape))


def shape_geom(shape: Shape) -> Geom:
    vertices = np.hstack([shape.points, shape.normals, shape.colors])
    return make_geom(SHAPE_COLUMNS, vertices, shape.triangles)


def mesh_node(geom: Geom, parent: NodePath) -> NodePath:
    node = GeomNode("mesh")
    node.add_geom(geom)
    node.set_bounds(OmniBoundingVolume())  # Shaders move vertices where Panda cannot see.
    node.set_final(True)
    return NodePath.attach_new_node(parent, node)


def make_geom(columns: Columns, vertices: Floats, triangles: NDArray[np.uint32]) -> Geom:
    data = GeomVertexData("mesh", _vertex_format(columns), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(np.ascontiguousarray(vertices, np.float32))
    primitive = GeomTriangles(Geom.UH_static)
    primitive.set_index_type(Geom.NT_uint32)
    primitive.modify_vertices().modify_handle().copy_data_from(np.ascontiguousarray(triangles))
    geom = Geom(data)
    geom.add_primitive(primitive)
    geom.set_bounds(OmniBoundingVolume())
    return geom


def quads(count: int) -> NDArray[np.uint32]:
    """The triangles for vertices that come four to a quad."""
    return (np.arange(count)[:, None] * 4 + (0, 1, 2, 0, 2, 3)).astype(np.uint32)


@cache
def _vertex_format(columns: Columns) -> GeomVertexFormat:
    array = GeomVertexArrayFormat()
    for name, size in columns:
        contents = Geom.C_point if name == "vertex" else Geom.C_other
        array.add_column(name, size, Geom.NT_float32, contents)
    return GeomVertexFormat.register_format(array)
