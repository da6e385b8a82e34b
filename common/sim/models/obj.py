"""Reads a Wavefront OBJ model, with the colours and textures of its MTL files."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from common.sim.files import Reader, damage_to, within
from common.sim.models.model import Material, ModelData, Node, Surface, check_count
from common.sim.pictures import decode_picture
from common.sim.triangulate import cut_face

type Corner = tuple[int, int, int]  # Its point, texel and normal, from 1; or 0 for none.

CRISP_SIDE = 128  # A texture no larger is taken for pixel art.


def read_obj(reader: Reader, path: Path) -> ModelData:
    content = reader.read(path)
    check_count(content.count(b"\nf "), path)
    lists: dict[str, list[list[str]]] = {"v": [], "vt": [], "vn": []}
    materials: dict[str, Material] = {}
    corners: dict[tuple[str, str], list[Corner]] = defaultdict(list)  # By object and material.
    name = material = ""
    with damage_to(path, "an OBJ model"):
        for word, rest in _statements(content):
            if word in lists:
                lists[word].append(rest.split())
            elif word == "f":
                face = [_corner(text, lists) for text in rest.split()]
                corners[name, material] += _as_triangles(face, lists["v"])
            elif word in ("o", "g"):
                name = rest
            elif word == "usemtl":
                material = rest
            elif word == "mtllib":
                materials |= _read_materials(reader, within(path.parent, rest))
        tables = _Tables(lists)
        model = ModelData(path)
        for (name, material), listed in corners.items():
            surface = tables.surface(listed, materials.get(material) or Material())
            model.nodes.append(Node(name, surfaces=[surface]))
    model.check_size()
    return model


class _Tables:
    """Each has a first row for "none"."""

    def __init__(self, lists: dict[str, list[list[str]]]) -> None:
        rows = lists["v"]
        self._points = np.array([(0, 0, 0), *(row[:3] for row in rows)], np.float64)
        self._colors = None
        if rows and all(len(row) >= 6 for row in rows):
            self._colors = np.array([(1, 1, 1, 1), *((*row[3:6], 1) for row in rows)], np.float64)
        texels = np.array([(0, 0), *((*row, 0)[:2] for row in lists["vt"])], np.float64)
        self._texels = texels * (1, -1) + (0, 1)
        self._normals = np.array([(0, 0, 0), *lists["vn"]], np.float64)
        if not np.isfinite(self._points).all():
            raise ValueError("some of its points are not finite")

    def surface(self, corners: list[Corner], material: Material) -> Surface:
        points, texels, normals = np.array(corners).T
        if points.min() < 1 or points.max() >= len(self._points):
            raise ValueError("a face names a point that is not there")
        return Surface(
            self._points[points],
            np.arange(len(points), dtype=np.uint32).reshape(-1, 3),
            material,
            normals=self._normals[normals] if normals.all() else None,
            texels=self._texels[texels],
            colors=None if self._colors is None else self._colors[points],
        )


def _statements(content: bytes) -> Iterator[tuple[str, str]]:
    for line in content.decode("utf-8-sig", errors="replace").splitlines():
        if words := line.partition(" #")[0].split(maxsplit=1):
            yield words[0].lower(), "".join(words[1:]).strip()


def _corner(text: str, lists: dict[str, list[list[str]]]) -> Corner:
    """A negative number counts back from the latest."""
    numbers = (int(part or 0) for part in (*text.split("/"), "", "")[:3])
    point, texel, normal = (
        number if number >= 0 else number + len(listed) + 1
        for number, listed in zip(numbers, lists.values(), strict=True)
    )
    return point, texel, normal


def _as_triangles(face: list[Corner], points: list[list[str]]) -> list[Corner]:
    if len(face) <= 3:
        return face if len(face) == 3 else []
    if not all(0 < point <= len(points) for point, _, _ in face):
        raise ValueError("a face names a point that is not there")
    places = [[float(part) for part in points[point - 1][:3]] for point, _, _ in face]
    return [face[index] for triangle in cut_face(places) for index in triangle]


def _read_materials(reader: Reader, path: Path) -> dict[str, Material]:
    materials = {}
    material = Material()
    with damage_to(path, "an MTL file"):
        for word, rest in _statements(reader.read(path)):
            if word == "newmtl":
                materials[rest] = material = Material()
            elif word == "kd" and material.picture is None:
                material.color = (*map(float, (rest.split() * 3)[:3]), material.color[3])
            elif word == "ke":
                material.glow = min(1.0, max(map(float, rest.split())))
            elif word == "d":
                material.color = (*material.color[:3], float(rest.split()[-1]))
                material.is_see_through = material.color[3] < 1
            elif word == "map_kd":
                file = _texture_file(path.parent, rest)
                material.picture = decode_picture(reader.read(file), file)
                material.color = (1, 1, 1, material.color[3])  # As Blender means it.
                material.is_crisp = max(material.picture.size) <= CRISP_SIDE
                material.cutoff = 0.5
    return materials


def _texture_file(folder: Path, text: str) -> Path:
    """After any options. One named by its place on the artist's disk is looked for here."""
    written = within(folder, text.split()[-1] if text.startswith("-") else text)
    beside = within(folder, written.name)
    return beside if not written.exists() and beside.exists() else written
