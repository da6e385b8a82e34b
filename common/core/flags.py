"""The flags that every game takes."""

import argparse
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from common.core.errors import Parser
from common.core.invitation import Address, Invitation, place_to_host
from common.sim import Choice, Number, Setup
from common.sim.setup import parse_setup

SMALLEST_SIDE = 200
LARGEST_SIDE = 8192
MOST_DELAY = 15  # Ticks.


@dataclass(frozen=True)
class Flags:
    seed: int | None = None
    size: tuple[int, int] = (1280, 720)
    fullscreen: bool = False
    mute: bool = False
    touch: bool = False
    quality: str | None = None
    fps: int | None = None
    setup: Setup = field(default_factory=dict)
    demo: bool = False
    record: Path | None = None
    fits_the_screen: bool = False  # The size grows on a screen with many pixels.
    host: Address | bool = False  # True leaves the place to a page in the window.
    join: Invitation | bool = False
    delay: int | None = None

    @property
    def goes_online(self) -> bool:
        return bool(self.host or self.join)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            return Number(low, high).parse(text)
        except ValueError as expected:
            raise argparse.ArgumentTypeError(f"{text!r} is not {expected}") from None

    return parse


seed_number = whole_number(0, 2**63 - 1)


def window_size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    if sides and all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in sides.groups()):
        return int(sides[1]), int(sides[2])
    raise argparse.ArgumentTypeError(
        f"{text!r} is not WxH with sides from {SMALLEST_SIDE} to {LARGEST_SIDE}, such as 1280x720"
    )


def file_to_write(text: str) -> Path:
    """Checked at the start, since at the end there would be nowhere to put the work."""
    path = Path(text).absolute()
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises for a name that is too long)
        raise argparse.ArgumentTypeError(f"{text!r} is a folder; name a file")
    if not os.path.isdir(path.parent) or not os.access(path.parent, os.W_OK):  # noqa: PTH112
        raise argparse.ArgumentTypeError(f"{path.parent} is not a folder that can be written to")
    return path


def parse_flags(
    words: Sequence[str], title: str, options: Mapping[str, Choice | Number] | None
) -> Flags:
    """With no `options`, as before a game has loaded, `--set` is passed over."""
    keys = "; ".join(f"{key}: {option}" for key, option in (options or {}).items())
    parser = Parser(prog=title, description=title)
    add = parser.add_argument
    add("--seed", type=seed_number, metavar="N", help="the first match's random seed")
    add("--size", type=window_size, metavar="WxH", help="the window's size")
    add("--fullscreen", action="store_true", help="start in fullscreen; F11 switches")
    add("--mute", action="store_true", help="no sound")
    add("--touch", action="store_true", help="show the on-screen controls")
    add("--quality", choices=("low", "high"), help="high adds glow and shadows; a GPU's default")
    add("--fps", type=whole_number(0, 1000), metavar="N", help="frame cap; 0: none, and no vsync")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help=f"skip the menu. {keys}")
    add("--demo", action="store_true", help="CPUs play, match after match")
    add("--record", type=file_to_write, metavar="FILE", help="on exit, save the last match")
    either = partial(parser.add_mutually_exclusive_group().add_argument, nargs="?", const=True)
    either("--host", type=place_to_host, default=False, metavar="[ADDRESS:]PORT",
           help="play online, and print the invitation")  # fmt: skip
    either("--join", type=Invitation.read, default=False, metavar="INVITATION", help="play online")
    add("--input-delay", dest="delay", type=whole_number(0, MOST_DELAY), metavar="TICKS",
        help="online; the default suits the ping")  # fmt: skip
    given = vars(parser.parse_args(words))
    pairs = given.pop("set")
    given |= {"size": given["size"] or Flags.size, "fits_the_screen": given["size"] is None}
    return Flags(setup={} if options is None else parse_setup(pairs, options), **given)
