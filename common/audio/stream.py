"""A long sound, decoded a little ahead of where it is playing."""

from contextlib import suppress

import numpy as np
import soundfile
from panda3d.core import AudioManager, AudioSound, UserDataAudio

from common.audio.files import Encoded, read_block

AHEAD_SECONDS = 4.0  # So that it plays on through a slow frame.
END_SECONDS = 0.02
BLOCK_BYTES = 2**16  # What Panda takes at a time. It would fill up a smaller block with silence.


class Stream:
    """It stands in for the parts of Panda's `AudioSound` that the mixer uses.

    Panda streams only some formats itself, and those only with plug-ins that an export lacks.
    """

    PLAYING = AudioSound.PLAYING

    def __init__(self, manager: AudioManager, encoded: Encoded, gain: float) -> None:
        self._manager = manager
        self._encoded = encoded
        self._gain = gain
        self._file = encoded.open()
        self._voice: AudioSound | None = None
        self._loops = False
        self._volume = 1.0
        self._rate = 1.0
        self._start = 0.0  # Seconds into the file.
        self._fed = 0.0

    def play(self) -> None:
        start = self._start
        self.stop()
        self._start = start
        self._queue = UserDataAudio(self._encoded.rate, self._encoded.channels, True)
        self._voice = self._manager.get_sound(self._queue, False, AudioManager.SM_stream)
        self._voice.set_volume(self._volume)
        self._voice.set_play_rate(self._rate)
        self._voice.set_loop(self._loops)  # Panda keeps only a loop through a hush.
        self._fed = 0.0
        with suppress(soundfile.LibsndfileError):
            self._file.seek(int(start * self._encoded.rate) % self._encoded.frames)
        self.feed()
        self._voice.play()

    def stop(self) -> None:
        if self._voice is not None:
            self._voice.stop()
        self._voice = None
        self._start = 0.0

    def feed(self) -> None:
        """Call it each frame."""
        while self._voice is not None and self._fed < self._voice.get_time() + AHEAD_SECONDS:
            block = self._next_block()
            if not len(block):
                if self._voice.get_time() >= self._fed - END_SECONDS:
                    self.stop()
                return
            self._queue.append((np.clip(block * self._gain, -1, 1) * 32767).astype("<i2").tobytes())
            self._fed += len(block) / self._encoded.rate

    def status(self) -> int:
        return int(AudioSound.READY if self._voice is None else self._voice.status())

    def length(self) -> float:
        return self._encoded.seconds

    def get_time(self) -> float:
        played: float = 0.0 if self._voice is None else self._voice.get_time()
        return (self._start + played) % self.length()

    def set_time(self, seconds: float) -> None:
        """For the next `play`."""
        self._start = seconds

    def get_volume(self) -> float:
        return self._volume

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        if self._voice is not None:
            self._voice.set_volume(volume)

    def set_loop(self, loops: bool) -> None:
        self._loops = loops

    def set_play_rate(self, rate: float) -> None:
        self._rate = rate

    def set_3d_attributes(self, *place_and_velocity: float) -> None:
        """It is not panned."""

    def _next_block(self) -> np.ndarray:
        frames = BLOCK_BYTES // (2 * self._encoded.channels)
        block = self._read(frames)
        if len(block) < frames and self._loops:
            self._file = self._encoded.open()
            block = np.concatenate([block, self._read(frames - len(block))])
        return block

    def _read(self, frames: int) -> np.ndarray:
        """Damage ends it, as the file's own end does."""
        with suppress(soundfile.LibsndfileError):
            return read_block(self._file, frames)
        return np.zeros((0, self._encoded.channels))
