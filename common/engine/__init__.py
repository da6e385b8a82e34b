"""Ursina, loaded without its chatter, and Panda's types. The rest of the kit takes them here."""

from panda3d.core import NodePath, Texture

from common.engine.patches.loading import quiet_import, silenced

with quiet_import():
    import ursina
    from ursina import Entity

__all__ = ["Entity", "NodePath", "Texture", "silenced", "ursina"]
