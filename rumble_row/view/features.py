"""Fists, faces and scarves, for the cast's models."""

import math
from collections.abc import Sequence

from common.gfx import Joint, Point, Pose, Shape
from rumble_row.view.look import Motion
from rumble_row.view.poses import lying
from rumble_row.view.solids import DARK, WHITE, ball, cuboid, pillow

MOST_LINKS = 3


def fist(y: float, radius: float, color: str) -> Shape:
    at = radius * 0.55, y - radius * 0.1, -radius * 0.6
    thumb = ball(at, (radius * 0.4, radius * 0.6, radius * 0.45), color, sides=6)
    return pillow((0, y, 0), (radius * 0.9, radius, radius * 0.85), color, sides=9) + thumb


def eyes(near: Point, size: float, iris: str = DARK) -> Shape:
    white = ball(near, (size * 0.6, size, size * 0.95), WHITE).glowing(0.8)
    pupil = ball(near, (size * 0.3, size * 0.6, size * 0.45), iris, sides=6).glowing()
    return (white + pupil.moved(size * 0.42, 0, size * 0.12)).with_twin("z")


def shut_eyes(near: Point, size: float, color: str = DARK) -> Shape:
    line = cuboid((0, 0, 0), (size * 0.8, size * 0.5, size * 2.2), color).glowing()
    cross = line.rotated(x=38) + line.rotated(x=-38)
    return cross.rotated(y=-22).moved(*near).with_twin("z")


def brows(near: Point, size: Point, color: str, anger: float = 20) -> Shape:
    return cuboid((0, 0, 0), size, color).rotated(x=anger, y=-20).moved(*near).with_twin("z")


def chain(name: str, parent: str, at: Point, links: Sequence[Shape], length: float) -> list[Joint]:
    """Joints `name0`, `name1` and on, which hang down one from another."""
    joints = [Joint(f"{name}0", parent, at, links[0])]
    for number, link in enumerate(links[1:], 1):
        joints.append(Joint(f"{name}{number}", joints[-1].name, (0, -length, 0), link))
    return joints


def flutter(motion: Motion) -> list[float]:
    """The wave that runs down a chain, in degrees for each link."""
    size = 7 + 12 * abs(motion.wind)
    phase = motion.seconds * 8
    return [size * math.sin(phase - link * 1.5) * (0.5 + 0.3 * link) for link in range(MOST_LINKS)]


def pose_tail(stance: Pose, motion: Motion, streams: float) -> dict[str, float]:
    """Poses the chain "tail", which `streams` some degrees behind even in still air."""
    first, *others = flutter(motion)
    upright = 1 - lying(stance)
    hang = stance["lean"] * 0.85 + stance.get("nod", 0)
    pose = {f"tail{link}": wave * upright - 6 for link, wave in enumerate(others, 1)}
    along_its_back = stance.get("nod", 0) * (1 - upright)
    return pose | {"tail0": (first + hang - streams - 42 * motion.wind) * upright + along_its_back}
