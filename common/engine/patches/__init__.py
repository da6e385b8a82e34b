"""Every change that the kit makes to Ursina, Panda3D and the standard library, and why.

Ursina is imported where it is used, since the first patches must be in place before it loads.
"""
