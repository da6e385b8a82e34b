"""Makes a zip of a game that runs without Python."""

import compileall
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import warnings
import zipfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from py_compile import PycInvalidationMode

from common.core.catalog import game_name, home_of, is_loose
from common.core.errors import UsageError
from common.core.processes import child_environment
from common.core.scripts import KIT_FOLDER
from common.dev.progress import progress_bar

# The first tag is the newest system that a wheel may ask for.
PLATFORMS = {
    "linux": ("manylinux_2_28_x86_64", "manylinux_2_27_x86_64", "manylinux2014_x86_64"),
    "windows": ("win_amd64",),
    "macos": ("macosx_11_0_arm64",),
}
SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
RUNTIME = (
    *("panda3d", "ursina", "numpy", "msgspec", "pillow", "platformdirs", "filelock", "tomlkit"),
    *("pyperclip", "screeninfo", "panda3d-gltf", "panda3d-simplepbr", "typing-extensions"),
    *("soundfile", "cffi", "pycparser", "zstandard"),
)
LEFT_OUT = (".*", "__pycache__", "venv", "dist", "build", "*.zip")
LICENCE_NAMES = ("licen", "copying", "notice", "ofl")


def export_game(script: Path, system: str | None) -> Path:
    """The zip goes in `dist/`, in the current directory."""
    name, system = game_name(script), system or SYSTEMS.get(sys.platform, "linux")
    target = Path("dist", f"{name}-{system}.zip")
    tags = PLATFORMS[system]
    try:
        target.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as temporary, progress_bar() as progress:
            work = Path(temporary)
            task = progress.add_task("Checking the game", total=4)
            _copy_game(script, work / "game")
            progress.update(task, description="Fetching wheels", advance=1)
            wheels = _fetch_wheels(work, tags, script.with_name("requirements.txt"))
            progress.update(task, description="Freezing Python and Panda3D", advance=1)
            panda = next(wheel for wheel in wheels if wheel.name.startswith("panda3d-"))
            _run(["-P", "-m", "common.dev.export.freeze", name, tags[0], panda], work, "build_apps")
            progress.update(task, description="Packing", advance=1)
            built = (work / "build" / tags[0]).rename(work / "build" / name)
            home = built / f"{name}.app/Contents/Resources" if system == "macos" else built
            _fill(home, work / "game", wheels)
            _gather_licences(built / "licences", wheels)
            shutil.move(shutil.make_archive(str(work / "zip"), "zip", built.parent, name), target)
    except OSError as error:
        raise UsageError(f"{target} cannot be made ({error})") from None
    return target


def _run(words: Sequence[str | Path], folder: Path, what: str) -> None:
    done = subprocess.run(
        [sys.executable, *words],
        cwd=folder,
        env=child_environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise UsageError(f"{what} failed: {done.stdout.strip().rpartition('\n')[2]}")


def _copy_game(script: Path, folder: Path) -> None:
    """A lone script is copied alone. Code that does not compile is refused here, at once."""
    inner = folder / game_name(script)
    if is_loose(script):
        inner.mkdir(parents=True)
        shutil.copy(script, inner)
    else:
        shutil.copytree(home_of(script), inner, ignore=shutil.ignore_patterns(*LEFT_OUT))
    started = inner.name / script.relative_to(home_of(script))
    (folder / "script.txt").write_text(started.as_posix(), encoding="utf-8")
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
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if "/tests/" not in name]
            if wheel.name.startswith("panda3d-"):  # Its binaries are frozen already.
                names = [name for name in names if name.startswith("direct/")]
            archive.extractall(lib, names)
    shutil.copytree(KIT_FOLDER, lib / "common", ignore=shutil.ignore_patterns("dev", *LEFT_OUT))
    shutil.move(game, home / "game")
    for folder in (lib, home / "game"):
        # A zip does not keep the exact times by which Python would check these.
        unchecked = PycInvalidationMode.UNCHECKED_HASH
        with warnings.catch_warnings(action="ignore"):
            compileall.compile_dir(
                folder, quiet=2, optimize=1, invalidation_mode=unchecked, stripdir=str(home)
            )


def _gather_licences(folder: Path, wheels: Sequence[Path]) -> None:
    (folder / "python").mkdir(parents=True)
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (licence := Path(home, "LICENSE.txt")).is_file():
            shutil.copy(licence, folder / "python")
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = [item.filename for item in archive.infolist() if not item.is_dir()]
            texts = [n for n in names if Path(n).name.lower().startswith(LICENCE_NAMES)]
            own = [n for n in texts if ".dist-info/" in n] or texts
            own = own or [n for n in names if n.endswith(".dist-info/METADATA")]
            for name in own:
                inner = name.rpartition(".dist-info/")[2].removeprefix("licenses/")
                path = folder / wheel.name.split("-")[0] / inner.replace("/", "-")
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(archive.read(name))
