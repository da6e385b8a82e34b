"""Makes a zip of a game that runs without Python."""

import compileall
import json
import re
import shutil
import subprocess
import sys
import tempfile
import warnings
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from py_compile import PycInvalidationMode

from PIL import Image, ImageOps

from common.core.catalog import game_name, listing_of, working_folder
from common.core.errors import UsageError
from common.core.processes import child_environment
from common.core.scripts import KIT_FOLDER, Script, read_script
from common.dev.export.archive import write_zip
from common.dev.export.contents import Contents, contents_of
from common.dev.export.licences import gather_licences
from common.dev.export.needs import lacking_modules, panda_modules, panda_plugins
from common.dev.export.signing import sign_again
from common.dev.export.starter import PLAN
from common.dev.export.trial import can_open_a_window, fault_in_starting
from common.dev.progress import progress_bar

# The first tag is the newest system that a wheel may ask for.
PLATFORMS = {
    "linux": ("manylinux_2_28_x86_64", "manylinux_2_27_x86_64", "manylinux2014_x86_64"),
    "windows": ("win_amd64",),
    "macos": ("macosx_11_0_arm64",),
}
THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
PROGRAMS = {"linux": "{0}", "windows": "{0}.exe", "macos": "{0}.app/Contents/MacOS/{0}"}
RUNTIME = (
    *("panda3d", "ursina", "numpy", "msgspec", "pillow", "platformdirs", "filelock", "tomlkit"),
    *("pyperclip", "screeninfo", "panda3d-gltf", "panda3d-simplepbr", "typing-extensions"),
    *("soundfile", "cffi", "pycparser", "zstandard", "pysdl2", "pysdl2-dll", "ifaddr"),
)
NEEDED_OF_SDL = re.compile(r"\.py$|/(libSDL2-2\.0\.so|SDL2\.dll|SDL2\.framework/.*)$")
FOLDERS = ("game", "lib", "licences")  # Beside the program.
ICON_SIDES = (256, 128, 48, 32, 16)


@dataclass
class Exported:
    zip: Path
    notes: list[str]
    fault: str | None = None  # How it failed to start.


def export_game(path: Path, system: str | None) -> Exported:
    """The zip goes in `dist/`, in the current directory."""
    name = game_name(path)
    system = system or THIS_SYSTEM
    script = read_script(path, whole=True)
    exported = Exported(Path("dist", f"{name}-{system}.zip"), [])
    tags = PLATFORMS[system]
    program = f"play-{name}" if system == "linux" and name.lower() in FOLDERS else name
    try:
        with tempfile.TemporaryDirectory() as temporary, progress_bar() as progress:
            work = Path(temporary)
            task = progress.add_task("Checking the game", total=5)
            contents = contents_of(script)
            _copy_game(script, contents, work / "game")
            progress.update(task, description="Fetching wheels", advance=1)
            wheels = _fetch_wheels(work, tags, contents.home / "requirements.txt")
            progress.update(task, description="Freezing Python and Panda3D", advance=1)
            built = _freeze(script, contents, wheels, work, tags[0], program)
            progress.update(task, description="Packing", advance=1)
            home = built / f"{name}.app/Contents/Resources" if system == "macos" else built
            _fill(home, work / "game", wheels)
            exported.notes += [*contents.report(script), *lacking_modules(script, home / "lib")]
            gather_licences(built / "licences", wheels)
            if system == "macos":
                for file in filter(Path.is_file, built.rglob("*")):
                    sign_again(file)
            write_zip(built, work / "game.zip")
            progress.update(task, description="Starting it", advance=1)
            if system == THIS_SYSTEM and can_open_a_window():
                exported.fault = fault_in_starting(built / PROGRAMS[system].format(program), work)
            else:
                exported.notes.append(
                    "It was not started: that takes its own system, and a display."
                )
            exported.zip.parent.mkdir(exist_ok=True)
            shutil.move(work / "game.zip", exported.zip)
    except OSError as error:
        raise UsageError(f"{exported.zip} cannot be made ({error})") from None
    return exported


def _freeze(
    script: Script, contents: Contents, wheels: Sequence[Path], work: Path, tag: str, program: str
) -> Path:
    name = game_name(script.path)
    order = {
        "name": program,
        "platform": tag,
        "panda_wheel": str(next(wheel for wheel in wheels if wheel.name.startswith("panda3d-"))),
        "modules": panda_modules(script),
        "plugins": panda_plugins(contents.packed),
        "icons": _make_icons(listing_of(script.path).cover, work),
    }
    _run(["-P", "-m", "common.dev.export.freeze", json.dumps(order)], work, "build_apps")
    return (work / "build" / tag).rename(work / "build" / name)


