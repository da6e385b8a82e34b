"""A model's triangles as obstacles."""

import numpy as np

from common.sim.collision.tree import Tree, tree_of_triangles
from common.sim.files import FileName
from common.sim.models.loading import load_model

DIGITS = 6  # Posing a model may differ between systems in the last bit.


def mesh_obstacles(name: FileName, scale: float) -> Tree:
    model = load_model(name)
    if (Tree, scale) not in model.derived:
        posed = model.posed()
        parts = [
            (node.name, posed.shaped(index, node, surface)[0][surface.triangles] * scale)
            for index, node in enumerate(model.nodes)
            for surface in node.surfaces
        ]
        ends = np.cumsum([len(corners) for _, corners in parts])
        model.derived[Tree, scale] = tree_of_triangles(
            np.concatenate([corners for _, corners in parts]).round(DIGITS),
            name_of=lambda index: parts[np.searchsorted(ends, index, "right")][0],
        )
    tree: Tree = model.derived[Tree, scale]
    return tree
