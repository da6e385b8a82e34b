"""Windows' own CPython and C runtime, under Wine. They are installed once, in the user's cache."""

import hashlib
import json
import os
import shutil
import subprocess
from contextlib import suppress

import platformdirs
import pytest

from tests.support.desktop import ROOT, wait_until

TOOLS = ("wine", "micromamba", "uv", "x86_64-w64-mingw32-ld")
# Wine 8 has no WMI and no CopyFile2, and Python does without each if it is not there.
WITHOUT_WHAT_WINE_LACKS = "import sys, _winapi; sys.modules['_wmi'] = None; del _winapi.CopyFile2\n"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def wine_environment(home):
    return {
        "WINEPREFIX": str(home / "prefix"),
        "WINEDEBUG": "-all",
        "WINEPATH": windows_path(home / "python/Library/bin"),
        # Microsoft's runtime, whose sines differ from Wine's; and no offers to install anything.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    }


def install(home):
    def run(*command):
        env = os.environ | wine_environment(home)
        env.pop("DISPLAY", None)
        subprocess.run(list(map(str, command)), check=True, env=env, stdin=subprocess.DEVNULL)

    shutil.rmtree(home, ignore_errors=True)
    python = home / "python"
    from_conda = ("--platform=win-64", "--channel=conda-forge", "python=3.12")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", python, *from_conda)
    shutil.rmtree(python / "lib", ignore_errors=True)  # Wine would take it for Lib.
    packages = python / "Lib/site-packages"
    for_windows = ("--python-platform=x86_64-pc-windows-msvc", "--python-version=3.12")
    run("uv", "pip", "install", "--target", packages, *for_windows, "-r", ROOT / "pyproject.toml")
    (packages / "wine.pth").write_text(WITHOUT_WHAT_WINE_LACKS)
    run("wine", "winecfg", "-v", "win10")
    # Nor has it the random source of wheels written in Rust. This one forwards to an older.
    (home / "random.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    run("x86_64-w64-mingw32-as", "-o", home / "nothing.o", os.devnull)
    library = home / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    parts = (home / "nothing.o", home / "random.def")
    run("x86_64-w64-mingw32-ld", "--dll", "--entry=0", "-o", library, *parts)
    (home / "installed").touch()


@pytest.fixture(scope="session")
def wine_home():
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        pytest.fail(f"these tests need {', '.join(missing)}; see docs/testing.md")
    pins = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    home = platformdirs.user_cache_path("ursina-game-hub") / f"wine-{pins}"
    if not (home / "installed").exists():
        install(home)
    return home


class Wine:
    """On a `desktop`, whose probe reports from Windows' Python too."""

    def __init__(self, home, desktop, folder):
        self.home = home
        self.desktop = desktop
        self.folder = folder
        self.user = next((home / "prefix/drive_c/users").glob("*/AppData")).parent
        shutil.rmtree(self.user / "AppData/Local/ursina-game-hub", ignore_errors=True)
        self.env = desktop.env | wine_environment(home) | {"ALSOFT_DRIVERS": "null"}
        for name in ("PYTHONPATH", "SCREEN_REPORTS"):
            self.env[name] = windows_path(self.env[name])

    def start(self, *words):
        """Wine gives Python usable streams only if they are pipes."""
        command = ["wine", self.home / "python/python.exe", *words]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(list(map(str, command)), cwd=self.folder, env=self.env, **pipes)

    def hub(self, *words):
        process = self.start(windows_path(ROOT / "hub.py"), *words)
        printed, errors = process.communicate(timeout=600)
        assert process.returncode == 0, errors.decode(errors="replace")
        return printed.decode()

    def open(self, *words):
        process = self.start(windows_path(ROOT / "hub.py"), *words)
        self.wait_for(lambda front: process.poll() is not None or front["focused"])
        assert process.poll() is None, process.stderr.read().decode(errors="replace")
        return process

    def front(self):
        for path in self.desktop.reports.glob("*.json"):
            with suppress(OSError, ValueError):  # It is being replaced.
                if (report := json.loads(path.read_text()))["focused"]:
                    return report
        return None

    def wait_for(self, condition):
        return wait_until(
            lambda: (front := self.front()) and condition(front) and front,
            lambda: f"it never came true of {self.front()}",
        )

    def order(self, *words):
        path = self.desktop.reports / f"{self.wait_for(bool)['pid']}.order"
        path.with_suffix(".new").write_text(json.dumps(words))
        path.with_suffix(".new").replace(path)
        wait_until(lambda: not path.exists())

    def end_all(self):
        """Every program of this prefix, which is the tests' own."""
        subprocess.run(["wineserver", "--kill"], env=self.env)
        subprocess.run(["wineserver", "--wait"], env=self.env)


@pytest.fixture
def wine(wine_home, desktop, tmp_path):
    wine = Wine(wine_home, desktop, tmp_path)
    yield wine
    wine.end_all()
