"""The hub: finding games, the menu, and the processes that it starts."""
