"""Keys, gamepads and the pointer, turned into each player's named actions."""

from common.input.events import InputEvent, Pointer, Press

__all__ = ["InputEvent", "Pointer", "Press"]
