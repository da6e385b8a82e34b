"""Keeps an event from being told twice when its tick is played again."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass

SAME_WITHIN = 20  # Ticks by which a corrected guess may move an event.


def kind_of(event: object) -> object:
    """What stays the same when a correction moves a blow a little: its class, names and seat."""
    if not is_dataclass(event):
        return event if isinstance(event, str) else type(event)
    values = ((field.name, getattr(event, field.name)) for field in fields(event))
    return type(event), *(v for name, v in values if name == "seat" or isinstance(v, str))


class Ledger:
    def __init__(self) -> None:
        self._told: list[tuple[int, object]] = []  # At ticks that may yet be played again.
        self._taken_back: list[tuple[int, object]] = []  # Told, and not so far borne out.

    def untold(self, tick: int, events: Sequence[object]) -> list[object]:
        fresh = []
        for event in events:
            kind = kind_of(event)
            told = next((each for each in self._taken_back if each[1] == kind), None)
            if told is None:
                fresh.append(event)
            else:
                self._taken_back.remove(told)
            self._told.append((tick, kind))
        return fresh

    def take_back(self) -> None:
        """All that is not certain is about to be played again."""
        self._taken_back += self._told
        self._told = []

    def close_up_to(self, certain: int) -> None:
        self._told = [each for each in self._told if each[0] > certain]
        self._taken_back = [each for each in self._taken_back if each[0] > certain - SAME_WITHIN]
