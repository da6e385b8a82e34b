"""A glTF or OBJ model as an Entity, in the kit's light and fog."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Geom, SamplerState, TransparencyAttrib
from PIL import Image

from common.engine import NodePath, Texture, ursina
from common.gfx.art.quads import texture_of
from common.gfx.entities import SolidGroup
from common.gfx.lit import Lighting, use_lit_shader
from common.gfx.mesh import Columns, make_geom, mesh_node
from common.gfx.paint import Floats
from common.gfx.shaders import PREMULTIPLIED, SUNS_MASK
from common.sim.files import FileError, FileName
from common.sim.models.loading import load_model
from common.sim.models.model import Array, Material, ModelData, Posed, Surface
from common.sim.timing import DT

COLUMNS: Columns = (("vertex", 3), ("push", 3), ("paint", 4), ("texel", 2))
WRAPS = {
    "repeat": SamplerState.WM_repeat,
    "clamp": SamplerState.WM_clamp,
    "mirror": SamplerState.WM_mirror,
}
REMEMBERED_POSES = 64  # Of each model, for a crowd to share.
LEAST_NORMAL = 0.01  # The shorter a normal, the more its surface glows; but it needs a direction.


class Model(SolidGroup):
    """Its front faces the camera, which is -z. `color` tints it."""

    def __init__(
        self, path: FileName, parent: NodePath | None = None, **attributes: object
    ) -> None:
        super().__init__(parent)
        self._data = data = load_model(path)
        if _Meshes not in data.derived:
            data.derived[_Meshes] = _Meshes(data)
        self._meshes: _Meshes = data.derived[_Meshes]
        self._pose: tuple[str | None, float] = None, 0.0
        self.mesh = self._parts = NodePath.attach_new_node(self, "model")
        self._nodes = []
        for material, geom in zip(
            self._meshes.materials, self._meshes.geoms(*self._pose), strict=True
        ):
            self._nodes.append(node := mesh_node(geom, self.mesh))
            self._meshes.dress(node, material)
        root = ursina.application.base.render
        if root.get_shader_input("toward_sun").get_name() is None:
            Lighting().shine_on(root)  # For one that no other shines on.
        for name, value in attributes.items():
            setattr(self, name, value)

    @property
    def casts_shadow(self) -> bool:
        return not self._parts.is_hidden(SUNS_MASK)

    @casts_shadow.setter
    def casts_shadow(self, casts: bool) -> None:
        if casts:
            self._parts.show(SUNS_MASK)
        else:
            self._parts.hide(SUNS_MASK)

    @property
    def animation_ticks(self) -> dict[str, int]:
        """The length of each of its animations, by name."""
        return {name: round(self._data.seconds_of(name) / DT) for name in self._data.animations}

    def play(self, animation: str | None, tick: float = 0, *, loops: bool = True) -> None:
        """Show it so many ticks after it began, or with None at rest. Call it each frame."""
        data = self._data
        if animation is not None and animation not in data.animations:
            names = ", ".join(data.animations) or "none"
            raise FileError(data.path, f"it has no animation {animation!r}; it has {names}")
        length = 0.0 if animation is None else data.seconds_of(animation)
        seconds = tick * DT % length if loops and length else min(tick * DT, length)
        if (pose := (animation, round(seconds, 4))) != self._pose:
            self._pose = pose
            for node, geom in zip(self._nodes, self._meshes.geoms(*pose), strict=True):
                node.node().set_geom(0, geom)


class _Meshes:
    """All that shares a material is one batch."""

    def __init__(self, data: ModelData) -> None:
        self._data = data
        self._parts: dict[Material, list[tuple[int, Surface]]] = {}
        for index, node in enumerate(data.nodes):
            for surface in node.surfaces:
                self._parts.setdefault(surface.material, []).append((index, surface))
        self.materials = list(self._parts)
        self._textures = {material: _texture_for(material) for material in self.materials}
        self.geoms = lru_cache(REMEMBERED_POSES)(self._geoms)

    def dress(self, node: NodePath, material: Material) -> None:
        use_lit_shader(node, "model")
        node.set_texture(self._textures[material])
        node.set_shader_input("coverage", (material.cutoff, float(material.is_see_through)))
        if material.has_two_sides:
            node.set_two_sided(True)
        if material.is_see_through:
            node.set_transparency(TransparencyAttrib.M_alpha)
            node.set_attrib(PREMULTIPLIED)
            node.set_depth_write(False)

    def _geoms(self, animation: str | None, seconds: float) -> list[Geom]:
        posed = self._data.posed(animation, seconds)
        return [self._geom(posed, parts) for parts in self._parts.values()]

    def _geom(self, posed: Posed, parts: list[tuple[int, Surface]]) -> Geom:
        tables = []
        triangles = []
        count = 0
        for index, surface in parts:
            table, own = _vertices(
                surface,
                *posed.shaped(index, self._data.nodes[index], surface),
                posed.is_mirrored(index),
            )
            tables.append(table)
            triangles.append(own + np.uint32(count))
            count += len(table)
        return make_geom(COLUMNS, np.concatenate(tables), np.concatenate(triangles))


def _vertices(
    surface: Surface, points: Array, normals: Array | None, is_mirrored: bool
) -> tuple[Floats, NDArray[np.uint32]]:
    material = surface.material
    triangles = surface.triangles[:, ::-1] if is_mirrored else surface.triangles
    table = np.zeros((len(points), 12), np.float32)
    table[:, :3] = points
    table[:, 6:10] = material.color if surface.colors is None else surface.colors * material.color
    if surface.texels is not None:
        table[:, 10:] = surface.texels
    if normals is None:
        first, second, third = points[triangles].transpose(1, 0, 2)
        normals = np.cross(third - first, second - first).repeat(3, axis=0)
        table = table[triangles.ravel()]
        triangles = np.arange(len(table), dtype=np.uint32).reshape(-1, 3)
    lengths = np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30)
    table[:, 3:6] = normals / lengths * max(LEAST_NORMAL, 1 - material.glow)
    return table, triangles


def _texture_for(material: Material) -> Texture:
    picture = material.picture or Image.new("RGBA", (1, 1), "white")
    if not material.is_see_through and not material.cutoff:
        picture = picture.convert("RGB").convert("RGBA")  # Its alpha means nothing.
    texture = texture_of(picture, crisp=material.is_crisp)
    if material.picture is not None:
        texture.minfilter = SamplerState.FT_linear_mipmap_linear
    texture.wrap_u, texture.wrap_v = (WRAPS[wrap] for wrap in material.wraps)
    return texture
