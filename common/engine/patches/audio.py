"""Ursina's `Audio`, at the volume that the player has set."""

from collections.abc import Callable
from functools import cache
from typing import Any

MUSIC_GROUPS = ("music", "ambient")


def set_audio_volumes(*, music: float, effects: float) -> None:
    """Its own volume groups belong to the game, and do not reach what is already playing."""
    import ursina

    apply_volume = _wrap_audio()
    ursina.Audio.player_volumes = music, effects
    for entity in ursina.scene.entities:
        if isinstance(entity, ursina.Audio):
            apply_volume(entity)


@cache
def _wrap_audio() -> Callable[[Any], None]:
    import ursina

    audio_class = ursina.Audio
    set_volume = audio_class.volume.fset
    play = audio_class.play

    def set_heard_volume(audio: Any, volume: float) -> None:
        set_volume(audio, volume)
        if audio.clip:
            music, effects = audio.player_volumes
            is_music = audio.group in MUSIC_GROUPS or audio.clip.get_loop()
            audio.clip.set_volume(audio.clip.get_volume() * (music if is_music else effects))

    def apply_volume(audio: Any) -> None:
        set_heard_volume(audio, getattr(audio, "_volume", 1))

    def play_at_heard_volume(audio: Any, start: float = 0) -> None:
        apply_volume(audio)  # Whether it loops is only known by now.
        play(audio, start)

    audio_class.volume = audio_class.volume.setter(set_heard_volume)
    audio_class.play = play_at_heard_volume
    return apply_volume
