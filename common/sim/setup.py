"""What a match is started with: the choices of a menu, or of `--set`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from common.sim.errors import UsageError
from common.sim.rng import Rng

type Setup = Mapping[str, Any]


@dataclass(frozen=True)
class Number:
    """A whole number from `low` to `high`. Left unset, it is `low`."""

    low: int
    high: int

    def __str__(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def parse(self, text: str) -> int:
        digits = text.strip()
        if digits.isdecimal() and len(digits) < 20 and self.low <= int(digits) <= self.high:
            return int(digits)
        raise ValueError(str(self))

    def unset(self, so_far: Setup, rng: Rng) -> int:
        return self.low


@dataclass(frozen=True)
class Choice:
    """One of some names. Left unset, it is drawn from the seed if it `varies`, or `default`."""

    names: Sequence[str]
    varies: bool = False
    default: str | None = None  # None leaves the key out of the setup.
    draw: Callable[[Setup, Rng], str] | None = None  # For one that depends on the keys before it.

    def __str__(self) -> str:
        return f"one of {', '.join(self.names)}"

    def parse(self, text: str) -> str:
        if text in self.names:
            return text
        for name in self.names:
            if str(name).lower() == text.strip().lower():
                return name
        raise ValueError(str(self))

    def unset(self, so_far: Setup, rng: Rng) -> str | None:
        if self.draw is not None:
            return self.draw(so_far, rng)
        return rng.choice(self.names) if self.varies else self.default


def parse_setup(pairs: Iterable[str], options: Mapping[str, Choice | Number]) -> Setup:
    setup: dict[str, int | str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        key = name.strip().lower()
        if not equals or key not in options:
            keys = ", ".join(options) or "nothing, in this game"
            raise UsageError(f"--set {pair!r}: expected KEY=VALUE, where KEY is one of: {keys}")
        try:
            setup[key] = options[key].parse(value)
        except ValueError as expected:
            raise UsageError(f"--set {pair!r}: {key} must be {expected}") from None
    return setup


def complete_setup(setup: Setup, options: Mapping[str, Choice | Number], rng: Rng) -> Setup:
    whole: dict[str, object] = {}
    for key, option in options.items():
        unset = option.unset(whole, rng)  # Drawn even if not needed, so that the others stay put.
        if (value := setup.get(key, unset)) is not None:
            whole[key] = value
    return whole | dict(setup)
