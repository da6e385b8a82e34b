"""Drawing: shapes made with numpy, and the Entities that show them."""

from common.gfx.afterimages import Afterimages
from common.gfx.art.animation import Animation
from common.gfx.art.level_view import LevelView
from common.gfx.art.model import Model
from common.gfx.art.sheet import SpriteSheet
from common.gfx.art.sprites import Sprite, SpriteBatch
from common.gfx.biped import Biped
from common.gfx.bloom import Bloom
from common.gfx.camera import FlatCamera, FollowCamera
from common.gfx.cheap import Falloff, block, blocks, circle, diamonds, facets, halo, rings, smoothed
from common.gfx.culling import ViewCuller
from common.gfx.deferred import Chore, Chores, DeferredWork, Job
from common.gfx.entities import Flat, Glow, Group, Layer, Solid
from common.gfx.figures import Figure, PoseCache, SolidFigure, SolvedPose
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
from common.gfx.mesh import canvas, draw, redraw
from common.gfx.motion import Glide, Pose, added, blend, catch_up, ease, keyframes, reach
from common.gfx.paint import Floats, Paint, Point, fade, gradient, premultiplied, rgba, shade
from common.gfx.painting import Painting, lit_stage, snapshot
from common.gfx.particles import Burst, Particles
from common.gfx.rig import Joint, Rig, Skeleton
from common.gfx.scrolling import EyeCamera, ScrollingCamera
from common.gfx.shape import EMPTY, Shape, join
from common.gfx.slab import CLEAR, slab
from common.gfx.solid_rig import SolidRig, SolidSkeleton
from common.gfx.solids import box, capsule, cylinder, lathe, prism, sphere, torus
from common.gfx.trail import Trail
from common.gfx.trimming import (
    Placings,
    nearest_first,
    placings,
    posed_points,
    seen_only,
    welded,
    without_faces,
)

__all__ = [
    "CLEAR",
    "EMPTY",
    "Afterimages",
    "Animation",
    "Biped",
    "Bloom",
    "Burst",
    "Chore",
    "Chores",
    "DeferredWork",
    "EyeCamera",
    "Falloff",
    "Figure",
    "Flat",
    "FlatCamera",
    "Floats",
    "FollowCamera",
    "Glide",
    "Glow",
    "Group",
    "Job",
    "Joint",
    "Layer",
    "LevelView",
    "Lighting",
    "Model",
    "Paint",
    "Painting",
    "Particles",
    "Placings",
    "Point",
    "Pose",
    "PoseCache",
    "Rig",
    "ScrollingCamera",
    "Shape",
    "Skeleton",
    "Solid",
    "SolidFigure",
    "SolidRig",
    "SolidSkeleton",
    "SolvedPose",
    "Sprite",
    "SpriteBatch",
    "SpriteSheet",
    "Trail",
    "ViewCuller",
    "added",
    "arc",
    "blend",
    "blob_shadow",
    "block",
    "blocks",
    "box",
    "canvas",
    "capsule",
    "catch_up",
    "circle",
    "cylinder",
    "diamonds",
    "draw",
    "draw_glow",
    "draw_solid",
    "ease",
    "ellipse",
    "facets",
    "fade",
    "glow",
    "gradient",
    "halo",
    "join",
    "keyframes",
    "lathe",
    "limb",
    "lit_stage",
    "nearest_first",
    "placings",
    "polygon",
    "posed_points",
    "premultiplied",
    "prism",
    "reach",
    "rect",
    "redraw",
    "rgba",
    "rings",
    "rounded_rect",
    "see_through",
    "seen_only",
    "shade",
    "slab",
    "smoothed",
    "snapshot",
    "sphere",
    "star",
    "strip",
    "stroke",
    "torus",
    "welded",
    "without_faces",
]
