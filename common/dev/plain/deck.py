"""Plays a tape's frames into the app, adds new ones to it, and checks the scene against it."""

import hashlib
import math
from collections.abc import Callable

import numpy as np
from panda3d.core import PTA_LMatrix4f

from common.dev.plain.live_input import AllHeld
from common.dev.plain.tape import CHECKED_EVERY, Button, Frame, Place, PlainRecording, Size, Touch
from common.engine import Entity, ursina
from common.input.devices import devices
from common.input.ursina_input import tell_ursina
from common.input.ursina_pointer import ursina_pointer
from common.sim import ticks
from common.sim.timing import clock_time

DIGITS = 3


class Deck:
    def __init__(self, recording: PlainRecording, *, is_recording: bool) -> None:
        """One that is not recording leaves the tape as it is, and compares its checksums."""
        self.recording = recording
        self.is_recording = is_recording
        self.on_resize: Callable[[int, int], None] = lambda width, height: None
        self.on_first_frame: Callable[[], object] = lambda: None
        self.engines_own: dict[int, Entity] = {}  # Those that are not the game's, by id.
        self.rewind()

    def rewind(self) -> None:
        self.position = 0  # The frames that have been begun.
        self.seconds = 0.0
        self.frame_seconds = 0.0
        self.size = self.recording.size or (0, 0)
        self.held = AllHeld()
        self.parted_at: float | None = None
        self._is_whole = False  # Not before the scene is built, nor after a frame has raised.

    @property
    def next_frame(self) -> Frame | None:
        frames = self.recording.frames
        return frames[self.position] if self.position < len(frames) else None

    @property
    def parting(self) -> str:
        second = math.ceil(self.parted_at or 0)
        where = f"second {second} ({clock_time(ticks(second))})"
        return f"The replay parts ways with the recording at {where}."

    def begin(self) -> None:
        """Once the script has built its scene."""
        self._is_whole = True
        self._check()

    def record(self, frame: Frame) -> None:
        """In place of whatever the tape held from here on."""
        if self.next_frame is not None:
            self.recording = self.recording.cut(self.position)
        self.recording.frames.append(frame)
        self.play(resizing=False)

    def play(self, *, resizing: bool = True) -> None:
        frame = self.recording.frames[self.position]
        self.position += 1
        self.frame_seconds = frame.seconds
        self.seconds += frame.seconds
        self._is_whole = False
        try:
            self._send_input(frame, resizing=resizing)
            ursina.application.base._update()
            if self.position == 1:
                self.on_first_frame()
            self._is_whole = True
        finally:
            self._check()

    def so_far(self) -> PlainRecording:
        if not self.is_recording:
            return self.recording
        recording = self.recording.cut(self.position)
        recording.last_checksum = self._checksum()
        return recording

    def _send_input(self, frame: Frame, *, resizing: bool) -> None:
        for event in frame.events:
            self.held.note(event)
            match event:
                case Size(width, height):
                    self.size = width, height
                    if resizing:
                        self.on_resize(width, height)
                case Place(at):
                    ursina_pointer().place = at
                case Button() | Touch():
                    devices().send(event.for_the_kit())
                case _:
                    tell_ursina(event)
        devices().begin_frame()

    def _check(self) -> None:
        recording = self.recording
        index, part = divmod(self.position, CHECKED_EVERY)
        if self.is_recording:
            if not part:
                recording.checksums[index:] = [self._checksum()]
            return
        expected = "" if self.next_frame else recording.last_checksum
        if not part and index < len(recording.checksums):
            expected = recording.checksums[index]
        if expected and self.parted_at is None and expected != self._checksum():
            self.parted_at = self.seconds

    def _checksum(self) -> str:
        entities = ursina.scene.entities
        ours = [entity for entity in entities if entity and id(entity) not in self.engines_own]
        return checksum_of([ursina.camera, *ours]) if self._is_whole else ""


def checksum_of(entities: list[Entity]) -> str:
    """Of where each one is, whether it is enabled, its colour and its text."""
    matrices = PTA_LMatrix4f()
    for entity in entities:
        matrices.push_back(entity.get_mat())
    places = np.frombuffer(matrices.get_data(), np.float32)
    digest = hashlib.blake2b((places.round(DIGITS) + 0.0).tobytes(), digest_size=8)
    for fields in map(vars, entities):
        color = tuple(fields.get("_color") or ())
        digest.update(ascii((bool(fields.get("_enabled")), color, fields.get("raw_text"))).encode())
    return digest.hexdigest()
