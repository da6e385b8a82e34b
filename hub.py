"""The game hub. With no arguments it opens the menu; `--help` lists the commands."""

# Any Python must be able to read this file, so that an old one can say what to run.
import sys

FIX = (
    " Run: pip install uv && uv run hub.py (in Windows PowerShell, type ; for &&."
    " Where pip refuses, use pipx install uv or brew install uv.)"
)
NEEDED = ("ursina", "panda3d", "numpy", "msgspec", "PIL", "rich", "fontpkg", "soundfile", "sdl2")
NEEDED_TO_SAVE = ("platformdirs", "filelock", "tomlkit")

if __name__ == "__main__":
    if not (3, 12) <= tuple(sys.version_info[:2]) <= (3, 14):
        sys.exit("The hub needs Python 3.12 to 3.14, not " + sys.version.split()[0] + "." + FIX)

    from importlib.util import find_spec

    missing = [name for name in NEEDED + NEEDED_TO_SAVE if find_spec(name) is None]
    if missing:
        sys.exit("The hub needs " + ", ".join(missing) + "." + FIX)

    from common.cli.main import main

    sys.exit(main())
