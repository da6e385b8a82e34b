"""Leaves out the passes and clears that a frame does not need: 1 ms on a software renderer."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import AsyncTask, GeomNode, NodePath, TextNode

from common.core.tasks import TaskOrder
from common.engine import ursina
from common.gfx.entities import Layer


class PassSkipper:
    def __init__(self, base: ShowBase) -> None:
        self._base = base
        self._passes = [eye.node().get_display_region(0) for eye in (base.cam2d, base.cam2dp)]
        self._when_empty = self._pandas_2d_nodes()
        base.taskMgr.add(self._choose, "skip-passes", sort=TaskOrder.BEFORE_DRAWING)

    def _pandas_2d_nodes(self) -> list[int]:
        return [
            root.count_num_descendants() for root in (self._base.render2d, self._base.render2dp)
        ]

    def _choose(self, task: AsyncTask) -> object:
        # Ursina's own widgets count on the depth that the first of Panda's 2D passes clears.
        wanted = self._pandas_2d_nodes() != self._when_empty or _uses_depth(ursina.camera.ui)
        for region in self._passes:
            region.set_active(wanted)
        beside_the_scene = (n for n in self._base.render.get_children() if n != ursina.scene)
        solid = _uses_depth(ursina.scene) or any(map(_draws, beside_the_scene))
        self._base.win.set_clear_depth_active(solid)
        return task.cont


def _uses_depth(root: NodePath) -> bool:
    """Whether anything is drawn under it but Layers."""
    flat = {entity.get_key() for entity in root.children if isinstance(entity, Layer)}
    return any(_draws(node) for node in root.get_children() if node.get_key() not in flat)


def _draws(node: NodePath) -> bool:
    itself = isinstance(node.node(), GeomNode | TextNode)
    return itself or bool(node.find("**/+GeomNode") or node.find("**/+TextNode"))
