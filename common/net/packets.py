"""All that one side can say to the other. Every field has a type and a bound."""

from enum import IntEnum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

MOST_BUTTONS = 20  # Ticks of them in a packet.
LONGEST_NICKNAME = 12
MOST_PICKED = 16
LONGEST_WORD = 40
HUNDREDTHS = 100
FARTHEST = 10**9

type Count = Annotated[int, Meta(ge=0, lt=2**31)]
type Bits = Annotated[int, Meta(ge=0, le=2**63 - 1)]
type Lean = Annotated[int, Meta(ge=-2 * HUNDREDTHS, le=2 * HUNDREDTHS)]
type Far = Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)]
type Word = Annotated[str, Meta(max_length=LONGEST_WORD)]
type Digest = Annotated[str, Meta(max_length=16)]


class Pressed(Struct, array_like=True, frozen=True, gc=False):
    """One tick's buttons: a bit for each action, and numbers in hundredths."""

    held: Bits
    pressed: Bits
    x: Lean
    y: Lean
    aim: tuple[Far, Far] | None = None
    look: tuple[Far, Far] | None = None
    right_stick: tuple[Lean, Lean] | None = None


class Offer(Struct, array_like=True, frozen=True):
    """A player's fighter. The host's has the stage and the seed too."""

    pick: Annotated[dict[Word, Word], Meta(max_length=MOST_PICKED)]
    nickname: Annotated[str, Meta(max_length=LONGEST_NICKNAME)] = ""
    seed: Bits = 0


class Ticks(Struct, array_like=True, frozen=True):
    """How the sender's latest match stands."""

    round: Count
    first: Count  # The tick of the first of the `buttons`.
    buttons: Annotated[list[Pressed], Meta(max_length=MOST_BUTTONS)]
    received: Count  # How many of the other side's it has.
    now: Count
    lead: Annotated[float, Meta(ge=-1000, le=1000)]  # Ticks by which it seems to itself ahead.
    checked: Count  # The tick of the `checksum`.
    checksum: Digest
    is_over: bool


class Hello(Struct, array_like=True, frozen=True, tag=0):
    """Its shape must never change, so that any two releases can tell that they differ."""

    game: Digest
    rules: Digest


class Parting(IntEnum):
    LEFT = 0
    OTHER_GAME = 1
    OTHER_RULES = 2
    DIFFERENCE = 3


class Bye(Struct, array_like=True, frozen=True, tag=1):
    reason: Parting


class Beat(Struct, array_like=True, frozen=True, tag=2):
    """All of the sender's state, so that a lost one needs no repeating."""

    round: Count  # Matches that it has begun and left.
    offer: Offer
    is_ready: bool
    agreed: Offer | None = None  # The guest's offer with which the host has begun this round.
    ticks: Ticks | None = None
    sent_ms: Count = 0
    echo_ms: Count | None = None  # The other's last `sent_ms`, and the time that it was held.


type Packet = Hello | Bye | Beat

_decoder = msgspec.msgpack.Decoder(Hello | Bye | Beat)
encode = msgspec.msgpack.encode


def decode(body: bytes) -> Packet | None:
    try:
        packet: Packet = _decoder.decode(body)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return None
    return packet
