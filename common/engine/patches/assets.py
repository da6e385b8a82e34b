"""Where the engines look for a texture, a model or a sound, and reading a saved one again."""

import gc
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from panda3d.core import (
    ExecutionEnvironment,
    Filename,
    FontPool,
    ModelPool,
    TexturePool,
    VirtualFileSystem,
    get_model_path,
)

if TYPE_CHECKING:
    from ursina import Audio

TEXTURES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".tga", ".bmp")
MODELS = (".obj", ".mtl", ".glb", ".gltf", ".bam", ".egg", ".ursinamesh", ".blend")
SOUNDS = (".wav", ".ogg", ".mp3", ".flac")
FONTS = (".ttf", ".otf")
CONVERTED = (".obj", ".mtl", ".blend")  # Ursina keeps a .bam of what it makes of these.


def forget_assets(changed: Iterable[Path]) -> None:
    """Both engines keep them by name, and would never read a saved file again."""
    import ursina

    TexturePool.release_all_textures()
    FontPool.release_all_fonts()
    ursina.texture_importer.imported_textures.clear()
    forget_models()
    for path in changed:
        if path.suffix.lower() in SOUNDS:
            forget_sound(path)


def forget_models() -> None:
    import ursina

    ModelPool.release_all_models()
    ursina.mesh_importer.imported_meshes.clear()
    drop_stale_models()


def forget_sound(path: Path) -> None:
    """Panda keeps one for as long as anything holds it, so each `Audio` of it loses its clip."""
    import ursina

    for audio in players_of(path):
        audio.clip.stop()
        audio.clip = None
    ursina.audio.audio_clip_cache.clear()
    gc.collect()
    ursina.audio._audio_manager.uncache_sound(Filename.from_os_specific(str(path)))


def players_of(path: Path) -> list["Audio"]:
    import ursina

    sounding = (e for e in ursina.scene.entities if isinstance(e, ursina.Audio) and e.clip)
    return [audio for audio in sounding if audio.clip.get_name() == path.name]


def drop_stale_models() -> None:
    """Ursina prefers the .bam that it once made of a model, even after the model has changed."""
    import ursina

    application = ursina.application
    made = {path.stem: path for path in application.models_compressed_folder.glob("*.bam")}
    if not made:
        return
    for source in application.asset_folder.rglob("*.*"):
        if source.suffix in CONVERTED and (kept := made.get(source.stem)) and source.is_file():
            # A file that is moved or unpacked into place keeps its old time of writing.
            saved = max(source.stat().st_mtime_ns, source.stat().st_ctime_ns)
            if saved > kept.stat().st_mtime_ns:
                made.pop(source.stem).unlink()


def look_for_assets_in(folder: Path) -> None:
    """Both engines fix it, and the current directory, as they load: too soon, in a spare."""
    import ursina

    application = ursina.application

    def moved(value: object) -> object:
        if isinstance(value, Path) and not value.is_absolute():  # Ursina's own are absolute.
            return folder / value
        return value

    for module in (application, ursina.texture_importer):
        vars(module).update({name: moved(value) for name, value in vars(module).items()})
    for function in (application.load_settings, ursina.ursinastuff.import_all_classes):
        function.__defaults__ = tuple(map(moved, function.__defaults__))
    files = VirtualFileSystem.get_global_ptr()
    started_in = files.get_cwd()
    files.chdir(Filename.from_os_specific(str(Path.cwd())))
    ExecutionEnvironment.shadow_environment_variable("MAIN_DIR", str(folder))
    search = get_model_path()
    added = [Filename(each) for each in search.directories if each != started_in]
    search.clear_local_value()
    for each in (*added, Filename.from_os_specific(str(folder))):
        if each not in search.directories:
            search.append_directory(each)
