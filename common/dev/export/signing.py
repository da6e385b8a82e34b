"""Signs a Mach-O file again, ad hoc. Apple silicon kills a program whose pages differ from theirs.

Panda's programs come signed, and `build_apps` then patches them. Each page's hash is taken anew.
"""

import hashlib
import struct
from collections.abc import Iterator
from pathlib import Path

UNIVERSAL = b"\xca\xfe\xba\xbe"
THIN = b"\xcf\xfa\xed\xfe"
HEADER_BYTES = 32
MOST_PROCESSORS = 8
SIGNATURE_COMMAND = 0x1D
CODE_DIRECTORY = 0xFADE0C02
HASHES = {1: "sha1", 2: "sha256", 3: "sha256", 4: "sha384"}


def sign_again(path: Path) -> None:
    """Any other kind of file is left as it is."""
    with path.open("rb") as file:
        if file.read(4) not in (UNIVERSAL, THIN):
            return
    content = bytearray(path.read_bytes())
    if stale := [
        (at, digest) for at, digest in page_hashes(content) if not content.startswith(digest, at)
    ]:
        for at, digest in stale:
            content[at : at + len(digest)] = digest
        path.write_bytes(content)


def page_hashes(content: bytes | bytearray) -> Iterator[tuple[int, bytes]]:
    """Where each is kept in the file, and what it should be."""
    for start in _programs(content):
        for directory in _code_directories(content, start):
            first, _, _, pages, end, size, kind, _, power = struct.unpack_from(
                ">5I4B", content, directory + 16
            )
            for page in range(pages):
                code = content[start + (page << power) : start + min(end, (page + 1) << power)]
                yield (
                    directory + first + page * size,
                    hashlib.new(HASHES[kind], code).digest()[:size],
                )


def _programs(content: bytes | bytearray) -> list[int]:
    """Where each processor's begins."""
    if not content.startswith(UNIVERSAL):
        return [0]
    count = min(int.from_bytes(content[4:8]), MOST_PROCESSORS)
    entries = (content[16 + 20 * index : 20 + 20 * index] for index in range(count))
    starts = (int.from_bytes(entry) for entry in entries)
    # Not one for 32 bits, a static library, or a Java class, which begins with the same bytes.
    return [start for start in starts if content.startswith(THIN, start)]


def _code_directories(content: bytes | bytearray, start: int) -> Iterator[int]:
    [commands] = struct.unpack_from("<I", content, start + 16)
    at = start + HEADER_BYTES
    for _ in range(commands):
        command, size, offset = struct.unpack_from("<3I", content, at)
        at += size
        if command != SIGNATURE_COMMAND:
            continue
        signature = start + offset
        [blobs] = struct.unpack_from(">I", content, signature + 8)
        for index in range(blobs):
            blob = signature + struct.unpack_from(">I", content, signature + 16 + 8 * index)[0]
            if struct.unpack_from(">I", content, blob)[0] == CODE_DIRECTORY:
                yield blob
