"""The program that `export` freezes. It runs the game that lies beside it, as Python would."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    here = Path(sys.executable).parent
    home = here if (here / "lib").is_dir() else here.parent / "Resources"  # Inside a macOS app.
    script = home / "game" / (home / "game" / "script.txt").read_text(encoding="utf-8")
    sys.path[:0] = [str(script.parent), str(home / "game"), str(home / "lib")]
    sys.dont_write_bytecode = True
    sys.argv[0] = str(script)
    runpy.run_path(str(script), run_name="__main__")
