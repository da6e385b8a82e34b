"""Keys, gamepads and the pointer, turned into each player's named actions."""

from common.core.events import InputEvent, Pointer, Press

__all__ = ["InputEvent", "Pointer", "Press"]
