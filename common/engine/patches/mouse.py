"""Ursina's mouse, reading a pointer that the kit holds."""

import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, Protocol


class HeldPointer(Protocol):
    place: tuple[float, float] | None
    hidden: bool

    def move(self, x: float, y: float) -> None: ...


def use_pointer(pointer: HeldPointer) -> None:
    """Ursina asks the X server for the pointer ten times a frame, and locks it at once.

    Held, it is read once, and can be taped, or freed under a menu without the game knowing.
    """
    import ursina

    def along(axis: int) -> Callable[[Any], float]:
        return lambda mouse: pointer.place[axis] if pointer.place else 0.0

    def lock(mouse: Any, locked: bool) -> None:
        mouse._locked = pointer.hidden = locked
        mouse._locked_mouse_last_frame = True

    def show(mouse: Any, visible: bool) -> None:
        mouse._visible = visible
        pointer.hidden = not visible

    def seen_by_the_lens() -> tuple[float, float]:
        return 2 * ursina.mouse.x / ursina.window.aspect_ratio, 2 * ursina.mouse.y

    kind: Any = type(ursina.mouse)
    kind.x = kind.x.getter(along(0))
    kind.y = kind.y.getter(along(1))
    kind.position = kind.position.setter(lambda mouse, to: pointer.move(to[0], to[1]))
    kind.locked = kind.locked.setter(lock)
    kind.visible = kind.visible.setter(show)
    ursina.mouse._mouse_watcher = SimpleNamespace(
        has_mouse=lambda: pointer.place is not None, get_mouse=seen_by_the_lens
    )


def skip_needless_picking() -> None:
    """For this frame. With no collider, its two ray casts and its search can find nothing."""
    import ursina

    # Ursina's `boxcast` keeps a collider of its own, disabled.
    can_be_hit = any(entity.enabled for entity in ursina.scene.collidables)
    if not can_be_hit and ursina.mouse.collision is None:
        ursina.mouse._i = ursina.mouse.update_step - 2


def forget_the_scenes_mouse() -> None:
    """Ursina's would go on hovering over an Entity that is gone, and stay locked."""
    import ursina

    mouse = ursina.mouse
    mouse.hovered_entity = mouse.collision = None
    mouse.collisions = []
    mouse.traverse_target = ursina.scene
    mouse.enabled = mouse.visible = True
    mouse.locked = False


def time_double_clicks_by(clock: Callable[[], float]) -> None:
    """By the wall clock, two clicks of a fast replay would always be a double one."""
    import ursina

    vars(sys.modules["ursina.mouse"])["time"] = SimpleNamespace(time=clock)
    ursina.mouse.prev_click_time = -float("inf")
