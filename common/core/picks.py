"""What a select screen has chosen."""

import random
from collections.abc import Mapping, Sequence
from typing import Protocol


class Memory(Protocol):
    """The part of a `Session` that remembers."""

    def recall[T](self, name: str, default: T) -> T: ...
    def keep(self, name: str, value: object) -> None: ...


class Picks(dict[str, str]):
    """A choice for each key of `usual`, which opens as it was last kept.

    A key in `offers` has one of its names, and any other is free text.
    """

    def __init__(
        self,
        session: Memory,
        usual: Mapping[str, str],
        offers: Mapping[str, Sequence[str]],
        name: str = "picks",
    ) -> None:
        super().__init__(usual)
        self.offers = offers
        self._session = session
        self._name = name
        kept = session.recall(name, dict[str, object]())
        for key in usual:
            choice = kept.get(key)
            if isinstance(choice, str) and (key not in offers or choice in offers[key]):
                self[key] = choice

    def step(self, key: str, steps: int = 1) -> None:
        """Go on through a key's names, and round from the last to the first."""
        names = self.offers[key]
        self[key] = names[(names.index(self[key]) + steps) % len(names)]

    def shuffle(self, key: str) -> None:
        """Take any other of a key's names."""
        others = [name for name in self.offers[key] if name != self[key]]
        self[key] = random.choice(others or [self[key]])

    def swap(self, first: str, second: str) -> None:
        self[first], self[second] = self[second], self[first]

    def keep(self) -> None:
        """Remember them for the next run."""
        self._session.keep(self._name, dict(self))