def _make_icons(cover: Path | None, work: Path) -> list[str]:
    """From the middle of its cover, if it has one that can be read."""
    try:
        with Image.open(cover or "") as picture:
            for side in ICON_SIDES:
                ImageOps.fit(picture.convert("RGBA"), (side, side)).save(work / f"icon-{side}.png")
    except OSError:
        return []
    return [f"icon-{side}.png" for side in ICON_SIDES]


def _run(words: Sequence[str | Path], folder: Path, what: str) -> None:
    done = subprocess.run(
        [sys.executable, *words],
        cwd=folder,
        env=child_environment()
        | dict.fromkeys(("TMPDIR", "TEMP"), str(folder)),  # It may be killed.
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise UsageError(f"{what} failed: {done.stdout.strip().rpartition('\n')[2]}")


def _copy_game(script: Script, contents: Contents, folder: Path) -> None:
    """Code that does not compile is refused here, at once."""
    inner = folder / game_name(script.path)
    for path in contents.packed:
        copy = inner / path.relative_to(contents.home)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    for path in contents.empty_folders:
        (inner / path.relative_to(contents.home)).mkdir(parents=True, exist_ok=True)
    starts_in = working_folder(script)
    plan = {
        "name": inner.name,
        "script": (inner.name / script.path.relative_to(contents.home)).as_posix(),
        # From outside its folder, a game names its files as "NAME/level.txt".
        "folder": ".",
        "python": ".".join(map(str, sys.version_info[:3])),
    }
    if starts_in.is_relative_to(contents.home):
        plan["folder"] = (inner.name / starts_in.relative_to(contents.home)).as_posix()
    (folder / PLAN).write_text(json.dumps(plan), encoding="utf-8")
    for path in inner.rglob("*.py"):
        try:
            compile(path.read_bytes(), path.name, "exec", dont_inherit=True)
        except SyntaxError as error:
            where = f"{path.relative_to(folder)}, line {error.lineno}"
            raise UsageError(f"{where}: {error.msg}") from None


def _fetch_wheels(work: Path, tags: Sequence[str], requirements: Path) -> list[Path]:
    """The versions that are installed here, every installed font, and what the game asks for."""
    fonts = {d.name for d in metadata.distributions() if d.name.lower().startswith("fontpkg")}
    pins = [f"{name}=={metadata.version(name)}" for name in (*RUNTIME, *sorted(fonts))]
    download = ["-m", "pip", "download", "--only-binary=:all:", "--dest=wheels", "--no-input"]
    download += [f"--platform={tag}" for tag in tags]
    _run([*download, "--no-deps", *pins], work, "fetching wheels")
    if requirements.is_file():
        (work / "pins.txt").write_text("\n".join(pins))
        _run([*download, "-c", "pins.txt", "-r", requirements], work, "fetching its requirements")
    return sorted((work / "wheels").glob("*.whl"))


def _fill(home: Path, game: Path, wheels: Sequence[Path]) -> None:
    lib = home / "lib"
    lib.mkdir(exist_ok=True)
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if "/tests/" not in name]
            if wheel.name.startswith("panda3d-"):  # Its binaries are frozen already.
                names = [name for name in names if name.startswith("direct/")]
                for name in filter(
                    re.compile(r".*/_sysconfigdata.*\.py$").match, archive.namelist()
                ):
                    (lib / Path(name).name).write_bytes(archive.read(name))
            if wheel.name.startswith("pysdl2_dll-"):  # Pads need no codecs.
                names = [name for name in names if NEEDED_OF_SDL.search(name)]
            archive.extractall(lib, names)
    shutil.copytree(KIT_FOLDER, lib / "common", ignore=shutil.ignore_patterns("dev", "__pycache__"))
    shutil.move(game, home / "game")
    for folder in (lib, home / "game"):
        # A zip does not keep the exact times by which Python would check these.
        unchecked = PycInvalidationMode.UNCHECKED_HASH
        with warnings.catch_warnings(action="ignore"):
            compileall.compile_dir(
                folder, quiet=2, optimize=1, invalidation_mode=unchecked, stripdir=str(home)
            )
