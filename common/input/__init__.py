"""Keys, gamepads and the pointer, turned into each player's named actions."""
