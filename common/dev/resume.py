"""What a `dev` process leaves for the next, when a change to the kit restarts it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from common.sim import restore, save
from common.sim.recording import Recording

if TYPE_CHECKING:
    from common.dev.dev_app import DevApp

RESTART_STATUS = 75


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

    def note(self, app: DevApp[Any]) -> None:
        if (timeline := app.timeline) is None:
            return
        self.match, self.tick = Recording.of(timeline.match, app.name), timeline.tick
        self.held, self.rate, self.loop = app.held, app.rate, app.loop
        with suppress(TypeError, NameError, RecursionError, msgspec.MsgspecError):
            world = timeline.match.world
            if not app.halted and restore(save(world), type(world)) == world:
                self.world = save(world)

    def return_to_the_match(self, app: DevApp[Any]) -> None:
        if self.match is None:
            return
        timeline = app.take_up(self.match.begin(app.game))
        app.held, app.rate, app.loop = self.held, self.rate, self.loop
        try:
            timeline.restore(restore(self.world, type(timeline.match.world)), self.tick)
        except msgspec.MsgspecError:  # It could not be saved, or its fields have changed.
            timeline.seek(self.tick)
        app.seek(self.tick)

    def write(self, path: Path) -> None:
        path.write_bytes(msgspec.json.encode(self))

    @staticmethod
    def read(path: Path) -> Resume | None:
        return msgspec.json.decode(path.read_bytes(), type=Resume) if path.exists() else None
