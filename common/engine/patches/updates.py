"""When Entities update, and with what time."""

import sys
from types import ModuleType
from typing import TYPE_CHECKING

from panda3d.core import AsyncTask

from common.core.processes import end_if_signalled
from common.core.tasks import TaskOrder

if TYPE_CHECKING:
    from ursina import Entity


def replace_update_task() -> None:
    """Ursina's asks each Entity eight questions a frame, even one with nothing to update.

    It also runs before the rules, and so would show the last frame's world.
    """
    import ursina

    task = ursina.application.base._update_task
    task.set_function(_update)
    task.set_sort(TaskOrder.ENTITY_UPDATES)


def _update(task: AsyncTask) -> object:
    from ursina import application, audio, main, mouse, scene, time

    if application.calculate_dt:  # As in the hub, where no loop sets it.
        time.dt_unscaled = application.base.clock.get_dt()
        time.dt = time.dt_unscaled * application.time_scale
    mouse.update()
    if (update_the_script := getattr(main.__main__, "update", None)) and not application.paused:
        update_the_script()
    for sequence in application.sequences:
        sequence.update()
    if destroyed := set(map(id, scene._entities_marked_for_removal)):
        scene.entities = [entity for entity in scene.entities if id(entity) not in destroyed]
        scene._entities_marked_for_removal.clear()
    for entity in scene.entities:
        has_work = hasattr(entity, "update") or entity.scripts or getattr(entity, "_shader", None)
        if has_work and _is_awake(entity, paused=application.paused):
            _update_entity(entity)
    audio._audio_manager.update()
    return task.cont


def _is_awake(entity: "Entity", *, paused: bool) -> bool:
    if entity.is_empty() or entity.ignore or not entity.enabled:
        return False
    return (entity.ignore_paused or not paused) and not entity.has_disabled_ancestor()


def _update_entity(entity: "Entity") -> None:
    """Any hook may destroy it."""
    if callable(update := getattr(entity, "update", None)):
        update()
    for script in entity.scripts:
        if entity and script.enabled and callable(update := getattr(script, "update", None)):
            update()
    for name, value in getattr(entity.shader, "continuous_input", {}).items():
        if entity:
            entity.set_shader_input(name, value())


def set_frame_time(seconds: float, unscaled: float) -> None:
    """Ursina would take `time.dt` from the clock, which no pause, rewind or test can stop."""
    import ursina

    ursina.application.calculate_dt = False
    ursina.time.dt = seconds
    ursina.time.dt_unscaled = unscaled


def use_main_module(main: ModuleType) -> None:
    """Ursina calls `update` and `input` in the `__main__` that it first saw, not a reloaded one."""
    import ursina

    ursina.main.__main__ = main


def run_tasks() -> None:
    """One frame's. Panda would print an exception, and then raise it to be printed again."""
    import ursina

    end_if_signalled()
    usual = sys.excepthook
    sys.excepthook = lambda *error: None
    try:
        ursina.application.base.taskMgr.step()
    finally:
        sys.excepthook = usual
