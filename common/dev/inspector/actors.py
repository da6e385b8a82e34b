"""Finds the actors in any world, and their boxes, by looking at its dataclasses."""

import dataclasses
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from numbers import Real

from common.sim import Area, Block, Wedge

NAMING = ("name", "key", "kind", "state", "action", "attack", "move")
COUNTING = ("frame", "swing")

BOXES = (Area, Block, Wedge)

type Box = Area | Block | Wedge


@dataclasses.dataclass(frozen=True)
class Actor:
    place: tuple[float, float, float]
    caption: str
    hit_boxes: list[Box]
    hurt_boxes: list[Box]
    radius: float  # Of one that has no boxes.


def actors_in(world: object) -> Iterator[Actor]:
    """Each dataclass with an `x` and a `y` or `z`, however deep in lists and dicts it lies."""
    seen: set[int] = set()
    waiting: list[tuple[str, object]] = [("", world)]  # With the name of the field that holds it.
    while waiting:
        holder, value = waiting.pop()
        if id(value) in seen or isinstance(value, BOXES):
            continue
        seen.add(id(value))
        if isinstance(value, dict):
            waiting += [(holder, item) for item in reversed(value.values())]
        elif isinstance(value, list | tuple):
            waiting += [(holder, item) for item in reversed(value)]
        elif dataclasses.is_dataclass(value):
            parts = _parts(value)
            x, y, z = (parts.get(axis) for axis in "xyz")
            actor = _actor(holder or type(value).__name__, parts)
            if isinstance(x, Real) and (isinstance(y, Real) or isinstance(z, Real)):
                yield actor
            elif value is world and (actor.hit_boxes or actor.hurt_boxes):
                yield dataclasses.replace(actor, caption="")
            waiting += [(f.name, getattr(value, f.name)) for f in dataclasses.fields(value)[::-1]]


def _actor(holder: str, parts: dict[str, object]) -> Actor:
    hit_boxes: list[Box] = []
    hurt_boxes: list[Box] = []
    declared = {name: parts[name] for name in ("hit_boxes", "hurt_boxes") if name in parts}
    for name, part in (declared or parts).items():
        items = part if isinstance(part, list | tuple) else [part]
        boxes = hit_boxes if "hit" in name else hurt_boxes
        boxes += [item for item in items if isinstance(item, BOXES)]
    names = (getattr(parts.get(key), "name", parts.get(key)) for key in NAMING)
    words = list(dict.fromkeys(name.lower() for name in names if name and isinstance(name, str)))
    frames = [f"frame {parts[key]}" for key in COUNTING if isinstance(parts.get(key), int)][:1]
    x, y, z, radius = (_number(parts.get(key)) for key in ("x", "y", "z", "radius"))
    caption = " · ".join([*(words or [holder]), *frames])
    if hit_boxes or hurt_boxes:
        radius = 0
    return Actor((x, y, z), caption, hit_boxes, hurt_boxes, radius)


def _number(value: object) -> float:
    return float(value) if isinstance(value, Real) else 0.0


def _parts(thing: object) -> dict[str, object]:
    parts = {}
    kind: type = type(thing)
    for name in _readable(kind):
        with suppress(Exception):  # A property such as `move` may only hold during a move.
            parts[name] = getattr(thing, name)
    return parts


@lru_cache(maxsize=64)
def _readable(kind: type) -> list[str]:
    constant = (property, *BOXES, Real)
    shared = [name for name in dir(kind) if isinstance(getattr(kind, name, None), constant)]
    names = [field.name for field in dataclasses.fields(kind)] + shared
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]
