"""Drawing: shapes made with numpy, and the few Entities that show many of them cheaply."""

from common.gfx.camera import FlatCamera
from common.gfx.flat import ellipse, glow, limb, polygon, rect, rounded_rect, strip, stroke
from common.gfx.mesh import Layer, draw
from common.gfx.motion import Glide, Pose, blend, ease, keyframes, reach
from common.gfx.paint import fade, gradient, shade
from common.gfx.particles import Burst, Particles
from common.gfx.rig import Joint, Rig, Skeleton
from common.gfx.shape import Shape, join
from common.gfx.trail import Trail

__all__ = [
    "Burst",
    "FlatCamera",
    "Glide",
    "Joint",
    "Layer",
    "Particles",
    "Pose",
    "Rig",
    "Shape",
    "Skeleton",
    "Trail",
    "blend",
    "draw",
    "ease",
    "ellipse",
    "fade",
    "glow",
    "gradient",
    "join",
    "keyframes",
    "limb",
    "polygon",
    "reach",
    "rect",
    "rounded_rect",
    "shade",
    "strip",
    "stroke",
]
