"""Zips a folder with run bits on its programs, which a Windows disk would not have kept."""

import shutil
import stat
import zipfile
from pathlib import Path

from common.dev.export.signing import THIN, UNIVERSAL

PROGRAMS = (b"\x7fELF", THIN, UNIVERSAL, b"#!")
UNIX = 3  # Only from such a system does an unzipper heed the bits.


def write_zip(folder: Path, target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent)
            if path.is_dir():
                if not any(path.iterdir()):
                    archive.mkdir(name.as_posix(), mode=0o755)
                continue
            entry = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
            entry.compress_type = zipfile.ZIP_DEFLATED
            entry.create_system = UNIX
            with path.open("rb") as source:
                mode = 0o755 if source.read(4).startswith(PROGRAMS) else 0o644
                entry.external_attr = (stat.S_IFREG | mode) << 16
                source.seek(0)
                with archive.open(entry, "w") as packed:
                    shutil.copyfileobj(source, packed)
