"""Runs Panda's `build_apps`: `python -m common.dev.export.freeze ORDER`, with the order as JSON.

Only Python, its standard library and Panda are frozen. All else stays as the files of its wheel,
where fonts, data and late imports are found just as they are in a checkout.
"""

import importlib.util
import json
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path

import setuptools
from direct.dist.commands import build_apps

from common.dev.export.needs import UNDER_THE_GPL, UNWANTED


def standard_library() -> list[str]:
    names: list[str] = []
    for name in sorted(sys.stdlib_module_names - UNWANTED):
        if not name.startswith("_") or name in ("__future__", "_strptime"):
            spec = importlib.util.find_spec(name)
            names += _with_all_inside(name, spec.submodule_search_locations if spec else None)
    return [name for name in names if name not in UNDER_THE_GPL]


def _with_all_inside(name: str, folders: list[str] | None) -> Iterator[str]:
    yield name
    for _, inner, is_a_package in pkgutil.iter_modules(folders or []):
        if inner not in ("__main__", "test", "tests"):
            inside = [str(Path(folder, inner)) for folder in folders or () if is_a_package]
            yield from _with_all_inside(f"{name}.{inner}", inside)


def freeze(
    name: str,
    platform: str,
    panda_wheel: str,
    modules: list[str],
    plugins: list[str],
    icons: list[str],
) -> None:
    class Build(build_apps):
        def download_wheels(self, platform: str) -> list[str]:
            return [panda_wheel]

    Path("requirements.txt").touch()
    options = {
        "gui_apps": {name: str(Path(__file__).with_name("starter.py"))},
        "platforms": [platform],
        "plugins": plugins,
        "include_modules": {"*": [*standard_library(), *modules]},
        "exclude_modules": {"*": [*sorted(UNWANTED - {"site"}), *UNDER_THE_GPL]},
        "use_optimized_wheels": False,
        "icons": {name: icons} if icons else {},
        "strip_docstrings": False,
    }
    sys.path[:] = [path for path in sys.path if Path(path).is_relative_to(sys.base_prefix)]
    setuptools.setup(
        name="game",
        py_modules=[],
        script_args=["build_apps"],
        cmdclass={"build_apps": Build},
        options={"build_apps": options},
    )


if __name__ == "__main__":
    freeze(**json.loads(sys.argv[1]))
