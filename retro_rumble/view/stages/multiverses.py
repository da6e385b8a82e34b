"""Nothing at all, and it is watching."""

import math
from itertools import pairwise

from common.gfx import Joint, Pose, Shape, shade
from retro_rumble.rules.bodies import PLATFORM_HALF_WIDTH
from retro_rumble.rules.world import World
from retro_rumble.view import sprites
from retro_rumble.view.blocks import Blocks, disc, neon, pixels
from retro_rumble.view.dressing import BREADTH, WALL, Dressing, layer, motes
from retro_rumble.view.look import StageLook
from retro_rumble.view.palette import CYAN, GREEN, NIGHT, ORANGE, PALE, PINK, PURPLE, WHITE, YELLOW

# The eyes that follow the fighters: where each is, and the size of its pixels.
EYES = (
    (0.0, 4.5, 0.2), (-6.6, 4.6, 0.13), (6.8, 4.4, 0.14), (-9.3, 3.0, 0.09), (9.4, 2.7, 0.08),
    (-1.9, 3.0, 0.06), (2.0, 2.9, 0.065), (-3.0, 5.6, 0.07), (3.3, 5.5, 0.08), (-11.8, 5.0, 0.13),
    (11.6, 5.2, 0.11),
)  # fmt: skip
GREAT_EYES = tuple((x, y) for x, y, _ in EYES[:3])
RIFT = ("#2c8ca0", "#145c80", "#0e3c68", "#0c2854", "#0a1438", "#070722")  # From the floor up.
RIFT_TOP, RIFT_STEP = 3.0, 1.0
# What is left of the other arenas: where each shard floats, and its colour.
SHARDS = ((-10.8, 1.3, ORANGE), (-3.7, 1.0, PINK), (3.6, 1.1, YELLOW), (10.9, 1.0, GREEN))
SHARD = pixels("..#.##... .##.##.#. ooooooooo .#######. ..####... ...##.... ...#.....")


def _dress(void: Dressing) -> None:
    void.backdrop("#020109", "#070722", foot=RIFT_TOP)
    void.floor("#1c2868", "#121848", "#38b8f0", size=2.0)
    _rift(void)
    dice = void.dice
    for n in range(84):
        x = dice.uniform(-15, 15)
        y = dice.uniform(2.2, 8) if n < 60 else dice.uniform(8, 20)
        if all(math.hypot(x - across, (y - up) * 1.6) > size * 10 for across, up, size in EYES):
            _small_eye(void.still, (x, y, layer(1 + n / 99)), pixel=dice.uniform(0.03, 0.07))
    for _ in range(30):
        at = (dice.uniform(-15, 15), dice.uniform(3, 8), layer(0.5))
        color = shade(dice.choice((PURPLE, PURPLE, CYAN, PINK)), NIGHT, 0.72)
        void.still.flat(at, dice.uniform(0.6, 2.6), dice.choice((0.04, 0.09)), color)
    for n, (x, y, pixel) in enumerate(EYES):
        void.prop(f"eye{n}", (x, y, 3.8), Blocks().sprite(sprites.EYE, WHITE, (0, 0), pixel))
        iris = Blocks().sprite(disc(4, "xxo"), sprites.EYE_COLORS, (0, 0, -0.02), pixel * 0.62)
        void.props.append(Joint(f"pupil{n}", f"eye{n}", (0, 0), iris.shape()))
        void.lights.append(neon((x, y, 3.9), PURPLE + "70", spread=pixel * 13))
    void.sheen(0, BREADTH, CYAN + "58", length=3.2)


def _small_eye(wall: Blocks, at: tuple[float, float, float], pixel: float) -> None:
    white = shade(WHITE, "#1c2060", 1 - pixel * 12)
    for across, up in ((7, 1), (5, 3), (3, 5)):
        wall.flat(at, across * pixel, up * pixel, white)
    wall.flat((at[0], at[1], at[2] - 0.005), pixel, 3 * pixel, NIGHT)


def _rift(void: Dressing) -> None:
    """A jagged tear of cold light along the horizon, which the dark fighters stand out against."""
    for column in range(round(BREADTH / RIFT_STEP)):
        x = (column + 0.5) * RIFT_STEP - BREADTH / 2
        swell = 0.72 + 0.2 * math.cos(x * 0.55) + void.dice.uniform(-0.08, 0.08)
        edges = [0, *(round(y * swell * 8) / 8 for y in (0.2, 0.6, 1.2, 2.0, 2.9)), RIFT_TOP]
        for (low, high), color in zip(pairwise(edges), RIFT, strict=True):
            void.still.flat((x, (low + high) / 2, WALL), RIFT_STEP, high - low, color)
    for n, (x, y, color) in enumerate(SHARDS):
        shard = Blocks().sprite(SHARD, {"#": "#080620", "o": color}, (0, 0), 0.13)
        void.prop(f"shard{n}", (x, y, 3.6), shard)


def _platform() -> Shape:
    width = PLATFORM_HALF_WIDTH * 2
    slab = Blocks()
    slab.box((0, -0.13, 0), (width, 0.26, 1.2), "#a868ff", "#4a1ca0", glow=0.5, edge="#080418")
    slab.flat((0, -0.03, -0.61), width, 0.07, WHITE)
    crumbs = pixels("############ .####.#####. ..##...###.. ...#....#... .#....#....#")
    return slab.voxels(crumbs, "#5424b4", (0, -0.7, 0), 0.18, depth=0.6, glow=0.3).shape()


def _motion(time: float, world: World) -> Pose:
    pose = {f"shard{n}.y": math.sin(time * 0.8 + n * 2) * 0.15 for n in range(len(SHARDS))}
    for n, (x, y, pixel) in enumerate(EYES):
        watched = world.fighters[n % 2]
        angle = math.atan2(watched.y + 1 - y, watched.x - x)
        pose[f"pupil{n}.x"] = math.cos(angle) * pixel * 2.6
        pose[f"pupil{n}.y"] = math.sin(angle) * pixel * 0.9
        blink = max(0.0, 1 - abs((time + n * 1.37) % (4 + n % 3) - 0.15) / 0.15)
        pose[f"eye{n}.rx"] = 70 * blink
    return pose


LOOK = StageLook(color=PALE, dress=_dress, motion=_motion, mote=motes(WHITE, PURPLE, fall=-0.6),
                 platform=_platform, beam_sources=GREAT_EYES)  # fmt: skip
