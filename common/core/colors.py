"""The ways in which a colour may be written."""

import re
from collections.abc import Sequence

type Color = str | Sequence[float]


def as_hex(color: Color) -> str:
    """Such as "#8888ff" or "#8888ff80", from that, "#88f", or shares such as an Ursina colour."""
    if not isinstance(color, str):
        if hasattr(color, "__len__"):
            shares = [max(0.0, min(1.0, share)) for share in color]
            if len(shares) in (3, 4):
                return "#" + bytes(round(255 * share) for share in shares).hex()
    elif re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", color):
        return color
    elif re.fullmatch(r"#[0-9a-fA-F]{3,4}", color):
        return "#" + "".join(digit * 2 for digit in color[1:])
    raise ValueError(f"{color!r} is not a colour such as #f80, #ff8800, #ff880080 or color.red")
