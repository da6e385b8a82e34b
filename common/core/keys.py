"""What keys and pad buttons are called, in files and on screen."""

from typing import Literal

type PadMake = Literal["xbox", "playstation", "dualsense", "nintendo"]

PAUSE_BUTTONS = ("p", "escape", "pad_start")
PAD_LABELS = {
    **{f"pad_{name}": name.upper() for name in ("a", "b", "x", "y", "lb", "rb", "lt", "rt")},
    **{f"pad_{name}": name.title() for name in ("start", "back", "left", "right", "up", "down")},
}
STICK = ("Left", "Right", "Up", "Down")
_XBOX = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Start", "Back")
_SONY = ("Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "Options")
PRINTED_ON_PADS: dict[PadMake, tuple[str, ...]] = {  # In the same places.
    "xbox": _XBOX,
    "playstation": (*_SONY, "Share"),
    "dualsense": (*_SONY, "Create"),
    "nintendo": ("B", "A", "Y", "X", "L", "R", "ZL", "ZR", "Plus", "Minus"),
}
KEY_LABELS = {
    **{f"arrow_{name}": name.title() for name in ("left", "right", "up", "down")},
    **{name: name.title() for name in ("space", "enter", "tab", "backspace", "insert", "delete")},
    **{name: name.replace("_", " ").title() for name in ("home", "end", "page_up", "page_down")},
    **{
        side + name: f"{side.upper()} {label}"
        for side in "lr"
        for name, label in (("shift", "Shift"), ("control", "Ctrl"), ("alt", "Alt"))
    },
    "escape": "Esc",
    "mouse1": "Click",
    "mouse3": "Right click",
    "caps_lock": "Caps Lock",
}


def is_pad(name: str) -> bool:
    return name in PAD_LABELS


def is_button(name: str) -> bool:
    return name in PAD_LABELS or name in KEY_LABELS or (len(name) == 1 and "!" <= name <= "~")


def pad_label(name: str, make: PadMake) -> str:
    label = PAD_LABELS[name]
    return PRINTED_ON_PADS[make][_XBOX.index(label)] if label in _XBOX else label


def us_label(name: str) -> str:
    return PAD_LABELS.get(name) or KEY_LABELS.get(name) or name.upper()
