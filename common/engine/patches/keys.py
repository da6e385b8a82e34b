"""Ursina's keys and pads, sent by way of the kit, which may tape them or hold them back."""

from collections.abc import Callable, Sequence

from common.core.events import Key, KeyPhase, Text, UrsinaEvent
from common.core.tasks import TaskOrder

MODIFIERS = ("shift-", "control-", "alt-", "meta-")
WINDOW_EVENTS: dict[KeyPhase, tuple[str, str]] = {  # For any key, and the end of a letter's.
    "down": ("buttonDown", ""),
    "up": ("buttonUp", "-up"),
    "hold": ("buttonHold", "-repeat"),
}


def divert_keys(take: Callable[[UrsinaEvent], None]) -> None:
    import ursina

    base = ursina.application.base
    by_position = set(ursina.main.keyboard_keys)

    def take_any_other(phase: KeyPhase, name: str) -> None:
        for modifier in MODIFIERS:
            name = name.removeprefix(modifier)
        if name not in by_position:
            take(Key(name, phase))

    for phase, (event, ending) in WINDOW_EVENTS.items():
        base.accept(event, take_any_other, [phase])
        for name in by_position:
            base.accept(f"raw-{name}{ending}", take, [Key(name, phase)])
    base.accept("keystroke", lambda letter: take(Text(letter)))
    # Or its Entities would update before the kit's devices had been read.
    base._update_task.set_sort(TaskOrder.ENTITY_UPDATES)


def take_over_pads() -> None:
    """Its gamepad module lists pads only once, and would swallow their events."""
    import ursina

    for device in getattr(ursina.input_handler, "gamepads", ()):
        ursina.application.base.detachInputDevice(device)
    for entity in ursina.scene.entities[:]:
        if entity and entity.name == "gamepad_handler":
            ursina.scene.entities.remove(entity)
            ursina.destroy(entity, force_destroy=True)
    list_pads([])


def list_pads(devices: Sequence[object]) -> None:
    """For Ursina's `gamepad.vibrate`, which calls their `set_vibration`."""
    import ursina

    ursina.input_handler.gamepads = devices
