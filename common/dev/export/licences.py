"""The licences of what a zip holds."""

import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Sequence
from pathlib import Path

NOTICES = Path(__file__).with_name("notices")  # Of what is inside the binaries.
LICENCE_NAMES = ("licen", "copying", "notice", "ofl")


def gather_licences(folder: Path, wheels: Sequence[Path]) -> None:
    shutil.copytree(NOTICES, folder / "built-in")
    (folder / "python").mkdir()
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (licence := Path(home, "LICENSE.txt")).is_file():
            shutil.copy(licence, folder / "python")
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = [item.filename for item in archive.infolist() if not item.is_dir()]
            texts = [n for n in names if Path(n).name.lower().startswith(LICENCE_NAMES)]
            own = texts or [n for n in names if n.endswith(".dist-info/METADATA")]
            for name in own:
                inner = name.rpartition(".dist-info/")[2].removeprefix("licenses/")
                path = folder / wheel.name.split("-")[0] / inner.replace("/", "-")
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(archive.read(name))
