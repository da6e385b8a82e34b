"""Saving, restoring and comparing any world made of dataclasses."""

import hashlib
import re

import msgspec

_WHOLE_FLOAT = re.compile(rb"-(?=0\.0[,\]}])|\.0(?=[,\]}])")


def save(world: object) -> bytes:
    return msgspec.json.encode(world, order="deterministic")


def restore[W](saved: bytes, world_type: type[W]) -> W:
    return msgspec.json.decode(saved, type=world_type)


def checksum(world: object) -> str:
    # Restoring turns a 0 in a float field into 0.0; the two must count as the same world.
    return hashlib.blake2b(_WHOLE_FLOAT.sub(b"", save(world)), digest_size=8).hexdigest()
