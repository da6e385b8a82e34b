"""Proves that a packet comes from someone with the code, is for us, and is new.

A packet is the sender's id, the receiver's, a serial number, its body, and a MAC of all those.
"""

import hashlib
import hmac
import secrets
import struct
from dataclasses import dataclass

HEADER = struct.Struct("!8s8sI")
MAC_BYTES = 16
ANYONE = bytes(8)  # The receiver, until a guest has heard the host's id.
REMEMBERED = 128  # Serial numbers. An older packet is of no use.
MOST_SENDERS = 64


@dataclass(frozen=True)
class Opened:
    sender: bytes
    receiver: bytes
    serial: int
    body: bytes


class Seal:
    def __init__(self, code: str) -> None:
        self.id = secrets.token_bytes(8)
        self._key = hashlib.blake2b(
            code.encode(), digest_size=32, person=b"ursina-game-hub"
        ).digest()
        self._serial = 0
        self._seen: dict[bytes, set[int]] = {}  # By sender.

    def close(self, body: bytes, receiver: bytes) -> bytes:
        self._serial += 1
        signed = HEADER.pack(self.id, receiver, self._serial) + body
        return signed + self._mac(signed)

    def is_genuine(self, packet: bytes) -> bool:
        signed, mac = packet[:-MAC_BYTES], packet[-MAC_BYTES:]
        return len(signed) >= HEADER.size and hmac.compare_digest(mac, self._mac(signed))

    def open(self, packet: bytes) -> Opened | None:
        """None for one that is forged, misdirected, our own, or has come before."""
        if not self.is_genuine(packet):
            return None
        sender, receiver, serial = HEADER.unpack_from(packet)
        if (
            sender == self.id
            or receiver not in (self.id, ANYONE)
            or not self._is_new(sender, serial)
        ):
            return None
        return Opened(sender, receiver, serial, packet[HEADER.size : -MAC_BYTES])

    def _is_new(self, sender: bytes, serial: int) -> bool:
        if sender not in self._seen and len(self._seen) >= MOST_SENDERS:
            return False
        seen = self._seen.setdefault(sender, set())
        if serial in seen or (len(seen) >= REMEMBERED and serial < min(seen)):
            return False
        seen.add(serial)
        if len(seen) > REMEMBERED:
            seen.remove(min(seen))
        return True

    def _mac(self, signed: bytes) -> bytes:
        return hashlib.blake2b(signed, key=self._key, digest_size=MAC_BYTES).digest()
