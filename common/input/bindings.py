"""Changing what works an action."""

import re
from collections.abc import Mapping, Sequence

from common.core.keys import PAUSE_BUTTONS, is_button, is_pad

MOVEMENT = {  # A lone player's four directions, which give `Buttons.x` and `.y`.
    "left": "a arrow_left pad_left",
    "right": "d arrow_right pad_right",
    "up": "w arrow_up pad_up",
    "down": "s arrow_down pad_down",
}


def unknown_names(controls: Sequence[Mapping[str, str]]) -> list[str]:
    names = {name for table in controls for names in table.values() for name in names.split()}
    return sorted(n for n in names if not is_button(n) and not re.fullmatch(r"f\d\d?", n))


def can_bind(old: str, new: str) -> bool:
    """A key replaces a key and a pad button a pad button. The ways to pause are kept free."""
    return is_button(new) and is_pad(old) == is_pad(new) and new not in PAUSE_BUTTONS


def rebound(
    controls: Sequence[Mapping[str, str]], seat: int, old: str, new: str
) -> list[dict[str, str]]:
    """Whatever had `new` gets `old`, so nothing is left unbound and no button gains a job.

    Players share the keyboard but not a pad, so only keys are swapped across seats.
    """
    swap = {old: new, new: old}
    return [
        dict(table)
        if is_pad(old) and index != seat
        else {
            action: " ".join(swap.get(name, name) for name in names.split())
            for action, names in table.items()
        }
        for index, table in enumerate(controls)
    ]
