"""What a `dev` process leaves for the next, when a change to the kit restarts it."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import msgspec

from common.core.game import Game
from common.dev.rewind.sources import RewindableTicks
from common.sim import restore, save
from common.sim.recording import Recording


@dataclass
class Resume:
    size: tuple[int, int]
    origin: tuple[int, int]
    overlays: set[str] = field(default_factory=set)
    match: Recording | None = None
    tick: int = 0
    world: bytes = b""  # After edits in mid-match, the buttons alone would lead elsewhere.
    held: bool = False
    rate: float = 1.0
    loop: tuple[int, int] | None = None

    def note[W](self, source: RewindableTicks[W], name: str) -> None:
        if (timeline := source.timeline) is None:
            return
        self.match = Recording.of(timeline.match, name)
        self.tick = timeline.tick
        self.held = source.held
        self.rate = source.rate
        self.loop = source.loop
        with suppress(TypeError, NameError, RecursionError, msgspec.MsgspecError):
            world = timeline.match.world
            if not source.halted and restore(save(world), type(world)) == world:
                self.world = save(world)

    def return_to_the_match[W](self, source: RewindableTicks[W], game: Game[W]) -> None:
        if self.match is None:
            return
        timeline = source.take_up(self.match.begin(game))
        source.held = self.held
        source.rate = self.rate
        source.loop = self.loop
        try:
            timeline.restore(restore(self.world, type(timeline.match.world)), self.tick)
        except msgspec.MsgspecError:  # It could not be saved, or its fields have changed.
            timeline.seek(self.tick)

    def write(self, path: Path) -> None:
        path.write_bytes(msgspec.json.encode(self))

    @classmethod
    def read(cls, path: Path) -> Self | None:
        return msgspec.json.decode(path.read_bytes(), type=cls) if path.exists() else None
