"""A seat's `Buttons`, to and from the form in which they travel."""

from collections.abc import Iterable

from common.net.packets import FARTHEST, HUNDREDTHS, Pressed
from common.sim import Buttons, clamp

MOST_ACTIONS = 63
ORIGIN = (0.0, 0.0)

type Pair = tuple[float, float]


class ButtonCodes:
    """Only the seat's own actions can be written, and so only they can be read."""

    def __init__(self, actions: Iterable[str]) -> None:
        self._bits = {action: 1 << place for place, action in enumerate(sorted(actions))}

    def pack(self, buttons: Buttons) -> Pressed:
        held, pressed = (
            sum(self._bits.get(action, 0) for action in actions)
            for actions in (buttons.held, buttons.pressed)
        )
        return Pressed(
            held,
            pressed,
            *_whole((buttons.x, buttons.y), HUNDREDTHS),
            aim=None if buttons.aim is None else _whole(buttons.aim, FARTHEST),
            look=_whole(buttons.look, FARTHEST) if any(buttons.look) else None,
            right_stick=_whole(buttons.right_stick, HUNDREDTHS)
            if any(buttons.right_stick)
            else None,
        )

    def unpack(self, packed: Pressed) -> Buttons:
        """Whatever is sent, no stick leans past 1, and all that is pressed is held."""
        x, y = _leaning((packed.x, packed.y))
        return Buttons(
            self._actions(packed.held | packed.pressed),
            self._actions(packed.pressed),
            x,
            y,
            aim=None if packed.aim is None else _parts(packed.aim),
            look=_parts(packed.look or ORIGIN),
            right_stick=_leaning(packed.right_stick or ORIGIN),
        )

    def _actions(self, bits: int) -> frozenset[str]:
        return frozenset(action for action, bit in self._bits.items() if bits & bit)


def _whole(pair: Pair, most: int) -> tuple[int, int]:
    x, y = (round(clamp(part * HUNDREDTHS, -most, most)) for part in pair)
    return x, y


def _parts(pair: Pair) -> Pair:
    return pair[0] / HUNDREDTHS, pair[1] / HUNDREDTHS


def _leaning(pair: Pair) -> Pair:
    x, y = _parts(pair)
    return clamp(x, -1.0, 1.0), clamp(y, -1.0, 1.0)
