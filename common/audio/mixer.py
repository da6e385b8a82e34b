"""Plays sounds through Panda, from memory."""

import math
import random
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING

from panda3d.core import (
    AudioManager,
    AudioSound,
    VirtualFileSystem,
)

from common.audio.synth import LongSound, Sound, tone
from common.core.game import Playable, Recipe, Sounds
from common.core.threads import taking_turns_often
from common.engine.access import in_memory_file
from common.sim.files import FileName

if TYPE_CHECKING:
    from common.audio.stream import Stream

VOICES_A_SOUND = 3
LONGEST_EFFECT = 5.0  # Seconds. A longer sound is music, and needs one voice.
MOST_SOUNDS = 1000
MASTER_VOLUME = 0.6
EFFECTS_BUDGET = 1.1  # With music peaking at 0.5, the sum stays under 1 / MASTER_VOLUME.
FADE_SECONDS = 0.4
PITCH_SPREAD = 0.04


def menu_sounds() -> dict[str, Sound]:
    def blip(pitch: float, seconds: float) -> Sound:
        return tone("triangle", pitch, seconds).envelope(decay=seconds / 3) * 0.3

    return {
        "menu_move": blip(660, 0.07),
        "menu_confirm": blip(660, 0.09) + blip(990, 0.18).after(0.06),
    }


def _opened(sound: Playable | FileName) -> Playable:
    return Sound.load(sound) if isinstance(sound, str | PathLike) else sound


def _made(recipe: Recipe) -> Playable:
    with taking_turns_often():
        return recipe()


@dataclass
class _Effect:
    voices: list[AudioSound]
    levels: list[float]  # Its peak in each hundredth of a second.
    next_voice: int = 0
    started: float = -1.0


