"""The kit's sounds in a plain Ursina app."""

from typing import TYPE_CHECKING

from common.core.game import Sounds

if TYPE_CHECKING:
    from panda3d.core import AsyncTask


class Speaker:
    """Plays `Sound`s or files by name, at the volumes set in the hub. Make it after `Ursina()`."""

    def __init__(self, sounds: Sounds) -> None:
        # Only now does the engine load.
        from common.audio.mixer import Mixer
        from common.engine.access import audio_manager, open_app
        from common.storage.folders import Storage

        self._app = open_app()
        self._mixer = Mixer(audio_manager(), sounds)
        settings = Storage.of_the_user().settings.read()
        self._mixer.music_volume = settings.music / 100
        self._mixer.effects_volume = settings.effects / 100
        self._app.taskMgr.add(self._update, "speaker")

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0, pitch: float = 1.0) -> None:
        """Start a sound, varied a little. `pan` runs from -1, left, to 1."""
        self._mixer.play(name, volume, pan, pitch)

    def music(self, name: str | None, volume: float = 1.0) -> None:
        """Loop a sound and fade out the one before."""
        self._mixer.music(name, volume)

    def _update(self, task: "AsyncTask") -> object:
        self._mixer.update(self._app.clock.get_dt())
        return task.cont
