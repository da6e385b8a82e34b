"""The player's settings, and putting them into effect in a window."""

from common.app.window import Window
from common.audio.mixer import Mixer
from common.core.flags import Flags
from common.core.settings import Settings, SettingValue
from common.engine.patches.audio import set_audio_volumes
from common.storage.folders import Storage

REDUCED_FLASH = 0.3


def settings_for_run(storage: Storage, flags: Flags) -> Settings:
    """A flag overrides a setting for this run, and is not saved."""
    settings = storage.settings.read()
    settings.fullscreen |= flags.fullscreen
    settings.touch |= flags.touch
    settings.quality = flags.quality or settings.quality
    return settings


class Preferences:
    def __init__(self, settings: Settings, storage: Storage, window: Window, mixer: Mixer) -> None:
        self.settings = settings
        self.window = window
        self._storage = storage
        self._mixer = mixer
        self._has_met_a_finger = False
        self.apply()

    def change(self, name: str, value: SettingValue) -> None:
        setattr(self.settings, name, value)
        self.apply()
        self._storage.settings.save(name, value)

    def toggle_fullscreen(self) -> None:
        self.change("fullscreen", not self.settings.fullscreen)

    def show_touch_controls(self) -> None:
        """For this run, and only once, so that the player can still turn them off."""
        if not self._has_met_a_finger:
            self._has_met_a_finger = self.settings.touch = True

    def apply(self) -> None:
        settings = self.settings
        self._mixer.music_volume = settings.music / 100
        self._mixer.effects_volume = settings.effects / 100
        heard = 0 if self._mixer.mute else 1 / 100
        set_audio_volumes(music=settings.music * heard, effects=settings.effects * heard)
        self.window.limit_flashes(REDUCED_FLASH if settings.reduced_flashing else 1.0)
        self.window.set_quality(settings.quality)
        self.window.set_fullscreen(settings.fullscreen)
