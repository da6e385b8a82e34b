"""Gathers presses between ticks, and hands each player's over as one record."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from common.core.events import Press
from common.core.keys import is_pad
from common.core.session import Controls
from common.sim import Buttons, press

DIRECTIONS = ("left", "right", "down", "up")
PUSHED = 0.5
DEGREES_A_PIXEL = 0.12
STICK_DEGREES = (3.5, 2.2)  # Across and up, each tick, at full tilt.

type Sticks = Mapping[int, tuple[float, float]]  # By pad.


class Players:
    """`controls` has a table for each seat: an action, and the keys and buttons that work it."""

    def __init__(self, controls: Sequence[Mapping[str, str]]) -> None:
        self._people: list[int] = list(range(len(controls)))
        self.first = 0  # The seat that has player 1's keys, the pointer and the touch controls.
        self._claims: Sequence[int] = ()
        self.seats_of_pads: Mapping[int, int] | None = None  # Where the players have chosen them.
        self.bind(controls)
        self._down: set[tuple[str, int | None]] = set()
        self._touched: Mapping[str, float] = {}
        self.aim: tuple[float, float] | None = None
        self._mouse = 0.0, 0.0
        self.pads_in_use: Mapping[int, int] = {}  # By seat. It is replaced, never changed.

    def bind(self, controls: Sequence[Mapping[str, str]]) -> None:
        self._pressed: list[set[str]] = [set() for _ in controls]
        self._bound = controls
        if self.first:
            controls = _with_keys_swapped(controls, self.first)
        self.in_play = _with_each_key_once(controls, self._claims) if self._claims else controls
        self._controls = [
            {action: set(names.split()) for action, names in table.items()}
            for table in self.in_play
        ]

    def stand_in(self, seat: int) -> None:
        """From now on, this seat is played as the first would be."""
        self.first = seat
        self.bind(self._bound)

    def seat(
        self, cpus: Collection[int], seats: int | None = None, claims: Sequence[int] = ()
    ) -> None:
        """Start a match in which people have those of the first `seats` that `cpus` leaves.

        With `claims`, a key that several seats have works only the one that comes first in them.
        """
        self._people = [seat for seat in range(seats or len(self._controls)) if seat not in cpus]
        self._claims = [seat for seat in claims if seat in self._people]
        self.bind(self._bound)
        holders = ((self.seat_of(pad), pad) for pad in self.pads_in_use.values())
        self.pads_in_use = {seat: pad for seat, pad in holders if seat is not None}
        self.aim = None
        self.forget_presses()

    def binds(self, name: str) -> bool:
        return any(name in names for table in self._controls for names in table.values())

    def seat_of(self, pad: int) -> int | None:
        """Pads go to people in order. A lone player may pick up any of them."""
        if len(self._people) == 1:
            return self._people[0]
        if self.seats_of_pads is not None:
            return self.seats_of_pads.get(pad)
        return self._people[pad] if pad < len(self._people) else None

    def feed(self, event: Press) -> None:
        if not event.down:
            self._down.discard((event.name, event.pad))
            return
        self._down.add((event.name, event.pad))
        self._seat_a_latecomer(event.pad)
        for seat, action in self.actions_of(event):
            self._pressed[seat].add(action)
            if event.pad is None:
                self.pads_in_use = {s: pad for s, pad in self.pads_in_use.items() if s != seat}
        if event.pad is not None and (holder := self.seat_of(event.pad)) is not None:
            others = {s: pad for s, pad in self.pads_in_use.items() if pad != event.pad}
            self.pads_in_use = others | {holder: event.pad}

    def unplug(self, pad: int) -> None:
        self.pads_in_use = {s: other for s, other in self.pads_in_use.items() if other != pad}

    def actions_of(self, event: Press) -> list[tuple[int, str]]:
        seats = range(len(self._controls))
        return [
            (s, action) for s in seats for action in sorted(self._actions(s, event.name, event.pad))
        ]

    def touch(self, strengths: Mapping[str, float]) -> None:
        """What the on-screen controls hold for the first player, each from 0 to 1."""
        self._pressed[self.first] |= _pushed(strengths) - _pushed(self._touched)
        self._touched = dict(strengths)

    def forget_presses(self) -> None:
        for pressed in self._pressed:
            pressed.clear()
        self._mouse = 0.0, 0.0

    def move_mouse(self, right: float, up: float) -> None:
        """By pixels, for the first player's `look`."""
        self._mouse = self._mouse[0] + right, self._mouse[1] + up

    def take(self, sticks: Sticks, right_sticks: Sticks | None = None) -> list[Buttons]:
        """This tick's buttons. A tap that came and went since the last tick counts as held."""
        records = [self._record(seat, sticks) for seat in range(len(self._controls))]
        for seat, record in enumerate(records):
            records[seat] = self._with_look(record, seat, right_sticks or {})
        self.forget_presses()
        return records

    def _seat_a_latecomer(self, pad: int | None) -> None:
        """A pad that nobody joined with goes to the first person who has none."""
        seats = self.seats_of_pads
        if pad is not None and seats is not None and pad not in seats:
            without = [seat for seat in self._people if seat not in seats.values()]
            self.seats_of_pads = {**seats, **dict(zip([pad], without, strict=False))}

    def _with_look(self, record: Buttons, seat: int, right_sticks: Sticks) -> Buttons:
        tilts = (tilt for pad, tilt in right_sticks.items() if self.seat_of(pad) == seat)
        tilt = next(filter(any, tilts), record.right_stick)
        mouse = self._mouse if seat == self.first else (0.0, 0.0)
        if not any((*tilt, *mouse)):
            return record
        # Squared, so that a small tilt aims finely.
        right, up = (
            round(pixels * DEGREES_A_PIXEL + lean * abs(lean) * degrees, 2) + 0.0
            for pixels, lean, degrees in zip(mouse, tilt, STICK_DEGREES, strict=True)
        )
        return replace(record, look=(right, up), right_stick=tilt)

    def _actions(self, seat: int, name: str, pad: int | None) -> set[str]:
        if pad is not None and self.seat_of(pad) != seat:
            return set()
        return {action for action, names in self._controls[seat].items() if name in names}

    def _record(self, seat: int, sticks: Sticks) -> Buttons:
        held = {action for name, pad in self._down for action in self._actions(seat, name, pad)}
        analogue = [stick for pad, stick in sticks.items() if self.seat_of(pad) == seat]
        if seat == self.first:
            held |= _pushed(self._touched)
            left, right, down, up = (self._touched.get(name, 0.0) for name in DIRECTIONS)
            analogue.append((round(right - left, 2), round(up - down, 2)))
        buttons = press(*self._pressed[seat], hold=tuple(held))
        if seat == self.first and self.aim is not None:
            buttons = replace(buttons, aim=self.aim)
        for x, y in analogue:
            if x or y:
                return replace(buttons, x=x, y=y)
        return buttons


def _pushed(strengths: Mapping[str, float]) -> set[str]:
    return {action for action, strength in strengths.items() if strength > PUSHED}


def _with_keys_swapped(controls: Controls, seat: int) -> Controls:
    """Between the first seat and this one, for the actions that both have."""
    tables = list(controls)
    for to, given in ((0, controls[seat]), (seat, controls[0])):
        tables[to] = {action: given.get(action, names) for action, names in controls[to].items()}
    return tables


def _with_each_key_once(controls: Controls, claims: Sequence[int]) -> Controls:
    tables = list(controls)
    taken: set[str] = set()
    for seat in claims:
        tables[seat] = {action: _without(names, taken) for action, names in controls[seat].items()}
        taken |= {name for name in " ".join(controls[seat].values()).split() if not is_pad(name)}
    return tables


def _without(names: str, taken: set[str]) -> str:
    return " ".join(name for name in names.split() if name not in taken)
