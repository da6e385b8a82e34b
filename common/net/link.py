"""The socket, and this machine's addresses."""

import errno
import ipaddress
import socket
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

import ifaddr

from common.core.invitation import EVERY_INTERFACE, Address, written
from common.core.words import Message, WordedError

LARGEST_PACKET = 1450
MOST_AT_ONCE = 256  # So that a flood cannot hold up a frame.
LOOPBACK = "127.0.0.1"
IN_USE = (errno.EADDRINUSE, 10048)  # The second is Windows'.


class Link(Protocol):
    def send(self, packet: bytes, to: Address) -> None: ...
    def receive(self) -> Iterator[tuple[bytes, Address]]: ...
    def close(self) -> None: ...


class UdpLink:
    def __init__(self, family: socket.AddressFamily) -> None:
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        self._socket.setblocking(False)

    @classmethod
    def listening(cls, place: Address) -> "UdpLink":
        family, address = _look_up(place)
        link = cls(family)
        try:
            link._socket.bind(address)
        except OSError as error:
            link.close()
            if error.errno in IN_USE:
                raise PortInUse(Message("Port {port} is in use.", port=place[1])) from None
            phrase = "This machine cannot host on {place} ({cause})."
            raise WordedError(Message(phrase, place=written(place), cause=error.strerror)) from None
        return link

    @classmethod
    def calling(cls, place: Address) -> tuple["UdpLink", Address]:
        family, address = _look_up(place)
        return cls(family), address

    @property
    def address(self) -> Address:
        host, port, *_ = self._socket.getsockname()
        return host, port

    def send(self, packet: bytes, to: Address) -> None:
        with suppress(OSError):  # It is one more packet lost.
            self._socket.sendto(packet, to)

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        for _ in range(MOST_AT_ONCE):
            try:
                packet, sender = self._socket.recvfrom(LARGEST_PACKET + 1)
            except BlockingIOError:
                return
            except OSError:
                continue  # Windows reports a bounced or an oversized packet here.
            yield packet, sender[:2]

    def close(self) -> None:
        self._socket.close()


class PortInUse(WordedError):
    pass


def addresses_for(bound_to: str) -> list[str]:
    """At which a guest may reach a socket, the likeliest first."""
    if bound_to != EVERY_INTERFACE:
        return [bound_to]
    listed = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return sorted({LOOPBACK, *(ip for ip in listed if isinstance(ip, str))}, key=_unlikeliness)


def _unlikeliness(text: str) -> tuple[bool, bool, bool, bool, str]:
    """Homes use 192.168, and containers and virtual machines 172."""
    ip = ipaddress.ip_address(text)
    return ip.is_loopback, ip.is_link_local, text.startswith("172."), "192.168." not in text, text


def _look_up(place: Address) -> tuple[socket.AddressFamily, Address]:
    try:
        found = socket.getaddrinfo(*place, type=socket.SOCK_DGRAM)
    except (OSError, UnicodeError):
        raise WordedError(Message("No machine is called {name}.", name=place[0])) from None
    family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    return family, (str(address[0]), int(address[1]))
