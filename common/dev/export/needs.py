"""The parts of Panda3D that a game needs beyond the usual, and the modules that its zip lacks."""

import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from common.core.scripts import Script

UNWANTED = {
    *("antigravity", "curses", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "readline"),
    *("site", "ssl", "test", "this", "tkinter", "turtle", "turtledemo", "venv"),
}
UNDER_THE_GPL = ("dbm.gnu", "dbm.ndbm", "_gdbm", "_dbm")  # `shelve` does without them.
USERS_OF_SSL = ("urllib.request", "http.client", "requests")
OPTIONAL_MODULES = ("ai", "bullet", "egg", "fx", "ode", "physics", "skel", "vision")
USERS_OF_MODULES = {"ursina.physics": "bullet", "direct.particles": "physics"}
PLUGINS = {
    "p3ffmpeg": (".mp3", ".mp4", ".m4a", ".aac", ".wma", ".avi", ".mov", ".webm", ".ogv"),
    "pandaegg": (".egg", ".pz"),
    "p3assimp": (".fbx", ".dae", ".stl", ".ply", ".3ds"),
}


def panda_modules(script: Script) -> list[str]:
    users = USERS_OF_MODULES | {f"panda3d.{name}": name for name in OPTIONAL_MODULES}
    wanted = {name for user, name in users.items() if _imports(script, user)}
    return [f"panda3d.{name}" for name in ("core", "direct", *sorted(wanted))]


def panda_plugins(files: Iterable[Path]) -> list[str]:
    endings = {file.suffix.lower() for file in files}
    return ["pandagl", "p3openal_audio", *(name for name in PLUGINS if endings & {*PLUGINS[name]})]


def _uses_pandas_models(script: Script) -> bool:
    """As in `loader.loadModel("models/box")`."""
    models = Path(str(metadata.distribution("panda3d").locate_file("panda3d/models")))
    own = {f"models/{path.name.partition('.')[0]}" for path in models.glob("*.egg*")}
    return any(text.partition(".")[0] in own for text in script.strings)


def lacking_modules(script: Script, lib: Path) -> Iterator[str]:
    """A warning for each that the game imports, and that would not be found."""
    packed = {path.name.partition(".")[0] for path in lib.iterdir()} | {"panda3d"}
    for package in sorted({name.partition(".")[0] for name in script.modules} - packed):
        if package in UNWANTED:
            yield f"Warning: the game imports {package}, which no zip has."
        elif package not in sys.stdlib_module_names:
            yield f"Warning: the game imports {package}; name it in a requirements.txt beside it."
    if any(_imports(script, module) for module in USERS_OF_SSL):
        yield "Warning: no zip has ssl, so the game cannot fetch from https."
    if _uses_pandas_models(script):
        yield "Warning: no zip has Panda's sample models; copy those that it uses to its folder."
    if _imports(script, "common.dev"):
        yield "Warning: the game imports common.dev, which no zip has."


def _imports(script: Script, module: str) -> bool:
    return any(f"{name}.".startswith(f"{module}.") for name in script.modules)
