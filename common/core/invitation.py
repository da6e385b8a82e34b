"""What a host gives its guest: ADDRESS:PORT/CODE."""

import hashlib
import re
import secrets
from dataclasses import dataclass

from common.core.words import Message, WordedError

USUAL_PORT = 47816
EVERY_INTERFACE = "0.0.0.0"
LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Five bits each, and none that looks like another.
LOOKALIKES = str.maketrans("OIL", "011", "- ")
RANDOM_LETTERS = 10
CHECK_LETTERS = 2  # They catch a slip, which the host would meet with silence.
LONGEST = 300
PLACE = re.compile(r"(?:(?:\[([0-9A-Fa-f:.]+)\]|([A-Za-z0-9.-]+)):)?(\d{1,5})", re.ASCII)

type Address = tuple[str, int]


@dataclass(frozen=True)
class Invitation:
    host: str
    port: int
    code: str

    def __str__(self) -> str:
        groups = (self.code[start : start + 4] for start in range(0, len(self.code), 4))
        return f"{written((self.host, self.port))}/{'-'.join(groups)}"

    @classmethod
    def read(cls, text: str) -> "Invitation":
        place, slash, code = text[:LONGEST].strip().partition("/")
        parts = PLACE.fullmatch(place.strip())
        if not (slash and parts and (parts[1] or parts[2]) and 0 < int(parts[3]) < 2**16):
            raise WordedError(Message("An invitation looks like 192.168.1.5:47816/7KQM-2XHD-9TRA."))
        code = code.upper().translate(LOOKALIKES)
        if code != _checked(code[:RANDOM_LETTERS]) or len(code) <= RANDOM_LETTERS:
            raise WordedError(Message("The invitation's code is wrong. Look for a slip in it."))
        return cls(parts[1] or parts[2], int(parts[3]), code)


def new_code() -> str:
    return _checked("".join(secrets.choice(LETTERS) for _ in range(RANDOM_LETTERS)))


def place_to_host(text: str) -> Address:
    """From [ADDRESS:]PORT. Port 0 is any that is free."""
    parts = PLACE.fullmatch(text.strip())
    if parts is None or int(parts[3]) >= 2**16:
        phrase = "{text} is not [ADDRESS:]PORT, such as 47816 or 192.168.1.5:47816."
        raise WordedError(Message(phrase, text=repr(text[:60])))
    return parts[1] or parts[2] or EVERY_INTERFACE, int(parts[3])


def written(address: Address) -> str:
    host, port = address
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _checked(letters: str) -> str:
    digest = hashlib.blake2b(letters.encode(errors="replace"), digest_size=CHECK_LETTERS).digest()
    return letters + "".join(LETTERS[byte % len(LETTERS)] for byte in digest)
