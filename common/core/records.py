"""What a player has achieved."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Best:
    """Higher is better. `text` is shown in place of the number, as for a rank."""

    value: int
    text: str = ""

    def __str__(self) -> str:
        return self.text or str(self.value)


@dataclass(frozen=True)
class ModeRecords:
    """One mode's records."""

    title: str = ""
    bests: Mapping[str, Best] = field(default_factory=dict)
    wins: Mapping[str, int] = field(default_factory=dict)  # By fighter. On a ladder, whole climbs.
    finished: int = 0  # Runs that were won.