class Mixer:
    def __init__(self, manager: AudioManager, sounds: Sounds, *, mute: bool = False) -> None:
        self._manager = manager
        self.mute = mute
        self._manager.set_volume(0 if mute else MASTER_VOLUME)
        self._manager.audio_3d_set_drop_off_factor(0)
        # Past this limit, 15 by default, Panda drops a silent sound and later looks for its file.
        self._manager.set_cache_limit(MOST_SOUNDS)
        self._streams: list[Stream] = []
        self._recipes: dict[str, Recipe] = {}
        self._being_made: dict[str, Future[Playable]] = {}
        self._maker = ThreadPoolExecutor(1)
        self._effects = self._load_all(sounds)
        self._clock = 0.0
        self._dice = random.Random()  # A plain app's replay counts on every draw of the shared one.
        self._ringing: dict[AudioSound, tuple[_Effect, float]] = {}  # By voice, with when it began.
        self._music_goal: dict[str, float] = {}
        self._music_level: dict[str, float] = {}
        self._expected: Future[Sounds] | None = None
        self._awaited: dict[str | None, Callable[[], None]] = {}  # None is the music.
        self.ducked = False
        self.hushed = False  # No effect starts.
        self.music_volume = self.effects_volume = 1.0

    def expect(self, sounds: Future[Sounds]) -> None:
        """Go on with the present sounds until these are made, and then take them instead.

        One that is asked for meanwhile, and is not yet there, starts when they come.
        """
        self._expected = sounds

    @property
    def is_expecting(self) -> bool:
        return self._expected is not None

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0, pitch: float = 1.0) -> None:
        if self.hushed:
            return
        if self._is_awaited(name):
            self._awaited[name] = partial(self.play, name, volume, pan, pitch)
            return
        effect = self._effect(name)
        if effect.started == self._clock:
            return  # Twice in one frame would only be louder.
        effect.started = self._clock
        voice = effect.voices[effect.next_voice]
        effect.next_voice = (effect.next_voice + 1) % len(effect.voices)
        angle = max(-1.0, min(1.0, pan)) * 0.5
        voice.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
        voice.set_volume(volume * self.effects_volume)
        self._ringing[voice] = effect, self._clock
        self._keep_within_budget()
        voice.set_play_rate(pitch * self._dice.uniform(1 - PITCH_SPREAD, 1 + PITCH_SPREAD))
        voice.play()

    def music(self, name: str | None, volume: float = 1.0) -> None:
        self._awaited.pop(None, None)
        if name in self._recipes:
            self._being_made[name] = self._maker.submit(_made, self._recipes.pop(name))
        if name is not None and self._is_awaited(name):
            self._awaited[None] = partial(self.music, name, volume)
            return
        if name is not None and name not in self._music_level:
            voice = self._effect(name).voices[0]
            voice.set_3d_attributes(0, 1, 0, 0, 0, 0)
            voice.set_loop(True)
            voice.set_volume(0)
            for playing in (self._effects[other].voices[0] for other in self._music_level):
                if playing.length() == voice.length():
                    voice.set_time(playing.get_time())  # Another arrangement of the same tune.
            voice.play()
            self._music_level[name] = 0.0
        self._music_goal = {} if name is None else {name: volume}

    def update(self, dt: float) -> None:
        self._clock += dt
        for stream in self._streams:
            stream.feed()
        self._manager.update()
        if self._expected is not None and self._expected.done():
            self._take(self._expected)
        self._take_what_is_made()
        most = dt / FADE_SECONDS
        for name, level in list(self._music_level.items()):
            goal = self._music_goal.get(name, 0.0) * self.music_volume * (0.5 if self.ducked else 1)
            voice = self._effects[name].voices[0]
            if level != goal:
                self._music_level[name] = max(level - most, min(level + most, goal))
                voice.set_volume(self._music_level[name])
            elif name not in self._music_goal:
                voice.stop()
                del self._music_level[name]

    def close(self) -> None:
        while self._streams:
            self._streams.pop().stop()
        self._manager.stop_all_sounds()
        self._manager.clear_cache()

    def _is_awaited(self, name: str) -> bool:
        is_coming = self._expected is not None or name in self._being_made
        return is_coming and name not in self._effects

    def _take_what_is_made(self) -> None:
        for name in [name for name, making in self._being_made.items() if making.done()]:
            self._effects[name] = self._load(self._being_made.pop(name).result())
            if start := self._awaited.pop(None, None):
                start()

    def _take(self, expected: Future[Sounds]) -> None:
        awaited, self._awaited, self._expected = self._awaited, {}, None
        sounds = {
            name: sound if callable(sound) else _opened(sound)
            for name, sound in expected.result().items()
        }
        goal = {name: volume for name, volume in self._music_goal.items() if name in sounds}
        reached = {name: self._effects[name].voices[0].get_time() for name in goal}
        self.close()
        self._ringing = {}
        self._music_level = {}
        self._music_goal = {}
        self._effects = self._load_all(sounds)
        for name, volume in goal.items():
            if not callable(sound := sounds[name]):
                self._effects[name].voices[0].set_time(reached[name] % sound.seconds)
            self.music(name, volume)
        for start in awaited.values():
            start()

    def _load_all(self, sounds: Sounds) -> dict[str, _Effect]:
        every: Sounds = {**menu_sounds(), **sounds}
        self._recipes = {name: sound for name, sound in every.items() if callable(sound)}
        self._being_made = {}
        return {
            name: self._load(_opened(sound)) for name, sound in every.items() if not callable(sound)
        }

    def _effect(self, name: str) -> _Effect:
        if name not in self._effects:
            raise KeyError(f"no sound is named {name!r}; there are {', '.join(self._effects)}")
        return self._effects[name]

    def _keep_within_budget(self) -> None:
        """If the effects now ringing could add up to a clip, turn them all down alike."""
        peaks = {}
        for voice, (effect, started) in list(self._ringing.items()):
            if rest := effect.levels[int((self._clock - started) * 100) :]:
                peaks[voice] = max(rest) * voice.get_volume()
            else:
                del self._ringing[voice]
        if (total := sum(peaks.values())) > EFFECTS_BUDGET:
            for voice in peaks:
                voice.set_volume(voice.get_volume() * EFFECTS_BUDGET / total)

    def _load(self, sound: Playable) -> _Effect:
        if isinstance(sound, LongSound):
            from common.audio.stream import Stream  # Its library is slow to load.

            self._streams.append(Stream(self._manager, sound.encoded, sound.gain))
            return _Effect(self._streams[-1:], levels=[])
        path = in_memory_file(sound.wav(), ".wav")
        count = VOICES_A_SOUND if sound.seconds <= LONGEST_EFFECT else 1
        pans = getattr(sound, "channels", 1) == 1
        voices = [self._manager.get_sound(path, pans, AudioManager.SM_sample) for _ in range(count)]
        VirtualFileSystem.get_global_ptr().delete_file(path)  # The voices have read it whole.
        return _Effect(voices, sound.levels(0.01))
