"""Keeps Ursina's own input, mouse, sound and fog working in a kit game's scenes."""

from collections.abc import Iterator
from contextlib import contextmanager

from common.core.events import UrsinaEvent
from common.engine import ursina
from common.engine.access import entities_of
from common.engine.patches.mouse import forget_the_scenes_mouse, skip_needless_picking
from common.gfx.camera import reset_camera
from common.hud.modal import Modal
from common.input.devices import devices
from common.input.ursina_input import Held, tell_ursina
from common.input.ursina_pointer import ursina_pointer


class StockInput:
    """Under the pause menu no key reaches Ursina, and under any card the pointer is free."""

    def __init__(self) -> None:
        self._paused = False
        self._told = Held()
        devices().for_ursina = self._take
        ursina.mouse.enabled = True

    def close(self) -> None:
        self.pause()
        devices().for_ursina = tell_ursina
        ursina.mouse.enabled = False

    def pause(self) -> None:
        for event in self._told.releases_to(Held()):
            self._take(event)
        self._paused = True

    def resume(self) -> None:
        self._paused = False
        for event in self._told.releases_to(devices().held):
            self._take(event)

    def begin_frame(self, *, is_running: bool) -> None:
        """A game that stands still, as the inspector has it, lets go of a pointer that it took."""
        pointer = ursina_pointer()
        is_taken = pointer.hidden or ursina.mouse.locked
        is_needed = is_taken and (
            not is_running or any(card.enabled for card in entities_of(Modal))
        )
        pointer.place = pointer.follow(in_play=not self._paused and not is_needed)
        skip_needless_picking()

    def _take(self, event: UrsinaEvent) -> None:
        if not self._paused and self._told.follows(event):
            self._told.note(event)
            tell_ursina(event)


def follow_fog() -> None:
    """Ursina's works through its shader, which Entities here do not get, so Panda's stands in."""
    scene = ursina.scene
    if isinstance(scene.fog_density, tuple) != scene.has_fog():
        if scene.has_fog():
            scene.clear_fog()
        else:
            scene.set_fog(scene.fog)


def clear_scene() -> None:
    """Also of what Ursina's prefabs and a view's own code leave behind."""
    scene = ursina.scene
    # A controller hands the camera back as it goes, so all that it made must still be there.
    ursina.camera.parent = scene
    for entity in scene.entities[::-1]:
        if entity and hasattr(entity, "on_disable") and not entity.eternal:
            ursina.destroy(entity)
    scene.entities = [entity for entity in scene.entities if entity]  # Or they would go twice.
    scene.clear()
    scene.fog_density = 0
    ursina.application.base.render.clear_light()
    ursina.application.time_scale = 1
    ursina.application.paused = False
    forget_the_scenes_mouse()
    reset_camera()


@contextmanager
def audio_carried_over() -> Iterator[None]:
    """Around the remaking of a view: its `Audio` goes on from where it was, and none restarts."""
    reached = {audio.name: audio.time for audio in entities_of(ursina.Audio) if audio.playing}
    had = {audio.name for audio in entities_of(ursina.Audio)}
    yield
    for audio in entities_of(ursina.Audio):
        if audio.playing and audio.name in reached:
            audio.play(start=reached[audio.name])
        elif audio.name in had and audio.playing and not audio.loop:
            audio.stop(destroy=False)
