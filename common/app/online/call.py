"""Opening a connection, as the host or as the guest."""

import time
from dataclasses import dataclass

from common.core.flags import Flags
from common.core.game import Game
from common.core.invitation import Address, Invitation, new_code
from common.net.connection import Connection
from common.net.link import UdpLink, addresses_for
from common.net.peer import Peer
from common.net.terms import hello_of


@dataclass
class Call[W]:
    peer: Peer[W]
    invitations: list[Invitation]  # A host has one for each of its addresses.


def host[W](game: Game[W], place: Address) -> Call[W]:
    """Only now does anything listen."""
    hello = hello_of(game)
    link, code = UdpLink.listening(place), new_code()
    bound_to, port = link.address
    connection = Connection(link, code, hello, time.monotonic, host=None)
    invitations = [Invitation(address, port, code) for address in addresses_for(bound_to)]
    return Call(Peer(game, connection, time.monotonic), invitations)


def join[W](game: Game[W], invitation: Invitation) -> Call[W]:
    hello = hello_of(game)
    link, address = UdpLink.calling((invitation.host, invitation.port))
    connection = Connection(link, invitation.code, hello, time.monotonic, address)
    return Call(Peer(game, connection, time.monotonic), [invitation])


def call_for[W](game: Game[W], flags: Flags) -> Call[W] | None:
    """Before the window opens, so that a port in use is one line. A bare flag opens a page."""
    if isinstance(flags.host, tuple):
        call = host(game, flags.host)
        print(call.invitations[0], flush=True)
        return call
    if isinstance(flags.join, Invitation):
        return join(game, flags.join)
    hello_of(game)  # It refuses a game for one.
    return None
