"""Puts a saved texture, model or sound into the Entities that have the old one."""

from pathlib import Path

from panda3d.core import Filename, PNMImage, SamplerState, TexturePool

from common.dev.hot.values import MustRunAgain
from common.dev.live.file_use import file_use
from common.engine import Entity, Texture, ursina
from common.engine.access import entities_of
from common.engine.patches.assets import (
    FONTS,
    MODELS,
    SOUNDS,
    TEXTURES,
    forget_models,
    forget_sound,
    players_of,
)
from common.sim.files import FileError


def reload_asset(path: Path) -> bool:
    """Returns whether the game uses it."""
    suffix = path.suffix.lower()
    if suffix in MODELS:
        return _reload_model(path)
    if suffix in FONTS or file_use().was_read(path):
        raise MustRunAgain(f"the game reads {path.name}")
    if suffix in TEXTURES:
        return _reload_texture(path)
    return suffix in SOUNDS and _reload_sound(path)


def _reload_texture(path: Path) -> bool:
    missing = [
        name for name, found in ursina.texture_importer.imported_textures.items() if not found
    ]
    if any(_is_named(path, name) for name in missing):
        raise MustRunAgain(f"{path.name} was missing")
    file = Filename.from_os_specific(str(path))
    textures = [each for each in TexturePool.find_all_textures() if each.get_fullpath() == file]
    for texture in textures:
        _read_again(texture, path)
    return bool(textures)


def _read_again(texture: Texture, path: Path) -> None:
    picture = PNMImage()
    if not picture.read(Filename.from_os_specific(str(path))):
        raise FileError(path, "it is missing, or is not a picture that Panda3D can read")
    if tuple(picture.size) != (texture.orig_file_x_size, texture.orig_file_y_size):
        raise MustRunAgain(f"{path.name} has a new size")  # A Sprite takes its own from it.
    sampler = SamplerState(texture.default_sampler)  # Reading it forgets its filter.
    texture.read(texture.fullpath)
    texture.default_sampler = sampler


def _reload_model(path: Path) -> bool:
    forget_models()
    entities = [entity for entity in entities_of(Entity) if entity.model]
    wearers = [entity for entity in entities if _is_named(path, entity.model.name)]
    if not wearers or not path.is_file():
        raise MustRunAgain(f"{path.name} is not simply an Entity's model")
    for entity in wearers:
        entity.model = entity.model.name
        entity.origin = entity.origin
        entity.texture_scale = entity.texture_scale
        if entity.collider and entity.collider.name in ("box", "mesh"):  # Fitted to the model.
            entity.collider = entity.collider.name
    return True


def _reload_sound(path: Path) -> bool:
    players = players_of(path)
    reached = [audio.time if audio.playing else None for audio in players]
    forget_sound(path)
    for audio, seconds in zip(players, reached, strict=True):
        audio.clip = path
        audio.volume = audio.volume
        audio.pitch = audio.pitch
        audio.loop = audio.loop
        if seconds is not None and audio.length:
            audio.play(start=seconds % audio.length)
    return True


def _is_named(path: Path, name: str) -> bool:
    """As in `texture="brick"` or `model="props/crate.obj"`."""
    return Path(name).stem == path.stem
