"""Cuts an outline into triangles.

Panda's Triangulator is randomized, and now and then crashes on an outline that touches itself.
"""

from collections.abc import Sequence
from itertools import pairwise, permutations

MOST_CONCAVE_CORNERS = 1000

type Corner = Sequence[float]


def _turn(a: Corner, b: Corner, c: Corner) -> float:
    """Positive if a, b, c turn left."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _holds(a: Corner, b: Corner, c: Corner, point: Corner) -> bool:
    inside = _turn(a, b, point) >= 0 and _turn(b, c, point) >= 0 and _turn(c, a, point) >= 0
    return inside and point not in (a, b, c)


def clip_ears(corners: Sequence[Corner]) -> list[tuple[int, int, int]]:
    """The corners run anticlockwise. An outline that crosses itself is filled only roughly."""
    left = list(range(len(corners)))
    triangles = []
    at = misses = 0
    while len(left) > 2:
        at %= len(left)
        ear = left[at - 1], left[at], left[(at + 1) % len(left)]
        a, b, c = (corners[index] for index in ear)
        turn = _turn(a, b, c)
        clear = turn > 0 and not any(_holds(a, b, c, corners[index]) for index in left)
        if clear or turn == 0 or misses > len(left):
            if turn > 0:
                triangles.append(ear)
            del left[at]
            misses = 0
        else:
            misses += 1
        at += 1
    return triangles


def cut_face(points: Sequence[Corner]) -> list[tuple[int, int, int]]:
    """Of a flat face in space. Its triangles turn as it does."""
    # Seen along the axis from which it is largest, and from its front.
    views = ([(point[a], point[b]) for point in points] for a, b in permutations(range(3), 2))
    corners = max(views, key=lambda view: sum(_turn(view[0], *pair) for pair in pairwise(view)))
    count = len(corners)
    if all(_turn(corners[at - 2], corners[at - 1], corners[at]) >= 0 for at in range(count)):
        return [(0, at, at + 1) for at in range(1, count - 1)]
    if count > MOST_CONCAVE_CORNERS:
        raise ValueError(f"a concave face has over {MOST_CONCAVE_CORNERS} corners, the limit")
    return clip_ears(corners)
