"""Drawing: shapes made with numpy, and the few Entities that show many of them cheaply."""

from common.gfx.camera import FlatCamera, FollowCamera
from common.gfx.chores import Chore, Chores
from common.gfx.flat import (
    arc,
    ellipse,
    glow,
    limb,
    polygon,
    rect,
    rounded_rect,
    star,
    strip,
    stroke,
)
from common.gfx.lit import Lighting, blob_shadow, draw_glow, draw_solid, see_through
from common.gfx.mesh import Layer, canvas, draw, redraw
from common.gfx.motion import Glide, Pose, blend, ease, keyframes, reach
from common.gfx.paint import Paint, fade, gradient, premultiplied, rgba, shade
from common.gfx.particles import Burst, Particles
from common.gfx.rig import Joint, Rig, Skeleton
from common.gfx.shape import Shape, join
from common.gfx.slab import slab
from common.gfx.snapshot import snapshot
from common.gfx.solid_rig import Afterimages, SolidRig, SolidSkeleton
from common.gfx.solids import box, capsule, cylinder, lathe, prism, sphere, torus
from common.gfx.trail import Trail

__all__ = [
    "Afterimages",
    "Burst",
    "Chore",
    "Chores",
    "FlatCamera",
    "FollowCamera",
    "Glide",
    "Joint",
    "Layer",
    "Lighting",
    "Paint",
    "Particles",
    "Pose",
    "Rig",
    "Shape",
    "Skeleton",
    "SolidRig",
    "SolidSkeleton",
    "Trail",
    "arc",
    "blend",
    "blob_shadow",
    "box",
    "canvas",
    "capsule",
    "cylinder",
    "draw",
    "draw_glow",
    "draw_solid",
    "ease",
    "ellipse",
    "fade",
    "glow",
    "gradient",
    "join",
    "keyframes",
    "lathe",
    "limb",
    "polygon",
    "premultiplied",
    "prism",
    "reach",
    "rect",
    "redraw",
    "rgba",
    "rounded_rect",
    "see_through",
    "shade",
    "slab",
    "snapshot",
    "sphere",
    "star",
    "strip",
    "stroke",
    "torus",
]
