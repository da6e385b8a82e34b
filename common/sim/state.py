"""Saving, restoring and comparing any world made of dataclasses."""

import dataclasses
import hashlib
import re
from collections import deque
from collections.abc import Mapping, Set
from contextlib import suppress

import msgspec

from common.sim.buttons import Buttons

_WHOLE_FLOAT = re.compile(rb"-(?=0\.0[,\]}])|\.0(?=[,\]}])")
# A world may hold `Buttons`, and version 1 of the recordings has checksums without these.
_UNUSED_LOOK = b',"look":[0,0],"right_stick":[0,0]'


def save(world: object) -> bytes:
    """As JSON, so the keys of its dicts must be strings."""
    return msgspec.json.encode(world, order="deterministic")


def restore[W](saved: bytes, world_type: type[W]) -> W:
    return msgspec.json.decode(saved, type=world_type)


def checksum(world: object) -> str:
    """The same for equal worlds, in any process."""
    try:
        saved = save(world)
    except TypeError:
        saved = save(_listed(world))
    # Restoring turns a 0 in a float field into 0.0; the two must count as the same world.
    plain = _WHOLE_FLOAT.sub(b"", saved).replace(_UNUSED_LOOK, b"")
    return hashlib.blake2b(plain, digest_size=8).hexdigest()


def _listed(value: object) -> object:
    """With lists in place of what JSON cannot hold, such as a grid that is keyed by tuples."""
    if isinstance(value, Buttons) and not any((*value.look, *value.right_stick)):
        return _listed([value.held, value.pressed, value.x, value.y, value.aim])
    if dataclasses.is_dataclass(value):
        return [_listed(getattr(value, field.name)) for field in dataclasses.fields(value)]
    if isinstance(value, Mapping | Set):
        return sorted(
            map(_listed, value.items() if isinstance(value, Mapping) else value), key=save
        )
    if isinstance(value, list | tuple | deque):
        return list(map(_listed, value))
    with suppress(AttributeError):
        return value.tolist()  # type: ignore[attr-defined]  # numpy's arrays and numbers.
    return value
